//! What the book knows of a position and its moves.

use crate::key::{Key, after};
use crate::store::Tables;
use crate::{Book, Claims, Error, Score};
use suansha::{Colour, Game, Point, Position, Rule};

/// The engine's opinion, which proves nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The expected result from 0 to 1, for the side to move.
    pub chance: f64,
    /// The positions that were searched for it; 0 if it was imported.
    pub nodes: u64,
    /// The nodes of the longest try at a proof.
    pub tried: u64,
}

/// What is known of one position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Facts {
    /// The colour that is proven to win.
    pub winner: Option<Colour>,
    /// What files claim, if some library holds the position at all.
    pub claims: Option<Claims>,
    /// What the engine thinks.
    pub estimate: Option<Estimate>,
    /// How real games went on.
    pub score: Score,
}

impl Facts {
    /// Whether the proof refutes a claim.
    pub fn is_disputed(&self) -> bool {
        self.winner
            .zip(self.claims)
            .is_some_and(|(winner, claims)| claims.against(winner).is_some())
    }

    /// For ordering moves: the expected result of `colour`, where a proof outweighs all else.
    fn merit(&self, colour: Colour) -> f64 {
        let sign = |winner| if winner == colour { 1.0 } else { -1.0 };
        let claim = self.claims.and_then(|claims| claims.agreed()?.winner());
        let estimate = self.estimate.map(|it| 0.5 - it.chance).or(claim.map(|it| 0.4 * sign(it)));
        self.winner.map_or(estimate.unwrap_or(0.0), sign)
    }
}

/// A move, in the orientation that was asked about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    pub point: Point,
    /// Its label in a library.
    pub label: Option<String>,
    /// Of the position after it, however that was reached.
    pub facts: Facts,
}

/// A position, and each move of which something is known.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// Of the position itself.
    pub facts: Facts,
    /// All its comments, the oldest first.
    pub comment: Option<String>,
    /// Best first. Each mirror image of a move is listed.
    pub moves: Vec<BookMove>,
}

impl Tables<'_> {
    pub fn facts(self, key: &Key) -> Result<Facts, Error> {
        let count = |row: &rusqlite::Row, column: usize| row.get(column).map(i64::unsigned_abs);
        Ok(Facts {
            winner: self.winner(key)?,
            claims: self.row("SELECT outcomes FROM claims WHERE key = ?", [key], |row| {
                row.get(0).map(Claims)
            })?,
            estimate: self.row(
                "SELECT chance, nodes, tried FROM estimates WHERE key = ?",
                [key],
                |row| {
                    Ok(Estimate {
                        chance: row.get(0)?,
                        nodes: count(row, 1)?,
                        tried: count(row, 2)?,
                    })
                },
            )?,
            score: self.score(key)?,
        })
    }

    /// An estimate gives way only to one of more nodes.
    pub fn add_estimate(
        self,
        key: &Key,
        Estimate { chance, nodes, tried }: Estimate,
    ) -> Result<(), Error> {
        let sql = "INSERT INTO estimates VALUES(?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE
            SET chance = iif(?3 > nodes, ?2, chance), nodes = max(nodes, ?3), tried = max(tried, ?4)
            WHERE ?3 > nodes OR ?4 > tried";
        let [nodes, tried] = [nodes, tried].map(|it| i64::try_from(it).unwrap_or(i64::MAX));
        self.run(sql, (key, chance, nodes, tried)).map(drop)
    }

    fn page(self, game: &Game) -> Result<Page, Error> {
        let (position, mover) = (game.position(), game.position().to_move());
        let (mut facts, notes) = (self.facts(&Key::of(position))?, self.notes(position)?);
        if let Some(outcome) = game.outcome() {
            facts.winner = outcome.winner();
            return Ok(Page { facts, comment: notes.comment, moves: Vec::new() });
        }
        let mut winning_move = position.five_points(mover).next();
        if winning_move.is_some() {
            facts.winner = Some(mover);
        } else if facts.winner.is_none()
            && let Some(proof) = self.covering_proof(game)?
        {
            (facts.winner, winning_move) = (Some(proof.winner()), proof.next_move(&[]));
        }
        let mut moves = Vec::new();
        for (point, next) in position.points().filter_map(|it| Some((it, after(position, it)?))) {
            let label =
                notes.labels.iter().find(|label| label.0 == point).map(|label| label.1.clone());
            let mut known = self.facts(&Key::of(&next))?;
            if facts.winner == Some(mover.opponent()) || winning_move == Some(point) {
                known.winner = facts.winner;
            }
            if label.is_some() || known != Facts::default() {
                moves.push(BookMove { point, label, facts: known });
            }
        }
        moves.sort_by(|one, other| {
            let by_merit = other.facts.merit(mover).total_cmp(&one.facts.merit(mover));
            by_merit.then(other.facts.score.games.cmp(&one.facts.score.games))
        });
        Ok(Page { facts, comment: notes.comment, moves })
    }
}

impl Book {
    /// What is known of the position at the end of `game`.
    pub fn show(&self, game: &Game) -> Result<Page, Error> {
        self.read(|tables| tables.page(game))
    }

    /// The same of `position` alone. It does not look inside the proofs of earlier positions.
    pub fn facts(&self, position: &Position) -> Result<Facts, Error> {
        self.read(|tables| tables.facts(&Key::of(position)))
    }

    /// Each rule and size that the book holds something of.
    pub fn boards(&self) -> Result<Vec<(Rule, usize)>, Error> {
        self.read(|tables| {
            let mut keys: Vec<Key> =
                tables.rows("SELECT DISTINCT start FROM games", (), |row| row.get(0))?;
            for table in ["results", "estimates", "claims", "notes"] {
                // A key starts with its rule and size, so each board's first key is found at once.
                let (sql, mut least) = (
                    format!("SELECT key FROM {table} WHERE key >= ? ORDER BY key LIMIT 1"),
                    Vec::new(),
                );
                while let Some(key) = tables.row(&sql, [&least], |row| row.get::<_, Key>(0))? {
                    least = vec![key.position().map(|_| key.bytes()[0])?, key.bytes()[1] + 1];
                    keys.push(key);
                }
            }
            let mut boards = Vec::new();
            for position in keys.iter().map(Key::position) {
                let board = position.map(|it: Position| (it.rule(), it.size()))?;
                boards.extend(Some(board).filter(|it| !boards.contains(it)));
            }
            Ok(boards)
        })
    }
}

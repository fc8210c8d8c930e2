//! Games, and the positions that they reached.

use crate::key::Key;
use crate::store::Tables;
use crate::{Book, Error, Outcome};
use rusqlite::Row;
use suansha::{Game, Move, Position, Symmetry, parse_moves};

pub const COLUMNS: &str = "start, moves, black, white, event, date, outcome";

/// How the games that reached a position ended. Some have no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Score {
    pub games: u32,
    pub black_wins: u32,
    pub white_wins: u32,
    pub draws: u32,
}

/// A game, turned to the orientation of the position that it reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Appearance {
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub outcome: Option<Outcome>,
    /// The moves that it took to get there.
    pub ply: usize,
    pub game: Game,
}

/// A row of the table `games`.
pub struct StoredGame {
    /// In the game's own orientation.
    start: Key,
    moves: String,
    /// Black, White, the event and the date.
    facts: [Option<String>; 4],
    outcome: Option<Outcome>,
}

impl StoredGame {
    pub fn new(game: &Game, facts: [Option<String>; 4], outcome: Option<Outcome>) -> Self {
        let moves = Vec::from_iter(game.moves().iter().map(Move::to_string)).join(" ");
        Self { start: Key::of_image(game.start(), Symmetry::IDENTITY), moves, facts, outcome }
    }

    /// From [`COLUMNS`].
    pub fn read(row: &Row) -> rusqlite::Result<Self> {
        let outcome =
            row.get::<_, Option<u8>>(6)?.and_then(|it| Outcome::ALL.get(usize::from(it)).copied());
        let facts = [row.get(2)?, row.get(3)?, row.get(4)?, row.get(5)?];
        Ok(Self { start: row.get(0)?, moves: row.get(1)?, facts, outcome })
    }

    pub fn length(&self) -> usize {
        self.moves.len() / 3 + 1
    }

    /// From the start to the end, a closing foul aside.
    pub fn positions(&self) -> Result<Vec<Position>, Error> {
        let mut positions = vec![self.start.position()?];
        for turn in parse_moves(&self.moves).map_err(|_| Error::Damaged)? {
            let Some(next) = positions.last().and_then(|last| crate::key::after(last, turn)) else {
                break;
            };
            positions.push(next);
        }
        Ok(positions)
    }

    /// Two games are one if all of this is the same.
    fn digest(&self) -> i64 {
        let facts =
            self.facts.each_ref().map(|fact| fact.as_deref().unwrap_or_default()).join("\0");
        let outcome = [self.outcome.map_or(3, Outcome::code)];
        let bytes =
            [self.start.bytes(), self.moves.as_bytes(), &outcome, facts.as_bytes()].concat();
        xxhash_rust::xxh3::xxh3_64(&bytes) as i64
    }

    fn appearance(self, wanted: &Position) -> Result<Option<Appearance>, Error> {
        let stones = |it: &Position| crate::key::COLOURS.map(|colour| it.stones(colour).count());
        let mut plies =
            self.positions()?.into_iter().enumerate().filter(|it| stones(&it.1) == stones(wanted));
        let Some((ply, symmetry)) = plies.find_map(|(ply, position)| {
            Some((ply, Symmetry::all().find(|symmetry| symmetry.position(&position) == *wanted)?))
        }) else {
            return Ok(None);
        };
        let mut game = Game::new(symmetry.position(&self.start.position()?));
        for turn in parse_moves(&self.moves).map_err(|_| Error::Damaged)? {
            let turn = turn
                .point()
                .map(|point| crate::notes::on_board(&point.to_string(), wanted))
                .transpose()?;
            let turn = turn.map_or(Move::Pass, |point| symmetry.point(point, wanted.size()).into());
            game.play(turn).map_err(|_| Error::Damaged)?;
        }
        let [black, white, event, date] = self.facts;
        Ok(Some(Appearance { black, white, event, date, outcome: self.outcome, ply, game }))
    }
}

impl Tables<'_> {
    /// Returns how many were new.
    pub fn add_games(self, games: &[StoredGame]) -> Result<usize, Error> {
        let (mut visits, mut added) = (Vec::new(), 0);
        let insert = format!(
            "INSERT OR IGNORE INTO games(digest, {COLUMNS}) VALUES(?, ?, ?, ?, ?, ?, ?, ?)"
        );
        for game in games {
            let ([black, white, event, date], outcome) =
                (&game.facts, game.outcome.map(Outcome::code));
            if self.run(
                &insert,
                (game.digest(), &game.start, &game.moves, black, white, event, date, outcome),
            )? > 0
            {
                let id = self.last_id() as u32;
                visits
                    .extend(game.positions()?.iter().map(|it| (Key::of(it).digest(), id, outcome)));
                added += 1;
            }
        }
        // In the order of the table, each of its pages is written once.
        visits.sort_unstable();
        visits.dedup();
        for visits in visits.chunk_by(|one, next| one.0 == next.0) {
            let [black, white, draws] =
                [0, 1, 2].map(|code| visits.iter().filter(|it| it.2 == Some(code)).count() as u32);
            let others = Vec::from_iter(visits[1..].iter().flat_map(|visit| visit.1.to_le_bytes()));
            let row = (visits[0].0, visits[0].1, visits.len() as u32, black, white, draws, others);
            self.run("INSERT INTO reached VALUES(?, ?, ?, ?, ?, ?, ?)", row)?;
        }
        Ok(added)
    }

    pub fn score(self, key: &Key) -> Result<Score, Error> {
        let mut score = Score::default();
        let sql = "SELECT games, black_wins, white_wins, draws FROM reached WHERE hash = ?";
        self.each(sql, [key.digest()], |row| {
            let Score { games, black_wins, white_wins, draws } = &mut score;
            for (column, sum) in [games, black_wins, white_wins, draws].into_iter().enumerate() {
                *sum = sum.saturating_add(row.get(column)?);
            }
            Ok(())
        })?;
        Ok(score)
    }

    pub fn each_game(
        self,
        mut visit: impl FnMut(StoredGame) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.each(&format!("SELECT {COLUMNS} FROM games ORDER BY id"), (), |row| {
            visit(StoredGame::read(row)?)
        })
    }
}

impl Book {
    /// The games that reached `position` in any orientation or order, as they were added. Each is
    /// read only when it is asked for.
    pub fn games(
        &self,
        position: &Position,
    ) -> Result<impl Iterator<Item = Result<Appearance, Error>>, Error> {
        let sql = "SELECT first_game, other_games FROM reached WHERE hash = ? ORDER BY first_game";
        let read = |row: &Row| Ok((row.get(0)?, row.get(1)?));
        let batches: Vec<(u32, Vec<u8>)> =
            self.read(|tables| tables.rows(sql, [Key::of(position).digest()], read))?;
        let ids = batches.into_iter().flat_map(|(first, others)| {
            Vec::from_iter(
                [first]
                    .into_iter()
                    .chain(others.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id))),
            )
        });
        let sql = format!("SELECT {COLUMNS} FROM games WHERE id = ?");
        let game = move |id| {
            self.read(|tables| tables.row(&sql, [id], StoredGame::read))?.ok_or(Error::Damaged)
        };
        Ok(ids
            .filter_map(move |id| game(id).and_then(|game| game.appearance(position)).transpose()))
    }
}

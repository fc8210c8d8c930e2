//! Proofs: checking them on the way in, backing results up, and putting a whole proof together.
//!
//! A proof is stored only where the loser is to move. It is whole, or one step that cites the
//! positions after the replies. A position with the winner to move has the move that leads to one.

use crate::key::{COLOURS, Key, after, parents};
use crate::notes::on_board;
use crate::store::Tables;
use crate::{Book, Error};
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use std::collections::HashSet;
use std::io::{Read, Write};
use std::ops::ControlFlow::Continue;
use suansha::proof::{citing, parse_header};
use suansha::{Colour, Game, Move, Point, Position, Proof, Symmetry};
use suansha_check::{MAX_BYTES, Verdict};

/// A position is looked for inside the proofs of those up to this many moves before it in any order.
const ANY_ORDER_PLIES: usize = 4;
const MOST_ANCESTORS: usize = 300;

/// A row of the table `results`, in the orientation of the position that was asked for.
pub struct Proven {
    pub winner: Colour,
    pub first_move: Option<Point>,
    proof: Option<i64>,
}

/// A proof that the checker has accepted, ready to be stored.
pub struct Checked {
    /// The loser is to move.
    position: Position,
    text: String,
}

impl Checked {
    /// `None` if a five is at hand, which needs no proof.
    pub fn new(proof: &Proof, threads: usize) -> Result<Option<Self>, Error> {
        let (position, winner) = (proof.position(), proof.winner());
        let moves_first = position.to_move() == winner;
        let is_at_hand = moves_first && position.five_points(winner).next().is_some();
        let rest = proof.after_first_move().filter(|_| moves_first && !is_at_hand).map(|it| it.1);
        let proof = rest.as_ref().unwrap_or(proof);
        let text = proof.version_3().to_string();
        let verdict = suansha_check::check_stream(text.as_bytes(), None, threads, |_| Continue(()));
        match verdict.expect("memory can be read") {
            Verdict::Valid => {
                Ok((!is_at_hand).then(|| Self { position: proof.position().clone(), text }))
            }
            verdict => Err(Error::Unproven(verdict)),
        }
    }
}

impl Tables<'_> {
    pub fn winner(self, key: &Key) -> Result<Option<Colour>, Error> {
        self.row("SELECT winner FROM results WHERE key = ?", [key], |row| {
            Ok(COLOURS[usize::from(row.get::<_, bool>(0)?)])
        })
    }

    pub fn proven(self, position: &Position) -> Result<Option<Proven>, Error> {
        let (key, to_key) = Key::with_symmetry(position);
        let read = |row: &rusqlite::Row| {
            Ok((row.get::<_, bool>(0)?, row.get::<_, Option<String>>(1)?, row.get(2)?))
        };
        let Some((is_white, first_move, proof)) =
            self.row("SELECT winner, move, proof FROM results WHERE key = ?", [key], read)?
        else {
            return Ok(None);
        };
        let first_move = first_move.map(|text| on_board(&text, position)).transpose()?;
        let first_move = first_move.map(|point| to_key.inverse().point(point, position.size()));
        Ok(Some(Proven { winner: COLOURS[usize::from(is_white)], first_move, proof }))
    }

    /// The text that is stored for `position`, in whatever orientation it came.
    pub fn text(self, proven: &Proven) -> Result<String, Error> {
        let deflated: Option<Vec<u8>> =
            self.row("SELECT deflated FROM proofs WHERE id = ?", [proven.proof], |row| row.get(0))?;
        let (deflated, mut text) = (deflated.ok_or(Error::Damaged)?, String::new());
        let mut input = DeflateDecoder::new(&deflated[..]).take(4 * MAX_BYTES as u64);
        input.read_to_string(&mut text).map_err(|_| Error::Damaged)?;
        Ok(text)
    }

    /// The whole proof of a position that has a row.
    pub fn proof(self, position: &Position) -> Result<Option<Proof>, Error> {
        let Some(proven) = self.proven(position)? else { return Ok(None) };
        if position.to_move() == proven.winner {
            let point = proven.first_move.ok_or(Error::Damaged)?;
            let rest = self.proof(&after(position, point).ok_or(Error::Damaged)?)?;
            return rest.and_then(|rest| rest.before_move(point)).map(Some).ok_or(Error::Damaged);
        }
        let mut text = self.text(&proven)?;
        let (stored, winner) = parse_header(&text).map_err(|_| Error::Damaged)?;
        let symmetry =
            Symmetry::all().find(|it| it.position(&stored) == *position && winner == proven.winner);
        if is_step(&text) {
            for lemma in
                needed_replies(&stored).into_iter().filter_map(|reply| after(&stored, reply))
            {
                text += &self.proof(&lemma)?.ok_or(Error::Damaged)?.version_3().to_string();
            }
        }
        let proof: Proof = text.parse().map_err(|_| Error::Damaged)?;
        Ok(Some(proof.mirrored(symmetry.ok_or(Error::Damaged)?)))
    }

    /// The same for any position that a stored proof leads to, if its start is found.
    pub fn covering_proof(self, game: &Game) -> Result<Option<Proof>, Error> {
        let goal = game.position();
        if let Some(proof) = self.proof(goal)? {
            return Ok(Some(proof));
        }
        for ancestor in ancestors(game) {
            // A proof that the winner starts is reached as well from the position after that move.
            if self.proven(&ancestor)?.is_some_and(|it| it.proof.is_some()) {
                let proof = self.proof(&ancestor)?.ok_or(Error::Damaged)?;
                let part = |symmetry: Symmetry| {
                    Some(proof.part_at(&symmetry.position(goal))?.mirrored(symmetry.inverse()))
                };
                if let Some(part) = Symmetry::of(&ancestor).into_iter().find_map(part) {
                    return Ok(Some(part));
                }
            }
        }
        Ok(None)
    }

    /// Returns whether the position was not proven before.
    pub fn keep(self, Checked { position, text }: &Checked) -> Result<bool, Error> {
        let (key, winner) = (Key::of(position), position.to_move().opponent());
        if self.winner(&key)?.is_some() {
            return Ok(false);
        }
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::new(3));
        let deflated = packer.write_all(text.as_bytes()).and_then(|()| packer.finish());
        self.run(
            "INSERT INTO proofs(deflated) VALUES(?)",
            [deflated.expect("memory takes any bytes")],
        )?;
        self.run("INSERT INTO results VALUES(?, ?, NULL, ?)", (key, winner as u8, self.last_id()))?;
        for (parent, point) in parents(position) {
            let (key, to_key) = Key::with_symmetry(&parent);
            let point = to_key.point(point, parent.size()).to_string();
            if self.run(
                "INSERT OR IGNORE INTO results VALUES(?, ?, ?, NULL)",
                (key, winner as u8, point),
            )? > 0
            {
                for lost in parents(&parent).map(|it| it.0).chain([parent.passed()]) {
                    self.back_up(&lost)?;
                }
            }
        }
        Ok(true)
    }

    /// Proves `position` lost for the side to move, if every reply that the checker asks for is.
    fn back_up(self, position: &Position) -> Result<(), Error> {
        let (winner, replies) = (position.to_move().opponent(), needed_replies(position));
        for lemma in replies.iter().filter_map(|&reply| after(position, reply)) {
            if self.winner(&Key::of(&lemma))? != Some(winner) {
                return Ok(());
            }
        }
        let text = citing(position, winner, None, &replies);
        if self.check(&text)?.is_ok() {
            self.keep(&Checked { position: position.clone(), text })?;
        }
        Ok(())
    }

    /// Gives one step to the checker, and looks up each position that it cites.
    pub fn check(self, step: &str) -> Result<Result<(), Verdict>, Error> {
        let cited = match suansha_check::check_given_lemmas(step) {
            Ok(cited) => cited,
            Err(verdict) => return Ok(Err(verdict)),
        };
        for header in cited {
            let (position, winner) = parse_header(&header).map_err(|_| Error::Damaged)?;
            if self.winner(&Key::of(&position))? != Some(winner) {
                return Ok(Err(suansha_check::check(step)));
            }
        }
        Ok(Ok(()))
    }
}

/// Whether a stored text is a single step, whose lemmas are other rows.
pub fn is_step(text: &str) -> bool {
    text.lines().nth(8).is_none() && text.contains(":=")
}

/// The block of a four, or else the pass and one image of each legal move.
pub fn needed_replies(position: &Position) -> Vec<Move> {
    if let Some(block) = position.five_points(position.to_move().opponent()).next() {
        return vec![block.into()];
    }
    let symmetries = Symmetry::of(position);
    let is_least =
        |&point: &Point| symmetries.iter().all(|it| it.point(point, position.size()) >= point);
    [Move::Pass]
        .into_iter()
        .chain(position.legal_points().filter(is_least).map(Move::from))
        .collect()
}

/// The game's own earlier positions, the latest first; and then those of other orders.
fn ancestors(game: &Game) -> Vec<Position> {
    let (mut earlier, mut found) = (game.clone(), Vec::new());
    while earlier.undo().is_some() {
        found.push(earlier.position().clone());
    }
    let (mut seen, mut level) = (HashSet::new(), vec![game.position().clone()]);
    for _ in 0..ANY_ORDER_PLIES {
        let above = level.iter().flat_map(parents).map(|it| it.0).take(MOST_ANCESTORS);
        level = above.filter(|it| seen.insert(it.clone())).collect();
        let new = Vec::from_iter(level.iter().filter(|it| !found.contains(it)).cloned());
        found.extend(new);
    }
    found
}

impl Book {
    /// Checks `proof` on so many `threads`, and keeps it. Returns whether its position was open.
    pub fn add_proof(&self, proof: &Proof, threads: usize) -> Result<bool, Error> {
        let Some(checked) = Checked::new(proof, threads)? else { return Ok(false) };
        self.write(|tables| tables.keep(&checked))
    }

    /// The proof of the position at the end of `game`, for whichever side wins.
    pub fn proof(&self, game: &Game) -> Result<Option<Proof>, Error> {
        self.read(|tables| tables.covering_proof(game))
    }

    /// The proof that `winner` wins, if it was kept for this very position or an image of it. It is
    /// quicker than [`proof`](Self::proof), and made for `Solver::set_lemmas`.
    pub fn lemma(&self, position: &Position, winner: Colour) -> Option<Proof> {
        let find = |tables: Tables| match tables.winner(&Key::of(position))? {
            Some(proven) if proven == winner => tables.proof(position),
            _ => Ok(None),
        };
        self.read(find).ok().flatten()
    }
}

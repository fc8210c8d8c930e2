//! Checking the whole book again.

use crate::key::{Key, after};
use crate::proofs::is_step;
use crate::store::Tables;
use crate::{Book, Claims, Error, Outcome};
use std::ops::ControlFlow::{Break, Continue};
use suansha::proof::parse_header;
use suansha::{Colour, Limits, Position};
use suansha_check::Verdict;

/// A claim that a proof refutes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Disagreement {
    /// In any orientation.
    pub position: Position,
    /// What a file says.
    pub claim: Outcome,
    /// Who is proven to win.
    pub winner: Colour,
}

/// What [`Book::check`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// The proven positions that passed.
    pub valid: usize,
    /// The others, each with the checker's verdict, or with none if its entry is damaged.
    pub failed: Vec<(Position, Option<Verdict>)>,
}

impl Book {
    /// Gives every proven entry to the checker. `progress` hears how many are done, and of how many.
    /// Of `limits`, only the threads and the stop count.
    pub fn check(
        &self,
        limits: &Limits,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Audit, Error> {
        let keys: Vec<Key> = self.read(|tables| {
            match tables.row("PRAGMA integrity_check(1)", (), |row| row.get::<_, String>(0))? {
                Some(word) if word == "ok" => {
                    tables.rows("SELECT key FROM results", (), |row| row.get(0))
                }
                _ => Err(Error::Damaged),
            }
        })?;
        let mut audit = Audit::default();
        for (done, key) in keys.iter().enumerate() {
            progress(done, keys.len());
            let position = key.position()?;
            match self.verdict(&position, limits) {
                Ok(Verdict::Valid) if Key::of(&position) == *key => audit.valid += 1,
                Ok(Verdict::Valid) | Err(Error::Damaged) => audit.failed.push((position, None)),
                Ok(verdict) => audit.failed.push((position, Some(verdict))),
                Err(error) => return Err(error),
            }
        }
        Ok(audit)
    }

    /// Each entry may rely on those with a further move, which get their own turn.
    fn verdict(&self, position: &Position, limits: &Limits) -> Result<Verdict, Error> {
        let proven = self.read(|tables| tables.proven(position))?.ok_or(Error::Damaged)?;
        if position.to_move() == proven.winner {
            let next =
                proven.first_move.and_then(|point| after(position, point)).ok_or(Error::Damaged)?;
            let is_won = self.read(|tables| tables.winner(&Key::of(&next)))? == Some(proven.winner);
            return is_won.then_some(Verdict::Valid).ok_or(Error::Damaged);
        }
        let text = self.read(|tables| tables.text(&proven))?;
        let (stored, winner) = parse_header(&text).map_err(|_| Error::Damaged)?;
        if Key::of(&stored) != Key::of(position) || winner != proven.winner {
            return Err(Error::Damaged);
        }
        if is_step(&text) {
            return Ok(self.read(|tables| tables.check(&text))?.err().unwrap_or(Verdict::Valid));
        }
        let poll = |_| if limits.is_interrupted() { Break(()) } else { Continue(()) };
        Ok(suansha_check::check_stream(text.as_bytes(), None, limits.threads, poll)
            .expect("memory can be read"))
    }

    /// Every position with a proof of its own that some file's claim contradicts.
    pub fn disagreements(&self) -> Result<Vec<Disagreement>, Error> {
        self.read(|tables: Tables| {
            let mut found = Vec::new();
            tables.each("SELECT key, outcomes FROM results CROSS JOIN claims USING(key) WHERE outcomes & ~(1 << winner)", (), |row| {
                let (key, claims): (Key, _) = (row.get(0)?, Claims(row.get(1)?));
                let winner = tables.winner(&key)?.ok_or(Error::Damaged)?;
                let claim = claims.against(winner).ok_or(Error::Damaged)?;
                found.push(Disagreement { position: key.position()?, claim, winner });
                Ok(())
            })?;
            Ok(found)
        })
    }
}

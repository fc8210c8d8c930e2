//! The folder that keeps the atlas's unfinished searches, and the proofs that they share.

use crate::write_whole;
use anyhow::{Result, bail};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use suansha::proof::Skeleton;
use suansha::{Colour, Limits, Mode, Position, Proof, Query, Solver, Status, Verdict};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(120);
/// Lemmas are the positions after a fourth move, which up to two openings lead to.
const LEMMA_STONES: usize = 4;

#[derive(Clone)]
pub struct Work {
    pub folder: PathBuf,
    pub threads: usize,
    pub memory_mib: usize,
}

impl Work {
    /// Goes on with the search for the win of `winner`. `stopped` sees it if it ends without one.
    pub fn solve(
        &self,
        (position, winner): (&Position, Colour),
        nodes: u64,
        mut stopped: impl FnMut(&Status),
    ) -> Result<(Option<Proof>, u64)> {
        let (mut solver, work) = (Solver::new(self.memory_mib), self.clone());
        solver.set_lemmas(move |position, _| work.lemma(position));
        let path = self.folder.join(format!("{}-{winner}.checkpoint", file_name(position)));
        let checkpoint = path.exists().then(|| std::fs::read(&path)).transpose()?;
        let (query, mut saved, mut written) = (self.query(nodes), Instant::now(), Ok(()));
        let solution =
            solver.solve_for(winner, position, &query, checkpoint.as_deref(), |status| {
                if status.is_last || saved.elapsed() > CHECKPOINT_INTERVAL {
                    (written, saved) = (write_whole(&path, &status.checkpoint()), Instant::now());
                }
                if status.is_last && status.nodes >= nodes {
                    stopped(status);
                }
            })?;
        written?;
        let proof = if let Verdict::Win(win) = solution.verdict { Some(win.proof) } else { None };
        Ok((proof, solution.nodes))
    }

    pub fn rebuild(&self, skeleton: Skeleton) -> Result<Proof> {
        let (position, winner) = (skeleton.position().clone(), skeleton.winner());
        let mut solver = Solver::new(self.memory_mib);
        solver.set_skeleton(Some(skeleton));
        match solver.solve_for(winner, &position, &self.query(u64::MAX), None, |_| {})?.verdict {
            Verdict::Win(win) => Ok(win.proof),
            _ => bail!("the skeleton for {} leads to no proof", file_name(&position)),
        }
    }

    fn query(&self, nodes: u64) -> Query {
        let mut limits = Limits::nodes(nodes);
        limits.threads = self.threads;
        Query::new(Mode::Full, limits)
    }

    /// The proof that was kept for `position` or an image of it.
    pub fn lemma(&self, position: &Position) -> Option<Proof> {
        let stones = position.points().filter(|&point| !position.is_empty(point)).count();
        (stones == LEMMA_STONES).then_some(())?;
        let (text, to_key) =
            (std::fs::read_to_string(self.lemma_path(position)), position.canonical().1);
        Some(text.ok()?.parse::<Proof>().ok()?.mirrored(to_key.inverse()))
    }

    pub fn keep_lemma(&self, proof: &Proof) -> Result<()> {
        let path = self.lemma_path(proof.position());
        if path.exists() {
            return Ok(());
        }
        let canonical = proof.mirrored(proof.position().canonical().1);
        write_whole(&path, canonical.version_2().to_string().as_bytes())
    }

    fn lemma_path(&self, position: &Position) -> PathBuf {
        let canonical = position.canonical().1.position(position);
        self.folder.join(format!("{}.proof", file_name(&canonical)))
    }
}

fn file_name(position: &Position) -> String {
    let stones = |colour| String::from_iter(position.stones(colour).map(|it| it.to_string()));
    [Colour::Black, Colour::White].map(stones).join("-")
}

//! A sweep: the job of beating every reply to a move by threats, as far as that is quick.

use super::subproblem::{Subproblem, distance};
use super::tuning::{LEAF_NODES, count};
use super::worker::{Finding, Hint, Open, Worker};
use crate::Position;
use crate::rules::Symmetry;
use crate::solver::board::Cell;
use crate::solver::strategy::Strategy;
use crate::solver::zone::Zone;
use std::cmp::Reverse;

impl Worker {
    /// Beats the pass, then each reply in the relevance zone of the strategy that beat it.
    pub(super) fn sweep(
        &mut self,
        problem: &Subproblem,
        attack: Cell,
        skipped: &[Cell],
    ) -> Finding {
        let passed = problem.after(attack, Cell::PASS);
        let mut replies = far_first(&passed.position.passed(), problem.focus(attack));
        replies.retain(|reply| !skipped.contains(reply));
        let symmetries = problem.symmetries(attack);
        let fold = |replies: &mut _| fold(&symmetries, passed.position.size(), replies, skipped);
        let Ok((strategy, _)) = self.beat_reply(&passed, Cell::PASS, &[]) else {
            // A stone is no worse for the defender than a pass, so no reply is worth a search yet.
            let folded = fold(&mut replies);
            let open = replies.into_iter().chain([Cell::PASS]).map(|it| (it, Open::Unsearched));
            return Finding::Swept { answers: Vec::new(), open: open.collect(), folded };
        };
        let zone = Zone::of(&self.prover.strategies, strategy, &passed.position);
        replies.retain(|&reply| zone.contains(reply));
        let folded = fold(&mut replies);
        let mut recent = vec![self.prover.pin(strategy)];
        let (mut answers, mut open) = (vec![(Cell::PASS, recent[0])], Vec::new());
        for reply in replies {
            let tries = &recent[..recent.len().min(count(self.tuning.sibling_tries) as usize)];
            let (strategy, is_new) =
                match self.beat_reply(&problem.after(attack, reply), reply, tries) {
                    Ok(beaten) => beaten,
                    Err(why) => {
                        open.push((reply, why));
                        continue;
                    }
                };
            let pin = self.prover.pin(strategy);
            answers.push((reply, pin));
            if is_new {
                recent.insert(1, pin);
            }
        }
        let answers = answers.into_iter().map(|(reply, pin)| (reply, self.prover.pinned[pin]));
        Finding::Swept { answers: answers.collect(), open, folded }
    }

    /// A win by threats after `reply`, and whether it took a search. The strategy for the pass,
    /// first of the `recent` ones, needs no entry in the proof, and the hints are in it already.
    /// A skeleton has a node only where that would take long.
    fn beat_reply(
        &mut self,
        problem: &Subproblem,
        reply: Cell,
        recent: &[usize],
    ) -> Result<(Strategy, bool), Open> {
        problem.guide.is_none().then_some(()).ok_or(Open::Unsearched)?;
        let listed = self.hints.iter().filter(|hint| hint.0 == reply).map(|hint| hint.1);
        let hints = Vec::from_iter(listed.clone().filter_map(Hint::pin));
        let is_unlikely = hints.is_empty() && listed.count() > 0;
        let (pass, others) = recent.split_at(recent.len().min(1));
        if let Some(strategy) = self.replay(problem, &[pass, &hints, others].concat()) {
            return Ok((strategy, false));
        }
        let nodes = match reply {
            _ if problem.is_leaf => LEAF_NODES,
            Cell::PASS => count(self.tuning.pass_nodes),
            _ if is_unlikely => count(self.tuning.quick_nodes),
            _ => return Ok((self.likely_threats(problem).map_err(Open::Searched)?, true)),
        };
        Ok((self.threats(problem, nodes).ok_or(Open::Unsearched)?, true))
    }
}

/// The legal replies. Distant ones have the simplest refutations, which nearer ones can reuse.
fn far_first(position: &Position, attack: Cell) -> Vec<Cell> {
    let mut replies: Vec<Cell> = position.legal_points().map(Cell::from).collect();
    replies.sort_by_key(|&reply| Reverse(distance(reply, attack)));
    replies
}

/// Drops each reply that mirrors a kept or `skipped` one, and says whether there was any. The
/// position is its own mirror image, so the mirrored strategy beats the mirrored reply.
fn fold(symmetries: &[Symmetry], size: usize, replies: &mut Vec<Cell>, skipped: &[Cell]) -> bool {
    let all = replies.clone();
    replies.retain(|&reply| {
        let mut images = symmetries.iter().map(|&symmetry| reply.mirrored(symmetry, size));
        !images.any(|image| image < reply && all.contains(&image) || skipped.contains(&image))
    });
    replies.len() < all.len()
}

//! A probe: the job of finding a win by threats, or else of choosing a move for the attacker.

use super::lemmas::finding;
use super::schedule::Probe;
use super::subproblem::Subproblem;
use super::tuning::{self, count};
use super::worker::{Finding, Hint, Suggestion, Worker};
use crate::solver::board::{Cell, Fives};
use crate::solver::budget::Depth;
use crate::solver::strategy::{Kind, Strategy};

/// In a win this short, the first move leaves a win by fours, and so is a threat.
pub(super) const THREATS_SUFFICE: Depth = 3;

impl Worker {
    /// Of the first problem of `path`, which leads back to the root.
    pub(super) fn probe(&mut self, path: &[Subproblem], probe: &Probe) -> Finding {
        let (problem, tried, expected_cost) = (&path[0], &probe.tried, probe.expected_cost);
        if problem.depth <= THREATS_SUFFICE {
            return self.threats(problem, u64::MAX).map_or(Finding::NoMove, Finding::Win);
        }
        if tried.is_empty()
            && let Some(finding) = self.recall(problem).or_else(|| self.hand_out(path))
        {
            return finding;
        }
        if problem.first_move == Some(Cell::PASS) {
            let waiting = Suggestion::bare(Cell::PASS, expected_cost);
            let first = tried.is_empty().then(|| self.classify(problem, waiting)).flatten();
            return first.unwrap_or(Finding::NoMove);
        }
        if tried.is_empty()
            && let Some(strategy) = self.direct_win(problem, probe.is_searched)
        {
            return Finding::Win(strategy);
        }
        if self.aids.threats_only {
            return self.next_threat(problem, tried, expected_cost);
        }
        let suggestion = self.choose(problem, probe);
        suggestion.and_then(|it| self.classify(problem, it)).unwrap_or(Finding::NoMove)
    }

    /// What a lemma or a skeleton from elsewhere says.
    fn recall(&mut self, problem: &Subproblem) -> Option<Finding> {
        let lemma = self
            .aids
            .lemmas
            .as_ref()
            .and_then(|lemmas| lemmas.find(problem).filter(|_| !problem.is_root));
        if let Some(finding) = lemma.as_ref().and_then(finding) {
            return Some(finding);
        }
        let (cell, replies) = problem.guided_move()?;
        problem.first_move.is_none_or(|only| only == cell).then_some(())?;
        let passed = problem.after(cell, Cell::PASS).position.passed();
        let is_legal =
            |reply: &Cell| reply.point().is_some_and(|it| passed.check_legal(it).is_ok());
        let listed = |reply| (reply, tuning::GUIDED * tuning::LISTED_SHARE);
        let replies = replies.into_iter().filter(is_legal).map(listed).collect();
        self.classify(problem, Suggestion { replies, ..Suggestion::bare(cell, tuning::GUIDED) })
    }

    /// `None` if the move is illegal, or leaves the defender a five.
    pub(super) fn classify(
        &mut self,
        problem: &Subproblem,
        suggestion: Suggestion,
    ) -> Option<Finding> {
        self.prover.local.state.set(&problem.position, problem.position.to_move(), true);
        let (state, cell) = (&mut self.prover.local.state, suggestion.cell);
        let threat = Fives::of(&state.first_fives[state.defender() as usize]);
        if !self.prover.search().may_start_with(cell, threat) {
            return None;
        }
        let [block, other] = self.prover.local.state.five_points_after(cell);
        if block == Cell::PASS {
            return Some(Finding::Move(Kind::Threat, suggestion));
        }
        let played = problem.after(cell, Cell::PASS).position.passed();
        let legal = block.point().is_some_and(|block| played.check_legal(block).is_ok());
        let replies =
            Vec::from_iter((legal && other == Cell::PASS).then_some((block, suggestion.unswept)));
        Some(Finding::Move(Kind::Four, Suggestion { replies, ..suggestion }))
    }

    fn direct_win(&mut self, problem: &Subproblem, is_searched: bool) -> Option<Strategy> {
        let pins = Vec::from_iter(self.hints.iter().filter_map(|it| it.1.pin()));
        self.replay(problem, &pins).or_else(|| match self.hints.first() {
            _ if is_searched => None,
            // It is like a position that needed a quiet move.
            Some((_, Hint::Quiet(_))) => self.threats(problem, count(self.tuning.quick_nodes)),
            _ => self.likely_threats(problem).ok(),
        })
    }
}

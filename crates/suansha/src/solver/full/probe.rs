//! A probe: the job of finding a win by threats, or else of choosing a move for the attacker.

use super::lemmas::import;
use super::subproblem::Subproblem;
use super::tuning::{self, Cost, count, share};
use super::worker::{Finding, Hint, Worker};
use crate::Request;
use crate::solver::board::{Cell, Fives};
use crate::solver::budget::Depth;
use crate::solver::strategy::{Kind, Strategy};

/// In a win this short, the first move leaves a win by fours, and so is a threat.
pub(super) const THREATS_SUFFICE: Depth = 3;

/// A move to try, and the replies to it that will need nodes of their own.
pub(super) struct Suggestion {
    pub(super) cell: Cell,
    /// The engine expects one; a skeleton may list many.
    pub(super) replies: Vec<Cell>,
    pub(super) cost: Cost,
}

impl Worker {
    /// Of the first problem of `path`, which leads back to the root.
    pub(super) fn probe(
        &mut self,
        path: &[Subproblem],
        tried: &[Cell],
        expected_cost: Cost,
    ) -> Finding {
        let problem = &path[0];
        if problem.depth <= THREATS_SUFFICE {
            return self.threats(problem, u64::MAX).map_or(Finding::NoMove, Finding::Win);
        }
        if tried.is_empty()
            && let Some(finding) = self.recall(problem).or_else(|| self.hand_out(path))
        {
            return finding;
        }
        if problem.first_move == Some(Cell::PASS) {
            let waiting = Suggestion { cell: Cell::PASS, replies: Vec::new(), cost: expected_cost };
            let first = tried.is_empty().then(|| self.classify(problem, waiting)).flatten();
            return first.unwrap_or(Finding::NoMove);
        }
        if let Some(strategy) = self.direct_win(problem, tried.is_empty(), expected_cost) {
            return Finding::Win(strategy);
        }
        if self.aids.threats_only {
            return self.next_threat(problem, tried, expected_cost);
        }
        // Proving a slow move is expensive, so try the next few first.
        let (mut tried, mut slow) = (tried.to_vec(), None);
        for _ in 0..tuning::SLOW_TRIES {
            let Some(suggestion) = self.choose(problem, &tried, expected_cost) else { break };
            tried.push(suggestion.cell);
            match self.classify(problem, suggestion) {
                Some(and_node @ Finding::Move { cost_factor, .. }) if cost_factor > 1.0 => {
                    slow = slow.or(Some(and_node));
                }
                Some(and_node) => return and_node,
                None => break,
            }
        }
        slow.unwrap_or(Finding::NoMove)
    }

    /// What a lemma or a skeleton from elsewhere says.
    fn recall(&mut self, problem: &Subproblem) -> Option<Finding> {
        let lemma = self
            .aids
            .lemmas
            .as_ref()
            .and_then(|lemmas| lemmas.find(problem).filter(|_| !problem.is_root));
        if let Some(strategy) = lemma.and_then(|lemma| import(&lemma, &mut self.prover.strategies))
        {
            return Some(Finding::Win(strategy));
        }
        let (cell, replies) = problem.guided_move()?;
        problem.first_move.is_none_or(|only| only == cell).then_some(())?;
        let passed = problem.after(cell, Cell::PASS).position.passed();
        let is_legal =
            |reply: &Cell| reply.point().is_some_and(|it| passed.check_legal(it).is_ok());
        let replies = replies.into_iter().filter(is_legal).collect();
        self.classify(problem, Suggestion { cell, replies, cost: tuning::GUIDED })
    }

    /// `None` if the move is illegal, or leaves the defender a five.
    pub(super) fn classify(
        &mut self,
        problem: &Subproblem,
        Suggestion { cell, replies, cost }: Suggestion,
    ) -> Option<Finding> {
        self.prover.local.state.set(&problem.position, problem.position.to_move(), true);
        let state = &mut self.prover.local.state;
        let threat = Fives::of(&state.first_fives[state.defender() as usize]);
        if !self.prover.search().may_start_with(cell, threat) {
            return None;
        }
        let [block, other] = self.prover.local.state.five_points_after(cell);
        if block != Cell::PASS {
            let played = problem.after(cell, Cell::PASS).position.passed();
            let legal = block.point().is_some_and(|block| played.check_legal(block).is_ok());
            let replies = Vec::from_iter((legal && other == Cell::PASS).then_some(block));
            return Some(Finding::Move { cell, kind: Kind::Four, replies, cost, cost_factor: 1.0 });
        }
        // If even a pass needs another quiet move, so do all the distant replies.
        let passed = problem.after(cell, Cell::PASS);
        let threatens = passed.guide.is_none()
            && self.threats(&passed, count(self.tuning.pass_nodes)).is_some();
        let cost_factor = if threatens { 1.0 } else { tuning::SLOW_MOVE };
        Some(Finding::Move { cell, kind: Kind::Threat, replies, cost, cost_factor })
    }

    fn direct_win(
        &mut self,
        problem: &Subproblem,
        is_new: bool,
        expected_cost: Cost,
    ) -> Option<Strategy> {
        let pins: Vec<usize> =
            self.hints.iter().filter_map(|it| it.1.pin()).filter(|_| is_new).collect();
        let is_unlikely = is_new && matches!(self.hints.first(), Some((_, Hint::Quiet(_))));
        let nodes = self.tuning.probe_nodes_at(expected_cost);
        // It has failed on that many nodes before.
        (is_new || nodes > 2 * count(self.tuning.probe_nodes)).then_some(())?;
        let nodes = if is_unlikely { count(self.tuning.unlikely_nodes) } else { nodes };
        self.replay(problem, &pins).or_else(|| self.threats(problem, nodes))
    }

    /// A hinted move gets a discount, since its strategy exists already and the proof will share it.
    fn choose(
        &mut self,
        problem: &Subproblem,
        tried: &[Cell],
        expected_cost: Cost,
    ) -> Option<Suggestion> {
        let allowed =
            |cell| !tried.contains(&cell) && problem.first_move.is_none_or(|it| it == cell);
        let mut hinted: Vec<Cell> = Vec::new();
        for &(_, hint) in &self.hints {
            if let Hint::Quiet(cell) = hint
                && allowed(cell)
                && !hinted.contains(&cell)
            {
                hinted.push(cell);
            }
        }
        let mut best: Option<Suggestion> = None;
        let (first, others) = hinted.split_at(hinted.len().min(1));
        let choices: [(&dyn Fn(Cell) -> bool, Cost); 3] = [
            (&|cell| first.contains(&cell), share(self.tuning.first_hint_percent)),
            (&|cell| others.contains(&cell), share(self.tuning.other_hint_percent)),
            (&allowed, 1.0),
        ];
        let mut least = Cost::INFINITY;
        for (among, discount) in choices {
            if least > discount * self.tuning.least_cost as Cost
                && let Some(suggestion) =
                    self.ask_engine(problem, among, expected_cost, least / discount)
                && suggestion.cost * discount < least
            {
                (least, best) = (suggestion.cost * discount, Some(suggestion));
            }
        }
        best
    }

    /// Searches longer where the proof is expected to cost more, unless a `rival` move is cheap.
    fn ask_engine(
        &mut self,
        problem: &Subproblem,
        among: &dyn Fn(Cell) -> bool,
        expected_cost: Cost,
        rival: Cost,
    ) -> Option<Suggestion> {
        problem.position.points().find(|&point| among(point.into()))?;
        let excluded = problem.position.points().filter(|&point| !among(point.into())).collect();
        let mut request = Request { excluded, ..Request::default() };
        let mut nodes = count(self.tuning.first_engine_nodes);
        loop {
            request.limits = self.budget.lend(nodes).limits();
            let analysis = self.engine.analyse(&problem.position, &request, |_| {});
            let line = analysis.lines.first()?;
            let cost = self.tuning.cost_of(line.score);
            nodes *= 3;
            if !self.budget.charge(analysis.nodes)
                || nodes > self.tuning.max_engine_nodes(cost.min(rival), expected_cost)
            {
                let replies = Vec::from_iter(line.moves.get(1).map(|&reply| reply.into()));
                return cost.is_finite().then_some(Suggestion {
                    cell: line.moves[0].into(),
                    replies,
                    cost,
                });
            }
        }
    }
}

//! Ranking the moves of an opening: proven wins, estimates, and proven losses.

use crate::limits::in_parallel;
use crate::rules::shape_images;
use crate::solver::expected_nodes;
use crate::{
    Colour, Engine, Limit, Limits, Mode, Point, Position, Proof, Query, Request, Solver, Stopwatch,
    Verdict,
};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The engine's nodes for each move in the first round. Later rounds look deeper at the best.
const GLANCE_NODES: u64 = 400;
const ROUNDS: [usize; 3] = [usize::MAX, 36, 12];
/// The share of the limits that the last round may reach.
const ESTIMATING_SHARE: f64 = 0.2;
/// The least of the solver's first turn at a move. Its turns then double.
const FIRST_TURN: u64 = 100_000;
/// The planner's visits for telling what a proof will take: at first, and before it is begun.
const PLANNING_VISITS: [u32; 2] = [2, 300];
/// A side with less of a chance is not expected to win.
const PROMISING: f64 = 0.7;

/// A move, and what is known of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fifth {
    /// The move.
    pub point: Point,
    /// The other moves that make the same shape of stones. A proof speaks of `point` alone: unless
    /// the axis runs through the centre of the board, a mirror is at another distance from the edge.
    pub mirrors: Vec<Point>,
    /// The colour that is proven to win after it.
    pub winner: Option<Colour>,
    /// The engine's estimate for the side that makes it.
    pub chance: f64,
}

struct Candidate {
    fifth: Fifth,
    after: Position,
    /// Its place among the moves by the engine's first look.
    rank: usize,
    /// The nodes that its proof should take, and how often the planner has been asked that.
    expected_nodes: f64,
    plans: usize,
    spent: u64,
    checkpoint: Option<Vec<u8>>,
    is_given_up: bool,
}

type Accepts<'a> = &'a (dyn Fn(&Proof) -> bool + Sync);

/// Ranks moves with an engine and solvers.
pub struct Ranker<'a> {
    /// Estimates each move.
    pub engine: &'a mut Engine,
    /// Try to prove the clearest, side by side, and share the threads. Short searches gain far more
    /// from that than from threads of their own.
    pub solvers: &'a mut [Solver],
    /// The winners that are proven already, by move.
    pub known: &'a [(Point, Colour)],
    /// Whether a proof is valid. No other counts.
    pub accepts: Accepts<'a>,
    /// Hears of the share of the limits that is used.
    pub progress: &'a mut dyn FnMut(f64),
}

impl Ranker<'_> {
    /// One for each distinct move of the side to move, best first. `limits` cover them all.
    pub fn rank(&mut self, position: &Position, limits: &Limits) -> Vec<Fifth> {
        let spending = Spending {
            limits,
            stopwatch: limits.clock.start(),
            nodes: AtomicU64::new(0),
            threads_each: limits.threads / self.solvers.len().max(1),
        };
        let mut candidates = self.candidates(position);
        self.estimate(&mut candidates, &spending);
        let mut candidates = self.prove(candidates, &spending);
        candidates.sort_by_key(|it| it.rank);
        let mut fifths = Vec::from_iter(candidates.into_iter().map(|it| it.fifth));
        let merit = |it: &Fifth| {
            it.chance
                + it.winner
                    .map_or(0.0, |winner| if winner == position.to_move() { 2.0 } else { -2.0 })
        };
        fifths.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
        fifths
    }

    fn candidates(&self, position: &Position) -> Vec<Candidate> {
        let winner = |point| self.known.iter().find(|it| it.0 == point).map(|it| it.1);
        let candidate = |point: Point| {
            let mut images = Vec::from_iter(
                shape_images(position, point).filter(|&it| position.check_legal(it).is_ok()),
            );
            images.sort_by_key(|&image| (winner(image).is_none(), image));
            images.dedup();
            (images.first().is_none_or(|&first| first == point)).then_some(())?;
            let mut after = position.clone();
            after.play_unchecked(point.into());
            let five = position.makes_five(point, position.to_move()).then_some(position.to_move());
            let fifth = Fifth {
                point,
                mirrors: images.into_iter().skip(1).collect(),
                winner: five.or(winner(point)),
                chance: 0.5,
            };
            Some(Candidate {
                fifth,
                after,
                rank: 0,
                expected_nodes: 0.0,
                plans: 0,
                spent: 0,
                checkpoint: None,
                is_given_up: false,
            })
        };
        position.legal_points().filter_map(candidate).collect()
    }

    /// Leaves the candidates best first.
    fn estimate(&mut self, candidates: &mut [Candidate], spending: &Spending) {
        let mut nodes = GLANCE_NODES;
        for (round, count) in ROUNDS.into_iter().enumerate() {
            let count = count.min(candidates.len());
            for candidate in &mut candidates[..count] {
                // Every move gets its glance, whatever the limits.
                if round > 0
                    && (spending.share() > ESTIMATING_SHARE || spending.limits.is_interrupted())
                {
                    break;
                }
                let request =
                    Request::new(Limits { nodes: Some(nodes), ..spending.limits.unlimited() });
                let analysis = self.engine.analyse(&candidate.after, &request, |_| {});
                spending.charge(analysis.nodes);
                let ended = if candidate.fifth.winner.is_some() { 1.0 } else { 0.5 };
                candidate.fifth.chance =
                    analysis.lines.first().map_or(ended, |it| 1.0 - it.score.winning_chance());
            }
            candidates[..count]
                .sort_by(|one, other| other.fifth.chance.total_cmp(&one.fifth.chance));
            nodes *= 8;
        }
        candidates.iter_mut().enumerate().for_each(|(rank, it)| it.rank = rank);
    }

    /// Each solver takes the most urgent candidate that no other has, until the limits are reached.
    fn prove(&mut self, candidates: Vec<Candidate>, spending: &Spending) -> Vec<Candidate> {
        const NO_PANIC: &str = "choosing a candidate does not panic";
        let (waiting, accepts) = (Mutex::new(candidates), self.accepts);
        let take = || {
            let mut waiting = waiting.lock().expect(NO_PANIC);
            let open = waiting.iter().enumerate().filter_map(|(at, it)| Some((it.urgency()?, at)));
            let (_, at) = open.max_by(|one, other| one.0.total_cmp(&other.0))?;
            Some(waiting.remove(at))
        };
        let serve = &|solver: &mut Solver, progress: &mut dyn FnMut(f64)| {
            while spending.share() < 1.0
                && !spending.limits.is_interrupted()
                && let Some(mut candidate) = take()
            {
                candidate.try_to_prove(solver, accepts, spending);
                waiting.lock().expect(NO_PANIC).push(candidate);
                progress(spending.share().min(1.0));
            }
        };
        if let Some((first, others)) = self.solvers.split_first_mut() {
            let helpers = others.iter_mut().map(|solver| move || serve(solver, &mut |_| {}));
            in_parallel(spending.limits, helpers, || serve(first, self.progress));
        }
        waiting.into_inner().expect(NO_PANIC)
    }
}

impl Candidate {
    fn try_to_prove(&mut self, solver: &mut Solver, accepts: Accepts, spending: &Spending) {
        let mover = self.after.to_move().opponent();
        let winner = if self.fifth.chance > 0.5 { mover } else { mover.opponent() };
        if let Some(&visits) = PLANNING_VISITS.get(self.plans) {
            let (expected, nodes) = expected_nodes(&self.after, winner, visits);
            (self.expected_nodes, self.plans) = (expected, self.plans + 1);
            return spending.charge(nodes);
        }
        let turn = self.spent.max(2 * self.expected_nodes.min(1e15) as u64).max(FIRST_TURN);
        let (query, saved) = (Query::new(Mode::Full, spending.grant(turn)), self.checkpoint.take());
        let solution = solver.solve_for(winner, &self.after, &query, saved.as_deref(), |status| {
            if status.is_last {
                self.checkpoint = Some(status.checkpoint());
            }
        });
        let nodes = solution.as_ref().map_or(1, |it| it.nodes.max(1));
        self.spent += nodes;
        spending.settle(&query.limits, nodes);
        match solution.map(|it| it.verdict) {
            Ok(Verdict::Unknown(Limit::Nodes | Limit::Time)) => return,
            Ok(Verdict::Win(win)) if accepts(&win.proof) => self.fifth.winner = Some(winner),
            _ => {}
        }
        (self.is_given_up, self.checkpoint) = (true, None);
    }

    /// Cheap proofs come first, but players ask most about the moves that look best.
    fn urgency(&self) -> Option<f64> {
        let clearness = self.fifth.chance.max(1.0 - self.fifth.chance);
        let is_open = self.fifth.winner.is_none() && !self.is_given_up && clearness >= PROMISING;
        let interest = if self.fifth.chance > 0.5 { 1.0 } else { 1.0 / (8 + self.rank) as f64 };
        is_open.then(|| interest / (1.0 + self.expected_nodes + self.spent as f64))
    }
}

struct Spending<'a> {
    limits: &'a Limits,
    stopwatch: Stopwatch,
    /// Those that are spent, and those that searches under way may still spend.
    nodes: AtomicU64,
    threads_each: usize,
}

impl Spending<'_> {
    fn share(&self) -> f64 {
        let time = self.limits.time.map(|all| self.stopwatch.elapsed().div_duration_f64(all));
        let nodes = self.limits.nodes.map(|all| self.nodes.load(Relaxed) as f64 / all as f64);
        time.into_iter().chain(nodes).fold(0.0, f64::max)
    }

    fn charge(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// The limits of one search, whose nodes count as spent until it is settled.
    fn grant(&self, wanted: u64) -> Limits {
        let left = self.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.nodes.load(Relaxed));
        let nodes = wanted.min(left);
        self.charge(nodes);
        Limits {
            time: self.limits.time.map(|all| all.saturating_sub(self.stopwatch.elapsed())),
            nodes: Some(nodes),
            threads: self.threads_each,
            ..self.limits.clone()
        }
    }

    fn settle(&self, granted: &Limits, spent: u64) {
        self.charge(spent);
        self.nodes.fetch_sub(granted.nodes.unwrap_or(0), Relaxed);
    }
}

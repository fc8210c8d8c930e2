//! Finding the puzzles of games.

use super::grade::effort;
use super::{Goal, Puzzle, Source};
use crate::study::inquiry::{Attempt, Ledger};
use crate::study::{Explanation, Forced, Progress, Study, after, five_points, positions};
use crate::{Colour, Game, Limits, Mode, Point, Position, Query, Solver, Symmetry, Verdict};
use std::collections::{BTreeSet, HashSet};
use std::hash::Hash;

/// With more first moves than this that win, there is nothing to find.
const MAX_SOLUTIONS: usize = 3;
/// Most positions hold no win, so each first gets only this part of the limits.
const GLANCE: u32 = 16;
/// An attack is over once its side has had this many turns without a win.
const CALM_TURNS: u32 = 2;

impl Study {
    /// The wins to find in `games`, in the order played, without trivial ones and mirror images. An
    /// attack gives at most one. `limits` are for each search, and progress counts the games that
    /// are finished.
    pub fn mine(
        &mut self,
        games: &[Game],
        mode: Mode,
        limits: &Limits,
        progress: impl FnMut(Progress),
    ) -> Vec<Puzzle> {
        self.mine_for(Goal::Win, games, mode, limits, progress)
    }

    /// The same for either goal. A defence is the only move that leaves the opponent no win by
    /// threats, against a threat in `mode`.
    pub fn mine_for(
        &mut self,
        goal: Goal,
        games: &[Game],
        mode: Mode,
        limits: &Limits,
        mut progress: impl FnMut(Progress),
    ) -> Vec<Puzzle> {
        let mut inquiry =
            self.inquiry(mode, Limits { threads: limits.threads, ..limits.unlimited() });
        let limits = Limits { threads: 1, ..limits.clone() };
        let found = inquiry.stage(1.0, games.len(), &mut progress, |asker, index| {
            let (solver, ledger) = asker.parts();
            let mut miner = Miner { solver, ledger, mode, limits: &limits };
            let result = miner.puzzles(goal, &games[index], index + 1);
            Attempt { result, done: !limits.stop.is_stopped() }
        });
        let mut seen = HashSet::new();
        found.into_iter().flatten().filter(|puzzle| seen.insert(shape(&puzzle.position))).collect()
    }
}

struct Miner<'a> {
    solver: &'a mut Solver,
    ledger: &'a Ledger<'a>,
    mode: Mode,
    limits: &'a Limits,
}

impl Miner<'_> {
    fn puzzles(&mut self, goal: Goal, game: &Game, number: usize) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        // For each colour, the calm turns that must pass before its next puzzle.
        let mut waits = [0_u32; 2];
        let ongoing = game.moves().len() + usize::from(game.outcome().is_none());
        for (ply, position) in (1..).zip(positions(game)).take(ongoing) {
            if self.limits.is_interrupted() {
                break;
            }
            // A five or a forced block leaves nothing to choose.
            if five_points(&position).next().is_some() || Forced::of(&position) != Forced::Nothing {
                continue;
            }
            let wait = &mut waits[position.to_move() as usize];
            let attacked = if goal == Goal::Win { position.clone() } else { position.passed() };
            let found = match (self.kind_of_win(&attacked), goal) {
                (None, _) => {
                    *wait = wait.saturating_sub(1);
                    None
                }
                _ if *wait > 0 => {
                    *wait = CALM_TURNS;
                    None
                }
                (Some(mode), Goal::Win) => self.win(&position, mode),
                (Some(mode), Goal::Defend) => self.only_defence(&position, mode),
            };
            if let Some(puzzle) = found {
                let source = Some(Source { game: number, ply, ..Source::default() });
                puzzles.push(Puzzle { source, ..puzzle });
                *wait = CALM_TURNS;
            }
        }
        puzzles
    }

    fn kind_of_win(&mut self, position: &Position) -> Option<Mode> {
        let modes =
            [Mode::Vcf, Mode::Vct].into_iter().take(if self.mode == Mode::Vcf { 1 } else { 2 });
        { modes }.find(|&mode| {
            self.solver.solve(position, &glance(mode, self.limits)).verdict.win().is_some()
        })
    }

    /// The puzzle of a threatened position, if one move is proven to hold and all others to lose.
    fn only_defence(&mut self, position: &Position, threat: Mode) -> Option<Puzzle> {
        let mut query = Query { shortest: true, ..glance(threat, self.limits) };
        let line = self.solver.solve(&position.passed(), &query).verdict.win()?.line.clone();
        let mut hardest = Explanation::of(&position.passed(), &line);
        let mut points = Vec::from_iter(position.legal_points());
        // The points of the threat are the likeliest defences, and the ones that a person tries.
        points.sort_by_key(|&point| !line.contains(&point.into()));
        let mut holding = None;
        for point in points {
            let played = after(position, point);
            query.shortest = line.contains(&point.into());
            let wins = [Mode::Vcf, Mode::Vct].into_iter().find_map(|mode| {
                let solution = self.solver.solve(&played, &Query { mode, ..query.clone() });
                solution.verdict.win().cloned()
            });
            match wins.filter(|win| self.ledger.accepts(&played, win)) {
                Some(win) if query.shortest => {
                    hardest =
                        std::cmp::max_by_key(hardest, Explanation::of(&played, &win.line), effort);
                }
                Some(_) => {}
                None if holding.is_some() || Forced::of(&played) != Forced::Nothing => return None,
                None => holding = Some((point, played)),
            }
        }
        let (point, played) = holding?;
        let verdict =
            self.solver.solve(&played, &Query::new(Mode::Vct, self.limits.clone())).verdict;
        matches!(verdict, Verdict::NoWin).then(|| Puzzle::of_defence(position, point, &hardest))
    }

    /// The puzzle of a won position, unless it is trivial.
    fn win(&mut self, position: &Position, mode: Mode) -> Option<Puzzle> {
        let all = self
            .solver
            .solve(position, &Query { all: true, ..glance(mode, self.limits) })
            .winning_moves;
        if all.len() > MAX_SOLUTIONS
            || all.iter().any(|&point| makes_straight_four(position, point))
        {
            return None;
        }
        let query = Query { shortest: true, ..Query::new(mode, self.limits.clone()) };
        let solution = self.solver.solve(position, &query);
        let win = solution.verdict.win().filter(|win| self.ledger.accepts(position, win))?;
        Puzzle::of_win(position, mode, &win.line)
    }
}

fn glance(mode: Mode, limits: &Limits) -> Query {
    let time = limits.time.map(|time| time / GLANCE);
    let nodes = limits.nodes.map(|nodes| nodes.div_ceil(GLANCE.into()));
    Query::new(mode, Limits { time, nodes, ..limits.clone() })
}

/// Whether `point` turns an open three into four in a row with both ends free.
fn makes_straight_four(position: &Position, point: Point) -> bool {
    let fives: Vec<Point> = five_points(&after(position, point).passed()).collect();
    let are_ends = |one: &Point, other: &Point| {
        let (right, up) = (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
        matches!((right, up), (5, 0 | 5) | (0, 5))
    };
    fives.iter().any(|one| fives.iter().any(|other| are_ends(one, other)))
}

/// What mirror images and rotations share: the least of the eight, with the mover's stones first.
/// Colours matter only where there are fouls.
fn shape(position: &Position) -> impl Hash + Eq + use<> {
    let (rule, size, mover) = (position.rule(), position.size(), position.to_move());
    let image = |symmetry: Symmetry| {
        [mover, mover.opponent()].map(|colour: Colour| {
            let stones = position.stones(colour).map(|stone| symmetry.point(stone, size));
            stones.collect::<BTreeSet<_>>()
        })
    };
    (rule, size, rule.has_fouls(mover), Symmetry::all().map(image).min().unwrap_or_default())
}

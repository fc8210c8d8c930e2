//! Holds the solver's answers against the checker and the oracle.

use crate::{Oracle, TooHard};
use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use std::fmt;
use suansha::{Game, Limit, Limits, Mode, Move, Outcome, Position, Query, Solver, Verdict, Win};

/// Checks all that a win claims by itself: its proof, and a line that follows it to a five.
pub fn audit_win(position: &Position, win: &Win) -> Result<()> {
    ensure!(win.proof.position() == position, "the proof is of another position");
    let verdict = suansha_check::check(&win.proof.to_string());
    ensure!(verdict == suansha_check::Verdict::Valid, "the checker says {verdict:?}");

    let line = &win.line;
    ensure!(line.first() == Some(&win.first_move.into()), "the line starts elsewhere: {line:?}");
    ensure!(line.len() + 1 == 2 * win.moves as usize, "{} moves, but {line:?}", win.moves);
    let mut game = Game::new(position.clone());
    for (ply, &turn) in line.iter().enumerate() {
        let needless_pass = turn == Move::Pass && game.position().legal_points().next().is_some();
        ensure!(!needless_pass, "the line passes with a move left: {line:?}");
        // The last move may be any of several fives.
        if ply % 2 == 0 && ply + 1 < line.len() {
            let planned = win.proof.next_move(&line[..ply]);
            ensure!(planned == turn.point(), "the line leaves the proof at {turn}: {line:?}");
        }
        game.play(turn).with_context(|| format!("the line is illegal: {line:?}"))?;
    }
    match game.outcome() {
        Some(Outcome::Five { winner, .. }) if *winner == position.to_move() => Ok(()),
        _ => bail!("the line does not end in the winner's five: {line:?}"),
    }
}

/// How many answers of each kind were audited.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Wins, each with its proof checked.
    pub wins: u64,
    /// Those of them whose line has four moves or more.
    pub long_wins: u64,
    /// No-wins.
    pub no_wins: u64,
    /// Those of them that the oracle confirmed; the rest were too hard for it.
    pub confirmed_no_wins: u64,
    /// Searches that reached the node limit.
    pub unknown: u64,
    /// Positions where the oracle also settled `shortest`, `depth`, `all` and `first_move`.
    pub options: u64,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, long_wins, no_wins, confirmed_no_wins, unknown, options } = self;
        write!(
            f,
            "{wins} wins checked ({long_wins} of four moves or more), {no_wins} no-wins \
             ({confirmed_no_wins} confirmed by brute force), {unknown} unknown; \
             options compared on {options}"
        )
    }
}

/// Audits one solver, kept from position to position as users keep it, in one mode.
pub struct Auditor {
    solver: Solver,
    mode: Mode,
    nodes: u64,
    budget: u64,
    /// What has passed so far.
    pub tally: Tally,
}

impl Auditor {
    /// Gives the solver `nodes` for each query, and the oracle `budget` for each position.
    pub fn new(solver: Solver, mode: Mode, nodes: u64, budget: u64) -> Self {
        Self { solver, mode, nodes, budget, tally: Tally::default() }
    }

    /// Audits the verdict on `position`. With `options`, which picks the depths and first moves
    /// to try, audits the other kinds of query too.
    pub fn audit(&mut self, position: &Position, options: Option<&mut Rng>) -> Result<()> {
        let mut case = Case {
            solver: &mut self.solver,
            oracle: Oracle::new(position, self.budget),
            position,
            query: Query::new(self.mode, Limits::nodes(self.nodes)),
        };
        let result = case.verdict(&mut self.tally).and_then(|()| {
            let Some(rng) = options.filter(|_| self.mode != Mode::Full) else { return Ok(()) };
            case.shortest_and_depth(rng)?;
            case.all_and_first_move(rng)?;
            self.tally.options += 1;
            Ok(())
        });
        result.or_else(|error| if error.is::<TooHard>() { Ok(()) } else { Err(error) })
    }
}

struct Case<'a> {
    solver: &'a mut Solver,
    oracle: Oracle,
    position: &'a Position,
    query: Query,
}

impl Case<'_> {
    fn verdict(&mut self, tally: &mut Tally) -> Result<()> {
        match self.solver.solve(self.position, &self.query).verdict {
            Verdict::Win(win) => {
                audit_win(self.position, &win)?;
                tally.wins += 1;
                tally.long_wins += u64::from(win.moves >= 4);
                if self.query.mode == Mode::Full { Ok(()) } else { self.keeps_to_mode(&win) }
            }
            Verdict::NoWin => {
                tally.no_wins += 1;
                let is_possible =
                    self.query.mode != Mode::Full || self.position.outcome().is_some();
                ensure!(is_possible, "no-win in mode full");
                ensure!(!self.oracle.wins(self.position, self.query.mode)?, "no-win, expected win");
                tally.confirmed_no_wins += 1;
                Ok(())
            }
            Verdict::Unknown(limit) => {
                let ran_out_of_moves = limit == Limit::Candidates && self.query.mode == Mode::Full;
                ensure!(
                    ran_out_of_moves || matches!(limit, Limit::Nodes | Limit::Memory),
                    "unknown by {limit}"
                );
                tally.unknown += 1;
                Ok(())
            }
        }
    }

    /// The checker accepts any win, so it cannot see a move that the mode does not allow.
    fn keeps_to_mode(&mut self, win: &Win) -> Result<()> {
        let mut position = self.position.clone();
        for turns in win.line.chunks_exact(2) {
            position.play(turns[0])?;
            let allowed = self.oracle.allows(&position, self.query.mode)?;
            ensure!(allowed, "{} is no threat, in {:?}", turns[0], win.line);
            position.play(turns[1])?;
        }
        Ok(())
    }

    fn shortest_and_depth(&mut self, rng: &mut Rng) -> Result<()> {
        let shortest = self.oracle.shortest(self.position, self.query.mode)?;
        let mut query = self.query.clone();
        query.shortest = true;
        if let Some(win) = self.expect(&query, shortest.is_some()).context("with shortest")? {
            let right =
                shortest == Some(win.moves) || (!win.shortest && shortest < Some(win.moves));
            ensure!(right, "with shortest: {:?}, expected {shortest:?} moves", win.line);
        }

        let edge = shortest.unwrap_or_else(|| rng.u32(2..6));
        for depth in [edge - 1, edge, edge + 1].into_iter().filter(|&depth| depth > 0) {
            let mut query = self.query.clone();
            query.limits.depth = Some(depth);
            let verdict = self.solver.solve(self.position, &query).verdict;
            let within = shortest.is_some_and(|moves| moves <= depth);
            let right = match &verdict {
                Verdict::Win(win) => {
                    audit_win(self.position, win).with_context(|| format!("at depth {depth}"))?;
                    within && win.moves <= depth
                }
                Verdict::NoWin => shortest.is_none(),
                Verdict::Unknown(limit) => *limit != Limit::Depth || !within,
            };
            let line = verdict.win().map(|win| &win.line);
            ensure!(right, "at depth {depth}: {verdict} {line:?}, but shortest is {shortest:?}");
        }
        Ok(())
    }

    fn all_and_first_move(&mut self, rng: &mut Rng) -> Result<()> {
        let position = self.position;
        let mut query = self.query.clone();
        query.all = true;
        let all = self.solver.solve(position, &query);
        let (found, open) = (&all.winning_moves, &all.unknown_moves);

        // With a five at hand the modes leave open what else counts as a winning move.
        let fives = self.oracle.five_points(position, position.to_move());
        if !fives.is_empty() {
            ensure!(
                fives.iter().all(|five| found.contains(five)),
                "with all: {found:?} lacks a five"
            );
            return Ok(());
        }
        let winning = self.oracle.winning_moves(position, query.mode)?;
        let settled: Vec<_> =
            winning.iter().copied().filter(|point| !open.contains(point)).collect();
        ensure!(*found == settled, "with all: {found:?}, open {open:?}, expected {winning:?}");
        ensure!(all.verdict.win().is_some() != found.is_empty(), "with all: {}", all.verdict);
        if let Some(win) = all.verdict.win() {
            audit_win(position, win).context("with all")?;
        }

        // A winning move, a threat that may fail, and any point at all, occupied or foul.
        let mut threats = Vec::new();
        for point in position.legal_points() {
            let mut after = position.clone();
            after.play(point)?;
            if self.oracle.allows(&after, query.mode)? {
                threats.push(point);
            }
        }
        for points in [winning.clone(), threats, position.points().collect()] {
            let Some(point) = rng.choice(points) else { continue };
            let mut query = self.query.clone();
            query.first_move = Some(point);
            let context = || format!("with first move {point}");
            if let Some(win) =
                self.expect(&query, winning.contains(&point)).with_context(context)?
            {
                ensure!(win.first_move == point, "{}: starts at {}", context(), win.first_move);
            }
        }
        Ok(())
    }

    /// Asks `query`, whose answer is known, and returns the win if one was found.
    fn expect(&mut self, query: &Query, wins: bool) -> Result<Option<Box<Win>>> {
        match self.solver.solve(self.position, query).verdict {
            Verdict::Win(win) if wins => audit_win(self.position, &win).map(|()| Some(win)),
            Verdict::NoWin if !wins => Ok(None),
            Verdict::Unknown(Limit::Nodes | Limit::Memory) => Ok(None),
            verdict => bail!("{verdict}, expected {}", if wins { "win" } else { "no-win" }),
        }
    }
}

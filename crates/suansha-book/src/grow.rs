//! Searching where it is most useful, and keeping all that is found.
//!
//! Each round has more nodes than the last. A position gets an estimate, and a try at a proof if one
//! side is favoured; then its likelier moves share some of its nodes. What the book shows to have
//! been tried is skipped, so a later run goes on where this one ended.

use crate::key::{Key, after};
use crate::proofs::Checked;
use crate::{Book, BookMove, Error, Estimate, Facts};
use std::collections::HashSet;
use std::time::Duration;
use suansha::{
    Colour, Engine, Game, Limits, Mode, Move, Pieces, Position, Query, Request, Solver, Stopwatch,
};

const FIRST_ROUND_NODES: u64 = 400_000;
const GROWTH: u64 = 3;
/// A position that would get fewer is left for a later round.
const LEAST_NODES: u64 = 40_000;
/// The engine gets this part of a position's nodes, up to a limit past which it learns little.
const ENGINE_SHARE: u64 = 16;
const MOST_ENGINE_NODES: u64 = 5_000_000;
const ENGINE_LINES: usize = 4;
/// The chance from which a side is worth a try at a proof.
const PROMISING: f64 = 0.72;
/// How much of a long search a crash may lose.
const SAVING_INTERVAL: Duration = Duration::from_secs(5);

/// What a run has kept so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// The proofs that are new.
    pub proofs: usize,
    /// The estimates that are new or deeper.
    pub estimates: usize,
    /// The positions that were searched.
    pub nodes: u64,
    /// The moves from the first position to the one in hand.
    pub line: Vec<Move>,
}

impl Book {
    /// Works on the position at the end of `game` and those after it, until `limits` end that, or the
    /// position and the claims after it are proven. All that `progress` hears of is on the disk.
    pub fn grow(
        &self,
        game: &Game,
        limits: &Limits,
        memory_mib: usize,
        progress: impl FnMut(&Growth),
    ) -> Result<Growth, Error> {
        self.grow_in_pieces(game, limits, memory_mib, None, progress)
    }

    /// The same, with the tries at a proof handed out as `pieces`.
    pub fn grow_in_pieces(
        &self,
        game: &Game,
        limits: &Limits,
        memory_mib: usize,
        pieces: Option<Pieces>,
        mut progress: impl FnMut(&Growth),
    ) -> Result<Growth, Error> {
        let (mut solver, book) = (Solver::new(memory_mib - memory_mib / 16), self.clone());
        solver.set_pieces(pieces);
        solver.set_lemmas(move |position, winner| book.lemma(position, winner));
        let mut grower = Grower {
            book: self,
            engine: Engine::new(memory_mib / 16),
            solver,
            limits,
            stopwatch: limits.clock.start(),
            growth: Growth::default(),
            progress: &mut progress,
        };
        let (mut game, mut nodes) = (game.clone(), Some(FIRST_ROUND_NODES));
        while let Some(round) = nodes.filter(|_| !grower.is_spent()) {
            let is_open = grower.visit(&mut game, round)?;
            nodes = round.checked_mul(GROWTH).filter(|_| is_open);
        }
        Ok(grower.growth)
    }
}

struct Grower<'a> {
    book: &'a Book,
    engine: Engine,
    solver: Solver,
    limits: &'a Limits,
    stopwatch: Stopwatch,
    growth: Growth,
    progress: &'a mut dyn FnMut(&Growth),
}

impl Grower<'_> {
    /// Returns whether anything is left to do here.
    fn visit(&mut self, game: &mut Game, nodes: u64) -> Result<bool, Error> {
        if game.outcome().is_some() {
            return Ok(false);
        }
        if nodes < LEAST_NODES || self.is_spent() {
            return Ok(true);
        }
        let mut page = self.book.show(game)?;
        if page.facts.winner.is_none() {
            self.search(game.position(), page.facts, nodes)?;
            page = self.book.show(game)?;
        }
        let (mut is_open, mut seen) = (page.facts.winner.is_none(), HashSet::new());
        page.moves.retain(|it| {
            let is_claimed =
                it.facts.claims.is_some_and(|claims| claims.all().any(|it| it.winner().is_some()));
            it.facts.winner.is_none()
                && (is_open || is_claimed)
                && after(game.position(), it.point).is_some_and(|next| seen.insert(Key::of(&next)))
        });
        let weights = Vec::from_iter(
            page.moves.iter().enumerate().map(|(rank, it)| weight(rank, it, page.facts)),
        );
        // Where a proof is in sight, it is worth more than a broad view.
        let is_in_sight = is_open && favourite(game.position(), page.facts).is_some();
        let share =
            nodes as f64 * if is_in_sight { 0.5 } else { 0.9 } / weights.iter().sum::<f64>();
        for (next, weight) in page.moves.iter().zip(weights) {
            game.play(next.point).map_err(|_| Error::Damaged)?;
            self.growth.line.push(next.point.into());
            is_open |= self.visit(game, (share * weight) as u64)?;
            self.growth.line.pop();
            game.undo();
        }
        Ok(is_open)
    }

    fn search(&mut self, position: &Position, mut facts: Facts, nodes: u64) -> Result<(), Error> {
        (self.progress)(&self.growth);
        let engine_nodes = (nodes / ENGINE_SHARE).min(MOST_ENGINE_NODES);
        if facts.estimate.is_none_or(|known| 2 * known.nodes <= engine_nodes) {
            self.estimate(position, engine_nodes)?;
            facts = self.book.facts(position)?;
        }
        let (Some(winner), Some(estimate)) = (favourite(position, facts), facts.estimate) else {
            return Ok(());
        };
        if estimate.tried <= nodes / 2 && !self.is_spent() {
            let tried = self.prove(position, winner, nodes)?;
            self.book.write(|tables| {
                tables.add_estimate(&Key::of(position), Estimate { tried, ..estimate })
            })?;
        }
        Ok(())
    }

    fn estimate(&mut self, position: &Position, nodes: u64) -> Result<(), Error> {
        let mut request = Request::new(self.grant(nodes));
        request.lines = ENGINE_LINES;
        let analysis = self.engine.analyse(position, &request, |_| {});
        self.growth.nodes += analysis.nodes;
        // A search that ends by itself has seen all that more nodes would show.
        let nodes = if self.is_spent() { analysis.nodes } else { nodes };
        self.book.write(|tables| {
            for (rank, line) in analysis.lines.iter().enumerate() {
                let own = Estimate { chance: line.score.winning_chance(), nodes, tried: 0 };
                if rank == 0 {
                    tables.add_estimate(&Key::of(position), own)?;
                }
                let next = Estimate {
                    chance: 1.0 - own.chance,
                    nodes: nodes / (2 * ENGINE_LINES as u64),
                    tried: 0,
                };
                after(position, line.moves[0])
                    .iter()
                    .try_for_each(|it| tables.add_estimate(&Key::of(it), next))?;
            }
            Ok(())
        })?;
        self.growth.estimates += analysis.lines.len();
        Ok(())
    }

    /// Returns the nodes that the try stands for.
    fn prove(&mut self, position: &Position, winner: Colour, nodes: u64) -> Result<u64, Error> {
        let (query, threads) = (Query::new(Mode::Full, self.grant(nodes)), self.limits.threads);
        let Self { book, solver, growth, progress, limits, .. } = self;
        let (mut saved, mut since, mut failure) = (HashSet::new(), limits.clock.start(), None);
        let solution = solver.solve_for(winner, position, &query, None, |status| {
            if failure.is_none() && (status.is_last || since.elapsed() >= SAVING_INTERVAL) {
                let lemmas = status.lemmas(|line| saved.insert(line.to_vec()));
                match keep(book, lemmas.iter().map(|lemma| &lemma.proof), threads) {
                    Ok(count) => growth.proofs += count,
                    Err(error) => {
                        failure = Some(error);
                        limits.stop.stop();
                    }
                }
                since = limits.clock.start();
            }
            progress(&Growth { nodes: growth.nodes + status.nodes, ..growth.clone() });
        });
        failure.map_or(Ok(()), Err)?;
        let solution = solution.expect("only a checkpoint can be refused");
        growth.nodes += solution.nodes;
        if let Some(win) = solution.verdict.win() {
            growth.proofs += keep(book, [&win.proof], threads)?;
        }
        Ok(if self.is_spent() { solution.nodes } else { nodes })
    }

    fn grant(&self, nodes: u64) -> Limits {
        let mut limits = self.limits.clone();
        limits.time = limits.time.map(|all| all.saturating_sub(self.stopwatch.elapsed()));
        limits.nodes = Some(
            limits.nodes.map_or(nodes, |all| nodes.min(all.saturating_sub(self.growth.nodes))),
        );
        limits
    }

    fn is_spent(&self) -> bool {
        let left = self.grant(1);
        left.is_interrupted() || left.time == Some(Duration::ZERO) || left.nodes == Some(0)
    }
}

/// Returns how many were new.
fn keep<'a>(
    book: &Book,
    proofs: impl IntoIterator<Item = &'a suansha::Proof>,
    threads: usize,
) -> Result<usize, Error> {
    let mut checked = Vec::new();
    for proof in proofs {
        if book.facts(proof.position())?.winner.is_none() {
            checked.extend(Checked::new(proof, threads)?);
        }
    }
    book.write(|tables| checked.iter().map(|proof| tables.keep(proof).map(usize::from)).sum())
}

/// The side that the engine expects to win, or else the one that a file says does.
fn favourite(position: &Position, facts: Facts) -> Option<Colour> {
    match facts.estimate.map(|estimate| estimate.chance) {
        Some(chance) if chance >= PROMISING => Some(position.to_move()),
        Some(chance) if chance <= 1.0 - PROMISING => Some(position.to_move().opponent()),
        _ => facts.claims?.agreed()?.winner(),
    }
}

/// Good moves, moves that people play, and claims without a proof come first.
fn weight(rank: usize, next: &BookMove, position: Facts) -> f64 {
    let played = f64::from(next.facts.score.games) / f64::from(position.score.games.max(1));
    let is_claimed = next.facts.claims.is_some_and(|claims| claims.all().next().is_some());
    (1.0 / (rank + 1) as f64 + played.min(1.0)) * if is_claimed { 3.0 } else { 1.0 }
}

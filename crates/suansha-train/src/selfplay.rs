//! Openings, and games of the engine against itself.

use crate::record::Record;
use anyhow::Result;
use fastrand::Rng;
use suansha::{Engine, Game, Limits, Line, Mode, Point, Position, Query, Request, Rule, Solver};

/// A game that is still open at this many stones is mostly filling in the board.
const MAX_STONES: usize = 120;
/// How often a move is made at random, since the search must judge bad positions too.
const SLIP_CHANCE: f64 = 0.04;
/// The solver is asked only where the search gives at least this chance. It seldom wins below it.
const WORTH_SOLVING: f64 = 0.75;

fn best_line(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Line> {
    engine.analyse(position, &Request::new(Limits::nodes(nodes)), |_| {}).lines.pop()
}

fn near(point: Point, reach: usize, random: &mut Rng) -> Option<Point> {
    let mut shift = |at: usize| (at + random.usize(..=2 * reach)).checked_sub(reach);
    Point::new(shift(point.column())?, shift(point.row())?)
}

/// A few stones scattered around a point anywhere on the board, such that a search of `nodes` gives
/// each side a winning chance within `tolerance` of a half.
pub fn opening(
    engine: &mut Engine,
    empty: &Position,
    nodes: u64,
    tolerance: f64,
    random: &mut Rng,
) -> Game {
    let mut tolerance = tolerance;
    loop {
        let size = empty.size();
        let margin = if random.bool() { size / 3 } else { 1 };
        let centre =
            Point::new(random.usize(margin..size - margin), random.usize(margin..size - margin));
        let (stones, reach) = (random.usize(2..=9), random.usize(2..=4));
        let mut game = Game::new(empty.clone());
        for _ in 0..stones {
            let point = centre.and_then(|centre| near(centre, reach, random));
            if let Some(point) = point.filter(|&point| game.position().check_legal(point).is_ok()) {
                game.play(point).ok();
            }
        }
        // A glance turns most of them down cheaply.
        let is_even = |(nodes, tolerance)| {
            best_line(engine, game.position(), nodes)
                .is_some_and(|line| (line.score.winning_chance() - 0.5).abs() < tolerance)
        };
        if !game.moves().is_empty()
            && [(0, tolerance + 0.15), (nodes, tolerance)].into_iter().all(is_even)
        {
            return game;
        }
        // Poor weights may find nothing even.
        tolerance += 0.0005;
    }
}

/// The best move and the mover's winning chance, and whether a five is at hand.
fn judge(
    (engine, solver): (&mut Engine, &mut Solver),
    position: &Position,
    nodes: u64,
) -> Option<(Point, f32, bool)> {
    let Line { moves, score, .. } = best_line(engine, position, nodes)?;
    if let Some(mate) = score.estimated_mate() {
        return Some((moves[0], f32::from(mate > 0), mate.abs() <= 3));
    }
    if score.winning_chance() >= WORTH_SOLVING {
        let solution = solver.solve(position, &Query::new(Mode::Vct, Limits::nodes(nodes)));
        if let Some(win) = solution.verdict.win() {
            return Some((win.first_move, 1.0, false));
        }
    }
    let thousandths = (score.winning_chance() as f32 * 1e3).round().clamp(1.0, 999.0);
    Some((moves[0], thousandths / 1e3, false))
}

/// Plays one game at `nodes` a move.
pub fn play(
    (engine, solver): (&mut Engine, &mut Solver),
    (rule, size): (Rule, usize),
    nodes: u64,
    random: &mut Rng,
) -> Result<Record> {
    engine.clear();
    let mut game = opening(engine, &Position::new(rule, size)?, nodes / 2, 0.25, random);
    let opening = game.moves().iter().map(ToString::to_string).collect();
    let (mut turns, mut is_lost) = (Vec::new(), false);
    while let Some((best, chance, is_over)) = judge((engine, solver), game.position(), nodes) {
        let slip = near(best, 2, random).filter(|&point| {
            random.f64() < SLIP_CHANCE && game.position().check_legal(point).is_ok()
        });
        let played = slip.unwrap_or(best);
        let chance = if is_lost { 0.0 } else { chance };
        turns.push((played.to_string(), best.to_string(), chance));
        is_lost = chance == 1.0 && played == best;
        game.play(played)?;
        if is_over || game.moves().len() >= MAX_STONES {
            break;
        }
    }
    Ok(Record { rule: rule.to_string(), size, opening, turns })
}

//! The `perfect` level: Black plays the proof of the whole game.
//!
//! The player may remember nothing, and have no time. So its strategy depends on the stones alone:
//! the book, and where that ends, the win that a new solver finds there, which is the same each
//! time. Of all the ways in which the stones can have come of that strategy, it takes the one for
//! which the book promises the fewest moves. That way is still there at the next turn, a move
//! shorter, so the count falls to the five.

mod book;

use super::kill::{Plan, after, query, shorter};
use super::{Budget, Choice};
use crate::{Colour, Limits, Mode, Move, Point, Position, Query, Solver, Verdict};
use book::{End, Found};

/// Not the player's own memory, on which the win that is found could depend.
const CLOSING_MIB: usize = 32;
/// What the search for a win gets, whatever the limits, where Black may have left the strategy.
const STRAYED_NODES: u64 = 500_000;
/// The searches for a shortcut: the mode, the most moves and the most nodes. Up to three moves a win
/// by threats is cheap to be sure of. One of four may be missed, but what is left of it cannot be.
const SHORTCUTS: [(Mode, u32, Option<u64>); 3] =
    [(Mode::Vcf, u32::MAX, None), (Mode::Vct, 3, None), (Mode::Vct, 4, Some(100_000))];

/// The proven move, if there is one. A win by threats is put in `remembered`. `promised` is the
/// count of the player's last move: any way that beats it will do, which saves looking for the best.
pub(super) fn consult(
    position: &Position,
    excluded: &[Point],
    (remembered, promised): (&mut Option<Plan>, Option<u32>),
    budget: &mut Budget,
) -> Option<Choice> {
    let Found { mut play, mut ends } = book::look_up(position);
    if play.is_none() && ends.is_empty() {
        return None;
    }
    play.take_if(|(_, point)| excluded.contains(point));
    let known = remembered.as_ref().and_then(|plan| plan.continued(position));
    let mut plan =
        SHORTCUTS.into_iter().fold(known, |plan, it| shortcut(position, plan, it, budget));

    // Each end costs a search, so only those that could matter are kept.
    let will_do = |moves| promised.is_some_and(|promised| moves < promised);
    let at_hand = plan.iter().map(Plan::moves).chain(play.map(|(moves, _)| moves)).min();
    ends.retain(|end| end.left > 1 && at_hand.is_none_or(|it| end.left < it && !will_do(it)));
    let is_here = |end: &End| end.position == *position;
    ends.sort_by_key(|end| !(is_here(end) && will_do(end.left)));
    let mut strayed = None;
    if at_hand.is_none() && !ends.iter().any(is_here) {
        let threats = Query::new(Mode::Vct, Limits::nodes(STRAYED_NODES));
        match budget.solve_beyond_limits(position, threats).verdict {
            // What is left of a win by threats is one too, so no end leads here.
            Verdict::NoWin => return None,
            verdict => strayed = verdict.win().map(Plan::new),
        }
    }
    let closing = ends.iter().find_map(|end| closing_win(end, position, budget.unlimited()));
    plan = closing
        .or(plan)
        .or_else(|| shorter(position, Some(strayed?), Mode::Vct, budget, super::max::ATTACK_SHARE));

    plan.take_if(|plan| excluded.contains(&plan.point()));
    match play {
        Some((moves, point)) if plan.as_ref().is_none_or(|plan| moves < plan.moves()) => {
            Some(Choice { turn: point.into(), win_in: Some(moves) })
        }
        _ => Some(remembered.insert(plan?).choice()),
    }
}

/// The shortest win in `mode`, if it takes at most `most` moves and beats `known`; else `known`.
/// It may leave the strategy, because these same searches are sure to find the rest of it.
fn shortcut(
    position: &Position,
    known: Option<Plan>,
    (mode, most, nodes): (Mode, u32, Option<u64>),
    budget: &mut Budget,
) -> Option<Plan> {
    let mut query = Query { shortest: true, ..query(mode) };
    query.limits.depth = Some(known.as_ref().map_or(most, |plan| most.min(plan.moves() - 1)));
    query.limits.nodes = nodes;
    budget.solve_beyond_limits(position, query).verdict.win().map(Plan::new).or(known)
}

/// What is left at `goal` of the win at `end`, if Black has kept to it. The search by threats is
/// complete, so unless it is stopped it cannot miss that win.
fn closing_win(end: &End, goal: &Position, limits: Limits) -> Option<Plan> {
    let solve = |depth| {
        let query = Query::new(Mode::Vct, Limits { depth, ..limits.clone() });
        Solver::new(CLOSING_MIB).solve(&end.position, &query).verdict.win().map(Plan::new)
    };
    // The first win found mostly keeps the book's promise; if not, a shorter one is there.
    let plan = solve(None).filter(|plan| plan.moves() <= end.moves);
    follow(plan.or_else(|| solve(Some(end.moves)))?.promising(end.moves), &end.position, goal)
}

fn follow(plan: Plan, now: &Position, goal: &Position) -> Option<Plan> {
    if now == goal {
        return Some(plan);
    }
    let mut steps = steps(now, plan.point(), goal).into_iter();
    steps.find_map(|(reply, next)| follow(plan.after(reply)?, &next, goal))
}

/// The replies to Black's `attack` that lead from `now` towards `goal`, each with its position.
fn steps(now: &Position, attack: Point, goal: &Position) -> Vec<(Move, Position)> {
    let mut now = now.clone();
    if goal.stone(attack) != Some(Colour::Black) || now.play(attack).is_err() {
        return Vec::new();
    }
    let stones = goal.stones(Colour::White).filter(|&stone| now.is_empty(stone));
    // Passes are left out unless the stones call for one, as each would multiply the orders.
    let ahead = |colour| goal.stones(colour).count() - now.stones(colour).count();
    let pass = (ahead(Colour::Black) >= ahead(Colour::White)).then_some(Move::Pass);
    // After a four a proof answers only the block, and Black makes five against all else.
    let five = now.five_points(Colour::Black).next();
    let replies = stones.map(Move::Place).chain(pass);
    let replies = replies.filter(|&reply| five.is_none_or(|five| reply == five.into()));
    replies.map(|reply| (reply, after(&now, reply))).collect()
}

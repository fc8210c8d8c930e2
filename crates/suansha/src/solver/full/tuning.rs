//! What a proof is expected to cost, and what each job may spend. These parameters only steer the
//! search, so no value of theirs can make a win false.

use crate::Score;
use crate::parameters::parameters;

/// In thousands of nodes.
pub(super) type Cost = f32;

/// Of the root, before the engine has seen it.
pub(super) const ROOT: Cost = 300.0;
/// The least, of a reply that a sweep has left open.
pub(super) const OPEN_REPLY: Cost = 15.0;
/// Of a move that a skeleton gives, and of any other where it gives one.
pub(super) const GUIDED: Cost = 10.0;
pub(super) const UNGUIDED: Cost = 1e9;
/// The share of a move's cost that goes to the reply that the engine expects.
pub(super) const EXPECTED_SHARE: Cost = 0.5;
/// The share that goes to all the others.
pub(super) const UNSWEPT_SHARE: Cost = 0.7;
/// The factor on those for a slow move: one after which even a pass needs another quiet move.
pub(super) const SLOW_MOVE: Cost = 50.0;
/// The moves that are looked at before a slow one is accepted.
pub(super) const SLOW_TRIES: usize = 3;
/// A second slow move is taken to cost this many times the ordinary replies to the first.
pub(super) const SECOND_SLOW_MOVE: Cost = 2.0;

/// The factor on the cost of a position by threats, once it has failed as a piece.
pub(super) const FAILED_PIECE: Cost = 4.0;
/// The engine's nodes for putting such a position's attacks in order.
pub(super) const RANKING_NODES: u64 = 20_000;
/// No estimate is more, since an infinite cost means that nothing is left to try.
pub(super) const MOST: Cost = 1e20;

/// The hints that a probe gets, and that a sweep gets.
pub(super) const PROBE_HINTS: usize = 5;
pub(super) const SWEEP_HINTS: usize = 3;

/// The nodes of the first turn at the root. Turns double, and quiet moves get twice the turn.
pub(super) const FIRST_TURN: u64 = 30_000;

/// What the search by threats at the root gets of a `turn`. What it has not found early, it seldom finds.
pub(super) fn threat_turn(turn: u64) -> u64 {
    (FIRST_TURN + (turn - FIRST_TURN) / 6).min(1_000_000)
}

/// Past this many nodes the proof will be large, so some are spent on finding shorter wins.
pub(super) const LARGE_SEARCH: u64 = 5_000_000;

parameters! {
    /// The cost of a position that the engine scores 1000.
    cost_scale = 110 ~ 30;
    /// The power by which the cost falls as the score rises, in tenths.
    cost_power = 30 ~ 6;
    /// The percentage by which each move tried makes the next dearer.
    next_move_growth = 50 ~ 20;
    /// A reply that costs more than this waits for the sweep, which may find a worse one.
    costly_reply = 100 ~ 40;
    /// The percentage of a move's cost that counts if the first hint plays it.
    first_hint_percent = 40 ~ 12;
    /// The same if another hint does.
    other_hint_percent = 60 ~ 15;
    /// No move is looked for that would have to be cheaper than this.
    least_cost = 25 ~ 10;

    /// The nodes of a search by threats after a pass.
    pass_nodes = 20_000 ~ 6000;
    /// The same after each reply of a sweep.
    reply_nodes = 10_000 ~ 3500;
    /// The same in a probe, at least.
    probe_nodes = 24_000 ~ 8000;
    /// The same where a hint needed a quiet move.
    unlikely_nodes = 1000 ~ 500;
    /// The percentage of the early depth penalty in those searches, whose wins are seldom short.
    leaf_depth_percent = 32 ~ 14;
    /// The strategies of other replies that are tried before a search.
    sibling_tries = 4 ~ 2;
    /// The nodes for all the strategies that are tried.
    hint_nodes = 5000 ~ 2000;
    /// The percentage of a win's nodes that may go to shortening it, in a large search.
    shortening_percent = 100 ~ 60;

    /// The nodes of the engine's first search of a position.
    first_engine_nodes = 1400 ~ 500;
    /// The most nodes of a later search, for each unit of cost.
    engine_nodes_per_cost = 80 ~ 25;
}

impl Tuning {
    /// Of a position that the engine scores so, where no win by threats was found.
    pub(super) fn cost_of(&self, score: Score) -> Cost {
        let lead = score.value() as Cost;
        let ease = if lead > 200.0 { lead + 100.0 } else { 120_000.0 / (600.0 - lead) };
        // Tenths are taken in a line between whole powers, which are the same on every machine.
        let (base, tenths) = (1100.0 / ease, self.cost_power.max(0));
        let power = base.powi(tenths / 10) * (1.0 + (base - 1.0) * (tenths % 10) as Cost / 10.0);
        match score.estimated_mate() {
            Some(..0) => Cost::INFINITY,
            Some(moves) => 4.0 + moves as Cost / 4.0,
            None => 6.0 + self.cost_scale.max(1) as Cost * power,
        }
    }

    /// Of the next move to try, after `tried` of which the last had `cost`.
    pub(super) fn next_move(&self, cost: Cost, tried: usize) -> Cost {
        (cost * 0.93 * (1.0 + share(self.next_move_growth)).powi(tried as i32)).min(MOST)
    }

    /// The nodes of a search by threats where a proof with quiet moves would cost `expected_cost`.
    pub(super) fn probe_nodes_at(&self, expected_cost: Cost) -> u64 {
        ((expected_cost * 5.0) as u64).min(300_000).max(count(self.probe_nodes))
    }

    /// The nodes in all for a win that took `found` of at most `allowed`, and for shortening it.
    pub(super) fn shortening_nodes(&self, found: u64, allowed: u64) -> u64 {
        allowed.min(found + found * count(self.shortening_percent) / 100).saturating_add(1_000)
    }

    /// The most that a later search of the engine may take.
    pub(super) fn max_engine_nodes(&self, cost: Cost, expected_cost: Cost) -> u64 {
        ((self.engine_nodes_per_cost as Cost * cost.min(2.0 * expected_cost)) as u64).min(500_000)
    }
}

/// A tuner may try any value, and none may be less than one.
pub(super) fn count(parameter: i32) -> u64 {
    parameter.max(1) as u64
}

pub(super) fn share(percent: i32) -> Cost {
    count(percent) as Cost / 100.0
}

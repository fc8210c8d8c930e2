//! What a proof is expected to cost, and what each job may spend. These parameters only steer the
//! search, so no value of theirs can make a win false.

use crate::engine::planner::size::{Bits, exp2, log2};
use crate::parameters::parameters;

/// In thousands of nodes.
pub(super) type Cost = f32;

/// Of the root, before the planner has seen it.
pub(super) const ROOT: Cost = 300.0;
/// The least, of a reply that a sweep has left open.
pub(super) const OPEN_REPLY: Cost = 15.0;
/// Of a move that a skeleton gives, and of any other where it gives one.
pub(super) const GUIDED: Cost = 10.0;
pub(super) const UNGUIDED: Cost = 1e9;
/// The share of a move's cost that goes to each reply that a skeleton lists.
pub(super) const LISTED_SHARE: Cost = 0.5;
/// The nodes for the win by threats that a skeleton leaves. One that was first found by replaying
/// another can be hard to find, and a win with quiet moves harder still.
pub(super) const LEAF_NODES: u64 = 5_000_000;
/// A second slow move is taken to cost this many times the ordinary replies to the first.
pub(super) const SECOND_SLOW_MOVE: Cost = 2.0;

/// The factor on the cost of a position by threats, once it has failed as a piece.
pub(super) const FAILED_PIECE: Cost = 4.0;
/// The engine's nodes for putting such a position's attacks in order.
pub(super) const RANKING_NODES: u64 = 20_000;
/// No estimate is more, since an infinite cost means that nothing is left to try.
pub(super) const MOST: Cost = 1e20;

/// The nodes of the first turn at the root. Turns double, and quiet moves get twice the turn.
pub(super) const FIRST_TURN: u64 = 30_000;

/// What the search by threats at the root gets of a `turn`. What it has not found early, it seldom finds.
pub(super) fn threat_turn(turn: u64) -> u64 {
    (FIRST_TURN + (turn - FIRST_TURN) / 6).min(1_000_000)
}

/// About the size of the smallest proof with a quiet move. Scales are given for this size.
const USUAL_SIZE: Bits = 7.0;
/// No position gets more of the planner's time than one of this size.
const LARGEST_PLANNED: Bits = 22.0;
/// Nor more of it, when it only asks whether threats may do.
const LARGEST_GLANCED: Bits = 9.0;

parameters! {
    /// The cost of a proof of the usual size.
    cost_scale = 30 ~ 10;
    /// How fast the cost grows with the size, in hundredths of a bit a bit.
    cost_growth = 80 ~ 12;
    /// The percentage by which each move tried makes the next dearer.
    next_move_growth = 50 ~ 25;
    /// The percentage of its first estimate that a move may take without a result.
    credit_percent = 200 ~ 80;
    /// The percentage of what it has taken beyond that, which it is then expected to take again.
    debt_percent = 100 ~ 45;
    /// The percentage of its lead over the next best move that a move is trusted to have.
    lead_percent = 50 ~ 25;
    /// The least percentage of a move's cost that goes to the replies that have no node yet.
    unswept_percent = 70 ~ 20;
    /// The replies to a move that get a node before its sweep, at most.
    early_replies = 2 ~ 1;
    /// The least size of those, in tenths of a bit.
    early_reply_size = 90 ~ 15;
    /// A reply that costs more than this waits for the sweep, which may find a worse one.
    costly_reply = 100 ~ 50;
    /// The tenths of a bit that a move counts less if the first hint plays it.
    first_hint_discount = 20 ~ 7;
    /// The same if another hint does.
    other_hint_discount = 10 ~ 5;

    /// The planner's visits for choosing a move of the usual size.
    planning_visits = 50 ~ 18;
    /// How fast they grow with the size, in hundredths of a bit a bit.
    planning_growth = 65 ~ 8;
    /// A size below the usual one counts as above it, by this percentage of the gap.
    mistake_percent = 80 ~ 40;
    /// Its visits for telling whether threats may do.
    glancing_visits = 10 ~ 5;

    /// The nodes of a search by threats after a pass.
    pass_nodes = 20_000 ~ 6000;
    /// The nodes that any other gets before the planner is asked.
    quick_nodes = 900 ~ 350;
    /// The most that it gets in all.
    threat_nodes = 20_000 ~ 6000;
    /// Past this size it gets fewer, in tenths of a bit.
    threat_size = 75 ~ 10;
    /// How fast they fall, in hundredths of a bit a bit.
    threat_decline = 90 ~ 35;
    /// The percentage of the early depth penalty in those searches, whose wins are seldom short.
    leaf_depth_percent = 70 ~ 30;
    /// The hints that a probe gets.
    probe_hints = 5 ~ 2;
    /// Those that a sweep gets.
    sweep_hints = 4 ~ 2;
    /// The strategies of other replies that are tried before a search.
    sibling_tries = 8 ~ 3;
    /// The nodes for all the strategies that are tried.
    hint_nodes = 5000 ~ 2000;
}

impl Tuning {
    /// Of a position where no win by threats was found. That makes a much smaller size unlikely.
    pub(super) fn cost_of(&self, size: Bits) -> Cost {
        count(self.cost_scale) as Cost * grown(size.max(USUAL_SIZE - 1.0), self.cost_growth)
    }

    /// What a move may take before its `estimate` is disbelieved.
    pub(super) fn credit_for(&self, estimate: Cost) -> Cost {
        estimate.min(MOST) * share(self.credit_percent)
    }

    /// The least that a move is expected to cost once it has taken `debt` more than that. Where the
    /// planner misjudges a position it misjudges the later ones too, so its estimates stay low.
    pub(super) fn cost_of_debt(&self, debt: Cost) -> Cost {
        debt * share(self.debt_percent)
    }

    /// Of the next move to try, after `tried` of which the last had `cost`.
    pub(super) fn next_move(&self, cost: Cost, tried: usize) -> Cost {
        (cost * (1.0 + share(self.next_move_growth)).powi(tried as i32)).min(MOST)
    }

    /// The planner's visits for choosing a move where threats have failed. A very small size is then
    /// a mistake, and takes a search to mend. A cost past the `ceiling` need not be known well.
    pub(super) fn planning_visits_at(&self, size: Bits, ceiling: Cost) -> u32 {
        let useful =
            log2(ceiling.min(MOST) / count(self.cost_scale) as Cost) / share(self.cost_growth);
        let size = size.min(USUAL_SIZE + useful.max(0.0) + 1.0).min(LARGEST_PLANNED);
        let size = size.max(USUAL_SIZE + (USUAL_SIZE - size) * share(self.mistake_percent));
        (self.planning_visits as f32 * grown(size, self.planning_growth)) as u32
    }

    /// Its visits for telling whether threats may do.
    pub(super) fn glancing_visits_at(&self, size: Bits) -> u32 {
        (self.glancing_visits as f32 * grown(size.min(LARGEST_GLANCED), self.planning_growth))
            as u32
    }

    /// The nodes that a search by threats is worth.
    pub(super) fn threat_nodes_at(&self, size: Bits) -> u64 {
        let excess = (size - tenths(self.threat_size)).max(0.0);
        (self.threat_nodes as f32 * exp2(-excess * share(self.threat_decline))) as u64
    }
}

fn grown(size: Bits, growth: i32) -> f32 {
    exp2((size - USUAL_SIZE) * share(growth))
}

pub(super) fn tenths(parameter: i32) -> Bits {
    parameter as Bits / 10.0
}

/// A tuner may try any value, and none may be less than one.
pub(super) fn count(parameter: i32) -> u64 {
    parameter.max(1) as u64
}

pub(super) fn share(percent: i32) -> Cost {
    count(percent) as Cost / 100.0
}

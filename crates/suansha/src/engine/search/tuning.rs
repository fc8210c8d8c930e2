//! The search's parameters. Depths are in sixteenths of a [`PLY`]. LMR is late move reduction.

use crate::parameters::parameters;

/// The depth that a quiet move costs. The forced block of a four is free.
pub const PLY: i32 = 16;

parameters! {
    /// The depth that a reply to a threat costs.
    defence_cost = 7 ~ 2;
    /// The depth that a three costs.
    three_cost = 12 ~ 3;
    /// The depth that a four costs.
    four_cost = 9 ~ 3;
    /// The extension for a threatened side at the horizon.
    threat_extension = 0 ~ 4;
    /// The extension at the horizon for each hundred points of error that the network expects.
    error_extension = 4 ~ 3;

    /// The late move reduction for sixteen bits of surprisal.
    lmr_base = 152 ~ 25;
    /// How much that grows with each ply of depth.
    lmr_per_ply = 7 ~ 4;
    /// The same, but fixed, for the first move of a non-PV node.
    first_move_reduction = 27 ~ 16;
    /// Taken off reductions on the principal variation.
    lmr_pv_discount = 5 ~ 6;
    /// Taken off reductions at the root.
    lmr_root_discount = 31 ~ 10;
    /// The reduction for each hundred points that the evaluation is below alpha.
    lmr_below_alpha = 8 ~ 3;
    /// Taken off reductions for each hundred points of expected error.
    lmr_error_discount = 2 ~ 4;
    /// Added to all reductions below the root.
    lmr_offset = -7 ~ 6;
    /// A reduced move that beats alpha by more than this is searched again with extra depth.
    re_search_margin = 20 ~ 25;
    /// That extra depth.
    re_search_extension = 8 ~ 5;
    /// A late move is pruned if its reduction is this much more than the depth.
    late_move_pruning_depth = 1 ~ 7;
    /// Taken off the depth of a node that has no hash move.
    internal_iterative_reduction = 5 ~ 4;

    /// The least depth at which the hash move is tested for being the only good one.
    singular_depth = 110 ~ 16;
    /// How far below its score the other moves must then stay.
    singular_margin = 62 ~ 20;
    /// The extension if they do.
    singular_extension = 8 ~ 5;

    /// The percentage of the pruning margins that grows with the expected error.
    error_share = 47 ~ 20;
    /// Reverse futility pruning: how far above beta an evaluation ends a node, for each ply of depth.
    reverse_futility_margin = 60 ~ 18;
    /// Added to that when the opponent has a threat.
    reverse_futility_threat_margin = 142 ~ 40;
    /// Razoring: how far below alpha an evaluation ends a node.
    razoring_margin = 195 ~ 40;
    /// Added to that, times the square of the plies of depth.
    razoring_growth = 52 ~ 18;
    /// How far above beta an evaluation must be to try a null move.
    null_move_margin = 315 ~ 80;
    /// The aspiration window's first width on each side of the last score.
    aspiration_width = 12 ~ 8;

    /// The fours that one search for a win by fours may try.
    max_fours = 61 ~ 15;
    /// The most that a point's history moves its rating.
    history_weight = 51 ~ 20;
    /// The percentage of the history that the next search starts with.
    history_kept = 76 ~ 20;
    /// The rating gained by the countermove: the move that last refuted the opponent's.
    countermove_bonus = 31 ~ 12;
    /// The percentage of the correction history that is added to an evaluation.
    correction_weight = 21 ~ 15;
}

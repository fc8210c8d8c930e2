//! What `suansha-train` needs of the engine's insides. It is no part of the stable interface.

/// For the solver's policy and parameters.
pub mod solver {
    pub use crate::solver::examples::*;

    /// The parameters that steer `solver` in `mode`.
    pub fn parameters(solver: &mut crate::Solver, mode: crate::Mode) -> Vec<super::Parameter<'_>> {
        solver.parameters(mode)
    }
}

pub use crate::engine::Tuning;
pub use crate::engine::eval::parameters::*;
pub use crate::engine::eval::points::{GRID, GRID_MARGIN, GRID_STEPS, QUARTERS, around};
pub use crate::engine::eval::{SCORE_SCALE, USUAL_ERROR};
pub use crate::engine::planner::lessons::{Lesson, lessons};
pub use crate::engine::replay::{Input, Replay};
pub use crate::engine::vector::Instructions;
pub use crate::parameters::Parameter;
pub use crate::solver::expected_nodes;

use crate::engine::eval::line::Line;
use crate::engine::planner::Planner;
use crate::{Colour, Engine, Point, Position, Rule, Score};

/// The moves that are nearly the best, best first. The search ends with the round of deepening that
/// passes `nodes`.
pub fn survey(engine: &mut Engine, position: &Position, nodes: u64) -> Vec<(Point, Score)> {
    engine.survey(position, nodes)
}

/// The planner's first guess at the size of the proof that the side to move wins, in bits.
pub fn guessed_size(position: &Position) -> f32 {
    Planner::new(position, position.to_move(), 0, Default::default()).size(&mut |_, _| 0)
}

/// The parameters of `engine`'s search.
pub const fn tuning(engine: &mut Engine) -> &mut Tuning {
    &mut engine.tuning
}

/// By a line's number, the parts that its shares are summed from, with `us` to move.
pub fn parts_of_lines(rule: Rule, us: Colour) -> impl Iterator<Item = [u16; 11]> {
    Line::all(rule).map(move |line| line.parts(rule, us))
}

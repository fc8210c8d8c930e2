//! Scores, inside the search and out.

use super::eval::{MAX_EVALUATION, SCORE_SCALE};
use std::fmt;

/// The score of a five on the board; each ply before it costs one.
pub const MATE: i32 = 8000;
pub const INFINITE: i32 = MATE + 1;

pub const fn is_win(score: i32) -> bool {
    score > MAX_EVALUATION
}

pub const fn is_loss(score: i32) -> bool {
    is_win(-score)
}

pub const fn is_mate(score: i32) -> bool {
    is_win(score.abs())
}

/// The engine's opinion of a line, for the side to move. It is an estimate even where it names a
/// five: only the [`Solver`](crate::Solver) proves wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The score of this [`value`](Self::value).
    pub const fn new(value: i32) -> Self {
        Self(value)
    }

    /// Zero for an even game, and 200 more for each factor of e in the odds of winning.
    /// Beyond 3000 either way, the engine expects a five.
    pub const fn value(self) -> i32 {
        self.0
    }

    /// The expected result from 0 to 1, a draw counting half.
    pub fn winning_chance(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.0) / f64::from(SCORE_SCALE)).exp())
    }

    /// The winner's moves through the five that the engine expects, negative if the opponent wins.
    pub const fn estimated_mate(self) -> Option<i32> {
        if is_mate(self.0) { Some(self.0.signum() * ((MATE - self.0.abs() + 1) / 2)) } else { None }
    }
}

/// Writes `+35`, or an estimated mate as `+M4` or `-M4`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.estimated_mate() {
            Some(moves @ 0..) => format!("+M{moves}"),
            Some(moves) => format!("-M{}", -moves),
            None => format!("{:+}", self.0),
        })
    }
}

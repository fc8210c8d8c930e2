//! Gomoku and Renju rules, and a solver whose every win comes with a proof.
//!
//! Solve a position, and have the separate `suansha-check` crate check the proof:
//!
//! ```
//! use suansha::{Game, Limits, Mode, Query, Rule, Solver};
//!
//! let game = Game::from_moves(Rule::Freestyle, 15, "h8 a1 i8 a15 g9 o1 g10 o15")?;
//! let mut query = Query::new(Mode::Vct, Limits::nodes(1_000_000));
//! query.shortest = true;
//!
//! let solution = Solver::default().solve(game.position(), &query);
//! let win = solution.verdict.win().expect("Black has two threes at g8");
//! assert_eq!(win.moves, 3);
//! assert_eq!(suansha_check::check(&win.proof.to_string()), suansha_check::Verdict::Valid);
//! # Ok::<(), suansha::Error>(())
//! ```

mod engine;
mod limits;
mod memory;
pub mod opening;
mod parameters;
mod player;
pub mod proof;
mod rules;
mod solver;
mod stored;
pub mod study;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use engine::{Analysis, Engine, Line, Network, Request, Score};
pub use limits::{Clock, Limit, Limits, Poll, Stop, Stopwatch};
pub use player::{Choice, Level, Player};
pub use proof::Proof;
pub use rules::{
    CanonicalKey, Colour, Error, Foul, Game, Move, Outcome, Point, Position, Rule, Symmetry,
    parse_moves, parse_points,
};
pub use solver::{
    Lemma, Mode, Piece, PieceVerdict, Pieces, Query, Solution, Solver, Status, Verdict, Win, split,
};
pub use stored::FileError;

//! Wins by threats (VCT): depth-first proof-number search, whose lines end in wins by fours.

mod attacks;
mod candidates;
mod chain;
mod dfpn;
mod edges;
mod history;
mod main_line;
mod parallel;
mod policy;
mod prover;
mod replay;
mod replies;
mod root;
mod search;
mod shared;
mod table;
mod tuning;
mod waiting;

pub use parallel::MAX_THREADS;
#[cfg(feature = "training")]
pub use policy::examples;
pub use prover::{Answer, Prover};
pub use root::Goal;
pub use tuning::Tuning;

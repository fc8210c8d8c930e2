//! The search for forced wins.

mod attacks;
mod budget;
mod candidates;
mod chain;
mod crew;
mod dead_ends;
mod dfpn;
mod edges;
mod field;
mod full;
mod outcome;
mod policy;
mod prover;
mod query;
mod reachable;
mod replay;
mod replies;
mod root;
mod search;
mod solver;
mod strategy;
mod table;
mod tuning;
mod vcf;
mod zone;

pub use full::Status;
#[cfg(feature = "training")]
pub(crate) use policy::lessons;
pub use query::{Mode, Query, Solution, Verdict, Win};
pub use solver::Solver;

/// Reserves address space for `wanted` items, or for as many as the system allows, and says how
/// many. Memory is used only as the vector grows into it, and growing never copies.
fn reserve<T>(items: &mut Vec<T>, mut wanted: usize) -> usize {
    while items.try_reserve_exact(wanted).is_err() {
        wanted /= 2;
    }
    wanted
}

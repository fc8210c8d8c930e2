//! Principal variation search with iterative deepening. Threads share only the transposition table
//! (Lazy SMP).

mod history;
mod moves;
mod node;
mod order;
mod root;
#[cfg(feature = "training")]
mod survey;
mod table;
mod tuning;
mod window;
mod worker;

pub use history::History;
pub use table::Table;
pub use tuning::Tuning;
pub use worker::{Shared, Worker};

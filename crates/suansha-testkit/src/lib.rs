//! What the solver's tests and benchmarks share. It uses only the library's public interface.

mod audit;
mod diagram;
mod generate;
mod oracle;
mod row;
mod skeleton;

pub use audit::{Auditor, Tally, audit_win};
pub use diagram::diagram;
pub use generate::{RULES, Style, generate};
pub use oracle::{Oracle, TooHard};
pub use row::{Row, read_jsonl, shared_rows};
pub use skeleton::audit_leaf;

/// Runs the examples of the library's manual, which no published crate may reach out for.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;

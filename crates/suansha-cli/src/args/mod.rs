//! Groups of arguments that several commands share. Add one with `#[command(flatten)]`.
//!
//! Options and headings get their words from help.ftl, and not from doc comments.

mod book;
mod force;
mod games;
mod limits;
mod network;
mod player;
mod position;
mod source;
mod values;

pub use book::{BookArg, open_book};
pub use force::{FileKind, ForceArg};
pub use games::{Played, files_under};
pub use limits::LimitArgs;
pub use network::NetworkArgs;
pub use player::{Computer, PlayerArgs};
pub use position::PositionArgs;
pub use source::Source;
pub use values::{seconds, within};

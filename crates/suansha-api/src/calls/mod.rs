//! The requests and their results, a file to a subject.

mod analyse;
mod book;
mod knights;
mod opening;
mod play;
mod position;
mod proof;
mod puzzles;
mod record;
mod review;
mod solve;
mod study;
mod tree;

pub use analyse::*;
pub use book::*;
pub use knights::*;
pub use opening::*;
pub use play::*;
pub use position::*;
pub use proof::*;
pub use puzzles::*;
pub use record::*;
pub use review::*;
pub use solve::*;
pub use study::*;
pub use tree::{Node, Tree};

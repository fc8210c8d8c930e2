//! Gomoku and Renju game records: one game tree, the files that hold it, and diagrams.
//!
//! ```
//! use suansha::Rule;
//! use suansha_records::{Note, Reader};
//!
//! let mut record = Reader::new().read(b"(;SZ[15];B[hh];W[ig])")?.records.remove(0);
//! let game = record.replay(record.end(), Rule::Renju).game;
//! assert_eq!(game.moves(), suansha::parse_moves("h8 i9")?);
//!
//! record.annotate(record.end(), Note::Comment("The diagonal opening"));
//! assert!(record.to_sgf().contains(";W[ig]C[The diagonal opening]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod builder;
mod charset;
pub mod database;
mod diagram;
mod encoding;
mod error;
mod format;
mod formats;
mod info;
mod note;
mod plain;
mod reader;
mod record;
mod replay;
mod ring;
mod rule;
mod suggestion;
mod warning;
mod writer;

pub use diagram::Diagram;
#[cfg(feature = "print")]
pub use diagram::{Figure, Paper, Sheet};
pub use encoding::Encoding;
pub use error::Error;
pub use format::Format;
#[doc(hidden)]
pub use info::Info;
pub use note::{Mark, Note};
pub use reader::{Collection, Reader};
pub use record::{NodeId, Record};
pub use replay::Replay;
pub use suggestion::Clue;
pub use warning::{Place, Problem, Warning};
pub use writer::{Loss, Writer, Written};

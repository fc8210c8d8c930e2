//! A book of positions in one SQLite file, in which "wins" means a proof that the checker accepted.
//!
//! It keeps five things apart: proofs, the engine's estimates, the claims of imported files,
//! comments and labels, and games. Transpositions and mirror images share them.
//!
//! ```
//! use suansha::{Colour, Game, Limits, Rule};
//! use suansha_book::Book;
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("my.book");
//! let book = Book::create(&path)?;
//! let game = Game::from_moves(Rule::Renju, 15, "h8 a1 i8 a15 j8")?;
//! book.grow(&game, &Limits::nodes(500_000), 64, |_| {})?;
//! assert_eq!(book.show(&game)?.facts.winner, Some(Colour::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod add;
mod audit;
mod claims;
mod error;
mod export;
mod games;
mod grow;
mod key;
mod notes;
mod proofs;
mod show;
mod store;

pub use add::{Added, Adder};
pub use audit::{Audit, Disagreement};
pub use claims::{Claims, Outcome};
pub use error::Error;
pub use games::{Appearance, Score};
pub use grow::Growth;
pub use show::{BookMove, Estimate, Facts, Page};
pub use store::Book;

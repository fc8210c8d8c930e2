//! Everything that a front end can ask of suansha, behind one [`Session`].
//!
//! Each request and each result is declared once, here. The command line, the server, the page and
//! Python only carry them. Every win in a result has passed the checker.
//!
//! ```
//! use suansha::{Game, Rule};
//! use suansha_api::{Control, Session, Solve, Verdict};
//!
//! let game = Game::from_moves(Rule::Freestyle, 15, "h8 a1 i8 a15 g9 o1 g10 o15")?;
//! let request = Solve { game: (&game).into(), ..Solve::default() };
//! let solution = Session::default().call(request, &Control::default(), |_progress| {})?;
//! assert_eq!((solution.verdict, solution.checked), (Verdict::Win, Some(true)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(test)]
mod bindings;
#[cfg_attr(not(feature = "book"), path = "no_book.rs")]
mod book;
mod call;
mod calls;
mod check;
mod dispatch;
mod error;
mod game;
mod limits;
mod parts;
mod session;
mod text;

pub use book::Book;
pub use call::{Call, Control, File, Job, Reply, Share};
pub use calls::*;
pub use check::{confirm_choice, confirm_win, cores};
pub use dispatch::{CALLS, Kind};
pub use error::{Error, flags};
pub use game::GameSpec;
pub use limits::{SearchLimits, Settings, defaults};
pub use session::Session;
pub use suansha_messages::{Lang, Message};
pub use text::{Text, texts, values};

//! The named openings of Renju, the ranking of fifth moves, and the opening rules, which share out
//! the colours so that neither player starts with a won game.
//!
//! ```
//! use suansha::opening::{Action, Opening, OpeningRule, Seat, Step};
//! use suansha::{Colour, Engine, Limits, Rule};
//!
//! let mut opening = Opening::new(OpeningRule::Swap2, Rule::Standard, 15)?;
//! for action in opening.advise(&mut Engine::default(), &Limits::nodes(5000), 7) {
//!     opening.act(action)?;
//! }
//! assert_eq!(opening.turn(), Some((Seat::Second, Step::ChooseColour)));
//! opening.act(Action::Take(Colour::Black))?;
//! assert_eq!(opening.turn(), None);
//! assert_eq!(opening.colour(Seat::First), Colour::White);
//! # Ok::<(), suansha::opening::OpeningError>(())
//! ```

mod advice;
mod atlas;
mod balance;
mod fifths;
mod machine;
mod names;
mod rater;
mod terms;

pub use atlas::{atlas_moves, in_atlas};
pub use balance::{Balance, Stones, balance};
pub use fifths::{Fifth, Ranker};
pub use machine::Opening;
pub use names::{NamedOpening, OPENINGS};
pub use terms::{Action, OpeningError, OpeningRule, Seat, Step};

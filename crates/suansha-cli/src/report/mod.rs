//! What the study tools found, for people: sentences, an annotated record and a web page.

mod html;
pub mod players;
mod sgf;
pub mod text;

pub use html::{PAGE_POLICY, page};
pub use sgf::annotated;

use crate::args::Played;
use suansha::Mode;
use suansha_api::Review;

/// A game with its review.
pub struct Reviewed {
    /// The game.
    pub played: Played,
    /// What was found in it.
    pub review: Review,
    /// The mode that was asked for.
    pub mode: Option<Mode>,
    /// Whether Ctrl-C cut the review short.
    pub interrupted: bool,
}

//! The libraries' values as messages. None names a command-line option.
//!
//! The libraries' enums may grow, so a variant that has no text here shows its English `Display`.

mod game;
mod knights;
mod proof;
mod records;
mod study;

pub use records::loss;
pub use study::{finish, flaw, objection, objection_to_defence};

use crate::Message;
use std::error::Error;

impl Message {
    /// `error` without its sources: translated if it is one of suansha's, else as it displays.
    pub fn of_error(error: &(dyn Error + 'static)) -> Self {
        fn known<E: Error + 'static>(error: &(dyn Error + 'static)) -> Option<Message>
        where
            for<'a> &'a E: Into<Message>,
        {
            error.downcast_ref::<E>().map(Into::into)
        }
        let readers = [
            known::<Self>,
            known::<suansha::Error>,
            known::<suansha::opening::OpeningError>,
            known::<suansha::proof::ParseError>,
            known::<suansha::proof::LineError>,
            known::<suansha::study::BadPuzzles>,
            known::<suansha_check::Rejection>,
            known::<suansha_knights::ReadError>,
            known::<suansha_records::Error>,
        ];
        readers.iter().find_map(|read| read(error)).unwrap_or_else(|| Self::text(error))
    }
}

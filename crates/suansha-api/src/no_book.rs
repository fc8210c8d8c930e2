//! In place of `book.rs`, where there is no SQLite and so no session has a book.

use crate::calls::*;
use crate::{Call, Error, Job, Settings};
use suansha::{Colour, Game, Point, Position, Proof};

/// No book can be opened here.
#[derive(Clone, Debug)]
pub enum Book {}

impl Book {
    pub(crate) fn lemma(&self, _: &Position, _: Colour) -> Option<Proof> {
        match *self {}
    }
}

impl Settings {
    pub(crate) fn proof(&self, _: &Game) -> Result<Option<Proof>, Error> {
        Ok(None)
    }

    pub(crate) fn winner(&self, _: &Position) -> Result<Option<Colour>, Error> {
        Ok(None)
    }

    pub(crate) fn is_in_book(&self, _: &Position) -> Result<Option<bool>, Error> {
        Ok(None)
    }

    pub(crate) fn proven_moves(&self, _: &Game) -> Result<Vec<(Point, Colour)>, Error> {
        Ok(Vec::new())
    }
}

macro_rules! refused {
    ($($request:ty),*) => {$(
        impl Call for $request {
            type Answer = ();
            type Progress = ();

            fn run(self, _: Job<()>) -> Result<(), Error> {
                Err(Error::NoBook)
            }
        }
    )*};
}

refused!(ShowBook, ListBookGames, GrowBook, NoteInBook);

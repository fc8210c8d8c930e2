use crate::{failure::Context, files};
use anyhow::Result;
use std::path::{Path, PathBuf};
use suansha_api::{Book, Error, Session, Settings};

#[derive(Clone, Debug, clap::Args)]
pub struct BookArg {
    #[arg(long, value_name = "BOOK")]
    book: Option<PathBuf>,
}

impl BookArg {
    pub const fn is_given(&self) -> bool {
        self.book.is_some()
    }

    /// The usual settings, with the book that was asked for.
    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings {
            book: self.book.as_deref().map(open_book).transpose()?,
            ..Settings::default()
        })
    }

    pub fn session(&self) -> Result<Session> {
        self.settings().map(Session::new)
    }
}

/// The book at `path`, or an error that names its file.
pub fn open_book(path: &Path) -> Result<Book> {
    // The system says better than SQLite why a file cannot be opened.
    std::fs::File::open(path).with_context(|| files::cannot_read(path))?;
    Book::open(path).map_err(Error::from).with_context(|| files::cannot_read(path))
}

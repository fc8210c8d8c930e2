use suansha_check::Verdict;

/// Why the book could not do something. What it held before is unchanged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is of some other kind.
    #[error("this is not a book")]
    NotABook,
    /// The book is from a later version.
    #[error("the book is from a later version")]
    LaterVersion,
    /// Something in the book cannot be read.
    #[error("the book is damaged")]
    Damaged,
    /// The checker did not accept a proof.
    #[error("the checker did not accept the proof")]
    Unproven(Verdict),
    /// SQLite failed, as it does on a full disk.
    #[error("{0}")]
    Storage(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::NotADatabase) => Self::NotABook,
            Some(rusqlite::ErrorCode::DatabaseCorrupt) => Self::Damaged,
            _ => Self::Storage(error.to_string()),
        }
    }
}

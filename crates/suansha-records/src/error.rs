use crate::{Format, Place, Problem, Reader, Warning};

/// Why nothing could be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The file is past one of [`Reader`]'s limits.
    #[error(
        "the file is too large; the limits are {} MiB, {} games and {} moves and notes",
        Reader::MAX_BYTES >> 20, Reader::MAX_GAMES, Reader::MAX_ITEMS
    )]
    TooLarge,
    /// The file holds no game in any known format.
    #[error(
        "no game found; the formats are SGF, psq, RenLib, bdt, pos, sav, PlayOK, RenjuNet, puzzle books, move lists and opening files"
    )]
    NoGame,
    /// The file is gzip, and cannot be unpacked.
    #[error("the gzip file is damaged or cut off")]
    BadGzip,
    /// The file is no database of Rapfi's or Yixin's, or is cut off.
    #[error("the database is damaged or cut off")]
    BadDatabase,
    /// The file goes wrong before its first move, or could be read in more than one way.
    #[error("{0}")]
    Unreadable(Warning),
    /// The text names no format.
    #[error("unknown format {0:?}; write sgf, psq, lib, pos or moves, or draw svg or png")]
    UnknownFormat(String),
    /// The text names no encoding.
    #[error("unknown encoding {0:?}; try utf-8, gbk, big5, shift_jis or windows-1251")]
    UnknownEncoding(String),
    /// The format can be read but not written.
    #[error("{0} files can be read but not written; write sgf, psq, lib, pos or moves")]
    ReadOnly(Format),
    /// The format holds only 15x15 boards.
    #[error("{0} files hold only 15x15 boards, and this one is {1}x{1}")]
    WrongSize(Format, usize),
    /// The set-up cannot be written as moves in a format that has no pass.
    #[error("{0} files hold only alternating moves, which cannot reach this set-up; write sgf")]
    NeedsSetup(Format),
}

impl Error {
    pub(crate) const fn unreadable(place: Place, problem: Problem) -> Self {
        Self::Unreadable(Warning { game: None, place: Some(place), ply: None, problem })
    }
}

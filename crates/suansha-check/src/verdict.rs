//! What a check can say.

use std::fmt;

/// The result of a check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    /// The winner wins against every defence.
    Valid,
    /// The text is not a proof. The position may still be won.
    Invalid(Rejection),
    /// A limit was reached first, so nothing is known.
    NotChecked(Limit),
}

/// The limit that ended a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The work allowed.
    Work,
    /// [`MAX_BYTES`](crate::MAX_BYTES).
    Size,
    /// The caller of [`check_polling`](crate::check_polling).
    Stopped,
}

/// Why and where a proof fails. Its `Display` is the reason, after the line of text if any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub(crate) reason: Reason,
    pub(crate) line: Vec<String>,
    pub(crate) text_line: Option<usize>,
}

/// Why a proof fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The text breaks the format, as described.
    Syntax(String),
    /// The position already holds a five.
    GameOver,
    /// The winner cannot make five, and no node says what to play.
    NoAnswer,
    /// The winner's move is on a stone.
    Occupied,
    /// The winner's move is a foul: `overline`, `double-four` or `double-three`.
    Foul(&'static str),
    /// The defender makes five.
    DefenderMakesFive,
    /// A node has `-` where the winner must move.
    MissingMove,
    /// The loser is to move, but there is no node 0 with the move `-`.
    RootMustWait,
    /// A reply is left to a lemma that the file does not hold.
    MissingLemma,
}

impl Rejection {
    /// Why the proof fails.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The line of play that breaks the proof, from its position: points such as `h8`, and
    /// `pass`. An illegal move or the defender's five comes last. Empty for a mistake in the text.
    pub fn line(&self) -> &[String] {
        &self.line
    }

    /// For a mistake in the text, its line, counting from 1.
    pub fn text_line(&self) -> Option<usize> {
        self.text_line
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text_line {
            Some(number) => write!(f, "line {number}: {}", self.reason),
            None => self.reason.fmt(f),
        }
    }
}

impl std::error::Error for Rejection {}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Syntax(message) => message,
            Self::GameOver => "the position already holds a five",
            Self::NoAnswer => "the proof has no move for the winner here",
            Self::Occupied => "the winner's move is on a stone",
            Self::Foul(name) => return write!(f, "the winner's move is a foul ({name})"),
            Self::DefenderMakesFive => "the defender makes five",
            Self::MissingMove => "the winner must move here, but the node has `-`",
            Self::MissingLemma => "the lemma that is cited here is missing",
            Self::RootMustWait => "the loser is to move, so node 0 must have the move `-`",
        })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Work => f.write_str("the limit on work was reached"),
            Self::Stopped => f.write_str("the check was stopped"),
            Self::Size => {
                write!(f, "one proof or lemma is longer than {} MiB", crate::MAX_BYTES >> 20)
            }
        }
    }
}

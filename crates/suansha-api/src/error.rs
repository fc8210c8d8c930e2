//! Why a call gave no answer.

use crate::{CALLS, Message};
use std::fmt;
use suansha::opening::OpeningError;
use suansha::proof::{LineError, ParseError};
use suansha::study::BadPuzzles;
use suansha::{Colour, Position};
use suansha_knights::ReadError;
use suansha_messages::msg;

/// Why a call gave no answer. [`message`](Self::message) puts it into words.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// No call has this name.
    UnknownCall(String),
    /// The JSON is not this call's request, for this reason.
    BadRequest(String),
    /// The time is negative, or over this ceiling.
    BadSeconds(Option<f64>),
    /// The rules refuse the game, or the solver its checkpoint.
    Game(suansha::Error),
    /// The rules refuse this move of a line, counted from 1.
    Line(usize, suansha::Error),
    /// The opening rule cannot be played so.
    Opening(OpeningError),
    /// The opening rule does not allow this action now.
    ForbiddenAction(String),
    /// First moves were asked about, but the winner is not the side to move.
    LoserMovesFirst,
    /// Proofs have no such version.
    ProofVersion(u8),
    /// The text is not a proof.
    Proof(ParseError),
    /// The text is not a skeleton.
    Skeleton(ParseError),
    /// The skeleton is for this position, and mode full.
    OtherSkeleton(Box<Position>),
    /// The line cannot be followed in the proof.
    ProofLine(LineError),
    /// The proof fails after the line.
    InvalidPart(suansha_check::Verdict),
    /// The record cannot be read or written.
    Record(suansha_records::Error),
    /// The file holds only this many games.
    NoSuchGame(usize),
    /// The game has more than this many moves in all its variations.
    LargeTree(usize),
    /// The nodes do not form a tree.
    NotATree,
    /// The text is not a file of puzzles.
    Puzzles(BadPuzzles),
    /// The puzzle that was asked for, and how many there are.
    NoSuchPuzzle(usize, usize),
    /// The knights' goal cannot be read.
    KnightsGoal(ReadError),
    /// The knights' start cannot be read.
    KnightsStart(ReadError),
    /// The knights' start holds this many boards, and not one.
    KnightsBoards(usize),
    /// No knight can make this jump.
    IllegalJump(String),
    /// The session has no book.
    NoBook,
    /// The book could not be used, for this reason.
    Book(Message),
    /// The checker rejected the solver's proof of this position. It is a bug in suansha.
    Rejected(Box<Position>, Message),
}

impl Error {
    /// Whether suansha is at fault, and not the request.
    pub const fn is_internal(&self) -> bool {
        matches!(self, Self::Rejected(..))
    }

    /// The error, ready to be said in any language.
    pub fn message(&self) -> Message {
        match self {
            Self::UnknownCall(name) => {
                let names = Message::list(CALLS.iter().map(|call| call.0));
                msg!("api-unknown-call", name = format!("{name:?}"), names)
            }
            Self::BadRequest(cause) => msg!("api-bad-request", cause = cause.as_str()),
            Self::BadSeconds(None) => msg!("api-negative-seconds"),
            Self::BadSeconds(Some(most)) => msg!("api-bad-seconds", most = most.to_string()),
            Self::Game(cause) => cause.into(),
            Self::Line(ply, cause) => msg!("api-bad-line", ply = *ply, cause),
            Self::Opening(cause) => cause.into(),
            Self::ForbiddenAction(name) => msg!("api-forbidden", action = format!("{name:?}")),
            Self::LoserMovesFirst => msg!("api-loser-moves-first"),
            Self::ProofVersion(version) => msg!("api-proof-version", version = version.to_string()),
            Self::Proof(cause) => msg!("api-not-a-proof", cause),
            Self::Skeleton(cause) => msg!("api-not-a-skeleton", cause),
            Self::OtherSkeleton(position) => msg!("api-other-skeleton", position = flags(position)),
            Self::ProofLine(cause) => cause.into(),
            Self::InvalidPart(verdict) => msg!("api-invalid-part", verdict),
            Self::Record(cause) => cause.into(),
            Self::NoSuchGame(count) => msg!("api-no-such-game", count = *count),
            Self::LargeTree(most) => msg!("api-large-tree", most = *most),
            Self::NotATree => msg!("api-not-a-tree"),
            Self::Puzzles(cause) => cause.into(),
            Self::NoSuchPuzzle(number, count) => {
                msg!("api-no-such-puzzle", number = *number, count = *count)
            }
            Self::KnightsGoal(cause) => msg!("api-knights-goal", cause),
            Self::KnightsStart(cause) => msg!("api-knights-start", cause),
            Self::KnightsBoards(count) => msg!("api-knights-boards", count = *count),
            Self::IllegalJump(name) => msg!("api-illegal-jump", jump = format!("{name:?}")),
            Self::NoBook => msg!("api-no-book"),
            Self::Book(cause) => cause.clone(),
            Self::Rejected(position, cause) => {
                msg!("api-rejected", position = flags(position), cause = cause.clone())
            }
        }
    }
}

/// The position as the command line takes it.
pub fn flags(position: &Position) -> String {
    let stones = [Colour::Black, Colour::White].map(|colour| {
        let stones: String = position.stones(colour).map(|stone| stone.to_string()).collect();
        if stones.is_empty() { stones } else { format!(" --{colour} {stones}") }
    });
    let (rule, size, to_move) = (position.rule(), position.size(), position.to_move());
    format!("--rule {rule} --size {size}{} --to-move {to_move}", stones.concat())
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

macro_rules! causes {
    ($($variant:ident($cause:ty)),*) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self::$variant(cause)
            }
        }
    )*};
}

causes! {
    Game(suansha::Error), Opening(OpeningError), Proof(ParseError), ProofLine(LineError),
    Record(suansha_records::Error), Puzzles(BadPuzzles)
}

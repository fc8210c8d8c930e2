//! Why a text, a line of play or a join was refused.

use crate::{Error, Move, Point};

/// Where and how a text breaks the proof format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {syntax}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line of text, counting from 1.
    pub line: usize,
    /// What is wrong with it.
    pub syntax: Syntax,
}

/// A way to break the proof format. Words of the text are shortened and escaped, so safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Syntax {
    /// The text is too long for its nodes to be numbered.
    #[error("the text is longer than 4 GiB")]
    TooLong,
    /// The text ends before the header line with this key.
    #[error("the text ends before `{0}`")]
    MissingHeader(&'static str),
    /// Where the header line with this key belongs, a line starts with that word.
    #[error("expected `{0}`, found `{1}`")]
    WrongHeader(&'static str, String),
    /// The header line with this key has no value, or several.
    #[error("`{0}` takes one word")]
    NotOneWord(&'static str),
    /// The word is no version of the format.
    #[error("version `{0}` is unknown; the versions of proofs are 1 to 3")]
    UnknownVersion(String),
    /// The word is no rule.
    #[error("`{0}` is not freestyle, standard or renju")]
    UnknownRule(String),
    /// The word is no board size.
    #[error("the size must be 5 to 26, not `{0}`")]
    BadSize(String),
    /// The word is no colour.
    #[error("`{0}` is not black or white")]
    UnknownColour(String),
    /// The word is no point of the proof's board.
    #[error("`{0}` is not a point on the board")]
    NotAPoint(String),
    /// Two stones stand on the point.
    #[error("the stone {0} is repeated")]
    RepeatedStone(Point),
    /// The word is no decimal number.
    #[error("`{0}` is not a node's id")]
    NotAnId(String),
    /// Two nodes have the id.
    #[error("node `{0}` is defined twice")]
    RepeatedNode(String),
    /// No node has the id.
    #[error("node `{0}` is not defined")]
    UndefinedNode(String),
    /// Nothing follows the node's id.
    #[error("the node has no move")]
    NoMove,
    /// The reply names no node, as it must in version 1.
    #[error("`{0}` is not REPLY:ID")]
    NotAReply(String),
    /// One node lists the reply twice.
    #[error("the reply `{0}` is repeated")]
    RepeatedReply(String),
}

/// Why a line of play cannot be followed in a proof. Each `ply` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum LineError {
    /// The move cannot be played, for this `cause`.
    #[error("move {ply} of the line: {cause}")]
    Illegal { ply: usize, cause: Error },
    /// The move `played` ends the game, so no position is left to win.
    #[error("{played} ends the game")]
    EndsGame { ply: usize, played: Move },
    /// The winner `played` another move than the proof has `planned`, if it has one.
    #[error("move {ply} of the line, {played}, is not the proof's")]
    LeavesProof { ply: usize, played: Move, planned: Option<Point> },
}

/// Why a [`Join`](super::Join) refused a part.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JoinError {
    /// The part has another winner, or the wrong side to move.
    #[error("the part is for the other side")]
    WrongSide,
    /// The part has another rule or size.
    #[error("the part is for another rule or board")]
    WrongBoard,
    /// A position is needed that no part has a strategy for.
    #[error("a position that the proof needs has no strategy")]
    Missing,
    /// A move cannot be played.
    #[error(transparent)]
    Illegal(#[from] Error),
}

//! The requests about the session's book.

use super::Proven;
use crate::{GameSpec, SearchLimits, Text};
use serde::{Deserialize, Serialize};
use suansha::{Move, Point};

/// How a game ended, or what a file says that it comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Black wins.
    Black,
    /// White wins.
    White,
    /// Neither does.
    Draw,
}

/// Asks what the book knows of a position and its moves.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ShowBook {
    /// The position is at its end.
    pub game: GameSpec,
}

/// What the book knows of a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BookPage {
    /// Who is proven to win.
    pub result: Proven,
    /// What imported files say, if they agree. It proves nothing.
    pub claim: Option<Ending>,
    /// Whether the proof refutes what some file says.
    pub disputed: bool,
    /// The engine's estimate for the side to move, from 0 to 1.
    pub chance: Option<f64>,
    /// The games that reached the position, in any orientation or order.
    pub games: u32,
    /// Its comments.
    pub comment: Option<String>,
    /// Each move of which something is known, best first, mirror images included.
    pub moves: Vec<BookMove>,
}

/// What the book knows of the position after a move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BookMove {
    /// The move.
    #[serde(rename = "move")]
    pub point: Text<Point>,
    /// Who is proven to win.
    pub result: Proven,
    /// What imported files say, if they agree. It proves nothing.
    pub claim: Option<Ending>,
    /// Whether the proof refutes what some file says.
    pub disputed: bool,
    /// The engine's estimate for the side that makes the move, from 0 to 1.
    pub chance: Option<f64>,
    /// The positions searched for that estimate; 0 if it was imported.
    pub nodes: Option<u64>,
    /// The move's label.
    pub label: Option<String>,
    /// The games that reached the position.
    pub games: u32,
    /// Those that Black won.
    pub black_wins: u32,
    /// Those that White won.
    pub white_wins: u32,
    /// Those that were drawn.
    pub draws: u32,
}

/// Lists the book's games that reached a position.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ListBookGames {
    /// The position is at its end.
    pub game: GameSpec,
}

/// The first thousand games that reached a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BookGames {
    /// In the order in which they were added.
    pub games: Vec<BookGame>,
}

/// A game, turned to the orientation that was asked about.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BookGame {
    /// Black's name.
    pub black: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// The tournament.
    pub event: Option<String>,
    /// As its file wrote it.
    pub date: Option<String>,
    /// How it ended.
    pub result: Option<Ending>,
    /// The moves after which it reached the position.
    pub ply: usize,
    /// All its moves.
    pub moves: Vec<Text<Move>>,
    /// Its set-up, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<GameSpec>,
}

/// Searches a position and those after it, and keeps all that it learns in the book.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GrowBook {
    /// The position is at its end.
    pub game: GameSpec,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// What growing a book has kept.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Growth {
    /// Who is proven to win the position; in progress, always "open".
    pub result: Proven,
    /// The proofs that are new.
    pub proofs: usize,
    /// The estimates that are new or deeper.
    pub estimates: usize,
    /// Positions visited.
    pub nodes: u64,
    /// In progress, the moves to the position in hand.
    pub line: Vec<Text<Move>>,
}

/// Replaces a comment or a label in the book, and shows the position again.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NoteInBook {
    /// The position is at its end.
    pub game: GameSpec,
    /// The point of a label. Without it, the text is the position's comment.
    pub point: Option<Text<Point>>,
    /// An empty one removes what is there.
    pub text: String,
}

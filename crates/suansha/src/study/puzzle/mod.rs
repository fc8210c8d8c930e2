//! Puzzles: positions with a win or a defence to find.

mod defence;
mod grade;
mod judge;
mod mine;
mod retry;
mod tag;
mod task;
mod text;

pub use judge::Judgement;
pub use tag::{Goal, Tag};
pub use task::Task;
pub use text::BadPuzzles;

use crate::{Mode, Point, Position};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// A position that the side to move wins, or must defend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// What the side to move must find.
    pub goal: Goal,
    /// [`Mode::Vcf`] if fours alone win. A defence must stop every win by threats.
    pub mode: Mode,
    /// The first move of the shortest known win in that mode, or the defence.
    pub first_move: Point,
    /// The winner's moves in that win, through the five. A defence is one move.
    pub moves: u32,
    /// How hard it is: one of [`Puzzle::GRADES`].
    pub grade: u8,
    /// Its themes, in order.
    pub tags: Vec<Tag>,
    /// The game that it was found in.
    pub source: Option<Source>,
}

/// Where a puzzle comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// The file of the game.
    pub file: Option<String>,
    /// The game's place in its file, or among those that were mined, from 1.
    pub game: usize,
    /// The number of the move to find, from 1.
    pub ply: usize,
    /// Who played Black.
    pub black: Option<String>,
    /// Who played White.
    pub white: Option<String>,
}

impl Puzzle {
    /// From the easiest to the hardest.
    pub const GRADES: RangeInclusive<u8> = 1..=5;

    /// What is left to do once both sides have played `plies` moves in all.
    pub const fn task(&self, plies: usize) -> Task {
        Task { mode: self.mode, moves: self.moves.saturating_sub((plies / 2) as u32) }
    }

    /// The puzzles that come with the library, from the easiest. They are mined from self-play.
    pub fn shipped() -> &'static [Self] {
        static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            Puzzle::read_all(include_str!("shipped.puzzles")).expect("the tests read this file")
        });
        &SHIPPED
    }
}

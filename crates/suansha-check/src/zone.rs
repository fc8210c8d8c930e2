//! How far a checked strategy is from being spoilt by further stones of the loser.
//!
//! Each point has a level. A set of extra stones is *harmless* if it has at most `reach` stones and,
//! for every k, fewer than k on points of level k or less. A strategy that was checked with a zone
//! still wins with any harmless set added, because a loser's stone can do only this:
//!
//! - stand on a point that the winner plays, or needs for a five. Those have level 1;
//! - help to make four in a window: five points in a row with no stone of the winner. The empty
//!   points of a window that has c stones have level 4 - c, so no harmless set completes a four;
//! - in Renju, change the verdict of a foul test that the strategy relies on: that the winner's move
//!   is legal, or that a reply is a foul. A test reads only the points within five steps along the
//!   lines through the stones that it tries, and those have level 1. A legal move that needed no
//!   second stone marks nothing: it has at most one four and one line with a three, and the loser's
//!   stones, which are white then, only take those away.
//!
//! Where the loser may move anywhere, the pass is checked first, with a reach of one more. A reply
//! of level 2 or more is a harmless set there, so it needs no check. Nor does it with a further
//! harmless set, once each level of that zone is lowered by one to pay for the reply.

use crate::board::{Board, Colour, Point, at_least, bits};

/// The level of a point whose windows hold no stone. No point has more.
const FAR: u8 = 4;

pub struct Zone {
    /// Levels above this are never asked for, and are not kept up.
    pub reach: u8,
    size: usize,
    /// For each level below `FAR` in turn, a word a column: the rows of that level or less.
    words: Box<[u32]>,
}

impl Zone {
    pub fn new(board: &Board, reach: u8) -> Self {
        let (size, levels) = (board.size(), usize::from(reach.min(FAR - 1)));
        Self { reach: reach.min(FAR), size, words: vec![0; size * levels].into() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// The rows of `column` where one stone is not harmless.
    pub fn harmful(&self, column: usize) -> u32 {
        self.words[column]
    }

    pub fn mark(&mut self, point: Point, level: u8) {
        let mut at = usize::from(level - 1) * self.size + usize::from(point.column);
        while let Some(word) = self.words.get_mut(at) {
            *word |= 1 << point.row;
            at += self.size;
        }
    }

    /// Marks the windows through one of the loser's stones.
    pub fn mark_windows(&mut self, board: &Board, loser: Colour, stone: Point) {
        if self.reach == 0 {
            return;
        }
        let fewest = u32::from(FAR - self.reach);
        for (direction, line) in board.lines(loser, stone).into_iter().enumerate() {
            if !at_least(fewest, line.own) {
                continue;
            }
            for window in (0..5).map(|back| 0b11111 << (line.at - back)) {
                if (line.own | line.empty) & window == window && at_least(fewest, line.own & window)
                {
                    let level = FAR.saturating_sub((line.own & window).count_ones() as u8).max(1);
                    bits(line.empty & window)
                        .for_each(|bit| self.mark(stone.along(direction, bit), level));
                }
            }
        }
    }

    /// Marks all that a foul test can read around a stone that it tried.
    pub fn mark_lines(&mut self, board: &Board, stone: Point) {
        if self.reach == 0 {
            return;
        }
        self.mark(stone, 1);
        for (direction, line) in board.lines(Colour::Black, stone).into_iter().enumerate() {
            bits(line.empty & 0b111_1111_1111 << (line.at - 5))
                .for_each(|bit| self.mark(stone.along(direction, bit), 1));
        }
    }

    /// Takes on the marks of `other`, each lowered by `stones` that the loser has spent.
    /// It must reach that much further.
    pub fn include(&mut self, other: &Self, stones: usize) {
        for (at, word) in self.words.iter_mut().enumerate() {
            *word |= other.words.get(at + stones * self.size).unwrap_or(&u32::MAX);
        }
    }
}

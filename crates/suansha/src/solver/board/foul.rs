//! Renju fouls from the pattern tables, and the cells that a verdict depends on.

use super::shape::{FIVE, FOUR, OPEN_THREE, OVERLINE, SECOND_FOUR, straight_four_cells};
use super::{Board, Cell, CellList, Star, several};
use crate::Colour::{self, Black};

/// Whether the patterns alone settle that a black move is a foul. Two threes need recursion.
const fn foul_by_pattern(star: &Star) -> Option<bool> {
    if star.flags & FIVE != 0 {
        Some(false)
    } else if star.flags & OVERLINE != 0 || several(star.flags & (FOUR | SECOND_FOUR)) {
        Some(true)
    } else if several(star.flags & OPEN_THREE) {
        None
    } else {
        Some(false)
    }
}

impl Board {
    /// Whether `colour` is barred from the empty `cell`, where it would make `star`.
    #[inline]
    pub fn is_foul(&mut self, cell: Cell, colour: Colour, star: &Star) -> bool {
        self.has_fouls(colour)
            && foul_by_pattern(star).unwrap_or_else(|| self.has_two_threes(cell, star, &mut None))
    }

    /// Whether `colour` may play `cell`.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell, colour: Colour) -> bool {
        self.is_empty(cell)
            && !(self.has_fouls(colour) && self.is_foul(cell, colour, &self.star(cell, colour)))
    }

    /// Whether `colour` may make `star` whatever stones the other side adds. White stones only take
    /// Black's patterns away, but that can turn a false three into a true one.
    pub fn is_always_legal(&self, colour: Colour, star: &Star) -> bool {
        !self.has_fouls(colour) || foul_by_pattern(star) == Some(false)
    }

    /// Whether a foul that makes `star` rests on threes, and so on the stones around them.
    pub const fn is_foul_by_threes(star: &Star) -> bool {
        foul_by_pattern(star).is_none()
    }

    /// Whether `cell` could be a foul with any of the black stones taken off, or white ones added.
    ///
    /// It reads Black's lines as if overlines counted, because then more stones never make less.
    pub fn may_become_foul(&self, cell: Cell) -> bool {
        let star = self.star_of(self.shapes(cell, Black), Colour::White);
        star.flags & FIVE != 0 || star.is_double()
    }

    /// Adds to `zone` every cell where one more stone could change whether Black may play `cell`,
    /// which would make `star`. For a legal move it covers white stones only.
    ///
    /// A white stone only takes patterns away, so it cannot spoil a move that is legal by its
    /// patterns. Any other verdict is a function of the lines through the cells it looked at.
    #[inline]
    pub fn add_foul_zone(&mut self, cell: Cell, star: &Star, zone: &mut CellList) {
        match foul_by_pattern(star) {
            Some(false) => {}
            Some(true) => self.add_lines(cell, zone),
            None => {
                self.add_lines(cell, zone);
                self.has_two_threes(cell, star, &mut Some(zone));
            }
        }
    }

    fn add_lines(&self, cell: Cell, zone: &mut CellList) {
        for (direction, shape) in self.shapes(cell, Black).into_iter().enumerate() {
            let (before, after) = ((shape / 64).ilog2() as i16, (shape % 64).ilog2() as i16);
            // One stone more or less leaves a line with no other black stone short of a three.
            let bare = (shape / 64).is_power_of_two() && (shape % 64).is_power_of_two();
            if !bare {
                (-before..=after).for_each(|times| zone.add(cell.step(direction, times)));
            }
        }
        zone.add(cell);
    }

    #[cold]
    fn has_two_threes(
        &mut self,
        cell: Cell,
        star: &Star,
        zone: &mut Option<&mut CellList>,
    ) -> bool {
        let shapes = self.shapes(cell, Black);
        self.toggle(cell, Black);
        let mut threes = 0;
        for (direction, shape) in shapes.into_iter().enumerate() {
            if threes < 2 && (star.flags & OPEN_THREE) >> (8 * direction) & 0xff != 0 {
                let mut extensions = cell.around(straight_four_cells(shape) << (8 * direction));
                threes += usize::from(extensions.any(|next| self.extends_three(next, zone)));
            }
        }
        self.toggle(cell, Black);
        threes >= 2
    }

    fn extends_three(&mut self, cell: Cell, zone: &mut Option<&mut CellList>) -> bool {
        if let Some(zone) = zone {
            self.add_lines(cell, zone);
        }
        let star = self.star(cell, Black);
        star.flags & FIVE == 0
            && !foul_by_pattern(&star).unwrap_or_else(|| self.has_two_threes(cell, &star, zone))
    }
}

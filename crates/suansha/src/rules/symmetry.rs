//! The rotations and reflections of the whole board. The rules are the same under each.

use super::{Colour, Move, Point, Position};

/// Its bits mirror the columns, mirror the rows, and then exchange the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub(crate) const IDENTITY: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Those that leave every stone of `position` in place, the identity first.
    pub(crate) fn of(position: &Position) -> Vec<Self> {
        let keeps = |symmetry: &Self| {
            let mut stones = position.stones(Colour::Black).chain(position.stones(Colour::White));
            stones
                .all(|at| position.stone(symmetry.point(at, position.size())) == position.stone(at))
        };
        Self::all().filter(keeps).collect()
    }

    pub(crate) fn point(self, point: Point, size: usize) -> Point {
        let mirrored = |at: usize, bit: u8| if self.0 & bit == 0 { at } else { size - 1 - at };
        let (column, row) = (mirrored(point.column(), 1), mirrored(point.row(), 2));
        let (column, row) = if self.0 & 4 == 0 { (column, row) } else { (row, column) };
        Point::new(column, row).expect("the board is square")
    }

    pub(crate) fn turn(self, turn: Move, size: usize) -> Move {
        turn.point().map_or(Move::Pass, |point| self.point(point, size).into())
    }
}

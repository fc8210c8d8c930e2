//! The eight rotations and reflections of the board. The rules are the same under each, so where
//! one leaves every stone in place, a reply is beaten if its image is.

use crate::board::{Board, Colour, Point};

/// The bits of `mirror` reverse the columns, reverse the rows, and then exchange the two.
pub fn image(board: &Board, mirror: u8, point: Point) -> Point {
    let reversed =
        |at: u8, bit: u8| if mirror & bit == 0 { at } else { board.size() as u8 - 1 - at };
    let (column, row) = (reversed(point.column, 1), reversed(point.row, 2));
    if mirror & 4 == 0 { Point { column, row } } else { Point { column: row, row: column } }
}

/// Those that leave the board as it is.
pub fn mirrors(board: &Board) -> Vec<u8> {
    let stones = |point| [Colour::Black, Colour::White].map(|colour| board.has(colour, point));
    let keeps =
        |&mirror: &u8| board.points().all(|at| stones(at) == stones(image(board, mirror, at)));
    (0..8).filter(keeps).collect()
}

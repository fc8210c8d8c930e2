//! Points as array indices, and sets of them.

use crate::{Move, Point, Symmetry};

/// The slots of an array indexed by [`Cell`].
pub const CELLS: usize = 1024;

/// The index step along each direction.
const STEPS: [i16; 4] = [1, 32, 33, -31];

/// A point as `32 * row + column`. The spare columns keep nearby offsets unambiguous.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    /// Stands for a pass, or for no cell. It is on no board.
    pub const PASS: Self = Self(CELLS as u16 - 1);

    pub const fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub const fn column(self) -> usize {
        self.index() % 32
    }

    pub const fn row(self) -> usize {
        self.index() / 32
    }

    /// The point, unless this is [`Cell::PASS`].
    pub const fn point(self) -> Option<Point> {
        Point::new(self.column(), self.row())
    }

    /// The image under `symmetry` on a board of this `size`. A pass stays a pass.
    pub fn mirrored(self, symmetry: Symmetry, size: usize) -> Self {
        self.point().map_or(self, |point| symmetry.point(point, size).into())
    }

    /// The cell `times` steps along a direction. Off the board it may be any cell.
    pub const fn step(self, direction: usize, times: i16) -> Self {
        Self(self.0.wrapping_add_signed(STEPS[direction] * times) % CELLS as u16)
    }

    /// The cells that a mask of rays around this one names.
    pub fn around(self, rays: Rays) -> impl Iterator<Item = Self> {
        self.around_by_line(rays).map(|(_, cell)| cell)
    }

    /// The same, each with its direction.
    pub fn around_by_line(self, mut rays: Rays) -> impl Iterator<Item = (usize, Self)> {
        std::iter::from_fn(move || {
            let next = (rays != 0).then(|| (rays.trailing_zeros() as usize / 8, self.first(rays)));
            rays &= rays.wrapping_sub(1);
            next
        })
    }

    /// The first cell of a mask that is not empty.
    pub fn first(self, rays: Rays) -> Self {
        Self(self.0.wrapping_add_signed(OFFSETS[rays.trailing_zeros() as usize % 32]))
    }

    /// The bit that names `other` in masks around this cell, or 0 if it is not on the rays.
    pub fn ray_to(self, other: Self) -> Rays {
        RAY_AT_OFFSET[usize::from(other.0.wrapping_sub(self.0)) % CELLS]
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::from_index(32 * point.row() + point.column())
    }
}

impl From<Move> for Cell {
    fn from(turn: Move) -> Self {
        turn.point().map_or(Self::PASS, Self::from)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        cell.point().map_or(Self::Pass, Self::Place)
    }
}

/// The 32 cells that can share a five with a centre: a byte for each direction, whose bits are
/// the offsets -4 to -1 and 1 to 4.
pub type Rays = u32;

static OFFSETS: [i16; 32] = {
    let mut offsets = [0; 32];
    let mut bit = 0;
    while bit < 32 {
        let along = bit as i16 % 8;
        offsets[bit] = STEPS[bit / 8] * if along < 4 { along - 4 } else { along - 3 };
        bit += 1;
    }
    offsets
};

static RAY_AT_OFFSET: [Rays; CELLS] = {
    let mut rays = [0; CELLS];
    let mut bit = 0;
    while bit < 32 {
        rays[OFFSETS[bit] as u16 as usize % CELLS] = 1 << bit;
        bit += 1;
    }
    rays
};

/// Distinct cells in the order they were added, which can be cut back to an earlier length.
#[derive(Clone)]
pub struct CellList {
    cells: [Cell; CELLS],
    member: [bool; CELLS],
    len: usize,
}

impl Default for CellList {
    fn default() -> Self {
        Self { cells: [Cell::default(); CELLS], member: [false; CELLS], len: 0 }
    }
}

impl CellList {
    pub fn add(&mut self, cell: Cell) {
        self.cells[self.len % CELLS] = cell;
        self.len += usize::from(!self.member[cell.index()]);
        self.member[cell.index()] = true;
    }

    pub fn add_around(&mut self, centre: Cell, rays: Rays) {
        centre.around(rays).for_each(|cell| self.add(cell));
    }

    pub const fn contains(&self, cell: Cell) -> bool {
        self.member[cell.index()]
    }

    pub fn truncate(&mut self, len: usize) {
        for cell in &self.cells[len..self.len] {
            self.member[cell.index()] = false;
        }
        self.len = len;
    }

    pub fn clear(&mut self) {
        self.truncate(0);
    }
}

impl std::ops::Deref for CellList {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.len]
    }
}

//! The stones, and what makes a five.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Freestyle,
    Standard,
    Renju,
}

/// A point, counted from 0 at the bottom left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

/// The step along each of the four lines through a point, as columns and rows.
const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Unused low bits of a line, so that no pattern starts below bit 0.
const MARGIN: u32 = 5;

impl Point {
    /// Which line of `direction` holds this point, and at which bit.
    fn address(self, direction: usize) -> (usize, u32) {
        let Self { column, row } = self;
        let (line, along) =
            [(row, column), (column, row), (column + 25 - row, column), (column + row, column)]
                [direction];
        (line.into(), u32::from(along) + MARGIN)
    }

    /// The point at `bit` of this point's line in `direction`.
    pub fn along(self, direction: usize, bit: u32) -> Self {
        let steps = bit as i8 - self.address(direction).1 as i8;
        let (columns, rows) = STEPS[direction];
        Self {
            column: self.column.wrapping_add_signed(steps * columns),
            row: self.row.wrapping_add_signed(steps * rows),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

/// One line as one colour sees it, a bit a point. The other colour and the edge are in neither set.
#[derive(Clone, Copy)]
pub struct Line {
    pub own: u64,
    pub empty: u64,
    /// The bit of the point that the line was taken through.
    pub at: u32,
    /// Whether six in a row is no five.
    exact: bool,
}

impl Line {
    /// The number of own stones in the unbroken row through `at`, which must hold one.
    pub fn run(self) -> u32 {
        (self.own >> self.at).trailing_ones() + (self.own << (64 - self.at)).leading_ones()
    }

    pub fn is_five(self) -> bool {
        self.run() == 5 || (self.run() > 5 && !self.exact)
    }

    /// The empty points of the line where one more own stone makes a five.
    #[inline]
    pub fn five_points(self) -> u64 {
        if !at_least(4, self.own) {
            return 0;
        }
        // Bit i of `below[n]` says that the n points below i are own stones; `above` likewise.
        let (mut below, mut above) = ([!0; 6], [!0; 6]);
        for n in 1..6 {
            (below[n], above[n]) = (below[n - 1] & self.own << n, above[n - 1] & self.own >> n);
        }
        let mut points = 0;
        for n in 0..5 {
            let longer = if self.exact { below[n + 1] | above[5 - n] } else { 0 };
            points |= below[n] & above[4 - n] & !longer;
        }
        points & self.empty
    }
}

/// Whether `mask` has a bit, and `count` or more. Most lines fail this, which saves reading them.
pub fn at_least(count: u32, mask: u64) -> bool {
    (1..count).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) != 0
}

/// The set bits of `mask`, lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// Where a colour can make five.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fives {
    None,
    One(Point),
    /// These two points, and perhaps more.
    Several(Point, Point),
}

/// A set of points, held once for each direction so that every line is one word.
type Lines = [[u64; 51]; 4];

#[derive(Clone)]
pub struct Board {
    pub rule: Rule,
    size: u8,
    stones: [Lines; 2],
    empty: Lines,
}

impl Board {
    pub fn new(rule: Rule, size: u8) -> Self {
        let mut board = Self { rule, size, stones: [[[0; 51]; 4]; 2], empty: [[0; 51]; 4] };
        for point in board.points() {
            flip(&mut board.empty, point);
        }
        board
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |column| (0..size).map(move |row| Point { column, row }))
    }

    pub fn has_fouls(&self, colour: Colour) -> bool {
        self.rule == Rule::Renju && colour == Colour::Black
    }

    pub fn is_empty(&self, point: Point) -> bool {
        let (line, bit) = point.address(0);
        self.empty[0][line] >> bit & 1 == 1
    }

    pub fn has(&self, colour: Colour, point: Point) -> bool {
        let (line, bit) = point.address(0);
        self.stones[colour as usize][0][line] >> bit & 1 == 1
    }

    /// Places a stone on an empty point, or takes that stone back.
    pub fn toggle(&mut self, colour: Colour, point: Point) {
        flip(&mut self.stones[colour as usize], point);
        flip(&mut self.empty, point);
    }

    /// The four lines through `point`.
    #[inline]
    pub fn lines(&self, colour: Colour, point: Point) -> [Line; 4] {
        let exact = self.rule == Rule::Standard || self.has_fouls(colour);
        std::array::from_fn(|direction| {
            let (line, at) = point.address(direction);
            let own = self.stones[colour as usize][direction][line];
            Line { own, empty: self.empty[direction][line], at, exact }
        })
    }

    /// Whether `colour`'s stone on `point` is part of a five.
    pub fn in_five(&self, colour: Colour, point: Point) -> bool {
        self.lines(colour, point).into_iter().any(Line::is_five)
    }

    /// Where `colour` can make five on the lines through `stones`. A five is never a foul.
    pub fn fives(&self, colour: Colour, stones: &[Point]) -> Fives {
        let mut found = Fives::None;
        for &stone in stones {
            for (direction, line) in self.lines(colour, stone).into_iter().enumerate() {
                for bit in bits(line.five_points()) {
                    let point = stone.along(direction, bit);
                    found = match found {
                        Fives::One(other) if other != point => return Fives::Several(point, other),
                        _ => Fives::One(point),
                    };
                }
            }
        }
        found
    }
}

fn flip(set: &mut Lines, point: Point) {
    for (direction, lines) in set.iter_mut().enumerate() {
        let (line, bit) = point.address(direction);
        lines[line] ^= 1 << bit;
    }
}

use super::{Colour, Error, Foul, Move, Outcome, Point, Rule, foul, point::DIRECTIONS};
use std::ops::RangeInclusive;

/// Stones on a board, a rule, and the side to move. [`Game`](super::Game) adds the history.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rule: Rule,
    size: usize,
    to_move: Colour,
    /// For each colour and row, a bit for each column.
    rows: [[u32; Point::MAX_SIZE]; 2],
}

impl Position {
    /// The board sizes that can be played.
    pub const SIZES: RangeInclusive<usize> = 5..=Point::MAX_SIZE;

    /// An empty board with Black to move.
    pub fn new(rule: Rule, size: usize) -> Result<Self, Error> {
        if !Self::SIZES.contains(&size) {
            return Err(Error::BadSize(size));
        }
        Ok(Self { rule, size, to_move: Colour::Black, rows: Default::default() })
    }

    /// A free set-up, with any number of stones of each colour. It may be finished already:
    /// see [`outcome`](Self::outcome).
    pub fn setup(
        rule: Rule,
        size: usize,
        black: &[Point],
        white: &[Point],
        to_move: Colour,
    ) -> Result<Self, Error> {
        let mut position = Self { to_move, ..Self::new(rule, size)? };
        for (colour, points) in [(Colour::Black, black), (Colour::White, white)] {
            for &point in points {
                position.check_empty(point)?;
                position.put(point, colour);
            }
        }
        Ok(position)
    }

    /// The rule in force.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The number of rows, and of columns.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Whose turn it is.
    pub const fn to_move(&self) -> Colour {
        self.to_move
    }

    /// The stone on `point`, if any.
    pub fn stone(&self, point: Point) -> Option<Colour> {
        [Colour::Black, Colour::White].into_iter().find(|&colour| self.holds(point, colour))
    }

    /// Whether `point` is on the board and has no stone.
    pub fn is_empty(&self, point: Point) -> bool {
        self.check_empty(point).is_ok()
    }

    /// Every point of the board, in order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size * size).filter_map(move |index| Point::new(index / size, index % size))
    }

    /// The stones of one colour, row by row.
    pub fn stones(&self, colour: Colour) -> impl Iterator<Item = Point> + use<> {
        self.rows[colour as usize].into_iter().enumerate().flat_map(|(row, mut columns)| {
            std::iter::from_fn(move || {
                let point = Point::new(columns.trailing_zeros() as usize, row)?;
                columns &= columns - 1;
                Some(point)
            })
        })
    }

    /// The points that the side to move may play: empty, and no foul.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.check_legal(point).is_ok())
    }

    /// The foul that Black would make on `point`, whoever is to move. Only Renju has fouls.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let possible = self.rule.has_fouls(Colour::Black) && self.is_empty(point);
        possible.then(|| foul::foul(self, point)).flatten()
    }

    /// Whether a stone of `colour` on `point` is, or would be, part of a winning row.
    pub fn makes_five(&self, point: Point, colour: Colour) -> bool {
        self.five_direction(point, colour).is_some()
    }

    /// The empty points where `colour` would make five, in order.
    pub fn five_points(&self, colour: Colour) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self.is_empty(point) && self.makes_five(point, colour))
    }

    /// Plays a legal move for the side to move. It does not look for an earlier five:
    /// [`Game::play`](super::Game::play) does.
    pub fn play(&mut self, turn: impl Into<Move>) -> Result<(), Error> {
        let turn = turn.into();
        if let Move::Place(point) = turn {
            self.check_legal(point)?;
        }
        self.play_unchecked(turn);
        Ok(())
    }

    /// The same stones with the other side to move.
    #[must_use]
    pub fn passed(&self) -> Self {
        Self { to_move: self.to_move.opponent(), ..self.clone() }
    }

    /// The position before the side that has just moved played `point`, if it has a stone there.
    pub fn without_last(&self, point: Point) -> Option<Self> {
        let mut before = self.holds(point, self.to_move.opponent()).then(|| self.clone())?;
        before.take_back(point.into());
        Some(before)
    }

    /// How the game has ended, if the board holds a five or is full.
    pub fn outcome(&self) -> Option<Outcome> {
        let five = [Colour::Black, Colour::White].into_iter().find_map(|colour| {
            self.stones(colour).find_map(|stone| self.five_through(stone, colour))
        });
        five.or_else(|| self.is_full().then_some(Outcome::Draw))
    }

    pub(super) fn is_full(&self) -> bool {
        let stones: u32 = self.rows.as_flattened().iter().map(|row| row.count_ones()).sum();
        stones as usize == self.size * self.size
    }

    pub(super) fn five_through(&self, stone: Point, winner: Colour) -> Option<Outcome> {
        let direction = self.five_direction(stone, winner)?;
        let [before, after] =
            [-1, 1].map(|sign| self.stones_beyond(stone, direction, sign, winner));
        let stones = (-before..=after).filter_map(|times| stone.step(direction, times)).collect();
        Some(Outcome::Five { winner, stones })
    }

    pub(super) fn check_empty(&self, point: Point) -> Result<(), Error> {
        if point.column() >= self.size || point.row() >= self.size {
            return Err(Error::OffBoard(point, self.size));
        }
        self.stone(point).map_or(Ok(()), |_| Err(Error::Occupied(point)))
    }

    /// Whether the side to move may play `point`, and if not, why.
    pub fn check_legal(&self, point: Point) -> Result<(), Error> {
        self.check_empty(point)?;
        let foul = self.rule.has_fouls(self.to_move).then(|| foul::foul(self, point)).flatten();
        foul.map_or(Ok(()), |foul| Err(Error::Foul(point, foul)))
    }

    pub(crate) fn play_unchecked(&mut self, turn: Move) {
        if let Move::Place(point) = turn {
            self.put(point, self.to_move);
        }
        self.to_move = self.to_move.opponent();
    }

    pub(super) fn take_back(&mut self, turn: Move) {
        self.to_move = self.to_move.opponent();
        if let Move::Place(point) = turn {
            self.rows[self.to_move as usize][point.row()] &= !(1 << point.column());
        }
    }

    pub(crate) fn with_stone(&self, point: Point, colour: Colour) -> Self {
        let mut after = self.clone();
        after.put(point, colour);
        after
    }

    pub(super) fn with_stones_moved(&self, image: impl Fn(Point) -> Point) -> Self {
        let mut moved = Self { rows: Default::default(), ..*self };
        for colour in [Colour::Black, Colour::White] {
            self.stones(colour).for_each(|stone| moved.put(image(stone), colour));
        }
        moved
    }

    /// The unbroken stones of `colour` next to `point`, on the side that `sign` picks.
    pub(super) fn stones_beyond(
        &self,
        point: Point,
        direction: (i32, i32),
        sign: i32,
        colour: Colour,
    ) -> i32 {
        let holds = |&times: &i32| {
            point.step(direction, sign * times).is_some_and(|next| self.holds(next, colour))
        };
        (1..).take_while(holds).count() as i32
    }

    /// The length of the row through `point`, counting the point itself as `colour`'s.
    pub(super) fn run_length(&self, point: Point, direction: (i32, i32), colour: Colour) -> i32 {
        1 + self.stones_beyond(point, direction, 1, colour)
            + self.stones_beyond(point, direction, -1, colour)
    }

    fn five_direction(&self, point: Point, colour: Colour) -> Option<(i32, i32)> {
        DIRECTIONS.into_iter().find(|&direction| {
            let length = self.run_length(point, direction, colour);
            length == 5 || (length > 5 && !self.rule.needs_exact_five(colour))
        })
    }

    fn holds(&self, point: Point, colour: Colour) -> bool {
        self.rows[colour as usize][point.row()] >> point.column() & 1 == 1
    }

    fn put(&mut self, point: Point, colour: Colour) {
        self.rows[colour as usize][point.row()] |= 1 << point.column();
    }
}

//! Positions as the keys of tables.

use crate::Error;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};
use suansha::{Colour, Point, Position, Rule, Symmetry};

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
pub const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];
/// Between Black's stones and White's.
const DIVIDER: u8 = 0xff;
/// On a larger board a stone takes two bytes.
const LARGEST_SMALL_BOARD: usize = 15;

/// The rule and the side to move, the size, Black's stones in order, and White's. It is shorter than
/// the library's canonical key, whose orientation it has.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(Box<[u8]>);

impl Key {
    /// The key that a position shares with its images, and the symmetry that leads to it.
    pub fn with_symmetry(position: &Position) -> (Self, Symmetry) {
        let symmetry = position.canonical().1;
        (Self::of_image(position, symmetry), symmetry)
    }

    pub fn of(position: &Position) -> Self {
        Self::with_symmetry(position).0
    }

    pub fn of_image(position: &Position, symmetry: Symmetry) -> Self {
        let size = position.size();
        let mut bytes = vec![2 * position.rule() as u8 + position.to_move() as u8, size as u8];
        for colour in COLOURS {
            let mut stones =
                Vec::from_iter(position.stones(colour).map(|it| symmetry.point(it, size)));
            stones.sort_unstable();
            for [column, row] in stones.iter().map(|it| [it.column() as u8, it.row() as u8]) {
                if size <= LARGEST_SMALL_BOARD {
                    bytes.push(column << 4 | row);
                } else {
                    bytes.extend([column, row]);
                }
            }
            bytes.extend((colour == Colour::Black).then_some(DIVIDER));
        }
        Self(bytes.into())
    }

    pub fn position(&self) -> Result<Position, Error> {
        let read = || {
            let (&[head, size], stones) = self.0.split_first_chunk()?;
            let (size, mut sides) = (usize::from(size), stones.splitn(2, |&byte| byte == DIVIDER));
            let point = |bytes: &[u8]| match *bytes {
                [both] => Point::new((both >> 4).into(), (both & 15).into()),
                _ => Point::new(bytes[0].into(), bytes[1].into()),
            };
            let width = 1 + usize::from(size > LARGEST_SMALL_BOARD);
            let mut side = || sides.next()?.chunks(width).map(point).collect::<Option<Vec<_>>>();
            let (rule, to_move) =
                (*RULES.get(usize::from(head / 2))?, COLOURS[usize::from(head % 2)]);
            Position::setup(rule, size, &side()?, &side()?, to_move).ok()
        };
        read().ok_or(Error::Damaged)
    }

    /// It grows with the number of stones.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn digest(&self) -> i64 {
        xxhash_rust::xxh3::xxh3_64(&self.0) as i64
    }
}

impl ToSql for Key {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        self.bytes().to_sql(assign)
    }
}

impl FromSql for Key {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self(value.as_blob()?.into()))
    }
}

/// The position after a move, if it is legal.
pub fn after(position: &Position, turn: impl Into<suansha::Move>) -> Option<Position> {
    let mut after = position.clone();
    after.play(turn).ok().map(|()| after)
}

/// Each position from which a legal move leads here, with that move.
pub fn parents(position: &Position) -> impl Iterator<Item = (Position, Point)> {
    position.stones(position.to_move().opponent()).filter_map(|stone| {
        let before = position.without_last(stone).filter(|it| it.check_legal(stone).is_ok())?;
        Some((before, stone))
    })
}

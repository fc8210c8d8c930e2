//! The engine's board: the patterns and threats of every empty point, kept up to date.

mod cell;
mod fours;
mod lines;
mod shape;
mod tactics;
#[cfg(test)]
pub mod tests;
mod threat;

pub use cell::{CELLS, Cell, CellSet};
pub use shape::{Pattern, PatternTable, REACH, Shape};
pub use tactics::Forced;
pub use threat::{Patterns, Tally, Threat};

use crate::engine::vector::Instructions;
use crate::{Colour, Position, Rule};
use lines::Lines;
use shape::offsets;
use std::sync::LazyLock;
use threat::ThreatTable;

const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];

static ZOBRIST_KEYS: LazyLock<[[u64; 2]; CELLS]> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(1);
    std::array::from_fn(|_| [random.u64(..), random.u64(..)])
});
const WHITE_TO_MOVE_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// A point as it was before a stone changed it.
#[derive(Clone, Copy)]
struct Change {
    before: Patterns,
    cell: Cell,
    threats: [Threat; 2],
}

impl Change {
    const NONE: Self =
        Self { before: Patterns::NONE, cell: Cell::from_bits(0), threats: [Threat::None; 2] };
}

/// What is cheaper to copy than to undo.
#[derive(Clone, Copy, Default)]
struct Summary {
    key: u64,
    tallies: [Tally; 2],
    /// The points where each colour makes a four or better.
    fours: [CellSet; 2],
}

#[derive(Clone)]
struct Stone {
    cell: Cell,
    colour: Colour,
    first_change: usize,
    before: Summary,
}

/// A position that moves can be made on and taken back quickly.
#[derive(Clone)]
pub struct Board {
    rule: Rule,
    size: usize,
    to_move: Colour,
    instructions: Instructions,
    pattern_table: &'static PatternTable,
    threat_tables: [&'static ThreatTable; 2],
    lines: Lines,
    /// A bit for each stone, with [`Self::PADDING`] empty rows at each end.
    rows: [u32; 32 + 2 * Self::PADDING],
    /// A covered point keeps its patterns, ready for when the stone is lifted.
    patterns: [Patterns; CELLS],
    threats: [[Threat; 2]; CELLS],
    summary: Summary,
    stones: Vec<Stone>,
    changes: Vec<Change>,
    /// The turns since the set-up; `None` is a pass.
    turns: Vec<Option<Cell>>,
}

impl Board {
    const PADDING: usize = 4;

    pub fn new(position: &Position) -> Self {
        let rule = position.rule();
        let mut board = Self {
            rule,
            size: position.size(),
            to_move: position.to_move(),
            instructions: Instructions::widest(),
            pattern_table: PatternTable::of(rule),
            threat_tables: COLOURS.map(|colour| ThreatTable::of(rule.has_fouls(colour))),
            lines: Lines::new(position.points().map(Cell::from)),
            rows: [0; _],
            patterns: [Patterns::default(); CELLS],
            threats: [[Threat::None; 2]; CELLS],
            summary: Summary::default(),
            stones: Vec::new(),
            changes: Vec::new(),
            turns: Vec::new(),
        };
        for colour in COLOURS {
            position.stones(colour).for_each(|stone| board.put(stone.into(), colour));
        }
        board
    }

    pub const fn rule(&self) -> Rule {
        self.rule
    }

    pub const fn size(&self) -> usize {
        self.size
    }

    pub const fn instructions(&self) -> Instructions {
        self.instructions
    }

    pub const fn to_move(&self) -> Colour {
        self.to_move
    }

    /// The Zobrist key of the stones and the side to move.
    pub const fn key(&self) -> u64 {
        self.summary.key ^ (WHITE_TO_MOVE_KEY * self.to_move as u64)
    }

    /// The [`key`](Self::key) after a move.
    pub fn key_after(&self, turn: Option<Cell>) -> u64 {
        let stone = turn.map_or(0, |cell| ZOBRIST_KEYS[cell.index()][self.to_move as usize]);
        self.key() ^ stone ^ WHITE_TO_MOVE_KEY
    }

    pub const fn stone_count(&self) -> usize {
        self.stones.len()
    }

    /// The Zobrist key of the first `count` stones.
    pub fn key_of_first(&self, count: usize) -> u64 {
        self.stones.get(count).map_or(self.summary.key, |next| next.before.key)
    }

    /// The stones after the first `count`, each with the key up to it.
    pub fn stones_from(&self, count: usize) -> impl Iterator<Item = (Cell, u64)> {
        (count..self.stones.len()).map(|at| (self.stones[at].cell, self.key_of_first(at + 1)))
    }

    /// A line's points from twice [`REACH`] before `cell`, as [`Lines`] has them.
    #[inline(always)]
    pub fn segment(&self, cell: Cell, direction: usize) -> u64 {
        self.lines.segment(cell, direction)
    }

    /// The opponent's last move, and the mover's own.
    pub fn last_moves(&self) -> [Option<Cell>; 2] {
        [0, 1].map(|back| self.turns.iter().nth_back(back).copied().flatten())
    }

    pub const fn patterns(&self, cell: Cell) -> Patterns {
        self.patterns[cell.index()]
    }

    pub const fn shape(&self, cell: Cell, direction: usize, colour: Colour) -> Shape {
        self.patterns(cell).along(direction).shape(colour)
    }

    pub const fn threat(&self, cell: Cell, colour: Colour) -> Threat {
        self.threats[cell.index()][colour as usize]
    }

    pub const fn tally(&self, colour: Colour) -> Tally {
        self.summary.tallies[colour as usize]
    }

    /// The points where `colour` makes a four or better.
    pub const fn fours(&self, colour: Colour) -> CellSet {
        self.summary.fours[colour as usize]
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.lines.window(cell, 0) >> (2 * REACH) & 3 == 0
    }

    /// Whether the empty `cell` is forbidden to `colour`.
    #[inline]
    pub fn is_foul(&mut self, cell: Cell, colour: Colour) -> bool {
        self.rule.has_fouls(colour) && {
            let shapes = self.patterns(cell).all().map(|pattern| pattern.shape(colour));
            self.lines.is_foul(self.pattern_table, cell, shapes)
        }
    }

    /// The empty points within two steps of a stone, or three along a line.
    #[inline(always)]
    pub fn neighbourhood(&self) -> CellSet {
        let spread = |row: u32, by: u32| row << by | row >> by;
        CellSet::from_rows(self.size, |row| {
            let rows = &self.rows[row + 1..row + 2 * Self::PADDING];
            let close = rows[1] | rows[2] | rows[3] | rows[4] | rows[5];
            let far = rows[0] | rows[6];
            let near = close | spread(close, 1) | spread(close, 2) | far | spread(far | rows[3], 3);
            near & !rows[3] & ((1 << self.size) - 1)
        })
    }

    /// The [`neighbourhood`](Self::neighbourhood), and the empty points four steps along a line.
    pub fn surroundings(&self) -> CellSet {
        let mut cells = CellSet::from_rows(self.size, |row| {
            let [below, here, above] = [0, 1, 2].map(|at| self.rows[row + at * Self::PADDING]);
            let all = below | here | above;
            (below | above | all << 4 | all >> 4) & !here & ((1 << self.size) - 1)
        });
        cells |= self.neighbourhood();
        cells
    }

    /// Plays on an empty cell, or passes.
    pub fn play(&mut self, turn: Option<Cell>) {
        if let Some(cell) = turn {
            self.put(cell, self.to_move);
        }
        self.turns.push(turn);
        self.to_move = self.to_move.opponent();
    }

    /// Takes back the last [`play`](Self::play).
    pub fn undo(&mut self) {
        if self.turns.pop().flatten().is_some() {
            self.lift();
        }
        self.to_move = self.to_move.opponent();
    }

    fn toggle(&mut self, cell: Cell, colour: Colour) {
        self.lines.toggle(cell, colour);
        self.rows[cell.row() + Self::PADDING] ^= 1 << cell.column();
    }

    fn put(&mut self, cell: Cell, colour: Colour) {
        self.stones.push(Stone {
            cell,
            colour,
            first_change: self.changes.len(),
            before: self.summary,
        });
        self.summary.key ^= ZOBRIST_KEYS[cell.index()][colour as usize];
        self.toggle(cell, colour);
        self.set_threats(cell, [Threat::None; 2]);
        self.instructions.run(
            #[inline(always)]
            |_| {
                // Written here first, the changes need no check for room, and no branch to drop one.
                let (mut changes, mut count) = ([Change::NONE; 64], 0);
                self.update_line::<0>(cell, &mut changes, &mut count);
                self.update_line::<1>(cell, &mut changes, &mut count);
                self.update_line::<2>(cell, &mut changes, &mut count);
                self.update_line::<3>(cell, &mut changes, &mut count);
                self.changes.extend_from_slice(&changes[..count]);
            },
        );
    }

    #[inline(always)]
    fn update_line<const DIRECTION: usize>(
        &mut self,
        stone: Cell,
        changes: &mut [Change; 64],
        count: &mut usize,
    ) {
        let segment = self.lines.segment(stone, DIRECTION);
        let window = (segment >> (2 * REACH)) as u32;
        let (table, threat_tables) = (self.pattern_table, self.threat_tables);
        // The fifth point on each side matters only where an overline is no five.
        let reached = if self.rule == Rule::Freestyle { 0x05_5554 } else { 0x15_5555 };
        for bit in offsets(!(window | window >> 1) & reached) {
            let cell = stone.step(DIRECTION, (bit >> 1) - REACH);
            let before = self.patterns(cell);
            let (old, new) = (before.along(DIRECTION), table.pattern(segment >> bit));
            let after = before.with(DIRECTION, new);
            let threats = self.threats[cell.index()];
            changes[*count % 64] = Change { before, cell, threats };
            *count += usize::from(old != new);
            self.patterns[cell.index()] = after;
            self.set_threats(cell, COLOURS.map(|it| threat_tables[it as usize].threat(after, it)));
        }
    }

    #[inline(always)]
    fn set_threats(&mut self, cell: Cell, threats: [Threat; 2]) {
        let old = self.threats[cell.index()];
        // One branch is easier to predict than two.
        if (old[0] != threats[0]) | (old[1] != threats[1]) {
            self.threats[cell.index()] = threats;
            for side in 0..2 {
                self.summary.tallies[side].replace(old[side], threats[side]);
                let toggle = (old[side] >= Threat::Four) != (threats[side] >= Threat::Four);
                self.summary.fours[side].toggle_if(cell, toggle);
            }
        }
    }

    fn lift(&mut self) {
        let Some(&Stone { cell, colour, first_change, ref before }) = self.stones.last() else {
            return;
        };
        self.summary = *before;
        self.stones.pop();
        for change in self.changes.drain(first_change..) {
            self.patterns[change.cell.index()] = change.before;
            self.threats[change.cell.index()] = change.threats;
        }
        self.toggle(cell, colour);
        self.threats[cell.index()] = self.threats_of(self.patterns(cell));
    }

    #[inline(always)]
    fn threats_of(&self, patterns: Patterns) -> [Threat; 2] {
        [
            self.threat_tables[0].threat(patterns, Colour::Black),
            self.threat_tables[1].threat(patterns, Colour::White),
        ]
    }
}

//! The relevance zone of a strategy: where further stones of the defender could spoil it.
//!
//! Each cell has a level. A set of extra stones is harmless if, for every k, fewer than k of them
//! are on cells of level k or less. Such a stone can do only three things:
//!
//! - stand on a cell that the attacker plays or needs for a five, which has level 1;
//! - help to make a four. The empty cells of a window with c stones have level 4 - c;
//! - change the verdict on a foul that the strategy relies on. The cells that the verdict read have
//!   level 1. White stones only take patterns away, so they matter nowhere else. Two black ones can
//!   make a three on a bare line, and so undo a foul that rests on threes: every cell then has level 2.
//!
//! A reply that the strategy does not list is one more extra stone for the strategy after the pass.
//! Where it is harmless there, that zone counts with each level lowered by one. Any other is played.

use super::board::{Board, Cell, CellList, FIVE, Rays, Star, several};
use super::strategy::{Kind, Strategies, Strategy};
use crate::{Colour, Position};
use rustc_hash::FxHashMap;

/// A strategy of more moves than this is given up on: its zone would be nearly the whole board.
const MOST_STEPS: u32 = 400_000;

/// For the levels 1 to 3, the cells of that level or less, a word for each row.
#[derive(Clone, Default)]
pub struct Zone([[u32; 32]; 3]);

impl Zone {
    const EVERYWHERE: Self = Self([[u32::MAX; 32]; 3]);

    /// The zone of `strategy`, which wins `position` for the side to move.
    pub fn of(strategies: &Strategies, strategy: Strategy, position: &Position) -> Self {
        let (attacker, mut board) = (position.to_move(), Board::default());
        board.set(position);
        let stones = position.stones(attacker.opponent()).map(Cell::from).collect();
        let (known, steps) = Default::default();
        Walk { strategies, board, attacker, stones, known, steps }.after_pass(strategy)
    }

    /// Whether one more stone on `cell` could spoil the strategy.
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[0][cell.row()] >> cell.column() & 1 == 1
    }

    fn mark(&mut self, cell: Cell, level: usize) {
        self.0.iter_mut().skip(level - 1).for_each(|rows| rows[cell.row()] |= 1 << cell.column());
    }

    fn include(&mut self, other: &Self) {
        let rows = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        rows.for_each(|(row, other)| *row |= other);
    }

    /// What is left once the defender has spent a stone.
    const fn lowered(&self) -> Self {
        Self([self.0[1], self.0[2], [u32::MAX; 32]])
    }
}

struct Walk<'a> {
    strategies: &'a Strategies,
    board: Board,
    attacker: Colour,
    /// The defender's.
    stones: Vec<Cell>,
    /// By the board's key and the step that was played last.
    known: FxHashMap<(u64, Strategy), Zone>,
    steps: u32,
}

impl Walk<'_> {
    fn after_pass(&mut self, strategy: Strategy) -> Zone {
        let mut zone = Zone::default();
        self.stones.iter().for_each(|&stone| self.mark_windows(stone, &mut zone));
        self.attack(strategy, &mut zone);
        zone
    }

    fn attack(&mut self, step: Strategy, zone: &mut Zone) {
        let cell = self.strategies.word(step).cell();
        self.steps += 1;
        if step == Strategy::FIVE || self.steps > MOST_STEPS || !self.board.is_empty(cell) {
            return *zone = Zone::EVERYWHERE;
        }
        let star = self.board.star(cell, self.attacker);
        cell.around(star.fives).chain([cell]).for_each(|needed| zone.mark(needed, 1));
        if !self.board.is_always_legal(self.attacker, &star) {
            self.mark_foul_test(cell, &star, zone);
        }
        if star.flags & FIVE == 0 && !several(star.fives) {
            self.board.toggle(cell, self.attacker);
            match star.fives {
                0 => self.every_reply(step, zone),
                five => self.reply(step, cell.first(five), zone),
            }
            self.board.toggle(cell, self.attacker);
        }
    }

    fn every_reply(&mut self, step: Strategy, outer: &mut Zone) {
        let (strategies, key) = (self.strategies, (self.board.hash(), step));
        if let Some(zone) = self.known.get(&key) {
            return outer.include(zone);
        }
        let list = strategies.word(step).next();
        if strategies.word(step).kind() != Kind::Threat
            || strategies.answer(list, Cell::PASS).is_some()
        {
            return *outer = Zone::EVERYWHERE;
        }
        let mut played = self.after_pass(strategies.word(list).next());
        let mut zone = played.lowered();
        strategies.answers(list).for_each(|answer| played.mark(answer.cell(), 1));
        for cell in self.board.cells().filter(|&cell| played.contains(cell)) {
            if self.board.is_empty(cell) && self.steps <= MOST_STEPS {
                self.reply(step, cell, &mut zone);
            }
        }
        if self.steps > MOST_STEPS {
            zone = Zone::EVERYWHERE;
        }
        outer.include(&zone);
        self.known.insert(key, zone);
    }

    fn reply(&mut self, step: Strategy, cell: Cell, zone: &mut Zone) {
        let defender = self.attacker.opponent();
        let star = self.board.star(cell, defender);
        if self.board.is_foul(cell, defender, &star) {
            if Board::is_foul_by_threes(&star) {
                zone.0[1..].fill([u32::MAX; 32]);
            }
            return self.mark_foul_test(cell, &star, zone);
        }
        self.mark_windows(cell, zone);
        self.board.toggle(cell, defender);
        self.stones.push(cell);
        self.attack(self.strategies.after(step, cell), zone);
        self.stones.pop();
        self.board.toggle(cell, defender);
    }

    fn mark_windows(&self, stone: Cell, zone: &mut Zone) {
        let defender = self.attacker.opponent();
        let mut by_level: [Rays; 4] = [0; 4];
        for (line, shape) in self.board.shapes(stone, defender).into_iter().enumerate() {
            for empty in self.board.windows(shape, defender) {
                by_level[empty.count_ones().max(2) as usize - 1] |= Rays::from(empty) << (8 * line);
            }
        }
        for (level, rays) in by_level.into_iter().enumerate().skip(1) {
            stone.around(rays).for_each(|cell| zone.mark(cell, level));
        }
    }

    #[cold]
    fn mark_foul_test(&mut self, cell: Cell, star: &Star, zone: &mut Zone) {
        let mut read = CellList::default();
        self.board.add_foul_zone(cell, star, &mut read);
        read.iter().for_each(|&cell| zone.mark(cell, 1));
    }
}

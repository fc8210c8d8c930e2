//! The history and countermove heuristics: how each attack has fared after the same moves.
//!
//! It pays most over a series of searches in positions that differ by a stone, as in mode full.

use crate::solver::board::{Cell, State, splitmix64};

const SLOTS: usize = 1 << 14;
const CONTEXTS: usize = 4;
/// For each context, what an attack's record tends to if it wins, and if it fails: log-odds in 32nds.
const TARGETS: [(i32, i32); CONTEXTS] = [(124, -96), (64, -32), (48, -24), (24, -12)];
/// The sixteenths of the way there that one result moves it.
const WIN_PACE: i32 = 10;
const FAILURE_PACE: i32 = 5;

/// Where the records of one position's attacks start in each table.
pub struct Contexts([usize; CONTEXTS]);

pub struct History {
    records: Box<[[i8; SLOTS]; CONTEXTS]>,
    is_blank: bool,
    /// The key of the position at which the search began.
    pub root: u64,
}

impl Default for History {
    fn default() -> Self {
        Self { records: bytemuck::zeroed_box(), is_blank: true, root: 0 }
    }
}

impl History {
    pub fn clear(&mut self) {
        if !std::mem::replace(&mut self.is_blank, true) {
            self.records.as_flattened_mut().fill(0);
        }
    }

    /// All the stones since the root; the last attack and its reply; the last two attacks; the last.
    pub fn contexts(&self, state: &State) -> Contexts {
        let [last, before] = state.recent_attacks().map(|cell| cell.index() as u64);
        let reply = state.last_reply.index() as u64;
        let recent = [last << 10 | reply, last << 10 | before, last].map(splitmix64);
        Contexts(
            [state.board.hash() ^ self.root, recent[0], recent[1], recent[2]].map(|it| it as usize),
        )
    }

    /// Log-odds in 32nds.
    pub fn bonus(&self, contexts: &Contexts, attack: Cell) -> i32 {
        let tables = self.records.iter().zip(contexts.0);
        tables.map(|(table, start)| i32::from(table[slot(start, attack)])).sum()
    }

    pub fn record(&mut self, contexts: &Contexts, attack: Cell, has_won: bool) {
        self.is_blank = false;
        for ((table, start), (win, failure)) in self.records.iter_mut().zip(contexts.0).zip(TARGETS)
        {
            let (target, pace) = if has_won { (win, WIN_PACE) } else { (failure, FAILURE_PACE) };
            let record = &mut table[slot(start, attack)];
            *record = (i32::from(*record) + (target - i32::from(*record)) * pace / 16) as i8;
        }
    }
}

const fn slot(start: usize, attack: Cell) -> usize {
    start.wrapping_add(attack.index()) % SLOTS
}

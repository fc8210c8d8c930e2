//! The state of one thread's search. Its methods live in the modules beside this one.

use super::candidates::Candidates;
use super::edges::{Edge, EdgeCache};
use super::history::History;
use super::shared::Shared;
use super::table::{Table, Value};
use super::tuning::Tuning;
use crate::Limit;
use crate::solver::board::{Cell, CellList, State, splitmix64};
use crate::solver::budget::{Budget, Depth, depth_key};
use crate::solver::strategy::{Kind, Strategies, Strategy};
use crate::solver::vcf::Vcf;

#[derive(Clone, Copy)]
pub enum Turn {
    /// An OR node: one move must win.
    Attacker,
    /// An AND node: every reply must lose.
    Defender,
}

/// What a thread keeps from one query to the next, so that nodes allocate nothing.
pub struct ThreadData {
    pub state: State,
    pub vcf: Vcf,
    pub budget: Budget,
    /// The moves of every node on the current line.
    pub edges: Vec<Edge>,
    pub cache: EdgeCache,
    pub candidates: Candidates,
    pub history: History,
    pub tuning: Tuning,
    pub zone: CellList,
    pub answers: Vec<(Cell, Strategy)>,
    pub chain: Vec<(Cell, Cell)>,
    /// Keys that this thread may still add before the table has to grow.
    pub room: u64,
}

impl ThreadData {
    pub fn new(bytes: usize) -> Self {
        Self {
            state: State::default(),
            vcf: Vcf::new(bytes / 2),
            budget: Budget::default(),
            edges: Vec::with_capacity(1024),
            cache: EdgeCache::new(bytes / 2),
            candidates: Candidates::default(),
            history: History::default(),
            tuning: Tuning::default(),
            zone: CellList::default(),
            answers: Vec::with_capacity(64),
            chain: Vec::with_capacity(64),
            room: 0,
        }
    }
}

pub struct Search<'a> {
    pub table: &'a Table,
    pub strategies: &'a Strategies,
    pub local: &'a mut ThreadData,
    /// Present while other threads search too.
    pub shared: Option<&'a Shared>,
}

impl Search<'_> {
    pub fn key(&self, turn: Turn, depth: Depth) -> u64 {
        let salt = [const { splitmix64(4 << 32) }, const { splitmix64(5 << 32) }][turn as usize];
        self.local.state.board.hash() ^ salt ^ depth_key(depth)
    }

    /// Stores a value whose search began at node count `since`.
    pub fn store(&mut self, key: u64, value: Value, since: u64) {
        if self.table.put(key, value, self.local.budget.nodes - since) {
            self.local.room = self.local.room.saturating_sub(1);
            if self.local.room == 0 {
                self.local.budget.reach(Limit::Memory);
            }
        }
    }

    /// Passes on a newly stored strategy, or stops the search so that the store can make room.
    pub fn stored(&mut self, strategy: Option<Strategy>) -> Option<Strategy> {
        if strategy.is_none() {
            self.local.budget.reach(Limit::Memory);
        }
        strategy
    }

    pub fn add_step(&mut self, kind: Kind, attack: Cell, next: Strategy) -> Option<Strategy> {
        self.stored(self.strategies.add_step(kind, attack, next))
    }
}

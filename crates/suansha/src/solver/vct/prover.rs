//! Runs one search to its end, making room in the tables whenever it stops for lack of it.

use super::parallel::Helpers;
use super::root::Goal;
use super::search::{Search, ThreadData};
use super::table::Table;
use crate::solver::board::Fives;
use crate::solver::budget::{Budget, Depth};
use crate::solver::query::Mode;
use crate::solver::strategy::{Strategies, Strategy};
use crate::{Limit, Limits, Position};

/// A strategy that wins; `None` if there is none within the depth; or the limit that was reached.
pub type Answer = Result<Option<Strategy>, Limit>;

pub struct Prover {
    table: Table,
    pub strategies: Strategies,
    pub local: ThreadData,
    helpers: Helpers,
    pub threads: usize,
    /// Strategies that are kept, and kept up to date, when the store makes room.
    pub pinned: Vec<Strategy>,
    /// Whether the table and the edge cache have been emptied for this position.
    tables_ready: bool,
}

impl Prover {
    pub fn new(bytes: usize) -> Self {
        Self {
            table: Table::new(bytes / 2),
            strategies: Strategies::new(bytes / 16 * 3),
            local: ThreadData::new(bytes / 8),
            helpers: Helpers::new(bytes / 8),
            threads: 1,
            pinned: Vec::new(),
            tables_ready: false,
        }
    }

    pub fn set(&mut self, position: &Position, mode: Mode, limits: &Limits) {
        self.threads = limits.threads;
        self.local.history.clear();
        self.forget_strategies();
        self.move_to(position, mode, Budget::new(limits));
    }

    /// Takes up another position, and keeps the strategies and the history.
    pub fn move_to(&mut self, position: &Position, mode: Mode, budget: Budget) {
        self.local.budget = budget;
        self.local.state.set(position, position.to_move(), mode != Mode::Vcf);
        self.local.history.root = self.local.state.board.hash();
        self.forget_results();
    }

    pub fn forget_strategies(&mut self) {
        self.strategies.clear();
        self.pinned.clear();
    }

    /// Returns the strategy's place in [`pinned`](Self::pinned).
    pub fn pin(&mut self, strategy: Strategy) -> usize {
        self.pinned.push(strategy);
        self.pinned.len() - 1
    }

    /// Empties the tables. A stored failure does not say whether the depth limit caused it, so
    /// this is also what lets `depth_cut` speak of the next goal alone.
    pub fn forget_results(&mut self) {
        self.local.vcf.clear();
        self.helpers.clear();
        self.local.budget.depth_cut = false;
        self.tables_ready = false;
    }

    pub fn search(&mut self) -> Search<'_> {
        Search {
            table: &self.table,
            strategies: &self.strategies,
            local: &mut self.local,
            shared: None,
        }
    }

    fn ready_tables(&mut self) {
        if !std::mem::replace(&mut self.tables_ready, true) {
            self.table.clear();
            self.local.cache.clear();
            self.local.room = self.table.room();
        }
    }

    /// Tries a pinned strategy from a position like this one. The attacker must have no five-point.
    pub fn replay(&mut self, pin: usize, depth: Depth) -> Option<Strategy> {
        self.ready_tables();
        let threat = Fives::of(&self.local.state.first_fives[self.local.state.defender() as usize]);
        loop {
            let hint = self.pinned[pin];
            let strategy = self.search().replay_step(hint, threat, None, depth);
            if !self.local.budget.forget(Limit::Memory) || strategy.is_some() {
                return strategy;
            }
            self.make_room().ok()?;
        }
    }

    pub fn prove(&mut self, goal: Goal) -> Answer {
        if goal.mode != Mode::Vcf {
            self.ready_tables();
        }
        loop {
            let strategy = if self.threads > 1 && goal.mode != Mode::Vcf && self.table.has_grown() {
                self.strategies.forget_recent();
                let (table, strategies, local) = (&self.table, &self.strategies, &mut self.local);
                self.helpers.run(
                    Search { table, strategies, local, shared: None },
                    goal,
                    self.threads,
                )
            } else {
                self.search().root(goal)
            };
            let short_of_room = self.local.budget.forget(Limit::Memory);
            if strategy.is_some() {
                return Ok(strategy);
            }
            if !short_of_room {
                return self.local.budget.reached.map_or(Ok(None), Err);
            }
            self.make_room()?;
        }
    }

    fn make_room(&mut self) -> Result<(), Limit> {
        if self.local.room == 0 {
            let keys = self.table.room();
            self.table.grow();
            self.local.room = (self.table.room() - keys).max(keys);
        }
        if self.strategies.is_full() && !self.strategies.grow() {
            // Forget the cheapest wins first: they are the quickest to find again.
            let mut cutoffs = (0..8).map(|step| 1 << (3 * step));
            let kept = |nodes| self.table.strategies(nodes).chain(self.pinned.iter().copied());
            let places = cutoffs.find_map(|nodes| self.strategies.compact(kept(nodes)));
            let places = places.ok_or(Limit::Memory)?;
            self.table.move_strategies(&places);
            self.pinned.iter_mut().for_each(|strategy| *strategy = places[strategy.0 as usize]);
            self.local.cache.clear();
            self.helpers.clear();
        }
        Ok(())
    }
}

//! Several threads on one search. They share the tables, and virtual loss spreads them over the moves.

use super::root::Goal;
use super::search::{Search, ThreadData};
use super::shared::Shared;
use crate::limits::in_parallel;
use crate::solver::strategy::Strategy;
use crate::{Limit, Stop};

/// More threads than this find nothing of their own to do.
pub const MAX_THREADS: usize = 64;

/// What the threads beyond the first keep between runs.
pub struct Helpers {
    bytes: usize,
    locals: Vec<ThreadData>,
    shared: Option<Shared>,
}

impl Helpers {
    pub const fn new(bytes: usize) -> Self {
        Self { bytes, locals: Vec::new(), shared: None }
    }

    /// Forgets what the threads know of the position and its strategies.
    pub fn clear(&mut self) {
        self.locals.clear();
        self.shared = None;
    }

    /// Searches until one thread has the answer or reaches a limit. The outcome is left as if
    /// `first` had searched alone.
    pub fn run(&mut self, first: Search<'_>, goal: Goal, threads: usize) -> Option<Strategy> {
        let Search { table, strategies, local, .. } = first;
        let threads = threads.min(MAX_THREADS);
        self.locals.resize_with(threads - 1, || ThreadData::new(self.bytes / (threads - 1)));
        // The helpers leave their own caches empty, so this one takes their share of the memory.
        let shared = &*self.shared.get_or_insert_with(|| Shared::new(self.bytes / 2));
        let halt = Stop::default();
        let mut whole = local.budget.clone();
        for helper in &mut self.locals {
            helper.state.clone_from(&local.state);
            (helper.tuning, helper.history.root) = (local.tuning, local.history.root);
        }
        let (room, budget) = ((local.room / threads as u64).max(1), whole.part(threads, &halt));
        let search = &|local: &mut ThreadData| {
            (local.room, local.budget) = (room, budget.clone());
            let strategy = Search { table, strategies, local, shared: Some(shared) }.root(goal);
            halt.stop();
            (strategy, local.budget.clone(), local.room)
        };
        let helpers = self.locals.iter_mut().map(|local| move || search(local));
        let (first, mut results) = in_parallel(whole.unlimited(), helpers, || search(local));
        results.push(first);
        for (_, part, room) in &results {
            whole.absorb(part);
            local.room = local.room.min(*room);
        }
        if results.iter().all(|(_, part, _)| part.is_spent()) {
            // A halted thread reports `Limit::Memory`, so any other limit is the real cause.
            let mut limits = results.iter().filter_map(|(_, part, _)| part.reached);
            whole.reach(limits.find(|&limit| limit != Limit::Memory).unwrap_or(Limit::Memory));
        }
        local.budget = whole;
        results.into_iter().find_map(|(strategy, ..)| strategy)
    }
}

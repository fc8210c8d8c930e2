//! Several threads on one search. They share the tables and steer away from each other's moves.

use super::budget::Budget;
use super::edges::EdgeCache;
use super::prover::Goal;
use super::search::{Scratch, Search};
use super::strategy::Plan;
use crate::board::Cell;
use crate::{Limit, Stop};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

/// More threads than this find nothing of their own to do.
pub(super) const MAX_THREADS: usize = 64;

const SHARDS: usize = 32;
const JUNCTIONS: usize = 512;

/// How many threads are inside each move of one position. One cache line holds them all, since each
/// line that another thread has written to is slow to read.
#[repr(align(64))]
pub(super) struct Junction([AtomicU8; 64]);

impl Junction {
    fn count(&self, cell: Cell) -> &AtomicU8 {
        &self.0[(cell.column() + 8 * cell.row()) % self.0.len()]
    }

    pub(super) fn inside(&self, cell: Cell) -> u32 {
        self.count(cell).load(Relaxed).into()
    }

    pub(super) fn enter(&self, cell: Cell) {
        self.count(cell).fetch_add(1, Relaxed);
    }

    pub(super) fn leave(&self, cell: Cell) {
        self.count(cell).fetch_sub(1, Relaxed);
    }
}

/// Apart from its neighbours, so that two threads seldom want one cache line.
#[repr(align(128))]
struct Shard(Mutex<EdgeCache>);

/// What the threads share besides the tables.
pub(super) struct Traffic {
    /// By the hash of a position near the root. A collision only misleads.
    junctions: Box<[Junction; JUNCTIONS]>,
    /// With a cache of its own, each thread would find again the moves that another had found.
    shards: Vec<Shard>,
}

impl Traffic {
    fn new(bytes: usize) -> Self {
        let shards = (0..SHARDS).map(|_| Shard(EdgeCache::new(bytes / SHARDS).into())).collect();
        Self {
            junctions: Box::new([const { Junction([const { AtomicU8::new(0) }; _]) }; _]),
            shards,
        }
    }

    pub(super) fn cache(&self, key: u64) -> MutexGuard<'_, EdgeCache> {
        self.shards[(key >> 48) as usize % SHARDS].0.lock().expect("searches do not panic")
    }

    pub(super) fn junction(&self, hash: u64) -> &Junction {
        &self.junctions[hash as usize % JUNCTIONS]
    }
}

/// What the threads beyond the first keep.
pub(super) struct Crew {
    bytes: usize,
    members: Vec<Scratch>,
    traffic: Option<Traffic>,
}

impl Crew {
    pub(super) const fn new(bytes: usize) -> Self {
        Self { bytes, members: Vec::new(), traffic: None }
    }

    /// Forgets what the threads know of the position and its plans.
    pub(super) fn clear(&mut self) {
        self.members.clear();
        self.traffic = None;
    }

    /// Searches until one thread has the answer or reaches a limit. The outcome is left as if
    /// `first` had searched alone.
    pub(super) fn run(&mut self, first: Search<'_>, goal: Goal, threads: usize) -> Option<Plan> {
        let Search { table, plans, own, .. } = first;
        let threads = threads.min(MAX_THREADS);
        self.members.resize_with(threads - 1, || Scratch::new(self.bytes / (threads - 1)));
        // The members leave their own caches empty, so this one takes their share of the memory.
        let traffic = &*self.traffic.get_or_insert_with(|| Traffic::new(self.bytes / 2));
        let recall = Stop::default();
        let mut whole = own.budget.clone();
        for member in &mut self.members {
            member.field.clone_from(&own.field);
        }
        let (room, budget) = ((own.room / threads as u64).max(1), whole.part(threads, &recall));
        let search = |own: &mut Scratch| {
            (own.room, own.budget) = (room, budget.clone());
            let plan = Search { table, plans, own, traffic: Some(traffic) }.root(goal);
            recall.stop();
            (plan, own.budget.clone())
        };
        let results: Vec<(Option<Plan>, Budget)> = std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its work.
            let spawn = |own| std::thread::Builder::new().spawn_scoped(scope, || search(own)).ok();
            let others: Vec<_> = self.members.iter_mut().filter_map(spawn).collect();
            let first = search(own);
            let others =
                others.into_iter().map(|other| other.join().expect("searches do not panic"));
            others.chain([first]).collect()
        });
        own.room = self.members.iter().fold(own.room, |least, member| least.min(member.room));
        results.iter().for_each(|(_, part)| whole.absorb(part));
        if results.iter().all(|(_, part)| part.is_spent()) {
            // A recalled thread reports that it waits for room, so any other limit is the cause.
            let mut limits = results.iter().filter_map(|(_, part)| part.reached);
            whole.reach(limits.find(|&limit| limit != Limit::Memory).unwrap_or(Limit::Memory));
        }
        own.budget = whole;
        results.into_iter().find_map(|(plan, _)| plan)
    }
}

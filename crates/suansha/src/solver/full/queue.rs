//! Handing the graph's jobs to the threads, and entering what they find.

use super::graph::Graph;
use super::status::{Status, Watcher};
use super::subproblem::Subproblem;
use super::tuning::Cost;
use super::worker::Worker;
use crate::limits::{POLL_INTERVAL, in_parallel};
use crate::solver::board::CELLS;
use crate::solver::budget::Budget;
use crate::{Limit, memory};
use std::sync::{Condvar, Mutex};
use std::time::Duration;

/// An OR node or an AND node, with its lists and its share of the map.
const BYTES_PER_ENTRY: usize = 256;
const STATUS_INTERVAL: Duration = Duration::from_millis(250);
const NO_PANIC: &str = "searches do not panic";

/// What the threads share, behind one lock. A thread holds it only between jobs.
pub(super) struct Queue<'a> {
    pub(super) graph: &'a mut Graph,
    pub(super) root: &'a Subproblem,
    pub(super) budget: &'a mut Budget,
    /// The memory for the graph's nodes.
    pub(super) bytes: usize,
    /// No job is started once the node count has passed this.
    pub(super) pause_at: u64,
}

#[derive(Default)]
struct JobCounts {
    started: u64,
    finished: u64,
}

impl Queue<'_> {
    /// Works until the root is settled, a limit is reached, or it is time to pause. Only the calling
    /// thread tells `watcher`, while the others work on.
    pub(super) fn run(self, workers: &mut [Worker], watcher: Watcher) {
        let (limits, threads) = (self.budget.unlimited().clone(), workers.len());
        let root = self.root;
        let (lock, job_finished) = (Mutex::new((self, JobCounts::default())), Condvar::new());
        let serve = &|worker: &mut Worker, report: &mut dyn FnMut()| {
            let mut guard = lock.lock().expect(NO_PANIC);
            while guard.0.has_work(threads) {
                let (queue, jobs) = &mut *guard;
                if let Some(job) = queue.graph.job(queue.root.clone(), &[], Cost::INFINITY) {
                    worker.prepare(&job, &queue.graph.proven, queue.budget);
                    jobs.started += 1;
                    drop(guard);
                    let finding = worker.work(&job);
                    guard = lock.lock().expect(NO_PANIC);
                    let (queue, jobs) = &mut *guard;
                    jobs.finished += 1;
                    queue.budget.charge(worker.budget.nodes);
                    queue.graph.charge(&job, worker.budget.nodes);
                    queue.graph.record(&job, finding, &worker.prover.strategies);
                    job_finished.notify_all();
                } else {
                    // Every useful job is taken. A lone thread has none under way, so it never waits.
                    let seen = jobs.finished;
                    while guard.1.finished == seen && guard.1.started > seen {
                        guard = job_finished.wait_timeout(guard, POLL_INTERVAL).expect(NO_PANIC).0;
                        limits.is_interrupted();
                    }
                }
                drop(guard);
                report();
                guard = lock.lock().expect(NO_PANIC);
            }
        };
        let mut since_status = limits.clock.start();
        let mut report = || {
            if since_status.elapsed() >= STATUS_INTERVAL {
                let nodes = lock.lock().expect(NO_PANIC).0.budget.nodes;
                let lend =
                    |read: &mut dyn FnMut(&Graph)| read(lock.lock().expect(NO_PANIC).0.graph);
                watcher(&Status::new(&lend, root, nodes, false));
                since_status = limits.clock.start();
            }
        };
        let (first, others) = workers.split_first_mut().expect("there is a worker");
        let helpers = others.iter_mut().map(|worker| move || serve(worker, &mut || {}));
        in_parallel(&limits, helpers, || serve(first, &mut report));
    }

    fn has_work(&mut self, threads: usize) -> bool {
        if !self.has_room(threads) {
            self.budget.reach(Limit::Memory);
        }
        let root = self.graph.node(self.root);
        let is_open = root.won.is_none() && root.cost.is_finite();
        is_open && self.budget.charge(0) && self.budget.nodes < self.pause_at
    }

    /// Whether the graph can take what a job on each thread may add: a node for every reply.
    fn has_room(&mut self, threads: usize) -> bool {
        let (graph, spare) = (&mut *self.graph, threads * CELLS);
        let wanted = graph.nodes.len() + spare;
        !graph.overflowed
            && graph.nodes.len() + graph.and_nodes <= self.bytes / BYTES_PER_ENTRY
            && (wanted <= graph.nodes.capacity()
                || memory::can_allocate(wanted.saturating_mul(2 * BYTES_PER_ENTRY))
                    && graph.nodes.try_reserve(spare).is_ok())
    }
}

//! The playing engine: a selective alpha-beta search over a small network's evaluation.

pub mod board;
mod chances;
pub mod eval;
mod lanes;
pub mod planner;
#[cfg(feature = "training")]
pub mod replay;
mod request;
mod score;
mod search;
#[cfg(test)]
mod tests;
pub mod vector;

pub use eval::Network;
pub use request::{Analysis, Line, Request};
pub use score::Score;
pub use search::Tuning;

use crate::limits::in_parallel;
use crate::{Limits, Point, Position, Rule};
use search::{History, Shared, Table, Worker};

/// Finds good moves, and estimates who is ahead. Keep one for a whole game: each search starts from
/// what the last one learned.
///
/// ```
/// use suansha::{Engine, Game, Limits, Request, Rule};
///
/// let game = Game::from_moves(Rule::Freestyle, 15, "h8 a1 i8 a15 j8 o1")?;
/// let request = Request::new(Limits::nodes(1000));
/// let analysis = Engine::default().analyse(game.position(), &request, |_| {});
/// assert_eq!(analysis.lines[0].score.estimated_mate(), Some(2));
/// # Ok::<(), suansha::Error>(())
/// ```
pub struct Engine {
    memory_mib: usize,
    network: Network,
    pub(crate) tuning: Tuning,
    /// The rule and size that the table and the histories are for.
    game: Option<(Rule, usize)>,
    table: Table,
    /// One for each thread.
    histories: Vec<History>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Self::DEFAULT_MEMORY_MIB)
    }
}

impl Engine {
    /// The memory of [`Engine::default`], in MiB.
    pub const DEFAULT_MEMORY_MIB: usize = 64;
    const MAX_THREADS: usize = 256;

    /// An engine whose table keeps within `memory_mib` MiB. It grows only as searches need it.
    pub fn new(memory_mib: usize) -> Self {
        let (network, tuning, table, histories) = Default::default();
        Self { memory_mib, network, tuning, game: None, table, histories }
    }

    /// The same engine, judging by another network.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self { network, ..Self::new(self.memory_mib) }
    }

    pub(crate) fn with_memory(self, memory_mib: usize) -> Self {
        Self::new(memory_mib).with_network(self.network)
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table = Table::default();
        self.histories.clear();
    }

    /// Searches for the side to move, and calls `progress` after each round of deepening.
    /// It ends at a limit, or once the outcome is plain.
    pub fn analyse(
        &mut self,
        position: &Position,
        request: &Request,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search(position, request, &mut progress)
    }

    fn search(
        &mut self,
        position: &Position,
        request: &Request,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if position.outcome().is_some() {
            return Analysis::default();
        }
        let (shared, histories) = self.prepare(position, request);
        let (shared, (first, others)) = (&shared, histories.split_at_mut(1));
        let helpers = others.iter_mut().map(|history| || Worker::new(shared, history).deepen(None));
        let (analysis, helpers) = in_parallel(&request.limits, helpers, || {
            let analysis = Worker::new(shared, &mut first[0]).deepen(Some(progress));
            shared.finish();
            analysis
        });
        let mut analysis = helpers.into_iter().fold(analysis, Analysis::or_better);
        (analysis.nodes, analysis.elapsed) = (shared.nodes(), shared.start.elapsed());
        analysis
    }

    /// The policy's moves, without any search, each with its chance of being the best.
    pub(crate) fn intuition(
        &mut self,
        position: &Position,
        excluded: &[Point],
    ) -> Vec<(Point, f64)> {
        let request = Request { excluded: excluded.to_vec(), ..Request::new(Limits::nodes(0)) };
        self.histories.clear();
        let (shared, histories) = self.prepare(position, &request);
        Worker::new(&shared, &mut histories[0]).intuition()
    }

    /// The moves that are nearly the best, with their scores, after some `nodes`.
    #[cfg(feature = "training")]
    pub(crate) fn survey(&mut self, position: &Position, nodes: u64) -> Vec<(Point, Score)> {
        // The limit only sizes the table.
        let request = Request::new(Limits::nodes(16 * nodes.max(1000)));
        let (shared, histories) = self.prepare(position, &request);
        Worker::new(&shared, &mut histories[0]).survey(nodes)
    }

    /// What the threads of a search share, and a history for each.
    fn prepare<'a>(
        &'a mut self,
        position: &'a Position,
        request: &'a Request,
    ) -> (Shared<'a>, &'a mut [History]) {
        let start = request.limits.clock.start();
        let game = Some((position.rule(), position.size()));
        if std::mem::replace(&mut self.game, game) != game {
            self.clear();
        }
        self.table.prepare(if request.is_pondering {
            0
        } else {
            self.table_bytes(&request.limits)
        });
        let threads = request.limits.threads.clamp(1, Self::MAX_THREADS);
        self.histories.resize_with(threads, History::default);
        let shared =
            Shared::new(position, request, (&self.network, self.tuning), &self.table, start);
        (shared, &mut self.histories)
    }

    /// Room for a few searches like this one. More would only cost time to clear, and cache misses.
    fn table_bytes(&self, limits: &Limits) -> usize {
        const BYTES_PER_NODE: u128 = 16;
        const NODES_PER_MICROSECOND: u128 = 1;
        let threads = limits.threads.clamp(1, Self::MAX_THREADS) as u128;
        let in_time = limits.time.map(|time| time.as_micros() * NODES_PER_MICROSECOND * threads);
        let nodes = in_time.into_iter().chain(limits.nodes.map(u128::from)).min();
        let allowed = (self.memory_mib as u128) << 20;
        let bytes = nodes.map_or(allowed, |nodes| allowed.min(nodes * BYTES_PER_NODE));
        bytes.clamp(1 << 16, 1 << 36).try_into().unwrap_or(usize::MAX)
    }
}

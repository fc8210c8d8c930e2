//! What a call may spend: the request's limits, the one set of defaults, and the host's ceilings.

use crate::{Book, Control, Error};
use serde::Deserialize;
use std::time::Duration;
use suansha::{Limits, Network};

/// What stands for a value that a request leaves out, in every front end.
pub mod defaults {
    /// The board's rows and columns.
    pub const SIZE: usize = 15;
    /// To solve, analyse, defend or refute, and for each board of knights.
    pub const SOLVING_SECONDS: f64 = 10.0;
    /// To choose a move.
    pub const PLAYING_SECONDS: f64 = 1.0;
    /// To judge a puzzle's move.
    pub const JUDGING_SECONDS: f64 = 3.0;
    /// For each search of mining.
    pub const MINING_SECONDS: f64 = 0.2;
    /// For a search's tables.
    pub const MEMORY_MIB: usize = suansha::Solver::DEFAULT_MEMORY_MIB;
    /// To solve one position in mode full. The tables grow into it only as they need to.
    pub const FULL_MEMORY_MIB: usize = 4096;
    /// To rank fifth moves, or to grow a book. The tables grow into it likewise.
    pub const OPENING_MEMORY_MIB: usize = 1024;
    /// For knights.
    pub const KNIGHTS_MEMORY_MIB: usize = 1024;
    /// The lines of an analysis.
    pub const LINES: usize = 3;

    /// For each move of a review of `plies` moves.
    pub fn review_seconds(mode: Option<suansha::Mode>, plies: usize) -> f64 {
        match mode {
            Some(_) => suansha::study::Study::REVIEW_TIME.as_secs_f64(),
            // Quiet moves need more, and a short game has as many marks to check as a long one.
            None => (3.0 / plies.max(1) as f64).max(0.1),
        }
    }
}

/// Longer than anyone waits, yet safe to add to a clock reading.
const CENTURY_SECONDS: f64 = 3.2e9;

/// The limits that a request may set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SearchLimits {
    /// Wall-clock time. With `nodes` there is none unless this is given.
    pub seconds: Option<f64>,
    /// Positions to visit. On one thread with no `seconds`, the answer repeats exactly.
    pub nodes: Option<u64>,
    /// The longest win to look for, in the winner's moves; for the engine, rounds of deepening.
    pub depth: Option<u32>,
    /// MiB for the tables.
    pub memory: Option<usize>,
    /// Threads to search with.
    pub threads: Option<usize>,
}

/// What the host of a [`Session`](crate::Session) decides for all its calls.
#[derive(Clone, Default)]
pub struct Settings {
    /// The longest search. A request for more, or for no time at all, is refused.
    pub max_seconds: Option<f64>,
    /// If set, a search gets no more MiB than this, nor more than its default.
    pub max_memory: Option<usize>,
    /// If set, the threads of every search, unless a request asks for fewer.
    pub threads: Option<usize>,
    /// The engine's network, in place of the shipped one.
    pub network: Option<Network>,
    /// The book that searches consult, and that the calls under `book/` are about.
    pub book: Option<Book>,
}

/// The defaults of one kind of call.
#[derive(Clone, Copy)]
pub(crate) struct Usual {
    pub seconds: Option<f64>,
    pub memory: usize,
    pub all_cores: bool,
}

impl Usual {
    pub const fn seconds(seconds: f64) -> Self {
        Self { seconds: Some(seconds), memory: defaults::MEMORY_MIB, all_cores: false }
    }

    pub const fn on_all_cores(self) -> Self {
        Self { all_cores: true, ..self }
    }
}

impl Settings {
    /// The shipped network is unpacked only for a call that needs it.
    pub(crate) fn network(&self) -> Network {
        self.network.clone().unwrap_or_default()
    }

    /// The library's limits, and the MiB for the tables.
    pub(crate) fn resolve(
        &self,
        asked: &SearchLimits,
        usual: Usual,
        control: &Control,
    ) -> Result<(Limits, usize), Error> {
        let is_allowed = |seconds: f64| match self.max_seconds {
            Some(most) => seconds > 0.0 && seconds <= most,
            None => seconds >= 0.0,
        };
        if !asked.seconds.is_none_or(is_allowed) {
            return Err(Error::BadSeconds(self.max_seconds));
        }
        // A clock or threads that the user did not ask for would make a node limit unrepeatable.
        let is_repeatable = asked.nodes.is_some();
        let seconds = asked.seconds.or(usual.seconds.filter(|_| !is_repeatable));
        let seconds = seconds.into_iter().chain(self.max_seconds).reduce(f64::min);
        let threads = match (asked.threads, self.threads) {
            (Some(threads), most) => threads.min(most.unwrap_or(usize::MAX)),
            (None, _) if is_repeatable => 1,
            (None, Some(threads)) => threads,
            (None, None) if usual.all_cores => crate::check::cores(),
            (None, None) => 1,
        };

        let mut limits = control.limits();
        limits.time = seconds.map(|seconds| Duration::from_secs_f64(seconds.min(CENTURY_SECONDS)));
        (limits.nodes, limits.depth, limits.threads) = (asked.nodes, asked.depth, threads.max(1));
        let ceiling = self.max_memory.map_or(usize::MAX, |most| most.min(usual.memory));
        Ok((limits, asked.memory.unwrap_or(usual.memory).min(ceiling).max(1)))
    }
}

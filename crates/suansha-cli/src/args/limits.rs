use crate::interrupt;
use clap::value_parser;
use std::time::Duration;
use suansha::{Limits, Solver};

/// `--time`, `--nodes`, `--depth`, `--memory` and `--threads`.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits, for each position")]
pub struct LimitArgs {
    /// Seconds to search [default: 10 to solve or analyse, 1 to move; none if --nodes is given]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// Positions to visit; repeatable exactly on one thread
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// The longest win to look for, in the winner's moves through the five
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// Memory for the search [default: 64; up to 4096 to solve one position in mode full]
    #[arg(long, value_name = "MIB")]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 20))]
    memory: Option<u32>,
    /// Threads to search with [default: 1; all cores to review, to mine, or with --checkpoint]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl LimitArgs {
    /// The default time of `solve`, `defend` and `refute`.
    pub const SOLVING_TIME: Duration = Duration::from_secs(10);
    /// The default time of `move` and `play`.
    pub const PLAYING_TIME: Duration = Duration::from_secs(1);

    /// The limits asked for. From this call on, Ctrl-C stops searches instead of the process.
    pub fn limits(&self, default_time: Duration) -> Limits {
        let mut limits = Limits::default();
        // A clock that the user did not ask for would make a node limit unrepeatable.
        limits.time = self.time.or(self.nodes.is_none().then_some(default_time));
        limits.nodes = self.nodes;
        limits.depth = self.depth;
        limits.threads = self.threads.unwrap_or(1).into();
        limits.stop = interrupt::stop();
        limits
    }

    /// Like [`limits`](Self::limits), on every core unless `--threads` or `--nodes` is given.
    pub fn on_all_cores(&self, default_time: Duration) -> Limits {
        let mut limits = self.limits(default_time);
        if self.threads.is_none() && self.nodes.is_none() {
            limits.threads = std::thread::available_parallelism().map_or(1, usize::from);
        }
        limits
    }

    /// `--memory`, for [`Solver::new`].
    pub fn memory_mib(&self) -> usize {
        self.memory_or(Solver::DEFAULT_MEMORY_MIB)
    }

    /// The same, with another default.
    pub fn memory_or(&self, default_mib: usize) -> usize {
        self.memory.map_or(default_mib, |mib| mib as usize)
    }

    /// Like [`on_all_cores`](Self::on_all_cores), and with no time limit unless `--time` is given.
    pub fn for_long_run(&self) -> Limits {
        let mut limits = self.on_all_cores(Duration::ZERO);
        limits.time = self.time;
        limits
    }
}

/// The value of `--time`.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    // Longer than anyone waits, yet safe to add to a clock reading.
    const CENTURY: f64 = 3.2e9;
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("write a number of seconds, like 10 or 0.5")?;
    Ok(Duration::from_secs_f64(seconds.min(CENTURY)))
}

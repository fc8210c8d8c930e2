//! One round of self-play, saved as it goes.

use crate::jobs::side_by_side;
use crate::selfplay;
use anyhow::Result;
use fastrand::Rng;
use std::io::Write;
use std::num::NonZero;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use suansha::{Engine, Network, Solver};

pub const GAMES_PER_FILE: usize = 250;

#[derive(clap::Args)]
pub struct Round {
    pub directory: PathBuf,
    #[arg(long)]
    pub games: usize,
    /// The nodes for each move
    #[arg(long)]
    pub nodes: u64,
    /// The network that plays [default: the shipped one]
    #[arg(long)]
    pub weights: Option<PathBuf>,
    /// Games are played, saved and resumed in files of this many.
    #[arg(skip = GAMES_PER_FILE)]
    pub games_per_file: usize,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// The games do not depend on it [default: every core]
    #[arg(long)]
    pub threads: Option<NonZero<usize>>,
}

impl Round {
    /// The games of each file.
    fn batches(&self) -> impl Iterator<Item = Range<usize>> {
        let firsts = (0..self.games).step_by(self.games_per_file);
        firsts.map(|first| first..self.games.min(first + self.games_per_file))
    }

    fn path(&self, games: &Range<usize>) -> PathBuf {
        self.directory.join(format!("games-{}-{}.jsonl", games.start + 1, games.end))
    }

    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.batches().map(|games| self.path(&games))
    }

    pub fn play(&self) -> Result<()> {
        std::fs::create_dir_all(&self.directory)?;
        let network =
            self.weights.as_deref().map(crate::read_network).transpose()?.unwrap_or_default();
        let done = AtomicUsize::new(0);
        let work = |games: Range<usize>| {
            let count = games.len();
            self.write_file(&network, games)?;
            let done = done.fetch_add(count, Relaxed) + count;
            eprintln!("{}: {done} of {} games", self.directory.display(), self.games);
            Ok(())
        };
        let threads = self.threads.map_or_else(std::thread::available_parallelism, Ok)?;
        side_by_side(self.batches().collect(), threads.get(), work).map(drop)
    }

    fn write_file(&self, network: &Network, games: Range<usize>) -> Result<()> {
        let path = self.path(&games);
        if path.exists() {
            return Ok(());
        }
        let mut random = Rng::with_seed(u64::from(self.seed) << 32 | games.start as u64).fork();
        let (mut engine, mut solver) =
            (Engine::default().with_network(network.clone()), Solver::default());
        let mut bytes = Vec::new();
        for _ in games {
            let record = selfplay::play((&mut engine, &mut solver), self.nodes, &mut random)?;
            writeln!(bytes, "{}", serde_json::to_string(&record)?)?;
        }
        crate::write_whole(&path, &bytes)
    }
}

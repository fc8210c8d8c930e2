//! From games of self-play to the solver's policy and parameters.

mod fit;
mod tune;

pub use tune::Tune;

use crate::record::Record;
use anyhow::{Result, ensure};
use fastrand::Rng;
use fit::Policy;
use std::path::PathBuf;
use suansha::training::solver::Labeller;

/// Walks start this near the end of a game, where there are wins to find.
const LAST_PLIES: usize = 24;
/// One example in this many is kept out of the fit, to measure it.
const HELD_OUT: usize = 25;

#[derive(clap::Args)]
pub struct Fit {
    /// Files of games from `play`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(short, long)]
    output: PathBuf,
    /// How many lines of threats to follow and label
    #[arg(long, default_value_t = 110_000)]
    walks: usize,
    /// The nodes for each label
    #[arg(long, default_value_t = 2500)]
    nodes: u64,
    #[arg(long, default_value_t = 5)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Fit {
    pub fn run(&self) -> Result<()> {
        let mut games = Vec::new();
        for path in &self.games {
            games.extend(Record::read_all(path)?);
        }
        ensure!(!games.is_empty(), "those files hold no games");
        let (mut random, mut examples) = (Rng::with_seed(self.seed), Vec::new());
        let mut labeller = Labeller::new(self.nodes, self.seed);
        for _ in 0..self.walks {
            let game = &games[random.usize(..games.len())];
            labeller.walk(&game.before_end(random.usize(..LAST_PLIES))?, &mut examples);
        }
        let held_out = examples.split_off(examples.len() - examples.len() / HELD_OUT);
        let mut policy = Policy::new(random.fork());
        for epoch in 0..self.epochs {
            random.shuffle(&mut examples);
            let pace = 1.0 - epoch as f32 / self.epochs as f32;
            for example in &examples {
                policy.learn(example, pace);
            }
            let loss: f32 = held_out.iter().map(|example| policy.learn(example, 0.0)).sum();
            eprintln!(
                "{} examples; held-out loss {:.3}",
                examples.len(),
                loss / held_out.len() as f32
            );
        }
        crate::write_whole(&self.output, &policy.to_bytes())
    }
}

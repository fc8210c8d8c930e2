//! Tuning the engine's search. A trial is a pair of games.

use super::{Setting, play_pair};
use crate::spsa::{Spsa, Subject};
use anyhow::Result;
use suansha::training::Parameter;

#[derive(clap::Args)]
pub struct Tune {
    #[command(flatten)]
    spsa: Spsa,
    /// Where to start, as `duel` takes it
    setting: Setting,
    #[arg(long, default_value_t = 20_000)]
    games: u32,
}

impl Subject for Setting {
    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        self.tuning.parameters()
    }
}

impl Tune {
    /// The tuned parameters, as `duel` takes them.
    pub fn run(&self) -> Result<String> {
        self.spsa.run(
            self.games.div_ceil(2),
            || self.setting.clone(),
            |[plus, minus], seed| {
                Ok(play_pair([&plus, &minus], seed, &mut Default::default())? as f64 / 2.0 - 1.0)
            },
        )
    }
}

//! Tuning by simultaneous perturbation (SPSA): each trial is between two opposite changes of every
//! parameter, and the parameters move towards the winner.

use anyhow::{Context, Result};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;
use suansha::training::Parameter;

const TRIALS_BETWEEN_SAVES: u32 = 25;

/// What is tuned.
pub trait Subject {
    fn parameters(&mut self) -> Vec<Parameter<'_>>;
}

#[derive(clap::Args)]
pub struct Spsa {
    /// Where the run is kept, so that a stopped one carries on
    state: PathBuf,
    /// The share of a parameter's step that it moves for each trial won, at first
    #[arg(long, default_value_t = 0.04)]
    pace: f64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    pairs: u32,
    values: BTreeMap<String, f64>,
}

impl Spsa {
    /// The tuned parameters, as `NAME=VALUE,...`. `trial` gets the two sides and a seed, and gives
    /// the lead of the first, from -1 to 1.
    pub fn run<S: Subject>(
        &self,
        trials: u32,
        make: impl Fn() -> S,
        mut trial: impl FnMut([S; 2], u64) -> Result<f64>,
    ) -> Result<String> {
        let mut state = State::default();
        if self.state.exists() {
            state = serde_json::from_slice(&std::fs::read(&self.state)?)
                .with_context(|| format!("{} is damaged", self.state.display()))?;
        }
        while state.pairs < trials {
            let seed = u64::from(self.seed) << 32 | u64::from(state.pairs);
            let mut sides = [make(), make()];
            let changes = state.perturb(&mut sides, Rng::with_seed(!seed));
            let done = f64::from(state.pairs) / f64::from(trials);
            let pace = self.pace * (1.0 - 0.8 * done) * trial(sides, seed)?;
            for (name, change) in changes {
                *state.values.entry(name.into()).or_default() += pace * f64::from(change);
            }
            state.pairs += 1;
            if state.pairs % TRIALS_BETWEEN_SAVES == 0 || state.pairs == trials {
                crate::write_whole(&self.state, &serde_json::to_vec_pretty(&state)?)?;
                eprintln!("{} of {trials} trials", state.pairs);
            }
        }
        let items =
            state.values.iter().map(|(name, value)| format!("{name}={}", value.round() as i32));
        Ok(Vec::from_iter(items).join(","))
    }
}

impl State {
    /// Returns each parameter's change on the first side.
    fn perturb(
        &mut self,
        [plus, minus]: &mut [impl Subject; 2],
        mut random: Rng,
    ) -> Vec<(&'static str, i32)> {
        let set = |((name, plus, step), (_, minus, _)): (Parameter, Parameter)| {
            let value = *self.values.entry(name.into()).or_insert((*plus).into());
            let change = if random.bool() { step } else { -step };
            // Rounding at random lets a fraction count.
            let middle = (value + random.f64()).floor() as i32;
            (*plus, *minus) = (middle + change, middle - change);
            (name, change)
        };
        plus.parameters().into_iter().zip(minus.parameters()).map(set).collect()
    }
}

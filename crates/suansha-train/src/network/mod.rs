//! From games of self-play to the engine's network.

mod floats;
mod learner;
mod lines;
mod loss;
mod pass;
mod report;
mod samples;
mod sizes;
mod teacher;
#[cfg(test)]
mod tests;

pub use sizes::Sizes;

use crate::record::Record;
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use learner::{Learner, random_parameters};
use report::Report;
use samples::Sample;
use std::path::{Path, PathBuf};
use suansha::training::Parameters;

pub const RATE: f32 = 0.002;
const BATCH: usize = 512;
/// Positions are streamed from the files, and shuffled this many at a time.
const SHUFFLED: usize = 400_000;
/// The share of the steps over which the rate rises. Then it falls to zero.
const WARM_UP: f32 = 0.03;
/// The most held-out positions that are measured.
const MEASURED: usize = 100_000;

#[derive(clap::Args)]
pub struct Fit {
    /// Files of games from `play`; one that is named twice counts twice
    #[arg(required = true)]
    pub games: Vec<PathBuf>,
    #[arg(short, long)]
    pub output: PathBuf,
    /// The network to go on from [default: a random one]
    #[arg(long)]
    pub weights: Option<PathBuf>,
    /// Learn what this network, of any version, says on lines that branch off the games
    #[arg(long)]
    pub teacher: Option<PathBuf>,
    /// The passes over the games; with 0 the network is only measured
    #[arg(long, default_value_t = 4)]
    pub epochs: usize,
    /// The peak learning rate
    #[arg(long, default_value_t = RATE)]
    pub rate: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// The parameters in the file `weights`, or else random ones.
pub fn start(weights: Option<&Path>, seed: u64) -> Result<Box<Parameters>> {
    let Some(path) = weights else { return Ok(random_parameters(&mut Rng::with_seed(!seed))) };
    let read = || anyhow::Ok(Parameters::from_bytes(&std::fs::read(path)?)?);
    read().with_context(|| {
        format!("cannot go on from {}, which must be of version 2", path.display())
    })
}

impl Fit {
    pub fn run(&self) -> Result<Report> {
        let mut random = Rng::with_seed(self.seed);
        let mut learner = Learner::new(start(self.weights.as_deref(), self.seed)?);
        let teacher = self.teacher.as_deref().map(crate::read_network).transpose()?;
        let held_out = self.held_out()?;
        let (mut files, mut samples) = (self.games.clone(), Vec::new());
        let (all_files, mut files_done) = ((self.epochs * files.len()) as f32, 0.0);
        for epoch in 1..=self.epochs {
            random.shuffle(&mut files);
            let (mut files_read, mut count) = (0.0, 0);
            for (at, file) in files.iter().enumerate() {
                for record in Record::read_all(file)?.iter().filter(|it| !it.is_held_out()) {
                    match &teacher {
                        Some(it) => teacher::extend(&mut samples, record, it, &mut random)?,
                        None => samples::extend(&mut samples, record, true)?,
                    }
                }
                files_read += 1.0;
                if samples.len() >= SHUFFLED || at + 1 == files.len() {
                    random.shuffle(&mut samples);
                    let batches = samples.len().div_ceil(BATCH) as f32;
                    for batch in samples.chunks(BATCH) {
                        files_done += files_read / batches;
                        let done = files_done / all_files;
                        learner.learn(batch, self.rate * (done / WARM_UP).min(1.0 - done).max(0.0));
                    }
                    (files_read, count) = (0.0, count + samples.len());
                    samples.clear();
                }
            }
            let report = Report::of(&mut learner, &held_out);
            eprintln!("pass {epoch} of {} over {count} positions: {report}", self.epochs);
        }
        crate::write_whole(&self.output, &learner.parameters.to_bytes())?;
        Ok(Report::of(&mut learner, &held_out))
    }

    /// From the last files, which are the newest.
    fn held_out(&self) -> Result<Vec<Sample>> {
        let mut samples = Vec::new();
        for file in self.games.iter().rev() {
            for record in Record::read_all(file)?.iter().filter(|it| it.is_held_out()) {
                samples::extend(&mut samples, record, false)?;
            }
            if samples.len() >= MEASURED {
                break;
            }
        }
        ensure!(!samples.is_empty(), "those files hold too few games");
        Ok(samples)
    }
}

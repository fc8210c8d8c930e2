//! Teaches the planner's network the sizes of proofs, by fitted value iteration: in each round the
//! planner searches with the network, and the network learns what the search found.

use super::learner::Learner;
use super::loss::size_slopes;
use super::samples::Sample;
use super::{BATCH, WARM_UP, start};
use crate::openings;
use anyhow::Result;
use fastrand::Rng;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use suansha::training::{Lesson, Parameters, Replay, lessons};
use suansha::{Engine, Network};

/// A thread takes this many lines at a time.
const LINES_PER_BATCH: u64 = 12;
/// Lessons are drawn from this many rounds.
const WINDOW: usize = 8;
/// How often a lesson on a line is learned, and one off it, on average.
const REPEATS: [f32; 2] = [3.0, 0.7];
/// The lines' parts are written in steps of this, which halves the file's share of a download.
const PART_STEP: f32 = 1.0 / 64.0;

#[derive(clap::Args)]
pub struct Sizes {
    /// The network to go on from: the planner's, or at first the engine's
    #[arg(long)]
    pub weights: PathBuf,
    /// Written after each round
    #[arg(short, long)]
    pub output: PathBuf,
    #[arg(long, default_value_t = 200)]
    pub rounds: u64,
    /// The lines that are followed in each round
    #[arg(long, default_value_t = 480)]
    pub lines: u64,
    /// The planner's visits for each move
    #[arg(long, default_value_t = 100)]
    pub visits: u32,
    /// The peak learning rate
    #[arg(long, default_value_t = 0.001)]
    pub rate: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Sizes {
    pub fn run(&self) -> Result<()> {
        let mut learner = Learner::new(start(Some(&self.weights), self.seed)?);
        learner.parameters.near = Default::default();
        let (mut window, mut random) = (VecDeque::new(), Rng::with_seed(self.seed));
        let count = self.lines.div_ceil(LINES_PER_BATCH);
        for round in 0..=self.rounds {
            let network = Network::from_bytes(&learner.parameters.to_bytes())?;
            let taken = AtomicU64::new(if round < self.rounds { 0 } else { count });
            let gather = || {
                let batches = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed));
                let batches = batches.take_while(|&batch| batch < count);
                let seed = |batch| self.seed << 40 | round << 20 | batch;
                Vec::from_iter(
                    batches.map(|batch| (batch, self.follow_lines(&network, seed(batch)))),
                )
            };
            let done = round as f32 / (self.rounds + 1) as f32;
            let rate = self.rate * (done / WARM_UP).min(1.0 - done);
            let threads = std::thread::available_parallelism()?.get();
            let mut batches = std::thread::scope(|scope| {
                let helpers = Vec::from_iter((1..threads).map(|_| scope.spawn(gather)));
                learn(&mut learner, &window, rate, &mut random);
                let own = gather();
                let others =
                    helpers.into_iter().flat_map(|it| it.join().expect("lines do not panic"));
                Vec::from_iter(others.chain(own))
            });
            batches.sort_unstable_by_key(|batch| batch.0);
            let fresh = Vec::from_iter(batches.into_iter().flat_map(|batch| batch.1));
            crate::write_whole(&self.output, &coarse_file(&learner.parameters))?;
            if !fresh.is_empty() {
                report(round, &mut learner, &fresh);
            }
            window.push_front(fresh);
            window.truncate(WINDOW);
        }
        Ok(())
    }

    fn follow_lines(&self, network: &Network, seed: u64) -> Vec<Sample> {
        let (mut random, mut engine, mut samples) =
            (Rng::with_seed(seed).fork(), Engine::new(1), Vec::new());
        for _ in 0..LINES_PER_BATCH {
            let (position, attacker) = openings::favourable(&mut engine, &mut random);
            lessons(
                (network, self.visits),
                (&position, attacker),
                &mut random,
                &mut |replay, lesson| {
                    samples.extend(sample(replay, &lesson));
                },
            );
        }
        samples
    }
}

fn coarse_file(parameters: &Parameters) -> Vec<u8> {
    let mut coarse = Parameters::zero();
    bytemuck::bytes_of_mut(&mut *coarse).copy_from_slice(bytemuck::bytes_of(parameters));
    for part in coarse.parts.as_flattened_mut().as_flattened_mut() {
        *part = (*part / PART_STEP).round() * PART_STEP;
    }
    coarse.to_bytes()
}

fn sample(replay: &mut Replay, lesson: &Lesson) -> Option<Sample> {
    let (facts, mut inputs) = replay.inputs()?;
    // A size depends on the stones alone, so the last moves are not told.
    inputs.iter_mut().for_each(|input| input.near = input.near.and(Some([0; 2])));
    let place = |point| inputs.iter().position(|it| it.point == point && it.near.is_some());
    let policy = lesson.policy.iter().filter_map(|&(point, odds)| Some((place(point)?, odds)));
    let chance = 1.0 / (1.0 + (-lesson.log_odds).exp());
    Some(Sample::of(replay, (facts, &inputs), (chance, chance, false), policy.collect()))
}

fn learn(learner: &mut Learner, window: &VecDeque<Vec<Sample>>, rate: f32, random: &mut Rng) {
    let share =
        |sample: &Sample| REPEATS[usize::from(sample.policy.is_empty())] / window.len() as f32;
    let mut drawn = Vec::from_iter(window.iter().flatten().filter(|it| random.f32() < share(it)));
    random.shuffle(&mut drawn);
    for batch in drawn.chunks(BATCH) {
        learner.learn_by(&Vec::from_iter(batch.iter().copied().cloned()), rate, size_slopes);
    }
}

/// On lessons that it has not learned yet.
fn report(round: u64, learner: &mut Learner, fresh: &[Sample]) {
    let on_lines = fresh.iter().filter(|it| !it.policy.is_empty());
    let count = on_lines.clone().count();
    let measured = Vec::from_iter(on_lines.take(4 * BATCH).cloned());
    let outputs = learner.outputs(&measured).into_iter().zip(&measured);
    let losses =
        Vec::from_iter(outputs.map(|(mut outputs, sample)| size_slopes(&mut outputs, sample)));
    let error = losses.iter().map(|it| it.value).sum::<f32>() / losses.len() as f32;
    let policy = losses.iter().filter_map(|it| it.policy).sum::<f32>() / losses.len() as f32;
    eprintln!(
        "round {}: {} lessons, {count} on lines; error {error:.3}, policy loss {policy:.3}",
        round + 1,
        fresh.len()
    );
}

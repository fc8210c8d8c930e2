//! What the fit minimises.

use super::pass::Outputs;
use super::samples::{Sample, log_odds};
use suansha::training::USUAL_ERROR;

const POLICY_WEIGHT: f32 = 0.3;
/// Of the share of draws, given the value.
const DRAW_WEIGHT: f32 = 0.1;
const ERROR_WEIGHT: f32 = 0.02;
/// No error counts for more than this, in log-odds.
const MAX_ERROR: f32 = 2.0;
const SIZE_WEIGHT: f32 = 0.25;
/// No error in a size pulls harder than this one, in log-odds.
const MAX_SIZE_ERROR: f32 = 1.0;

/// One position's cross-entropies.
pub struct Losses {
    pub value: f32,
    pub policy: Option<f32>,
}

/// Turns `outputs` into the slopes of the weighted losses by them.
#[inline(always)]
pub fn to_slopes(outputs: &mut Outputs, sample: &Sample) -> Losses {
    let [win, loss] = [0, 1].map(|which| outputs.value[which].clamp(-30.0, 30.0).exp());
    let (total, chance) = (win + loss + 2.0, (win + 1.0) / (win + loss + 2.0));
    let target = sample.outcome[0] + sample.outcome[1] / 2.0;
    let value = -target * chance.ln() - (1.0 - target) * ((loss + 1.0) / total).ln();
    let error = (log_odds(chance) - log_odds(sample.searched)).abs().min(MAX_ERROR);
    let slopes = [
        (chance - target) * win / (win + 1.0) + DRAW_WEIGHT * (win / total - sample.outcome[0]),
        (target - chance) * loss / (loss + 1.0) + DRAW_WEIGHT * (loss / total - sample.outcome[2]),
        ERROR_WEIGHT * (outputs.value[2] + USUAL_ERROR - error),
    ];
    outputs.value = slopes.map(|slope| slope * sample.weight);
    let policy = (!sample.policy.is_empty()).then(|| policy_slopes(&mut outputs.policy, sample));
    Losses { value, policy }
}

/// The same for the planner's network, whose log-odds stand for sizes. They matter as much far from
/// zero as near it, so the loss is Huber's. The value that is returned is their error.
#[inline(always)]
pub fn size_slopes(outputs: &mut Outputs, sample: &Sample) -> Losses {
    let [win, loss] = [0, 1].map(|which| outputs.value[which].clamp(-30.0, 30.0).exp());
    let error = ((win + 1.0) / (loss + 1.0) * sample.outcome[2] / sample.outcome[0]).ln();
    let slope = SIZE_WEIGHT * error.clamp(-MAX_SIZE_ERROR, MAX_SIZE_ERROR);
    outputs.value = [slope * win / (win + 1.0), -slope * loss / (loss + 1.0), 0.0];
    let policy = (!sample.policy.is_empty()).then(|| policy_slopes(&mut outputs.policy, sample));
    Losses { value: error.abs(), policy }
}

#[inline(always)]
fn policy_slopes(points: &mut [f32], sample: &Sample) -> f32 {
    let best = points.iter().copied().fold(f32::MIN, f32::max);
    let expected: f32 = sample.policy.iter().map(|&(at, share)| share * (points[at] - best)).sum();
    // The slopes of hopeless moves would be too small for the processor's fast path.
    points.iter_mut().for_each(|it| *it = if *it > best - 14.0 { (*it - best).exp() } else { 0.0 });
    let total: f32 = points.iter().sum();
    points.iter_mut().for_each(|odds| *odds *= POLICY_WEIGHT / total);
    sample.policy.iter().for_each(|&(at, share)| points[at] -= POLICY_WEIGHT * share);
    total.ln() - expected
}

//! Gradient descent, by AdamW.

use super::lines::Lines;
use super::loss::{Losses, to_slopes};
use super::pass::{Outputs, Pass};
use super::samples::Sample;
use fastrand::Rng;
use suansha::training::{Instructions, Parameters};

const MOMENTA: [f32; 2] = [0.9, 0.99];
const DECAY: f32 = 0.02;
const EPSILON: f32 = 1e-4;

pub struct Learner {
    pub parameters: Box<Parameters>,
    gradient: Box<Parameters>,
    /// The running means of the gradient, and of its square.
    moments: [Box<Parameters>; 2],
    steps: i32,
    lines: Lines,
    pass: Pass,
}

/// Small random numbers, each layer's scaled to its inputs.
pub fn random_parameters(random: &mut Rng) -> Box<Parameters> {
    let mut new = Parameters::zero();
    let mut fill = |numbers: &mut [f32], most: f32| {
        numbers.fill_with(|| most * (2.0 * random.f32() - 1.0));
    };
    fill(new.parts.as_flattened_mut().as_flattened_mut(), 0.03);
    fill(new.quarter.as_flattened_mut(), 0.12);
    fill(new.first.as_flattened_mut(), 0.08);
    fill(new.facts.as_flattened_mut(), 0.1);
    fill(new.second.as_flattened_mut(), 0.12);
    fill(new.outputs.as_flattened_mut(), 0.18);
    fill(new.worth.as_flattened_mut(), 0.12);
    new
}

impl Learner {
    pub fn new(parameters: Box<Parameters>) -> Self {
        let [gradient, mean, square] = [0; 3].map(|_| Parameters::zero());
        let (lines, pass) = (Lines::new(), Pass::new());
        Self { parameters, gradient, moments: [mean, square], steps: 0, lines, pass }
    }

    /// The outputs for each of `batch`.
    pub fn outputs(&mut self, batch: &[Sample]) -> Vec<Outputs> {
        let mut all = vec![Outputs::default(); batch.len()];
        Instructions::widest().run(
            #[inline(always)]
            |_| {
                self.lines.gather(&self.parameters, batch);
                for (sample, outputs) in batch.iter().zip(&mut all) {
                    self.pass.forward(&self.parameters, &self.lines, sample, outputs);
                }
            },
        );
        all
    }

    pub fn losses(&mut self, batch: &[Sample]) -> Vec<Losses> {
        let outputs = self.outputs(batch).into_iter().zip(batch);
        outputs.map(|(mut outputs, sample)| to_slopes(&mut outputs, sample)).collect()
    }

    /// The gradient on `batch`, given how to turn a sample's outputs into slopes.
    #[inline(always)]
    pub fn gradient(
        &mut self,
        batch: &[Sample],
        to_slopes: impl Fn(&mut Outputs, &Sample),
    ) -> &mut Parameters {
        self.gradient.flat().fill(0.0);
        self.lines.gather(&self.parameters, batch);
        let mut outputs = Outputs::default();
        for sample in batch {
            self.pass.forward(&self.parameters, &self.lines, sample, &mut outputs);
            to_slopes(&mut outputs, sample);
            let layers = (&*self.parameters, &mut *self.gradient);
            self.pass.backward(layers, &mut self.lines, sample, &outputs);
        }
        self.lines.scatter(&mut self.gradient);
        &mut self.gradient
    }

    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        self.learn_by(batch, rate, to_slopes);
    }

    /// One step, given how to turn a sample's outputs into slopes.
    pub fn learn_by(
        &mut self,
        batch: &[Sample],
        rate: f32,
        to_slopes: impl Fn(&mut Outputs, &Sample) -> Losses,
    ) {
        self.steps += 1;
        let [mean_scale, square_scale] = MOMENTA.map(|it| 1.0 / (1.0 - it.powi(self.steps)));
        Instructions::widest().run(
            #[inline(always)]
            |_| {
                self.gradient(batch, |outputs, sample| _ = to_slopes(outputs, sample));
                let [means, squares] = &mut self.moments;
                let moments = means.flat().iter_mut().zip(squares.flat());
                let numbers = self.parameters.flat().iter_mut().zip(&*self.gradient.flat());
                for ((parameter, slope), (mean, square)) in numbers.zip(moments) {
                    // The constants keep idle moments out of the processor's slow range.
                    *mean = MOMENTA[0] * *mean + (1.0 - MOMENTA[0]) * slope + 1e-20;
                    *square = MOMENTA[1] * *square + (1.0 - MOMENTA[1]) * slope * slope + 1e-20;
                    let step = *mean * mean_scale / ((*square * square_scale).sqrt() + EPSILON);
                    *parameter -= rate * (step + DECAY * *parameter);
                }
            },
        );
    }
}

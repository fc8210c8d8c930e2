//! The parameters that steer the search. They decide only what is tried first, so no value of
//! theirs can change a verdict.

use super::table::ProofNumbers;
use crate::engine::planner::size::exp2;
use crate::parameters::parameters;
use crate::solver::board::Star;

parameters! {
    /// The fours that a quick search for the attacker's chain may play.
    quick_chain_fours = 96 ~ 30;
    /// The same for the defender's chains.
    counter_fours = 50 ~ 20;
    /// The same where a replayed strategy has broken down.
    repair_fours = 32 ~ 12;
    /// The same for the chain that dependency-based search suggests.
    suggested_fours = 100 ~ 30;

    /// The ε of an OR node: how far past the second best an attack is followed, in eighths.
    or_epsilon = 1 ~ 1;
    /// The same at an AND node.
    and_epsilon = 21 ~ 6;

    /// What each move adds to the proof number below it, in 32nds.
    depth_penalty = 5 ~ 2;
    /// Added to that at first, since most wins are short.
    early_depth_penalty = 45 ~ 12;
    /// The thousands of nodes after which half of that is left.
    early_depth_half_life = 50 ~ 20;

    /// What a reply's disproof number loses for each four that it spoils, in 16ths of a bit.
    spoilt_four = 16 ~ 6;
    /// The same for each point where the attacker could have made a four after playing there.
    spoilt_three = 4 ~ 2;
    /// What every reply's gains, so that a usual one's is as the policy says.
    spoilt_usually = 20 ~ 8;

    /// An attack that scores less than this is put off, with the moves not yet listed.
    least_score = -66 ~ 8;
    /// How much an attack's history counts for in its score, in sixteenths.
    history_weight = 16 ~ 5;
    /// The searches of an attack without a result that count as a failure in its history.
    history_patience = 3 ~ 1;
}

impl Tuning {
    /// In 32nds. A search that has gone on for long is likelier to need a deep win.
    pub fn depth_penalty_after(&self, nodes: u64) -> u32 {
        let half_life = 1000 * u64::from(self.early_depth_half_life.unsigned_abs()) + 1;
        let early = u64::from(self.early_depth_penalty.unsigned_abs()) * half_life;
        self.depth_penalty.unsigned_abs() + (early / (half_life + nodes)) as u32
    }

    /// Of a reply with this `score`, on a cell where the attacker would have made `spoilt`. The
    /// policy says whether a reply holds; the fewer attacks it leaves, the sooner that is shown.
    pub fn reply_disproof(&self, score: i32, spoilt: &Star) -> u32 {
        let sixteenths = self.spoilt_usually
            - self.spoilt_four * spoilt.fives.count_ones() as i32
            - self.spoilt_three * spoilt.fours.count_ones() as i32;
        (REPLY_DISPROOF.at(score) as f32 * exp2(sixteenths as f32 / 16.0)).clamp(1.0, 1e6) as u32
    }
}

/// The edge that stands for all the attacks not yet listed.
pub const REST: ProofNumbers = ProofNumbers { proof: 5887, disproof: 8 };
/// Each of those, once listed.
pub const UNLIKELY_ATTACK: ProofNumbers = ProofNumbers { proof: 2446, disproof: 8 };
pub const UNLIKELY_PENALTY: u32 = 500;

/// A four that only delays is cheap to answer, and seldom a defence.
pub const fn delay(reply: ProofNumbers) -> ProofNumbers {
    ProofNumbers { proof: reply.proof / 8 + 1, disproof: reply.disproof * 38 }
}

/// Virtual loss is counted down to this ply.
pub const VIRTUAL_LOSS_PLIES: u32 = 30;
/// What each other thread on an attack adds to its cost, in eighths. One attack is enough, so work
/// on the second best is mostly wasted.
pub const ATTACK_VIRTUAL_LOSS: u32 = 1;
/// The same for a reply. A win must beat them all, so threads split the defender's replies
/// between them.
pub const REPLY_VIRTUAL_LOSS: u32 = 24;

pub static ATTACK_PROOF: Curve = Curve::new(12.0, 257.0, -0.28);
pub static ATTACK_PENALTY: Curve = Curve::new(0.0, 6.0, -0.56);
pub static ATTACK_DISPROOF: Curve = Curve::new(7.0, 52.0, 0.34);
pub static REPLY_PROOF: Curve = Curve::new(6.0, 38.0, 0.25);
static REPLY_DISPROOF: Curve = Curve::new(7.0, 120.0, -0.36);

/// An initial proof or disproof number for each score of the policy.
pub struct Curve([u32; 256]);

impl Curve {
    /// The place of the score 0.
    const EVEN: usize = 160;

    /// `floor + size * exp(rate * log_odds)`, by arithmetic that is the same on every machine.
    const fn new(floor: f64, size: f64, rate: f64) -> Self {
        let step = rate / 8.0;
        let ratio = 1.0 + step * (1.0 + step / 2.0 * (1.0 + step / 3.0));
        let (mut values, mut term, mut place) = ([0; 256], size, Self::EVEN);
        while place > 0 {
            (term, place) = (term / ratio, place - 1);
        }
        while place < values.len() {
            values[place] = (floor + term).clamp(1.0, 1e6) as u32;
            (term, place) = (term * ratio, place + 1);
        }
        Self(values)
    }

    /// `score` is the log-odds in eighths.
    pub fn at(&self, score: i32) -> u32 {
        self.0[(score + Self::EVEN as i32).clamp(0, 255) as usize]
    }
}

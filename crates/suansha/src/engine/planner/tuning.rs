//! The parameters of the planner's search.

use crate::parameters::parameters;

parameters! {
    /// What an attack's size is raised by until it has been searched, in hundredths of a bit.
    doubt = 120 ~ 50;
    /// More of the same, for each bit of its surprisal.
    doubt_per_surprisal = 50 ~ 20;
    /// What a four always adds, so that none is played just to put off the rest.
    four_penalty = 70 ~ 35;
    /// The visits that the network's guess counts for, in hundredths.
    guess_weight = 150 ~ 80;
    /// The percentage of its lines that a defender's four adds. Most only delay the same proof.
    delay_percent = 50 ~ 20;
    /// How much a bit of surprisal keeps visits from an attack, in hundredths of a bit.
    prior_weight = 40 ~ 18;
    /// How much each doubling of an attack's visits does.
    attack_spread = 90 ~ 25;
    /// The same for a reply.
    reply_spread = 120 ~ 30;
    /// A move is opened once its prior, times its node's visits and this, reaches one.
    widening = 8 ~ 3;

    /// Past this size the search grows wider, in bits.
    wide_size = 12 ~ 2;
    /// What each further bit adds to `attack_spread`.
    attack_spread_growth = 12 ~ 4;
    /// The same for `reply_spread`.
    reply_spread_growth = 5 ~ 3;
    /// The same for `widening`, in hundredths of a bit.
    widening_growth = 30 ~ 12;
}

pub fn hundredths(parameter: i32) -> f32 {
    parameter.max(0) as f32 / 100.0
}

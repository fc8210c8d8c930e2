//! The expected size of a proof, and how it follows from those of its parts.

/// The base-two logarithm of a proof's lines. A win by fours counts as one line.
pub type Bits = f32;

/// Of a position that the network scores 0. Greater sizes only say how far off a win is.
pub const EVEN: Bits = 30.0;
/// Of a position that the attacker cannot win.
pub const HOPELESS: Bits = 2.0 * EVEN;
/// A score higher by this much halves the size.
pub const SCORE_PER_BIT: f32 = 64.0;

/// Within this many bits of [`EVEN`], sums give way to plain minimax. So the two sides' views of a
/// position meet there, and one network serves both.
const FADING: Bits = 6.0;
/// The most copies of the proof after a pass that the unlisted replies need.
const MOST_COPIES: f32 = 40.0;
/// The share of the proof after a pass that serves any other reply as it stands.
const REUSED: f32 = 0.9;

/// Between powers of two, a float's bits run on a straight line, which is close enough to the
/// logarithm here, and the same on every machine.
pub fn log2(lines: f32) -> Bits {
    (lines.to_bits() as i32 - 1f32.to_bits() as i32) as f32 / (1 << 23) as f32
}

/// The inverse of [`log2`].
pub fn exp2(bits: Bits) -> f32 {
    let steps = (bits.clamp(-100.0, 100.0) * (1 << 23) as f32) as i32;
    f32::from_bits((steps + 1f32.to_bits() as i32) as u32)
}

/// Of a position that the network scores so for the attacker.
pub fn of_score(score: i32) -> Bits {
    (EVEN - score as f32 / SCORE_PER_BIT).clamp(0.5, HOPELESS - 1.0)
}

/// The lines for the pass and all unlisted replies. A larger proof can be spoilt from more points.
pub fn lines_of_pass(pass: f32) -> f32 {
    pass * pass.sqrt().min(MOST_COPIES)
}

/// The lines that a listed reply adds.
pub fn lines_of_reply(reply: f32, pass: f32) -> f32 {
    reply - REUSED * reply.min(pass)
}

/// Of a move whose replies take `total` together, and whose `worst` reply takes so much alone.
pub fn of_replies(total: Bits, worst: Bits) -> Bits {
    worst + (total - worst).max(0.0) * ((EVEN - worst) / FADING).clamp(0.0, 1.0)
}

//! Checks a proof of a forced win in Gomoku or Renju, knowing only the rules.
//!
//! This crate shares no code with the solver, so that one mistake cannot be made in both.
//! To read it: `parse` turns text into nodes, `board` and `foul` are the rules, and `replay`
//! plays the strategy against every defence, save those that `zone` or `mirror` shows to make no
//! difference.
//!
//! ```
//! use suansha_check::{Verdict, check};
//!
//! let header = "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 j8\nwhite a1\n\
//!               to-move black\nwinner black\n";
//! assert_eq!(check(&format!("{header}0 k8")), Verdict::Valid);
//!
//! let Verdict::Invalid(flaw) = check(&format!("{header}0 l8")) else { panic!() };
//! assert_eq!(flaw.line(), ["l8", "k8"]);
//! assert_eq!(flaw.to_string(), "the proof has no move for the winner here");
//! ```

#![forbid(unsafe_code)]

mod board;
mod foul;
mod mirror;
mod outline;
mod parse;
mod replay;
mod verdict;
mod work;
mod zone;

#[doc(hidden)]
pub use outline::Outline;
pub use verdict::{Flaw, Limit, Reason, Verdict};

use work::Work;

/// The work that [`check`] allows, in stones placed.
pub const DEFAULT_WORK: u64 = 2_000_000_000;

/// The longest text that is checked, in bytes.
pub const MAX_BYTES: usize = 128 << 20;

/// Checks the proof in `text`, within [`DEFAULT_WORK`].
pub fn check(text: &str) -> Verdict {
    check_within(text, DEFAULT_WORK)
}

/// Checks the proof in `text`, placing at most `work` stones.
pub fn check_within(text: &str, work: u64) -> Verdict {
    run(text, work, true)
}

/// Like [`check_within`], but plays out every single reply. It is slower, and relies on less.
pub fn check_plainly(text: &str, work: u64) -> Verdict {
    run(text, work, false)
}

fn run(text: &str, work: u64, zones: bool) -> Verdict {
    if text.len() > MAX_BYTES {
        return Verdict::NotChecked(Limit::Size);
    }
    match parse::parse(text) {
        Ok(proof) => replay::replay(&proof, Work::new(work), zones),
        Err(flaw) => Verdict::Invalid(flaw),
    }
}

/// Each Renju foul in the position of a proof, with its name, for comparing implementations of
/// the rule in tests. `None` if the text is not read or the work runs out.
#[doc(hidden)]
pub fn fouls(text: &str) -> Option<Vec<(String, &'static str)>> {
    let mut board = parse::parse(text).ok()?.board;
    let mut work = Work::new(DEFAULT_WORK);
    let mut fouls = Vec::new();
    for point in board.points() {
        if board.is_empty(point) {
            let foul = foul::foul(&mut board, point, &mut work).ok()?;
            fouls.extend(foul.map(|name| (point.to_string(), name)));
        }
    }
    Some(fouls)
}

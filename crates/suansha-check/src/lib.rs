//! Checks a proof of a forced win in Gomoku or Renju, knowing only the rules.
//!
//! This crate shares no code with the solver, so that one mistake cannot be made in both.
//! To read it: `parse` turns text into nodes, `board` and `foul` are the rules, and `replay`
//! plays the strategy against every defence, save those that `zone` or `mirror` shows to make no
//! difference. `threads` shares that among cores, and `file` matches each citation with a lemma.
//!
//! ```
//! use suansha_check::{Verdict, check};
//!
//! let header = "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 j8\nwhite a1\n\
//!               to-move black\nwinner black\n";
//! assert_eq!(check(&format!("{header}0 k8")), Verdict::Valid);
//!
//! let Verdict::Invalid(rejection) = check(&format!("{header}0 l8")) else { panic!() };
//! assert_eq!(rejection.line(), ["l8", "k8"]);
//! assert_eq!(rejection.to_string(), "the proof has no move for the winner here");
//! ```

#![forbid(unsafe_code)]

mod board;
mod claim;
mod file;
mod foul;
mod mirror;
mod parse;
mod replay;
mod threads;
mod verdict;
mod work;
mod zone;

pub use verdict::{Limit, Reason, Rejection, Verdict};

use file::File;
use std::io::{self, BufRead};
use std::ops::ControlFlow;
use work::Work;

/// The work that [`check`] allows at least, in stones placed.
pub const DEFAULT_WORK: u64 = 2_000_000_000;

/// Several times what a proof of the whole game needs.
const WORK_PER_BYTE: u64 = 200;

/// The longest text that is held at once, in bytes: for [`check_stream`], one lemma.
pub const MAX_BYTES: usize = if cfg!(target_family = "wasm") { 128 << 20 } else { 1 << 30 };

/// The work that [`check`] allows for `text`: [`DEFAULT_WORK`], or 200 a byte if that is more.
pub fn default_work(text: &str) -> u64 {
    DEFAULT_WORK.max(WORK_PER_BYTE * text.len() as u64)
}

/// Checks the proof in `text`, within [`default_work`].
pub fn check(text: &str) -> Verdict {
    check_within(text, default_work(text))
}

/// Checks the proof in `text`, placing at most `work` stones.
pub fn check_within(text: &str, work: u64) -> Verdict {
    check_polling(text, work, go_on)
}

/// Like [`check_within`], but calls `poll` with the work done so far: at the first stone, and then
/// every few milliseconds. If `poll` breaks, the verdict is [`Limit::Stopped`].
pub fn check_polling(text: &str, work: u64, poll: impl FnMut(u64) -> ControlFlow<()>) -> Verdict {
    check_on_threads(text, work, 1, poll)
}

/// Like [`check_polling`], on as many new `threads` if that is more than one. `poll` is called on
/// this one. Of several lines that break a proof, any may be the one that is reported.
pub fn check_on_threads(
    text: &str,
    work: u64,
    threads: usize,
    mut poll: impl FnMut(u64) -> ControlFlow<()>,
) -> Verdict {
    let mut file = File::new(Some(work), &mut poll);
    file.threads = threads;
    let added = file.add(text);
    file.verdict(added)
}

/// Like [`check_on_threads`] for UTF-8 of any length, of which it holds one lemma at a time. Unless
/// `work` is given, it is the [`default_work`] of what has been read.
pub fn check_stream(
    input: impl BufRead,
    work: Option<u64>,
    threads: usize,
    mut poll: impl FnMut(u64) -> ControlFlow<()>,
) -> io::Result<Verdict> {
    let mut file = File::new(work, &mut poll);
    file.threads = threads;
    let added = file.add_stream(input)?;
    Ok(file.verdict(added))
}

/// Checks a proof whose lemmas are kept elsewhere. It is valid if each of those returned is proven:
/// they are the headers of proofs, with no node.
pub fn check_given_lemmas(text: &str) -> Result<Vec<String>, Verdict> {
    let mut go_on = go_on;
    let mut file = File::new(None, &mut go_on);
    let added = file.add(text);
    let missing = std::mem::take(&mut file.missing).into_keys();
    match file.verdict(added) {
        Verdict::Valid => Ok(missing.map(|claim| format!("{} 3\n{claim}", parse::NAME)).collect()),
        verdict => Err(verdict),
    }
}

/// Like [`check_within`], but plays out every single reply. It is slower, and relies on less.
pub fn check_plainly(text: &str, work: u64) -> Verdict {
    let mut go_on = go_on;
    let mut file = File::new(Some(work), &mut go_on);
    file.is_plain = true;
    let added = file.add(text);
    file.verdict(added)
}

fn go_on(_work: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Each Renju foul in the position of a proof, with its name, for comparing implementations of
/// the rule in tests. `None` if the text is not read or the work runs out.
#[doc(hidden)]
pub fn fouls(text: &str) -> Option<Vec<(String, &'static str)>> {
    let mut board = parse::Reader::new(&parse::plain(text), 0).next_proof().ok()?.board;
    let mut go_on = go_on;
    let mut work = Work::new(DEFAULT_WORK, &mut go_on);
    let mut fouls = Vec::new();
    for point in board.points() {
        if board.is_empty(point) {
            let foul = foul::foul(&mut board, point, &mut work, &mut Vec::new()).ok()?;
            fouls.extend(foul.map(|name| (point.to_string(), name)));
        }
    }
    Some(fouls)
}

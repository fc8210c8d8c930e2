//! A search in mode full: its progress, and its checkpoint.

use crate::{files, output, words};
use anyhow::{Context, Result};
use indicatif::ProgressBar;
use std::path::Path;
use std::time::{Duration, Instant};
use suansha::{Position, Query, Solution, Solver, Status};

/// Enough for the whole game. The tables grow into it only as they need to.
pub const MEMORY_MIB: usize = 4096;
const MAX_CHECKPOINT_MIB: u64 = 1 << 16;
const LEAST_INTERVAL: Duration = Duration::from_secs(2);
/// The search goes on for this many times as long as the last checkpoint took.
const WORK_PER_SAVE: u32 = 40;

/// The solution, and with a checkpoint a sentence on where the search stands.
pub fn solve(
    solver: &mut Solver,
    position: &Position,
    query: &Query,
    checkpoint: Option<&Path>,
    display: &ProgressBar,
) -> Result<(Solution, Option<String>)> {
    let Some(path) = checkpoint else {
        let show = |status: &Status| display.set_message(progress(status));
        return Ok((solver.solve_resumably(position, query, None, show)?, None));
    };
    anyhow::ensure!(
        !files::is_standard_stream(path),
        tr!("--checkpoint needs a file, not -", "--checkpoint 需要文件，不能是 -")
    );
    if !path.exists() {
        // A place that cannot be written to should show now, and not after hours.
        files::write_atomic(path, "")?;
    }
    let saved = Some(files::read_bytes(path, MAX_CHECKPOINT_MIB)?).filter(|it| !it.is_empty());
    let (mut due, mut has_failed, mut last) = (Instant::now() + LEAST_INTERVAL, false, None);
    let watch = |status: &Status| {
        display.set_message(progress(status));
        let start = Instant::now();
        if start < due && !status.is_last {
            return;
        }
        // The search is worth more than its checkpoint, so it goes on, and tries again later.
        let failure = files::write_atomic(path, status.checkpoint()).err();
        if let Some(error) = failure.as_ref().filter(|_| !has_failed || status.is_last) {
            display.suspend(|| output::warn(&output::describe(error)));
        }
        has_failed = failure.is_some();
        due = Instant::now() + LEAST_INTERVAL.max(start.elapsed() * WORK_PER_SAVE);
        last = standing(status);
    };
    let solution = solver.solve_resumably(position, query, saved.as_deref(), watch);
    Ok((solution.with_context(|| files::cannot_read(path))?, last))
}

fn progress(status: &Status) -> String {
    let (millions, beaten, open) =
        (status.nodes / 1_000_000, status.beaten.len(), status.open.len());
    match status.first_move {
        Some(first) => tr!(
            "trying {first}: {beaten} replies beaten, {open} open; {millions} M nodes",
            "正在试 {first}：已胜 {beaten} 种应法，尚余 {open} 种；{millions} M 节点"
        ),
        None => tr!("solving", "计算中"),
    }
}

fn standing(status: &Status) -> Option<String> {
    let (first, beaten) = (status.first_move?, status.beaten.len());
    let open = words::list(&status.open);
    Some(tr!(
        "After {first}, {beaten} replies are proven to lose. Still open, at least: {open}",
        "{first} 之后已证明 {beaten} 种应法必败。至少还有这些未定：{open}"
    ))
}

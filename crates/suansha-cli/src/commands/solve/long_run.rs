//! A search in mode full: its progress, and its checkpoint.

use crate::failure::{self, Context};
use crate::{files, output::Spinner};
use anyhow::{Result, ensure};
use std::path::Path;
use std::time::{Duration, Instant};
use suansha::Status;
use suansha_api::{Control, Error, Session, Solution, Solve, Standing};
use suansha_messages::Message;

const MAX_CHECKPOINT_MIB: u64 = 1 << 16;
const LEAST_INTERVAL: Duration = Duration::from_secs(2);
/// The search goes on for this many times as long as the last checkpoint took.
const WORK_PER_SAVE: u32 = 40;

/// The solution, and where the search stood when it was last saved to `path`.
pub fn solve(
    session: &mut Session,
    request: &Solve,
    path: &Path,
    control: &Control,
    display: &Spinner,
) -> Result<(Solution, Option<Standing>)> {
    ensure!(!files::is_standard_stream(path), msg!("solve-checkpoint-file"));
    if !path.exists() {
        // A place that cannot be written to should show now, and not after hours.
        files::write_atomic(path, "")?;
    }
    let saved = Some(files::read_bytes(path, MAX_CHECKPOINT_MIB)?).filter(|it| !it.is_empty());
    let (mut due, mut has_failed, mut last) = (Instant::now() + LEAST_INTERVAL, false, None);
    let watch = |status: &Status| {
        let (standing, start) = (Standing::of(status), Instant::now());
        display.show(progress(standing.as_ref(), status.nodes));
        if start < due && !status.is_last {
            return;
        }
        // The search is worth more than its checkpoint, so it goes on, and tries again later.
        let failure = files::write_atomic(path, status.checkpoint()).err();
        if let Some(error) = failure.as_ref().filter(|_| !has_failed || status.is_last) {
            display.warn(failure::describe(error));
        }
        has_failed = failure.is_some();
        due = Instant::now() + LEAST_INTERVAL.max(start.elapsed() * WORK_PER_SAVE);
        last = standing;
    };
    match session.solve_resumably(request, control, saved.as_deref(), watch) {
        Err(Error::Game(cause)) => Err(cause).with_context(|| files::cannot_read(path)),
        solution => Ok((solution?, last)),
    }
}

pub fn progress(standing: Option<&Standing>, nodes: u64) -> Message {
    let Some(Standing { first_move, beaten, open }) = standing else {
        return msg!("solve-working");
    };
    let (beaten, open, millions) = (beaten.len(), open.len(), nodes / 1_000_000);
    match *first_move {
        Some(first) => msg!("solve-progress", first, beaten, open, millions),
        None => msg!("solve-progress-second", beaten, open, millions),
    }
}

pub fn summary(Standing { first_move, beaten, open }: &Standing) -> Message {
    let (beaten, open) = (beaten.len(), Message::list(open));
    match *first_move {
        Some(first) => msg!("solve-standing", first, beaten, open),
        None => msg!("solve-standing-second", beaten, open),
    }
}

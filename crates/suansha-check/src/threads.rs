//! One check on several threads. The replies near the root are put off, a level at a time, until
//! there are enough to share out. A proof is valid if every such part is.

use crate::parse::Proof;
use crate::replay::{Cited, MEMORY, Part, Replay};
use crate::verdict::{Limit, Verdict};
use crate::work::Work;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

const ENOUGH_PARTS: usize = 300;
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// What the threads of one level share.
struct Level<'a> {
    proof: &'a Proof,
    parts: Vec<Part>,
    taken: AtomicUsize,
    work_done: &'a AtomicU64,
    work: u64,
    is_over: AtomicBool,
}

/// What the proof cites, and the work done.
pub fn check(
    proof: &Proof,
    work: u64,
    threads: usize,
    poll: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<(Cited, u64), Verdict> {
    let (mut parts, mut cited, work_done) = (vec![Part::Whole], Vec::new(), &AtomicU64::new(0));
    while !parts.is_empty() {
        let level = Level { proof, parts, taken: 0.into(), work_done, work, is_over: false.into() };
        parts = level.run(threads, poll, &mut cited).map_err(|verdict| match verdict {
            Verdict::NotChecked(_) if work_done.load(Relaxed) > work => {
                Verdict::NotChecked(Limit::Work)
            }
            other => other,
        })?;
    }
    Ok((cited, work_done.load(Relaxed)))
}

impl Level<'_> {
    /// The parts that were put off, or the first verdict that is not "valid". This thread only polls.
    fn run(
        &self,
        threads: usize,
        poll: &mut dyn FnMut(u64) -> ControlFlow<()>,
        cited: &mut Cited,
    ) -> Result<Vec<Part>, Verdict> {
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; threads] {
                scope.spawn(move || sender.send(self.check_parts(MEMORY / threads)).ok());
            }
            let mut put_off = Vec::new();
            loop {
                match results.recv_timeout(POLL_INTERVAL) {
                    Ok(result) => {
                        let (parts, claims) =
                            result.inspect_err(|_| self.is_over.store(true, Relaxed))?;
                        put_off.extend(parts);
                        cited.extend(claims);
                    }
                    // A thread that panicked sent nothing, but the scope then panics too.
                    Err(RecvTimeoutError::Disconnected) => return Ok(put_off),
                    Err(RecvTimeoutError::Timeout) => {
                        let is_stopped = poll(self.work_done.load(Relaxed)).is_break();
                        self.is_over.fetch_or(is_stopped, Relaxed);
                    }
                }
            }
        })
    }

    fn check_parts(&self, memory: usize) -> Result<(Vec<Part>, Cited), Verdict> {
        let mut counted = 0;
        let mut poll = |done: u64| {
            let new = done - std::mem::replace(&mut counted, done);
            let is_spent = self.work_done.fetch_add(new, Relaxed) + new > self.work;
            if is_spent || self.is_over.load(Relaxed) { Break(()) } else { Continue(()) }
        };
        let mut replay = Replay::new(self.proof, Work::new(u64::MAX, &mut poll), true, memory);
        replay.put_off = (self.parts.len() < ENOUGH_PARTS).then(Vec::new);
        while let Some(part) = self.parts.get(self.taken.fetch_add(1, Relaxed)) {
            replay.check(part)?;
        }
        Ok((replay.put_off.unwrap_or_default(), replay.cited))
    }
}

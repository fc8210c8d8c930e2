//! The bound on the time that one check may take, and the caller's chance to end it sooner.

use crate::verdict::Limit;
use std::ops::ControlFlow;

/// The work between two polls: a few milliseconds.
const POLL_INTERVAL: u64 = 1 << 16;

/// Counts work. One unit pays for placing one stone and looking along its lines.
pub struct Work<'a> {
    done: u64,
    limit: u64,
    /// Up to here there is no need to look at the limit or to poll.
    cleared: u64,
    poll: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
}

/// No more work may be done.
pub struct Spent;

impl<'a> Work<'a> {
    pub fn new(limit: u64, poll: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Self {
        Self { done: 0, limit, cleared: 0, poll }
    }

    pub fn spend(&mut self, units: usize) -> Result<(), Spent> {
        self.done += units as u64;
        if self.done <= self.cleared { Ok(()) } else { self.clear_more() }
    }

    #[cold]
    fn clear_more(&mut self) -> Result<(), Spent> {
        if self.done > self.limit || (self.poll)(self.done).is_break() {
            return Err(Spent);
        }
        self.cleared = self.limit.min(self.done + POLL_INTERVAL);
        Ok(())
    }

    pub fn done(&self) -> u64 {
        self.done
    }

    /// Why it was [`Spent`].
    pub fn limit_reached(&self) -> Limit {
        if self.done > self.limit { Limit::Work } else { Limit::Stopped }
    }
}

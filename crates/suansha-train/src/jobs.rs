//! Sharing jobs out among threads.

use anyhow::Result;
use std::sync::Mutex;

/// Starts the `jobs` in their order, and returns their results in any. A thread stops at its first error.
pub fn side_by_side<J: Send, R: Send>(
    jobs: Vec<J>,
    threads: usize,
    work: impl Fn(J) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let jobs = Mutex::new(jobs.into_iter());
    let next = || jobs.lock().expect("taking a job does not panic").next();
    let serve = || std::iter::from_fn(next).map(&work).collect::<Result<Vec<_>>>();
    std::thread::scope(|scope| {
        let handles = Vec::from_iter((0..threads).map(|_| scope.spawn(serve)));
        let mut results = Vec::new();
        for handle in handles {
            results.extend(handle.join().expect("a job does not panic")?);
        }
        Ok(results)
    })
}

//! `solve --batch`. Each worker takes the next line, solves it, and hands it to the one sink,
//! which puts rows back in order. No thread is woken for a row, since a row can take microseconds.

mod sink;
mod source;

use super::row::{self, Defaults, Row};
use super::{Args, proof_dir};
use crate::failure::{self, Context};
use crate::{files, interrupt, output::Output};
use anyhow::Result;
use serde::Serialize;
use serde_json::value::RawValue;
use sink::{Finished, Sink, StagedProof};
use source::Source;
use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{fs, process::ExitCode, thread, time::Duration};
use suansha::Position;
use suansha_api::{Control, Session, Solution, Solve, defaults};

/// How often finished rows are flushed and Ctrl-C is looked for.
const TICK: Duration = Duration::from_millis(50);

/// As much as a main thread has, so that a row solves wherever a single position does.
const WORKER_STACK: usize = 8 << 20;

struct Batch {
    source: Mutex<Source>,
    sink: Sink,
    /// For every row, but for its position.
    request: Solve,
    control: Control,
    output: Output,
    defaults: Defaults,
    proof_dir: Option<PathBuf>,
}

#[derive(Serialize)]
struct RowOut<'a> {
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    solution: Solution,
}

pub fn run(path: &Path, args: &Args, output: Output) -> Result<ExitCode> {
    let settings = args.book.settings()?;
    let rule = args.position.rule.unwrap_or_default();
    let size = Position::new(rule, args.position.size.unwrap_or(defaults::SIZE))?.size();
    let source = Source::open(path)?;
    if let Some(directory) = &args.proof_dir {
        fs::create_dir_all(directory).with_context(|| files::cannot_write(directory))?;
    }
    let (mut request, control) = (args.request(), output.search_control());
    // Rows are spread over the threads, and each needs at least 1 MiB.
    let memory_mib = request.limits.memory.unwrap_or(defaults::MEMORY_MIB);
    let workers = request.limits.threads.take().unwrap_or(1).min(memory_mib);
    request.limits.memory = Some(memory_mib / workers);
    let batch = Arc::new(Batch {
        source: Mutex::new(source),
        sink: Sink::new(args.proof_dir.clone(), args.force, output, control.stop.clone()),
        request,
        control,
        output,
        defaults: Defaults { rule, size },
        proof_dir: args.proof_dir.clone(),
    });

    // The workers are not joined: after Ctrl-C, one may be waiting for input that never comes.
    let (done, results) = mpsc::channel();
    for _ in 0..workers {
        let (batch, done, settings) = (batch.clone(), done.clone(), settings.clone());
        let work = move || {
            let work = AssertUnwindSafe(|| batch.work(&mut Session::new(settings)));
            done.send(panic::catch_unwind(work))
        };
        thread::Builder::new().stack_size(WORKER_STACK).spawn(work)?;
    }
    batch.watch(&results, workers)
}

impl Batch {
    fn watch(
        &self,
        results: &Receiver<thread::Result<Result<()>>>,
        mut workers: usize,
    ) -> Result<ExitCode> {
        // Rows that scroll up a terminal are their own progress, and a spinner would garble them.
        let progress = (!io::stdout().is_terminal()).then(|| self.output.spinner(""));
        let stop = &self.control.stop;
        let mut reading = Ok(());
        while workers > 0 && !(stop.is_stopped() && self.sink.is_idle()) {
            match results.recv_timeout(TICK) {
                Ok(Ok(result)) => (workers, reading) = (workers - 1, reading.and(result)),
                // The others would wait for its row for ever.
                Ok(Err(crash)) => panic::resume_unwind(crash),
                Err(_) => {}
            }
            let rows = self.sink.flush().rows;
            if let Some(progress) = &progress {
                progress.show(msg!("batch-progress", rows));
            }
        }
        drop(progress);
        let totals = self.sink.finish()?;
        reading?;
        if stop.is_stopped() {
            self.output.warn(msg!("batch-interrupted", rows = totals.rows));
            return Ok(interrupt::INTERRUPTED.into());
        }
        if totals.bad_rows > 0 {
            self.output.warn(msg!("batch-bad-rows", bad = totals.bad_rows, rows = totals.rows));
            return Ok(ExitCode::FAILURE);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn work(&self, session: &mut Session) -> Result<()> {
        loop {
            let mut source = self.source.lock().expect("reading does not panic");
            let Some(line) = source.next()? else { return Ok(()) };
            let Some(index) = self.sink.reserve() else { return Ok(()) };
            let is_awaited = source.is_drained();
            drop(source);
            let bad = |id, error: anyhow::Error| {
                let error =
                    msg!("place-line", line = line.number).because(failure::describe(&error));
                Finished::bad(id, &error.into(), self.output)
            };
            let finished = match line.text {
                Ok(ref text) => (self.answer(text, line.number, session))
                    .unwrap_or_else(|error| bad(row::id_of_bad_row(text), error)),
                Err(error) => bad(None, error),
            };
            self.sink.deliver(index, finished, is_awaited);
        }
    }

    fn answer(&self, text: &str, line_number: u64, session: &mut Session) -> Result<Finished> {
        let row = Row::parse(text)?;
        let winner = row.winner()?.or(self.request.winner);
        let request = Solve { game: row.game(self.defaults)?, winner, ..self.request.clone() };
        let mut solution = session.call(request, &self.control, |_| {})?;
        let mut proof = None;
        if let (Some(directory), Some(text)) = (&self.proof_dir, solution.proof.take()) {
            let file = files::stage(directory, text.as_bytes())
                .with_context(|| files::cannot_write(directory))?;
            let stem = proof_dir::stem(row.id, line_number);
            proof = Some(StagedProof { file, stem, id: row.id.map(RawValue::to_owned) });
        }
        Ok(Finished::good(serde_json::to_string(&RowOut { id: row.id, solution })?, proof))
    }
}

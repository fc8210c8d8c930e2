//! `suansha verify`.

use crate::failure::{self, Context};
use crate::output::{self, Output};
use crate::{exit, files, words};
use anyhow::{Result, ensure};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::{io, process::ExitCode};
use suansha_api::Check;
use suansha_check::{Limit, Verdict};
use suansha_messages::Message;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "N")]
    work: Option<u64>,
}

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    #[serde(flatten)]
    check: &'a Check,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let paths = args.files.iter().map(|path| proofs_at(path)).collect::<Result<Vec<_>>>()?.concat();
    let progress = output::progress_bar(paths.len() as u64);
    let (control, mut status) = (output.control(), 0);
    for path in &paths {
        let check = files::stream_packed_text(path).and_then(|input| {
            let show = |done: u64| {
                if !progress.is_hidden() {
                    progress.set_message(
                        output.text(msg!("verify-progress", millions = done / 1_000_000)),
                    );
                }
            };
            Check::of_stream(input, args.work, &control, show)
                .with_context(|| files::cannot_read(path))
        });
        status = status.max(match &check {
            Ok(check) => u8::from(check.valid != Some(true)),
            Err(_) => exit::BAD_USAGE,
        });
        match progress.suspend(|| report(&path.to_string_lossy(), check, output)) {
            // A closed pipe ends cleanly, but must not pass for "all valid".
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Ok(status.max(1).into());
            }
            printed => printed?,
        }
        progress.inc(1);
    }
    Ok(status.into())
}

fn proofs_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let entries: io::Result<Vec<_>> =
        path.read_dir().and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let mut paths = entries.with_context(|| files::cannot_read(path))?;
    paths.retain(|path| {
        let name = path.to_string_lossy().to_ascii_lowercase();
        name.ends_with(".proof") || name.ends_with(".proof.xz")
    });
    paths.sort();
    ensure!(!paths.is_empty(), msg!("verify-no-proofs", path));
    Ok(paths)
}

fn report(file: &str, check: Result<Check>, output: Output) -> io::Result<()> {
    match check {
        Ok(check) => output.answer(&Row { file, check: &check }, || {
            Message::from(words::printable(file)).because(words::verdict(&check.verdict))
        }),
        Err(error) => {
            let cause = failure::describe(&error);
            let (reason, verdict) =
                (Some(output.text(&cause)), Verdict::NotChecked(Limit::Stopped));
            output
                .row(&Row { file, check: &Check { valid: None, reason, line: None, verdict } })?;
            output.warn(cause);
            Ok(())
        }
    }
}

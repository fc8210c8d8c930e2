//! `suansha solve`.

mod answer;
mod batch;
mod long_run;
mod proof_dir;
mod row;

use crate::args::{BookArg, FileKind, ForceArg, LimitArgs, PositionArgs, within};
use crate::{files, output::Output, words};
use anyhow::{Result, ensure};
use std::{path::PathBuf, process::ExitCode};
use suansha::{Colour, Mode};
use suansha_api::{Solve, Text, Verdict};

/// A hundred times that of a whole game.
const SKELETON_MIB: u64 = 128;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    mode: Option<Mode>,
    #[arg(long, value_name = "COLOUR")]
    winner: Option<Colour>,
    #[arg(long)]
    shortest: bool,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    no_check: bool,
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = within(1..=3u8), requires = "proof")]
    proof_version: Option<u8>,
    #[arg(long, value_name = "FILE", conflicts_with = "batch")]
    checkpoint: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "batch")]
    skeleton: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["position", "black", "white", "to_move", "proof"])]
    #[arg(conflicts_with_all = ["ply", "game", "encoding"])]
    batch: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    proof_dir: Option<PathBuf>,
    #[command(flatten)]
    book: BookArg,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    force: ForceArg,
}

impl Args {
    /// Only mode full can use a book or a skeleton.
    fn mode(&self) -> Mode {
        let is_aided = self.book.is_given() || self.skeleton.is_some();
        self.mode.unwrap_or(if is_aided { Mode::Full } else { Mode::default() })
    }

    /// The request, but for its position.
    fn request(&self) -> Solve {
        Solve {
            mode: Text(self.mode()),
            winner: self.winner.map(Text),
            shortest: self.shortest,
            all: self.all,
            no_check: self.no_check,
            proof: self.proof.is_some() || self.proof_dir.is_some(),
            proof_version: self.proof_version,
            limits: self.limits.limits(),
            ..Solve::default()
        }
    }

    fn check_files(&self) -> Result<()> {
        ensure!(self.proof_dir.is_none(), msg!("solve-proof-dir-alone"));
        let is_resumable = self.mode() == Mode::Full;
        ensure!(self.checkpoint.is_none() || is_resumable, msg!("solve-checkpoint-mode"));
        files::ensure_apart([("--checkpoint", &self.checkpoint), ("--proof", &self.proof)])?;
        let outputs = [(&self.proof, FileKind::Proof), (&self.checkpoint, FileKind::Checkpoint)];
        for (path, kind) in outputs {
            path.iter().try_for_each(|path| self.force.allow(path, kind, self.position.file()))?;
        }
        Ok(())
    }
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    match &args.batch {
        Some(path) => batch::run(path, args, output),
        None => solve_one(args, output).map(|()| ExitCode::SUCCESS),
    }
}

fn solve_one(args: &Args, output: Output) -> Result<()> {
    let proof_is_printed = args.proof.as_deref().is_some_and(files::is_standard_stream);
    output.leave_to_file(proof_is_printed)?;
    args.check_files()?;
    let (game, mut session) = (args.position.ongoing_game(output)?, args.book.session()?);
    let skeleton = args.skeleton.as_ref().map(|path| files::read_packed_text(path, SKELETON_MIB));
    let request = Solve { game: (&game).into(), skeleton: skeleton.transpose()?, ..args.request() };

    let (control, spinner) = (output.search_control(), output.spinner(msg!("solve-working")));
    let (mut solution, standing) = match &args.checkpoint {
        Some(path) => long_run::solve(&mut session, &request, path, &control, &spinner)?,
        None => {
            let solution = session.call(request, &control, |now| {
                spinner.show(long_run::progress(now.standing.as_ref(), now.nodes));
            });
            (solution?, None)
        }
    };

    // The proof goes first, so that a closed pipe cannot lose it; a failure to write it is
    // reported last, so that it cannot lose the answer.
    let written = args.proof.as_ref().zip(solution.proof.take()).map(|(path, text)| {
        spinner.show(msg!("solve-writing"));
        if text.len() > suansha_check::MAX_BYTES && args.proof_version != Some(3) {
            spinner.warn(msg!("solve-long-proof"));
        }
        files::write_packed_text(path, &text).map(|()| path.to_string_lossy())
    });
    drop(spinner);
    if !proof_is_printed {
        output.answer(&solution, || answer::text(&solution, game.position().to_move(), args))?;
        let standing = standing.filter(|_| solution.verdict != Verdict::Win);
        standing.iter().try_for_each(|standing| output.say(long_run::summary(standing)))?;
    } else if solution.checked == Some(false) && !args.no_check {
        output.warn(msg!("solve-check-unfinished"));
    }
    match written.transpose()? {
        Some(path) if !proof_is_printed => {
            output.say(msg!("solve-proof-written", path = words::printable(&path)))?;
        }
        None if args.proof.is_some() => {
            let verdict = serde_json::json!(solution.verdict);
            output.warn(msg!("solve-no-proof", verdict = verdict.as_str().unwrap_or_default()));
        }
        _ => {}
    }
    Ok(())
}

//! Times the solver beside other programs, and soaks it in random positions.

mod advice;
mod claims;
mod fifths;
mod grades;
mod perfect;
mod plot;
mod programs;
mod report;
mod results;
mod review;
mod run;
mod selfplay;
mod soak;

use anyhow::Result;
use clap::Parser;
use std::{io, path::PathBuf, process::ExitCode};

/// Times the solver beside other programs, and soaks it in random positions.
#[derive(Parser)]
enum Command {
    /// Run a position file through the solver and its peers, then report
    Run(run::Args),
    /// Summarise results files
    Report {
        /// Files written by `run`
        #[arg(required = true)]
        results: Vec<PathBuf>,
    },
    /// Draw positions solved against time, a panel for each results file
    Plot(plot::Args),
    /// Check the solver on seeded positions; prints each failure as a batch row
    Soak(soak::Args),
    /// Time the review of whole games, and count the moves that it leaves unsettled
    Review(review::Args),
    /// Compare the engine's chances for fifth moves with an opening library's labels
    Fifths(fifths::Args),
    /// Print an opening library's claims about fifth moves as batch rows, or try to prove them
    Claims(claims::Args),
    /// Time the moves of the level `perfect` in each solved game
    Perfect(perfect::Args),
    /// Count the games whose loser a review advises, and try to refute that advice
    Advice(advice::Args),
    /// Count how often the levels solve the puzzles of each grade
    Grades(grades::Args),
}

/// Whether every check passed.
fn execute(command: Command) -> Result<bool> {
    match command {
        Command::Run(args) => run::run(&args),
        Command::Report { results } => {
            results.iter().try_fold(true, |sound, path| Ok(report::report(path)? && sound))
        }
        Command::Plot(args) => plot::plot(&args).map(|()| true),
        Command::Soak(args) => soak::soak(&args),
        Command::Review(args) => review::measure(&args).map(|()| true),
        Command::Fifths(args) => fifths::measure(&args).map(|()| true),
        Command::Claims(args) => claims::run(&args),
        Command::Perfect(args) => perfect::measure(&args).map(|()| true),
        Command::Advice(args) => advice::measure(&args).map(|()| true),
        Command::Grades(args) => grades::measure(&args).map(|()| true),
    }
}

fn main() -> ExitCode {
    match execute(Command::parse()) {
        Ok(sound) => ExitCode::from(u8::from(!sound)),
        Err(error) => {
            let kind = error.downcast_ref().map(io::Error::kind);
            if kind != Some(io::ErrorKind::BrokenPipe) {
                eprintln!("error: {error:#}");
            }
            ExitCode::from(2)
        }
    }
}

//! One module a command. Each has `Args`, and a `run` that returns its exit status:
//! `SUCCESS` once answered, `FAILURE` for an invalid proof or bad rows; an error exits with 2.

mod analyse;
mod balance;
mod bench;
mod book;
mod call;
mod choose;
mod completions;
mod convert;
mod defend;
mod extract;
mod fifths;
mod fouls;
mod knights;
mod man;
mod openings;
mod play;
mod puzzles;
mod refute;
mod review;
mod serve;
mod solve;
mod verify;

use crate::output::Output;
use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Move(choose::Args),
    Analyse(analyse::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Extract(extract::Args),
    Defend(defend::Args),
    Refute(refute::Args),
    Review(review::Args),
    Puzzles(puzzles::Args),
    Openings(openings::Args),
    Fifths(fifths::Args),
    Balance(balance::Args),
    Book(book::Args),
    Fouls(fouls::Args),
    Knights(knights::Args),
    Convert(convert::Args),
    Call(call::Args),
    Bench(bench::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self, output: Output) -> anyhow::Result<ExitCode> {
        match self {
            Self::Serve(args) => serve::run(args, output),
            Self::Play(args) => play::run(args, output),
            Self::Move(args) => choose::run(&args, output),
            Self::Analyse(args) => analyse::run(&args, output),
            Self::Solve(args) => solve::run(&args, output),
            Self::Verify(args) => verify::run(&args, output),
            Self::Extract(args) => extract::run(&args, output),
            Self::Defend(args) => defend::run(&args, output),
            Self::Refute(args) => refute::run(&args, output),
            Self::Review(args) => review::run(&args, output),
            Self::Puzzles(args) => puzzles::run(&args, output),
            Self::Openings(args) => openings::run(&args, output),
            Self::Fifths(args) => fifths::run(&args, output),
            Self::Balance(args) => balance::run(&args, output),
            Self::Book(args) => book::run(&args, output),
            Self::Fouls(args) => fouls::run(args, output),
            Self::Knights(args) => knights::run(&args, output),
            Self::Convert(args) => convert::run(&args, output),
            Self::Call(args) => call::run(&args, output),
            Self::Bench(args) => bench::run(&args, output),
            Self::Completions(args) => completions::run(&args, output),
            Self::Man(args) => man::run(&args, output),
        }
    }
}

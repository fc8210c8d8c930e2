//! Self-play, and what the networks learn from it. The trainer in `train/` drives it.

mod book;
mod record;
mod round;
mod samples;
mod selfplay;
mod solver;
#[cfg(test)]
mod tests;

use anyhow::Result;
use clap::Parser;
use fastrand::Rng;
use std::io::Write;
use std::path::{Path, PathBuf};
use suansha::{Engine, Position, Rule};

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Play games into DIRECTORY; files already there are kept, so a stopped run carries on
    Play(round::Round),
    /// Print the positions of a file of games as the arrays that the trainer reads
    Samples { games: PathBuf },
    /// Fit the policy that orders the solver's moves
    Solver(solver::Fit),
    /// Read the proof of the whole game, and print the book of the level perfect
    Book,
    /// Print even openings for c-gomoku-cli's `type=offset`
    Openings {
        #[arg(long, default_value_t)]
        rule: Rule,
        #[arg(long, default_value_t = 15)]
        size: usize,
        #[arg(long, default_value_t = 500)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.with_file_name("."))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

fn print_openings(empty: &Position, count: usize, seed: u64) -> Result<()> {
    let (mut engine, mut random) = (Engine::default(), Rng::with_seed(seed));
    let offset = |at: usize| at as i32 - empty.size() as i32 / 2;
    for _ in 0..count {
        let game = selfplay::opening(&mut engine, empty, 10_000, 0.12, &mut random);
        let points = game.moves().iter().filter_map(|turn| turn.point());
        let offsets: Vec<_> = points
            .map(|point| format!("{},{}", offset(point.column()), offset(point.row())))
            .collect();
        writeln!(std::io::stdout(), "{}", offsets.join(", "))?;
    }
    Ok(())
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play(round) => round.play(),
        Command::Samples { games } => {
            Ok(std::io::stdout()
                .write_all(&samples::arrays(&record::Record::read_all(&games)?)?)?)
        }
        Command::Book => {
            let book = book::cut(&std::io::read_to_string(std::io::stdin())?)?;
            Ok(std::io::stdout().write_all(book.as_bytes())?)
        }
        Command::Solver(fit) => fit.run(),
        Command::Openings { rule, size, count, seed } => {
            print_openings(&Position::new(rule, size)?, count, seed)
        }
    }
}

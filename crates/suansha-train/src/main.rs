//! Self-play, what the networks learn from it, and games that test a change.

mod atlas;
mod contest;
mod jobs;
mod network;
mod openings;
mod puzzles;
mod record;
mod round;
mod rounds;
mod selfplay;
mod solver;
mod spsa;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use clap::Parser;
use fastrand::Rng;
use std::io::Write;
use std::path::Path;
use suansha::proof::Skeleton;
use suansha::{Engine, Network, Position, Rule};

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Alternate self-play and fitting; what DIRECTORY holds is kept, so a stopped run carries on
    Rounds(rounds::Rounds),
    /// Play games into DIRECTORY; files already there are kept, so a stopped run carries on
    Play(round::Round),
    /// Fit the engine's network to games
    Fit(network::Fit),
    /// Play two settings of the engine against each other
    Duel(Box<contest::Duel>),
    /// Tune the search's parameters by SPSA
    Tune(Box<contest::Tune>),
    /// Fit the policy that orders the solver's moves
    Solver(solver::Fit),
    /// Teach the planner's network the sizes of proofs
    Sizes(network::Sizes),
    /// Tune the solver's parameters by SPSA, on positions from self-play
    TuneSolver(solver::Tune),
    /// Mine the shipped puzzles from games of self-play
    Puzzles(puzzles::Mine),
    /// Prove what can be proven of the Renju openings, and keep the skeletons
    Atlas(atlas::Atlas),
    /// Read a proof from the solver, and print its skeleton
    Skeleton,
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

fn read_network(path: &Path) -> Result<Network> {
    let read = || anyhow::Ok(Network::from_bytes(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn print(result: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{result}")?)
}

fn print_openings(empty: &Position, count: usize, seed: u64) -> Result<()> {
    let (mut engine, mut random) = (Engine::default(), Rng::with_seed(seed));
    let offset = |at: usize| at as i32 - empty.size() as i32 / 2;
    for _ in 0..count {
        let game = openings::Start::pick(empty.rule(), &mut random).even(
            &mut engine,
            empty,
            (5000, 0.12),
            &mut random,
        );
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
        Command::Rounds(rounds) => print(rounds.run()?.display()),
        Command::Play(round) => round.play(),
        Command::Fit(fit) => print(fit.run()?),
        Command::Duel(duel) => print(duel.run()?),
        Command::Tune(tune) => print(tune.run()?),
        Command::TuneSolver(tune) => print(tune.run()?),
        Command::Puzzles(mine) => mine.run(),
        Command::Atlas(atlas) => atlas.run(),
        Command::Skeleton => {
            let proof = std::io::read_to_string(std::io::stdin())?.parse()?;
            let skeleton = Skeleton::cut(&proof).context("the proof has no node, or a cycle")?;
            Ok(std::io::stdout().write_all(skeleton.to_string().as_bytes())?)
        }
        Command::Solver(fit) => fit.run(),
        Command::Sizes(sizes) => sizes.run(),
        Command::Openings { rule, size, count, seed } => {
            print_openings(&Position::new(rule, size)?, count, seed)
        }
    }
}

//! Checks the puzzles' grades against how often the levels find a first move that does the task.

use anyhow::Result;
use indicatif::ProgressIterator;
use std::io::{Write, stdout};
use suansha::study::{Goal, Puzzle};
use suansha::{Level, Limits, Player, Query, Solver};

const LEVELS: [Level; 4] = [Level::Two, Level::Three, Level::Four, Level::Five];
const NODES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles to draw from each grade
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Fixes the draw, and the levels' play
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn measure(args: &Args) -> Result<()> {
    let (mut random, mut solver) = (fastrand::Rng::with_seed(args.seed), Solver::new(16));
    writeln!(stdout(), "grade{}", LEVELS.map(|level| format!("  level {level}")).concat())?;
    for grade in Puzzle::GRADES {
        let all = Puzzle::shipped().iter().filter(|puzzle| puzzle.grade == grade);
        let (drawn, mut solved) = (random.choose_multiple(all, args.count), LEVELS.map(|_| 0));
        for puzzle in drawn.iter().progress() {
            for (level, solved) in LEVELS.into_iter().zip(&mut solved) {
                let mut player = Player::new(level, random.u64(..)).with_memory(4);
                let mut query = Query::new(puzzle.mode, Limits::nodes(NODES));
                query.first_move = player.choose(&puzzle.position, &query.limits)?.turn.point();
                query.limits.depth = Some(puzzle.moves);
                let is_right = query.first_move == Some(puzzle.first_move)
                    || (puzzle.goal == Goal::Win
                        && solver.solve(&puzzle.position, &query).verdict.win().is_some());
                *solved += usize::from(is_right);
            }
        }
        let shares = solved.map(|count| format!("{:8}%", 100 * count / drawn.len().max(1)));
        writeln!(stdout(), "{grade:5}{}", shares.concat())?;
    }
    Ok(())
}

//! Checks the puzzles' grades against how often the levels solve them.

use anyhow::Result;
use indicatif::ProgressIterator;
use std::io::{Write, stdout};
use suansha::study::{Goal, Puzzle};
use suansha::{Game, Level, Limits, Player, Query, Solver};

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
    writeln!(
        stdout(),
        "kind   grade puzzles{}",
        LEVELS.map(|it| format!("  level {it}")).concat()
    )?;
    for (goal, grade) in
        Goal::ALL.into_iter().flat_map(|goal| Puzzle::GRADES.map(move |it| (goal, it)))
    {
        let all = Puzzle::shipped().iter().filter(|it| (it.goal, it.grade) == (goal, grade));
        let (drawn, mut solved) = (random.choose_multiple(all, args.count), LEVELS.map(|_| 0));
        for puzzle in drawn.iter().progress() {
            for (level, solved) in LEVELS.into_iter().zip(&mut solved) {
                let player = Player::new(level, random.u64(..)).with_memory(4);
                *solved += usize::from(solves(player, puzzle, &mut solver)?);
            }
        }
        let shares = solved.map(|count| format!("{:8}%", 100 * count / drawn.len().max(1)));
        writeln!(stdout(), "{goal:6} {grade:5} {:7}{}", drawn.len(), shares.concat())?;
    }
    Ok(())
}

/// Whether every move of `player` is proven to do the task, against the replies of the solver's line.
fn solves(mut player: Player, puzzle: &Puzzle, solver: &mut Solver) -> Result<bool> {
    let mut game = Game::new(puzzle.position.clone());
    while game.outcome().is_none() {
        let mut query = Query::new(puzzle.mode, Limits::nodes(NODES));
        query.first_move = player.choose(game.position(), &query.limits)?.turn.point();
        if puzzle.goal == Goal::Defend {
            return Ok(query.first_move == Some(puzzle.first_move));
        }
        query.limits.depth = Some(puzzle.task(game.moves().len()).moves);
        let solution = solver.solve(game.position(), &query);
        let Some(win) = solution.verdict.win() else { return Ok(false) };
        win.line.iter().take(2).try_for_each(|&turn| game.play(turn))?;
    }
    Ok(true)
}

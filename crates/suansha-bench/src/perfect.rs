//! How long the level `perfect` takes when it is given no time, and remembers nothing.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use std::io::{Write, stdout};
use std::time::{Duration, Instant};
use suansha::proof::Skeleton;
use suansha::{Colour, Game, Level, Limits, Move, Player, Position};
use suansha_testkit::RULES;

#[derive(clap::Args)]
pub struct Args {
    /// For each solved game
    #[arg(long, default_value_t = 100)]
    games: u64,
}

/// The time of each of Black's moves. White's first is at random, mostly near Black's.
fn times(start: &Position, seed: u64) -> Result<Vec<Duration>> {
    let (mut game, mut times) = (Game::new(start.clone()), Vec::new());
    let (mut random, mut white) = (Rng::with_seed(seed), Player::new(Level::Six, seed));
    while let Ok(position) = game.ongoing() {
        let turn = if position.to_move() == Colour::Black {
            let began = Instant::now();
            let choice = Player::new(Level::Perfect, seed).choose(position, &Limits::nodes(0))?;
            times.push(began.elapsed());
            ensure!(choice.win_in.is_some(), "no proof after {:?}", game.moves());
            choice.turn
        } else if let [Move::Place(first)] = *game.moves() {
            let reach = [1, 2, 4, start.size()][random.usize(..4)];
            let near = position.legal_points().filter(|it| {
                it.column().abs_diff(first.column()).max(it.row().abs_diff(first.row())) <= reach
            });
            random.choice(Vec::from_iter(near)).context("the board has room")?.into()
        } else {
            white.choose(position, &Limits::nodes(3000))?.turn
        };
        game.play(turn)?;
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    ensure!(winner == Some(Colour::Black), "no win in {:?}", game.moves());
    Ok(times)
}

pub fn measure(args: &Args) -> Result<()> {
    let of_rule = |rule| (5..=26).filter_map(move |size| Skeleton::of_game(rule, size));
    for start in RULES.into_iter().flat_map(of_rule).map(Skeleton::position) {
        let games = (0..args.games.max(1)).map(|seed| times(start, seed));
        let mut times = games.collect::<Result<Vec<_>>>()?.concat();
        times.sort();
        let [median, worst] = [times.len() / 2, times.len() - 1].map(|at| times[at].as_secs_f64());
        let (rule, size, moves) = (start.rule(), start.size(), times.len());
        writeln!(
            stdout(),
            "{rule} {size}: {moves} moves, median {median:.3} s, worst {worst:.3} s"
        )?;
    }
    Ok(())
}

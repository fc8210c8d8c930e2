//! How often the default review tells the loser what to change, and whether that advice stands.

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;
use suansha::study::{Mark, Study};
use suansha::{Colour, Engine, Game, Limits, Mode, Query, Rule, Solver};
use suansha_records::{Info, Reader};

#[derive(clap::Args)]
pub struct Args {
    /// Records; the games that end in a five or state a winner are used
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The most games, spread evenly
    #[arg(long, default_value_t = 30)]
    games: usize,
    /// How many games to leave out at the start
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Seconds for each game, and for each try to refute a better move, on one thread
    #[arg(long, default_value_t = 4.0)]
    time: f64,
    /// The rule of records that state none
    #[arg(long, default_value_t)]
    rule: Rule,
}

fn decided(args: &Args) -> Result<Vec<(Game, Colour)>> {
    let mut games = Vec::new();
    for path in &args.files {
        for record in Reader::new().open(path).with_context(|| path.display().to_string())?.records
        {
            let game = record.replay(record.end(), record.rule().unwrap_or(args.rule)).game;
            let stated = match record.info(Info::Result).and_then(|it| it.get(..2)) {
                Some("B+") => Some(Colour::Black),
                Some("W+") => Some(Colour::White),
                _ => None,
            };
            let winner = game.outcome().map_or(stated, |outcome| outcome.winner());
            games.extend(winner.filter(|_| !game.moves().is_empty()).map(|it| (game, it)));
        }
    }
    let step = (games.len() / args.games.max(1)).max(1);
    Ok(games.into_iter().skip(args.skip).step_by(step).take(args.games).collect())
}

pub fn measure(args: &Args) -> Result<()> {
    let (games, time) = (decided(args)?, Duration::try_from_secs_f64(args.time)?);
    ensure!(!games.is_empty(), "no game is decided");
    let (mut study, mut solver, mut out) = (Study::default(), Solver::default(), stdout());
    let (mut advised, mut checked, mut refuted) = (0, 0, 0);
    for (game, winner) in games.iter().progress() {
        let limits = Limits::time(time / game.moves().len() as u32);
        let (review, chances) =
            study.review_with_engine(game, &mut Engine::new(8), &limits, |_| {});
        let is_grave = |mark| matches!(mark, Some(Mark::LosingMove | Mark::Mistake));
        let rows = review.moves.iter().filter(|row| row.colour != *winner && is_grave(row.mark));
        let advice = rows
            .filter_map(|row| Some((row, row.better.iter().find(|it| !row.delays.contains(it))?)));
        let advice = Vec::from_iter(advice);
        advised += usize::from(!advice.is_empty());
        if advice.is_empty() {
            let moves: String = game.moves().iter().map(ToString::to_string).collect();
            let chances = Vec::from_iter(chances.iter().map(|it| format!("{:.0}", 100.0 * it)));
            writeln!(out, "no advice, {winner} won: {moves}; chances {}", chances.join(" "))?;
        }
        for (row, &point) in advice {
            let mut tried = Game::new(game.start().clone());
            game.moves()[..row.ply - 1].iter().try_for_each(|&turn| tried.play(turn))?;
            tried.play(point)?;
            checked += 1;
            // A win of the mover's is proven already.
            if row.missed.is_empty() && tried.outcome().is_none() {
                let query = Query::new(Mode::Full, Limits::time(time));
                let solution = solver.solve(tried.position(), &query);
                if solution.verdict.win().is_some() {
                    let (ply, chance) = (row.ply, chances[row.ply - 1]);
                    writeln!(
                        out,
                        "refuted in {} nodes: move {ply}, Black's chance {chance:.2}",
                        solution.nodes
                    )?;
                    refuted += 1;
                }
            }
        }
    }
    writeln!(out, "the loser is advised in {advised} of {} games", games.len())?;
    Ok(writeln!(out, "{refuted} of {checked} better moves are refuted")?)
}

//! Games between two settings of the engine, to test a change or to tune the search.

mod calibration;
mod duel;
mod sprt;
mod tune;

pub use duel::Duel;
pub use tune::Tune;

use crate::openings::Start;
use crate::selfplay;
use anyhow::{Context, Result};
use calibration::Calibration;
use fastrand::Rng;
use std::str::FromStr;
use std::time::Duration;
use suansha::training::{Tuning, tuning};
use suansha::{Engine, Game, Limits, Network, Position, Request};

/// A game that is still open at this many stones is a draw.
const MAX_STONES: usize = 140;
/// So is a game this long, once its scores have stayed this small for so many turns.
const QUIET: (usize, i32, usize) = (70, 30, 12);

/// One side: `weights=FILE,nodes=N,ms=N,threads=N` and any of the search's parameters.
#[derive(Clone)]
pub struct Setting {
    network: Network,
    tuning: Tuning,
    limits: Limits,
}

impl FromStr for Setting {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (network, tuning) = Default::default();
        let mut setting = Self { network, tuning, limits: Limits::nodes(5000) };
        for item in text.split(',').filter(|item| !item.is_empty()) {
            let (name, value) = item.split_once('=').context("write each item as NAME=VALUE")?;
            let limits = &mut setting.limits;
            match name {
                "weights" => setting.network = crate::read_network(value.as_ref())?,
                "nodes" => limits.nodes = Some(value.parse()?),
                "ms" => {
                    let time = Duration::try_from_secs_f64(value.parse::<f64>()? / 1e3)?;
                    (limits.time, limits.nodes) = (Some(time), None);
                }
                "threads" => limits.threads = value.parse()?,
                _ => {
                    let mut parameters = setting.tuning.parameters().into_iter();
                    let found = parameters.find(|parameter| parameter.0 == name);
                    *found.with_context(|| format!("the search has no {name}"))?.1 =
                        value.parse()?;
                }
            }
        }
        Ok(setting)
    }
}

impl Setting {
    fn engine(&self) -> Engine {
        let mut engine = Engine::default().with_network(self.network.clone());
        *tuning(&mut engine) = self.tuning;
        engine
    }
}

/// The half-points of `sides[0]`, from 0 to 4, in two games from one even opening.
/// Its chances go into `calibration`.
fn play_pair(sides: [&Setting; 2], seed: u64, calibration: &mut Calibration) -> Result<usize> {
    let random = &mut Rng::with_seed(seed).fork();
    let (rule, size) = selfplay::board(random);
    let (empty, judge) = (Position::new(rule, size)?, &mut Engine::default());
    let opening = Start::pick(rule, random).even(judge, &empty, (1500, 0.12), random);
    let mut total = 0;
    for first in [0, 1] {
        let mut chances = Vec::new();
        let points = play(opening.clone(), sides, first, &mut chances)?;
        chances.into_iter().for_each(|chance| calibration.add(chance, points as f64 / 2.0));
        total += points;
    }
    Ok(total)
}

/// The half-points of `sides[0]`, whose `chances` are noted. A game ends when both sides see the
/// same win.
fn play(
    mut game: Game,
    sides: [&Setting; 2],
    first: usize,
    chances: &mut Vec<f64>,
) -> Result<usize> {
    let mut engines = sides.map(Setting::engine);
    let (mut was_winning, mut quiet_turns) = (false, 0);
    for mover in [first, 1 - first].into_iter().cycle() {
        let request = Request::new(sides[mover].limits.clone());
        let Some(line) = engines[mover].analyse(game.position(), &request, |_| {}).lines.pop()
        else {
            break;
        };
        let mate = line.score.estimated_mate().unwrap_or(0);
        chances.extend((mover == 0 && mate == 0).then(|| line.score.winning_chance()));
        if was_winning && mate < 0 {
            return Ok(2 * mover);
        }
        game.play(line.moves[0])?;
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
            return Ok(2 * usize::from((winner == game.position().to_move()) == (mover == 1)));
        }
        was_winning = mate > 0;
        quiet_turns = if line.score.value().abs() < QUIET.1 { quiet_turns + 1 } else { 0 };
        let stones = game.moves().len();
        if stones >= MAX_STONES || stones >= QUIET.0 && quiet_turns >= QUIET.2 {
            break;
        }
    }
    Ok(1)
}

//! Tuning the solver. A trial is one position, and is won by solving it sooner.

use crate::openings;
use crate::record::Record;
use crate::spsa::{Spsa, Subject};
use anyhow::{Result, ensure};
use fastrand::Rng;
use std::path::PathBuf;
use std::time::Instant;
use suansha::training::{Parameter, guessed_size, solver::parameters};
use suansha::{Engine, Limits, Mode, Position, Query, Solver, Verdict};

const MEMORY_MIB: usize = 512;
/// Positions are drawn from this many plies before the end of a game.
const LAST_PLIES: usize = 30;
/// Only a position whose side to move has this chance is worth a search with quiet moves.
const LEAST_CHANCE: f32 = 0.9;
/// The sizes of the proofs, in bits, of the openings that are drawn as well in mode `full`.
const OPENING_SIZES: std::ops::Range<f32> = 9.5..14.5;
const MOST_DRAWS: usize = 10_000;

#[derive(clap::Args)]
pub struct Tune {
    #[command(flatten)]
    spsa: Spsa,
    /// Files of games from `play`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Whose parameters to tune: vct or full
    #[arg(long, default_value_t)]
    mode: Mode,
    #[arg(long, default_value_t = 20_000)]
    trials: u32,
    /// The most for each search. A position that takes under a fiftieth of them is too easy
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
}

struct Side {
    solver: Solver,
    mode: Mode,
}

impl Subject for Side {
    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        parameters(&mut self.solver, self.mode)
    }
}

impl Tune {
    pub fn run(&self) -> Result<String> {
        let mut games = Vec::new();
        for path in &self.games {
            games.extend(Record::read_all(path)?);
        }
        ensure!(!games.is_empty(), "those files hold no games");
        let side = || Side { solver: Solver::new(MEMORY_MIB), mode: self.mode };
        self.spsa.run(self.trials, side, |mut sides, seed| {
            let position = self.draw(&games, &mut Rng::with_seed(seed).fork())?;
            let [plus, minus] =
                sides.each_mut().map(|side| self.seconds(&mut side.solver, &position));
            Ok(match (plus, minus) {
                (Some(plus), Some(minus)) => (minus / plus).ln().clamp(-1.0, 1.0),
                _ => f64::from(i8::from(plus.is_some()) - i8::from(minus.is_some())) / 2.0,
            })
        })
    }

    fn draw(&self, games: &[Record], random: &mut Rng) -> Result<Position> {
        let (mut solver, quick) =
            (Solver::default(), Query::new(Mode::Vct, Limits::nodes(self.nodes / 50)));
        let is_opening = self.mode == Mode::Full && random.u32(..4) > 0;
        let mut engine = Engine::new(1);
        for _ in 0..MOST_DRAWS {
            if is_opening {
                let (position, attacker) = openings::favourable(&mut engine, random);
                if attacker == position.to_move()
                    && OPENING_SIZES.contains(&guessed_size(&position))
                {
                    return Ok(position);
                }
                continue;
            }
            let (game, plies) = (&games[random.usize(..games.len())], random.usize(..LAST_PLIES));
            let chance = game.turns.iter().nth_back(plies).map_or(0.0, |turn| turn.chance());
            if chance >= LEAST_CHANCE {
                let position = game.before_end(plies)?;
                match solver.solve(&position, &quick).verdict {
                    Verdict::Unknown(_) => return Ok(position),
                    Verdict::NoWin if self.mode == Mode::Full => return Ok(position),
                    _ => {}
                }
            }
        }
        anyhow::bail!("those games have no position that is hard enough")
    }

    /// Time, and not nodes, since the engine's cost several times as much as the solver's.
    fn seconds(&self, solver: &mut Solver, position: &Position) -> Option<f64> {
        let start = Instant::now();
        let verdict =
            solver.solve(position, &Query::new(self.mode, Limits::nodes(self.nodes))).verdict;
        (!matches!(verdict, Verdict::Unknown(_))).then(|| start.elapsed().as_secs_f64())
    }
}

//! The mistakes of a game.

use super::analyse::rounded;
use crate::limits::Usual;
use crate::{Call, Error, GameSpec, Job, SearchLimits, Share, Text, defaults, texts};
use serde::{Deserialize, Serialize};
use suansha::study::{Division, Mark};
use suansha::{Colour, Engine, Mode, Move, Point};

/// The engine's chances come from a glance at each position.
const GLANCE_NODES: u64 = 2_000;
const GLANCE_MEMORY_MIB: usize = 4;

/// Marks the missed wins and losing moves of a game. `seconds` are for the whole game, and `nodes`
/// for each move. Either way, what easy moves leave goes to hard ones.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReviewGame {
    /// The game.
    pub game: GameSpec,
    /// Which wins count. Unless given: threats, and the advice is then checked with quiet moves.
    pub mode: Option<Text<Mode>>,
    /// The time for each move, in place of `seconds`.
    pub seconds_per_move: Option<f64>,
    /// How many moves came before the set-up, so that plies keep the numbers of their record.
    #[serde(default)]
    pub skipped: u32,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// What a review found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Review {
    /// One for each move of the game.
    pub moves: Vec<ReviewedMove>,
    /// The ply after which the loser was never safe again.
    pub point_of_no_return: Option<usize>,
    /// The engine's estimate for Black, at the start and after each move; none if it was stopped.
    pub chances: Vec<f64>,
}

/// A move of a game, and what is proven to be wrong with it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReviewedMove {
    /// Its place in the game, from 1.
    pub ply: usize,
    /// The move.
    #[serde(rename = "move")]
    pub turn: Text<Move>,
    /// Who played it.
    pub colour: Text<Colour>,
    /// What is wrong with it.
    pub mark: Option<Text<Mark>>,
    /// Moves proven to avoid the mark. With no `missed`, they may still lose to a quiet move.
    pub better: Vec<Text<Point>>,
    /// False if a limit left the mark open.
    pub settled: bool,
    /// Those of `better` that are fours not known to do more than put off the loss.
    pub delays: Vec<Text<Point>>,
    /// The win that the mover had instead.
    pub missed: Vec<Text<Move>>,
    /// The opponent's win after the move.
    pub punishment: Vec<Text<Move>>,
    /// Whether the loser was never safe again after this move.
    pub point_of_no_return: bool,
    /// Whether every move here is proven to lose.
    pub lost: bool,
    /// The engine's estimate of the mover's result after the move, from 0 to 1.
    pub chance: Option<f64>,
}

impl Call for ReviewGame {
    type Answer = Review;
    type Progress = Share;

    fn run(self, job: Job<Share>) -> Result<Review, Error> {
        let (game, mode) = (self.game.game()?, self.mode.map(|it| it.0));
        let plies = game.moves().len().max(1);
        let in_all = |per_move| per_move * plies as f64;
        let seconds = self.limits.seconds.or(self.seconds_per_move.map(in_all));
        let usual = Usual::seconds(in_all(defaults::review_seconds(mode, plies))).on_all_cores();
        let (mut limits, memory) = job.limits(&SearchLimits { seconds, ..self.limits }, usual)?;
        limits.time = limits.time.map(|time| time / plies as u32);
        let found = job.tables.with_study(memory, job.settings.book.as_ref(), |study| {
            let report = Share::reporter(job.report);
            study.divided(job.division, |study| study.review(&game, mode, &limits, report))
        })?;

        let mut glance = limits.unlimited();
        glance.nodes = Some(GLANCE_NODES);
        let mut engine = Engine::new(GLANCE_MEMORY_MIB).with_network(job.settings.network());
        let chances: Vec<_> = match job.division {
            Division::Part { .. } => Vec::new(),
            _ => engine.chances(&game, &glance).into_iter().map(rounded).collect(),
        };
        let skipped = self.skipped as usize;
        let row = |row: &suansha::study::ReviewedMove| ReviewedMove {
            ply: skipped + row.ply,
            turn: Text(row.turn),
            colour: Text(row.colour),
            mark: row.mark.map(Text),
            better: texts(&row.better),
            settled: row.settled,
            delays: texts(&row.delays),
            missed: texts(&row.missed),
            punishment: texts(&row.punishment),
            point_of_no_return: found.point_of_no_return == Some(row.ply),
            lost: row.lost,
            chance: chances.get(row.ply).map(|&black| match row.colour {
                Colour::Black => black,
                Colour::White => rounded(1.0 - black),
            }),
        };
        Ok(Review {
            moves: found.moves.iter().map(row).collect(),
            point_of_no_return: found.point_of_no_return.map(|ply| skipped + ply),
            chances,
        })
    }
}

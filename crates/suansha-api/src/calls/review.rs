//! The mistakes of a game.

use super::analyse::rounded;
use crate::limits::Usual;
use crate::{Call, Error, GameSpec, Job, SearchLimits, Share, Text, defaults, texts};
use serde::{Deserialize, Serialize};
use suansha::study::{Division, Explanation, Mark, Puzzle, Role};
use suansha::{Colour, Engine, Game, Mode, Move, Point};

/// With a mode, the engine's chances come from a glance at each position.
const GLANCE_NODES: u64 = 2_000;
const ENGINE_MEMORY_MIB: usize = 8;

/// Marks the missed wins and losing moves of a game. `seconds` are for the whole game, and `nodes`
/// for each move. Either way, what easy moves leave goes to hard ones.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReviewGame {
    /// The game.
    pub game: GameSpec,
    /// Which wins count. Unless given: all that can be proven, and the engine marks the rest.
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
    /// The first ply that the book, if there is one, knows nothing of.
    pub left_book: Option<usize>,
    /// The proven mistakes as the text of a file of puzzles, if they make any.
    pub puzzles: Option<String>,
}

/// A move of a game, and what is wrong with it.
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
    /// Whether it has a mark that rests on a proof, and not on an estimate.
    pub proven: bool,
    /// Moves that avoid the mark. With no `missed`, they may still lose to a longer search.
    pub better: Vec<Text<Point>>,
    /// False if a limit left the mark open.
    pub settled: bool,
    /// Those of `better` that are fours not known to do more than put off the loss.
    pub delays: Vec<Text<Point>>,
    /// The win that the mover had instead.
    pub missed: Vec<Text<Move>>,
    /// The opponent's win after the move.
    pub punishment: Vec<Text<Move>>,
    /// What each move of `missed` is: "three", "four-three", "forced-block" and so on.
    pub missed_roles: Vec<Text<Role>>,
    /// The same for `punishment`.
    pub punishment_roles: Vec<Text<Role>>,
    /// What `missed` comes down to, as a sentence.
    pub missed_finish: Option<String>,
    /// The same for `punishment`.
    pub punishment_finish: Option<String>,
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
        let mut engine = Engine::new(ENGINE_MEMORY_MIB).with_network(job.settings.network());
        let is_part = matches!(job.division, Division::Part { .. });
        let (found, mut chances) =
            job.tables.with_study(memory, job.settings.book.as_ref(), |study| {
                let report = Share::reporter(job.report);
                study.divided(job.division, |study| match mode {
                    Some(_) => (study.review(&game, mode, &limits, report), Vec::new()),
                    None => study.review_with_engine(&game, &mut engine, &limits, report),
                })
            })?;
        if mode.is_some() && !is_part {
            let mut glance = limits.unlimited();
            glance.nodes = Some(GLANCE_NODES);
            chances = engine.chances(&game, &glance);
        }
        let chances = Vec::from_iter(chances.into_iter().map(rounded));

        let (skipped, mut replay) = (self.skipped as usize, Game::new(game.start().clone()));
        let (mut moves, mut left_book) = (Vec::new(), None);
        for row in &found.moves {
            let explain = |game: &Game, line: &[Move]| {
                let explained = Explanation::of(game.position(), line);
                let finish = suansha_messages::finish(&explained, line, game.position().to_move());
                (texts(&explained.roles), finish.map(|it| job.say(it)))
            };
            let (missed_roles, missed_finish) = explain(&replay, &row.missed);
            replay.play(row.turn)?;
            let (punishment_roles, punishment_finish) = explain(&replay, &row.punishment);
            if job.settings.is_in_book(replay.position())? == Some(false) {
                left_book.get_or_insert(skipped + row.ply);
            } else {
                // It may come back by another order of moves.
                left_book = None;
            }
            moves.push(ReviewedMove {
                ply: skipped + row.ply,
                turn: Text(row.turn),
                colour: Text(row.colour),
                mark: row.mark.map(Text),
                proven: row.mark.is_some_and(Mark::is_proven),
                better: texts(&row.better),
                settled: row.settled,
                delays: texts(&row.delays),
                missed: texts(&row.missed),
                punishment: texts(&row.punishment),
                missed_roles,
                punishment_roles,
                missed_finish,
                punishment_finish,
                point_of_no_return: found.point_of_no_return == Some(row.ply),
                lost: row.lost,
                chance: chances.get(row.ply).map(|&black| match row.colour {
                    Colour::Black => black,
                    Colour::White => rounded(1.0 - black),
                }),
            });
        }
        let mut puzzles = if is_part { Vec::new() } else { found.puzzles(&game) };
        puzzles.iter_mut().flat_map(|it| &mut it.source).for_each(|it| it.ply += skipped);
        Ok(Review {
            moves,
            point_of_no_return: found.point_of_no_return.map(|ply| skipped + ply),
            chances,
            left_book,
            puzzles: (!puzzles.is_empty()).then(|| Puzzle::write_all(&puzzles)),
        })
    }
}

//! The named openings, fifth moves, and stones that even a game out.

use super::analyse::rounded;
use crate::check::Claim;
use crate::limits::Usual;
use crate::{Call, Error, GameSpec, Job, SearchLimits, Text, defaults, texts};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;
use suansha::opening::{self, NamedOpening, OPENINGS, Ranker, Stones, atlas_moves, in_atlas};
use suansha::{Colour, Engine, Game, Move, Point, Proof, Request, Score, Solver};

/// Moves are proven side by side as far as each solver gets about this much memory.
const LEAST_SOLVER_MIB: usize = 256;

/// The colour that is proven to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Proven {
    /// Black.
    Black,
    /// White.
    White,
    /// Neither is.
    Open,
}

impl Proven {
    /// The same, as the library says it.
    pub const fn winner(self) -> Option<Colour> {
        match self {
            Self::Black => Some(Colour::Black),
            Self::White => Some(Colour::White),
            Self::Open => None,
        }
    }
}

impl From<Option<Colour>> for Proven {
    fn from(winner: Option<Colour>) -> Self {
        winner.map_or(
            Self::Open,
            |winner| if winner == Colour::Black { Self::Black } else { Self::White },
        )
    }
}

/// Lists the 26 openings of Renju.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ListOpenings {
    /// Only the one that this game began with.
    pub game: Option<GameSpec>,
}

/// Some named openings.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Openings {
    /// The direct ones, then the indirect.
    pub openings: Vec<Named>,
    /// What the atlas says of the position at the end of `game`.
    pub atlas: AtlasEntry,
    /// Whether the session has a book.
    pub book: bool,
}

/// What the atlas says of a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct AtlasEntry {
    /// Who wins.
    pub result: Proven,
    /// Each move that is decided, unless the side to move has lost.
    pub moves: Vec<AtlasMove>,
}

/// A move, and what the atlas says of the position after it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct AtlasMove {
    /// The move.
    #[serde(rename = "move")]
    pub point: Text<Point>,
    /// Who wins.
    pub result: Proven,
    /// The winner's answer, if it is the other side's move and the atlas holds one.
    pub answer: Option<Text<Point>>,
}

impl AtlasMove {
    fn new(game: &Game, point: Point) -> Self {
        let mut next = game.clone();
        let (winner, answer) = next.play(point).ok().and_then(|()| in_atlas(&next)).unzip();
        Self { point: Text(point), result: winner.into(), answer: answer.flatten().map(Text) }
    }
}

/// One of the 26 openings of Renju.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Named {
    /// Such as "kagetsu".
    pub name: String,
    /// Its name as the call's language writes it.
    pub title: String,
    /// Its three moves.
    pub moves: Vec<Text<Move>>,
    /// By the atlas, or else by the book.
    pub result: Proven,
    /// Its main fourth moves, by the atlas.
    pub fourths: Vec<AtlasMove>,
}

impl Call for ListOpenings {
    type Answer = Openings;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<Openings, Error> {
        let game = self.game.as_ref().map(GameSpec::game).transpose()?;
        let moves = |game| atlas_moves(game).into_iter().map(|it| AtlasMove::new(game, it.0));
        let atlas = AtlasEntry {
            result: game.as_ref().and_then(in_atlas).map(|it| it.0).into(),
            moves: game.iter().flat_map(moves).collect(),
        };
        let wanted = match &game {
            Some(game) => Vec::from_iter(NamedOpening::of(game)),
            None => OPENINGS.to_vec(),
        };
        let named = |opening: NamedOpening| {
            let game = opening.game();
            let shipped = in_atlas(&game).map(|it| it.0);
            let winner =
                if shipped.is_some() { shipped } else { job.settings.winner(game.position())? };
            let (name, title) = (opening.name.into(), job.say(opening));
            let fourths = opening.main_fourth_moves().into_iter();
            let fourths = fourths.map(|point| AtlasMove::new(&game, point)).collect();
            Ok(Named { name, title, moves: texts(game.moves()), result: winner.into(), fourths })
        };
        let openings = wanted.into_iter().map(named).collect::<Result<_, Error>>()?;
        Ok(Openings { openings, atlas, book: job.settings.book.is_some() })
    }
}

/// Ranks the distinct moves of a position, such as the fifth moves of an opening. The limits cover them all.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RankFifths {
    /// The position is at its end.
    pub game: GameSpec,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// The distinct moves of a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Fifths {
    /// Best first: proven wins, then by the estimate, then proven losses.
    pub moves: Vec<Fifth>,
}

/// A move, and what is known of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Fifth {
    /// The move.
    #[serde(rename = "move")]
    pub point: Text<Point>,
    /// The other moves that make the same shape of stones.
    pub mirrors: Vec<Text<Point>>,
    /// Who is proven to win after `move`.
    pub result: Proven,
    /// The engine's estimate for the side that makes the move, from 0 to 1.
    pub chance: f64,
}

impl Call for RankFifths {
    type Answer = Fifths;
    /// The share of the limits that is used.
    type Progress = f64;

    fn run(self, job: Job<f64>) -> Result<Fifths, Error> {
        let game = self.game.game()?;
        let usual = Usual {
            memory: defaults::OPENING_MEMORY_MIB,
            ..Usual::seconds(defaults::SOLVING_SECONDS)
        };
        let (limits, memory) = job.limits(&self.limits, usual.on_all_cores())?;
        job.tables.clear();
        let count = limits.threads.min(memory / LEAST_SOLVER_MIB).max(1);
        let solver = |_| {
            let mut solver = Solver::new((memory - memory / 8) / count);
            if let Some(book) = job.settings.book.clone() {
                solver.set_lemmas(move |position, winner| book.lemma(position, winner));
            }
            solver
        };
        let rejection = OnceLock::new();
        let mut known = job.settings.proven_moves(&game)?;
        known.extend(atlas_moves(&game));
        let mut ranker = Ranker {
            engine: &mut Engine::new(memory / 8).with_network(job.settings.network()),
            solvers: &mut Vec::from_iter((0..count).map(solver)),
            known: &known,
            accepts: &|proof: &Proof| {
                let claim =
                    Claim { position: proof.position(), first_move: proof.next_move(&[]), proof };
                claim
                    .confirm(None, &|| limits.is_interrupted())
                    .map_err(|error| rejection.set(error))
                    .unwrap_or(false)
            },
            progress: job.report,
        };
        let row = |it: opening::Fifth| Fifth {
            point: Text(it.point),
            mirrors: texts(it.mirrors),
            result: it.winner.into(),
            chance: rounded(it.chance),
        };
        let moves = ranker.rank(game.ongoing()?, &limits).into_iter().map(row).collect();
        rejection.into_inner().map_or(Ok(Fifths { moves }), Err)
    }
}

/// Looks for stones after which neither side is better, as Swap2 needs them.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FindBalance {
    /// The position is at its end.
    pub game: GameSpec,
    /// Whether to place a stone for each side, and not just one.
    #[serde(default)]
    pub two_stones: bool,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// The most even position that was found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Balance {
    /// In the order of play. There is none if no legal point is left.
    pub moves: Vec<Text<Point>>,
    /// The engine's estimate after them, for the side that plays the first.
    pub chance: f64,
}

impl Call for FindBalance {
    type Answer = Balance;
    type Progress = Balance;

    fn run(self, job: Job<Balance>) -> Result<Balance, Error> {
        let position = self.game.ongoing()?;
        let (limits, memory) =
            job.limits(&self.limits, Usual::seconds(defaults::SOLVING_SECONDS))?;
        job.tables.clear();
        let engine = &mut Engine::new(memory).with_network(job.settings.network());
        let stones = if self.two_stones { Stones::Two } else { Stones::One };
        let answer = |found: &opening::Balance| Balance {
            moves: texts(&found.stones),
            chance: rounded(Score::new(found.score).winning_chance()),
        };
        let found = opening::balance(engine, &position, &Request::new(limits), stones, 0, |now| {
            (job.report)(answer(now))
        });
        Ok(found.as_ref().map_or(Balance { moves: Vec::new(), chance: 0.5 }, answer))
    }
}

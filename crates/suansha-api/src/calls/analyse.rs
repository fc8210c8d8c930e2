//! The engine's best lines.

use crate::limits::Usual;
use crate::{Call, Error, GameSpec, Job, SearchLimits, Text, defaults, texts, values};
use serde::{Deserialize, Serialize};
use suansha::{Colour, Engine, Point, Position, Request};

/// Asks for the engine's best moves. Its scores are estimates.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Analyse {
    /// The position is at its end.
    pub game: GameSpec,
    /// How many of the best moves get a line: 3 unless given.
    pub lines: Option<usize>,
    /// First moves to leave out.
    #[serde(default)]
    pub excluded: Vec<Text<Point>>,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// The engine's answer, or its answer so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Analysis {
    /// The rounds of deepening finished.
    pub depth: u32,
    /// Positions visited.
    pub nodes: u64,
    /// Time spent.
    pub seconds: f64,
    /// False in progress.
    #[serde(rename = "final")]
    pub is_final: bool,
    /// The best line first.
    pub lines: Vec<Line>,
}

/// A first move, and the play that the engine expects after it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Line {
    /// The first move.
    #[serde(rename = "move")]
    pub first_move: Text<Point>,
    /// For the side to move. 200 more multiply the odds of winning by e.
    pub score: i32,
    /// The expected result from 0 to 1, a draw counting half.
    pub chance: f64,
    /// The winner's moves through an expected five, negative if the opponent wins. It is no proof.
    pub estimated_mate: Option<i32>,
    /// Both sides' moves.
    pub line: Vec<Text<Point>>,
    /// The colour that the book proves to win after the first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Text<Colour>>,
}

impl Analysis {
    fn of(analysis: &suansha::Analysis, known: &[(Point, Colour)], is_final: bool) -> Self {
        let line = |suansha::Line { moves, score, .. }: &suansha::Line| Line {
            first_move: Text(moves[0]),
            score: score.value(),
            chance: rounded(score.winning_chance()),
            estimated_mate: score.estimated_mate(),
            line: texts(moves),
            result: known.iter().find(|it| it.0 == moves[0]).map(|it| Text(it.1)),
        };
        Self {
            depth: analysis.depth,
            nodes: analysis.nodes,
            seconds: analysis.elapsed.as_secs_f64(),
            is_final,
            lines: analysis.lines.iter().map(line).collect(),
        }
    }
}

/// The moves that proofs show to be worse than some other that is not `excluded`.
pub fn ruled_out(position: &Position, known: &[(Point, Colour)], excluded: &[Point]) -> Vec<Point> {
    if known.is_empty() {
        return Vec::new();
    }
    let merit = |point: Point| match known.iter().find(|it| it.0 == point) {
        Some(&(_, winner)) => 2 * u8::from(winner == position.to_move()),
        None => 1,
    };
    let best = position.legal_points().filter(|it| !excluded.contains(it)).map(merit).max();
    position.legal_points().filter(|&point| Some(merit(point)) < best).collect()
}

/// More digits of an estimate would be noise.
pub(crate) fn rounded(chance: f64) -> f64 {
    (chance * 1e3).round() / 1e3
}

impl Call for Analyse {
    type Answer = Analysis;
    type Progress = Analysis;

    fn run(self, job: Job<Analysis>) -> Result<Analysis, Error> {
        let position = self.game.ongoing()?;
        let (limits, memory) =
            job.limits(&self.limits, Usual::seconds(defaults::SOLVING_SECONDS))?;
        // What earlier searches left in the tables would make a node limit unrepeatable.
        if limits.nodes.is_some() {
            job.tables.clear();
        }
        let mut request = Request::new(limits);
        request.lines = self.lines.unwrap_or(defaults::LINES);
        request.excluded = values(&self.excluded);
        let known = job.settings.proven_moves(&self.game.game()?)?;
        request.excluded.extend(ruled_out(&position, &known, &request.excluded));
        let engine = || Engine::new(memory).with_network(job.settings.network());
        let analysis = job.tables.with(memory, engine, |engine| {
            engine
                .analyse(&position, &request, |now| (job.report)(Analysis::of(now, &known, false)))
        });
        Ok(Analysis::of(&analysis, &known, true))
    }
}

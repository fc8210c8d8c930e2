//! Listing, mining and judging puzzles.

use crate::limits::Usual;
use crate::{Call, Error, GameSpec, Job, SearchLimits, Share, Text, defaults, texts};
use serde::{Deserialize, Serialize};
use suansha::study::{self, Task};
use suansha::{Colour, Mode, Move, Point, Rule};

/// Lists the built-in puzzles, or those of a file.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ListPuzzles {
    /// The text of a file of puzzles.
    pub file: Option<String>,
    /// Only this puzzle, counted from 1.
    pub number: Option<usize>,
    /// Only this grade, from 1 to 5.
    pub grade: Option<u8>,
    /// Only this rule.
    pub rule: Option<Text<Rule>>,
    /// Only wins by fours, or only those that need threes.
    pub mode: Option<Text<Mode>>,
}

/// Some puzzles.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Puzzles {
    /// In the order of their file.
    pub puzzles: Vec<Puzzle>,
}

/// A position that the side to move wins. It is also a row for a batch.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Puzzle {
    /// Its place in its file, from 1.
    pub id: Text<usize>,
    /// The rule.
    pub rule: Text<Rule>,
    /// The board's size.
    pub size: usize,
    /// Black's stones.
    pub black: Vec<Text<Point>>,
    /// White's stones.
    pub white: Vec<Text<Point>>,
    /// Who wins.
    pub to_move: Text<Colour>,
    /// The kind of win to find.
    pub mode: Text<Mode>,
    /// The winner's moves in it, through the five.
    pub moves: u32,
    /// How hard it is, from 1 to 5.
    pub grade: u8,
    /// The puzzle with its answer, which JSON does not give away.
    #[serde(skip)]
    pub source: study::Puzzle,
}

impl Puzzle {
    fn of((number, source): (usize, study::Puzzle)) -> Self {
        let GameSpec { rule, size, black, white, to_move, .. } = (&source.position).into();
        let (mode, moves, grade) = (Text(source.mode), source.moves, source.grade);
        Self { id: Text(number), rule, size, black, white, to_move, mode, moves, grade, source }
    }
}

impl Call for ListPuzzles {
    type Answer = Puzzles;
    type Progress = ();

    fn run(self, _: Job<()>) -> Result<Puzzles, Error> {
        let all = match &self.file {
            None => study::Puzzle::shipped().to_vec(),
            Some(text) => study::Puzzle::read_all(text)?,
        };
        if let Some(number) = self.number.filter(|number| !(1..=all.len()).contains(number)) {
            return Err(Error::NoSuchPuzzle(number, all.len()));
        }
        let is_wanted = |(number, puzzle): &(usize, study::Puzzle)| {
            self.number.is_none_or(|wanted| wanted == *number)
                && self.grade.is_none_or(|grade| grade == puzzle.grade)
                && self.rule.is_none_or(|rule| rule.0 == puzzle.position.rule())
                && self.mode.is_none_or(|mode| mode.0 == puzzle.mode)
        };
        Ok(Puzzles { puzzles: (1..).zip(all).filter(is_wanted).map(Puzzle::of).collect() })
    }
}

/// Finds and grades the puzzles in games. The limits are for each search.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Mine {
    /// The games.
    pub games: Vec<GameSpec>,
    /// Whether wins by threats count (vct, unless given), or only those by fours (vcf).
    #[serde(default)]
    pub mode: Text<Mode>,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// The puzzles of some games.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Mined {
    /// In the order played.
    pub puzzles: Vec<Puzzle>,
    /// The games that were finished: all, unless the call was stopped.
    pub games: usize,
    /// The same puzzles as the text of a file, answers included.
    pub file: String,
}

impl Call for Mine {
    type Answer = Mined;
    type Progress = Share;

    fn run(self, job: Job<Share>) -> Result<Mined, Error> {
        let games = self.games.iter().map(GameSpec::game).collect::<Result<Vec<_>, _>>()?;
        let usual = Usual::seconds(defaults::MINING_SECONDS).on_all_cores();
        let (limits, memory) = job.limits(&self.limits, usual)?;
        let (mut finished, mut report) = (0, Share::reporter(job.report));
        let found = job.tables.with_study(memory, job.settings.book.as_ref(), |study| {
            study.mine(&games, self.mode.0, &limits, |now| {
                finished = now.settled;
                report(now);
            })
        })?;
        let file = study::Puzzle::write_all(&found);
        Ok(Mined { puzzles: (1..).zip(found).map(Puzzle::of).collect(), games: finished, file })
    }
}

/// Judges the attacker's move in a puzzle, and defends against it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Judge {
    /// The position is at its end.
    pub game: GameSpec,
    /// The move.
    pub point: Text<Point>,
    /// With `moves`, the kind of win that the task asks for.
    #[serde(default)]
    pub mode: Text<Mode>,
    /// The most moves that the task still allows. Unless given, any win counts.
    pub moves: Option<u32>,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// What a puzzle's move comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    /// It makes five.
    Solved,
    /// It is proven to do the task.
    Wins,
    /// It is proven to win, but misses the task.
    Slower,
    /// It is proven not to do the task.
    Fails,
    /// A limit left it open.
    Unknown,
}

/// What is said of a puzzle's move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Judgement {
    /// The move.
    #[serde(rename = "move")]
    pub point: Text<Point>,
    /// Only "solved" and "wins" are right.
    pub result: Ruling,
    /// The play that follows, from the defender's reply.
    pub answer: Vec<Text<Move>>,
    /// Why the move is not right, as a sentence.
    pub reason: Option<String>,
}

impl Call for Judge {
    type Answer = Judgement;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<Judgement, Error> {
        let (position, point) = (self.game.ongoing()?, self.point.0);
        let (limits, memory) =
            job.limits(&self.limits, Usual::seconds(defaults::JUDGING_SECONDS))?;
        let task = self.moves.map(|moves| Task { mode: self.mode.0, moves });
        let judged =
            job.tables.with_study(memory, job.settings.book.as_ref(), |study| match task {
                Some(task) => study.judge_task(&position, point, task, &limits),
                None => study.judge(&position, point, &limits),
            })??;
        let result = match judged {
            study::Judgement::Solved => Ruling::Solved,
            study::Judgement::Wins(_) => Ruling::Wins,
            study::Judgement::Slower(_) | study::Judgement::OtherKind(_) => Ruling::Slower,
            study::Judgement::MissesTask(_) | study::Judgement::Fails(_) => Ruling::Fails,
            _ => Ruling::Unknown,
        };
        let objection = suansha_messages::objection(&judged, point, position.to_move(), task);
        let reason = objection.map(|objection| job.say(objection));
        Ok(Judgement { point: self.point, result, answer: texts(judged.answer()), reason })
    }
}

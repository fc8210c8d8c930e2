//! Listing, mining and judging puzzles.

use crate::limits::Usual;
use crate::{Call, Error, GameSpec, Job, SearchLimits, Share, Text, defaults, texts};
use serde::{Deserialize, Serialize};
use suansha::study::{self, Goal, Tag, Task};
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
    /// Only wins, or only defences.
    pub kind: Option<Text<Goal>>,
    /// Only those that have all these themes.
    #[serde(default)]
    pub tags: Vec<Text<Tag>>,
    /// Whether to give each one's `answer` away.
    #[serde(default)]
    pub answers: bool,
}

/// Some puzzles.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Puzzles {
    /// In the order of their file.
    pub puzzles: Vec<Puzzle>,
}

/// A position that the side to move wins, or must defend. It is also a row for a batch.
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
    /// Who is to find the move.
    pub to_move: Text<Colour>,
    /// The kind of win to find, or to stop.
    pub mode: Text<Mode>,
    /// The winner's moves in it, through the five. A defence is one move.
    pub moves: u32,
    /// How hard it is, from 1 to 5.
    pub grade: u8,
    /// What there is to find.
    pub kind: Text<Goal>,
    /// Its themes.
    pub tags: Vec<Text<Tag>>,
    /// The game that it was found in.
    pub source: Option<PuzzleSource>,
    /// Its first move, if answers were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Text<Point>>,
    /// The puzzle as the library has it.
    #[serde(skip)]
    pub answered: study::Puzzle,
}

/// Where a puzzle comes from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PuzzleSource {
    /// The file of the game.
    pub file: Option<String>,
    /// The game's place in its file, from 1.
    pub game: usize,
    /// The number of the move to find.
    #[serde(rename = "move")]
    pub ply: usize,
    /// Who played Black.
    pub black: Option<String>,
    /// Who played White.
    pub white: Option<String>,
}

impl PuzzleSource {
    /// The source of a puzzle at `ply` of the game that starts after this move.
    pub fn at(&self, ply: usize) -> study::Source {
        let Self { file, game, black, white, .. } = self.clone();
        study::Source { file, game, ply: self.ply.saturating_add(ply), black, white }
    }
}

impl Puzzle {
    fn of((number, answered): (usize, study::Puzzle)) -> Self {
        let GameSpec { rule, size, black, white, to_move, .. } = (&answered.position).into();
        let source =
            answered.source.clone().map(|study::Source { file, game, ply, black, white }| {
                PuzzleSource { file, game, ply, black, white }
            });
        Self {
            id: Text(number),
            rule,
            size,
            black,
            white,
            to_move,
            mode: Text(answered.mode),
            moves: answered.moves,
            grade: answered.grade,
            kind: Text(answered.goal),
            tags: texts(&answered.tags),
            source,
            answer: None,
            answered,
        }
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
                && self.mode.is_none_or(|mode| mode.0 == puzzle.mode && puzzle.goal == Goal::Win)
                && self.kind.is_none_or(|kind| kind.0 == puzzle.goal)
                && self.tags.iter().all(|tag| puzzle.tags.contains(&tag.0))
        };
        let mut puzzles = Vec::from_iter((1..).zip(all).filter(is_wanted).map(Puzzle::of));
        for puzzle in &mut puzzles {
            puzzle.answer = self.answers.then_some(Text(puzzle.answered.first_move));
        }
        Ok(Puzzles { puzzles })
    }
}

/// Finds and grades the puzzles in games. The limits are for each search.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Mine {
    /// The games.
    pub games: Vec<GameSpec>,
    /// Where each game comes from, with the number of moves before its start as `move`.
    #[serde(default)]
    pub sources: Vec<PuzzleSource>,
    /// What the puzzles ask for: a win, unless given, or the only defence.
    #[serde(default)]
    pub kind: Text<Goal>,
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
        let mut found = job.tables.with_study(memory, job.settings.book.as_ref(), |study| {
            study.mine_for(self.kind.0, &games, self.mode.0, &limits, |now| {
                finished = now.settled;
                report(now);
            })
        })?;
        for source in found.iter_mut().flat_map(|puzzle| &mut puzzle.source) {
            if let Some(given) = self.sources.get(source.game - 1) {
                *source = given.at(source.ply);
            }
        }
        let file = study::Puzzle::write_all(&found);
        Ok(Mined { puzzles: (1..).zip(found).map(Puzzle::of).collect(), games: finished, file })
    }
}

/// Judges a move in a puzzle, and answers it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Judge {
    /// The position is at its end.
    pub game: GameSpec,
    /// The move.
    pub point: Text<Point>,
    /// Whether the task is to win, as it is unless given, or to defend.
    #[serde(default)]
    pub kind: Text<Goal>,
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
    /// It makes five, or is the defence that was asked for.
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
                _ if self.kind.0 == Goal::Defend => study.judge_defence(&position, point, &limits),
                Some(task) => study.judge_task(&position, point, task, &limits),
                None => study.judge(&position, point, &limits),
            })??;
        let result = match judged {
            study::Judgement::Solved => Ruling::Solved,
            study::Judgement::Wins(_) => Ruling::Wins,
            study::Judgement::Slower(_) | study::Judgement::OtherKind(_) => Ruling::Slower,
            study::Judgement::MissesTask(_)
            | study::Judgement::Fails(_)
            | study::Judgement::Delays(_) => Ruling::Fails,
            _ => Ruling::Unknown,
        };
        let objection = match self.kind.0 {
            Goal::Win => suansha_messages::objection(&judged, point, position.to_move(), task),
            Goal::Defend => {
                suansha_messages::objection_to_defence(&judged, point, position.to_move())
            }
        };
        let reason = objection.map(|objection| job.say(objection));
        Ok(Judgement { point: self.point, result, answer: texts(judged.answer()), reason })
    }
}

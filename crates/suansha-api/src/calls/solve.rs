//! The solver's wins.

use crate::check::Claim;
use crate::limits::Usual;
use crate::{Call, Control, Error, GameSpec, Job, SearchLimits, Session, Text, defaults, texts};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use suansha::proof::Skeleton;
use suansha::{Colour, Limit, Mode, Move, Point, Position, Query, Solver, Status};

/// With `early`, a shorter win is nice to have, and not worth a long wait.
const SHORTENING_TIME: Duration = Duration::from_secs(2);

/// Looks for a forced win, for the side to move unless `winner` names the other.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Solve {
    /// The position is at its end.
    pub game: GameSpec,
    /// Which wins count: vct unless given.
    #[serde(default)]
    pub mode: Text<Mode>,
    /// Whose win to look for: the side to move unless given.
    pub winner: Option<Text<Colour>>,
    /// Find the win of fewest moves.
    #[serde(default)]
    pub shortest: bool,
    /// Find every first move that wins.
    #[serde(default)]
    pub all: bool,
    /// Count only wins that start with this move.
    pub first_move: Option<Text<Point>>,
    /// Report the first win as progress, then go on for `all`, or at most 2 s for `shortest`.
    #[serde(default)]
    pub early: bool,
    /// Give the text of the proof.
    #[serde(default)]
    pub proof: bool,
    /// The format of that text: 1 unless given, 2 or 3.
    pub proof_version: Option<u8>,
    /// The text of a skeleton, whose moves mode full tries first. It lifts the default time limit.
    pub skeleton: Option<String>,
    /// Leave the win unchecked.
    #[serde(default)]
    pub no_check: bool,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// The three things that the solver can say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// A proof exists.
    Win,
    /// The search was exhaustive: the mode has no win at any depth.
    NoWin,
    /// A limit stood in the way.
    #[default]
    Unknown,
}

/// Whether the side that was asked about wins.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Solution {
    /// A "no-win" is exhaustive: the mode has no win at any depth.
    pub verdict: Verdict,
    /// The first move of the win; null if the loser moves first.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub first_move: Option<Option<Text<Point>>>,
    /// Both sides' moves under the most stubborn defence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Vec<Text<Move>>>,
    /// The winner's moves along `line`, through the five.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// False if the shortest win was asked for, and a limit left a shorter one open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<bool>,
    /// What stood in the way of an "unknown".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Text<Limit>>,
    /// With `all`, the first moves proven to win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_moves: Option<Vec<Text<Point>>>,
    /// With `all`, the first moves that a limit left open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unknown_moves: Option<Vec<Text<Point>>>,
    /// Positions visited.
    pub nodes: u64,
    /// The solver's own time.
    pub seconds: f64,
    /// Whether the checker accepted the win. False if its limit came first, or with `no_check`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
    /// The checker's time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check_seconds: Option<f64>,
    /// The text of the win's proof, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<String>,
    /// In the progress of mode full, where the search stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<Standing>,
}

/// How far a search in mode full has come.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Standing {
    /// The first move that looks best so far; null if the loser moves first.
    #[serde(rename = "move")]
    pub first_move: Option<Text<Point>>,
    /// The replies to it that are proven to lose. Mirror images may be left out.
    pub beaten: Vec<Text<Move>>,
    /// The replies that are still being worked on. More may be added.
    pub open: Vec<Text<Move>>,
}

impl Standing {
    /// Where `status` stands, once it has a move to try.
    pub fn of(status: &Status) -> Option<Self> {
        let (beaten, open) = (texts(&status.beaten), texts(&status.open));
        let has_begun = status.first_move.is_some() || beaten.len() + open.len() > 0;
        has_begun.then(|| Self { first_move: status.first_move.map(Text), beaten, open })
    }
}

type Found = suansha::Solution<Option<Point>>;

/// Where a long search goes on from, and who saves it.
struct Checkpoints<'a> {
    saved: Option<&'a [u8]>,
    watcher: &'a mut dyn FnMut(&Status),
}

impl Session {
    /// Like [`call`](Self::call), for a long search in mode full: on all cores and with no time
    /// limit, unless the request says otherwise. It goes on from `saved`, and `watcher` may take
    /// a checkpoint a few times a second.
    pub fn solve_resumably(
        &mut self,
        request: &Solve,
        control: &Control,
        saved: Option<&[u8]>,
        mut watcher: impl FnMut(&Status),
    ) -> Result<Solution, Error> {
        let checkpoints = Checkpoints { saved, watcher: &mut watcher };
        request.solve(self.job(control, &mut |_| {}), Some(checkpoints))
    }
}

impl Call for Solve {
    type Answer = Solution;
    type Progress = Solution;

    fn run(self, job: Job<Solution>) -> Result<Solution, Error> {
        self.solve(job, None)
    }
}

impl Solve {
    fn solve(&self, job: Job<Solution>, mut long: Option<Checkpoints>) -> Result<Solution, Error> {
        if let Some(version) = self.proof_version.filter(|version| !(1..=3).contains(version)) {
            return Err(Error::ProofVersion(version));
        }
        let mut usual = Usual::seconds(defaults::SOLVING_SECONDS);
        if self.mode.0 == Mode::Full {
            usual.memory = defaults::FULL_MEMORY_MIB;
        }
        if long.is_some() || self.skeleton.is_some() {
            usual = Usual { seconds: None, ..usual.on_all_cores() };
        }
        let (limits, memory) = job.limits(&self.limits, usual)?;
        let stopwatch = limits.clock.start();
        // Looking for a five takes as long as a quick search, so a set-up is spared it until later.
        let position =
            if self.game.moves.is_empty() { self.game.start()? } else { self.game.ongoing()? };
        let winner = self.winner.map_or(position.to_move(), |winner| winner.0);
        if winner != position.to_move() && (self.all || self.first_move.is_some()) {
            return Err(Error::LoserMovesFirst);
        }
        let mut query = Query::new(self.mode.0, limits);
        query.first_move = self.first_move.map(|point| point.0);
        query.first_move.map_or(Ok(()), |point| position.check_legal(point))?;
        if !self.early {
            (query.shortest, query.all) = (self.shortest, self.all);
        }

        let skeleton = self.skeleton(&position, winner)?;
        let book = job.settings.book.clone().filter(|_| self.mode.0 == Mode::Full);
        let known =
            book.as_ref().map(|_| job.settings.proof(&self.game.game()?)).transpose()?.flatten();
        let Job { tables, report, .. } = job;
        let answer = tables.with(
            memory,
            || Solver::new(memory),
            |solver| {
                solver.set_skeleton(skeleton);
                if let Some(book) = book {
                    solver.set_lemmas(move |position, winner| {
                        let known = known.as_ref().filter(|proof| proof.is_about(position, winner));
                        known.cloned().or_else(|| book.lemma(position, winner))
                    });
                }
                let saved = long.as_ref().and_then(|long| long.saved);
                let mut found = solver.solve_for(winner, &position, &query, saved, |status| {
                    long.iter_mut().for_each(|long| (long.watcher)(status));
                    let (nodes, seconds) = (status.nodes, stopwatch.elapsed().as_secs_f64());
                    if !status.is_last {
                        let standing = Standing::of(status);
                        report(Solution { nodes, seconds, standing, ..Solution::default() });
                    }
                })?;
                let mut spent = stopwatch.elapsed();
                if self.early && (self.shortest || self.all) && found.verdict.win().is_some() {
                    let first = Self { proof: false, all: false, ..self.clone() };
                    report(first.answer(&position, &found, spent, &query)?);
                    let stopwatch = query.limits.clock.start();
                    let later = self.later_query(query.clone(), spent);
                    found = found.improved_by(solver.solve_for(
                        winner,
                        &position,
                        &later,
                        None,
                        |_| {},
                    )?);
                    spent += stopwatch.elapsed();
                }
                self.answer(&position, &found, spent, &query)
            },
        );
        if self.mode.0 == Mode::Full {
            // Its graph may be large, and is of no use to another position.
            tables.clear();
        }
        answer
    }

    fn skeleton(&self, position: &Position, winner: Colour) -> Result<Option<Skeleton>, Error> {
        let skeleton = self.skeleton.as_deref().map(str::parse::<Skeleton>).transpose();
        match skeleton.map_err(Error::Skeleton)? {
            Some(other) if self.mode.0 != Mode::Full || !other.is_about(position, winner) => {
                Err(Error::OtherSkeleton(Box::new(other.position().clone())))
            }
            skeleton => Ok(skeleton),
        }
    }

    /// The search that follows an `early` win. It may not get as far as the first did.
    fn later_query(&self, mut query: Query, spent: Duration) -> Query {
        let left = query.limits.time.map(|time| time.saturating_sub(spent));
        let most = (!self.all).then_some(SHORTENING_TIME);
        query.limits.time = left.into_iter().chain(most).min();
        (query.shortest, query.all) = (self.shortest, self.all);
        query
    }

    fn answer(
        &self,
        position: &Position,
        found: &Found,
        spent: Duration,
        query: &Query,
    ) -> Result<Solution, Error> {
        let mut answer = Solution {
            winning_moves: self.all.then(|| texts(&found.winning_moves)),
            unknown_moves: self.all.then(|| texts(&found.unknown_moves)),
            nodes: found.nodes,
            seconds: spent.as_secs_f64(),
            ..Solution::default()
        };
        match &found.verdict {
            suansha::Verdict::Win(win) => {
                (answer.verdict, answer.first_move) =
                    (Verdict::Win, Some(win.first_move.map(Text)));
                (answer.line, answer.moves) = (Some(texts(&win.line)), Some(win.moves));
                answer.shortest = (self.shortest && !win.shortest).then_some(false);
                answer.proof =
                    self.proof.then(|| win.proof.in_version(self.proof_version.unwrap_or(1)));
            }
            suansha::Verdict::NoWin => answer.verdict = Verdict::NoWin,
            suansha::Verdict::Unknown(limit) => answer.limit = Some(Text(*limit)),
        }
        if answer.verdict != Verdict::Win
            && let Some(outcome) = position.outcome()
        {
            return Err(suansha::Error::GameOver(outcome).into());
        }
        self.check(position, found, query, &mut answer)?;
        Ok(answer)
    }

    fn check(
        &self,
        position: &Position,
        found: &Found,
        query: &Query,
        answer: &mut Solution,
    ) -> Result<(), Error> {
        let text = answer.proof.as_deref();
        let main = found.verdict.win().map(|win| (win.first_move, &win.proof, text));
        let others = found.other_wins.iter().map(|(point, proof)| (Some(*point), proof, None));
        let (stopwatch, mut checked) = (query.limits.clock.start(), None);
        for (first_move, proof, text) in main.into_iter().chain(others) {
            let claim = Claim { position, first_move, proof };
            let is_valid =
                !self.no_check && claim.confirm(text, &|| query.limits.is_interrupted())?;
            checked = Some(is_valid && checked != Some(false));
        }
        answer.checked = checked;
        answer.check_seconds = checked.map(|_| stopwatch.elapsed().as_secs_f64());
        Ok(())
    }
}

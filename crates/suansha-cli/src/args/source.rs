//! The records that `POSITION` names.

use crate::{files, output::Output, records};
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};
use suansha::{Error, Game, Rule};
use suansha_records::{Encoding, Format, Problem, Record, Replay};

/// The games chosen from a file, or one that was typed.
pub struct Source {
    /// The games, at least one.
    pub records: Vec<Record>,
    /// The number of the first of them in its file.
    pub first_number: usize,
    /// Whether these are typed or piped moves, which are freestyle unless `--rule` is given.
    pub has_default_rule: bool,
    path: PathBuf,
    /// For warnings.
    output: Output,
}

impl Source {
    pub(super) fn typed(game: &Game, output: Output) -> Self {
        let records = vec![Record::from_game(game)];
        Self { records, first_number: 1, has_default_rule: true, path: PathBuf::new(), output }
    }

    /// Reads a file, keeps game number `chosen` or else all, and prints their warnings.
    pub(super) fn open(
        path: &Path,
        chosen: Option<usize>,
        encoding: Option<Encoding>,
        size: Option<usize>,
        output: Output,
    ) -> Result<Self> {
        let collection = records::open(path, encoding, size)?;
        let mut games = collection.records;
        if let Some(number) = chosen {
            let count = games.len();
            ensure!(
                (1..=count).contains(&number),
                msg!("source-no-such-game", path, game = number, count)
            );
            games = vec![games.swap_remove(number - 1)];
        }
        if let Some(asked) = size
            && let Some(stated) = games.iter().map(Record::size).find(|&stated| stated != asked)
        {
            bail!(msg!("source-other-size", path, stated, asked));
        }
        for warning in &collection.warnings {
            if chosen.is_none() || warning.game.is_none() || warning.game == chosen {
                records::warn(path, warning, output);
            }
        }
        let piped = files::is_standard_stream(path) && collection.format == Format::Moves;
        let has_default_rule = piped && games.iter().all(|game| game.rule().is_none());
        if piped {
            games.iter_mut().for_each(|game| game.set_rule(game.rule().unwrap_or_default()));
        }
        let first_number = chosen.unwrap_or(1);
        Ok(Self { records: games, first_number, has_default_rule, path: path.into(), output })
    }

    pub(super) fn set_rule(&mut self, rule: Rule) {
        self.records.iter_mut().for_each(|record| record.set_rule(rule));
        self.has_default_rule = false;
    }

    /// The first game. If there are others, the user is told how to choose.
    pub fn first(&self) -> &Record {
        let (count, path) = (self.records.len(), self.path.display());
        if count > 1 {
            self.output.warn(msg!("source-first-game", path, count));
        }
        &self.records[0]
    }

    pub(super) fn keep_first(&mut self) {
        self.first();
        self.records.truncate(1);
    }

    /// The first game's main line, played up to any illegal move.
    pub fn game(&self) -> Result<Game> {
        let rule = self.rule_of(self.first_number, &self.records[0])?;
        Ok(self.replay(self.first_number, self.first(), rule).game)
    }

    /// Each game's main line, from its last set-up and up to any illegal move.
    pub(super) fn replays(&self) -> Result<Vec<Replay>> {
        let numbered = (self.first_number..).zip(&self.records);
        let rule_of = |(number, record): (_, &Record)| match record.moves().next() {
            // No move is judged, so a game that could not be read holds up no other.
            None => Ok(record.rule().unwrap_or_default()),
            Some(_) => self.rule_of(number, record),
        };
        let rules = numbered.clone().map(rule_of).collect::<Result<Vec<_>>>()?;
        let replay = |((number, record), rule)| {
            let replay = self.replay(number, record, rule);
            let (path, skipped) = (self.path.display(), replay.skipped);
            if skipped > 0 {
                self.output.warn(msg!("source-skipped-moves", path, game = number, skipped));
            }
            replay
        };
        Ok(numbered.zip(rules).map(replay).collect())
    }

    fn rule_of(&self, number: usize, record: &Record) -> Result<Rule> {
        records::rule_of(record, &self.path, number)
    }

    /// Warns of each main line that goes on after its game is over.
    pub fn check_main_lines(&self) {
        for (number, record) in (self.first_number..).zip(&self.records) {
            // What ends a standard game ends a game under every rule.
            self.replay(number, record, record.rule().unwrap_or(Rule::Standard));
        }
    }

    fn replay(&self, number: usize, record: &Record, rule: Rule) -> Replay {
        let mut replay = record.replay(record.end(), rule);
        // A move on a stone was reported with its place when the file was read.
        if let Some(mut warning) = replay.warning.take()
            && !matches!(warning.problem, Problem::Illegal(Error::Occupied(_)))
        {
            warning.game = Some(number);
            records::warn(&self.path, &warning, self.output);
        }
        replay
    }
}

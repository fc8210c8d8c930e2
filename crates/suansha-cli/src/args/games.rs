//! Whole games, from files, folders or a typed move list.

use super::PositionArgs;
use crate::failure::{self, NoRule};
use crate::{exit, files, output::Output};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use suansha_records::{Error, Format, Record, Replay};
use walkdir::{DirEntry, WalkDir};

/// A game, and where it came from.
pub struct Played {
    /// Its file, unless it was typed.
    pub file: Option<PathBuf>,
    /// Its number in that file, from 1.
    pub number: usize,
    /// The whole tree.
    pub record: Record,
    /// The main line, up to any illegal move.
    pub replay: Replay,
}

impl Played {
    /// What its puzzles say of where they come from.
    pub fn source(&self) -> suansha_api::PuzzleSource {
        let name = |info| self.record.info(info).map(String::from);
        suansha_api::PuzzleSource {
            file: self.file.as_ref().map(|file| file.display().to_string()),
            game: self.number,
            ply: self.replay.skipped,
            black: name(suansha_records::Info::Black),
            white: name(suansha_records::Info::White),
        }
    }
}

/// The games that could be read.
pub struct Games {
    /// In the order of their files' names.
    pub played: Vec<Played>,
    /// `FAILURE` if some of several files could not be read, and 2 if some have no rule.
    pub status: ExitCode,
}

impl PositionArgs {
    /// Every game that `POSITION` names, where that may also be folders or several files.
    /// None of the files may be among `outputs`.
    pub fn games<'a>(
        &self,
        outputs: impl IntoIterator<Item = &'a PathBuf>,
        output: Output,
    ) -> Result<Games> {
        ensure!(self.is_given(), msg!("games-none-named"));
        let mut games = Games { played: Vec::new(), status: ExitCode::SUCCESS };
        let many = self.many_files(&mut games.status, output);
        let inputs = many.iter().flatten().map(PathBuf::as_path).chain(self.file());
        for written in outputs {
            inputs.clone().try_for_each(|input| files::ensure_distinct(input, written))?;
        }
        let Some(many) = many else {
            games.played = self.played(self.file(), output)?;
            return Ok(games);
        };
        let mut lacks_rule = false;
        for file in &many {
            match self.played(Some(file), output) {
                Ok(played) => games.played.extend(played),
                Err(error) if self.is_other_json(file, &error) => {}
                Err(error) => {
                    lacks_rule |= failure::find::<NoRule>(&error).is_some();
                    let skipped = msg!("games-skipped", path = file.as_path());
                    output.warn(skipped.because(failure::describe(&error)));
                    games.status = ExitCode::FAILURE;
                }
            }
        }
        if lacks_rule {
            ensure!(!games.played.is_empty(), msg!("games-no-rule"));
            games.status = ExitCode::from(exit::BAD_USAGE);
        }
        ensure!(
            !games.played.is_empty(),
            msg!("games-none-found", paths = self.position.join(" "))
        );
        Ok(games)
    }

    /// Most JSON files in a folder are no puzzle books, and were never meant.
    fn is_other_json(&self, file: &Path, error: &anyhow::Error) -> bool {
        Format::of_path(file) == Some(Format::PuzzleBook)
            && matches!(failure::find(error), Some(Error::NoGame))
            && !self.position.iter().any(|named| Path::new(named) == file)
    }

    fn played(&self, file: Option<&Path>, output: Output) -> Result<Vec<Played>> {
        let source = self.source_in(file, output)?;
        let replays = source.replays()?;
        let numbered = (source.first_number..).zip(source.records).zip(replays);
        let file = file.map(PathBuf::from);
        Ok(numbered
            .map(|((number, record), replay)| Played { file: file.clone(), number, record, replay })
            .collect())
    }

    /// The files, if there is a folder or more than one. In folders, a record's extension tells.
    fn many_files(&self, status: &mut ExitCode, output: Output) -> Option<Vec<PathBuf>> {
        let paths: Vec<&Path> = self.position.iter().map(Path::new).collect();
        if self.is_moves() || paths.is_empty() || matches!(paths[..], [path] if !path.is_dir()) {
            return None;
        }
        paths.iter().any(|path| path.exists()).then_some(())?;
        Some(files_under(&paths, |path| Format::of_path(path).is_some(), status, output))
    }
}

/// Each of `paths` that is no folder, and in the folders each file that `is_wanted` and not hidden.
pub fn files_under(
    paths: &[&Path],
    is_wanted: impl Fn(&Path) -> bool,
    status: &mut ExitCode,
    output: Output,
) -> Vec<PathBuf> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for path in paths {
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            match entry {
                Ok(entry) if entry.path().is_dir() => {}
                Ok(entry) if entry.depth() > 0 && !is_wanted(entry.path()) => {}
                Ok(entry) => files.push(entry.into_path()),
                Err(error) => {
                    output.warn(error.to_string());
                    *status = ExitCode::FAILURE;
                }
            }
        }
    }
    files
}

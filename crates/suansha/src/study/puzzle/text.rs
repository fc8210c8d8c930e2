//! The file of puzzles: a header, then a line for each, and lines for its source.

use super::{Goal, Puzzle, Source};
use crate::{Colour, Position, parse_points};
use std::fmt::Write;

const FORMAT: &str = "suansha-puzzles";
const VERSION: &str = "2";
/// The lines of version 1 end before the goal.
const VERSIONS: [&str; 2] = ["1", VERSION];
const SOURCE_PREFIX: &str = "from-";

/// Why a file of puzzles was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPuzzles {
    /// The header is missing.
    #[error("not a file of puzzles: no line says \"{FORMAT} {VERSION}\"")]
    NoHeader,
    /// The header names another version.
    #[error("the puzzles are in version {0:?} of the format; only 1 and {VERSION} are known")]
    Version(String),
    /// A line, counted from 1, is no puzzle.
    #[error("line {0} is not a puzzle; write RULE SIZE MODE GRADE MOVES FIRST TO-MOVE BLACK WHITE")]
    Line(usize),
}

impl Puzzle {
    /// The first word of a file of puzzles.
    pub const FILE_HEADER: &str = FORMAT;

    /// The puzzles as a file. It lists their first moves, so it gives the answers away.
    pub fn write_all(puzzles: &[Self]) -> String {
        let mut text = format!("{FORMAT} {VERSION}\n");
        for Self { position, goal, mode, first_move, moves, grade, tags, source } in puzzles {
            let [black, white] = [Colour::Black, Colour::White].map(|colour| {
                let stones: String =
                    position.stones(colour).map(|stone| stone.to_string()).collect();
                if stones.is_empty() { "-".into() } else { stones }
            });
            let (rule, size, to_move) = (position.rule(), position.size(), position.to_move());
            let tags: String = tags.iter().map(|tag| format!(" {tag}")).collect();
            let _ = writeln!(
                text,
                "{rule} {size} {mode} {grade} {moves} {first_move} {to_move} {black} {white} {goal}{tags}"
            );
            if let Some(Source { file, game, ply, black, white }) = source {
                let [game, ply] = [game, ply].map(|number| Some(number.to_string()));
                for (key, value) in [
                    ("file", file),
                    ("game", &game),
                    ("move", &ply),
                    ("black", black),
                    ("white", white),
                ] {
                    let Some(value) = value else { continue };
                    let value = value.replace(char::is_control, " ");
                    let _ = writeln!(text, "  {SOURCE_PREFIX}{key} {value}");
                }
            }
        }
        text
    }

    /// Reads what [`write_all`](Self::write_all) wrote, or several such files joined. Text before
    /// the header and after a `#` is ignored. The wins are taken on trust.
    pub fn read_all(text: &str) -> Result<Vec<Self>, BadPuzzles> {
        let mut puzzles: Option<Vec<Self>> = None;
        let text = text.replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            // Names may hold a `#` or a comma.
            let (key, value) =
                line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
            if let Some(puzzles) = &mut puzzles
                && let Some(key) = key.to_lowercase().strip_prefix(SOURCE_PREFIX)
            {
                let source = puzzles.last_mut().map(|it| it.source.get_or_insert_default());
                source.and_then(|it| it.set(key, value.trim())).ok_or(BadPuzzles::Line(number))?;
                continue;
            }
            let line = line.split('#').next().unwrap_or_default();
            let is_gap = |c: char| c.is_whitespace() || ",;\u{feff}".contains(c);
            let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
            match (&words[..], &mut puzzles) {
                (&[format, version], _) if format.eq_ignore_ascii_case(FORMAT) => {
                    if !VERSIONS.contains(&version) {
                        return Err(BadPuzzles::Version(version.into()));
                    }
                    puzzles.get_or_insert_default();
                }
                ([], _) | (_, None) => {}
                (_, Some(puzzles)) => puzzles.push(parse(&words).ok_or(BadPuzzles::Line(number))?),
            }
        }
        puzzles.ok_or(BadPuzzles::NoHeader)
    }
}

impl Source {
    fn set(&mut self, key: &str, value: &str) -> Option<()> {
        let number = || value.split('#').next()?.trim().parse().ok();
        match key {
            "file" => self.file = Some(value.into()),
            "game" => self.game = number()?,
            "move" => self.ply = number()?,
            "black" => self.black = Some(value.into()),
            "white" => self.white = Some(value.into()),
            _ => return None,
        }
        Some(())
    }
}

fn parse(words: &[&str]) -> Option<Puzzle> {
    let [rule, size, mode, grade, moves, first_move, to_move, black, white, rest @ ..] = words
    else {
        return None;
    };
    let (rule, size, to_move) = (rule.parse().ok()?, size.parse().ok()?, to_move.parse().ok()?);
    let (black, white) = (parse_points(black).ok()?, parse_points(white).ok()?);
    let position = Position::setup(rule, size, &black, &white, to_move).ok()?;
    position.outcome().is_none().then_some(())?;
    let goal = rest.first().and_then(|word| word.parse::<Goal>().ok());
    let tags = rest[usize::from(goal.is_some())..].iter().map(|tag| tag.parse().ok());
    Some(Puzzle {
        goal: goal.unwrap_or_default(),
        tags: tags.collect::<Option<_>>()?,
        source: None,
        mode: mode.parse().ok()?,
        first_move: first_move.parse().ok().filter(|&point| position.check_legal(point).is_ok())?,
        moves: moves.parse().ok()?,
        grade: grade.parse().ok().filter(|grade| Puzzle::GRADES.contains(grade))?,
        position,
    })
}

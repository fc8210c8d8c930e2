//! Which lines belong to which command.

use super::command::{Command, DatabaseAction, List, Start, Tail, numbers, start, unquoted};
use crate::files::Line;
use anyhow::{Result, anyhow, ensure};

/// More than the largest board holds, with a pass beside every stone.
const MAX_LIST_LINES: usize = 2000;
/// Twice what Yixin-Board can send.
const MAX_COMMENT_BYTES: usize = 1 << 17;

#[derive(Default)]
enum State {
    #[default]
    Ready,
    Listing(List, Result<Vec<Vec<i64>>>),
    /// A comment whose closing quote is still to come.
    Quoting(String),
    /// What may follow a command that is not carried out.
    Skipping(Tail),
}

impl State {
    fn in_comment(quoted: String, may_end: bool) -> Self {
        match may_end.then(|| unquoted(&quoted)).flatten() {
            Some(text) => {
                Self::Listing(List::Database(DatabaseAction::SetComment(text)), Ok(Vec::new()))
            }
            None if quoted.len() > MAX_COMMENT_BYTES => Self::Skipping(Tail::Points),
            None => Self::Quoting(quoted),
        }
    }
}

#[derive(Default)]
pub struct Parser {
    state: State,
}

impl Parser {
    /// The commands that `line` completes.
    pub fn feed(&mut self, line: &Line) -> Vec<Command> {
        if let (State::Quoting(before), Line::Text(text)) = (&mut self.state, line) {
            let comment = std::mem::take(before) + "\n" + text;
            self.state = State::in_comment(comment, text.contains('"'));
            return Vec::new();
        }
        let (text, start) = match line {
            Line::Text(text) if text.is_empty() => return Vec::new(),
            Line::Text(text) => (text.as_str(), start(text)),
            Line::TooLong => ("", Err(anyhow!("the line is too long"))),
        };
        let is_done = text.eq_ignore_ascii_case("done");
        let mut commands = Vec::new();
        match (std::mem::take(&mut self.state), start) {
            // This is the user's own text, however much it looks like a command.
            (State::Skipping(Tail::Path), _) => {}
            (State::Listing(list, rows), _) if is_done => {
                commands.push(
                    rows.and_then(|rows| list.finish(rows)).unwrap_or_else(Command::Malformed),
                );
            }
            (State::Listing(list, rows), Ok(Start::Unknown(..))) => {
                self.state = State::Listing(list, rows.and_then(|rows| extended(rows, text)));
            }
            (State::Listing(list, _), Err(error)) => self.state = State::Listing(list, Err(error)),
            (State::Skipping(Tail::Points), _) if is_done => {}
            (state @ State::Skipping(Tail::Points), Ok(_)) if numbers::<i64>(text).is_ok() => {
                self.state = state;
            }
            (state, Ok(Start::Whole(aside @ (Command::Info { .. } | Command::Stop)))) => {
                self.state = state;
                commands.push(aside);
            }
            (state, start) => {
                if matches!(state, State::Listing(list, _) if !matches!(list, List::Database(_))) {
                    commands.push(Command::Malformed(anyhow!("a list of points lacks its DONE")));
                }
                commands.extend(self.begin(start));
            }
        }
        commands
    }

    fn begin(&mut self, start: Result<Start>) -> Option<Command> {
        let (state, command) = match start {
            Ok(Start::Whole(command)) => (State::Ready, Some(command)),
            Ok(Start::List(list)) => (State::Listing(list, Ok(Vec::new())), None),
            Ok(Start::Comment(text)) => (State::in_comment(text, true), None),
            Ok(Start::Ignored(tail)) => (State::Skipping(tail), None),
            Ok(Start::Unknown(name, tail)) => (State::Skipping(tail), Some(Command::Unknown(name))),
            Err(error) => (State::Skipping(Tail::Points), Some(Command::Malformed(error))),
        };
        self.state = state;
        command
    }
}

fn extended(mut rows: Vec<Vec<i64>>, text: &str) -> Result<Vec<Vec<i64>>> {
    ensure!(rows.len() < MAX_LIST_LINES, "a list may have at most {MAX_LIST_LINES} lines");
    rows.push(numbers(text)?);
    Ok(rows)
}

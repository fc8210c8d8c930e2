//! `suansha puzzles`.

mod mine;
mod play;
mod sheet;
mod solution;

use crate::{args::within, files, output::Output, words};
use anyhow::{Result, anyhow};
use std::{io, path::PathBuf, process::ExitCode};
use suansha::study::{Goal, Tag};
use suansha::{Mode, Rule};
use suansha_api::{Error, ListPuzzles, Puzzle, Session, Text, texts};
use suansha_messages::Message;

const FILE_LIMIT_MIB: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Play(play::Args),
    List(Selection),
    Mine(mine::Args),
    Sheet(sheet::Args),
}

#[derive(clap::Args)]
struct Selection {
    number: Option<usize>,
    #[arg(long, value_name = "N", value_parser = within(1..=5u8))]
    grade: Option<u8>,
    #[arg(long)]
    rule: Option<Rule>,
    #[arg(long)]
    mode: Option<Mode>,
    #[arg(long, value_parser = named::<Goal>)]
    kind: Option<Goal>,
    #[arg(long, value_parser = named::<Tag>, value_delimiter = ',')]
    tag: Vec<Tag>,
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
}

fn named<T: std::str::FromStr<Err = String>>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|names: String| msg!("puzzles-bad-name", names))
}

impl Selection {
    fn puzzles(&self, output: Output) -> Result<Vec<Puzzle>> {
        let path = self.file.as_deref();
        let request = ListPuzzles {
            file: path.map(|path| files::read_text(path, FILE_LIMIT_MIB)).transpose()?,
            number: self.number,
            grade: self.grade,
            rule: self.rule.map(Text),
            mode: self.mode.map(Text),
            kind: self.kind.map(Text),
            tags: texts(&self.tag),
            answers: false,
        };
        match (Session::default().call(request, &output.control(), |()| {}), path) {
            (Err(Error::Puzzles(cause)), Some(path)) => {
                Err(anyhow!(files::cannot_read(path).because(&cause)))
            }
            (listed, _) => Ok(listed?.puzzles),
        }
    }
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    match &args.action {
        Action::Play(args) => play::run(args, output)?,
        Action::List(selection) => list(&selection.puzzles(output)?, output)?,
        Action::Sheet(args) => sheet::run(args, output)?,
        Action::Mine(args) => return mine::run(args, output),
    }
    Ok(ExitCode::SUCCESS)
}

fn list(puzzles: &[Puzzle], output: Output) -> io::Result<()> {
    puzzles.iter().try_for_each(|puzzle| output.answer(puzzle, || described(puzzle)))
}

fn headline(puzzle: &Puzzle) -> Message {
    let Puzzle { id: number, grade, rule, to_move: mover, mode: kind, moves, .. } = *puzzle;
    match puzzle.kind.0 {
        Goal::Win => msg!("puzzles-headline", number, grade, rule, mover, kind, moves),
        Goal::Defend => msg!("puzzles-headline-defend", number, grade, rule, mover),
    }
}

/// With the tags and the source, which would help one who solves it.
fn described(puzzle: &Puzzle) -> Message {
    let mut parts = vec![headline(puzzle)];
    parts.extend(
        (!puzzle.tags.is_empty()).then(|| format!("[{}]", words::list(&puzzle.tags)).into()),
    );
    if let Some(source) = &puzzle.source {
        let mut place =
            Vec::from_iter(source.file.as_deref().map(words::printable).map(Message::from));
        place.extend([
            msg!("place-game", game = source.game),
            msg!("puzzles-source-move", ply = source.ply),
        ]);
        if source.black.is_some() || source.white.is_some() {
            let names = [&source.black, &source.white].map(|name| name.as_deref().unwrap_or("?"));
            place.push(words::printable(&names.join(" – ")).into());
        }
        parts.push(msg!("puzzles-source", place = Message::clauses(place)));
    }
    Message::list(parts)
}

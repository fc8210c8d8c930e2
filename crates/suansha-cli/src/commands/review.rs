//! `suansha review`.

use crate::args::{BookArg, FileKind, ForceArg, LimitArgs, Played, PositionArgs};
use crate::output::{Output, StudyBar};
use crate::report::{self, Reviewed, text};
use crate::{files, interrupt, words};
use anyhow::Result;
use serde::Serialize;
use std::{borrow::Cow, io, path::PathBuf, process::ExitCode};
use suansha::{Mode, study::Puzzle};
use suansha_api::{PuzzleSource, ReviewGame, ReviewedMove, Text};
use suansha_messages::{Lang, Message};
use suansha_records::{Format, Writer};

const APPLICATION: &str = "suansha review";

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    mode: Option<Mode>,
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    #[command(flatten)]
    book: BookArg,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    force: ForceArg,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    reviewed: &'a ReviewedMove,
    file: Option<Cow<'a, str>>,
    game: usize,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let outputs: Vec<&PathBuf> = args.sgf.iter().chain(&args.html).chain(&args.puzzles).collect();
    let [sgf, html, puzzles] =
        [("--sgf", &args.sgf), ("--html", &args.html), ("--puzzles", &args.puzzles)];
    [[sgf, html], [sgf, puzzles], [html, puzzles]].into_iter().try_for_each(files::ensure_apart)?;
    let prints_file = outputs.iter().any(|path| files::is_standard_stream(path));
    output.leave_to_file(prints_file)?;
    let guarded = outputs.iter().copied().filter(|_| !args.force.force);
    let games = args.position.games(guarded, output)?;
    for (path, kind) in [
        (&args.sgf, FileKind::Sgf(APPLICATION)),
        (&args.html, FileKind::Report),
        (&args.puzzles, FileKind::Puzzles),
    ] {
        path.iter().try_for_each(|path| args.force.allow(path, kind, None))?;
    }
    let (mut session, control) = (args.book.session()?, output.search_control());
    let (count, mut reviewed, mut printed) = (games.played.len(), Vec::new(), Ok(()));
    let bar = StudyBar::new(count);
    for (index, played) in games.played.into_iter().enumerate() {
        // A closed pipe ends the work only if no file waits for it.
        if control.stop.is_stopped() || (printed.is_err() && outputs.is_empty()) {
            break;
        }
        let review = session.call(args.request(&played), &control, |now| bar.show(index, now))?;
        let (mode, interrupted) = (args.mode, control.stop.is_stopped());
        reviewed.push(Reviewed { played, review, mode, interrupted });
        if !prints_file {
            printed = printed.and_then(|()| bar.suspend(|| print(&reviewed[index], index, output)));
        }
    }
    drop(bar);
    let done = reviewed.iter().filter(|game| !game.interrupted).count();
    let is_partial = control.stop.is_stopped() && done < count;
    let notice = is_partial.then(|| msg!("review-partial", done, count));
    notice.iter().for_each(|notice| output.warn(notice));
    if !reviewed.is_empty() {
        args.write(&reviewed, notice.as_ref(), output.lang)?;
    }
    printed?;
    if let Some(table) = report::players::table(&reviewed).filter(|_| !prints_file) {
        output.say(format!("\n{}", report::players::aligned(&table, output.lang)))?;
    }
    Ok(if is_partial { interrupt::INTERRUPTED.into() } else { games.status })
}

impl Args {
    fn request(&self, played: &Played) -> ReviewGame {
        let mut limits = self.limits.limits();
        ReviewGame {
            game: (&played.replay.game).into(),
            mode: self.mode.map(Text),
            seconds_per_move: limits.seconds.take(),
            skipped: played.replay.skipped as u32,
            limits,
        }
    }

    /// One file that cannot be written does not cost the others.
    fn write(&self, games: &[Reviewed], notice: Option<&Message>, lang: Lang) -> Result<()> {
        let page = (self.html.as_ref())
            .map(|path| files::write_atomic(path, report::page(games, notice, lang)));
        let puzzles = self.puzzles.as_ref().map(|path| files::write_atomic(path, puzzles(games)?));
        if let Some(path) = &self.sgf {
            let records: Vec<_> =
                games.iter().map(|game| report::annotated(game, notice, lang)).collect();
            let writer = Writer::new(Format::Sgf).application(APPLICATION);
            files::write_atomic(path, writer.write(&records)?.bytes)?;
        }
        page.into_iter().chain(puzzles).collect()
    }
}

fn puzzles(games: &[Reviewed]) -> Result<String> {
    let mut all = Vec::new();
    for game in games {
        let source = PuzzleSource { ply: 0, ..game.played.source() };
        for mut puzzle in game.review.puzzles.as_deref().map_or(Ok(Vec::new()), Puzzle::read_all)? {
            puzzle.source = puzzle.source.map(|own| source.at(own.ply));
            all.push(puzzle);
        }
    }
    Ok(Puzzle::write_all(&all))
}

fn print(game: &Reviewed, index: usize, output: Output) -> io::Result<()> {
    for reviewed in &game.review.moves {
        let file = game.played.file.as_ref().map(|file| file.to_string_lossy());
        output.row(&Row { reviewed, file, game: game.played.number })?;
    }
    let indented = |indent, line: Message| format!("{:indent$}{}", "", output.text(line));
    let mut lines = vec![words::printable(&output.text(game.title()))];
    for row in game.notable() {
        lines.push(indented(2, text::place(row).because(text::verdict(row))));
        let findings = text::findings(row, game.mode).into_iter().chain(game.swing(row));
        lines.extend(findings.map(|line| indented(4, line)));
    }
    lines.extend(game.summary().into_iter().map(|line| indented(2, line)));
    output.say(format!("{}{}", if index > 0 { "\n" } else { "" }, lines.join("\n")))
}

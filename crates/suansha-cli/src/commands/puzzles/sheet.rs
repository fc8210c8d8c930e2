//! `suansha puzzles sheet`.

use super::{Selection, solution};
use crate::args::{FileKind, ForceArg, within};
use crate::files;
use crate::output::{Output, progress_bar};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use suansha::Game;
use suansha::study::{Explanation, Goal};
use suansha_api::{Puzzle, SearchLimits, Session, values};
use suansha_messages::{Message, finish};
use suansha_records::{Diagram, Figure, Paper, Sheet};

const USUAL_COUNT: usize = 12;
/// Enough to find the line again, though not always to show that none is shorter.
const ANSWER_NODES: u64 = 3_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long, value_name = "N", value_parser = within(1..=100_000usize))]
    count: Option<usize>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, default_value = "a4", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = ["a4", "letter"])]
    paper: String,
    #[arg(long, value_name = "N", default_value = "6", hide_possible_values = true, value_parser = ["6", "12"])]
    per_page: String,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    let prints_file = files::is_standard_stream(&args.output);
    output.leave_to_file(prints_file)?;
    args.force.allow(&args.output, FileKind::Pdf, args.selection.file.as_deref())?;
    let puzzles = args.chosen(args.selection.puzzles(output)?);
    ensure!(!puzzles.is_empty(), msg!("puzzles-none"));
    let (mut session, control) = (Session::default(), output.control());
    let limits = SearchLimits { nodes: Some(ANSWER_NODES), ..SearchLimits::default() };
    let (mut tasks, mut answers) = (Vec::new(), Vec::new());
    let bar = progress_bar(puzzles.len() as u64);
    for (number, puzzle) in bar.wrap_iter((1..).zip(&puzzles)) {
        let Puzzle { id, rule, grade, to_move: mover, mode: kind, moves, .. } = *puzzle;
        let task = match puzzle.kind.0 {
            Goal::Win => msg!("sheet-task-win", mover, kind, moves),
            Goal::Defend => msg!("sheet-task-defend", mover),
        };
        let task = format!("{number}. {}", output.text(task));
        let caption = format!("{} (#{id})", output.text(msg!("sheet-caption", rule, grade)));
        let game = Game::new(puzzle.answered.position.clone());
        let line = solution::find(puzzle, &game, &mut session, &control, limits)
            .map_err(|error| error.context(Message::from(task.clone())))?;
        // Seeing the fouls is part of the task.
        let diagram = Diagram::new(game.position()).fouls(false);
        let first = format!("{number}. {}", output.text(Message::list(line.iter().take(1))));
        let line = values(&line);
        let finish = finish(&Explanation::of(game.position(), &line), &line, mover.0);
        let finish = finish.filter(|_| puzzle.kind.0 == Goal::Win).map(|it| output.text(it));
        let said = [first].into_iter().chain(finish).collect();
        answers.push(Figure { diagram: diagram.clone().play(line), caption: said });
        tasks.push(Figure { diagram, caption: vec![task, caption] });
    }
    bar.finish_and_clear();
    let title = args.title.clone().unwrap_or_else(|| output.text(msg!("sheet-title")));
    let paper = if args.paper.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter };
    let grid = if args.per_page == "6" { (2, 3) } else { (3, 4) };
    let answers_title = format!("{title} – {}", output.text(msg!("sheet-answers")));
    let sheet = Sheet::new(paper).pages(&title, grid, tasks).pages(&answers_title, grid, answers);
    files::write_atomic(&args.output, sheet.to_pdf())?;
    if !prints_file {
        let (count, path) = (puzzles.len(), args.output.as_path());
        let row = serde_json::json!({ "puzzles": count, "ids": Vec::from_iter(puzzles.iter().map(|it| it.id)) });
        output.answer(&row, || msg!("sheet-written", count, path))?;
    }
    Ok(())
}

impl Args {
    fn chosen(&self, mut all: Vec<Puzzle>) -> Vec<Puzzle> {
        let usual = if self.selection.file.is_some() { all.len() } else { USUAL_COUNT };
        let count = self.count.unwrap_or(usual).min(all.len());
        self.seed.iter().for_each(|&seed| fastrand::Rng::with_seed(seed).shuffle(&mut all));
        let mut chosen = Vec::from_iter((0..count).map(|at| all[at * all.len() / count].clone()));
        chosen.sort_by_key(|puzzle| puzzle.id);
        chosen
    }
}

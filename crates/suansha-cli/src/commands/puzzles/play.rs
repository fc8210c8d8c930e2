//! `suansha puzzles play`.

use super::{Selection, headline, solution};
use crate::args::LimitArgs;
use crate::board::Painter;
use crate::commands::play::{input::Input, request::Request};
use crate::files::{self, Line};
use crate::output::Output;
use anyhow::{Result, ensure};
use serde_json::json;
use suansha::{Game, Move, Point};
use suansha_api::{Control, Judge, Puzzle, Ruling, SearchLimits, Session, Text};
use suansha_messages::Message;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    let reads_input = args.selection.file.as_deref().is_some_and(files::is_standard_stream);
    ensure!(!reads_input, msg!("play-input-shared", argument = "--file"));
    let mut puzzles = args.selection.puzzles(output)?;
    ensure!(!puzzles.is_empty(), msg!("puzzles-none"));
    args.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed).shuffle(&mut puzzles);
    puzzles.sort_by_key(|puzzle| puzzle.grade);
    let (control, limits) = (output.search_control(), args.limits.limits());
    let input = Input::new(control.stop.clone(), !output.is_json());
    let mut quiz = Quiz { input, session: Session::default(), control, limits, output };
    output.say(msg!("puzzles-commands"))?;
    for puzzle in &puzzles {
        if quiz.present(puzzle)? == Then::Quit {
            break;
        }
    }
    Ok(())
}

#[derive(PartialEq, Eq)]
enum Then {
    AskAgain,
    Next,
    Quit,
}

struct Quiz {
    input: Input,
    session: Session,
    control: Control,
    limits: SearchLimits,
    output: Output,
}

impl Quiz {
    fn present(&mut self, puzzle: &Puzzle) -> Result<Then> {
        let mut game = Game::new(puzzle.answered.position.clone());
        self.output.answer(puzzle, || Message::lines(["".into(), headline(puzzle)]))?;
        self.draw(&game)?;
        loop {
            let prompt = format!("{}> ", self.output.text(game.position().to_move()));
            let Some(line) = self.input.ask(&prompt)? else { return Ok(Then::Quit) };
            match self.obey(&line, puzzle, &mut game) {
                Ok(Then::AskAgain) => {}
                Ok(then) => return Ok(then),
                // If the error was in the output, this fails too and ends the game.
                Err(error) => self.output.complain(&error)?,
            }
        }
    }

    fn obey(&mut self, line: &Line, puzzle: &Puzzle, game: &mut Game) -> Result<Then> {
        let word = if let Line::Text(text) = line { text.to_lowercase() } else { String::new() };
        let request = match word.as_str() {
            "next" | "skip" | "下一题" => return Ok(Then::Next),
            "solution" | "答案" => Request::Resign,
            _ => Request::parse(line)?,
        };
        match request {
            Request::Quit => return Ok(Then::Quit),
            Request::Nothing => {}
            Request::Play(Move::Place(point)) => return self.attempt(puzzle, game, point),
            Request::Hint => self.hint(puzzle, game)?,
            Request::Resign => {
                self.reveal(puzzle, game).or_else(|error| self.output.complain(&error))?;
                return Ok(Then::Next);
            }
            Request::Board => self.draw(game)?,
            Request::Undo => {
                game.undo().and_then(|_| game.undo());
                self.draw(game)?;
            }
            _ => self.output.say(msg!("puzzles-commands"))?,
        }
        Ok(Then::AskAgain)
    }

    /// A move that is not proven to do the task is shown with its answer, and taken back.
    fn attempt(&mut self, puzzle: &Puzzle, game: &mut Game, point: Point) -> Result<Then> {
        let task = puzzle.answered.task(game.moves().len());
        let request = Judge {
            game: (&*game).into(),
            point: Text(point),
            kind: puzzle.kind,
            mode: Text(task.mode),
            moves: Some(task.moves),
            limits: self.limits,
        };
        let spinner = self.output.spinner(msg!("play-thinking"));
        let judged = self.session.call(request, &self.control, |()| {})?;
        drop(spinner);
        let mut shown = game.clone();
        shown.play(point)?;
        judged.answer.iter().try_for_each(|turn| shown.play(turn.0))?;
        self.draw(&shown)?;
        self.output.answer(&judged, || match (&judged.reason, judged.answer.first()) {
            (Some(reason), _) => reason.into(),
            (None, Some(reply)) => {
                msg!("puzzles-right", defender = game.position().to_move().opponent(), reply)
            }
            (None, None) => msg!("puzzles-solved"),
        })?;
        if matches!(judged.result, Ruling::Solved | Ruling::Wins) {
            *game = shown;
        } else {
            self.output.say(msg!("puzzles-taken-back", point))?;
        }
        Ok(if judged.result == Ruling::Solved { Then::Next } else { Then::AskAgain })
    }

    fn hint(&mut self, puzzle: &Puzzle, game: &Game) -> Result<()> {
        let turn = match game.moves() {
            [] => Text(puzzle.answered.first_move.into()),
            _ => self.solution(puzzle, game)?[0],
        };
        Ok(self.output.answer(&json!({ "hint": turn }), || msg!("puzzles-hint", turn))?)
    }

    fn reveal(&mut self, puzzle: &Puzzle, game: &Game) -> Result<()> {
        let (line, mut shown) = (self.solution(puzzle, game)?, game.clone());
        line.iter().try_for_each(|turn| shown.play(turn.0))?;
        self.draw(&shown)?;
        let text = || msg!("puzzles-solution", line = Message::list(&line));
        Ok(self.output.answer(&json!({ "solution": line }), text)?)
    }

    fn solution(&mut self, puzzle: &Puzzle, game: &Game) -> Result<Vec<Text<Move>>> {
        solution::find(puzzle, game, &mut self.session, &self.control, self.limits)
    }

    fn draw(&self, game: &Game) -> Result<()> {
        Ok(self.output.say(Painter::for_stdout(self.output.lang).draw(game))?)
    }
}

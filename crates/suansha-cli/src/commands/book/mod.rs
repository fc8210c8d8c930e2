//! `suansha book`.

mod add;
mod check;
mod export;
mod show;

use crate::args::{LimitArgs, PositionArgs, open_book};
use crate::failure::Context;
use crate::{files, output::Output, words};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use suansha_api::{Book, Error, GrowBook, Growth, Session, Settings};
use suansha_messages::Message;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Add(add::Args),
    Show(Place),
    Games(Place),
    Grow(Grow),
    Export(export::Args),
    Check(check::Args),
}

/// A position in a book.
#[derive(clap::Args)]
struct Place {
    #[arg(value_name = "BOOK")]
    book_file: PathBuf,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(clap::Args)]
struct Grow {
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    match &args.action {
        Action::Add(args) => return add::run(args, output),
        Action::Show(place) => show::page(place, output)?,
        Action::Games(place) => show::games(place, output)?,
        Action::Grow(args) => grow(args, output)?,
        Action::Export(args) => export::run(args, output)?,
        Action::Check(args) => return check::run(args, output),
    }
    Ok(ExitCode::SUCCESS)
}

fn create(path: &Path) -> Result<Book> {
    Book::create(path).map_err(Error::from).with_context(|| files::cannot_write(path))
}

fn session(book: Book) -> Session {
    Session::new(Settings { book: Some(book), ..Settings::default() })
}

fn grow(Grow { place, limits }: &Grow, output: Output) -> Result<()> {
    let game = place.position.ongoing_game(output)?;
    let request = GrowBook { game: (&game).into(), limits: limits.limits() };
    let kept = |&Growth { proofs, estimates, .. }: &Growth| msg!("book-grown", proofs, estimates);
    let spinner = output.spinner(msg!("solve-working"));
    let grown =
        session(create(&place.book_file)?).call(request, &output.search_control(), |now| {
            spinner.show(Message::list([kept(&now), Message::list(&now.line)]));
        })?;
    drop(spinner);
    let result = msg!("book-result", result = words::proven(grown.result));
    Ok(output.answer(&grown, || Message::lines([kept(&grown), result]))?)
}

impl Place {
    /// Says so if the book has nothing under the rule and size of `game`, which is easily overlooked.
    fn open(&self, game: &suansha::Game, output: Output) -> Result<Book> {
        let (book, position) = (open_book(&self.book_file)?, game.position());
        if book.facts(position).map_err(Error::from)? == Default::default() {
            let boards = book.boards().map_err(Error::from)?;
            if !boards.is_empty() && !boards.contains(&(position.rule(), position.size())) {
                output.warn(msg!("book-other-boards", boards = options(&boards)));
            }
        }
        Ok(book)
    }
}

/// Each board as the options that name it.
fn options(boards: &[(suansha::Rule, usize)]) -> Message {
    Message::series(boards.iter().map(|(rule, size)| format!("--rule {rule} --size {size}")))
}

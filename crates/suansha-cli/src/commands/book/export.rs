//! `suansha book export`.

use super::{Place, options};
use crate::args::{FileKind, ForceArg, open_book, within};
use crate::failure::Context;
use crate::{files, output::Output, records};
use anyhow::{Result, bail, ensure};
use serde_json::json;
use std::path::{Path, PathBuf};
use suansha::{Game, Position};
use suansha_api::{Book, Error};
use suansha_records::{Encoding, Format, Writer, database};

const APPLICATION: &str = "suansha book";

#[derive(clap::Args)]
pub struct Args {
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long, value_name = "NAME")]
    lib_encoding: Option<Encoding>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=3u8))]
    proof_version: u8,
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    let (path, name) = (&*args.output, args.output.to_string_lossy().to_ascii_lowercase());
    let kind = match name.rsplit_once('.').map(|it| it.1) {
        Some("lib") => FileKind::Record(Format::Lib, args.lib_encoding),
        Some("sgf") => FileKind::Sgf(APPLICATION),
        Some("db") => FileKind::Database,
        _ if name.ends_with(".proof") || name.ends_with(".proof.xz") => FileKind::Proof,
        _ => bail!(msg!("book-export-format", path)),
    };
    files::ensure_distinct(&args.place.book_file, path)?;
    args.force.allow(path, kind, args.place.position.file())?;
    let book = open_book(&args.place.book_file)?;
    let games = args.starts(&book, output)?;
    let holds_one = matches!(kind, FileKind::Proof | FileKind::Record(..));
    let boards = Vec::from_iter(games.iter().map(|it| (it.start().rule(), it.start().size())));
    ensure!(games.len() == 1 || !holds_one, msg!("book-choose-board", boards = options(&boards)));
    match kind {
        FileKind::Proof => args.write_proof(&book, &games[0])?,
        FileKind::Database => write_database(&book, &games, path, output)?,
        _ => {
            let format = if holds_one { Format::Lib } else { Format::Sgf };
            let records =
                games.iter().map(|game| book.to_record(game)).collect::<Result<Vec<_>, _>>();
            let writer = Writer::new(format).encoding(args.lib_encoding).application(APPLICATION);
            let mut written = writer.write(&records.map_err(Error::from)?)?;
            files::write_atomic(path, written.bytes)?;
            written.losses.remove(&suansha_records::Loss::Rule);
            records::warn_of_losses(format, &written.losses, output);
        }
    }
    Ok(output.answer(&json!({ "file": path.to_string_lossy() }), || msg!("book-exported", path))?)
}

impl Args {
    /// The position that was given, or else each empty board of the book that the options allow.
    fn starts(&self, book: &Book, output: Output) -> Result<Vec<Game>> {
        let asked = &self.place.position;
        let mut boards =
            if asked.is_given() { Vec::new() } else { book.boards().map_err(Error::from)? };
        boards.retain(|&(rule, size)| {
            asked.rule.is_none_or(|it| it == rule) && asked.size.is_none_or(|it| it == size)
        });
        if boards.is_empty() {
            let game = asked.source(output)?.game()?;
            return self.place.open(&game, output).map(|_| vec![game]);
        }
        boards.into_iter().map(|(rule, size)| Ok(Game::new(Position::new(rule, size)?))).collect()
    }

    fn write_proof(&self, book: &Book, game: &Game) -> Result<()> {
        let proof =
            book.proof(game).map_err(Error::from)?.with_context(|| msg!("book-no-proof"))?;
        files::write_packed_text(&self.output, &proof.in_version(self.proof_version))
    }
}

fn write_database(book: &Book, games: &[Game], path: &Path, output: Output) -> Result<()> {
    let entries =
        games.iter().map(|game| book.to_entries(game.position())).collect::<Result<Vec<_>, _>>();
    let (bytes, lost) = database::write(entries.map_err(Error::from)?.into_iter().flatten());
    files::write_atomic(path, bytes)?;
    if lost > 0 {
        output.warn(msg!("book-lost-entries", count = lost));
    }
    Ok(())
}

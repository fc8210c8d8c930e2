//! `suansha book add`.

use crate::args::{files_under, open_book};
use crate::failure::{self, Context, NoRule};
use crate::output::{Output, progress_bar};
use crate::{exit, files, interrupt, records};
use anyhow::{Result, anyhow};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use suansha::{Proof, Rule, Stop};
use suansha_api::{Book, Error, cores};
use suansha_book::{Added, Adder};
use suansha_records::database::Database;
use suansha_records::{Encoding, Format};

const HEAD_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "BOOK")]
    book_file: PathBuf,
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long)]
    rule: Option<Rule>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<usize>,
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

/// A file's fault costs only that file, and the book's ends the command.
enum Fault {
    OfFile(anyhow::Error),
    OfBook(suansha_book::Error),
}

impl From<anyhow::Error> for Fault {
    fn from(error: anyhow::Error) -> Self {
        Self::OfFile(error)
    }
}

impl From<suansha_book::Error> for Fault {
    fn from(error: suansha_book::Error) -> Self {
        match error {
            suansha_book::Error::Storage(_) => Self::OfBook(error),
            _ => Self::OfFile(Error::from(error).into()),
        }
    }
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let (mut status, named) =
        (ExitCode::SUCCESS, Vec::from_iter(args.files.iter().map(PathBuf::as_path)));
    for path in &named {
        path.metadata().with_context(|| files::cannot_read(path))?;
    }
    let is_wanted =
        |path: &Path| Format::of_path(path).is_some() || has_extension(path, &[".db", ".proof.xz"]);
    let mut paths = files_under(&named, is_wanted, &mut status, output);
    paths.retain(|path| files::ensure_distinct(path, &args.book_file).is_ok());
    let (book, stop) = (super::create(&args.book_file)?, output.search_control().stop);
    let cannot_write =
        |error| Err(Error::from(error)).with_context(|| files::cannot_write(&args.book_file));
    let (mut adder, bar) = (book.adder(), progress_bar(paths.len() as u64));
    for path in bar.wrap_iter(paths.iter()).take_while(|_| !stop.is_stopped()) {
        match bar.suspend(|| args.add(path, &mut adder, &stop, output)) {
            Ok(()) => {}
            Err(Fault::OfBook(error)) => return cannot_write(error),
            Err(Fault::OfFile(error)) => {
                bar.suspend(|| {
                    output.warn(
                        msg!("games-skipped", path = path.as_path())
                            .because(failure::describe(&error)),
                    )
                });
                let is_usage = paths.len() == 1 || failure::find::<NoRule>(&error).is_some();
                let is_false =
                    failure::find::<Error>(&error).is_some_and(|it| matches!(it, Error::Book(_)));
                status = if is_usage && !is_false {
                    exit::BAD_USAGE.into()
                } else if status == ExitCode::SUCCESS {
                    ExitCode::FAILURE
                } else {
                    status
                };
            }
        }
    }
    let Added { games, positions, notes, proofs, .. } = match adder.flush() {
        Ok(added) => added,
        Err(error) => return cannot_write(error),
    };
    drop(bar);
    let disputed = book.disagreements().map_err(Error::from)?.len();
    let row = json!({ "games": games, "positions": positions, "notes": notes, "proofs": proofs, "disputed": disputed });
    output.answer(&row, || msg!("book-added", games, positions, notes, proofs))?;
    if disputed > 0 {
        output.say(msg!("book-disputes", count = disputed))?;
    }
    Ok(if stop.is_stopped() { interrupt::INTERRUPTED.into() } else { status })
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    extensions.iter().any(|extension| name.ends_with(extension))
}

impl Args {
    fn add(
        &self,
        path: &Path,
        adder: &mut Adder,
        stop: &Stop,
        output: Output,
    ) -> Result<(), Fault> {
        let head = files::read_head(path, HEAD_BYTES).with_context(|| files::cannot_read(path))?;
        if Book::has_signature(&head) {
            return Ok(adder.book(&open_book(path)?, cores())?);
        }
        if Database::is_packed(&head) || has_extension(path, &[".db"]) {
            let database =
                Database::read(files::read_bytes(path, records::LIMIT_MIB)?, self.encoding);
            let mut skipped = 0_usize;
            for entry in database
                .map_err(|error| anyhow!(error))?
                .entries()
                .take_while(|_| !stop.is_stopped())
            {
                skipped += usize::from(entry.is_none());
                entry.iter().try_for_each(|entry| adder.entry(entry))?;
            }
            (skipped > 0).then(|| output.warn(msg!("book-skipped-entries", path, count = skipped)));
            return Ok(());
        }
        if suansha::proof::parse_header(&encoding_rs::UTF_8.decode(&head).0).is_ok()
            || has_extension(path, &[".proof", ".proof.xz"])
        {
            let proof = files::read_packed_text(path, files::PROOF_LIMIT_MIB)?.parse::<Proof>();
            return Ok(adder.proof(&proof.map_err(|error| anyhow!(error))?, cores())?);
        }
        let file = records::open(path, self.encoding, self.size)?;
        file.warnings.iter().for_each(|warning| records::warn(path, warning, output));
        let rule = |(number, record): (usize, &suansha_records::Record)| match self.rule {
            None if record.move_count() > 0 => records::rule_of(record, path, number),
            rule => Ok(rule.or(record.rule()).unwrap_or_default()),
        };
        let rules = (1..).zip(&file.records).map(rule).collect::<Result<Vec<_>>>()?;
        for (record, rule) in file.records.iter().zip(rules).take_while(|_| !stop.is_stopped()) {
            adder.record(record, rule, file.format)?;
        }
        Ok(())
    }
}

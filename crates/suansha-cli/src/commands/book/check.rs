//! `suansha book check`.

use super::show::ending;
use crate::args::open_book;
use crate::output::{Output, progress_bar};
use anyhow::Result;
use serde_json::json;
use std::{path::PathBuf, process::ExitCode};
use suansha_api::{Ending, Error, GameSpec, cores, flags};
use suansha_messages::Message;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "BOOK")]
    book_file: PathBuf,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let (book, mut limits, bar) =
        (open_book(&args.book_file)?, output.control().limits(), progress_bar(0));
    limits.threads = cores();
    let audit = book.check(&limits, |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    drop(bar);
    let (audit, disputes) =
        (audit.map_err(Error::from)?, book.disagreements().map_err(Error::from)?);
    let reason =
        |verdict: &Option<_>| verdict.as_ref().map_or(msg!("stored-damaged"), Message::from);
    let failed = audit.failed.iter().map(|(position, verdict)| json!({ "position": GameSpec::from(position), "reason": output.text(reason(verdict)) }));
    let disputed = disputes.iter().map(|it| {
        json!({ "position": GameSpec::from(&it.position), "claim": Ending::from(it.claim), "result": it.winner.to_string() })
    });
    let row = json!({
        "valid": audit.failed.is_empty(),
        "checked": audit.valid,
        "failed": Vec::from_iter(failed),
        "disputed": Vec::from_iter(disputed),
    });
    let printed = output.answer(&row, || {
        let failed = audit
            .failed
            .iter()
            .map(|(position, verdict)| Message::from(flags(position)).because(reason(verdict)));
        let disputed = disputes.iter().map(|it| {
            msg!(
                "book-dispute",
                position = flags(&it.position),
                claim = ending(it.claim.into()),
                winner = it.winner
            )
        });
        Message::lines(failed.chain(disputed).chain([msg!(
            "book-checked",
            valid = audit.valid,
            failed = audit.failed.len()
        )]))
    });
    // A closed pipe must not pass for "all valid".
    if audit.failed.is_empty() {
        Ok(printed.map(|()| ExitCode::SUCCESS)?)
    } else {
        Ok(ExitCode::FAILURE)
    }
}

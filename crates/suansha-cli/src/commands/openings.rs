//! `suansha openings`.

use crate::args::BookArg;
use crate::{output::Output, words};
use anyhow::Result;
use std::process::ExitCode;
use suansha_api::ListOpenings;
use suansha_messages::Message;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    book: BookArg,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let listed = args.book.session()?.call(ListOpenings::default(), &output.control(), |()| {})?;
    for (row, opening) in listed.openings.iter().zip(suansha::opening::OPENINGS) {
        let head = format!("{:10} {}  {:10}", row.name, opening.chinese, words::list(&row.moves));
        output.answer(row, || Message::list([head.into(), words::proven(row.result)]))?;
    }
    Ok(ExitCode::SUCCESS)
}

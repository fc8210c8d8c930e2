//! `suansha openings`.

use crate::args::BookArg;
use crate::{output::Output, words};
use anyhow::Result;
use std::process::ExitCode;
use suansha_api::{AtlasMove, ListOpenings, Proven};
use suansha_messages::Message;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    fourths: bool,
    #[command(flatten)]
    book: BookArg,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let listed = args.book.session()?.call(ListOpenings::default(), &output.control(), |()| {})?;
    for (row, opening) in listed.openings.iter().zip(suansha::opening::OPENINGS) {
        let head = format!("{:10} {}  {:10}", row.name, opening.chinese, words::list(&row.moves));
        let count = row.fourths.iter().filter(|it| it.result != Proven::Open).count();
        let so_far = (row.result == Proven::Open)
            .then(|| msg!("openings-fourths", count, total = row.fourths.len()));
        let head =
            Message::list([head.into(), words::proven(row.result)].into_iter().chain(so_far));
        let fourths = row.fourths.iter().filter(|_| args.fourths).map(fourth);
        output.answer(row, || Message::lines([head].into_iter().chain(fourths)))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn fourth(row: &AtlasMove) -> Message {
    let answer = row.answer.map_or_else(String::new, |it| it.to_string());
    Message::list([
        format!("  {:3} {answer:3}", row.point.to_string()).into(),
        words::proven(row.result),
    ])
}

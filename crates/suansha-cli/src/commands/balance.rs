//! `suansha balance`.

use crate::args::{LimitArgs, NetworkArgs, PositionArgs, within};
use crate::{output::Output, words};
use anyhow::Result;
use std::process::ExitCode;
use suansha_api::{Balance, FindBalance};
use suansha_messages::Message;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=2u8))]
    stones: u8,
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let position = args.position.ongoing(output)?;
    let request = FindBalance {
        game: (&position).into(),
        two_stones: args.stones == 2,
        limits: args.limits.limits(),
    };
    let text = |found: &Balance| {
        let (points, percent) = (Message::list(&found.moves), words::percent(found.chance));
        let found = (!found.moves.is_empty())
            .then(|| msg!("balance-found", points, mover = position.to_move(), percent));
        found.unwrap_or(msg!("analyse-no-point"))
    };
    let spinner = output.spinner(msg!("play-thinking"));
    let found = args
        .network
        .session()?
        .call(request, &output.search_control(), |now| spinner.show(text(&now)))?;
    drop(spinner);
    output.answer(&found, || text(&found))?;
    Ok(ExitCode::SUCCESS)
}

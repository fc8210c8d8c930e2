//! `suansha fifths`.

use crate::args::{LimitArgs, NetworkArgs, PositionArgs};
use crate::output::{Output, progress_bar};
use crate::words;
use anyhow::Result;
use std::process::ExitCode;
use suansha_api::{Fifth, Proven, RankFifths};
use suansha_messages::Message;

/// No opening rule asks for more than ten.
const OPEN_MOVES_SHOWN: usize = 16;
const STEPS: f64 = 1000.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let game = args.position.ongoing_game(output)?;
    let request = RankFifths { game: (&game).into(), limits: args.limits.limits() };
    let bar = progress_bar(STEPS as u64);
    let show = |share| bar.set_position((share * STEPS) as u64);
    let fifths = args.network.session()?.call(request, &output.search_control(), show)?.moves;
    drop(bar);
    fifths.iter().try_for_each(|fifth| output.row(fifth))?;
    let (mover, mut lines) = (game.position().to_move(), Vec::from_iter(words::opening(&game)));
    let with = |result: Proven| Vec::from_iter(fifths.iter().filter(|it| it.result == result));
    let (wins, open, losses) =
        (with(Some(mover).into()), with(Proven::Open), with(Some(mover.opponent()).into()));
    let (shown, rest) = open.split_at(open.len().min(OPEN_MOVES_SHOWN));
    for (heading, rows) in
        [(msg!("fifths-wins", mover), &wins[..]), (msg!("fifths-open", mover), shown)]
    {
        lines.extend((!rows.is_empty()).then_some(heading));
        lines.extend(rows.iter().map(|it| row(it).into()));
    }
    lines
        .extend(rest.first().map(|it| {
            msg!("fifths-rest", count = rest.len(), percent = words::percent(it.chance))
        }));
    if !losses.is_empty() {
        lines.push(msg!("fifths-losses", points = Message::list(losses.iter().map(|it| it.point))));
    }
    output.say(Message::lines(lines))?;
    Ok(ExitCode::SUCCESS)
}

fn row(fifth: &Fifth) -> String {
    let mirrors = String::from_iter(fifth.mirrors.iter().map(|mirror| format!(" = {mirror}")));
    format!("  {:>3}%  {}{mirrors}", words::percent(fifth.chance), fifth.point)
}

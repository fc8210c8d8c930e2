//! `suansha analyse`.

use crate::args::{LimitArgs, NetworkArgs, PositionArgs, within};
use crate::{output::Output, words};
use anyhow::Result;
use std::process::ExitCode;
use suansha_api::{Analyse, Analysis, Line, texts};
use suansha_messages::Message;

/// A longer line would wrap, and its end is the least sure part.
const MOVES_SHOWN: usize = 14;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, value_name = "N", value_parser = within(1..=u16::MAX), help_heading = "analysis")]
    lines: Option<u16>,
    #[arg(long, value_name = "POINTS", help_heading = "analysis")]
    exclude: Option<String>,
    #[arg(long, help_heading = "analysis")]
    live: bool,
    #[command(flatten, next_help_heading = "analysis")]
    network: NetworkArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let request = Analyse {
        game: (&args.position.ongoing_game(output)?).into(),
        lines: args.lines.map(usize::from),
        excluded: texts(suansha::parse_points(args.exclude.as_deref().unwrap_or_default())?),
        limits: args.limits.limits(),
    };
    let (mut session, control) = (args.network.session()?, output.search_control());
    let print = |analysis: &Analysis| output.answer(analysis, || text(analysis));
    let display = (!args.live).then(|| output.spinner(""));
    let analysis = session.call(request, &control, |analysis| match &display {
        Some(display) => display.show(Message::lines([text(&analysis), "".into()])),
        // The last answer will fail in the same way, and report it.
        None if print(&analysis).is_err() => control.stop.stop(),
        None => {}
    })?;
    drop(display);
    print(&analysis)?;
    Ok(ExitCode::SUCCESS)
}

fn text(analysis: &Analysis) -> Message {
    let Analysis { ref lines, depth, nodes, seconds, .. } = *analysis;
    if lines.is_empty() {
        return msg!("analyse-no-point");
    }
    let head = msg!("analyse-head", depth, nodes, seconds = format!("{seconds:.1}"));
    Message::lines([head, Message::lines(lines.iter().map(row))])
}

fn row(line: &Line) -> Message {
    let score = match line.estimated_mate {
        Some(moves) => format!("{}M{}", if moves < 0 { '-' } else { '+' }, moves.abs()),
        None => format!("{:+}", line.score),
    };
    let (percent, moves) = (100.0 * line.chance, words::list(line.line.iter().take(MOVES_SHOWN)));
    let row = format!("{score:>6} {percent:>3.0}%  {moves}");
    Message::list(
        [row.into()].into_iter().chain(line.result.map(|winner| msg!("analyse-proven", winner))),
    )
}

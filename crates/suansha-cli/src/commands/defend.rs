//! `suansha defend`.

use crate::args::{BookArg, LimitArgs, PositionArgs};
use crate::output::{Output, StudyBar};
use crate::words;
use anyhow::Result;
use std::process::ExitCode;
use suansha::{Mode, Position};
use suansha_api::{Defence, Defend, Text};
use suansha_messages::Message;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t)]
    mode: Mode,
    #[command(flatten)]
    book: BookArg,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let game = args.position.ongoing_game(output)?;
    let (mode, limits) = (Text(args.mode), args.limits.limits());
    let request = Defend { game: (&game).into(), mode, limits };
    let bar = StudyBar::new(1);
    let found =
        args.book.session()?.call(request, &output.search_control(), |now| bar.show(0, now))?;
    drop(bar);
    output.answer(&found, || text(&found, game.position(), args.mode))?;
    Ok(ExitCode::SUCCESS)
}

fn text(defence: &Defence, position: &Position, kind: Mode) -> Message {
    let Defence { defences, delays, unknown, .. } = defence;
    let (mover, other) = (position.to_move(), position.to_move().opponent());
    let mut lines = vec![match &defence.threat {
        Some(line) => msg!("defend-threat", other, kind, line = Message::list(line)),
        None if defence.threat_settled => msg!("defend-no-threat", other, kind),
        None => msg!("defend-threat-unknown", other, kind),
    }];
    let is_listed = |point: &_| [defences, delays, unknown].iter().any(|list| list.contains(point));
    let losing: Vec<_> = position.legal_points().map(Text).filter(|it| !is_listed(it)).collect();
    if defences.is_empty() && unknown.is_empty() {
        lines.push(msg!("defend-none", mover));
    } else if defences.len() > losing.len() && defence.threat.is_none() {
        if !losing.is_empty() {
            lines.push(msg!("defend-losing", points = Message::list(losing)));
        }
        lines.push(msg!("defend-safe", kind, points = words::points(defences)));
    } else if !defences.is_empty() {
        lines.push(msg!("defend-defences", points = Message::list(defences)));
    }
    if !delays.is_empty() {
        lines.push(msg!("defend-delays", points = Message::list(delays)));
    }
    if !unknown.is_empty() {
        lines.push(msg!("defend-unsettled", points = words::points(unknown)));
    }
    Message::lines(lines)
}

//! A solution as text.

use super::Args;
use crate::words;
use std::time::Duration;
use suansha::Colour;
use suansha_api::Solution;
use suansha_messages::Message;

pub fn text(solution: &Solution, to_move: Colour, args: &Args) -> Message {
    let (win, kind) = (solution.first_move.zip(solution.moves), args.mode());
    let mover = args.winner.unwrap_or(to_move);
    let mut lines = vec![match (win, solution.limit) {
        (Some((Some(first), moves)), _) => msg!("solve-win", mover, first, moves),
        (Some((None, moves)), _) => msg!("solve-win-second", mover, moves),
        (None, Some(limit)) => msg!("solve-unknown", mover, kind, limit = words::limit(limit.0)),
        (None, None) if mover == to_move => msg!("solve-no-win", mover, kind),
        (None, None) => msg!("solve-no-win-second", mover, kind),
    }];
    lines.extend(solution.line.as_ref().map(|line| msg!("solve-line", line = Message::list(line))));
    if solution.shortest == Some(false) {
        lines.push(msg!("solve-shorter-open"));
    }
    let [winning, unknown] = [&solution.winning_moves, &solution.unknown_moves]
        .map(|points| points.as_ref().filter(|points| !points.is_empty()).map(Message::list));
    lines.extend(winning.map(|points| msg!("solve-winning-moves", points)));
    lines.extend(unknown.map(|points| msg!("solve-unknown-moves", points)));
    lines.push(msg!("solve-effort", nodes = solution.nodes, time = time(solution.seconds)));
    lines.extend(solution.checked.zip(solution.check_seconds).map(|check| match check {
        (true, seconds) => msg!("solve-checked", time = time(seconds)),
        _ if args.no_check => msg!("solve-check-skipped"),
        _ => msg!("solve-check-unfinished"),
    }));
    Message::lines(lines)
}

fn time(seconds: f64) -> String {
    format!("{:.1?}", Duration::from_secs_f64(seconds))
}

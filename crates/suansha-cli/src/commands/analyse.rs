//! `suansha analyse`.

use crate::args::{LimitArgs, NetworkArgs, PositionArgs};
use crate::output::{self, Output};
use crate::words;
use anyhow::Result;
use serde_json::{Value, json};
use std::process::ExitCode;
use suansha::{Analysis, Engine, Line, Point, Request};

/// A longer line would wrap, and its end is the least sure part.
const MOVES_SHOWN: usize = 14;

#[derive(clap::Args)]
#[command(after_help = "\
Scores are for the side to move. +M4 is a five expected in four moves: an estimate, which
`suansha solve` may be able to prove. --depth counts rounds of deepening here.

Examples:
  suansha analyse h8i9j10
  suansha analyse game.sgf --ply 12 --lines 5 --time 60 --threads 4
  suansha analyse --rule renju h8h9h10 --json --live")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// How many of the best moves to show
    #[arg(long, value_name = "N", default_value_t = 3, help_heading = "Analysis")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// First moves to leave out, like h8,i9
    #[arg(long, value_name = "POINTS", help_heading = "Analysis")]
    exclude: Option<String>,
    /// Print every round of deepening, not only the last
    #[arg(long, help_heading = "Analysis")]
    live: bool,
    #[command(flatten, next_help_heading = "Analysis")]
    network: NetworkArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let position = args.position.ongoing()?;
    let mut request = Request::new(args.limits.limits(LimitArgs::SOLVING_TIME));
    request.lines = args.lines.into();
    request.excluded = suansha::parse_points(args.exclude.as_deref().unwrap_or_default())?;
    let mut engine = Engine::new(args.limits.memory_mib()).with_network(args.network.network()?);

    let print = |analysis: &Analysis, last| output.answer(&row(analysis, last), || text(analysis));
    let display = (!args.live).then(|| output::spinner(String::new()));
    let analysis = engine.analyse(&position, &request, |analysis| {
        match &display {
            Some(display) => display.set_message(text(analysis) + "\n"),
            // The last answer will fail in the same way, and report it.
            None if print(analysis, false).is_err() => request.limits.stop.stop(),
            None => {}
        }
    });
    drop(display);
    print(&analysis, true)?;
    Ok(ExitCode::SUCCESS)
}

/// An analysis as JSON.
pub fn row(analysis: &Analysis, last: bool) -> Value {
    let line = |Line { moves, score, .. }: &Line| {
        json!({
            "move": moves[0].to_string(),
            "score": score.value(),
            "chance": (score.winning_chance() * 1e3).round() / 1e3,
            "estimated_mate": score.estimated_mate(),
            "line": Vec::from_iter(moves.iter().map(Point::to_string)),
        })
    };
    json!({
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "seconds": analysis.elapsed.as_secs_f64(),
        "final": last,
        "lines": Vec::from_iter(analysis.lines.iter().map(line)),
    })
}

fn text(analysis: &Analysis) -> String {
    let Analysis { lines, depth, nodes, elapsed, .. } = analysis;
    if lines.is_empty() {
        return tr!("no legal point is left to try", "没有可下的点");
    }
    let seconds = elapsed.as_secs_f64();
    let mut rows = vec![tr!(
        "depth {depth}, {nodes} positions, {seconds:.1} s; estimates for the side to move",
        "深度 {depth}，{nodes} 个局面，{seconds:.1} 秒；以下为行棋方的估计"
    )];
    rows.extend(lines.iter().map(|Line { moves, score, .. }| {
        let (percent, moves) =
            (100.0 * score.winning_chance(), words::list(moves.iter().take(MOVES_SHOWN)));
        format!("{score:>6} {percent:>3.0}%  {moves}")
    }));
    rows.join("\n")
}

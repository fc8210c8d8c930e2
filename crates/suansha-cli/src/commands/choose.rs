//! `suansha move`.

use crate::args::{PlayerArgs, PositionArgs};
use crate::output::{self, Output};
use crate::words;
use anyhow::Result;
use serde_json::{Value, json};
use std::process::ExitCode;
use suansha::{Choice, Level, Player};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  suansha move h8i9j10
  suansha move --rule renju --time 5 --seed 1 --json h8i9j10")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: &Args, output: Output) -> Result<ExitCode> {
    let position = args.position.ongoing()?;
    let (mut player, limits) = args.player.player()?;
    let choice = player.choose(&position, &limits)?;
    if let Some(notice) = lack_of_proof(&player, choice) {
        output::warn(&notice);
    }
    output.answer(&row(choice), || text(choice))?;
    Ok(ExitCode::SUCCESS)
}

/// What the level `perfect` must say of a move that it cannot prove.
pub fn lack_of_proof(player: &Player, choice: Choice) -> Option<String> {
    (player.level() == Level::Perfect && !choice.proven()).then(|| {
        tr!(
            "perfect has no proof for this position, and plays as max",
            "perfect 没有此局面的证明，按 max 级别行棋"
        )
    })
}

pub fn row(choice: Choice) -> Value {
    let mut row = json!({ "move": choice.turn.to_string(), "proven": choice.proven() });
    if let Some(moves) = choice.win_in {
        row["moves"] = moves.into();
    }
    row
}

pub fn text(choice: Choice) -> String {
    match choice.win_in {
        Some(moves) => tr!("{} ({})", "{}（{}）", choice.turn, words::win_in(moves)),
        None => choice.turn.to_string(),
    }
}

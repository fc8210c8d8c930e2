//! `suansha play`.

pub(super) mod input;
mod opening;
pub(super) mod request;
mod save;
mod table;

use crate::args::{PlayerArgs, PositionArgs};
use crate::output::Output;
use anyhow::{Result, ensure};
use std::process::ExitCode;
use suansha::Colour;

#[derive(clap::Args)]
#[command(after_help = "\
In the game, type a point such as h8, or undo, hint, save, resign, help.

Examples:
  suansha play
  suansha play --rule renju --colour white --time 3
  suansha play --opening swap2 --seat second
  suansha play game.sgf                 go on with a saved game")]
pub struct Args {
    /// Your colour: black or white [default: the side to move]
    #[arg(long, visible_alias = "color")]
    colour: Option<Colour>,
    #[command(flatten)]
    opening: opening::Args,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: Args, output: Output) -> Result<ExitCode> {
    ensure!(
        args.position.position != ["-"],
        tr!(
            "play reads your moves from standard input, so POSITION cannot be -",
            "play 从标准输入读取着法，所以 POSITION 不能是 -"
        )
    );
    if let Some((opening, seat)) = args.opening.start(&args.position)? {
        let (game, colour) = (opening.game().clone(), opening.colour(seat));
        let ((player, limits), (engine, seed)) = (args.player.player()?, args.player.engine()?);
        let deal = table::Deal::new(opening, seat, engine, seed);
        table::Table::new(game, colour, player, limits, output).run_after(deal)?;
        return Ok(ExitCode::SUCCESS);
    }
    let game = args.position.game()?;
    let side_to_move = game.ongoing()?.to_move();
    let (player, limits) = args.player.player()?;
    table::Table::new(game, args.colour.unwrap_or(side_to_move), player, limits, output).run()?;
    Ok(ExitCode::SUCCESS)
}

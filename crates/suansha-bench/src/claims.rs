//! An opening library's claims about fifth moves, as batch rows to prove.

use anyhow::{Context, Result};
use std::io::{Write, stdout};
use std::path::PathBuf;
use suansha::{Colour, Game, Rule};
use suansha_records::{Note, Reader};
use suansha_testkit::Row;

#[derive(clap::Args)]
pub struct Args {
    /// A Renju library in which a fifth move labelled `a3` wins, and one labelled `c10` loses
    library: PathBuf,
    /// Print the four-stone openings that have a winning move, in place of the fifth moves
    #[arg(long)]
    openings: bool,
}

fn claimed_winner(label: &str) -> Option<Colour> {
    let is_ranked = |kind| label.strip_prefix(kind).is_some_and(|it| it.parse::<u8>().is_ok());
    [("a", Colour::Black), ("c", Colour::White)]
        .into_iter()
        .find(|it| is_ranked(it.0))
        .map(|it| it.1)
}

fn row(game: &Game, winner: Colour) -> Row {
    let id = String::from_iter(game.moves().iter().map(ToString::to_string));
    let mut row = Row::new(id, game.position());
    row.labels.insert("winner".into(), winner.to_string().into());
    row
}

pub fn print(args: &Args) -> Result<()> {
    let path = &args.library;
    for record in Reader::new().open(path).with_context(|| path.display().to_string())?.records {
        for node in record.nodes() {
            let opening = record.replay(node, Rule::Renju).game;
            let claims = record.notes(node).filter(|_| opening.moves().len() == 4);
            let mut claims = claims.filter_map(|note| {
                let Note::Label(point, label) = note else { return None };
                let mut game = opening.clone();
                game.play(point).ok()?;
                Some((game, claimed_winner(label)?))
            });
            if !args.openings {
                claims
                    .try_for_each(|(game, winner)| writeln!(stdout(), "{}", row(&game, winner)))?;
            } else if claims.any(|(_, winner)| winner == Colour::Black) {
                writeln!(stdout(), "{}", row(&opening, Colour::Black))?;
            }
        }
    }
    Ok(())
}

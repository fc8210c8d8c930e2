//! An opening library's claims about fifth moves: as batch rows, or put to `suansha fifths`.

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use std::io::{Write, stdout};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use suansha::{Colour, Game, Point, Rule};
use suansha_api::{Control, Fifth, RankFifths, SearchLimits, Session};
use suansha_records::{Note, Reader};
use suansha_testkit::Row;

#[derive(clap::Args)]
pub struct Args {
    /// A Renju library in which a fifth move labelled `a3` wins, and one labelled `c10` loses
    library: PathBuf,
    /// Print the four-stone openings that have a winning move, in place of the fifth moves
    #[arg(long)]
    openings: bool,
    /// Print no rows, but count the claims that `suansha fifths` proves in this time for each opening
    #[arg(long, value_name = "SECONDS", conflicts_with = "openings")]
    prove: Option<f64>,
    /// Take only every Nth opening
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZero<usize>,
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

/// A four-stone opening, and the winner that is claimed after some fifth moves.
struct Opening {
    game: Game,
    claims: Vec<(Point, Colour)>,
}

fn openings(path: &Path) -> Result<Vec<Opening>> {
    let mut openings = Vec::new();
    for record in Reader::new().open(path).with_context(|| path.display().to_string())?.records {
        for node in record.nodes() {
            let game = record.replay(node, Rule::Renju).game;
            let notes = record.notes(node).filter(|_| game.moves().len() == 4);
            let claims = Vec::from_iter(notes.filter_map(|note| {
                let Note::Label(point, label) = note else { return None };
                game.position().check_legal(point).ok()?;
                Some((point, claimed_winner(label)?))
            }));
            if !claims.is_empty() {
                openings.push(Opening { game, claims });
            }
        }
    }
    Ok(openings)
}

/// Returns whether no claim was disproven.
pub fn run(args: &Args) -> Result<bool> {
    let openings = openings(&args.library)?.into_iter().step_by(args.every.get());
    if let Some(seconds) = args.prove {
        return prove(openings.collect(), seconds);
    }
    for Opening { game, claims } in openings {
        if !args.openings {
            for (point, winner) in claims {
                let mut after = game.clone();
                after.play(point)?;
                writeln!(stdout(), "{}", row(&after, winner))?;
            }
        } else if claims.iter().any(|it| it.1 == Colour::Black) {
            writeln!(stdout(), "{}", row(&game, Colour::Black))?;
        }
    }
    Ok(true)
}

fn prove(openings: Vec<Opening>, seconds: f64) -> Result<bool> {
    let (mut session, mut claimed, mut proven, mut disproven) = (Session::default(), 0, 0, 0);
    for Opening { game, claims } in openings.into_iter().progress() {
        let limits = SearchLimits { seconds: Some(seconds), ..SearchLimits::default() };
        let request = RankFifths { game: (&game).into(), limits };
        let fifths = session.call(request, &Control::default(), |_| {})?.moves;
        for (point, winner) in claims {
            let is_it =
                |it: &&Fifth| it.point.0 == point || it.mirrors.iter().any(|it| it.0 == point);
            let found = fifths.iter().find(is_it).and_then(|it| it.result.winner());
            claimed += 1;
            proven += usize::from(found == Some(winner));
            disproven += usize::from(found == Some(winner.opponent()));
        }
    }
    writeln!(stdout(), "{proven} of {claimed} claims proven, and {disproven} disproven")?;
    Ok(disproven == 0)
}

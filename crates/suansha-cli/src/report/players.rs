//! The reviews of several games, summed up by player.

use super::Reviewed;
use crate::words;
use std::collections::BTreeMap;
use suansha::Colour;
use suansha::study::{Mark, Role};
use suansha_api::{ReviewedMove, Text};
use suansha_messages::{Lang, Message};
use suansha_records::Info;

const ERRORS_SHOWN: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Error {
    AllowedFours,
    AllowedThreats,
    AllowedQuiet,
    Foul,
    MissedFours,
    MissedThreats,
    Misjudged,
}

impl Error {
    fn of(row: &ReviewedMove, is_foul: bool) -> Option<Self> {
        let attacks = |roles: &[Text<Role>]| Vec::from_iter(roles.iter().step_by(2).map(|it| it.0));
        let is_by_fours = |roles| attacks(roles).iter().all(|it| it.is_four() || *it == Role::Five);
        Some(match row.mark?.0 {
            Mark::LosingMove if is_foul => Self::Foul,
            Mark::LosingMove if is_by_fours(&row.punishment_roles) => Self::AllowedFours,
            Mark::LosingMove if attacks(&row.punishment_roles).contains(&Role::Quiet) => {
                Self::AllowedQuiet
            }
            Mark::LosingMove => Self::AllowedThreats,
            Mark::MissedWin if is_by_fours(&row.missed_roles) => Self::MissedFours,
            Mark::MissedWin => Self::MissedThreats,
            Mark::Mistake => Self::Misjudged,
            _ => return None,
        })
    }

    fn name(self) -> Message {
        match self {
            Self::AllowedFours => msg!("error-overlooked-fours"),
            Self::AllowedThreats => msg!("error-overlooked-threats"),
            Self::AllowedQuiet => msg!("error-overlooked-quiet"),
            Self::Foul => msg!("error-foul"),
            Self::MissedFours => msg!("error-missed-fours"),
            Self::MissedThreats => msg!("error-missed-threats"),
            Self::Misjudged => msg!("error-position"),
        }
    }
}

#[derive(Default)]
struct Tally {
    games: usize,
    marks: Vec<Mark>,
    errors: BTreeMap<Error, usize>,
}

/// The heads of the columns, and a row for each named player, those with the most games first.
/// There is none for one game, or without names.
pub fn table(games: &[Reviewed]) -> Option<Vec<[Message; 6]>> {
    let mut players = BTreeMap::<&str, Tally>::new();
    for game in games {
        for (colour, info) in [(Colour::Black, Info::Black), (Colour::White, Info::White)] {
            let Some(name) = game.played.record.info(info) else { continue };
            let tally = players.entry(name).or_default();
            tally.games += 1;
            for row in game.review.moves.iter().filter(|row| row.colour.0 == colour) {
                let is_foul = row.punishment.is_empty() || game.is_foul_trap(row);
                tally.marks.extend(row.mark.map(|mark| mark.0));
                Error::of(row, is_foul)
                    .into_iter()
                    .for_each(|it| *tally.errors.entry(it).or_default() += 1);
            }
        }
    }
    let mut players = Vec::from_iter(players);
    players.sort_by_key(|player| std::cmp::Reverse(player.1.games));
    let row = |(name, tally): &(&str, Tally)| {
        let count = |mark| tally.marks.iter().filter(|&&it| it == mark).count().into();
        let mut errors = Vec::from_iter(&tally.errors);
        errors.sort_by_key(|error| std::cmp::Reverse(error.1));
        let errors = errors.iter().take(ERRORS_SHOWN);
        [
            words::printable(name).into(),
            tally.games.into(),
            count(Mark::LosingMove),
            count(Mark::MissedWin),
            count(Mark::Mistake),
            Message::clauses(
                errors.map(|(it, count)| Message::list([it.name(), format!("×{count}").into()])),
            ),
        ]
    };
    let heads = [
        msg!("review-player"),
        msg!("review-player-games"),
        msg!("review-player-losing"),
        msg!("review-player-missed"),
        msg!("review-player-mistakes"),
        msg!("review-player-commonest"),
    ];
    (games.len() > 1 && !players.is_empty())
        .then(|| [heads].into_iter().chain(players.iter().map(row)).collect())
}

/// The table for a terminal.
pub fn aligned(table: &[[Message; 6]], lang: Lang) -> String {
    let rows = Vec::from_iter(table.iter().map(|row| row.each_ref().map(|cell| lang.say(cell))));
    let widths: [usize; 6] = std::array::from_fn(|column| {
        rows.iter().map(|row| console::measure_text_width(&row[column])).max().unwrap_or(0)
    });
    let line = |row: &[String; 6]| {
        let cells = row.iter().zip(widths);
        let cells = cells
            .map(|(cell, width)| console::pad_str(cell, width + 2, console::Alignment::Left, None));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

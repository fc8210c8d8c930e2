//! Small pieces of text that several commands share.

use std::fmt::Display;
use suansha::opening::NamedOpening;
use suansha::{Game, Limit, Point};
use suansha_api::{Proven, Text};
use suansha_check::Verdict;
use suansha_messages::Message;

/// The most points that a sentence lists.
const MAX_LISTED: usize = 20;

/// Why a search ended early, with the option that would let it go on.
pub fn limit(limit: Limit) -> Message {
    match limit {
        Limit::Time | Limit::Nodes | Limit::Depth | Limit::Memory => {
            msg!("with-option", text = limit, option = format!("--{limit}"))
        }
        _ => limit.into(),
    }
}

/// The checker's verdict, likewise.
pub fn verdict(verdict: &Verdict) -> Message {
    match verdict {
        Verdict::NotChecked(suansha_check::Limit::Work) => {
            msg!("with-option", text = verdict, option = "--work")
        }
        _ => verdict.into(),
    }
}

/// Points with spaces between them, cut short if there are very many.
pub fn points(points: &[Text<Point>]) -> Message {
    let shown = Message::list(points.iter().take(MAX_LISTED));
    match points.len().saturating_sub(MAX_LISTED) {
        0 => shown,
        more => msg!("points-and-more", shown, more),
    }
}

/// "Black wins (proven)", or "open".
pub fn proven(result: Proven) -> Message {
    result.winner().map_or(msg!("result-open"), |winner| msg!("result-proven", winner))
}

/// The name of the opening that `game` began with, as a sentence.
pub fn opening(game: &Game) -> Option<Message> {
    NamedOpening::of(game).map(|name| msg!("opening-named", name))
}

/// A chance from 0 to 1, without the sign.
pub fn percent(chance: f64) -> String {
    format!("{:.0}", 100.0 * chance)
}

/// Points or moves with spaces between them.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A user's text made safe for one line of a terminal: control characters are escaped.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(escape).collect()
}

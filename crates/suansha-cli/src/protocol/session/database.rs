//! Yixin-Board's database commands, answered from the book.

use super::Session;
use crate::protocol::command::{DatabaseAction, Xy};
use crate::words;
use anyhow::Result;
use std::io::Write;
use suansha::{Colour, Game, Position};
use suansha_book::Facts;

impl<W: Write> Session<W> {
    /// Without a book there is no reply. Yixin-Board sends some of these after every move.
    pub(super) fn database(&self, action: DatabaseAction, moves: &[Xy]) -> Result<Vec<String>> {
        let Some(book) = &self.brain.aids.book else { return Ok(Vec::new()) };
        let grid = self.board()?.grid;
        let mut game = Game::new(Position::new(self.settings.rule()?, grid.size)?);
        for &at in moves {
            game.play(grid.turn(at)?).map_err(|error| grid.explain(error))?;
        }
        let (position, mut lines) = (game.position(), Vec::new());
        match action {
            DatabaseAction::SetComment(text) => book.set_note(position, None, &text)?,
            DatabaseAction::SetLabel(at, text) => {
                book.set_note(position, Some(grid.point(at)?), &text)?
            }
            DatabaseAction::QueryOne => {
                let label = label(&book.show(&game)?.facts, position.to_move().opponent());
                let letter = label.bytes().next().filter(u8::is_ascii_alphabetic).unwrap_or(0);
                lines.push(format!("ONE {letter} 0 0 0 {label}"));
            }
            DatabaseAction::Query { moves, comment } => {
                let page = book.show(&game)?;
                if moves {
                    lines.push("REFRESH".into());
                    for next in &page.moves {
                        let ([x, y], label) =
                            (grid.xy(next.point), label(&next.facts, position.to_move()));
                        // Up to four letters travel as one number.
                        let code = label
                            .bytes()
                            .map(i32::from)
                            .reduce(|code, next| code << 8 | next)
                            .unwrap_or(-1);
                        let text = words::printable(next.label.as_deref().unwrap_or_default());
                        lines.push(format!("{x} {y} {code} 0 0 0 0 {text}"));
                    }
                    lines.push("DONE".into());
                }
                let text =
                    page.comment.unwrap_or_default().replace('\\', r"\\").replace('"', r#"\""#);
                lines.extend(comment.then(|| format!("TEXT \"{text}\"")));
            }
        }
        Ok(lines.iter().map(|line| format!("MESSAGE DATABASE {line}")).collect())
    }
}

/// For the move of `mover` that led to a position. A claim has a question mark.
fn label(facts: &Facts, mover: Colour) -> String {
    let letter =
        |winner: Option<Colour>| winner.map_or('d', |it| if it == mover { 'w' } else { 'l' });
    match (facts.winner, facts.claims.and_then(|claims| claims.agreed()), facts.estimate) {
        (Some(winner), ..) => format!("{}*", letter(Some(winner))),
        (_, Some(claim), _) => format!("{}?", letter(claim.winner())),
        (.., Some(estimate)) => format!("{}%", ((100.0 * (1.0 - estimate.chance)) as u8).min(99)),
        _ => String::new(),
    }
}

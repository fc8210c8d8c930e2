//! A review's findings as sentences.

use super::Reviewed;
use crate::words::{self, points};
use suansha::study::{Explanation, Mark, Role};
use suansha::{Colour, Game, Mode, Move, Point};
use suansha_api::{ReviewedMove, Text, values};
use suansha_messages::Message;
use suansha_records::Info;

/// The mark of a move, or else why it is shown.
pub fn verdict(row: &ReviewedMove) -> Message {
    match row.mark {
        Some(mark) => mark.into(),
        None if row.lost => msg!("review-already-lost"),
        None => msg!("review-lost-by-now"),
    }
}

/// "Move 12, White h8".
pub fn place(row: &ReviewedMove) -> Message {
    msg!("review-place", ply = row.ply, mover = row.colour, turn = row.turn)
}

/// The moves that do more than delay.
pub fn real_alternatives(row: &ReviewedMove) -> Vec<Text<Point>> {
    row.better.iter().copied().filter(|point| !row.delays.contains(point)).collect()
}

/// Whether a move has a mark, or is the point of no return and has the winner's line.
pub const fn is_notable(row: &ReviewedMove) -> bool {
    row.mark.is_some() || (row.point_of_no_return && !row.punishment.is_empty())
}

/// Each move of a line with what it is. A plain defence needs no word.
fn labelled(line: &[Text<Move>], roles: &[Text<Role>]) -> Message {
    Message::clauses(line.iter().zip(roles).map(|(turn, role)| match role.0 {
        Role::Defence => turn.into(),
        _ => msg!("review-step", turn, role),
    }))
}

/// What a move allowed, and what it should have been. `mode` is `None` for the default review.
pub fn findings(row: &ReviewedMove, mode: Option<Mode>) -> Vec<Message> {
    let (mover, other) = (row.colour.0, row.colour.0.opponent());
    let (mut lines, better) = (Vec::new(), real_alternatives(row));
    if !row.punishment.is_empty() {
        lines.push(msg!(
            "review-punishment",
            other,
            line = labelled(&row.punishment, &row.punishment_roles)
        ));
        lines.extend(row.punishment_finish.as_deref().map(Message::from));
        if row.lost {
            lines.push(msg!("review-every-move-loses"));
        } else if row.mark.is_none() {
            lines.push(msg!("review-no-defence-found"));
        }
    }
    if !row.missed.is_empty() {
        lines.push(msg!("review-missed", mover, line = labelled(&row.missed, &row.missed_roles)));
        lines.extend(row.missed_finish.as_deref().map(Message::from));
    }
    if !better.is_empty() {
        lines.push(msg!("review-better", points = points(&better)));
    }
    if !row.delays.is_empty() {
        lines.push(msg!("review-delays", points = points(&row.delays)));
    }
    let kind = mode.unwrap_or(Mode::Vct);
    match row.mark.filter(|_| kind != Mode::Full) {
        Some(_) if !row.proven => {}
        Some(Text(Mark::LosingMove)) if row.missed.is_empty() && mode.is_none() => {
            lines.push(msg!("review-defence-unrefuted"));
        }
        Some(Text(Mark::LosingMove)) if row.missed.is_empty() => {
            lines.push(msg!("review-defence-open", other, kind));
        }
        Some(Text(Mark::MissedWin)) => lines.push(msg!("review-win-open", turn = row.turn, kind)),
        _ if !row.settled => lines.push(msg!("review-move-unsettled")),
        _ => {}
    }
    lines
}

impl Reviewed {
    /// The players, or else the file; and the game's number where it is not the first.
    pub fn title(&self) -> Message {
        let played = &self.played;
        let players = [Info::Black, Info::White].map(|info| played.record.info(info));
        let mut parts = Vec::from_iter(played.file.as_deref().map(Message::from));
        parts.extend((played.number > 1).then(|| msg!("place-game", game = played.number)));
        if players.iter().any(Option::is_some) {
            parts.push(players.map(|name| name.unwrap_or("?")).join(" – ").into());
        }
        if parts.is_empty() { msg!("review-game") } else { Message::clauses(parts) }
    }

    /// The marks of the moves that have one.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.review.moves.iter().filter_map(|row| Some(row.mark?.0))
    }

    /// The moves to tell of.
    pub fn notable(&self) -> impl Iterator<Item = &ReviewedMove> {
        self.review.moves.iter().filter(|row| is_notable(row))
    }

    /// Whether the win after a move ends in a block that is a foul.
    pub fn is_foul_trap(&self, row: &ReviewedMove) -> bool {
        let (whole, played) = (&self.played.replay.game, row.ply - self.played.replay.skipped);
        let mut game = Game::new(whole.start().clone());
        whole.moves()[..played].iter().all(|&turn| game.play(turn).is_ok())
            && Explanation::of(game.position(), &values(&row.punishment)).forbidden_block.is_some()
    }

    /// How a move changed the engine's estimate for its player.
    pub fn swing(&self, row: &ReviewedMove) -> Option<Message> {
        let black = *self.review.chances.get(row.ply - 1 - self.played.replay.skipped)?;
        let before = if row.colour.0 == Colour::Black { black } else { 1.0 - black };
        let [before, after] = [before, row.chance?].map(|it| format!("{:.0}", 100.0 * it));
        (before != after).then(|| msg!("review-swing", mover = row.colour, before, after))
    }

    /// The plies that a limit left open.
    pub fn unsettled(&self) -> Vec<usize> {
        self.review.moves.iter().filter(|row| !row.settled).map(|row| row.ply).collect()
    }

    /// The rule, the result, the count of each mark, the point of no return, and what is open.
    pub fn summary(&self) -> Vec<Message> {
        let (game, rows) = (&self.played.replay.game, &self.review.moves);
        let (rule, kind) = (game.start().rule(), self.mode.unwrap_or(Mode::Vct));
        let mut lines = vec![msg!("review-searched", moves = rows.len(), rule, kind)];
        if self.mode.is_none() {
            lines.push(msg!("review-advice-checked"));
        }
        lines.extend(words::opening(game));
        lines.extend(self.review.left_book.map(|ply| msg!("review-left-book", ply)));
        if let skipped @ 1.. = self.played.replay.skipped {
            lines.push(msg!("review-skipped", skipped));
        }
        if self.interrupted {
            lines.push(msg!("review-interrupted"));
        }
        lines.extend(game.outcome().map(Message::from));
        let count = |wanted| self.marks().filter(|&mark| mark == wanted).count();
        let (losing, missed) = (count(Mark::LosingMove), count(Mark::MissedWin));
        lines.push(msg!("review-counts", losing, missed));
        if self.mode.is_none() {
            let (mistakes, inaccuracies) = (count(Mark::Mistake), count(Mark::Inaccuracy));
            lines.push(msg!("review-estimate-counts", mistakes, inaccuracies));
        }
        if let Some(row) = rows.iter().find(|row| row.point_of_no_return) {
            let place = place(row);
            lines.push(if row.lost {
                msg!("review-lost-before", place)
            } else {
                msg!("review-no-return-at", place)
            });
        }
        let open = self.unsettled();
        if !open.is_empty() {
            lines.push(msg!("review-unsettled", plies = Message::list(open)));
        }
        lines
    }
}

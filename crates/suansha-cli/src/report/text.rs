//! The study tools' findings as sentences in the user's language.

use super::Reviewed;
use crate::words::{self, list};
use suansha::study::{Flaw, Mark, ReviewedMove, Slip};
use suansha::{Colour, Mode, Move, Point};
use suansha_records::Info;

/// The most points that a sentence lists.
const MAX_LISTED: usize = 20;

/// Points with spaces between them, cut short if there are very many.
pub fn points(points: &[Point]) -> String {
    let shown = list(points.iter().take(MAX_LISTED));
    match points.len().saturating_sub(MAX_LISTED) {
        0 => shown,
        more => tr!("{shown} and {more} more", "{shown} 及另外 {more} 处"),
    }
}

/// Why `turn`, played by `attacker`, starts no win.
pub fn flaw(slip: &Slip, turn: Move, attacker: Colour, mode: Mode) -> String {
    let (defender, line) = (words::colour(attacker.opponent()), list(&slip.refutation));
    let mut text = match slip.flaw {
        Flaw::Foul(foul) => {
            return tr!("{turn} is a foul ({}).", "{turn} 是{}禁手。", words::foul(foul));
        }
        Flaw::Loses => {
            return tr!(
                "After {turn}, {defender} wins: {line}",
                "{turn} 之后{defender}必胜：{line}"
            );
        }
        Flaw::NoThreat if mode == Mode::Vcf => tr!("{turn} makes no four.", "{turn} 不是冲四。"),
        Flaw::NoThreat => {
            tr!("{turn} threatens no win by fours.", "{turn} 不是先手（之后没有连续冲四胜）。")
        }
        _ => tr!("{turn} can be answered.", "{turn} 可以防住。"),
    };
    if !slip.refutation.is_empty() {
        let kind = words::mode(mode);
        text += &tr!(
            " {defender} plays {line}, and there is no {kind}.",
            "{defender}应 {line} 之后，没有{kind}。"
        );
    }
    text
}

/// The name of a mark.
pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::LosingMove => tr!("losing move", "败着"),
        Mark::MissedWin => tr!("missed win", "漏杀"),
        other => other.to_string(),
    }
}

/// "Move 12, White h8".
pub fn place(row: &ReviewedMove) -> String {
    tr!("Move {}, {} {}", "第 {} 手，{} {}", row.ply, words::colour(row.colour), row.turn)
}

/// The moves that do more than delay.
pub fn real_alternatives(row: &ReviewedMove) -> Vec<Point> {
    row.better.iter().copied().filter(|point| !row.delays.contains(point)).collect()
}

/// What a marked move allowed, and what it should have been.
pub fn findings(row: &ReviewedMove) -> Vec<String> {
    let (mover, other) = (words::colour(row.colour), words::colour(row.colour.opponent()));
    let (mut lines, better) = (Vec::new(), real_alternatives(row));
    if !row.punishment.is_empty() {
        lines.push(tr!("{other} now wins: {}", "此后{other}必胜：{}", list(&row.punishment)));
    }
    if !row.missed.is_empty() {
        lines.push(tr!("{mover} had a win: {}", "{mover}本有必胜：{}", list(&row.missed)));
    }
    if !better.is_empty() {
        lines.push(tr!("Better: {}", "更好的着法：{}", points(&better)));
    }
    if !row.delays.is_empty() {
        lines.push(tr!(
            "Fours that put off the loss: {}",
            "可以拖延的冲四：{}",
            points(&row.delays)
        ));
    }
    if !row.settled {
        lines.push(unsettled());
    }
    lines
}

/// What is said of a move that a limit left open.
pub fn unsettled() -> String {
    tr!("Not settled within the limits.", "在限制内未能算清。")
}

impl Reviewed {
    /// The players, or else the file; and the game's number where it is not the first.
    pub fn title(&self) -> String {
        let played = &self.played;
        let players = [Info::Black, Info::White].map(|info| played.record.info(info));
        let mut parts: Vec<String> =
            played.file.iter().map(|file| file.display().to_string()).collect();
        parts.extend((played.number > 1).then(|| tr!("game {}", "第 {} 局", played.number)));
        if players.iter().any(Option::is_some) {
            parts.push(players.map(|name| name.unwrap_or("?")).join(" – "));
        }
        if parts.is_empty() { tr!("Game", "对局") } else { parts.join(&tr!(", ", "，")) }
    }

    /// The moves that have a mark.
    pub fn marked(&self) -> impl Iterator<Item = (&ReviewedMove, Mark)> {
        self.review.moves.iter().filter_map(|row| Some((row, row.mark?)))
    }

    /// The engine's estimate of `colour`'s result after `ply` moves.
    pub fn chance(&self, ply: usize, colour: Colour) -> Option<f64> {
        let black = *self.chances.get(ply)?;
        Some(if colour == Colour::Black { black } else { (1e3 - black * 1e3).round() / 1e3 })
    }

    /// How a move changed that estimate for its player.
    pub fn swing(&self, row: &ReviewedMove) -> Option<String> {
        let percent = |ply| Some(100.0 * self.chance(ply, row.colour)?);
        let (before, after) = (percent(row.ply - 1)?, percent(row.ply)?);
        let mover = words::colour(row.colour);
        Some(tr!(
            "Estimate, not proven: {mover}'s chance went from {before:.0}% to {after:.0}%.",
            "估计（未经证明）：{mover}胜率由 {before:.0}% 变为 {after:.0}%。"
        ))
    }

    /// The plies that a limit left open.
    pub fn unsettled(&self) -> Vec<usize> {
        self.review.moves.iter().filter(|row| !row.settled).map(|row| row.ply).collect()
    }

    /// The rule, the result, the count of each mark, the point of no return, and what is open.
    pub fn summary(&self, mode: Mode) -> Vec<String> {
        let (game, rows) = (&self.played.replay.game, &self.review.moves);
        let (rule, kind) = (words::rule(game.start().rule()), words::mode(mode));
        let mut lines = vec![tr!(
            "{} moves of {rule}, searched for a {kind}.",
            "{rule}，共 {} 手，按{kind}复盘。",
            rows.len()
        )];
        lines.extend(game.outcome().map(words::outcome));
        let count = |wanted| self.marked().filter(|&(_, mark)| mark == wanted).count();
        let (losing, missed) = (count(Mark::LosingMove), count(Mark::MissedWin));
        lines.push(tr!(
            "Losing moves: {losing}. Missed wins: {missed}.",
            "败着 {losing} 手，漏杀 {missed} 手。"
        ));
        if let Some(row) = self.review.point_of_no_return.map(|ply| &rows[ply - 1]) {
            lines.push(format!(
                "{}{}",
                place(row),
                tr!(": the point of no return.", "：此后无法挽回。")
            ));
        }
        let open = self.unsettled();
        if !open.is_empty() {
            lines.push(tr!(
                "Not settled within the limits: moves {}",
                "在限制内未能算清的手数：{}",
                list(open)
            ));
        }
        lines
    }
}

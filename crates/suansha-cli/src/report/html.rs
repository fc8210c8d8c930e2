//! Reviews as one web page, which needs no script, network or other file.

use super::{Reviewed, players, text};
use suansha::study::Mark;
use suansha::{Move, Position};
use suansha_api::{ReviewedMove, Text, values};
use suansha_messages::{Lang, Message};
use suansha_records::{Diagram, Mark as Symbol};

/// More numbered stones than this are hard to follow on one diagram.
const STONES_IN_A_DIAGRAM: usize = 8;
const STYLE: &str = include_str!("page.css");
/// Keeps the page from loading anything, and marks a file as such a page.
pub const PAGE_POLICY: &str = r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#;

/// The page for `games`, with `notice` on top.
pub fn page(games: &[Reviewed], notice: Option<&Message>, lang: Lang) -> String {
    let (tag, title) = (lang.tag(), say(lang, msg!("report-title")));
    let index = if games.len() > 1 { index(games, lang) } else { String::new() };
    let players = players::table(games).map(|rows| table(&rows, lang)).unwrap_or_default();
    let sections: String =
        games.iter().enumerate().map(|(id, game)| section(id, game, lang)).collect();
    let notice =
        notice.map(|it| format!("<p class=\"losing-move\"><b>{}</b></p>\n", say(lang, it)));
    let notice = notice.unwrap_or_default();
    format!(
        r#"<!doctype html>
<html lang="{tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{PAGE_POLICY}
<title>{title}</title>
<style>{STYLE}</style>
<h1>{title}</h1>
{notice}{players}{index}{sections}</html>
"#
    )
}

fn table(rows: &[[Message; 6]], lang: Lang) -> String {
    let row = |(index, cells): (usize, &[Message; 6])| {
        let tag = if index == 0 { "th" } else { "td" };
        format!("<tr>{}\n", cells.each_ref().map(|it| format!("<{tag}>{}", say(lang, it))).concat())
    };
    format!(
        "<table class=\"players\">\n{}</table>\n",
        rows.iter().enumerate().map(row).collect::<String>()
    )
}

const fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::LosingMove => "??",
        Mark::MissedWin => "?",
        Mark::Mistake => "≈?",
        _ => "≈?!",
    }
}

fn index(games: &[Reviewed], lang: Lang) -> String {
    let columns = [
        msg!("review-game"),
        msg!("report-moves"),
        msg!("report-mistakes"),
        msg!("report-unsettled"),
    ];
    let head = columns.map(|name| format!("<th>{}", say(lang, name))).concat();
    let row = |(id, game): (usize, &Reviewed)| {
        let (moves, marked, open) =
            (game.review.moves.len(), game.marks().count(), game.unsettled().len());
        let title = game.title();
        format!(
            "<tr><td><a href=\"#g{id}\">{}</a><td>{moves}<td>{marked}<td>{open}\n",
            say(lang, title)
        )
    };
    format!(
        "<table>\n<tr>{head}\n{}</table>\n",
        games.iter().enumerate().map(row).collect::<String>()
    )
}

fn section(id: usize, reviewed: &Reviewed, lang: Lang) -> String {
    let game = &reviewed.played.replay.game;
    let (title, board) = (reviewed.title(), Diagram::from_game(game).to_svg());
    let moves: String = reviewed.review.moves.iter().map(|row| chip(id, row)).collect();
    let marks = [Mark::LosingMove, Mark::MissedWin, Mark::Mistake, Mark::Inaccuracy].into_iter();
    let key = (marks.filter(|mark| mark.is_proven() || reviewed.mode.is_none()))
        .map(|mark| format!(r#"<span class="{mark}">{} {}</span> "#, sign(mark), say(lang, mark)))
        .chain([format!(
            r#"<span class="open">… {}</span>"#,
            say(lang, msg!("report-key-unsettled"))
        )])
        .collect::<String>();
    let mut html = format!(
        r#"<section id="g{id}">
<h2>{}</h2>
<div class="pair"><figure>{board}</figure>
<div>{}<p class="moves">{moves}</p><p class="key">{key}</p>{}</div></div>
"#,
        say(lang, title),
        paragraphs(&reviewed.summary(), lang),
        chart(&reviewed.review.chances, lang)
    );
    let mut replay = suansha::Game::new(game.start().clone());
    for row in &reviewed.review.moves {
        if text::is_notable(row) {
            html += &mistake(id, reviewed, row, replay.position(), lang);
        }
        replay.play(row.turn.0).expect("the game was played once already");
    }
    html + "</section>\n"
}

/// Black's share of each position's height is the chance that the engine gives Black.
fn chart(chances: &[f64], lang: Lang) -> String {
    let Some(last @ 1..) = chances.len().checked_sub(1) else { return String::new() };
    let corner = |(ply, chance): (usize, &f64)| format!(" {ply},{:.1}", 100.0 - 100.0 * chance);
    let corners: String = chances.iter().enumerate().map(corner).collect();
    let caption = say(lang, msg!("report-chances"));
    format!(
        r#"<figure class="chances"><svg viewBox="0 0 {last} 100" preserveAspectRatio="none" aria-hidden="true"><polygon points="0,100{corners} {last},100"/><path d="M0 50H{last}"/></svg><figcaption>{caption}</figcaption></figure>"#
    )
}

fn chip(id: usize, row: &ReviewedMove) -> String {
    let label = format!("<small>{}</small> {}", row.ply, row.turn);
    let (class, dots) = if row.settled { ("", "") } else { ("open", " …") };
    match row.mark {
        None => format!("<span class=\"{class}\">{label}{dots}</span> "),
        Some(Text(mark)) => {
            let sign = sign(mark);
            format!("<a class=\"{mark}\" href=\"#g{id}m{}\">{label}{sign}{dots}</a> ", row.ply)
        }
    }
}

fn mistake(
    id: usize,
    reviewed: &Reviewed,
    row: &ReviewedMove,
    before: &Position,
    lang: Lang,
) -> String {
    let better = text::real_alternatives(row);
    let symbols = better.iter().map(|point| (point.0, Symbol::Circle));
    let symbols = symbols.chain(row.delays.iter().map(|point| (point.0, Symbol::Square)));
    let diagram = Diagram::new(before).play([row.turn.0]).number_from(2);
    let diagram = symbols.fold(diagram, |diagram, (point, symbol)| diagram.mark(point, symbol));
    let diagram = row
        .turn
        .0
        .point()
        .into_iter()
        .fold(diagram, |diagram, point| diagram.mark(point, Symbol::Triangle));
    let mut caption = vec![msg!("report-played")];
    if !better.is_empty() {
        caption.push(msg!("report-better"));
    }
    if !row.delays.is_empty() {
        caption.push(msg!("report-delay"));
    }
    let mut figures = figure(&diagram, Message::clauses(caption), lang);
    let mut after = before.clone();
    if !row.punishment.is_empty() && after.play(row.turn.0).is_ok() {
        let caption = msg!("report-punishment", winner = after.to_move());
        figures += &line(&after, &row.punishment, &caption, lang);
    }
    if !row.missed.is_empty() {
        let caption = msg!("report-missed", mover = row.colour);
        figures += &line(before, &row.missed, &caption, lang);
    }
    let last = if row.point_of_no_return {
        format!(" <b>{}</b>", say(lang, msg!("report-no-return")))
    } else {
        String::new()
    };
    let mark = row.mark.map_or_else(|| "lost".into(), |mark| mark.to_string());
    format!(
        "<article id=\"g{id}m{}\">\n<h3>{} <span class=\"{mark}\">{}</span>{last}</h3>\n{}<div class=\"figures\">{figures}</div>\n</article>\n",
        row.ply,
        say(lang, text::place(row)),
        say(lang, text::verdict(row)),
        paragraphs(
            &Vec::from_iter(
                text::findings(row, reviewed.mode).into_iter().chain(reviewed.swing(row))
            ),
            lang
        )
    )
}

/// A few stones to a diagram, numbered on from one to the next.
fn line(position: &Position, line: &[Text<Move>], caption: &Message, lang: Lang) -> String {
    let stones = line.len().div_ceil(line.len().div_ceil(STONES_IN_A_DIAGRAM));
    let part = |first: usize| {
        let last = line.len().min(first + stones - 1);
        let diagram = Diagram::new(position).play(values(&line[..last])).number_from(first);
        let range = (stones < line.len()).then(|| msg!("report-continued", first, last));
        figure(&diagram, Message::causes([caption.clone()].into_iter().chain(range)), lang)
    };
    (1..=line.len()).step_by(stones).map(part).collect()
}

fn figure(diagram: &Diagram, caption: Message, lang: Lang) -> String {
    format!("<figure>{}<figcaption>{}</figcaption></figure>", diagram.to_svg(), say(lang, caption))
}

fn paragraphs(lines: &[Message], lang: Lang) -> String {
    lines.iter().map(|line| format!("<p>{}</p>\n", say(lang, line))).collect()
}

/// `message` as HTML text. Names in it come from records, and the rest from translators.
fn say(lang: Lang, message: impl Into<Message>) -> String {
    html_escape::encode_safe(&lang.say(&message.into())).into()
}

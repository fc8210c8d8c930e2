//! `suansha book show` and `suansha book games`.

use super::{Place, session};
use crate::{output::Output, words};
use anyhow::Result;
use suansha::{Colour, Position, Symmetry};
use suansha_api::{BookGame, BookMove, BookPage, Ending, Error, ShowBook};
use suansha_messages::Message;

pub fn page(place: &Place, output: Output) -> Result<()> {
    let game = place.position.source(output)?.game()?;
    let request = ShowBook { game: (&game).into() };
    let page = session(place.open(&game, output)?).call(request, &output.control(), |()| {})?;
    Ok(output.answer(&page, || {
        Message::lines(words::opening(&game).into_iter().chain(lines(&page, game.position())))
    })?)
}

fn lines(page: &BookPage, position: &Position) -> Vec<Message> {
    let mover = position.to_move();
    let mut lines =
        vec![msg!("book-head", mover, result = words::proven(page.result), games = page.games)];
    lines.extend(page.claim.map(|it| claim(it, page.disputed)));
    lines.extend(
        page.comment.iter().flat_map(|it| it.lines()).map(|it| words::printable(it).into()),
    );
    let (symmetries, mut bare_losses) = (Symmetry::of(position), Vec::new());
    for row in &page.moves {
        let mut images =
            Vec::from_iter(symmetries.iter().map(|it| it.point(row.point.0, position.size())));
        images.sort_by(|one, other| other.cmp(one));
        images.dedup();
        let is_bare = row.label.is_none() && row.claim.is_none() && row.games == 0;
        if images[0] != row.point.0 {
            continue;
        }
        if is_bare && row.result.winner() == Some(mover.opponent()) {
            bare_losses.push(row.point);
        } else {
            let points = Vec::from_iter(images.iter().map(ToString::to_string)).join("=");
            lines.push(Message::list([
                format!("  {points:4}").into(),
                Message::clauses(facts(row)),
            ]));
        }
    }
    if !bare_losses.is_empty() {
        lines.push(msg!("fifths-losses", points = words::points(&bare_losses)));
    }
    if page.moves.is_empty() {
        lines.push(msg!("book-no-moves"));
    }
    lines
}

fn facts(row: &BookMove) -> Vec<Message> {
    let mut facts = vec![words::proven(row.result)];
    facts.extend(row.label.as_deref().map(Message::quoted));
    facts.extend(row.claim.map(|it| claim(it, row.disputed)));
    facts.extend(row.chance.map(|chance| msg!("book-estimate", percent = words::percent(chance))));
    let BookMove { games, black_wins, white_wins, draws, .. } = *row;
    facts.extend((games > 0).then(|| msg!("book-score", games, black_wins, draws, white_wins)));
    facts
}

fn claim(claim: Ending, is_refuted: bool) -> Message {
    let claim = ending(claim);
    if is_refuted { msg!("book-refuted-claim", claim) } else { msg!("book-claim", claim) }
}

pub fn ending(ending: Ending) -> Message {
    match ending {
        Ending::Black => msg!("book-wins", winner = Colour::Black),
        Ending::White => msg!("book-wins", winner = Colour::White),
        Ending::Draw => msg!("book-draw"),
    }
}

pub fn games(place: &Place, output: Output) -> Result<()> {
    let game = place.position.source(output)?.game()?;
    let (book, mut count) = (place.open(&game, output)?, 0_usize);
    for found in book.games(game.position()).map_err(Error::from)? {
        let row = BookGame::from(found.map_err(Error::from)?);
        output.answer(&row, || {
            let players =
                [&row.black, &row.white].map(|name| name.as_deref().unwrap_or("?")).join(" – ");
            let facts =
                [Some(&players), row.event.as_ref(), row.date.as_ref()].into_iter().flatten();
            let facts = facts.map(|it| words::printable(it).into()).chain(row.result.map(ending));
            Message::clauses(facts).because(Message::list(&row.moves))
        })?;
        count += 1;
    }
    Ok(output.say(msg!("book-games", count))?)
}

//! A review written into its record.

use super::{Reviewed, text};
use suansha::{Colour, Move, study};
use suansha_api::{Text, values};
use suansha_messages::{Lang, Message};
use suansha_records::{Mark, NodeId, Note, Record};

/// The most defences that become variations. The comment lists more.
const MAX_VARIATIONS: usize = 5;
/// Our part of a comment stands between these, so that the next review can replace it.
const OPENING: &str = "<suansha>";
const CLOSING: &str = "</suansha>";

/// The record with all that it held, a comment on each marked or unsettled move, and the lines
/// as variations. `notice` goes on top.
pub fn annotated(reviewed: &Reviewed, notice: Option<&Message>, lang: Lang) -> Record {
    let (mut record, replay) = (reviewed.played.record.clone(), &reviewed.played.replay);
    record.set_rule(replay.game.start().rule());
    replay.nodes.iter().for_each(|&node| remove_our_comment(&mut record, node));
    let end = record.end();
    let summary = Message::lines(notice.cloned().into_iter().chain(reviewed.summary()));
    add_comment(&mut record, replay.nodes[0], &lang.say(&summary));
    for (row, nodes) in reviewed.review.moves.iter().zip(replay.nodes.windows(2)) {
        let (before, node) = (nodes[0], nodes[1]);
        let mut comment = text::findings(row, reviewed.mode);
        if row.point_of_no_return {
            comment.insert(0, msg!("review-no-return"));
        }
        if let Some(mark) = row.mark {
            comment.insert(0, text::place(row).because(mark));
            // SGF allows one judgement on a move, and the author's stands.
            if ["BM", "DO", "IT", "TE"].iter().all(|key| record.property(node, key).is_none())
                && before != node
            {
                let (key, value) =
                    if mark.0 == study::Mark::Inaccuracy { ("DO", "") } else { ("BM", "1") };
                record.set_property(node, key, value);
            }
        }
        if !comment.is_empty() {
            add_comment(&mut record, node, &lang.say(&Message::lines(comment)));
        }
        if !row.punishment.is_empty() {
            let line = [row.turn.0].into_iter().chain(values(&row.punishment));
            merge(&mut record, (before, end), row.colour.0, line);
        }
        if !row.missed.is_empty() {
            merge(&mut record, (before, end), row.colour.0, values(&row.missed));
        } else {
            for &Text(point) in text::real_alternatives(row).iter().take(MAX_VARIATIONS) {
                let defence = merge(&mut record, (before, end), row.colour.0, [point.into()]);
                remove_our_comment(&mut record, defence);
                add_comment(&mut record, defence, &lang.say(&msg!("review-unbeaten")));
                let circle = Note::Mark(point, Mark::Circle);
                if record.notes(defence).all(|note| note != circle) {
                    record.annotate(defence, circle);
                }
            }
        }
    }
    record
}

/// Adds `line` after `node`, along the moves that are there already, and returns its last node.
/// After `end` it would read as more of the game, so there it repeats that move.
fn merge(
    record: &mut Record,
    (mut node, end): (NodeId, NodeId),
    mut colour: Colour,
    line: impl IntoIterator<Item = Move>,
) -> NodeId {
    let mut line = line.into_iter().peekable();
    while let Some(turn) = line.next() {
        let fits = |&child: &NodeId| record.turn(child) == Some((colour, turn));
        let known =
            record.children(node).filter(fits).find(|&it| it != end || line.peek().is_none());
        node = known.unwrap_or_else(|| record.add_move(node, colour, turn));
        colour = colour.opponent();
    }
    node
}

fn add_comment(record: &mut Record, node: NodeId, text: &str) {
    record.annotate(node, Note::Comment(&format!("{OPENING}\n{text}\n{CLOSING}")));
}

fn remove_our_comment(record: &mut Record, node: NodeId) {
    let mut comment = record.comment(node).unwrap_or_default();
    while let Some((before, rest)) = comment.split_once(OPENING)
        && let Some((_, after)) = rest.split_once(CLOSING)
    {
        comment = [before.trim_end(), after.trim_start()].join("\n").trim().into();
        record.set_comment(node, &comment);
    }
}

//! The book as a tree of moves, or as the entries of a database.

use crate::claims::label;
use crate::key::{COLOURS, Key, after, parents};
use crate::store::Tables;
use crate::{Book, Error};
use std::collections::{HashMap, HashSet};
use suansha::{Game, Point, Position, Symmetry};
use suansha_records::database::Entry;
use suansha_records::{Note, Record};

/// For each position, its moves in the orientation of its key.
type Moves = HashMap<Key, Vec<Point>>;

impl Tables<'_> {
    /// Every position of `start`'s rule and size that the book says something of.
    fn keys(self, start: &Position) -> Result<HashSet<Key>, Error> {
        let (mut keys, first) = (HashSet::new(), Key::of(start));
        let mut add = |key: Key| {
            // The first byte is the rule, and in its lowest bit the side to move.
            let is_alike = key.bytes().first_chunk().is_some_and(|&[head, size]| {
                [head | 1, size] == [first.bytes()[0] | 1, first.bytes()[1]]
            });
            if is_alike && key.length() >= first.length() {
                keys.insert(key);
            }
            Ok(())
        };
        for table in ["results WHERE proof NOT NULL", "estimates", "claims", "notes"] {
            self.each(&format!("SELECT key FROM {table}"), (), |row| add(row.get(0)?))?;
        }
        self.each_game(|game| game.positions()?.iter().try_for_each(|it| add(Key::of(it))))?;
        Ok(keys)
    }

    /// The moves between those positions. One that no move leads to gets an order of its own.
    fn moves(self, start: &Position) -> Result<Moves, Error> {
        let (mut keys, mut moves, first) = (self.keys(start)?, Moves::new(), Key::of(start));
        let mut waiting = Vec::from_iter(keys.iter().cloned());
        waiting.sort_unstable();
        keys.insert(first.clone());
        while let Some(key) = waiting.pop() {
            let position = key.position()?;
            let mut ways =
                Vec::from_iter(parents(&position).filter(|_| key.length() > first.length()).map(
                    |(parent, point)| {
                        let (key, to_key) = Key::with_symmetry(&parent);
                        (key, to_key.point(point, position.size()), parent, point)
                    },
                ));
            if ways.iter().all(|way| !keys.contains(&way.0)) {
                // The outermost stone is the likeliest to be the last.
                ways.retain(|way| holds(&way.2, start));
                ways.sort_by_key(|way| from_centre(way.3, position.size()));
                waiting.extend(
                    ways.last()
                        .map(|way| way.0.clone())
                        .inspect(|key| _ = keys.insert(key.clone())),
                );
            }
            for (parent, point, ..) in ways.into_iter().filter(|way| keys.contains(&way.0)) {
                moves.entry(parent).or_default().push(point);
            }
        }
        Ok(moves)
    }

    /// The moves of `position` in its own orientation, each with the position after it. Mirror
    /// images are left out, and the most played come first.
    fn children(
        self,
        moves: &Moves,
        position: &Position,
    ) -> Result<Vec<(Point, Position, Key)>, Error> {
        let (key, to_key) = Key::with_symmetry(position);
        let mut children = Vec::new();
        for &point in moves.get(&key).into_iter().flatten() {
            let point = to_key.inverse().point(point, position.size());
            // Players expect the first stones in the upper right.
            let point = Symmetry::of(position)
                .iter()
                .map(|it| it.point(point, position.size()))
                .max_by_key(|it| (it.column() + it.row(), it.row()))
                .unwrap_or(point);
            let next = after(position, point).ok_or(Error::Damaged)?;
            let key = Key::of(&next);
            children.push((std::cmp::Reverse(self.score(&key)?.games), point, next, key));
        }
        children.sort_by_key(|child| (child.0, child.1));
        children.dedup_by_key(|child| child.1);
        Ok(children.into_iter().map(|(_, point, next, key)| (point, next, key)).collect())
    }

    fn record(self, game: &Game) -> Result<Record, Error> {
        let (moves, mut record) = (self.moves(game.position())?, Record::from_game(game));
        let (end, mut seen) = (record.end(), HashSet::new());
        let (last, before) =
            (game.moves().last().and_then(|turn| turn.point()), record.parent(end));
        if let Some((point, before)) = last.zip(before) {
            let (facts, mover) =
                (self.facts(&Key::of(game.position()))?, game.position().to_move().opponent());
            let text = label(facts.winner, facts.claims.unwrap_or_default(), "", mover);
            (!text.is_empty()).then(|| record.annotate(before, Note::Label(point, &text)));
        }
        let mut waiting = vec![(end, game.position().clone())];
        while let Some((node, position)) = waiting.pop() {
            let (mut notes, mover) = (self.notes(&position)?, position.to_move());
            notes.comment.iter().for_each(|text| record.annotate(node, Note::Comment(text)));
            let is_lost = self.winner(&Key::of(&position))?.filter(|&winner| winner != mover);
            let first = waiting.len();
            for (point, next, key) in self.children(&moves, &position)? {
                let (facts, own) =
                    (self.facts(&key)?, notes.labels.iter().position(|it| it.0 == point));
                let own = own.map(|index| notes.labels.swap_remove(index).1).unwrap_or_default();
                let text =
                    label(facts.winner.or(is_lost), facts.claims.unwrap_or_default(), &own, mover);
                if !text.is_empty() {
                    record.annotate(node, Note::Label(point, &text));
                }
                let child = record.add_move(node, mover, point);
                // What follows a transposition is written once.
                waiting.extend(seen.insert(key).then_some((child, next)));
            }
            waiting[first..].reverse();
            if Symmetry::of(&position).len() == 1 {
                notes
                    .labels
                    .iter()
                    .for_each(|(point, text)| record.annotate(node, Note::Label(*point, text)));
            }
        }
        Ok(record)
    }

    fn entries(self, start: &Position) -> Result<Vec<Entry>, Error> {
        let (moves, mut entries) = (self.moves(start)?, Vec::new());
        let (mut seen, mut waiting) = (HashSet::new(), vec![(start.clone(), Key::of(start))]);
        while let Some((position, key)) = waiting.pop() {
            let children =
                self.children(&moves, &position)?.into_iter().map(|(_, next, key)| (next, key));
            waiting.extend(children.filter(|child| seen.insert(child.1.clone())));
            let (facts, notes) = (self.facts(&key)?, self.notes(&position)?);
            let claim = facts.claims.and_then(|claims| claims.agreed()).map(|claim| claim.winner());
            let chance = facts.estimate.map(|estimate| estimate.chance);
            let (result, comment) =
                (facts.winner.map(Some).or(claim), notes.comment.unwrap_or_default());
            entries.push(Entry { position, result, chance, comment, labels: notes.labels });
        }
        Ok(entries)
    }
}

/// Whether some image of `start` lies within `position`.
fn holds(position: &Position, start: &Position) -> bool {
    Symmetry::all().any(|symmetry| {
        let is_held = |colour| {
            start
                .stones(colour)
                .all(|it| position.stone(symmetry.point(it, start.size())) == Some(colour))
        };
        COLOURS.into_iter().all(is_held)
    })
}

fn from_centre(point: Point, size: usize) -> usize {
    [point.column(), point.row()].iter().map(|at| at.abs_diff(size / 2).pow(2)).sum()
}

impl Book {
    /// The moves of `game`, and then all that the book holds after them. A move's label starts with
    /// `W` or `L` if it is proven to win or to lose, and with `w`, `l` or `d` for a claim.
    pub fn to_record(&self, game: &Game) -> Result<Record, Error> {
        self.read(|tables| tables.record(game))
    }

    /// The same positions for Rapfi's database, which does not tell a proof from a claim.
    pub fn to_entries(&self, start: &Position) -> Result<Vec<Entry>, Error> {
        self.read(|tables| tables.entries(start))
    }
}

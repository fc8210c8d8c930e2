//! Comments on positions, and labels on their points.

use crate::key::Key;
use crate::store::Tables;
use crate::{Book, Error};
use suansha::{Point, Position, Symmetry};

/// Where a note is kept: the position's key, and a point in its orientation or nothing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub Key, pub String);

impl Place {
    pub fn of(position: &Position, point: Option<Point>) -> Self {
        let (key, to_key) = Key::with_symmetry(position);
        // In a symmetrical position, the images of a point share its label.
        let least = |point| {
            let image = |it: &Symmetry| it.then(to_key).point(point, position.size());
            Symmetry::of(position).iter().map(image).min()
        };
        Self(key, point.and_then(least).map(|point| point.to_string()).unwrap_or_default())
    }
}

/// A position's notes, in its own orientation.
#[derive(Default)]
pub struct Notes {
    pub comment: Option<String>,
    pub labels: Vec<(Point, String)>,
}

/// Control characters would drive a terminal.
pub fn plain(text: &str) -> String {
    text.replace(|it: char| it.is_control() && it != '\n' && it != '\t', "").trim().into()
}

impl Tables<'_> {
    fn texts(self, Place(key, point): &Place) -> Result<Vec<String>, Error> {
        self.rows(
            "SELECT text FROM notes WHERE key = ? AND point = ? ORDER BY id",
            (key, point),
            |row| row.get(0),
        )
    }

    /// Keeps `text` beside those that are there, unless they hold all its lines. Returns whether it did.
    pub fn add_note(self, place: &Place, text: &str) -> Result<bool, Error> {
        let known = self.texts(place)?;
        let known =
            std::collections::HashSet::<&str>::from_iter(known.iter().flat_map(|it| it.lines()));
        let is_new = text.lines().any(|line| !line.is_empty() && !known.contains(line));
        if is_new {
            self.run(
                "INSERT INTO notes(key, point, text) VALUES(?, ?, ?)",
                (&place.0, &place.1, text),
            )?;
        }
        Ok(is_new)
    }

    /// Comments are joined. Of several labels on a point, the first is shown.
    pub fn notes(self, position: &Position) -> Result<Notes, Error> {
        let ((key, to_key), mut notes) = (Key::with_symmetry(position), Notes::default());
        let mut symmetries = None;
        self.each("SELECT point, text FROM notes WHERE key = ? ORDER BY id", [key], |row| {
            let (point, text): (String, String) = (row.get(0)?, row.get(1)?);
            if point.is_empty() {
                notes.comment =
                    Some(notes.comment.take().map_or(text.clone(), |it| format!("{it}\n{text}")));
                return Ok(());
            }
            let point = on_board(&point, position)?;
            for &symmetry in symmetries.get_or_insert_with(|| Symmetry::of(position)).iter() {
                let image = to_key.inverse().then(symmetry).point(point, position.size());
                if notes.labels.iter().all(|label| label.0 != image) {
                    notes.labels.push((image, text.clone()));
                }
            }
            Ok(())
        })?;
        Ok(notes)
    }
}

/// A point as a table holds it.
pub fn on_board(text: &str, position: &Position) -> Result<Point, Error> {
    let point = text.parse().ok().filter(|it: &Point| it.column().max(it.row()) < position.size());
    point.ok_or(Error::Damaged)
}

impl Book {
    /// Replaces the comment on `position`, or with a `point` the label there. An empty text removes it.
    pub fn set_note(
        &self,
        position: &Position,
        point: Option<Point>,
        text: &str,
    ) -> Result<(), Error> {
        let point = point.map(|point| on_board(&point.to_string(), position)).transpose()?;
        let place = Place::of(position, point);
        self.write(|tables| {
            tables.run("DELETE FROM notes WHERE key = ? AND point = ?", (&place.0, &place.1))?;
            tables.add_note(&place, &plain(text)).map(drop)
        })
    }
}

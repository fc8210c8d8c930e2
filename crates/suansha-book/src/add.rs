//! Adding records, databases and other books, in batches.

use crate::claims::read_label;
use crate::games::StoredGame;
use crate::key::{Key, after};
use crate::notes::{Place, plain};
use crate::{Book, Claims, Error, Estimate, Outcome};
use suansha::{Move, Point, Position, Rule};
use suansha_records::database::Entry;
use suansha_records::{Format, Info, NodeId, Note, Record};

/// The positions that wait to be written together: some 150 MB.
const BATCH: usize = 2_000_000;
/// A note takes the memory of about this many.
const NOTE_WEIGHT: usize = 3;

/// What was new to the book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Added {
    /// Games.
    pub games: usize,
    /// Positions of libraries that are new, or have a new claim.
    pub positions: usize,
    /// Comments and labels.
    pub notes: usize,
    /// Proofs.
    pub proofs: usize,
}

/// Gathers things for a book. Only those before the last [`flush`](Self::flush) are sure to be kept.
pub struct Adder<'a> {
    book: &'a Book,
    games: Vec<StoredGame>,
    claims: Vec<(Key, u8)>,
    notes: Vec<(Place, String)>,
    estimates: Vec<(Key, Estimate)>,
    waiting: usize,
    added: Added,
}

impl Book {
    /// Starts adding. What the book holds already changes nothing.
    pub fn adder(&self) -> Adder<'_> {
        let (games, claims, notes, estimates, waiting, added) = Default::default();
        Adder { book: self, games, claims, notes, estimates, waiting, added }
    }
}

impl Adder<'_> {
    /// Adds a record from a file of this `format`: its main line if it is a game, and all else as a library.
    pub fn record(&mut self, record: &Record, rule: Rule, format: Format) -> Result<(), Error> {
        let facts = [Info::Black, Info::White, Info::Event, Info::Date]
            .map(|it| record.info(it).map(String::from));
        let has_variations = record.main_line().any(|node| record.children(node).nth(1).is_some());
        let is_named =
            facts[..2].iter().any(Option::is_some) || record.info(Info::Result).is_some();
        let is_game =
            !matches!(format, Format::Lib | Format::Openings | Format::PuzzleBook | Format::Proof)
                && (is_named || !has_variations);
        if is_game {
            let game = record.replay(record.end(), rule).game;
            let stated = || Outcome::of_result(record.info(Info::Result)?);
            let outcome = game.outcome().map(|it| Outcome::of(it.winner())).or_else(stated);
            if !game.moves().is_empty() {
                self.game(StoredGame::new(&game, facts, outcome))?;
            }
        }
        let is_said = |note| matches!(note, Note::Comment(_) | Note::Label(..));
        if !is_game
            || has_variations
            || record.main_line().any(|node| record.notes(node).any(is_said))
        {
            self.tree(record, rule, format == Format::Lib)?;
        }
        Ok(())
    }

    fn tree(&mut self, record: &Record, rule: Rule, is_library: bool) -> Result<(), Error> {
        let start = record.replay(NodeId::ROOT, rule).game.position().clone();
        let mut waiting = vec![(NodeId::ROOT, start)];
        while let Some((node, position)) = waiting.pop() {
            self.position(&position, None)?;
            let labels = || {
                record.notes(node).filter_map(|it| {
                    if let Note::Label(point, text) = it { Some((point, text)) } else { None }
                })
            };
            // Where there is a `b`, the letters only name variations. Outside RenLib they mostly do.
            let is_lettering = labels().any(|label| label.1 == "b");
            for (point, text) in labels() {
                let is_claim =
                    !is_lettering && (is_library || text.starts_with(['W', 'L', 'w', 'l']));
                self.label(&position, point, text, is_claim)?;
            }
            record
                .comment(node)
                .iter()
                .try_for_each(|text| self.note(Place::of(&position, None), text))?;
            let is_over = record.turn(node).is_some_and(|(colour, turn)| {
                turn.point().is_some_and(|it| position.makes_five(it, colour))
            });
            let children = record.children(node).filter(|_| !is_over);
            waiting.extend(
                children
                    .filter_map(|child| Some((child, next_position(record, child, &position)?))),
            );
        }
        Ok(())
    }

    /// Adds an entry of Rapfi's or Yixin's database. Its result is a claim.
    pub fn entry(&mut self, entry: &Entry) -> Result<(), Error> {
        let position = &entry.position;
        self.position(position, entry.result.map(Outcome::of))?;
        if let Some(chance) = entry.chance {
            self.estimates.push((Key::of(position), Estimate { chance, nodes: 0, tried: 0 }));
        }
        entry
            .labels
            .iter()
            .try_for_each(|(point, text)| self.label(position, *point, text, true))?;
        self.note(Place::of(position, None), &entry.comment)
    }

    /// Adds all that `other` holds, which must be another file. Its proofs are checked again, on so
    /// many `threads`.
    pub fn book(&mut self, other: &Book, threads: usize) -> Result<(), Error> {
        other.read(|tables| {
            tables.each_game(|game| self.game(game))?;
            tables.each("SELECT key, outcomes FROM claims", (), |row| {
                self.claims.push((Key::of(&row.get::<_, Key>(0)?.position()?), row.get(1)?));
                self.count(1)
            })?;
            tables.each("SELECT key, point, text FROM notes ORDER BY id", (), |row| {
                let (position, point) =
                    (row.get::<_, Key>(0)?.position()?, row.get::<_, String>(1)?);
                let point = (!point.is_empty()).then(|| crate::notes::on_board(&point, &position));
                self.note(Place::of(&position, point.transpose()?), &row.get::<_, String>(2)?)
            })?;
            tables.each("SELECT key FROM estimates", (), |row| {
                let key: Key = row.get(0)?;
                self.estimates.extend(tables.facts(&key)?.estimate.map(|estimate| (key, estimate)));
                self.count(1)
            })?;
            // Later positions come first, so that steps are backed up again and not copied whole.
            let sql = "SELECT key FROM results WHERE proof NOT NULL ORDER BY length(key) DESC";
            for key in tables.rows(sql, (), |row| row.get::<_, Key>(0))? {
                let position = key.position()?;
                if self.book.facts(&position)?.winner.is_none() {
                    let proof = tables.proof(&position)?.ok_or(Error::Damaged)?;
                    self.proof(&proof, threads)?;
                }
            }
            Ok(())
        })
    }

    /// As [`Book::add_proof`].
    pub fn proof(&mut self, proof: &suansha::Proof, threads: usize) -> Result<(), Error> {
        self.added.proofs += usize::from(self.book.add_proof(proof, threads)?);
        Ok(())
    }

    /// Writes what is waiting, and says what has been new so far.
    pub fn flush(&mut self) -> Result<Added, Error> {
        // In the order of a table, each of its pages is written once.
        self.claims.sort_unstable();
        self.claims.dedup_by(|next, kept| {
            let is_same = next.0 == kept.0;
            kept.1 |= if is_same { next.1 } else { 0 };
            is_same
        });
        self.notes.sort_by(|one, other| one.0.cmp(&other.0));
        let mut added = self.added;
        self.book.write(|tables| {
            added.games += tables.add_games(&self.games)?;
            let sql = "INSERT INTO claims VALUES(?1, ?2) ON CONFLICT DO UPDATE SET outcomes = outcomes | ?2 WHERE ?2 & ~outcomes";
            for (key, outcomes) in &self.claims {
                added.positions += tables.run(sql, (key, outcomes))?;
            }
            for (place, text) in &self.notes {
                added.notes += usize::from(tables.add_note(place, text)?);
            }
            self.estimates.iter().try_for_each(|(key, estimate)| tables.add_estimate(key, *estimate))
        })?;
        *self = Self { added, ..self.book.adder() };
        Ok(added)
    }

    fn game(&mut self, game: StoredGame) -> Result<(), Error> {
        let length = game.length();
        self.games.push(game);
        self.count(length)
    }

    fn position(&mut self, position: &Position, claim: Option<Outcome>) -> Result<(), Error> {
        self.claims.push((Key::of(position), Claims::of(claim).0));
        self.count(1)
    }

    fn label(
        &mut self,
        position: &Position,
        point: Point,
        text: &str,
        may_claim: bool,
    ) -> Result<(), Error> {
        if point.column().max(point.row()) >= position.size() {
            return Ok(());
        }
        let (claim, shown) = read_label(text.trim(), position.to_move());
        match claim.filter(|_| may_claim).zip(after(position, point)) {
            Some((claim, next)) => {
                self.position(&next, Some(claim))?;
                self.note(Place::of(position, Some(point)), shown)
            }
            None => self.note(Place::of(position, Some(point)), text),
        }
    }

    fn note(&mut self, place: Place, text: &str) -> Result<(), Error> {
        let text = plain(text);
        if text.is_empty() {
            return Ok(());
        }
        self.notes.push((place, text));
        self.count(NOTE_WEIGHT)
    }

    fn count(&mut self, weight: usize) -> Result<(), Error> {
        self.waiting += weight;
        if self.waiting < BATCH { Ok(()) } else { self.flush().map(drop) }
    }
}

/// The position at `node`, unless its move is illegal.
fn next_position(record: &Record, node: NodeId, before: &Position) -> Option<Position> {
    if record.notes(node).any(|note| matches!(note, Note::Stone(..))) {
        return Some(record.replay(node, before.rule()).game.position().clone());
    }
    match record.turn(node) {
        None => Some(before.clone()),
        Some((colour, turn)) if colour == before.to_move() => after(before, turn),
        Some((_, turn)) => after(&after(before, Move::Pass)?, turn),
    }
}

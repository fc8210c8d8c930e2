//! From games to labelled positions, in the layout that `train/suansha_train/samples.py` reads.

use crate::record::Record;
use anyhow::Result;
use suansha::training::{Inputs, Replay};
use suansha::{Point, Position};

/// A position's value is this much the next one's, and for the rest its own search's.
const FORESIGHT: f32 = 0.8;
const NO_MOVE: usize = u16::MAX as usize;
/// The patterns of one role.
const PATTERNS: u16 = 7 << 8;

/// The mover's expected result at each turn.
pub fn values(turns: &[(String, String, f32)]) -> Vec<f32> {
    let mut values = vec![0.0; turns.len()];
    let mut next = None;
    for (value, (played, best, chance)) in values.iter_mut().zip(turns).rev() {
        // What follows a slip says nothing of the position before it, and a win needs no help.
        let later = next.filter(|_| played == best && *chance > 0.0 && *chance < 1.0);
        *value = later.map_or(*chance, |later: f32| chance + FORESIGHT * (1.0 - later - chance));
        next = Some(*value);
    }
    values
}

/// The number of positions, then the positions, then their points; all of it little-endian.
pub fn arrays(records: &[Record]) -> Result<Vec<u8>> {
    let (mut count, mut positions, mut points) = (0_u64, Vec::new(), Vec::new());
    for (game, record) in records.iter().enumerate() {
        let mut replay = Replay::new(&Position::new(record.rule.parse()?, record.size)?);
        for point in &record.opening {
            replay.play(point.parse()?);
        }
        let labelled = record.turns.iter().zip(values(&record.turns));
        for (turn, ((played, best, chance), value)) in labelled.enumerate() {
            if let Some(inputs) = replay.inputs() {
                let best: Point = best.parse()?;
                // In a lost position the search only plays for time.
                let best = inputs.moves.iter().position(|it| it.0 == best && *chance > 0.0);
                let sizes = [inputs.points.len(), inputs.moves.len(), best.unwrap_or(NO_MOVE)];
                let numbers = [game, turn].into_iter().chain(sizes).chain(inputs.facts);
                positions.extend(numbers.flat_map(|number| (number as u16).to_le_bytes()));
                positions.extend(value.to_le_bytes());
                write_points(&inputs, &mut points);
                count += 1;
            }
            replay.play(played.parse()?);
        }
    }
    Ok([&count.to_le_bytes(), &positions[..], &points].concat())
}

fn write_points(inputs: &Inputs, bytes: &mut Vec<u8>) {
    for (at, patterns) in inputs.points.iter().enumerate() {
        // Their order does not matter, and sorted they show which points are alike.
        let mut rows = patterns.map(|pattern| inputs.role as u16 * PATTERNS + pattern);
        rows.sort_unstable();
        bytes.extend(rows.into_iter().flat_map(u16::to_le_bytes));
        bytes.extend(inputs.moves.get(at).map_or([0; 4], |&(point, near)| {
            [near[0], near[1], point.column() as u8, point.row() as u8]
        }));
    }
}

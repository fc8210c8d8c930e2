//! A game of self-play, as a line of a file.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::path::Path;
use suansha::{Point, Position};

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub rule: String,
    pub size: usize,
    pub opening: Vec<String>,
    /// The move played, the best move, and the mover's winning chance. That is 0 or 1 only where
    /// the solver or the search saw the five.
    pub turns: Vec<(String, String, f32)>,
}

impl Record {
    pub fn read_all(path: &Path) -> Result<Vec<Self>> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let records: Result<_, _> =
            serde_json::Deserializer::from_slice(&bytes).into_iter().collect();
        records.with_context(|| format!("{} is damaged", path.display()))
    }

    /// The position `plies` before the last recorded turn, or as early as there is one.
    pub fn before_end(&self, plies: usize) -> Result<Position> {
        let turns = &self.turns[..self.turns.len().saturating_sub(plies + 1)];
        let mut position = Position::new(self.rule.parse()?, self.size)?;
        for point in self.opening.iter().chain(turns.iter().map(|turn| &turn.0)) {
            position.play(point.parse::<Point>()?)?;
        }
        Ok(position)
    }
}

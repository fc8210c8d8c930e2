//! Further winning fifth moves: those that `suansha fifths` would be slow to prove.

use super::work::Work;
use super::{Atlas, Fourth, VISITS, skeletons, state};
use crate::jobs::side_by_side;
use anyhow::Result;
use std::collections::HashSet;
use suansha::opening::in_atlas;
use suansha::training::expected_nodes;
use suansha::{Colour, Game};

/// The main fifth moves are the best so many, which is the most that Soosyrv-8 offers.
const MAIN_FIFTHS: usize = 8;
/// Each sieve gives the planner so many visits, and keeps so many moves.
const SIEVES: [(u32, usize); 2] = [(2, 2 * MAIN_FIFTHS), (300, MAIN_FIFTHS)];
/// A move that is expected to take fewer nodes is proven in under a second, and not worth its room.
const QUICK_NODES: f64 = 3e6;

struct Fifth {
    name: String,
    game: Game,
    expected_nodes: f64,
}

impl Atlas {
    /// Searches the main fifth moves after `fourths`, the cheapest first and one on each thread.
    pub(super) fn decide_fifth_moves(&self, work: &Work, fourths: Vec<Fourth>) -> Result<()> {
        let mut seen = HashSet::new();
        let fourths =
            fourths.into_iter().filter(|it| seen.insert(it.game.position().canonical().0));
        let fifths = side_by_side(fourths.collect(), work.threads, |it| Ok(main_fifth_moves(&it)))?;
        let mut fifths = Vec::from_iter(fifths.into_iter().flatten());
        fifths.sort_by(|one, other| {
            one.expected_nodes.total_cmp(&other.expected_nodes).then(one.name.cmp(&other.name))
        });
        seen.extend(skeletons(&self.output)?.iter().map(|it| it.position().canonical().0));
        fifths.retain(|it| {
            // The planner's figure is more often too high than too low.
            (QUICK_NODES..4.0 * self.fifth_nodes as f64).contains(&it.expected_nodes)
                && seen.insert(it.game.position().canonical().0)
        });
        eprintln!("{} fifth moves are to be searched", fifths.len());
        let alone = Work { threads: 1, memory_mib: work.memory_mib / work.threads, ..work.clone() };
        let decide = |Fifth { name, game, expected_nodes }| {
            let (proof, _) =
                alone.solve((game.position(), Colour::Black), self.fifth_nodes, |_| {})?;
            eprintln!("{name}: {}; {expected_nodes:.0} nodes were expected", state(proof.as_ref()));
            proof.map_or(Ok(()), |proof| self.publish(&alone, &name, &proof))
        };
        side_by_side(fifths, work.threads, decide).map(drop)
    }
}

/// Those of them that the library's atlas does not decide.
fn main_fifth_moves(fourth: &Fourth) -> Vec<Fifth> {
    let fifth = |point| {
        let mut game = fourth.game.clone();
        game.play(point).expect("the point is legal");
        Fifth { name: format!("{}-{point}", fourth.name), game, expected_nodes: 0.0 }
    };
    let plan = |fifth: &mut Fifth, visits| {
        fifth.expected_nodes = expected_nodes(fifth.game.position(), Colour::Black, visits).0;
    };
    let mut seen = HashSet::new();
    let mut fifths = Vec::from_iter(fourth.game.position().legal_points().map(fifth));
    fifths.retain(|it| seen.insert(it.game.position().canonical().0));
    for (visits, count) in SIEVES {
        fifths.iter_mut().for_each(|it| plan(it, visits));
        fifths.sort_by(|one, other| one.expected_nodes.total_cmp(&other.expected_nodes));
        fifths.truncate(count);
    }
    fifths.retain(|it| in_atlas(&it.game).is_none());
    fifths.iter_mut().for_each(|it| plan(it, VISITS));
    fifths
}

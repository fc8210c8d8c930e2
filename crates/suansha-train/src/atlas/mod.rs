//! Makes the atlas: checked proofs about the Renju openings, kept as skeletons.

mod fifths;
#[cfg(test)]
mod tests;
mod work;

use crate::write_whole;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::num::NonZero;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};
use suansha::opening::{NamedOpening, OPENINGS};
use suansha::proof::Skeleton;
use suansha::training::expected_nodes;
use suansha::{Colour, Game, Move, Point, Position, Proof};
use work::Work;

/// The library holds each skeleton up to this move of the game, which keeps the app's download small.
const LAST_MOVE: usize = 9;
/// Of a skeleton that starts after this move it holds only the result.
const FIFTH_MOVE: usize = 5;
/// The planner's visits for telling which side to prove a win for.
const VISITS: u32 = 2000;

#[derive(clap::Args)]
pub struct Atlas {
    /// Keeps the searches, so that a stopped run carries on
    pub work: PathBuf,
    /// Openings such as kagetsu, or main fourth moves such as kagetsu-g7 [default: all openings]
    #[arg(value_parser = named)]
    pub targets: Vec<Target>,
    /// The folder of the skeletons
    #[arg(short, long, default_value = "proofs/atlas")]
    pub output: PathBuf,
    /// Where the library's part of them is written
    #[arg(long, default_value = "crates/suansha/src/opening/atlas.skeletons")]
    pub tops: PathBuf,
    /// The further nodes for each opening
    #[arg(long, default_value_t = 1_000_000_000)]
    pub nodes: u64,
    /// Those for each main fourth move that is named, or of an open opening and expected to take fewer
    #[arg(long, default_value_t = 20_000_000)]
    pub fourth_nodes: u64,
    /// Those for each main fifth move of the targets
    #[arg(long, default_value_t = 0)]
    pub fifth_nodes: u64,
    /// [default: all cores]
    #[arg(long)]
    pub threads: Option<NonZero<usize>>,
    /// In MiB
    #[arg(long, default_value_t = 6000)]
    pub memory: usize,
}

/// An opening, or just one of its main fourth moves.
#[derive(Clone)]
pub struct Target(NamedOpening, Option<Fourth>);

fn named(name: &str) -> Result<Target> {
    let target =
        |opening: NamedOpening| match main_fourth_moves(&opening).find(|it| it.name == name) {
            None if opening.name != name => None,
            fourth => Some(Target(opening, fourth)),
        };
    OPENINGS.into_iter().find_map(target).context("no opening or main fourth move has that name")
}

impl Atlas {
    pub fn run(&self) -> Result<()> {
        [&self.work, &self.output].into_iter().try_for_each(std::fs::create_dir_all)?;
        let threads = self.threads.map_or_else(std::thread::available_parallelism, Ok)?.get();
        let work = Work { folder: self.work.clone(), threads, memory_mib: self.memory };
        let all = OPENINGS.map(|opening| Target(opening, None));
        let targets = if self.targets.is_empty() { &all[..] } else { &self.targets };
        for Target(opening, fourth) in targets {
            if self.path(opening.name).exists() {
                continue;
            }
            if let Some(fourth) = fourth {
                self.decide_fourth_move(&work, fourth, f64::INFINITY)?;
            } else if !self.decide(&work, opening)? {
                for fourth in main_fourth_moves(opening) {
                    self.decide_fourth_move(&work, &fourth, self.fourth_nodes as f64)?;
                }
            }
        }
        if self.fifth_nodes > 0 {
            let fourths = |Target(opening, fourth): &Target| {
                fourth.clone().map_or_else(|| main_fourth_moves(opening).collect(), |it| vec![it])
            };
            self.decide_fifth_moves(&work, targets.iter().flat_map(fourths).collect())?;
        }
        write_whole(&self.tops, tops(&skeletons(&self.output)?).as_bytes())
    }

    /// Returns whether the opening is proven. Either way it keeps the fourth moves that are.
    fn decide(&self, work: &Work, opening: &NamedOpening) -> Result<bool> {
        if self.nodes == 0 {
            return Ok(false);
        }
        let (position, mut lemmas) = (opening.game().position().clone(), Vec::new());
        let fourths = Vec::from_iter(main_fourth_moves(opening));
        fourths.iter().try_for_each(|it| self.recall(work, it.game.position()).map(drop))?;
        let (proof, nodes) =
            work.solve((&position, favourite(&position).0), self.nodes, |status| {
                let open = Vec::from_iter(status.open.iter().map(Move::to_string)).join(" ");
                eprintln!(
                    "{}: {} replies beaten, and not {open}",
                    opening.name,
                    status.beaten.len()
                );
                lemmas =
                    status.lemmas(|line| fourths.iter().any(|it| line == [Move::Place(it.point)]));
            })?;
        eprintln!("{}: {} after {nodes} nodes", opening.name, state(proof.as_ref()));
        let Some(proof) = proof else {
            return lemmas.iter().try_for_each(|it| work.keep_lemma(&it.proof)).map(|()| false);
        };
        self.publish(work, opening.name, &proof)?;
        for fourth in fourths {
            // Its skeleton is part of the opening's now.
            if self.path(&fourth.name).exists() {
                std::fs::remove_file(self.path(&fourth.name))?;
            }
            if let Ok(lemma) = proof.extract(&[fourth.point.into()]) {
                work.keep_lemma(&lemma)?;
            }
        }
        Ok(true)
    }

    /// It is searched only if it is expected to take fewer nodes than `hopeless`.
    fn decide_fourth_move(&self, work: &Work, fourth: &Fourth, hopeless: f64) -> Result<()> {
        let (name, position) = (&fourth.name, fourth.game.position());
        if self.fourth_nodes == 0 || self.path(name).exists() {
            return Ok(());
        }
        let (mut proof, (winner, expected)) = (self.recall(work, position)?, favourite(position));
        if proof.is_none() && expected < hopeless {
            // So the other opening that leads here goes on with the same search.
            let to_key = position.canonical().1;
            let found =
                work.solve((&to_key.position(position), winner), self.fourth_nodes, |_| {})?.0;
            proof = found.map(|it| it.mirrored(to_key.inverse()));
        }
        eprintln!("{name}: {}; {expected:.0} nodes were expected", state(proof.as_ref()));
        let Some(proof) = proof else { return Ok(()) };
        self.publish(work, name, &proof)?;
        work.keep_lemma(&proof)
    }

    /// The proof after a fourth move that an earlier run found, even if only its skeleton is left.
    fn recall(&self, work: &Work, position: &Position) -> Result<Option<Proof>> {
        if let Some(proof) = work.lemma(position) {
            return Ok(Some(proof));
        }
        let is_alike = |it: &Skeleton| it.position().canonical().0 == position.canonical().0;
        if let Some(skeleton) = skeletons(&self.output)?.into_iter().find(is_alike) {
            work.keep_lemma(&work.rebuild(skeleton)?)?;
        }
        Ok(work.lemma(position))
    }

    /// Writes the skeleton of `proof`, once the checker has accepted it.
    fn publish(&self, work: &Work, name: &str, proof: &Proof) -> Result<()> {
        let text = proof.version_3().to_string();
        let verdict =
            suansha_check::check_stream(text.as_bytes(), None, work.threads, |_| Continue(()))?;
        ensure!(verdict == suansha_check::Verdict::Valid, "{name}: the checker says {verdict:?}");
        let skeleton = Skeleton::cut(proof).context("the proof has no node")?;
        write_whole(&self.path(name), skeleton.to_string().as_bytes())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.output.join(format!("{name}.skeleton"))
    }
}

fn state(proof: Option<&Proof>) -> String {
    proof.map_or("open".into(), |it| format!("{} wins by {} lines", it.winner(), it.node_count()))
}

/// The side whose win should be quicker to prove, and the nodes that it should take.
fn favourite(position: &Position) -> (Colour, f64) {
    let [black, white] =
        [Colour::Black, Colour::White].map(|side| (side, expected_nodes(position, side, VISITS).0));
    if black.1 <= white.1 { black } else { white }
}

#[derive(Clone)]
struct Fourth {
    name: String,
    point: Point,
    game: Game,
}

fn main_fourth_moves(opening: &NamedOpening) -> impl Iterator<Item = Fourth> + use<> {
    let (name, start) = (opening.name, opening.game());
    opening.main_fourth_moves().into_iter().map(move |point| {
        let mut game = start.clone();
        game.play(point).expect("the point is legal");
        Fourth { name: format!("{name}-{point}"), point, game }
    })
}

/// The skeletons in `folder`, by name.
fn skeletons(folder: &Path) -> Result<Vec<Skeleton>> {
    let paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "skeleton"));
    paths.sort();
    paths.iter().map(|path| Ok(std::fs::read_to_string(path)?.parse()?)).collect()
}

/// The text that the library holds: the top of each, and no position twice.
fn tops(skeletons: &[Skeleton]) -> String {
    let mut seen = HashSet::new();
    let distinct = skeletons.iter().filter(|it| seen.insert(it.position().canonical().0));
    let top = |skeleton: &Skeleton| {
        let position = skeleton.position();
        let stones = position.points().filter(|&it| !position.is_empty(it)).count();
        let plies = if stones < FIFTH_MOVE { LAST_MOVE - stones } else { 0 };
        // Its first node has the winner's move, or else comes before any.
        let first = usize::from(position.to_move() == skeleton.winner());
        skeleton.top((plies - first) / 2).to_string()
    };
    distinct.map(top).collect()
}

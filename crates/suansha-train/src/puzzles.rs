//! The shipped puzzles: at most one from each game of self-play.

use crate::record::Record;
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use suansha::study::{Goal, Puzzle, Study, Tag};
use suansha::{Colour, Game, Limits, Mode, Point, Position, Query, Solver};

/// Wins by threats are sought among this many plies at the end of a game.
const LAST_PLIES: usize = 8;
/// With more stones, a diagram is hard to read.
const MOST_STONES: usize = 110;
/// A defence is worth finding if it leaves the defender this chance.
const PLAYABLE: f32 = 0.25;
const NODES: u64 = 60_000;
/// A kept puzzle may have come from a longer search.
const KEPT_NODES: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct Mine {
    /// Files of games from `play`
    games: Vec<PathBuf>,
    /// The file to write; the puzzles that it holds are kept, since users have solved them
    #[arg(short, long)]
    output: PathBuf,
    /// How many to have of each rule, grade and mode
    #[arg(long, default_value_t = 120)]
    each: usize,
    /// How many defences to have
    #[arg(long, default_value_t = 240)]
    defences: usize,
    /// How many foul traps to have, at least
    #[arg(long, default_value_t = 90)]
    foul_traps: usize,
    /// How many games to search for wins by threats, which is slow
    #[arg(long, default_value_t = 4000)]
    threat_games: usize,
}

impl Mine {
    pub fn run(&self) -> Result<()> {
        let (mut study, mut solver, mut set) = (Study::default(), Solver::new(16), Set::default());
        if self.output.exists() {
            let mut kept = Puzzle::read_all(&std::fs::read_to_string(&self.output)?)?;
            kept.sort_by_key(|puzzle| stones(&puzzle.position));
            for puzzle in kept {
                if !set.puzzles.iter().any(|earlier| leads_to(&earlier.position, &puzzle.position))
                {
                    set.add(study.regraded(&puzzle, &Limits::nodes(KEPT_NODES)).unwrap_or(puzzle));
                }
            }
        }
        let (limits, mut searched) = (Limits::nodes(NODES), 0);
        for path in &self.games {
            for record in Record::read_all(path)?.iter().filter(|it| it.size == 15) {
                let mut mine = |goal, position: Option<Game>, mode| {
                    let found = study.mine_for(goal, position.as_slice(), mode, &limits, |_| {});
                    found.into_iter().find(|puzzle| self.wants(&set, puzzle))
                };
                let ending = played_out(record, &mut solver)?;
                let mut found = mine(Goal::Win, ending.clone(), Mode::Vcf);
                if set.defences < self.defences && found.is_none() {
                    found = playable(record)?
                        .into_iter()
                        .find_map(|it| mine(Goal::Defend, Some(it), Mode::Vcf));
                }
                if searched < self.threat_games && found.is_none() && ending.is_some() {
                    (found, searched) = (mine(Goal::Win, ending, Mode::Vct), searched + 1);
                }
                found.into_iter().for_each(|puzzle| set.add(puzzle));
            }
            self.save(&mut set)?;
            eprintln!(
                "{} puzzles, {} defences, {} foul traps",
                set.puzzles.len(),
                set.defences,
                set.foul_traps
            );
        }
        self.save(&mut set)
    }

    fn save(&self, set: &mut Set) -> Result<()> {
        set.puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.goal, puzzle.moves));
        crate::write_whole(&self.output, Puzzle::write_all(&set.puzzles).as_bytes())
    }

    fn wants(&self, set: &Set, puzzle: &Puzzle) -> bool {
        stones(&puzzle.position) <= MOST_STONES
            && !set.shapes.contains(&puzzle.position.canonical().0)
            && (puzzle.goal == Goal::Defend
                || (is_foul_trap(puzzle) && set.foul_traps < self.foul_traps)
                || set.counts.get(&class(puzzle)).is_none_or(|&count| count < self.each))
            && !set.puzzles.iter().any(|it| {
                leads_to(&it.position, &puzzle.position) || leads_to(&puzzle.position, &it.position)
            })
    }
}

#[derive(Default)]
struct Set {
    puzzles: Vec<Puzzle>,
    shapes: HashSet<suansha::CanonicalKey>,
    counts: HashMap<String, usize>,
    defences: usize,
    foul_traps: usize,
}

impl Set {
    fn add(&mut self, mut puzzle: Puzzle) {
        // Nobody has these games, or knows their players.
        puzzle.source = None;
        self.shapes.insert(puzzle.position.canonical().0);
        *self.counts.entry(class(&puzzle)).or_default() += 1;
        self.defences += usize::from(puzzle.goal == Goal::Defend);
        self.foul_traps += usize::from(is_foul_trap(&puzzle));
        self.puzzles.push(puzzle);
    }
}

fn class(puzzle: &Puzzle) -> String {
    format!("{} {} {} {}", puzzle.position.rule(), puzzle.goal, puzzle.mode, puzzle.grade)
}

fn is_foul_trap(puzzle: &Puzzle) -> bool {
    puzzle.goal == Goal::Win && puzzle.tags.contains(&Tag::FoulTrap)
}

fn stones(position: &Position) -> usize {
    position.points().filter(|&point| !position.is_empty(point)).count()
}

/// Whether `later` is further on in the same game, with the same side attacking.
fn leads_to(earlier: &Position, later: &Position) -> bool {
    let is_held = |colour| earlier.stones(colour).all(|it| later.stone(it) == Some(colour));
    (earlier.rule(), earlier.to_move()) == (later.rule(), later.to_move())
        && [Colour::Black, Colour::White].into_iter().all(is_held)
}

/// The last plies, and then the win: a record stops once that is proven.
fn played_out(record: &Record, solver: &mut Solver) -> Result<Option<Game>> {
    let mut game = Game::new(record.before_end(LAST_PLIES)?);
    for turn in &record.turns[record.turns.len().saturating_sub(LAST_PLIES + 1)..] {
        if turn.chance() == 1.0 {
            break;
        }
        game.play(turn.0.parse::<Point>()?)?;
    }
    if game.outcome().is_some() {
        return Ok(Some(game));
    }
    let solution = solver.solve(game.position(), &Query::new(Mode::Vct, Limits::nodes(NODES / 16)));
    let Some(win) = solution.verdict.win() else { return Ok(None) };
    win.line.iter().try_for_each(|&turn| game.play(turn))?;
    Ok(Some(game))
}

/// The positions in which the search saw one move only, and a fair chance with it.
fn playable(record: &Record) -> Result<Vec<Game>> {
    let turns = record.turns.iter().rev().enumerate();
    let is_wanted =
        |turn: &crate::record::Turn| turn.1.len() == 1 && (PLAYABLE..0.9).contains(&turn.chance());
    turns
        .filter(|it| is_wanted(it.1))
        .map(|(plies, _)| Ok(Game::new(record.before_end(plies)?)))
        .collect()
}

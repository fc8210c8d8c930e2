//! A book of many games and a large library: `cargo bench -p suansha-book -- GAMES MOVES`.

use fastrand::Rng;
use std::time::Instant;
use suansha::{Game, Point, Position, Rule};
use suansha_book::Book;
use suansha_records::{Format, Info, NodeId, Record};

/// A move near the last one, so that games share their first moves as real ones do.
fn next_move(game: &Game, random: &mut Rng) -> Point {
    let last = game.moves().last().and_then(|turn| turn.point());
    for reach in (4..).map(|tries| tries / 4) {
        let mut near = |at: usize| (at + random.usize(..=2 * reach)).saturating_sub(reach);
        let point =
            last.map_or(Point::new(7, 7), |last| Point::new(near(last.column()), near(last.row())));
        if let Some(point) = point.filter(|&point| game.position().check_legal(point).is_ok()) {
            return point;
        }
    }
    unreachable!("the board is never full")
}

fn game(empty: &Position, number: usize) -> Record {
    let (mut game, random) = (Game::new(empty.clone()), &mut Rng::with_seed(number as u64).fork());
    for _ in 0..random.usize(25..=75) {
        if game.outcome().is_none() {
            game.play(next_move(&game, random)).unwrap();
        }
    }
    let mut record = Record::from_game(&game);
    record.set_info(Info::Black, &format!("player {}", number % 5000));
    record.set_info(Info::Result, ["B+", "W+", "0"][number % 3]);
    record
}

/// Lines of about twenty moves, which branch near their ends.
fn library(empty: &Position, moves: usize) -> Record {
    let (mut record, mut game, random) =
        (Record::new(empty), Game::new(empty.clone()), &mut Rng::with_seed(1));
    let mut path = vec![NodeId::ROOT];
    for _ in 0..moves {
        while path.len() > 2 && (game.outcome().is_some() || random.usize(..40) < path.len()) {
            game.undo().and(path.pop());
        }
        let (colour, point) = (game.position().to_move(), next_move(&game, random));
        path.push(record.add_move(path[path.len() - 1], colour, point));
        game.play(point).unwrap();
    }
    record
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut sizes = std::env::args().filter_map(|word| word.parse().ok());
    let (games, moves) = (sizes.next().unwrap_or(150_000), sizes.next().unwrap_or(10_000_000));
    let (folder, empty) = (tempfile::tempdir()?, Position::new(Rule::Renju, 15)?);
    let path = folder.path().join("scale.book");
    let book = Book::create(&path)?;
    let add = |name: &str, records: Vec<Record>, format| {
        let (start, mut adder) = (Instant::now(), book.adder());
        records.iter().try_for_each(|record| adder.record(record, Rule::Renju, format))?;
        adder.flush().map(|added| println!("{name}: {:.1?}, {added:?}", start.elapsed()))
    };
    add("games", (0..games).map(|number| game(&empty, number)).collect(), Format::Sgf)?;
    add("library", vec![library(&empty, moves)], Format::Lib)?;
    let mut times = Vec::new();
    for number in 0..200 {
        let (record, book) = (game(&empty, number), Book::open(&path)?);
        let game =
            record.replay(record.node_at(number % 20).unwrap_or(NodeId::ROOT), Rule::Renju).game;
        let start = Instant::now();
        book.show(&game)?;
        times.push(start.elapsed());
    }
    times.sort();
    println!("show, newly opened: median {:.1?}, most {:.1?}", times[100], times[199]);
    println!("file: {} MiB", path.metadata()?.len() >> 20);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|line| println!("{line}"));
    Ok(())
}

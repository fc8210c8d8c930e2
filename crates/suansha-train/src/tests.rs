use crate::record::Record;
use crate::round::Round;
use crate::samples::values;
use suansha::{Limits, Mode, Query, Solver};

fn round(directory: &std::path::Path, threads: usize) -> Round {
    let threads = threads.try_into().ok();
    Round { directory: directory.into(), games: 260, nodes: 20, weights: None, seed: 1, threads }
}

#[test]
fn a_resumed_round_keeps_its_files_and_plays_the_same_games() {
    let directory = tempfile::tempdir().unwrap();
    let [first, last] =
        ["1-250", "251-260"].map(|it| directory.path().join(format!("games-{it}.jsonl")));
    std::fs::write(&first, "kept").unwrap();
    round(directory.path(), 1).play().unwrap();
    let games = std::fs::read(&last).unwrap();
    std::fs::remove_file(&last).unwrap();
    round(directory.path(), 2).play().unwrap();
    assert_eq!(
        (std::fs::read(&first).unwrap(), std::fs::read(&last).unwrap()),
        (b"kept".into(), games)
    );
}

#[test]
fn a_position_labelled_won_has_a_win() {
    let directory = tempfile::tempdir().unwrap();
    Round { games: 6, nodes: 500, ..round(directory.path(), 1) }.play().unwrap();
    let (mut solver, mut wins) = (Solver::default(), 0);
    for record in Record::read_all(&directory.path().join("games-1-6.jsonl")).unwrap() {
        for (plies, _) in record.turns.iter().rev().enumerate().filter(|(_, turn)| turn.2 == 1.0) {
            let query = Query::new(Mode::Full, Limits::nodes(3_000_000));
            assert!(
                solver.solve(&record.before_end(plies).unwrap(), &query).verdict.win().is_some()
            );
            wins += 1;
        }
    }
    assert!(wins > 3);
}

#[test]
fn a_value_looks_ahead_but_not_past_a_slip() {
    let turn = |played: &str, chance| (played.to_string(), "h8".to_string(), chance);
    let values = values(&[turn("a1", 0.6), turn("h8", 0.5), turn("h8", 0.0), turn("h8", 0.3)]);
    assert_eq!(values, [0.6, 0.9, 0.0, 0.3]);
}

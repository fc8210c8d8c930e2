use crate::network::Sizes;
use crate::record::Record;
use crate::round::Round;
use crate::rounds::Rounds;
use suansha::{Limits, Mode, Query, Solver};

fn round(directory: &std::path::Path, threads: usize) -> Round {
    let (directory, threads) = (directory.into(), threads.try_into().ok());
    Round { directory, games: 25, nodes: 20, weights: None, seed: 1, threads, games_per_file: 3 }
}

#[test]
fn a_round_plays_the_same_games_on_any_threads_and_keeps_its_files() {
    let played = |threads, kept: Option<&str>| {
        let directory = tempfile::tempdir().unwrap();
        let round = round(directory.path(), threads);
        kept.inspect(|kept| std::fs::write(round.files().next().unwrap(), kept).unwrap());
        round.play().unwrap();
        Vec::from_iter(round.files().map(|file| std::fs::read_to_string(file).unwrap()))
    };
    let (alone, resumed) = (played(1, None), played(4, Some("kept")));
    assert_eq!((alone.len(), resumed[0].as_str()), (9, "kept"));
    assert_eq!(alone[1..], resumed[1..]);
    assert_ne!(alone[1], alone[2]);
}

#[test]
fn rounds_go_from_nothing_to_a_network_and_carry_on() {
    let directory = tempfile::tempdir().unwrap();
    let run = |count| {
        let (directory, one) = (directory.path().into(), 1.try_into().unwrap());
        let rounds = vec![(100, 0); count];
        let rounds = Rounds { directory, rounds, weights: None, window: one, epochs: one, seed: 1 };
        rounds.run().unwrap()
    };
    let first = run(1);
    let written = || first.metadata().unwrap().modified().unwrap();
    let (before, second) = (written(), run(2));
    assert_eq!(written(), before);
    assert_ne!(std::fs::read(&first).unwrap(), std::fs::read(&second).unwrap());
    crate::read_network(&second).unwrap();
}

#[test]
fn a_position_labelled_won_has_a_win() {
    let directory = tempfile::tempdir().unwrap();
    Round { games: 6, games_per_file: 6, nodes: 500, ..round(directory.path(), 1) }.play().unwrap();
    let (mut solver, mut wins) = (Solver::default(), 0);
    for record in Record::read_all(&directory.path().join("games-1-6.jsonl")).unwrap() {
        for (plies, _) in
            record.turns.iter().rev().enumerate().filter(|(_, turn)| turn.chance() == 1.0)
        {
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
fn a_round_of_sizes_changes_the_network_and_is_seeded() {
    let directory = tempfile::tempdir().unwrap();
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/../suansha/src/engine/planner/sizes.bin");
    let run = |name| {
        let output = directory.path().join(name);
        let (weights, written) = (weights.into(), output.clone());
        Sizes { weights, output, rounds: 1, lines: 30, visits: 4, rate: 0.01, seed: 1 }
            .run()
            .unwrap();
        crate::read_network(&written).unwrap();
        std::fs::read(written).unwrap()
    };
    let first = run("first");
    assert!(first == run("second") && first != std::fs::read(weights).unwrap());
}

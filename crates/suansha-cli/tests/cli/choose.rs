use crate::common::run;
use crate::{BLOCK_IS_A_FOUL, OPEN_THREE};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn kill(arguments: &str) -> Value {
    run(&format!("move --level kill --json {arguments}")).row()
}

#[test]
fn the_first_move_is_the_centre() {
    assert_eq!(kill(""), json!({ "move": "h8", "proven": false }));
}

#[test]
fn the_seed_picks_among_the_winning_moves() {
    let choose = |seed| kill(&format!("{OPEN_THREE} --seed {seed}")).to_string();
    let wins = ["g8", "k8"].map(|it| json!({ "move": it, "proven": true, "moves": 2 }).to_string());
    assert_eq!((0..12).map(choose).collect::<BTreeSet<_>>(), wins.into());
    assert!((0..6).all(|seed| choose(seed) == choose(seed)));
}

#[test]
fn a_node_limit_makes_the_move_repeatable() {
    let moves: BTreeSet<_> = (0..6).map(|_| kill("h8 --nodes 500").to_string()).collect();
    assert_eq!(moves.len(), 1);
}

#[test]
fn a_win_deeper_than_the_depth_is_not_claimed() {
    assert_eq!(kill(&format!("{OPEN_THREE} --depth 1"))["proven"], false);
}

#[test]
fn five_is_made_and_blocked_under_any_limit() {
    for limit in ["--time 0", "--nodes 0", "--depth 0", "--time 1"] {
        assert_eq!(kill(&format!("h8g8i8a1j8a2k8 {limit}"))["move"], "l8");
        assert_eq!(kill(&format!("h8g8i8a1j8a2k8a3b1a4 {limit}"))["move"], "l8");
    }
}

#[test]
fn a_block_that_is_a_foul_is_not_played() {
    assert_eq!(
        run(&format!("fouls --json {BLOCK_IS_A_FOUL}")).row()["fouls"]["h8"],
        "double-three"
    );
    let row = kill(BLOCK_IS_A_FOUL);
    assert_eq!(row["proven"], false);
    run(&format!("fouls {BLOCK_IS_A_FOUL} {}", row["move"].as_str().unwrap())).says(0, &["h8"]);
}

#[test]
fn perfect_says_where_it_has_no_proof() {
    let known = run("move --level perfect --json h8i9");
    assert_eq!((&known.row()["proven"], &*known.stderr), (&json!(true), ""));
    for unknown in ["h8", "h8i9 --size 16", "c3i9"] {
        let run = run(&format!("move --level perfect --json --nodes 500 {unknown}"));
        assert_eq!(run.row()["proven"], false);
        assert!(run.stderr.contains("no proof"), "{run:?}");
    }
}

#[test]
fn perfect_keeps_its_proof_under_any_limit() {
    for limit in ["--time 0.1", "--time 0", "--nodes 0", "--depth 1", "--memory 1"] {
        let run = run(&format!("move h8j10i7h7j6k5i5j8i6i4 --level perfect --json {limit}"));
        assert_eq!((&run.row()["proven"], &*run.stderr), (&json!(true), ""), "{limit}");
    }
}

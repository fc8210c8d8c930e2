//! `book`, `--book`, and the named openings.

use crate::common::{command, run, run_in};
use serde_json::json;
use std::{fs, process::Stdio, thread, time::Duration};

const TWO_TWOS: &str = "h8a1i8a15g9o1g10o15";

#[test]
fn an_opening_is_a_position_by_any_of_its_names() {
    let rows = run("openings --json").rows(0);
    assert_eq!(
        (rows.len(), &rows[3]["name"], &rows[3]["result"]),
        (26, &json!("kagetsu"), &json!("black"))
    );
    assert_eq!(rows[2]["result"], "open");
    let moves = |position| run(&format!("convert {position} --to sgf")).stdout;
    for name in ["Kagetsu g7", "花月 g7", "かげつg7"] {
        assert_eq!(moves(name), moves("h8h9i9g7 --rule renju"));
    }
    assert!(moves("kagetsu").contains("B[ig]"));
}

#[test]
fn the_atlas_answers_each_main_fourth_move_of_a_won_opening() {
    let rows = run("openings --fourths --json").rows(0);
    let fourths = rows[3]["fourths"].as_array().unwrap();
    assert_eq!(fourths.len(), 22);
    assert!(fourths.iter().all(|it| it["result"] == "black" && it["answer"].is_string()));
    let open = rows[2]["fourths"].as_array().unwrap().iter().find(|it| it["result"] == "open");
    assert!(open.unwrap()["answer"].is_null());
}

#[test]
fn fifths_lists_each_shape_once() {
    let rows = run("fifths c3a1d3a7e3g1 --size 7 --nodes 300000 --json").rows(0);
    assert_eq!(rows[0]["result"], "black");
    let shared = run("fifths c3a1d3a7e3g1 --size 7 --nodes 300000 --threads 3 --json").rows(0);
    assert_eq!((shared.len(), &shared[0]["result"]), (rows.len(), &rows[0]["result"]));
    let rows = run("fifths d4 --size 7 --nodes 1 --json").rows(0);
    let points: usize = rows.iter().map(|row| 1 + row["mirrors"].as_array().unwrap().len()).sum();
    assert_eq!((rows.len(), points), (9, 48));
}

#[test]
fn what_is_grown_is_shown_used_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(&folder, arguments, "");
    let game = "(;GM[4]SZ[15]RU[freestyle]PB[A]PW[B]RE[B+R];B[hh];W[ao];B[ih];W[aa];B[ga])";
    fs::write(folder.path().join("game.sgf"), game).unwrap();
    run("book add my.book game.sgf").says(0, &["New games: 1"]);
    assert_eq!(run("book games my.book h8o1g8 --json").row()["moves"][4], "i15");
    assert_eq!(run(&format!("book show my.book {TWO_TWOS} --json")).row()["result"], "open");

    assert_eq!(
        run(&format!("book grow my.book {TWO_TWOS} --nodes 900000 --json")).row()["result"],
        "black"
    );
    assert_eq!(
        run(&format!("book show my.book {TWO_TWOS} --json")).row()["moves"][0]["result"],
        "black"
    );
    assert_eq!(
        run(&format!("solve {TWO_TWOS} --book my.book --nodes 1 --json")).row()["checked"],
        true
    );
    run("book check my.book").says(0, &[]);
    run(&format!("book export my.book {TWO_TWOS} -o won.proof")).says(0, &[]);
    run("verify won.proof").says(0, &["valid"]);
    run("book export my.book -o all.lib").says(0, &[]);
    run("convert all.lib --to sgf --rule freestyle").says(0, &[":W]"]);
    run("review h8a1i8b2 --book my.book --nodes 100").says(0, &["left the book at move 4"]);
    run("book show game.sgf h8").is_refused("game.sgf");
    run("book show none.book h8").is_refused("none.book");
}

#[test]
fn a_killed_run_leaves_a_sound_book_with_what_it_had_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut grow = command("book grow my.book kagetsu a1 --time 900 --threads 1 --memory 64");
    let mut child = grow.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    let moves = || {
        let shown = run_in(&folder, "book show my.book kagetsu a1 --json", "");
        if shown.status == Some(0) { shown.row()["moves"].as_array().unwrap().len() } else { 0 }
    };
    while moves() == 0 {
        assert_eq!(child.try_wait().unwrap().filter(|status| !status.success()), None);
        thread::sleep(Duration::from_millis(50));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(moves() > 0);
    run_in(&folder, "book check my.book", "").says(0, &[]);
}

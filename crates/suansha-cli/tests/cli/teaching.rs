//! What a coach hands out: a review with reasons, its puzzles, and sheets.

use crate::common::{run, run_in, run_on};
use serde_json::json;
use std::fs;

/// White ignores an open three at move 6, Black overlooks it at move 7, and White does so again.
const BLUNDERS: &str = "(;GM[4]SZ[15]RU[freestyle]PB[Ann]PW[Bo];B[hh];W[ao];B[ih];W[aa];B[jh]\
    ;W[oo]C[my note];B[oa];W[om];B[kh];W[lh];B[gh])";

#[test]
fn an_estimate_is_never_called_proven() {
    // Black gives a strong opening away.
    let rows = run("review h8h9i9g7a1 --rule renju --nodes 60000 --json").rows(0);
    let last = &rows[4];
    assert_eq!((&last["mark"], &last["proven"]), (&json!("mistake"), &json!(false)));
    assert_eq!(last["better"].as_array().unwrap().len(), 1);
    run("review h8h9i9g7a1 --rule renju --nodes 60000").says(0, &["mistake (estimate)", "Kagetsu"]);
    let rows = run("review h8h9i9g7a1 --rule renju --mode vcf --json").rows(0);
    assert!(rows.iter().all(|row| row["mark"].is_null()));
}

#[test]
fn a_review_of_its_own_record_doubles_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("0.sgf"), BLUNDERS).unwrap();
    let [once, twice] = [1, 2].map(|number| {
        let arguments =
            format!("review {}.sgf --mode vcf --nodes 20000 --sgf {number}.sgf", number - 1);
        run_in(&folder, &arguments, "").says(0, &["(straight four)"]);
        fs::read_to_string(folder.path().join(format!("{number}.sgf"))).unwrap()
    });
    assert!(once.contains("my note\n<suansha>"), "{once}");
    assert_eq!(once.len(), twice.len(), "{once}\n{twice}");
}

#[test]
fn a_folder_is_summed_up_by_player_and_its_mistakes_become_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("club.sgf"), BLUNDERS.repeat(2)).unwrap();
    let reviewed =
        run_in(&folder, "review club.sgf --mode vcf --nodes 20000 --puzzles own.puzzles", "");
    let row = reviewed.stdout.lines().find(|line| line.starts_with("Bo ")).unwrap();
    assert_eq!(
        row.split_whitespace().collect::<Vec<_>>().join(" "),
        "Bo 2 4 0 0 allowed a win by fours ×4"
    );
    let rows = run_in(&folder, "puzzles list --file own.puzzles --kind win --json", "").rows(0);
    let source = json!({ "file": "club.sgf", "game": 2, "move": 7, "black": "Ann", "white": "Bo" });
    assert_eq!((rows.len(), &rows[1]["source"]), (2, &source));
}

#[test]
fn a_defence_is_played_as_one() {
    let row = run("puzzles list --kind defend --tag four-three --json").rows(0).remove(0);
    let play = |input: &str| {
        run_on(&format!("puzzles play {} --json", row["id"].as_str().unwrap()), input).rows(0)
    };
    let answer = play("hint\n")[1]["hint"].clone();
    assert_eq!(play(&format!("{}\n", answer.as_str().unwrap()))[1]["result"], "solved");
    run("puzzles list --tag fork").is_refused("foul-trap");
}

#[test]
fn a_sheet_has_its_answers_on_pages_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let pages = |options: &str| {
        run_in(&folder, &format!("puzzles sheet --grade 1 -o a.pdf {options}"), "")
            .says(0, &["a.pdf"]);
        let pdf =
            String::from_utf8_lossy(&fs::read(folder.path().join("a.pdf")).unwrap()).into_owned();
        (pdf.matches("/MediaBox").count(), pdf.contains("612 792"), pdf.contains("<8A70>"))
    };
    assert_eq!(pages("--count 7"), (4, false, false));
    assert_eq!(pages("--count 7 --per-page 12 --paper Letter --title 詰連珠"), (2, true, true));
    fs::write(folder.path().join("a.pdf"), "%PDF-1.7 a thesis").unwrap();
    run_in(&folder, "puzzles sheet -o a.pdf", "").is_refused("--force");
}

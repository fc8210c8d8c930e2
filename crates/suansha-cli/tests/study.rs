//! `defend`, `refute`, `review` and `puzzles`, as a user runs them.

mod common;

use common::{json_lines, run, run_in, run_on, shared};
use serde_json::{Value, json};
use std::fs;
use suansha_records::Reader;

/// White ignores an open three at move 6, Black overlooks it at move 7, and White does so again.
const BLUNDERS: &str = "h8a1i8a15j8o1o15o3k8l8g8";
/// Black wins with the four-three at j8.
const FOUR_THREE: &str = "--black g8,h8,i8,j9,j10 --white f8,a1,o1,a15,o15 --to-move black";

fn marks(rows: &[Value]) -> Vec<(u64, &str)> {
    rows.iter().filter_map(|row| Some((row["ply"].as_u64()?, row["mark"].as_str()?))).collect()
}

#[test]
fn defend_lists_the_threat_and_the_defences() {
    let row = run("defend h8a1i8a15j8 --mode vcf --json").row();
    assert_eq!((&row["defences"], &row["unknown"]), (&json!(["g8", "k8"]), &json!([])));
    assert_eq!(row["threat"].as_array().unwrap().len(), 3);
    run("defend h8a1i8a15j8 --mode vcf").says(0, &["Black threatens", "Defences: g8 k8"]);
    run("defend h8a1i8a15j8 --mode vcf --lang zh").says(0, &["防点：g8 k8"]);
    run("defend h8").says(0, &["threatens no win", "safe"]);
    run(&format!("defend {BLUNDERS}")).is_refused("the game is over");
}

#[test]
fn defend_sets_delays_apart() {
    let two_threes = "--black f8,g8,h8,l11,l12,l13 --white a1,a2,a3 --to-move white";
    let row = run(&format!("defend {two_threes} --mode vcf --json")).row();
    assert_eq!((&row["defences"], &row["delays"]), (&json!([]), &json!(["a4", "a5"])));
}

#[test]
fn a_limit_makes_no_claim() {
    let row = run("defend h8a1i8a15j8 --nodes 0 --json").row();
    assert_eq!((&row["threat_settled"], &row["defences"]), (&json!(false), &json!([])));
    assert_eq!(row["unknown"].as_array().unwrap().len(), 220);
    let row = run(&format!("refute {FOUR_THREE} --line j8 --nodes 0 --json")).row();
    assert_eq!((&row["holds"], &row["ply"]), (&Value::Null, &Value::Null));
    run(&format!("review {BLUNDERS} --nodes 0")).says(0, &["Losing moves: 0", "Not settled"]);
}

#[test]
fn refute_names_the_move_that_lets_the_win_go() {
    let refute = |line: &str| run(&format!("refute {FOUR_THREE} --mode vcf --json --line {line}"));
    assert_eq!(refute("j8k8j11").row()["holds"], true);
    let row = refute("j8k8b2").row();
    assert_eq!(
        (&row["holds"], &row["ply"], &row["flaw"]),
        (&json!(false), &json!(3), &json!("no-threat"))
    );
    let row = refute("k8j8").row();
    assert_eq!(
        (&row["ply"], &row["refutation"], &row["better"][0]),
        (&json!(1), &json!(["j8"]), &json!("j8"))
    );
    refute("j8j8").is_refused("move 2 of --line: j8 already holds a stone");
    run("refute h8 --line i9").says(0, &["White has no win by threats (VCT) to begin with"]);
}

#[test]
#[ignore = "needs the shared data"]
fn refute_answers_a_real_players_question() {
    let rows = json_lines(&fs::read_to_string(shared("positions/regressions.jsonl")).unwrap());
    let asked = rows.iter().find(|row| row["id"] == "B02a").unwrap();
    let stones = |key: &str| {
        asked[key].as_array().unwrap().iter().filter_map(Value::as_str).collect::<String>()
    };
    let position =
        format!("--black {} --white {} --to-move black", stones("black"), stones("white"));
    let tried = asked["what"].as_str().unwrap().split(' ').next().unwrap();
    let row = run(&format!("refute {position} --line {tried} --json")).row();
    assert_eq!(
        (&row["holds"], &row["ply"], &row["flaw"]),
        (&json!(false), &json!(1), &json!("loses"))
    );
    let row = run(&format!("defend {position} --mode vcf --json")).row();
    assert_eq!(row["defences"], asked["expect"]["play_one_of"]);
}

#[test]
fn review_marks_each_mistake() {
    let rows = run(&format!("review {BLUNDERS} --mode vcf --json")).rows(0);
    assert_eq!(marks(&rows), [(6, "losing-move"), (7, "missed-win"), (8, "losing-move")]);
    assert!(rows.len() == 11 && rows.iter().all(|row| row["settled"] == true));
    assert_eq!((&rows[5]["better"], &rows[5]["colour"]), (&json!(["g8", "k8"]), &json!("white")));
    assert_eq!(rows[7]["point_of_no_return"], true);
    run(&format!("review {BLUNDERS} --mode vcf --lang zh")).says(0, &["第 7 手，黑方 o15: 漏杀"]);
    run("review").is_refused("name a game file");
}

#[test]
fn review_of_a_folder_writes_notes_and_a_page_and_outlasts_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("games")).unwrap();
    let sgf = run(&format!("convert {BLUNDERS}")).stdout;
    fs::write(path("games/a.sgf"), sgf.replacen(";", ";PB[<script>\\]]C[mine]", 1)).unwrap();
    fs::write(path("games/b.txt"), "Rule: freestyle\nh8 i9").unwrap();
    fs::write(path("games/c.sgf"), "").unwrap();
    fs::write(path("games/photo.jpg"), "").unwrap();
    let review = |rest: &str| run_in(&folder, &format!("review games --mode vcf {rest}"), "");

    let done = review("--json --sgf notes.sgf --html report.html");
    assert_eq!(done.rows(1).len(), 13);
    assert!(done.stderr.lines().count() == 1 && done.stderr.contains("c.sgf"), "{done:?}");
    let page = fs::read_to_string(path("report.html")).unwrap();
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
    assert_eq!((page.matches("<article").count(), page.matches("<svg").count()), (3, 10));
    assert_eq!(page.matches("estimate, not a proof").count(), 2);
    let notes = Reader::new().open(path("notes.sgf")).unwrap().records;
    assert_eq!(notes[0].moves().collect::<Vec<_>>(), suansha::parse_moves(BLUNDERS).unwrap());
    assert!(notes[0].comment(notes[0].node_at(0).unwrap()).unwrap().starts_with("mine\n"));
    assert!(notes[0].comment(notes[0].node_at(7).unwrap()).unwrap().contains("missed win"));
    assert_eq!(notes[0].children(notes[0].node_at(5).unwrap()).count(), 3);
    for end in notes[0].nodes() {
        assert!(notes[0].replay(end, suansha::Rule::Freestyle).warning.is_none());
    }
    review("--sgf games/a.sgf").is_refused("is the file being read");
    review("--sgf new --html games/../new").is_refused("same file");
}

#[test]
fn listed_puzzles_are_batch_rows() {
    let listed = run("puzzles list --rule renju --grade 1 --mode vcf --json");
    let solved = run_on("solve --batch - --mode vcf --json", listed.stdout.as_str()).rows(0);
    assert!(solved.len() > 10 && solved.iter().all(|row| row["verdict"] == "win"));
    assert!(listed.rows(0).iter().all(|row| row["rule"] == "renju" && row["grade"] == 1));
    run("puzzles list 100000").is_refused("there is no puzzle 100000");
}

#[test]
fn a_mined_puzzle_can_be_played() {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, &format!("puzzles mine {FOUR_THREE} -o own"), "").says(0, &["Puzzles: 1."]);
    let play = |flags: &str, typed: &str| {
        run_in(&folder, &format!("puzzles play --file own {flags}"), typed)
    };
    let rows = play("--json", "h8\nhint\nJ8\nundo\nj8\nsolution\n").rows(0);
    assert_eq!(
        (&rows[1]["error"], &rows[2]["hint"]),
        (&json!("h8 already holds a stone"), &json!("j8"))
    );
    assert_eq!((&rows[3]["result"], &rows[3]["answer"]), (&json!("wins"), &json!(["k8"])));
    assert_eq!((&rows[3], rows[5]["solution"].as_array().unwrap().len()), (&rows[4], 3));

    fs::write(
        folder.path().join("own"),
        "suansha-puzzles 1\nfreestyle 9 vcf 1 2 e5 black b5c5d5e2e3e4 a5e1h2h3h4",
    )
    .unwrap();
    play("", "a9\ne5\ne6\nf5\n")
        .says(0, &["After a9, White wins", "taken back", "Right.", "Solved."]);
    fs::write(folder.path().join("own"), "suansha-puzzles 1\nh8").unwrap();
    play("", "").is_refused("line 2 is not a puzzle");
}

#[test]
fn a_puzzle_accepts_only_what_its_task_asks() {
    // Two far corners each hold a four-three, so even an idle move wins, and so does a three.
    let folder = tempfile::tempdir().unwrap();
    let puzzles = "suansha-puzzles 1
        freestyle 15 vcf 1 3 e2 black b2c2d2e3e4l14m14n14k13k12h8h9 a2o14
        freestyle 15 vcf 1 2 e5 black b5c5d5e2e3e4 a5e1h12";
    fs::write(folder.path().join("own"), puzzles).unwrap();
    let play = |arguments: &str, typed: &str| {
        run_in(&folder, &format!("puzzles play --file own --nodes 400000 {arguments}"), typed)
    };
    let rows = play("1 --json", "a15\ne2\n").rows(0);
    assert_eq!([&rows[1]["result"], &rows[2]["result"]], ["slower", "wins"]);
    play("1", "a15\n").says(0, &["a15 wins, but there is a quicker way.", "taken back"]);
    for corner in ["a1", "a15", "o1", "o15"] {
        let result = &play("2 --json", corner).rows(0)[1]["result"];
        assert!(result == "fails" || result == "slower", "{corner}: {result}");
    }
}

#[test]
#[ignore = "needs the shared data"]
fn the_default_review_of_a_real_game_gives_no_false_advice() {
    let archive = shared("records/playok/archive.txt");
    let review = |flags: &str| {
        run(&format!("review {} --game 3 --nodes 400000 --json {flags}", archive.display())).rows(0)
    };
    let advises_g11 = |rows: &[Value]| rows.iter().any(|row| row["better"] == json!(["g11"]));
    let (by_threats, checked) = (review("--mode vct"), review(""));
    assert!(by_threats[15]["mark"] == "missed-win" && advises_g11(&by_threats));
    assert!(checked[15]["mark"].is_null() && !advises_g11(&checked));
}

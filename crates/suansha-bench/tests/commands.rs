//! The commands, without the peers.

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};
use std::fs;
use tempfile::{TempDir, tempdir};

const RESULTS: &str = include_str!("samples/results-version-1.jsonl");

fn bench(folder: &TempDir, arguments: &str) -> Assert {
    cargo_bin_cmd!("suansha-bench").current_dir(folder).args(arguments.split(' ')).assert()
}

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

#[test]
fn the_report_has_the_right_figures() {
    bench(&folder_with("r", RESULTS), "report r").success().stdout(
        r#"made-up.jsonl, mode vct, 1 s a position

| program | rows | solved | no-win | unknown | median win | median no-win |
|---|---|---|---|---|---|---|
| quintet | 3 | 3 | 0 | 0 | 24.0ms | - |
| suansha | 4 | 2 | 1 | 1 | 2.0ms | 250.0ms |

Of 3 rows run beside quintet, suansha solves 2 and quintet 3.
  On the 2 that both solve: 4.00 times as fast, by geometric mean.
  quintet wins 1 that suansha calls no-win, first ["c"].
2 of 2 proofs pass the checker.
  nodes: median 20, most 30
  bytes: median 400, most 500
  checking: median 3.0ms, most 4.0ms

"#,
    );
}

#[test]
fn a_failed_proof_fails_the_report() {
    bench(&folder_with("r", &RESULTS.replacen("true", "false", 1)), "report r").code(1);
}

#[test]
fn the_plot_keeps_names_as_text() {
    let folder = folder_with("r", &RESULTS.replace("made-up", "<script>"));
    bench(&folder, "plot r -o plot.svg").success();
    let svg = fs::read_to_string(folder.path().join("plot.svg")).unwrap();
    assert!(svg.contains("suansha: 2 of 4") && svg.contains("&lt;script&gt;"), "{svg}");
}

#[test]
fn a_run_samples_rows_and_resumes() {
    let row = |(id, rule)| {
        format!(
            r#"{{"id":"{id}","rule":"{rule}","size":9,"black":["c3"],"white":[],"to_move":"black"}}"#
        )
    };
    let rows = [(1, "renju"), (2, "standard"), (3, "renju"), (4, "renju")].map(row);
    let folder = folder_with("rows", &rows.join("\r\n"));
    let ids_after = |flags: &str| -> String {
        bench(&folder, &format!("run rows -o r {flags}")).success();
        let records = suansha_testkit::read_jsonl::<serde_json::Value>(&folder.path().join("r"));
        records.unwrap().iter().map(|record| record["id"].as_str().unwrap()).collect()
    };
    assert_eq!(ids_after("--rule renju --every 2"), "14");
    assert_eq!(ids_after("--every 1"), "1423");
    assert_eq!(ids_after("--rule standard --again"), "14232");
    bench(&folder, "run rows -o r --mode vcf").code(2);
}

#[test]
fn a_short_soak_finds_nothing() {
    let soak = bench(&tempdir().unwrap(), "soak 40").success().stdout("");
    let counts = String::from_utf8_lossy(&soak.get_output().stderr);
    assert!(!counts.contains(" 0 wins") && !counts.contains("(0 confirmed"), "{counts}");
}

#[test]
fn fifth_moves_are_paired_within_an_opening() {
    // A third stone beside Black's two is far better than one in the corner.
    let shown = |labels: &str| {
        let library = format!("(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[oa]LB{labels})");
        let folder = folder_with("library.sgf", &library);
        let shown = bench(&folder, "fifths library.sgf --nodes 20000").success();
        String::from_utf8_lossy(&shown.get_output().stdout).into_owned()
    };
    assert!(shown("[ig:a1][ba:2][ab:3][ac:c4][ad:5?]").contains("in 100.0% of 2 pairs"));
    assert!(shown("[ig:2][ba:a1]").contains("in 0.0% of 1 pairs"));
}

#[test]
fn claims_are_the_undoubted_wins_and_losses() {
    let library = "(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[oa]LB[ig:a1][ba:2][ac:c4][ad:a5?])";
    let folder = folder_with("library.sgf", library);
    let claims = |command| {
        let shown = bench(&folder, command).success();
        let rows = serde_json::Deserializer::from_slice(&shown.get_output().stdout).into_iter();
        let claim = |row: serde_json::Value| format!("{} {}", row["id"], row["winner"]);
        let mut claims = Vec::from_iter(rows.map(|row| claim(row.unwrap()).replace('"', "")));
        claims.sort();
        claims
    };
    assert_eq!(claims("claims library.sgf"), ["h8a15i8o15a13 white", "h8a15i8o15i9 black"]);
    assert_eq!(claims("claims library.sgf --openings"), ["h8a15i8o15 black"]);
}

#[test]
fn a_claim_that_the_atlas_decides_is_proven_or_disproven() {
    let mut game = suansha::opening::OPENINGS[3].game();
    game.play("g7".parse::<suansha::Point>().unwrap()).unwrap();
    let fifth = suansha::opening::in_atlas(&game).unwrap().1.unwrap();
    let at =
        format!("{}{}", (b'a' + fifth.column() as u8) as char, (b'o' - fifth.row() as u8) as char);
    for (label, status, counts) in
        [("a1", 0, "1 of 2 claims proven, and 0"), ("c1", 1, "0 of 2 claims proven, and 1")]
    {
        let library = format!("(;GM[4]SZ[15];B[hh];W[hg];B[ig];W[gi]LB[{at}:{label}][aa:a2])");
        let folder = folder_with("library.sgf", &library);
        let shown = bench(&folder, "claims library.sgf --prove 0.001").code(status);
        assert_eq!(shown.get_output().stdout, format!("{counts} disproven\n").as_bytes());
    }
}

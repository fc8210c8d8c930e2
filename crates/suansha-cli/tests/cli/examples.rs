//! Runs the commands that the READMEs and the manual show.

use crate::common::run_in;
use std::fs;
use std::path::Path;

/// A command, and the lines that the page shows after it.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut found: Vec<(String, Vec<&str>)> = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        let mut prompted = false;
        for line in block.lines().skip(1) {
            let typed = line.strip_prefix("$ ");
            match typed.unwrap_or(line).strip_prefix("suansha ") {
                Some(command) => {
                    prompted = typed.is_some();
                    let command = command.split(['#', '>']).next().unwrap();
                    // As a shell drops the quotes around JSON.
                    found.push((command.replace('\'', ""), Vec::new()));
                }
                None if prompted && typed.is_none() => found.last_mut().unwrap().1.push(line),
                None => prompted = false,
            }
        }
    }
    found
}

/// The files that the examples name.
fn furnish(directory: &Path) {
    let apart =
        "bdfhjl".chars().flat_map(|column| (1..16).step_by(2).map(move |row| (column, row)));
    let long: String = apart.take(46).map(|(column, row)| format!("{column}{row}")).collect();
    for folder in ["games", "tournament"] {
        fs::create_dir(directory.join(folder)).unwrap();
        let command = format!("convert g8f8h8a1i8o1j9a15j10o15 -o {folder}/won.sgf");
        run_in(directory, &command, "").says(0, &[]);
    }
    for file in ["game.sgf", "game-1.sgf", "game.psq"] {
        run_in(directory, &format!("convert {long} -o {file}"), "").says(0, &[]);
    }
    run_in(directory, "convert kagetsu -o openings.lib", "").says(0, &[]);
    run_in(directory, "solve h8a1i8a15j8o1 --proof win.proof", "").says(0, &[]);
    let game = fs::read_to_string(directory.join("game.sgf")).unwrap().replace('\n', "");
    let broken = "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 j8\nwhite a1 b1 c1 d1\n\
                  to-move black\nwinner black\n0 g8";
    for (file, text) in [
        ("two-games.sgf", game.repeat(2)),
        ("games.sgf", game.repeat(3)),
        ("club.sgf", game.replace(')', ";B[fe])")),
        ("archive.txt", long),
        ("broken.proof", broken.into()),
        (
            "puzzles.jsonl",
            run_in(directory, "puzzles list --grade 1 --mode vcf --rule renju --json", "").stdout,
        ),
    ] {
        fs::write(directory.join(file), text).unwrap();
    }
}

#[test]
fn every_example_runs_and_prints_what_the_page_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = [&root, &root.join("docs")].map(|folder| folder.read_dir().unwrap());
    let pages = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let directory = tempfile::tempdir().unwrap();
        furnish(directory.path());
        for (mut command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            match command.split(' ').next().unwrap() {
                // It never ends, and has tests of its own.
                "serve" => continue,
                "book" if command.contains("grow") => command += " --nodes 2000",
                "analyse" | "review" => command += " --nodes 2000",
                _ => {}
            }
            let run = run_in(&directory, &command, "");
            let status = i32::from(command.contains("broken"));
            assert_eq!(run.status, Some(status), "{page:?}: {command}: {run:?}");
            // A line that ends in an ellipsis goes on with a time.
            for line in shown.iter().map(|line| line.trim_end_matches('…')) {
                let printed = run.stdout.contains(line) || run.stderr.contains(line);
                assert!(printed, "{page:?}: {command}: no {line:?} in {run:?}");
            }
            count += 1;
        }
    }
    assert!(count >= 30, "only {count} examples were found");
}

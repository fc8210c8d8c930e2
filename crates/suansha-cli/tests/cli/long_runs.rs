//! Checkpoints, and proofs that are packed or folded.

use crate::TWO_TWOS;
use crate::common::{command, run_in, run_on};

const SOLVE: &str = "solve h8i9h7j7 --mode full --checkpoint saved";

#[test]
fn a_rerun_goes_on_from_the_checkpoint() {
    let directory = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(&directory, arguments, "");
    run(&format!("{SOLVE} --nodes 100000")).says(0, &["unknown", "Still open"]);
    assert_eq!(run(&format!("{SOLVE} --json")).row()["verdict"], "win");
    let proof = "--proof win.proof.xz --proof-version 2";
    assert_eq!(run(&format!("{SOLVE} --json --nodes 0 {proof}")).row()["verdict"], "win");
    assert!(std::fs::read(directory.path().join("win.proof.xz")).unwrap().starts_with(b"\xfd7zXZ"));
    assert_eq!(run("verify . --json").row()["valid"], true);
}

#[test]
fn a_killed_run_leaves_a_checkpoint_to_go_on_from() {
    let directory = tempfile::tempdir().unwrap();
    let solve = "solve --mode full --checkpoint saved --threads 1";
    let mut child = command(solve).current_dir(&directory).spawn().unwrap();
    while std::fs::metadata(directory.path().join("saved")).map_or(0, |file| file.len()) == 0 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    run_in(&directory, &format!("{solve} --nodes 0"), "").says(0, &["After h8"]);
}

#[test]
fn a_file_that_is_not_its_checkpoint_is_refused_and_kept() {
    let directory = tempfile::tempdir().unwrap();
    let (run, path) = (|it: &str| run_in(&directory, it, ""), directory.path().join("saved"));
    run("solve h8i9 --mode full --checkpoint saved --nodes 1000").says(0, &["unknown"]);
    let other = std::fs::read(&path).unwrap();
    for (bytes, cause) in
        [(&other[..], "another position"), (&other[..99], "damaged"), (b"notes", "other kind")]
    {
        std::fs::write(&path, bytes).unwrap();
        run(SOLVE).is_refused(cause);
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
    run(&format!("solve {TWO_TWOS} --checkpoint new")).is_refused("--mode full");
    run(&format!("{SOLVE} --proof ./saved")).is_refused("same file");
    run("solve h8i9 --mode full --checkpoint new --proof ./new").is_refused("same file");
    run(&format!("{SOLVE} --lang zh")).is_refused("其他类型的文件");
    run("solve h8i9 --mode full --checkpoint no/such").is_refused("cannot write no/such");
}

#[test]
fn extract_unfolds_a_mirror_image() {
    let folded = include_str!("../../../suansha-check/tests/samples/version-2.proof");
    for line in ["f6", "f6h6", "f6f8", "f6f3", "f6a1"] {
        let part = run_on(&format!("extract - --line {line}"), folded).stdout;
        assert!(part.starts_with("suansha-proof 1\n"), "{part}");
        assert_eq!(run_on("verify - --json", part).row()["valid"], true);
    }
}

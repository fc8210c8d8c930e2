//! Proofs as trees.

mod common;

use common::{main_line, outline};
use suansha::study::Puzzle;
use suansha::{Colour, Limits, Query, Solver};
use suansha_records::{Format, Info, Problem, Reader, Record, Writer};

const TWO_THREES: &str = "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 g9 g10\n\
                          white a1 a15 o1 o15\nto-move black\nwinner black\n\
                          0 g8 g6:1 g7:1 g11:1 *:2\n1 f8\n2 g7\n";

/// The number of lines, each of which must end in a five of the winner's.
fn winning_lines(record: &Record, like: &Record, winner: Colour) -> usize {
    let ends = record.nodes().filter(|&node| record.children(node).next().is_none());
    ends.inspect(|&end| {
        let replay = record.replay(end, like.rule().unwrap());
        assert_eq!(replay.warning, None);
        let outcome = replay.game.outcome();
        assert!(
            matches!(outcome, Some(suansha::Outcome::Five { winner: five, .. }) if *five == winner),
            "{:?}",
            replay.game
        );
    })
    .count()
}

/// Also checks that both formats for trees keep every line.
fn unfolded(text: &str, winner: Colour) -> Record {
    let mut read = Reader::new().read(text.as_bytes()).unwrap();
    assert_eq!((read.format, &read.warnings[..]), (Format::Proof, &[][..]));
    let record = read.records.remove(0);
    let lines = winning_lines(&record, &record, winner);
    for format in [Format::Sgf, Format::Lib] {
        if format == Format::Sgf || record.size() == 15 {
            let written = Writer::new(format).write(std::slice::from_ref(&record)).unwrap();
            let again = &Reader::new().read(&written.bytes).unwrap().records[0];
            assert_eq!(winning_lines(again, &record, winner), lines, "{format}");
        }
    }
    record
}

#[test]
fn each_listed_reply_is_a_variation_and_a_far_move_stands_for_the_rest() {
    let record = unfolded(TWO_THREES, Colour::Black);
    let fork = record.node_at(1).unwrap();
    let replies: Vec<_> =
        record.children(fork).map(|node| record.turn(node).unwrap().1.to_string()).collect();
    assert_eq!(replies, ["g6", "g7", "g11", "n1"]);
    assert!(record.comment(record.children(fork).last().unwrap()).unwrap().contains("other"));
    assert_eq!(record.info(Info::Result), Some("B+"));
    for (name, bytes) in common::variants(TWO_THREES) {
        // The format wants a `#` before a title.
        if name != "title" {
            let read = Reader::new().read(&bytes).unwrap();
            assert_eq!(outline(&read.records[0]), outline(&record), "{name}");
        }
    }
}

#[test]
fn the_solvers_proofs_unfold_with_the_longest_line_first() {
    let mut solver = Solver::new(16);
    let wins =
        Puzzle::shipped().iter().filter(|it| it.grade < 5 && it.goal == suansha::study::Goal::Win);
    for puzzle in wins.step_by(64) {
        let query = Query::new(puzzle.mode, Limits::nodes(10_000_000));
        let solution = solver.solve(&puzzle.position, &query);
        let win = solution.verdict.win().unwrap();
        let record = unfolded(&win.proof.to_string(), puzzle.position.to_move());
        let longest = record.nodes().map(|node| record.path(node).len() - 1).max();
        assert_eq!(Some(record.moves().count()), longest);
    }
}

#[test]
fn a_block_that_is_a_foul_is_named() {
    let text = "suansha-proof 1\nrule renju\nsize 15\nblack f8 g8 h9 h10 c3\nwhite d4 e5 f6\n\
                to-move white\nwinner white\n0 g7";
    let record = unfolded(text, Colour::White);
    assert_eq!(record.comment(record.node_at(2).unwrap()).unwrap(), "The block h8 is a foul.");
}

#[test]
fn a_false_proof_is_not_passed_off_as_a_win() {
    let read = Reader::new().read(TWO_THREES.replace("g7:1 ", "").as_bytes()).unwrap();
    assert!(matches!(&read.warnings[..], [only] if matches!(only.problem, Problem::BadProof(_))));
    assert_eq!(read.records[0].info(Info::Result), None);
    assert!(main_line(&read.records[0]).starts_with("g8"));
    let refusal = Reader::new().read(TWO_THREES.replace("1 f8", "1 z8").as_bytes()).unwrap_err();
    assert!(refusal.to_string().starts_with("line 9: the proof is not valid"), "{refusal}");
}

#[test]
fn a_proof_that_unfolds_without_end_is_cut() {
    let mut text = "suansha-proof 1\nrule freestyle\nsize 9\nblack\nwhite\nto-move black\n\
                    winner black\n"
        .to_owned();
    for row in 1..=9 {
        let next = row % 9;
        let replies = ["c", "e", "g", "i"].map(|column| format!("{column}{row}:{next}")).join(" ");
        text += &format!("{} {}{row} {replies} *:{next}\n", row - 1, ["a", "b"][row % 2]);
    }
    let read = Reader::new().read(text.as_bytes()).unwrap();
    assert_eq!(read.warnings[0].problem, Problem::LongProof);
    assert!(read.records[0].move_count() < Reader::MAX_PROOF_MOVES + 81);
}

#[test]
#[ignore = "needs the shared data"]
fn the_sample_proofs_unfold_or_are_rejected() {
    let shared = std::path::PathBuf::from(std::env::var_os("SUANSHA_SHARED").unwrap());
    let texts = |kind: &str| {
        let files = shared.join("spec/proofs").join(kind).read_dir().unwrap();
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
    };
    for text in texts("valid") {
        let black_wins = text.to_lowercase().contains("winner black");
        unfolded(&text, if black_wins { Colour::Black } else { Colour::White });
    }
    for text in texts("invalid") {
        let read = Reader::new().read(text.as_bytes());
        assert!(read.ok().is_none_or(|read| !read.warnings.is_empty()), "{text}");
    }
}

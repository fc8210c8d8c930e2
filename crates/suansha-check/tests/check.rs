//! The checker through its public interface: sound proofs, damaged ones, and costly ones.

use std::ops::ControlFlow;
use suansha_check::{
    Limit, MAX_BYTES, Reason, Rejection, Verdict, check, check_plainly, check_polling, check_within,
};

const SAMPLE: &str = include_str!("samples/version-1.proof");

/// A proof whose `sides` are the colour to move and the winner.
fn proof(rule: &str, size: u8, black: &str, white: &str, sides: [&str; 2], nodes: &str) -> String {
    let [to_move, winner] = sides;
    format!(
        "suansha-proof 1\nrule {rule}\nsize {size}\nblack {black}\nwhite {white}\n\
         to-move {to_move}\nwinner {winner}\n{nodes}"
    )
}

const BLACK: [&str; 2] = ["black", "black"];
const WHITE: [&str; 2] = ["white", "white"];

fn rejection(text: &str) -> Rejection {
    match check(text) {
        Verdict::Invalid(rejection) => rejection,
        verdict => panic!("{verdict:?} for\n{text}"),
    }
}

#[track_caller]
fn assert_breaks(text: &str, reason: Reason, line: &str) {
    let rejection = rejection(text);
    assert_eq!((rejection.reason(), &*rejection.line().join(" ")), (&reason, line));
    assert_eq!(rejection.text_line(), None);
}

fn damaged(from: &str, to: &str) -> String {
    assert!(SAMPLE.contains(from), "{from}");
    SAMPLE.replacen(from, to, 1)
}

fn name(column: u8, row: u8) -> String {
    format!("{}{}", char::from(b'a' + column), row + 1)
}

#[test]
fn the_version_1_sample_is_valid_however_it_is_saved() {
    let (header, nodes) = SAMPLE.split_at(SAMPLE.find("0 f6").unwrap());
    let reversed: Vec<_> = nodes.lines().rev().collect();
    for text in [
        SAMPLE.to_string(),
        format!("\u{feff}{SAMPLE}"),
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.to_uppercase(),
        SAMPLE.replace(' ', " \t").replace('\n', " \n\n  "),
        SAMPLE.trim_end().to_string(),
        format!("{header}{}", reversed.join("\n")),
        SAMPLE.replace(":2", ":002"),
        damaged("\n1 g6", "\n123456789012345678901234567890 g6")
            .replace("*:1", "*:123456789012345678901234567890"),
    ] {
        assert_eq!(check(&text), Verdict::Valid, "{text}");
    }
}

#[test]
fn a_flaw_in_the_text_names_its_line() {
    for (from, to, message) in [
        ("proof 1", "proof 4", "line 2: version `4` is unknown; this checker reads 1 to 3"),
        ("renju", "caro", "line 3: `caro` is not freestyle, standard or renju"),
        ("rule renju\n", "", "line 3: expected `rule`, found `size`"),
        ("size 11", "size 27", "line 4: the size must be 5 to 26, not `27`"),
        ("size 11", "size 4", "line 4: the size must be 5 to 26, not `4`"),
        ("size 11", "size 11 11", "line 4: `size` takes one word"),
        ("k11", "l11", "line 5: `l11` is off the board"),
        ("k11", "k0", "line 5: `k0` is off the board"),
        ("k11", "k267", "line 5: `k267` is off the board"),
        ("k11", "k+1", "line 5: `k+1` is not a point"),
        ("k11", "算11", "line 5: `算11` is not a point"),
        ("k11", "\u{1b}[2J", "line 5: `\\u{1b}[2j` is not a point"),
        ("k11", "d6", "line 6: the stone d6 is repeated"),
        ("winner white", "winner red", "line 8: `red` is not black or white"),
        ("b6:2", "c6:2", "line 9: the reply `c6` is repeated"),
        ("pass:2", "*:2", "line 9: the reply `*` is repeated"),
        ("b6:2", "b6", "line 9: `b6` is not REPLY:ID"),
        ("b6:2", "b6:", "line 9: `` is not a node's id"),
        ("b6:2", "b12:2", "line 9: `b12` is off the board"),
        ("1 g6", "1 g6 a9:7", "line 10: node `7` is not defined"),
        ("1 g6", "1", "line 10: the node has no move"),
        ("1 g6", "1 pass", "line 10: `pass` is not a point"),
        ("2 f5", "01 f5", "line 11: node `01` is defined twice"),
    ] {
        let rejection = rejection(&damaged(from, to));
        assert_eq!((&*rejection.to_string(), rejection.line()), (message, &[][..]));
    }
    for end in ["\r", "\r\n"] {
        assert_eq!(rejection(&damaged("1 g6", "1").replace('\n', end)).text_line(), Some(10));
    }
    assert_eq!(rejection("").to_string(), "line 1: the text ends before `suansha-proof`");
}

#[test]
fn a_flaw_in_the_strategy_gives_the_line_of_play() {
    assert_breaks(&damaged("c6:2 ", ""), Reason::NoAnswer, "f6 c6 g6 h6");
    assert_breaks(&damaged("g6:2 ", ""), Reason::Occupied, "f6 g6 g6");
    assert_breaks(&damaged("d1:3 ", ""), Reason::DefenderMakesFive, "f6 d1 g6 e1");
    assert_breaks(&damaged("pass:2", "pass:0"), Reason::Occupied, "f6 pass f6");
    assert_breaks(&damaged(" *:1", ""), Reason::NoAnswer, "f6 a2");
    assert_breaks(&damaged("2 f5", "2 -"), Reason::MissingMove, "f6 b6");
    assert_breaks(&damaged("0 f6", "5 f6"), Reason::NoAnswer, "");
    assert_breaks(&damaged("k11", "d1 e1"), Reason::GameOver, "");
}

#[test]
fn a_sample_cut_short_is_never_valid() {
    for end in 0..SAMPLE.trim_end().len() {
        rejection(&SAMPLE[..end]);
    }
}

#[test]
fn the_loser_may_be_to_move() {
    let waiting =
        |black, nodes| proof("freestyle", 9, black, "c5 d5 e5 f5", ["black", "white"], nodes);
    assert_eq!(check(&waiting("", "0 -")), Verdict::Valid);
    assert_breaks(&waiting("b5", "0 -"), Reason::NoAnswer, "g5");
    assert_breaks(&waiting("b5", "0 - *:0"), Reason::MissingMove, "g5");
    assert_breaks(&waiting("a1 a2 a3 a4", "0 -"), Reason::DefenderMakesFive, "a5");
    assert_breaks(&waiting("", "0 a1"), Reason::RootMustWait, "");
    assert_breaks(&waiting("", ""), Reason::RootMustWait, "");
}

#[test]
fn six_in_a_row_depends_on_rule_and_colour() {
    let six = "u26 v26 w26 y26 z26";
    for (rule, black_wins, white_wins) in
        [("freestyle", true, true), ("standard", false, false), ("renju", false, true)]
    {
        assert_eq!(check(&proof(rule, 26, six, "", BLACK, "")) == Verdict::Valid, black_wins);
        assert_eq!(check(&proof(rule, 26, "", six, WHITE, "")) == Verdict::Valid, white_wins);
        let over = rejection(&proof(rule, 26, &format!("{six} x26"), "", BLACK, ""));
        assert_eq!(over.reason() == &Reason::GameOver, black_wins);
    }
}

#[test]
fn fouls_bind_black_as_winner_and_as_defender() {
    for (black, foul) in [
        ("c5 d5 e6 e7", "double-three"),
        ("b5 c5 d5 e6 e7 e8", "double-four"),
        ("b5 d5 f5 h5", "double-four"),
        ("b5 c5 d5 f5 g5", "overline"),
    ] {
        assert_breaks(&proof("renju", 11, black, "", BLACK, "0 e5"), Reason::Foul(foul), "e5");
        let blocked = |rule| proof(rule, 11, black, "a1 b2 c3", WHITE, "0 d4");
        assert_eq!(check(&blocked("renju")), Verdict::Valid);
        assert_breaks(&blocked("standard"), Reason::NoAnswer, "d4 e5");
    }
}

#[test]
fn one_point_that_ends_two_fives_is_one_threat() {
    let text = proof("freestyle", 9, "", "a5 b5 c5 d5 e1 e2 e3 e4", ["black", "white"], "0 -");
    assert_breaks(&text, Reason::NoAnswer, "e5");
}

/// Black has two open threes, and so may idle: `FINISH` stands for answers that win at once.
fn waiting_game(nodes: &str) -> String {
    let nodes = nodes.replace("FINISH", "a3:101 e3:101 f3:101 *:100");
    let nodes = format!("{nodes}\n100 e3\n101 e7");
    proof("freestyle", 15, "b3 c3 d3 b7 c7 d7", "", ["white", "black"], &nodes)
}

#[test]
fn a_position_proven_by_one_node_does_not_excuse_another() {
    let nodes = "0 - o1:1 o9:2 FINISH\n1 k15 o9:3 FINISH\n2 k15 o1:4 FINISH\n3 m15 FINISH\n4 m15";
    assert_eq!(check(&waiting_game(&format!("{nodes} FINISH"))), Verdict::Valid);
    assert_breaks(&waiting_game(nodes), Reason::NoAnswer, "o9 k15 o1 m15 a1");
}

#[test]
fn a_node_proven_in_one_position_is_checked_again_in_another() {
    let nodes = "0 - a1:1 e7:1 FINISH\n1 k15 FINISH";
    assert_breaks(&waiting_game(nodes), Reason::Occupied, "e7 k15 a3 e7");
}

/// White's nine idle points make 9! orders, but only 2^9 positions.
fn transposing_game() -> String {
    let idle = ["o1", "o2", "o6", "o7", "o11", "o12", "l1", "i1", "l9"];
    let waits = ["-", "a15", "b15", "f15", "g15", "k15", "l15", "a12", "f12"];
    let mut nodes = String::new();
    for (id, wait) in waits.iter().enumerate() {
        let replies: String = idle.iter().map(|point| format!("{point}:{} ", id + 1)).collect();
        nodes += &format!("{id} {wait} {replies}FINISH\n");
    }
    nodes += "9 k12 FINISH";
    waiting_game(&nodes)
}

#[test]
fn transpositions_are_checked_once() {
    assert_eq!(check_within(&transposing_game(), 1_000_000), Verdict::Valid);
}

#[test]
fn a_caller_sees_the_work_grow_and_can_stop_it() {
    // With the pass listed, no zone saves any work.
    let text = transposing_game().replace("*:100", "pass:100 *:100");
    let polls_until = |last| {
        let mut polls = Vec::new();
        let verdict = check_polling(&text, u64::MAX, |work| {
            polls.push(work);
            if polls.len() == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (verdict, polls)
    };
    let (verdict, polls) = polls_until(usize::MAX);
    assert_eq!(verdict, Verdict::Valid);
    assert!(polls.len() > 2 && polls.is_sorted_by(|one, next| one < next), "{polls:?}");
    for last in [1, 2, polls.len()] {
        assert_eq!(polls_until(last), (Verdict::NotChecked(Limit::Stopped), polls[..last].into()));
    }
}

/// The deepest line: each side fills its half of a drawn pattern on the largest board.
#[test]
fn a_line_that_fills_the_board_fits_a_small_stack() {
    let points = || (0..26).flat_map(|column| (0..26).map(move |row| (column, row)));
    let half = |side| points().filter(move |(column, row)| (column / 2 + row) % 2 == side);
    let mut nodes = String::new();
    for (id, (column, row)) in half(0).enumerate() {
        nodes += &format!("{id} {} *:{}\n", name(column, row), id + 1);
    }
    let text = proof("renju", 26, "", "", BLACK, &(nodes + "338 z26"));
    let thread = std::thread::Builder::new().stack_size(512 << 10).spawn(move || rejection(&text));
    assert_eq!(thread.unwrap().join().unwrap().line().len(), 678);
}

#[test]
fn limits_give_no_verdict() {
    assert_eq!(check_within(SAMPLE, 100), Verdict::NotChecked(Limit::Work));
    assert_eq!(
        check(str::from_utf8(&vec![0; MAX_BYTES + 1]).unwrap()),
        Verdict::NotChecked(Limit::Size)
    );
}

#[test]
#[ignore = "needs the shared data"]
fn the_shared_proofs_come_out_as_labelled() {
    let shared = std::path::PathBuf::from(std::env::var_os("SUANSHA_SHARED").unwrap());
    for label in ["valid", "invalid"] {
        let files: Vec<_> = shared.join("spec/proofs").join(label).read_dir().unwrap().collect();
        assert!(!files.is_empty());
        for file in files {
            let path = file.unwrap().path();
            match (label, check(&std::fs::read_to_string(&path).unwrap())) {
                ("valid", Verdict::Valid) | ("invalid", Verdict::Invalid(_)) => {}
                (_, verdict) => panic!("{}: {verdict:?}", path.display()),
            }
        }
    }
}

const FOLDED: &str = include_str!("samples/version-2.proof");

#[test]
fn the_version_2_sample_is_valid_however_it_is_saved() {
    for text in [FOLDED.into(), FOLDED.to_uppercase().replace('\n', "\r\n\r\n")] {
        assert_eq!(check(&text), Verdict::Valid);
    }
    for end in 0..FOLDED.trim_end().len() {
        rejection(&FOLDED[..end]);
    }
}

#[test]
fn a_plain_check_plays_the_mirrored_replies_too() {
    let (header, _) = FOLDED.split_at(FOLDED.find("f6 d6").unwrap());
    let listed = "0 f6 d6:1 c6:1 h6:3 i6:3 f4:2 f3:2 f8:4 f9:4 *:2\n1 f4\n2 d6\n3 f4\n4 d6\n";
    let unfolded = header.replace("proof 2", "proof 1") + listed;
    let work = |text: &str| (1..).find(|&work| check_plainly(text, work) == Verdict::Valid);
    assert_eq!(check_plainly(&unfolded, u64::MAX), Verdict::Valid);
    assert_eq!(check_plainly(FOLDED, u64::MAX), Verdict::Valid);
    assert_eq!(work(FOLDED), work(&unfolded));
}

#[test]
fn a_reply_is_left_to_its_mirror_image_only_in_a_symmetrical_position() {
    let changed = |from: &str, to: &str| {
        assert!(FOLDED.contains(from), "{from}");
        FOLDED.replacen(from, to, 1)
    };
    let (header, _) = FOLDED.split_at(FOLDED.find("f6 d6").unwrap());
    let unfolded = header.replace("proof 2", "proof 1") + "0 f6 d6:1 c6:1 *:2\n1 f4\n2 d6\n";
    for text in [changed("white", "white a2"), changed("size 11", "size 12"), unfolded] {
        assert_breaks(&text, Reason::NoAnswer, "f6 h6 d6 c6");
    }
    // Each family of images needs one that is listed, and beaten.
    assert_breaks(&changed("d6 c6:1", "c6"), Reason::Occupied, "f6 d6 d6");
    assert_breaks(&changed("\nf4", "\nf3"), Reason::NoAnswer, "f6 c6 f3 f4");
    assert!(rejection(&changed("c6:1", "c6:3")).to_string().contains("line 8: node `3` is not"));
}

#[test]
fn version_3_cites_the_proof_of_a_mirror_image() {
    let sample = include_str!("samples/version-3.proof");
    assert_eq!(check(sample), Verdict::Valid);
    assert_breaks(&sample.replace("white f4", "white f3"), Reason::MissingLemma, "f6 d6");
}

//! What a session adds to the library: checked wins, kept tables, defaults and control.

use serde_json::{Value, json};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use suansha::{Clock, Poll};
use suansha_api::{CALLS, Control, Error, Lang, Open, Reply, Session, Settings};

fn game(moves: &str) -> Value {
    json!({ "moves": Vec::from_iter(moves.split_whitespace()) })
}

const TWO_TWOS: &str = "h8 a1 i8 a15 g9 o1 g10 o15";

/// The answer, and each report of progress.
fn call(
    session: &mut Session,
    control: &Control,
    name: &str,
    request: &Value,
) -> Result<(Value, Vec<Value>), Error> {
    let (request, mut reports) = (request.to_string(), Vec::new());
    let mut report = |now: String| reports.push(serde_json::from_str(&now).unwrap());
    let reply = session.call_json(name, request.as_bytes(), Vec::new(), control, &mut report)?;
    let Reply::Json(answer) = reply else { panic!("{name} gave a file") };
    Ok((serde_json::from_str(&answer).unwrap(), reports))
}

fn ask(name: &str, request: Value) -> Value {
    call(&mut Session::default(), &Control::default(), name, &request).unwrap().0
}

/// A clock that gains a millisecond each time that it is read.
fn ticking() -> Control {
    let now = AtomicU64::new(0);
    let clock = Clock::new(move || Duration::from_millis(now.fetch_add(1, Relaxed)));
    Control { clock, ..Control::default() }
}

#[test]
fn only_a_win_says_whether_it_was_checked() {
    let solved = ask("solve", json!({ "game": game(TWO_TWOS), "all": true }));
    assert!(solved["checked"] == true && solved["check_seconds"].is_f64(), "{solved}");
    assert_eq!(ask("solve", json!({ "game": game(TWO_TWOS), "no_check": true }))["checked"], false);
    let none = ask("solve", json!({ "game": game(TWO_TWOS), "mode": "vcf" }));
    assert!(none["verdict"] == "no-win" && none.get("checked").is_none(), "{none}");
}

#[test]
fn an_early_win_is_reported_before_the_shortest_or_all() {
    for key in ["shortest", "all"] {
        let mut request = json!({ "game": game(TWO_TWOS), key: true, "nodes": 300_000 });
        let plain = ask("solve", request.clone());
        request["early"] = true.into();
        let (answer, reports) =
            call(&mut Session::default(), &ticking(), "solve", &request).unwrap();
        assert!(reports[0]["verdict"] == "win" && reports[0]["checked"] == true, "{reports:?}");
        for key in ["moves", "winning_moves", "checked"] {
            assert_eq!(answer[key], plain[key]);
        }
    }
}

#[test]
fn tables_are_kept_but_never_change_a_repeatable_answer() {
    let (mut session, control) = (Session::default(), Control::default());
    let mut analyse = |request: &Value| call(&mut session, &control, "analyse", request).unwrap().0;
    let by_depth = json!({ "game": game("h8 i9 j10 h9"), "depth": 8, "seconds": 600 });
    let [cold, warm] = [(); 2].map(|()| analyse(&by_depth)["nodes"].as_u64().unwrap());
    assert!(warm < cold, "{warm} {cold}");

    let by_nodes = json!({ "game": game("h8 i9 j10 h9"), "nodes": 20_000 });
    assert_eq!(analyse(&by_nodes)["lines"], ask("analyse", by_nodes)["lines"]);
}

#[test]
fn every_search_ends_when_the_caller_says_so() {
    let start = "0.0.0.\n.1.1.1\n0.0.0.\n.1.1.1\n0.0.0.\n.1.1.1";
    let goal: String = start.chars().rev().collect();
    let request = json!({
        "game": game("h8 i9 j10 h9"), "games": [game("h8 i9 j10 h9")], "line": ["g9"], "point": "g9",
        "mode": "full", "level": "max", "seconds": 1e6, "start": start, "goal": goal,
    });
    let folder = tempfile::tempdir().unwrap();
    let book = suansha_api::Book::create(folder.path().join("my.book")).unwrap();
    for &(name, _) in CALLS.iter().filter(|call| call.1 == suansha_api::Kind::Search) {
        let polls = Arc::new(AtomicU64::new(0));
        let counter = polls.clone();
        let poll = Poll::new(move || counter.fetch_add(1, Relaxed) == 0);
        let mut session =
            Session::new(Settings { book: Some(book.clone()), ..Settings::default() });
        call(&mut session, &Control { poll, ..ticking() }, name, &request).unwrap();
        assert_eq!(polls.load(Relaxed), 1, "{name}");
    }
}

#[test]
fn the_hosts_ceiling_bounds_a_search_that_names_no_time() {
    let mut session = Session::new(Settings { max_seconds: Some(0.05), ..Settings::default() });
    let mut solve = |request| call(&mut session, &ticking(), "solve", &request);
    let request = json!({ "game": game("h8 i9"), "mode": "full", "nodes": u64::MAX });
    assert_eq!(solve(request).unwrap().0["limit"], "time");
    assert!(matches!(solve(json!({ "game": {}, "seconds": 1 })), Err(Error::BadSeconds(_))));
}

#[test]
fn a_proven_move_keeps_its_proof_through_the_win() {
    let (mut session, control) = (Session::default(), Control::default());
    let mut moves = TWO_TWOS.to_string();
    for reply in ["b2", "c4", "m3"] {
        let request = json!({ "game": game(&moves), "level": "kill", "seconds": 60 });
        let choice = call(&mut session, &control, "move", &request).unwrap().0;
        assert_eq!(choice["proven"], true, "{moves}");
        moves += &format!(" {} {reply}", choice["move"].as_str().unwrap());
    }
}

#[test]
fn a_files_games_are_listed_and_searched() {
    let sgf = "(;PB[Ann]PW[Bo]DT[2020-05-01];B[hh])(;PB[Bo]PW[Cy]DT[2021-01-02]RE[W+];B[hh];W[ii])";
    let request = Open { bytes: sgf.into(), search: "bo 2021".into(), ..Open::default() };
    let opened = Session::default().call(request, &Control::default(), |()| {}).unwrap();
    let listed = json!([{ "game": 1, "title": "Bo – Cy", "date": "2021-01-02", "result": "W+", "moves": 2 }]);
    assert_eq!((opened.count, opened.matches, json!(opened.games)), (2, 1, listed));
}

#[test]
fn errors_are_typed_and_worded_in_any_language() {
    let refuse = |name, request| {
        call(&mut Session::default(), &Control::default(), name, &request).unwrap_err()
    };
    let error = refuse("refute", json!({ "game": game("h8"), "line": ["i9", "h8"] }));
    assert!(matches!(error, Error::Line(2, suansha::Error::Occupied(_))));
    assert_eq!(error.to_string(), "move 2 of the line: h8 already holds a stone");
    assert!(Lang::Zh.say(&error.message()).contains("已有棋子"));
    assert!(matches!(refuse("sovle", json!({})), Error::UnknownCall(_)));
    assert!(matches!(refuse("solve", json!({})), Error::BadRequest(_)));
}

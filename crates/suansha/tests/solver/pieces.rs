//! Searches that hand their positions out.

use crate::full::{full, quiet_win};
use fastrand::Rng;
use std::sync::{Arc, Mutex};
use suansha::{
    Colour, Game, Limits, Mode, PieceVerdict, Pieces, Position, Query, Rule, Solver, Verdict,
};
use suansha_testkit::{RULES, Row, Style, audit_win, generate};

/// The verdict, and the length of each piece's line.
fn in_pieces(start: &Position, query: &Query, nodes: u64, at_once: usize) -> (Verdict, Vec<usize>) {
    let (mut solver, lines) = splitter(start, query, nodes, at_once);
    let verdict = solver.solve(start, query).verdict;
    (verdict, lines.lock().unwrap().clone())
}

fn splitter(
    start: &Position,
    query: &Query,
    nodes: u64,
    at_once: usize,
) -> (Solver, Arc<Mutex<Vec<usize>>>) {
    let (mut solver, lines) = (Solver::new(16), Arc::new(Mutex::new(Vec::new())));
    let (mode, root, seen) = (query.mode, start.clone(), lines.clone());
    solver.set_pieces(Some(Pieces::new(nodes, at_once, move |piece| {
        let mut game = Game::new(root.clone());
        piece.line.iter().for_each(|&turn| game.play(turn).unwrap());
        assert!(*game.position() == piece.position && piece.nodes <= nodes);
        seen.lock().unwrap().push(piece.line.len());
        let query = Query::new(mode, Limits::nodes(piece.nodes));
        let solution =
            Solver::new(1).solve_for(piece.winner, &piece.position, &query, None, |_| {}).unwrap();
        let verdict = match solution.verdict {
            Verdict::Win(win) => PieceVerdict::Win(win.proof.into()),
            Verdict::NoWin => PieceVerdict::NoWin,
            Verdict::Unknown(_) => PieceVerdict::Unknown,
        };
        (verdict, solution.nodes)
    })));
    (solver, lines)
}

#[test]
fn a_search_by_threats_has_the_same_verdict_in_pieces() {
    let (rng, mut solver, mut split) = (&mut Rng::with_seed(19), Solver::default(), [0; 2]);
    for number in 0..360 {
        let position = generate(rng, Style::ALL[number % 3], RULES[number / 3 % 3], 9);
        let whole = solver.solve(&position, &Query::new(Mode::Vct, Limits::nodes(1000)));
        if matches!(whole.verdict, Verdict::Unknown(_)) || whole.nodes < 50 {
            continue;
        }
        let query = Query::new(Mode::Vct, Limits::nodes(100_000));
        let (verdict, lines) = in_pieces(&position, &query, whole.nodes / 5, 1 + number % 2);
        verdict.win().inspect(|win| audit_win(&position, win).unwrap());
        if !matches!(verdict, Verdict::Unknown(_)) {
            let wins = verdict.win().is_some();
            assert_eq!(wins, whole.verdict.win().is_some(), "{}", Row::new("", &position));
            split[usize::from(wins)] += usize::from(lines.len() > 1);
        }
    }
    assert!(split.iter().all(|&count| count >= 5), "{split:?}");
}

#[test]
fn pieces_join_to_a_win_with_quiet_moves() {
    let position = quiet_win(Rule::Freestyle);
    let (verdict, lines) = in_pieces(&position, &full(50_000_000), 50, 2);
    audit_win(&position, verdict.win().expect("a win")).unwrap();
    assert!(lines[0] == 0 && lines.contains(&2), "{lines:?}");
}

#[test]
fn pieces_join_to_a_win_of_the_side_that_waits() {
    let position = Game::from_moves(Rule::Freestyle, 11, "f6a1g7k1f8").unwrap().position().clone();
    let query = full(50_000_000);
    let (mut solver, lines) = splitter(&position, &query, 200, 2);
    let solution = solver.solve_for(Colour::Black, &position, &query, None, |_| {}).unwrap();
    let proof = &solution.verdict.win().expect("a win").proof;
    assert!(proof.is_about(&position, Colour::Black));
    assert_eq!(suansha_check::check(&proof.to_string()), suansha_check::Verdict::Valid);
    assert!(lines.lock().unwrap().contains(&1));
}

#[test]
fn a_lemma_is_taken_whole_though_a_thread_has_no_room_for_it() {
    let position = Game::from_moves(Rule::Freestyle, 11, "f6a1").unwrap().position().clone();
    let mut query = full(50_000_000);
    let verdict = Solver::default().solve(&position, &query).verdict;
    let win = verdict.win().expect("a win");
    let (proof, given) = (win.proof.clone(), Arc::new(Mutex::new(Vec::new())));
    // That leaves each of the threads about 4,000 steps and replies, or 1,000 nodes of a proof.
    let (mut solver, seen) = (Solver::new(16), given.clone());
    solver.set_lemmas(move |asked, _| {
        let moves = asked.stones(Colour::Black).count();
        let lemma = proof.part_at(asked).filter(|_| moves > 1)?;
        seen.lock().unwrap().push((moves, lemma.node_count()));
        Some(lemma)
    });
    (query.first_move, query.limits.threads) = (Some(win.first_move), 6);
    assert!(solver.solve(&position, &query).verdict.win().is_some());
    let given = given.lock().unwrap();
    assert!(given.iter().all(|it| it.0 == 2) && given.iter().any(|it| it.1 > 1500), "{given:?}");
}

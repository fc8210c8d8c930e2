//! Wins with quiet moves.

use fastrand::Rng;
use suansha::{Colour, Game, Limit, Limits, Mode, Point, Position, Query, Rule, Solver, Verdict};
use suansha_testkit::{RULES, Row, Style, audit_win, generate};

pub fn full(nodes: u64) -> Query {
    Query::new(Mode::Full, Limits::nodes(nodes))
}

/// Black has no threat that wins, but far more stones than White.
pub fn quiet_win(rule: Rule) -> Position {
    let points =
        |names: &[&str]| -> Vec<Point> { names.iter().flat_map(|it| it.parse()).collect() };
    Position::setup(rule, 11, &points(&["f6", "g8"]), &points(&["a1"]), Colour::Black).unwrap()
}

#[test]
fn a_quiet_move_wins_where_no_threat_does() {
    let mut solver = Solver::default();
    for threads in [1, 2] {
        let position = quiet_win(Rule::Freestyle);
        let by_threats = solver.solve(&position, &Query::new(Mode::Vct, Limits::default()));
        assert!(matches!(by_threats.verdict, Verdict::NoWin));
        let mut query = full(50_000_000);
        query.limits.threads = threads;
        let verdict = solver.solve(&position, &query).verdict;
        audit_win(&position, verdict.win().expect("a win")).unwrap();
    }
}

#[test]
fn a_failure_is_never_no_win() {
    let mut solver = Solver::default();
    let lost = Game::from_moves(Rule::Freestyle, 15, "a1h8o1i8a15j8o15k8").unwrap();
    let verdict = solver.solve(lost.position(), &full(1_000_000)).verdict;
    assert!(matches!(verdict, Verdict::Unknown(Limit::Candidates)), "{verdict:?}");

    let open = quiet_win(Rule::Standard);
    assert!(matches!(solver.solve(&open, &full(500)).verdict, Verdict::Unknown(Limit::Nodes)));
    let mut query = full(1_000_000);
    query.limits.depth = Some(3);
    assert!(matches!(solver.solve(&open, &query).verdict, Verdict::Unknown(Limit::Depth)));
}

/// Wins that start with a move at random, which is nearly always a quiet one.
pub fn idle_wins(rules: &[Rule], tries: usize) -> Vec<(Position, String)> {
    let (rng, mut solver, mut wins) = (&mut Rng::with_seed(9), Solver::default(), Vec::new());
    for &rule in rules.iter().cycle().take(tries) {
        let size = rng.usize(7..=10);
        let position = generate(rng, Style::Scattered, rule, size);
        let quick = solver.solve(&position, &Query::new(Mode::Vct, Limits::nodes(300)));
        if quick.verdict.win().is_none_or(|win| win.moves == 1) {
            continue;
        }
        let mut query = full(60_000);
        query.first_move = rng.choice(position.legal_points().collect::<Vec<_>>());
        if let Some(win) = solver.solve(&position, &query).verdict.win() {
            let row = Row::new(format!("{:?}", query.first_move), &position);
            audit_win(&position, win).unwrap_or_else(|error| panic!("{error:#} for {row}"));
            assert_eq!(Some(win.first_move), query.first_move, "{row}");
            wins.push((position, win.proof.to_string()));
        }
    }
    wins
}

#[test]
fn every_win_after_an_idle_move_passes_the_checker() {
    assert!(idle_wins(&RULES, 240).len() >= 20);
}

/// A planner that does not widen with the size overlooks the fifth move that wins quickly.
#[test]
fn a_large_proof_is_found_where_its_first_move_looks_poor() {
    let meigetsu = Game::from_moves(Rule::Renju, 15, "h8i9g6j8").unwrap();
    let verdict = Solver::new(256).solve(meigetsu.position(), &full(15_000_000)).verdict;
    audit_win(meigetsu.position(), verdict.win().expect("a win")).unwrap();
}

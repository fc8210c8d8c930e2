use super::size::{EVEN, HOPELESS, exp2, log2};
use super::{Planner, Tuning};
use crate::{Colour, Game, Point, Position, Rule};

fn position(rule: Rule, moves: &str) -> Position {
    Game::from_moves(rule, 15, moves).unwrap().position().clone()
}

fn planner(position: &Position, attacker: Colour) -> Planner<'static> {
    Planner::new(position, attacker, 1 << 24, Tuning::default())
}

fn size(rule: Rule, moves: &str, attacker: Colour) -> f32 {
    planner(&position(rule, moves), attacker).size(&mut |_, _| 50)
}

#[test]
fn the_quick_logarithm_is_close_to_the_true_one_and_has_an_inverse() {
    for step in -400..400 {
        let bits = step as f32 / 7.0;
        assert!((log2(bits.exp2()) - bits).abs() < 0.09, "{bits}");
        assert!((log2(exp2(bits)) - bits).abs() < 1e-4, "{bits}");
    }
}

#[test]
fn a_better_defence_needs_a_larger_proof() {
    let sizes = ["h8a1i9a15j10o1", "h8a1i9a15", "h8h9i9a1", "h8h9i9i8"]
        .map(|moves| size(Rule::Renju, moves, Colour::Black));
    assert!(sizes[0] == 0.0 && sizes.is_sorted() && sizes[3] < EVEN, "{sizes:?}");
    assert!(size(Rule::Renju, "h8h9i9a1", Colour::White) > EVEN);
    assert_eq!(size(Rule::Renju, "h8a1i9a15j10o1", Colour::White), HOPELESS);
}

#[test]
fn a_position_has_the_same_size_whatever_came_before_it() {
    let (first, second) =
        (position(Rule::Renju, "h8i9j7g9"), position(Rule::Renju, "h8h9i9g7j8g9"));
    let mut used = planner(&first, Colour::Black);
    used.size(&mut |_, _| 100);
    used.tree.clear();
    used.move_to(&second);
    assert_eq!(used.size(&mut |_, _| 100), planner(&second, Colour::Black).size(&mut |_, _| 100));
}

#[test]
fn an_attack_is_allowed_or_favoured_and_never_a_foul() {
    let position = position(Rule::Renju, "h8a1i8a15j9o1j10o15");
    let [far, foul] = ["b7", "j8"].map(|name| name.parse::<Point>().unwrap());
    assert!(position.check_legal(foul).is_err());
    let (mut planner, mut tried) = (planner(&position, Colour::Black), Vec::new());
    while let Some(attack) =
        planner.attack(&|it| !tried.contains(&it), &[(foul, 50)], &mut |_, _| 5)
    {
        assert!(position.check_legal(attack.point).is_ok() && !tried.contains(&attack.point));
        tried.push(attack.point);
    }
    assert!(tried.len() > 60 && !tried.contains(&far), "{tried:?}");
    assert_eq!(planner.attack(&|_| false, &[(far, 0)], &mut |_, _| 5).unwrap().point, far);
}

#[test]
fn a_lost_position_has_no_attack_and_a_full_tree_ends_the_search() {
    let lost = position(Rule::Freestyle, "a1h8o1i8a15j8o15k8");
    assert!(planner(&lost, Colour::Black).attack(&|_| true, &[], &mut |_, _| 5).is_none());

    let open = position(Rule::Freestyle, "h8h9");
    let mut small = Planner::new(&open, Colour::Black, 30_000, Tuning::default());
    assert!(small.attack(&|_| true, &[], &mut |_, _| u32::MAX).is_some());
    assert!(small.tree.nodes.len() < 2 * small.most_nodes);
}

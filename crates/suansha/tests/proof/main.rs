//! The proof graph, against the checker.

mod lemmas;
mod parts;
mod skeletons;
mod text;
mod walk;

use fastrand::Rng;
use std::sync::LazyLock;
use suansha::{Limits, Mode, Proof, Query, Solver};
use suansha_check::{Verdict, check};
use suansha_testkit::{RULES, Style, generate};

const TWO_THREES: &str = "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 g9 g10\nwhite a1\n\
                          to-move black\nwinner black\n0 g8 g6:1 g7:1 g11:1 *:2\n1 f8\n2 g7\n";

/// `d6` stands for `h6`, `f4` and `f8` too, and `c6` for three more.
const FOLDED: &str = "suansha-proof 2\nrule freestyle\nsize 11\nblack f5 e6 g6 f7\nwhite\n\
                      to-move black\nwinner black\nf6 d6 c6:1 *\nf4\nd6\n";

/// Wins of three moves or more, in every rule.
static SOLVED: LazyLock<Vec<Proof>> = LazyLock::new(|| {
    let (rng, mut solver) = (&mut Rng::with_seed(5), Solver::default());
    let wins = RULES.iter().cycle().filter_map(|&rule| {
        let size = rng.usize(7..=12);
        let position = generate(rng, Style::Scattered, rule, size);
        let solution = solver.solve(&position, &Query::new(Mode::Vct, Limits::nodes(3000)));
        solution.verdict.win().filter(|win| win.moves > 2).map(|win| win.proof.clone())
    });
    wins.take(60).collect()
});

/// The solver's, folded ones, and ones where the loser moves first.
fn valid_proofs() -> Vec<Proof> {
    let waiting = FOLDED.replace("f5 ", "f5 f6 ").replace("move black", "move white");
    let written = [TWO_THREES, FOLDED, &waiting.replace("f6 d6", "- d6")];
    let written = written.map(|text| text.parse().unwrap());
    written.into_iter().chain(SOLVED.iter().cloned()).collect()
}

#[track_caller]
fn assert_valid(proof: &Proof) {
    for text in [proof.to_string(), proof.version_2().to_string()] {
        assert_eq!(check(&text), Verdict::Valid, "{text}");
    }
}

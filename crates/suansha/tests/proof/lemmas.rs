//! Version 3, in which a proof cites others.

use crate::SOLVED;
use std::ops::ControlFlow::Continue;
use suansha::Proof;
use suansha_check::{Reason, Verdict, check, check_plainly, check_stream};

const HEADER: &str = "suansha-proof 3";

fn in_lemmas() -> impl Iterator<Item = (&'static Proof, Vec<String>)> {
    let cut = |proof: &Proof| {
        let text = proof.in_lemmas(2).to_string();
        Vec::from_iter(text.split(HEADER).skip(1).map(|it| format!("{HEADER}{it}")))
    };
    SOLVED.iter().map(move |proof| (proof, cut(proof))).filter(|it| it.1.len() > 1)
}

#[test]
fn lemmas_are_valid_in_any_order_and_read_back_as_one_proof() {
    assert!(in_lemmas().count() > 20);
    for (proof, mut parts) in in_lemmas() {
        parts[1..].reverse();
        let text = parts.concat();
        assert_eq!(
            (check(&text), check_plainly(&text, u64::MAX)),
            (Verdict::Valid, Verdict::Valid),
            "{text}"
        );
        assert_eq!(
            check_stream(text.as_bytes(), None, 2, |_| Continue(())).unwrap(),
            Verdict::Valid
        );
        let whole: Proof = text.parse().unwrap();
        assert!(whole.is_about(proof.position(), proof.winner()));
        assert_eq!(check(&whole.to_string()), Verdict::Valid, "{text}");
    }
}

#[test]
fn a_lemma_that_is_needed_cannot_be_missing_or_of_another_game() {
    let mut needed = 0;
    for (_, parts) in in_lemmas() {
        for index in 1..parts.len() {
            let with = |lemma: &str| {
                [&parts[..index].concat(), lemma, &parts[index + 1..].concat()].concat()
            };
            match check(&with("")) {
                Verdict::Invalid(rejection) => {
                    assert_eq!(rejection.reason(), &Reason::MissingLemma)
                }
                // No play reaches that reply, so the proof holds without it.
                _ => {
                    assert_eq!(
                        check(&with("").parse::<Proof>().unwrap().to_string()),
                        Verdict::Valid
                    );
                    continue;
                }
            }
            needed += 1;
            let other_rule = if parts[index].contains("standard") {
                "rule freestyle #"
            } else {
                "rule standard #"
            };
            for (from, to) in
                [("rule ", other_rule), ("size ", "size 20 #"), (HEADER, "suansha-proof 2")]
            {
                assert!(matches!(
                    check(&with(&parts[index].replacen(from, to, 1))),
                    Verdict::Invalid(_)
                ));
            }
        }
    }
    assert!(needed > 20, "{needed}");
}

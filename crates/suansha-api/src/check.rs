//! Giving each win to the checker before it reaches a user.

use crate::session::Tables;
use crate::{Book, Error, Message};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, LazyLock, Mutex};
use suansha::study::Study;
use suansha::{Choice, Level, Player, Point, Position, Proof, Win};
use suansha_check::{Verdict, check_on_threads, default_work};
use suansha_messages::msg;

/// A few milliseconds. A win that was found just as its search was stopped still gets this much.
const LEAST_WORK: u64 = 200_000;
/// A proof of more bytes is checked on all cores.
const LARGE_PROOF: usize = 100_000;

/// The checker's verdict on `text`, within `work` or the usual budget, unless it is told to give up.
pub(crate) fn verdict(text: &str, work: Option<u64>, give_up: &dyn Fn() -> bool) -> Verdict {
    let threads = if text.len() > LARGE_PROOF { cores() } else { 1 };
    let work = work.unwrap_or_else(|| default_work(text));
    check_on_threads(text, work, threads, |done| poll(done, give_up))
}

pub(crate) fn poll(done: u64, give_up: &dyn Fn() -> bool) -> ControlFlow<()> {
    if done > LEAST_WORK && give_up() { Break(()) } else { Continue(()) }
}

/// How many threads "all cores" are.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// A claim that the side to move wins with `first_move`, or without one that it loses.
pub(crate) struct Claim<'a> {
    pub position: &'a Position,
    pub first_move: Option<Point>,
    pub proof: &'a Proof,
}

impl Claim<'_> {
    /// Whether the checker accepts the claim; false if a limit came first. `text` is the proof as
    /// the user will get it, if they will.
    pub fn confirm(&self, text: Option<&str>, give_up: &dyn Fn() -> bool) -> Result<bool, Error> {
        let Self { position, first_move, proof } = *self;
        let reject = |cause: Message| Err(Error::Rejected(Box::new(position.clone()), cause));
        let mover = position.to_move();
        if !proof.is_about(position, if first_move.is_some() { mover } else { mover.opponent() }) {
            return reject(msg!("api-other-proof"));
        }
        let judge = |proof: &Proof| verdict(&proof.version_2().to_string(), None, give_up);
        let verdict = if proof.next_move(&[]) == first_move {
            let text = text.filter(|text| text.len() <= suansha_check::MAX_BYTES);
            text.map_or_else(|| judge(proof), |text| verdict(text, None, give_up))
        } else {
            // With a five at hand the checker accepts any move, so it must start after this one.
            match proof.after_first_move() {
                Some((point, rest)) if Some(point) == first_move => judge(&rest),
                _ => return reject(msg!("api-other-proof")),
            }
        };
        match verdict {
            Verdict::Valid => Ok(true),
            Verdict::NotChecked(_) => Ok(false),
            Verdict::Invalid(_) => reject((&verdict).into()),
        }
    }
}

/// Whether the checker accepts `win` in `position` before `give_up` says to stop.
pub fn confirm_win(
    position: &Position,
    win: &Win,
    give_up: &dyn Fn() -> bool,
) -> Result<bool, Error> {
    Claim { position, first_move: Some(win.first_move), proof: &win.proof }.confirm(None, give_up)
}

/// The move that `player` just chose in `position`, still called proven only if the checker agrees
/// before `give_up` says to stop.
pub fn confirm_choice(
    player: &Player,
    position: &Position,
    mut choice: Choice,
    give_up: &dyn Fn() -> bool,
) -> Result<Choice, Error> {
    let Some(first_move) = choice.turn.point().filter(|_| choice.proven()) else {
        return Ok(choice);
    };
    let is_confirmed = position.makes_five(first_move, position.to_move())
        || match player.proof(position, first_move) {
            Some(proof) => Claim { position, first_move: Some(first_move), proof: &proof }
                .confirm(None, give_up)?,
            // Its book is the top of a proof that the checker accepted when it was made.
            None => player.level() == Level::Perfect,
        };
    choice.win_in = choice.win_in.filter(|_| is_confirmed);
    Ok(choice)
}

impl Tables {
    /// Lends `work` a study that counts only wins that the checker accepts.
    pub fn with_study<T>(
        &mut self,
        memory_mib: usize,
        book: Option<&Book>,
        work: impl FnOnce(&mut Study) -> T,
    ) -> Result<T, Error> {
        let rejection = Arc::new(Mutex::new(None));
        let slot = rejection.clone();
        let result = self.with(
            memory_mib,
            || Study::new(memory_mib),
            |study| {
                study.set_referee(move |position, first_move, proof, give_up| {
                    let confirmed = Claim { position, first_move: Some(first_move), proof }
                        .confirm(None, give_up);
                    confirmed.unwrap_or_else(|error| {
                        slot.lock().expect("storing does not panic").get_or_insert(error);
                        false
                    })
                });
                if let Some(book) = book.cloned() {
                    study.set_lemmas(move |position, winner| book.lemma(position, winner));
                }
                work(study)
            },
        );
        let rejection = rejection.lock().expect("storing does not panic").take();
        rejection.map_or(Ok(result), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn confirm(nodes: &str, first_move: &str, passed: bool) -> Result<bool, Error> {
        let header = "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 j8\nwhite a1\n\
                      to-move black\nwinner black\n";
        let proof: Proof = format!("{header}{nodes}").parse().unwrap();
        let position = if passed { proof.position().passed() } else { proof.position().clone() };
        Claim { position: &position, first_move: first_move.parse().ok(), proof: &proof }
            .confirm(None, &|| false)
    }

    #[test]
    fn a_move_that_passes_up_a_five_must_win_by_itself() {
        let confirm = |white: &str| {
            let text = format!(
                "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 j8 k8\nwhite {white}\n\
                 to-move black\nwinner black\n0 a1"
            );
            let proof: Proof = text.parse().unwrap();
            Claim { position: proof.position(), first_move: "a1".parse().ok(), proof: &proof }
                .confirm(Some(&text), &|| false)
        };
        assert!(confirm("b2").unwrap());
        for white in ["g8", "b2 c2 d2 e2", "a1"] {
            assert!(confirm(white).unwrap_err().is_internal(), "{white}");
        }
    }

    #[test]
    fn a_false_proof_is_an_internal_error_that_names_the_position() {
        assert!(confirm("0 k8", "k8", false).unwrap());
        for (nodes, first_move, passed) in
            [("0 l8", "l8", false), ("0 k8", "l8", false), ("0 k8", "k8", true)]
        {
            let error = confirm(nodes, first_move, passed).unwrap_err();
            assert!(error.is_internal());
            assert!(error.to_string().contains("--black h8i8j8 --white a1"), "{error}");
        }
    }
}

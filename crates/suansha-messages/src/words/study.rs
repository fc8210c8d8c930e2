//! The study tools' findings.

use crate::Message;
use suansha::study::{BadPuzzles, Explanation, Flaw, Judgement, Mark, Role, Slip, Task};
use suansha::{Colour, Mode, Move, Point};

/// Why `turn`, played by `attacker`, starts no win.
pub fn flaw(slip: &Slip, turn: Move, attacker: Colour, mode: Mode) -> Message {
    let (defender, line) = (attacker.opponent(), Message::list(&slip.refutation));
    let fault = match slip.flaw {
        Flaw::Foul(foul) => return msg!("slip-foul", turn, foul),
        Flaw::Loses => return msg!("slip-loses", turn, defender, line),
        Flaw::NoThreat if mode == Mode::Vcf => msg!("slip-no-four", turn),
        Flaw::NoThreat => msg!("slip-no-threat", turn),
        _ => msg!("slip-answered", turn),
    };
    if slip.refutation.is_empty() {
        return fault;
    }
    Message::sentences([fault, msg!("slip-refutation", defender, line, kind = mode)])
}

/// Why a puzzle's move was not accepted, if it was not.
pub fn objection(
    judged: &Judgement,
    point: Point,
    attacker: Colour,
    task: Option<Task>,
) -> Option<Message> {
    let defender = attacker.opponent();
    let (kind, moves) = task.map_or((Mode::Vct, 0), |task| (task.mode, task.moves));
    Some(match judged {
        Judgement::Solved | Judgement::Wins(_) => return None,
        Judgement::Slower(_) => msg!("objection-slower", point),
        Judgement::OtherKind(_) => msg!("objection-other-kind", point),
        Judgement::MissesTask(Some(reply)) => {
            msg!("objection-answered", point, kind, moves, defender, reply)
        }
        Judgement::MissesTask(None) => msg!("objection-misses-task", point, kind, moves),
        Judgement::Fails(slip) => flaw(slip, point.into(), attacker, Mode::Vct),
        &Judgement::Delays(reply) => msg!("objection-delays", point, defender, reply),
        _ => msg!("objection-unknown", point),
    })
}

/// The same for a puzzle in which `mover` must defend.
pub fn objection_to_defence(judged: &Judgement, point: Point, mover: Colour) -> Option<Message> {
    match judged {
        Judgement::Unknown(_) => Some(msg!("objection-defence-unknown", point)),
        _ => objection(judged, point, mover, None),
    }
}

/// What the win of `winner` along `line` comes down to.
pub fn finish(explained: &Explanation, line: &[Move], winner: Colour) -> Option<Message> {
    if let Some((point, foul)) = explained.forbidden_block {
        return Some(msg!("finish-foul", point, foul));
    }
    explained.shape.map(|(at, shape)| msg!("finish-shape", winner, shape, turn = line[at]))
}

impl From<Role> for Message {
    fn from(role: Role) -> Self {
        match role {
            Role::Five => msg!("role-five"),
            Role::StraightFour => msg!("role-straight-four"),
            Role::DoubleFour => msg!("role-double-four"),
            Role::FourThree => msg!("role-four-three"),
            Role::Four => msg!("role-four"),
            Role::DoubleThree => msg!("role-double-three"),
            Role::Three => msg!("role-three"),
            Role::Quiet => msg!("role-quiet"),
            Role::ForcedBlock => msg!("role-forced-block"),
            _ => msg!("role-defence"),
        }
    }
}

impl From<Mark> for Message {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::LosingMove => msg!("mark-losing-move"),
            Mark::MissedWin => msg!("mark-missed-win"),
            Mark::Mistake => msg!("mark-mistake"),
            Mark::Inaccuracy => msg!("mark-inaccuracy"),
            other => Self::text(other),
        }
    }
}

impl From<&BadPuzzles> for Message {
    fn from(error: &BadPuzzles) -> Self {
        match error {
            BadPuzzles::NoHeader => msg!("puzzle-file-no-header"),
            BadPuzzles::Version(text) => msg!("puzzle-file-version", version = Self::quoted(text)),
            &BadPuzzles::Line(line) => msg!("puzzle-file-line", line),
            other => Self::text(other),
        }
    }
}

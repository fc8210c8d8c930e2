//! What imported files say. It proves nothing.

use suansha::Colour;

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This colour wins.
    Win(Colour),
    /// Neither does.
    Draw,
}

impl Outcome {
    pub(crate) const ALL: [Self; 3] =
        [Self::Win(Colour::Black), Self::Win(Colour::White), Self::Draw];

    pub(crate) fn of(winner: Option<Colour>) -> Self {
        winner.map_or(Self::Draw, Self::Win)
    }

    /// The winner, unless it is a draw.
    pub const fn winner(self) -> Option<Colour> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }

    /// Its place in [`ALL`](Self::ALL).
    pub(crate) fn code(self) -> u8 {
        self.winner().map_or(2, |winner| winner as u8)
    }

    /// What a record's result says, in SGF's words or in Chinese.
    pub(crate) fn of_result(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let starts = |words: &[&str]| words.iter().any(|word| text.starts_with(word));
        if starts(&["b+", "黑胜", "黑勝", "黒勝"]) {
            Some(Self::Win(Colour::Black))
        } else if starts(&["w+", "白胜", "白勝", "抓禁"]) {
            Some(Self::Win(Colour::White))
        } else {
            (text == "0" || starts(&["draw", "和"])).then_some(Self::Draw)
        }
    }
}

/// The outcomes that files claim for one position. Files may contradict each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claims(pub(crate) u8);

impl Claims {
    pub(crate) fn of(outcome: Option<Outcome>) -> Self {
        Self(outcome.map_or(0, |outcome| 1 << outcome.code()))
    }

    /// Each of them.
    pub fn all(self) -> impl Iterator<Item = Outcome> {
        Outcome::ALL.into_iter().filter(move |outcome| self.0 >> outcome.code() & 1 == 1)
    }

    /// The claim, if there is just one.
    pub fn agreed(self) -> Option<Outcome> {
        self.all().next().filter(|_| self.0.is_power_of_two())
    }

    /// One that is false if `winner` wins.
    pub fn against(self, winner: Colour) -> Option<Outcome> {
        self.all().find(|&claim| claim != Outcome::Win(winner))
    }
}

/// What a library's label on a move of `mover` claims, and what is left of it to show.
///
/// `a3` and `W12` win, and `c10` and `L7` lose; a `?` withdraws the claim. A word of one letter,
/// `w`, `l` or `d` in either case, is as [`label`] writes it.
pub fn read_label(text: &str, mover: Colour) -> (Option<Outcome>, &str) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    let is_ours = matches!(word, "W" | "L" | "w" | "l" | "d");
    let is_count = |it: &str| it.chars().all(|it| it.is_ascii_digit() || "'*".contains(it));
    let outcome = match word.split_at_checked(1).filter(|it| is_count(it.1)) {
        Some(("a" | "W" | "w", _)) => Some(Outcome::Win(mover)),
        Some(("c" | "L" | "l", _)) => Some(Outcome::Win(mover.opponent())),
        Some(("d", "")) => Some(Outcome::Draw),
        _ => None,
    };
    (outcome, if is_ours { rest } else { text })
}

/// The label of a move of `mover`: a capital for a proof, or a small letter for a claim that `text`
/// does not make itself; and then `text`.
pub fn label(winner: Option<Colour>, claims: Claims, text: &str, mover: Colour) -> String {
    let claim = claims.agreed().filter(|&claim| read_label(text, mover).0 != Some(claim));
    let letter = match (winner, claim) {
        (Some(winner), _) => ["L", "W"][usize::from(winner == mover)],
        (_, Some(Outcome::Win(winner))) => ["l", "w"][usize::from(winner == mover)],
        (_, Some(Outcome::Draw)) => "d",
        _ => "",
    };
    format!("{letter} {text}").trim().into()
}

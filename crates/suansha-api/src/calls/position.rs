//! What the rules say of a position, and what each side threatens.

use crate::{Call, Error, GameSpec, Job, Text, defaults, texts};
use serde::{Deserialize, Serialize, Serializer};
use suansha::opening::NamedOpening;
use suansha::{Colour, Foul, Game, Point, Position, Rule, parse_moves, parse_points};

const THREAT_NODES: u64 = 50_000;
const THREAT_MEMORY_MIB: usize = 4;

/// Reads the fields of an address, which people may have typed.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Link {
    /// The rule.
    pub rule: Option<Text<Rule>>,
    /// The board's size.
    pub size: Option<Text<usize>>,
    /// Black's set-up stones.
    pub black: String,
    /// White's set-up stones.
    pub white: String,
    /// Who moves first.
    pub first: Option<Text<Colour>>,
    /// The moves, which may start with the name of an opening. That implies Renju.
    pub moves: String,
}

impl Call for Link {
    type Answer = GameSpec;
    type Progress = ();

    fn run(self, _: Job<()>) -> Result<GameSpec, Error> {
        let (black, white) = (parse_points(&self.black)?, parse_points(&self.white)?);
        let size = self.size.map_or(defaults::SIZE, |it| it.0);
        let first = self.first.map_or(Colour::Black, |it| it.0);
        let named = NamedOpening::spell_out(&self.moves);
        let rule =
            self.rule.map(|it| it.0).or(named.as_ref().map(|_| Rule::Renju)).unwrap_or_default();
        let mut game = Game::new(Position::setup(rule, size, &black, &white, first)?);
        parse_moves(named.as_ref().unwrap_or(&self.moves))?
            .into_iter()
            .try_for_each(|turn| game.play(turn))?;
        Ok((&game).into())
    }
}

/// Asks how a game has ended, and where Black may not play.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Describe {
    /// The position is at its end.
    pub game: GameSpec,
}

/// What the rules say of a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Facts {
    /// How the game has ended, if it has.
    pub outcome: Option<Outcome>,
    /// The points that are forbidden to Black, each with its reason.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, Text<Foul>>"))]
    pub fouls: Vec<(Text<Point>, Text<Foul>)>,
}

fn as_map<S: Serializer>(fouls: &[(Text<Point>, Text<Foul>)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(fouls.iter().copied())
}

/// The end of a game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Text<Colour>>,
    /// The five, or the foul's stone.
    pub stones: Vec<Text<Point>>,
    /// The foul that lost the game.
    pub foul: Option<Text<Foul>>,
    /// Whether it is a draw by two passes in a row.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub passes: bool,
}

impl Facts {
    pub(super) fn of(game: &Game) -> Self {
        let position = game.position();
        let foul = |point| Some((Text(point), Text(position.foul(point)?)));
        let outcome = game.outcome().map(|outcome| {
            let (stones, foul) = match outcome {
                suansha::Outcome::Five { stones, .. } => (texts(stones), None),
                suansha::Outcome::Foul { point, foul } => (vec![Text(*point)], Some(Text(*foul))),
                _ => (Vec::new(), None),
            };
            let passes = *outcome == suansha::Outcome::Passes;
            Outcome { winner: outcome.winner().map(Text), stones, foul, passes }
        });
        Self { outcome, fouls: position.points().filter_map(foul).collect() }
    }
}

impl Call for Describe {
    type Answer = Facts;
    type Progress = ();

    fn run(self, _: Job<()>) -> Result<Facts, Error> {
        Ok(Facts::of(&self.game.game()?))
    }
}

/// Asks how many of a game's moves are legal.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Legal {
    /// Its moves may break the rules.
    pub game: GameSpec,
}

/// How much of a game can be played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LegalPart {
    /// The moves before the first illegal one.
    pub legal: usize,
    /// Why that one is refused.
    pub reason: Option<String>,
}

impl Call for Legal {
    type Answer = LegalPart;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<LegalPart, Error> {
        let (game, refusal) = self.game.legal_part()?;
        Ok(LegalPart { legal: game.moves().len(), reason: refusal.map(|cause| job.say(&cause)) })
    }
}

/// Asks for the win by fours that each side would have if it were to move.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Threats {
    /// The position is at its end.
    pub game: GameSpec,
}

/// The sides that threaten a win by fours.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Threatened {
    /// Black's first.
    pub threats: Vec<Threat>,
}

/// A side's win by fours.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Threat {
    /// Whose it is.
    pub colour: Text<Colour>,
    /// The winner's moves, through the five.
    pub moves: u32,
    /// The first moves that win so soon.
    pub points: Vec<Text<Point>>,
}

impl Call for Threats {
    type Answer = Threatened;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<Threatened, Error> {
        let (game, mut limits) = (self.game.game()?, job.control.limits());
        limits.nodes = Some(THREAT_NODES);
        // Its own small tables leave the session's to the search that is under way.
        let threats =
            crate::session::Tables::default().with_study(THREAT_MEMORY_MIB, None, |study| {
                game.ongoing().map(|now| study.threats(now, &limits)).unwrap_or_default()
            })?;
        let threat = |it: suansha::study::Threat| Threat {
            colour: Text(it.colour),
            moves: it.moves,
            points: texts(it.points),
        };
        Ok(Threatened { threats: threats.into_iter().map(threat).collect() })
    }
}

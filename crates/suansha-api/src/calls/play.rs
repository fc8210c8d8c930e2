//! A game against the computer, with or without an opening rule.

use super::{Facts, ruled_out};
use crate::check::Claim;
use crate::limits::Usual;
use crate::{
    Call, Error, GameSpec, Job, SearchLimits, Settings, Text, confirm_choice, defaults, texts,
};
use serde::{Deserialize, Serialize};
use suansha::opening::{self, Action, Opening, OpeningRule};
use suansha::{Colour, Engine, Game, Level, Limits, Move, Player, Point, Request};

/// Where a game starts, and what the players have done since. As a call, it asks who is to act.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Match {
    /// The start.
    pub game: GameSpec,
    /// The opening rule.
    pub opening: Option<Text<OpeningRule>>,
    /// Moves, or "take:black", "take:white", "add:2", "offers:10", "count:N" or "offer:POINT".
    #[serde(default)]
    pub actions: Vec<String>,
}

impl From<&Game> for Match {
    fn from(game: &Game) -> Self {
        Self { game: game.into(), ..Self::default() }
    }
}

impl From<&Opening> for Match {
    fn from(opening: &Opening) -> Self {
        let actions = opening.history().iter().copied().map(name).collect();
        Self { game: opening.game().start().into(), opening: Some(Text(opening.rule())), actions }
    }
}

impl Match {
    fn replay(&self) -> Result<(Game, Option<Opening>), Error> {
        let mut game = self.game.game()?;
        let (rule, size) = (game.start().rule(), game.start().size());
        let mut opening = self.opening.map(|it| Opening::new(it.0, rule, size)).transpose()?;
        for action in &self.actions {
            match opening.as_mut().filter(|opening| opening.turn().is_some()) {
                Some(opening) => {
                    let allowed = opening.actions().into_iter().find(|&it| name(it) == *action);
                    opening.act(allowed.ok_or_else(|| Error::ForbiddenAction(action.clone()))?)?;
                    game = opening.game().clone();
                }
                None => game.play(action.parse::<Move>()?)?,
            }
        }
        Ok((game, opening))
    }
}

fn name(action: Action) -> String {
    match action {
        Action::Place(point) => point.to_string(),
        Action::Take(colour) => format!("take:{colour}"),
        Action::AddTwo => "add:2".into(),
        Action::OfferTen => "offers:10".into(),
        Action::Count(count) => format!("count:{count}"),
        Action::Offer(point) => format!("offer:{point}"),
        other => format!("{other:?}"),
    }
}

/// Who is to act, and while the opening lasts, what they may do.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Turn {
    /// What the rules say of the position.
    pub facts: Facts,
    /// The colour that the first seat holds for now.
    pub first: Text<Colour>,
    /// Who is to act.
    pub seat: Seat,
    /// What the opening rule asks of them.
    pub opening: Option<OpeningQuestion>,
}

/// A player, whatever their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// The one who opens.
    First,
    /// The other.
    Second,
}

/// A step of an opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// Place a stone, within a central square of side `number` if that is set.
    Place,
    /// Take a colour, or another way on. `number` is the count of fifth moves, if it is named.
    Choose,
    /// Name the number of fifth moves.
    Count,
    /// Offer a fifth move, of `number` still to come.
    Offer,
    /// Keep one of the offers.
    Pick,
}

/// What an opening rule asks of a player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OpeningQuestion {
    /// The kind of step.
    pub step: Step,
    /// The central square's side, the offers left, or the count of fifth moves.
    pub number: Option<usize>,
    /// All that the player may do.
    pub actions: Vec<String>,
    /// The fifth moves offered so far.
    pub offers: Vec<Text<Point>>,
}

impl OpeningQuestion {
    fn of(opening: &Opening, step: opening::Step) -> Self {
        let (step, number) = match step {
            opening::Step::Place { within } => (Step::Place, within),
            opening::Step::Offer { left } => (Step::Offer, Some(left)),
            opening::Step::Count => (Step::Count, None),
            opening::Step::Pick => (Step::Pick, None),
            _ => (Step::Choose, opening.fifth_moves()),
        };
        let actions = opening.actions().into_iter().map(name).collect();
        Self { step, number, actions, offers: texts(opening.offers()) }
    }
}

impl Call for Match {
    type Answer = Turn;
    type Progress = ();

    fn run(self, _: Job<()>) -> Result<Turn, Error> {
        let (game, opening) = self.replay()?;
        let first = opening.as_ref().map_or(Colour::Black, |it| it.colour(opening::Seat::First));
        let asked = opening.as_ref().and_then(|opening| Some((opening, opening.turn()?)));
        let first_acts = match asked {
            Some((_, (seat, _))) => seat == opening::Seat::First,
            None => game.position().to_move() == first,
        };
        Ok(Turn {
            facts: Facts::of(&game),
            first: Text(first),
            seat: if first_acts { Seat::First } else { Seat::Second },
            opening: asked.map(|(opening, (_, step))| OpeningQuestion::of(opening, step)),
        })
    }
}

/// Asks what the computer would do for the player who is to act.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Choose {
    /// The game so far.
    #[serde(flatten)]
    pub played: Match,
    /// "1" to "8", "max", "kill" or "perfect": 4 unless given.
    #[serde(default)]
    pub level: Text<Level>,
    /// Fixes the choice among equal moves. It is random unless given, or 0 with `nodes`.
    pub seed: Option<u64>,
    /// What it may spend.
    #[serde(flatten)]
    pub limits: SearchLimits,
}

/// The computer's move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Choice {
    /// A point or "pass"; under an opening rule, the first of `actions`.
    #[serde(rename = "move")]
    pub action: String,
    /// Whether the move is proven to win.
    pub proven: bool,
    /// If it is, the most moves that takes, through the five.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// While an opening rule lasts, the whole turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actions: Option<Vec<String>>,
    /// The same, for a caller that holds the [`Opening`].
    #[serde(skip)]
    pub advice: Vec<Action>,
}

impl From<suansha::Choice> for Choice {
    fn from(choice: suansha::Choice) -> Self {
        let (action, proven) = (choice.turn.to_string(), choice.proven());
        Self { action, proven, moves: choice.win_in, actions: None, advice: Vec::new() }
    }
}

impl Settings {
    /// The move that the book proves to win. It is called proven if the checker agrees in time.
    pub fn winning_move(&self, game: &Game, limits: &Limits) -> Result<Option<Choice>, Error> {
        let (position, stopwatch) = (game.position(), limits.clock.start());
        let proof = self.proof(game)?.filter(|proof| proof.winner() == position.to_move());
        let Some((point, proof)) = proof.and_then(|it| Some((it.next_move(&[])?, it))) else {
            return Ok(None);
        };
        let is_late = || {
            limits.is_interrupted() || limits.time.is_some_and(|it| stopwatch.elapsed() > it / 2)
        };
        let proven =
            Claim { position, first_move: Some(point), proof: &proof }.confirm(None, &is_late)?;
        let moves = proven.then(|| proof.most_moves());
        Ok(Some(Choice {
            action: point.to_string(),
            proven,
            moves,
            actions: None,
            advice: Vec::new(),
        }))
    }
}

impl Call for Choose {
    type Answer = Choice;
    type Progress = ();

    fn run(self, job: Job<()>) -> Result<Choice, Error> {
        let (game, opening) = self.played.replay()?;
        let (limits, memory) =
            job.limits(&self.limits, Usual::seconds(defaults::PLAYING_SECONDS))?;
        // A node limit asks for repeatable results, which earlier searches' tables would spoil.
        if limits.nodes.is_some() {
            job.tables.clear();
        }
        let seed = self.seed.or(limits.nodes.map(|_| 0)).unwrap_or_else(|| fastrand::u64(..));
        let (level, network) = (self.level.0, job.settings.network());
        if let Some(opening) = opening.filter(|opening| opening.turn().is_some()) {
            let engine = || Engine::new(memory).with_network(network);
            // The same seed would draw the same first number at every turn.
            let seed = seed.wrapping_add(game.moves().len() as u64);
            let advice = job.tables.with(memory, engine, |it| opening.advise(it, &limits, seed));
            let actions: Vec<_> = advice.iter().copied().map(name).collect();
            let action = actions.first().cloned().unwrap_or_default();
            return Ok(Choice {
                action,
                proven: false,
                moves: None,
                actions: Some(actions),
                advice,
            });
        }
        let position = game.ongoing()?;
        if let Some(choice) = job.settings.winning_move(&game, &limits)? {
            return Ok(choice);
        }
        let mut request = Request::new(limits.clone());
        request.excluded = ruled_out(position, &job.settings.proven_moves(&game)?, &[]);
        let player = || Player::new(level, seed).with_memory(memory).with_network(network);
        job.tables.with((level, memory), player, |player| {
            player.set_seed(seed);
            let choice = player.answer(position, &request, |_| {})?;
            Ok(confirm_choice(player, position, choice, &|| limits.is_interrupted())?.into())
        })
    }
}

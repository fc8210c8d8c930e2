//! The engine's turns under an opening rule. The manager keeps the seats, and tells only the stones.

use super::Session;
use crate::protocol::board::{Board, Grid};
use crate::protocol::command::{SoosyrvStep, Xy};
use crate::protocol::inbox::Ticket;
use anyhow::{Result, anyhow, ensure};
use std::io::Write;
use std::time::Instant;
use suansha::Colour::{Black, White};
use suansha::opening::{Action, Opening, OpeningError, OpeningRule, Step};
use suansha::{Game, Point, Request};

impl<W: Write> Session<W> {
    /// `SWAP2BOARD`.
    pub(super) fn swap2(&mut self, stones: &[Xy], ticket: &Ticket) -> Result<String> {
        ensure!([0, 3, 5].contains(&stones.len()), "SWAP2BOARD takes 0, 3 or 5 stones");
        let (start, grid) = (Instant::now(), self.board()?.grid);
        let mut opening = self.opening(OpeningRule::Swap2, &self.points::<Vec<_>>(stones)?)?;
        let mut request = self.request(opening.game().position(), ticket)?;
        if !stones.is_empty() {
            // Taking White means finding a move as well, in the same turn.
            request.limits.time = request.limits.time.map(|time| time / 2);
        }
        let actions = self.advise(&mut opening, &request)?;
        let mut game = opening.game().clone();
        if actions == [Action::Take(White)] {
            game.play(self.brain.choose(&self.settings, &game, &request, |_| {})?.0)?;
        }
        self.finish_turn(board_of(grid, &game)?, start);
        let added = game.moves()[stones.len()..].iter().filter_map(|turn| turn.point());
        let added: Vec<Point> = added.collect();
        Ok(if added.is_empty() { "SWAP".into() } else { grid.list(&added) })
    }

    /// `YXSWAP2STEP`, after `count` stones. The first step comes without a board.
    pub(super) fn swap2_step(&mut self, count: usize, ticket: &Ticket) -> Result<Vec<String>> {
        let board = self.board()?;
        let stones = if count == 0 { Vec::new() } else { board.stones() };
        ensure!(stones.len() == count, "this step needs a YXBOARD of {count} stones");
        let actions = self.take_turn(self.opening(OpeningRule::Swap2, &stones)?, ticket)?;
        let said = match actions[..] {
            // To Yixin-Board, `YES` is Black at either step.
            [Action::Take(colour)] => {
                vec![format!("SWAP{} {}", count / 2, if colour == Black { "YES" } else { "NO" })]
            }
            _ => placed(board.grid, &actions, count),
        };
        Ok(messages("SWAP2", said))
    }

    pub(super) fn soosyrv_start(&mut self, ticket: &Ticket) -> Result<Vec<String>> {
        let actions = self.take_turn(self.opening(OpeningRule::Soosyrv8, &[])?, ticket)?;
        Ok(messages("SOOSORV", placed(self.board()?.grid, &actions, 0)))
    }

    pub(super) fn soosyrv_step(
        &mut self,
        step: SoosyrvStep,
        list: &[Xy],
        ticket: &Ticket,
    ) -> Result<Vec<String>> {
        let grid = self.board()?.grid;
        let opening = self.soosyrv_before(step, &self.points::<Vec<_>>(list)?)?;
        let actions = self.take_turn(opening, ticket)?;
        let swaps = |to| if actions[0] == Action::Take(to) { 'Y' } else { 'N' };
        let said = match (step, &actions[..]) {
            (SoosyrvStep::FirstSwap, _) => vec![format!("SWAP1 {}", swaps(Black))],
            (SoosyrvStep::SecondSwap(_), _) => vec![format!("SWAP2 {}", swaps(White))],
            (_, &[Action::Place(point), Action::Count(count)]) => {
                vec![format!("MOVE4 {} {count}", spaced(grid, point))]
            }
            (_, &[Action::Place(point)]) => vec![format!("MOVE5C {}", spaced(grid, point))],
            (_, offers) => {
                let offers = offers.iter().filter_map(|offer| offer.point());
                let offers = offers.map(|point| format!("MOVE5 {}", spaced(grid, point)));
                offers.chain(["MOVE5 REFRESH".into(), "MOVE5 DONE".into()]).collect()
            }
        };
        Ok(messages("SOOSORV", said))
    }

    /// The opening in which `step` is next. At the last, `list` ends with the offers.
    fn soosyrv_before(&self, step: SoosyrvStep, list: &[Point]) -> Result<Opening> {
        let (fewest, most) = match step {
            SoosyrvStep::FirstSwap | SoosyrvStep::Fourth => (3, 3),
            SoosyrvStep::SecondSwap(_) | SoosyrvStep::Offer(_) => (4, 4),
            SoosyrvStep::Pick => (5, 12),
        };
        let (count, grid) = (list.len(), self.board()?.grid);
        let wanted = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
        ensure!((fewest..=most).contains(&count), "this step takes {wanted} points, not {count}");
        let (stones, offers) = list.split_at(count.min(4));
        let mut opening = self.opening(OpeningRule::Soosyrv8, stones)?;
        let actions = match step {
            SoosyrvStep::FirstSwap => vec![],
            SoosyrvStep::Fourth => vec![Action::Take(White)],
            SoosyrvStep::SecondSwap(count) => vec![Action::Count(count)],
            SoosyrvStep::Offer(count) => vec![Action::Count(count), Action::Take(Black)],
            SoosyrvStep::Pick => {
                // Yixin-Board lets symmetric offers through, and has no way to ask for them again.
                let offers = opening.unlike(offers).into_iter().map(Action::Offer);
                [Action::Count(offers.len()), Action::Take(Black)]
                    .into_iter()
                    .chain(offers)
                    .collect()
            }
        };
        actions.into_iter().try_for_each(|action| act(&mut opening, action, grid))?;
        Ok(opening)
    }

    /// The opening just after the last of `stones`.
    fn opening(&self, rule: OpeningRule, stones: &[Point]) -> Result<Opening> {
        let grid = self.board()?.grid;
        let mut opening = Opening::new(rule, self.settings.rule()?, grid.size)?;
        let go_on = if rule == OpeningRule::Swap2 { Action::AddTwo } else { Action::Take(White) };
        for &stone in stones {
            if let Some((_, Step::ChooseColour)) = opening.turn() {
                opening.act(go_on)?;
            }
            act(&mut opening, Action::Place(stone), grid)?;
        }
        Ok(opening)
    }

    /// One of Yixin-Board's steps, which gets the time of an ordinary move.
    fn take_turn(&mut self, mut opening: Opening, ticket: &Ticket) -> Result<Vec<Action>> {
        let (start, grid) = (Instant::now(), self.board()?.grid);
        let mut request = self.request(opening.game().position(), ticket)?;
        let usual = request.usual_time;
        request.limits.time = request.limits.time.map(|time| time.min(usual.unwrap_or(time)));
        let actions = self.advise(&mut opening, &request)?;
        self.finish_turn(board_of(grid, opening.game())?, start);
        Ok(actions)
    }

    fn advise(&mut self, opening: &mut Opening, request: &Request) -> Result<Vec<Action>> {
        let engine = self.brain.engine(&self.settings);
        let actions = opening.advise(engine, &request.limits, self.settings.seed());
        actions.iter().try_for_each(|&action| opening.act(action))?;
        Ok(actions)
    }
}

fn act(opening: &mut Opening, action: Action, grid: Grid) -> Result<()> {
    opening.act(action).map_err(|error| match error {
        OpeningError::Game(error) => grid.explain(error),
        other => anyhow!(other),
    })
}

fn board_of(grid: Grid, game: &Game) -> Result<Board> {
    let mut board = Board::new(grid);
    game.moves().iter().try_for_each(|&turn| board.play(turn, game.start().rule()))?;
    Ok(board)
}

/// `MOVE1` and so on, for the stones that `actions` add to so many.
fn placed(grid: Grid, actions: &[Action], before: usize) -> Vec<String> {
    let stones = (before + 1..).zip(actions.iter().filter_map(|action| action.point()));
    stones.map(|(number, point)| format!("MOVE{number} {}", spaced(grid, point))).collect()
}

fn spaced(grid: Grid, point: Point) -> String {
    grid.text(point).replace(',', " ")
}

fn messages(family: &str, said: Vec<String>) -> Vec<String> {
    said.iter().map(|words| format!("MESSAGE {family} {words}")).collect()
}

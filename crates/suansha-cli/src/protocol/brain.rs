//! The player and the engine behind the protocol.

use super::proofs::{deadline, unless_rejected};
use super::settings::Settings;
use anyhow::{Result, ensure};
use suansha::{Analysis, Engine, Game, Level, Limits, Move, Player, Position, Request};
use suansha_api::{confirm_choice, ruled_out};

/// Made when first needed. Each may fill the memory allowed, so only one is kept at a time.
pub struct Brain {
    engine: Option<Engine>,
    player: Option<Player>,
    /// The network and the book.
    pub aids: suansha_api::Settings,
    made_for: (Level, Option<u64>, usize),
}

impl Brain {
    pub fn new(aids: suansha_api::Settings) -> Self {
        Self { engine: None, player: None, aids, made_for: Default::default() }
    }

    pub fn clear(&mut self) {
        (self.engine, self.player) = (None, None);
    }

    /// A move, and the moves to the five if the checker accepts that it wins. A request for lines is an
    /// analysis, which no level weakens.
    pub fn choose(
        &mut self,
        settings: &Settings,
        game: &Game,
        request: &Request,
        progress: impl FnMut(&Analysis),
    ) -> Result<(Move, Option<u32>)> {
        let (position, request) = (game.position(), &mut request.clone());
        if request.lines == 0 {
            let choice = self.aids.winning_move(game, &request.limits)?;
            if let Some((point, moves)) =
                choice.and_then(|it| Some((it.action.parse().ok()?, it.moves)))
                && !request.excluded.contains(&point)
            {
                return Ok((Move::Place(point), moves));
            }
            request.excluded.extend(ruled_out(
                position,
                &self.aids.proven_moves(game)?,
                &request.excluded,
            ));
        }
        let (turn, win_in) = if request.lines == 0 {
            let (player, is_due) = (self.player(settings), deadline(&request.limits));
            let choice = player.answer(position, request, progress)?;
            let checked = unless_rejected(confirm_choice(player, position, choice, &is_due));
            (choice.turn, checked.and_then(|choice| choice.win_in))
        } else {
            let best = self.engine(settings).analyse(position, request, progress).best_move();
            (best.map_or(Move::Pass, Move::Place), None)
        };
        ensure!(
            turn != Move::Pass || position.legal_points().count() == 0,
            "every move is blocked"
        );
        Ok((turn, win_in))
    }

    pub fn ponder(&mut self, position: &Position, limits: &Limits) {
        if let Some(player) = &mut self.player {
            player.ponder(position, limits);
        }
    }

    pub fn engine(&mut self, settings: &Settings) -> &mut Engine {
        self.follow(settings);
        self.player = None;
        self.engine.get_or_insert_with(|| {
            Engine::new(settings.tables_mib())
                .with_network(self.aids.network.clone().unwrap_or_default())
        })
    }

    fn player(&mut self, settings: &Settings) -> &mut Player {
        self.follow(settings);
        self.engine = None;
        self.player.get_or_insert_with(|| {
            let player = Player::new(settings.level(), settings.seed());
            player
                .with_memory(settings.tables_mib())
                .with_network(self.aids.network.clone().unwrap_or_default())
        })
    }

    fn follow(&mut self, settings: &Settings) {
        let made_for = (settings.level(), settings.fixed_seed, settings.tables_mib());
        if made_for != std::mem::replace(&mut self.made_for, made_for) {
            self.clear();
        }
    }
}

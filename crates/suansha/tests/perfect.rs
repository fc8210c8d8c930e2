//! The level `perfect`, as Black in freestyle on 15×15.

use fastrand::Rng;
use suansha::{Colour, Game, Level, Limits, Move, Player, Rule};

/// White's second move is `second`; later ones are a player's, with a few at random.
fn black_wins(second: Move, seed: u64, mut black: impl FnMut(&Game) -> suansha::Choice) {
    let (mut random, mut white) = (Rng::with_seed(seed), Player::new(Level::Five, seed));
    let mut game = Game::from_moves(Rule::Freestyle, 15, "").unwrap();
    while game.outcome().is_none() {
        let position = game.position();
        let turn = match position.to_move() {
            Colour::Black => {
                let choice = black(&game);
                assert!(choice.proven(), "{:?}", game.moves());
                choice.turn
            }
            Colour::White if game.moves().len() == 1 => second,
            Colour::White if random.u8(..8) == 0 => {
                random.choice(Vec::from_iter(position.legal_points())).unwrap().into()
            }
            Colour::White => white.choose(position, &Limits::nodes(300)).unwrap().turn,
        };
        game.play(turn).unwrap();
    }
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Colour::Black));
}

fn second_moves() -> Vec<Move> {
    let game = Game::from_moves(Rule::Freestyle, 15, "h8").unwrap();
    game.position().legal_points().map(Move::Place).chain([Move::Pass]).collect()
}

#[test]
fn it_wins_against_every_second_move_with_no_time_to_think() {
    let mut player = Player::new(Level::Perfect, 0);
    for (seed, second) in (0..).zip(second_moves()) {
        black_wins(second, seed, |game| player.choose(game.position(), &Limits::nodes(0)).unwrap());
    }
}

#[test]
fn it_wins_without_remembering_the_game() {
    let limits = Limits::nodes(100_000);
    for (seed, second) in (0..).zip(second_moves()).step_by(14) {
        let fresh = || Player::new(Level::Perfect, 0);
        black_wins(second, seed, |game| fresh().choose(game.position(), &limits).unwrap());
    }
}

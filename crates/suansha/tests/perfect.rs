//! The level `perfect`, as Black.

use fastrand::Rng;
use std::time::Duration;
use suansha::proof::Skeleton;
use suansha::{Choice, Colour, Game, Level, Limits, Move, Player, Position, Rule};

/// Plays on from `moves`. White's are a player's, with a few at random. Each of Black's must be
/// proven, and promise fewer moves than the last.
fn black_wins(moves: &str, seed: u64, black: impl FnMut(&Position) -> Choice) {
    black_wins_from(Game::from_moves(Rule::Freestyle, 15, moves).unwrap(), seed, black);
}

fn black_wins_from(mut game: Game, seed: u64, mut black: impl FnMut(&Position) -> Choice) {
    let (mut random, mut white) = (Rng::with_seed(seed), Player::new(Level::Five, seed));
    let skeleton = Skeleton::of_game(game.start().rule(), game.start().size());
    let mut promised = skeleton.unwrap().moves(0);
    while let Ok(position) = game.ongoing() {
        let turn = match position.to_move() {
            Colour::Black => {
                let choice = black(position);
                let win_in = choice.win_in.filter(|&moves| moves < promised);
                promised = win_in.unwrap_or_else(|| panic!("{choice:?} after {:?}", game.moves()));
                choice.turn
            }
            Colour::White => match random.u8(..32) {
                0 => Move::Pass,
                1..4 => random.choice(Vec::from_iter(position.legal_points())).unwrap().into(),
                _ => white.choose(position, &Limits::nodes(300)).unwrap().turn,
            },
        };
        game.play(turn).unwrap();
    }
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Colour::Black));
}

/// Each of White's second moves, with a seed.
fn openings() -> Vec<(u64, String)> {
    let game = Game::from_moves(Rule::Freestyle, 15, "h8").unwrap();
    let seconds = game.position().legal_points().map(Move::Place).chain([Move::Pass]);
    (0..).zip(seconds.map(|second| format!("h8 {second}"))).collect()
}

/// The move of a player that is new to the game, under limits that allow next to nothing.
fn afresh(position: &Position, seed: u64) -> Choice {
    let mut shallow = Limits::nodes(50);
    shallow.depth = Some(1);
    let limits = [Limits::nodes(0), Limits::time(Duration::ZERO), shallow];
    let mut player = Player::new(Level::Perfect, seed).with_memory(1 + seed as usize % 5);
    player.choose(position, &limits[seed as usize % 3]).unwrap()
}

#[test]
fn it_wins_when_each_move_is_a_new_players() {
    let mut seeds = 0..;
    for (seed, opening) in openings().into_iter().step_by(5) {
        black_wins(&opening, seed, |position| afresh(position, seeds.next().unwrap()));
    }
}

#[test]
fn it_wins_against_every_second_move_with_no_time_to_think() {
    for (seed, opening) in openings() {
        let mut player = Player::new(Level::Perfect, 0);
        black_wins(&opening, seed, |position| player.choose(position, &Limits::nodes(0)).unwrap());
    }
}

#[test]
fn a_new_player_can_take_over_at_any_move_from_one_with_time_and_memory() {
    let (mut player, mut random) = (Player::new(Level::Perfect, 0), Rng::with_seed(0));
    for (seed, opening) in openings().into_iter().step_by(11) {
        let mut turns = 0..random.usize(1..12);
        black_wins(&opening, seed, |position| match turns.next() {
            Some(_) => player.choose(position, &Limits::nodes(1_000_000)).unwrap(),
            None => afresh(position, seed),
        });
    }
}

#[test]
fn it_takes_up_a_closing_win_that_another_player_began() {
    for seed in 0..3 {
        black_wins("h8j10i7h7j6k5i5j8i6i4", seed, |position| afresh(position, seed));
    }
}

#[test]
fn it_wins_the_other_solved_games_too() {
    let boards = [13, 14, 19, 20].map(|size| (Rule::Freestyle, size));
    for (rule, size) in boards.into_iter().chain([(Rule::Standard, 15), (Rule::Renju, 15)]) {
        for seed in 0..3 {
            let mut game = Game::new(Position::new(rule, size).unwrap());
            let first = afresh(game.position(), seed).turn.point().unwrap();
            game.play(first).unwrap();
            let reach = [1, 3, size][seed as usize % 3];
            let seconds = game.position().legal_points().filter(|it| {
                it.column().abs_diff(first.column()).max(it.row().abs_diff(first.row())) <= reach
            });
            game.play(Rng::with_seed(seed).choice(Vec::from_iter(seconds)).unwrap()).unwrap();
            black_wins_from(game, seed, |position| afresh(position, seed));
        }
    }
}

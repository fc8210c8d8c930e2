//! The numbered levels and `max`.

use std::collections::HashSet;
use suansha::{Colour, Game, Level, Limits, Mode, Move, Player, Query, Request, Rule, Solver};

fn game(rule: Rule, moves: &str) -> Game {
    Game::from_moves(rule, 15, moves).unwrap()
}

/// Plays `game` out, refusing fouls, and gives the winner.
fn play_out(game: &mut Game, levels: [Level; 2], seed: u64) -> Option<Colour> {
    let mut players = levels.map(|level| Player::new(level, seed));
    while game.outcome().is_none() && !game.moves().ends_with(&[Move::Pass; 2]) {
        let position = game.position();
        let choice =
            players[position.to_move() as usize].choose(position, &Limits::nodes(2000)).unwrap();
        position.clone().play(choice.turn).unwrap();
        game.play(choice.turn).unwrap();
    }
    game.outcome().and_then(|outcome| outcome.winner())
}

#[test]
fn names_read_back() {
    let names: Vec<String> = Level::ALL.iter().map(Level::to_string).collect();
    assert_eq!(names.join(" "), "1 2 3 4 5 6 7 8 max kill perfect");
    for (name, &level) in names.iter().zip(Level::ALL) {
        assert_eq!(format!(" {} ", name.to_uppercase()).parse(), Ok(level));
    }
    assert!("0".parse::<Level>().is_err() && "9".parse::<Level>().is_err());
}

#[test]
fn every_level_plays_a_crowded_renju_board_legally() {
    for &level in Level::ALL {
        play_out(&mut Game::from_moves(Rule::Renju, 7, "").unwrap(), [level; 2], 1);
    }
}

#[test]
fn only_the_lowest_levels_overlook_a_three() {
    let game = game(Rule::Freestyle, "h8 h9 i8 g10 c3 i11 j8");
    let oversights = |level| {
        let turns = (0..40).map(|seed| {
            Player::new(level, seed).choose(game.position(), &Limits::nodes(500)).unwrap().turn
        });
        turns.filter(|turn| !["g8", "k8"].contains(&turn.to_string().as_str())).count()
    };
    let [one, two, three, four] =
        [Level::One, Level::Two, Level::Three, Level::Four].map(oversights);
    assert!(one > two && two > 0, "{one} and {two}");
    assert_eq!((three, four), (0, 0));
}

#[test]
fn games_vary_with_the_seed_and_repeat_with_it() {
    for level in [Level::One, Level::Four, Level::Eight, Level::Max] {
        let moves = |seed| {
            let mut game = Game::from_moves(Rule::Freestyle, 9, "").unwrap();
            play_out(&mut game, [level, Level::Three], seed);
            game.moves().to_vec()
        };
        assert_eq!(moves(1), moves(1));
        let first_moves = |seed| {
            let mut player = Player::new(level, seed);
            player
                .choose(game(Rule::Freestyle, "h8").position(), &Limits::nodes(2000))
                .unwrap()
                .turn
        };
        assert!((0..12).map(first_moves).collect::<HashSet<_>>().len() > 1, "level {level}");
    }
}

#[test]
fn a_higher_level_wins_with_white() {
    let wins = (0..10).filter(|&seed| {
        play_out(&mut game(Rule::Freestyle, ""), [Level::One, Level::Five], seed)
            == Some(Colour::White)
    });
    assert!(wins.count() >= 9);
}

#[test]
fn max_keeps_the_promise_of_a_proven_win() {
    let mut game = game(Rule::Standard, "h8 a1 i8 a15 g9 o1 g10 o15");
    let mut players = [Level::Max, Level::Five].map(|level| Player::new(level, 1));
    let mut promised = u32::MAX;
    while game.outcome().is_none() {
        let mover = game.position().to_move();
        let choice =
            players[mover as usize].choose(game.position(), &Limits::nodes(100_000)).unwrap();
        if mover == Colour::Black {
            assert!(choice.win_in.is_some_and(|moves| moves < promised));
            promised = choice.win_in.unwrap();
        }
        game.play(choice.turn).unwrap();
    }
    assert_eq!((promised, game.outcome().unwrap().winner()), (1, Some(Colour::Black)));
}

#[test]
fn max_stops_a_win_by_fours() {
    let mut game = game(Rule::Freestyle, "h8 g8 i8 a1 j8 a15 k9 o1 k10");
    let choice =
        Player::new(Level::Max, 1).choose(game.position(), &Limits::nodes(20_000)).unwrap();
    let wins = |position| {
        Solver::default()
            .solve(&position, &Query::new(Mode::Vcf, Limits::default()))
            .verdict
            .win()
            .is_some()
    };
    assert!(wins(game.position().passed()));
    game.play(choice.turn).unwrap();
    assert!(!wins(game.position().clone()));
}

#[test]
fn no_level_plays_an_excluded_move() {
    let game = game(Rule::Freestyle, "h8 g8 i8 a1 j8 a15 k8 o1");
    let mut request = Request::new(Limits::nodes(2000));
    request.excluded = vec!["l8".parse().unwrap()];
    for &level in Level::ALL {
        let choice = Player::new(level, 1).answer(game.position(), &request, |_| {}).unwrap();
        assert!(choice.turn.point().is_some_and(|point| !request.excluded.contains(&point)));
    }
}

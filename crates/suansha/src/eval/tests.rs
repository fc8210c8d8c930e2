use super::*;
use crate::search::board::tests::crowded_game;
use crate::{Error, Game, Point, Position};

const SHIPPED: &[u8] = include_bytes!("network.bin");

fn ratings(evaluator: &mut Evaluator, board: &Board, cells: &[Cell]) -> (Assessment, Vec<i32>) {
    let assessment = evaluator.assess(board);
    let mut moves: Vec<_> = cells.iter().map(|&cell| (0, cell)).collect();
    evaluator.rate(board, &assessment, &mut moves);
    (assessment, moves.into_iter().map(|(rating, _)| rating).collect())
}

#[test]
fn catching_up_matches_a_fresh_look() {
    for game in (0..12).map(crowded_game) {
        let (rule, size) = (game[0].1.rule(), game[0].1.size());
        let model = Model::new(&Network::default(), rule);
        let mut board = Board::new(&Position::new(rule, size).unwrap());
        let mut evaluator = Evaluator::new(&model);
        for (turns, (turn, position)) in game.iter().enumerate() {
            // A detour leaves sums behind that must not be used.
            if let Some(detour) = board.neighbourhood().cells().next().filter(|_| turns % 2 == 0) {
                board.play(Some(detour));
                evaluator.assess(&board);
                board.undo();
            }
            board.play(*turn);
            if turns % 3 == 0 {
                let fresh = Evaluator::new(&model).assess(&Board::new(position));
                assert_eq!(evaluator.assess(&board), fresh);
            }
        }
    }
}

#[test]
fn all_instructions_give_the_same_numbers() {
    for game in (0..12).map(crowded_game) {
        let model = Model::new(&Network::default(), game[0].1.rule());
        for (_, position) in game.iter().step_by(5) {
            let board = Board::new(position);
            let cells: Vec<Cell> = board.neighbourhood().cells().collect();
            let mut results = Instructions::available().map(|instructions| {
                ratings(&mut Evaluator { instructions, ..Evaluator::new(&model) }, &board, &cells)
            });
            let portable = results.next().unwrap();
            results.for_each(|result| assert_eq!(result, portable));
        }
    }
}

/// The trainer wrote `outputs.jsonl` beside the network, from its own floating-point model.
#[test]
fn the_engine_computes_what_the_trainer_did() {
    let rows = include_str!("outputs.jsonl").lines();
    assert!(rows.clone().count() >= 30);
    for row in rows.map(|row| serde_json::from_str::<serde_json::Value>(row).unwrap()) {
        let (rule, size) = (row["rule"].as_str().unwrap(), row["size"].as_u64().unwrap() as usize);
        let game = Game::from_moves(rule.parse().unwrap(), size, row["moves"].as_str().unwrap());
        let game = game.unwrap();
        let mut board = Board::new(&Position::new(game.position().rule(), size).unwrap());
        game.moves().iter().for_each(|turn| board.play(turn.point().map(Cell::from)));
        let policy = row["policy"].as_object().unwrap();
        let cells = Vec::from_iter(policy.keys().map(|it| it.parse::<Point>().unwrap().into()));
        let model = Model::new(&Network::default(), board.rule());
        let (assessment, ratings) = ratings(&mut Evaluator::new(&model), &board, &cells);
        let close = |ours: i32, scale: i32, theirs: &serde_json::Value| {
            let (ours, theirs) = (f64::from(ours) / f64::from(scale), theirs.as_f64().unwrap());
            assert!((ours - theirs).abs() < 0.1, "{ours} against {theirs} in {row}");
        };
        close(assessment.score, SCORE_SCALE, &row["value"]);
        ratings.iter().zip(policy.values()).for_each(|(&ours, it)| close(ours, RATING_SCALE, it));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_fault() {
    let fault = |bytes: &[u8]| match Network::from_bytes(bytes) {
        Err(Error::BadNetwork(reason)) => reason,
        _ => panic!("accepted"),
    };
    let changed = |at: usize, byte: u8| {
        let mut bytes = SHIPPED.to_vec();
        bytes[at] = byte;
        bytes
    };
    let body = SHIPPED.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    let resealed = |bytes: &[u8]| [bytes, &crc32fast::hash(&bytes[body..]).to_le_bytes()].concat();
    assert!(fault(b"").contains("other kind"));
    assert!(fault(&changed(body - 2, b'2')).contains("version"));
    assert!(fault(&SHIPPED[..SHIPPED.len() - 1]).contains("cut short"));
    assert!(fault(&changed(5000, !SHIPPED[5000])).contains("damaged"));
    assert!(fault(&resealed(&changed(body + 4, 16)[..SHIPPED.len() - 4])).contains("sizes"));
    assert!(fault(&resealed(&SHIPPED[..SHIPPED.len() - 6])).contains("sizes"));
    assert!(fault(&resealed(SHIPPED)).contains("sizes"));
}

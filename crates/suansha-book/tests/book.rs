//! The book, through its public interface.

use std::path::PathBuf;
use suansha::{Colour, Game, Limits, Mode, Proof, Query, Rule, Solver, Symmetry};
use suansha_book::{Added, Book, Error, Outcome};
use suansha_check::{Verdict, check};
use suansha_records::database::{self, Database};
use suansha_records::{Format, Reader, Writer};
use tempfile::TempDir;

/// Black to move has two open twos, and g8 wins.
const TWO_TWOS: &str = "h8 a1 i8 a15 g9 o1 g10 o15";
/// A library that wrongly calls that move a loss, and b2 a win for White.
const LIBRARY: &str = "(;GM[4]SZ[15];B[hh];W[ao];B[ih];W[aa];B[gg];W[oo];B[gf];W[oa]\
    C[two twos]LB[gh:L3](;B[gh])(;B[bn]))";
const GAMES: &str = "(;GM[4]SZ[15]PB[甲]PW[乙]RE[B+R];B[hh];W[ig];B[jh];W[hg])\
    (;GM[4]SZ[15]PB[丙]PW[甲]RE[W+R];B[fh];W[gg];B[hh];W[gi])";

fn game(moves: &str) -> Game {
    Game::from_moves(Rule::Freestyle, 15, moves).unwrap()
}

fn new_book() -> (Book, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my.book");
    (Book::create(&path).unwrap(), path, folder)
}

fn add(book: &Book, bytes: impl AsRef<[u8]>) -> Added {
    let (file, mut adder) = (Reader::new().read(bytes.as_ref()).unwrap(), book.adder());
    file.records.iter().for_each(|it| adder.record(it, Rule::Freestyle, file.format).unwrap());
    adder.flush().unwrap()
}

fn solved(game: &Game) -> Proof {
    let mut query = Query::new(Mode::Vct, Limits::nodes(1_000_000));
    query.shortest = true;
    Solver::new(8).solve(game.position(), &query).verdict.win().unwrap().proof.clone()
}

fn filled() -> (Book, PathBuf, TempDir) {
    let made = new_book();
    add(&made.0, LIBRARY);
    add(&made.0, GAMES);
    assert!(made.0.add_proof(&solved(&game(TWO_TWOS)), 1).unwrap());
    made
}

#[track_caller]
fn assert_filled(book: &Book) {
    let page = book.show(&game(TWO_TWOS)).unwrap();
    assert_eq!(
        (page.facts.winner, page.comment.as_deref()),
        (Some(Colour::Black), Some("two twos"))
    );
    let best = &page.moves[0];
    assert_eq!((best.point, best.label.as_deref()), ("g8".parse().unwrap(), Some("L3")));
    assert!(best.facts.winner == Some(Colour::Black) && best.facts.is_disputed());
    assert_eq!(book.show(&game("h8 i9 j8")).unwrap().facts.score.games, 2);
    let audit = book.check(&Limits::default(), |_, _| {}).unwrap();
    assert!(audit.valid > 0 && audit.failed.is_empty(), "{audit:?}");
}

#[test]
fn a_claim_is_no_proof_and_a_proof_disputes_it() {
    let (book, _, _folder) = new_book();
    add(&book, LIBRARY);
    let facts = book.facts(game(&format!("{TWO_TWOS} g8")).position()).unwrap();
    assert_eq!(
        (facts.winner, facts.claims.unwrap().agreed()),
        (None, Some(Outcome::Win(Colour::White)))
    );
    assert_eq!(book.disagreements().unwrap(), []);
    book.add_proof(&solved(&game(TWO_TWOS)), 1).unwrap();
    assert_eq!(book.disagreements().unwrap()[0].winner, Colour::Black);
}

#[test]
fn a_false_proof_is_refused() {
    let (book, _, _folder) = new_book();
    let false_one: Proof =
        solved(&game(TWO_TWOS)).to_string().replace("\n0 g8", "\n0 b2").parse().unwrap();
    assert!(matches!(book.add_proof(&false_one, 1), Err(Error::Unproven(Verdict::Invalid(_)))));
    assert_eq!(book.show(&game(TWO_TWOS)).unwrap().facts.winner, None);
}

#[test]
fn adding_twice_changes_nothing_and_no_comment_is_overwritten() {
    let (book, path, _folder) = filled();
    let bytes = std::fs::read(&path).unwrap();
    assert_eq!([add(&book, LIBRARY), add(&book, GAMES)], [Added::default(); 2]);
    assert!(!book.add_proof(&solved(&game(TWO_TWOS)), 1).unwrap());
    assert!(std::fs::read(&path).unwrap() == bytes);
    add(&book, LIBRARY.replace("two twos", "easy"));
    assert_eq!(book.show(&game(TWO_TWOS)).unwrap().comment.unwrap(), "two twos\neasy");
}

#[test]
fn every_image_gets_its_own_moves_games_and_proof() {
    let (book, _, _folder) = filled();
    for symmetry in Symmetry::all() {
        let turned = |moves| {
            let mut turned = game("");
            game(moves).moves().iter().for_each(|&it| turned.play(symmetry.turn(it, 15)).unwrap());
            turned
        };
        let won = turned(TWO_TWOS);
        assert_eq!(
            book.show(&won).unwrap().moves[0].point,
            symmetry.point("g8".parse().unwrap(), 15)
        );
        let proof = book.proof(&won).unwrap().unwrap();
        assert!(proof.is_about(won.position(), Colour::Black));
        assert_eq!(check(&proof.to_string()), Verdict::Valid);

        let asked = turned("h8 i9 j8");
        let games = Vec::from_iter(book.games(asked.position()).unwrap().map(Result::unwrap));
        assert_eq!(
            Vec::from_iter(games.iter().map(|it| it.black.as_deref())),
            [Some("甲"), Some("丙")]
        );
        for mut found in games {
            found.game.undo();
            assert_eq!((found.game.position(), found.ply), (asked.position(), 3));
        }
    }
}

#[test]
fn a_position_is_lost_only_once_every_reply_is() {
    let (book, _, _folder) = new_book();
    let lost = Game::from_moves(Rule::Freestyle, 7, "c4 a1 d4 g7 c5 a7 c3 g1 e4").unwrap();
    let replies = lost.position().legal_points().map(Into::into).chain([suansha::Move::Pass]);
    for reply in replies {
        assert_eq!(book.facts(lost.position()).unwrap().winner, None);
        let mut next = lost.clone();
        next.play(reply).unwrap();
        book.add_proof(&solved(&next), 1).unwrap();
    }
    assert_eq!(book.facts(lost.position()).unwrap().winner, Some(Colour::Black));
    assert_eq!(check(&book.proof(&lost).unwrap().unwrap().to_string()), Verdict::Valid);
    assert_eq!(book.check(&Limits::default(), |_, _| {}).unwrap().failed, []);
}

#[test]
fn a_proof_that_is_exported_comes_back_as_a_claim() {
    let (book, _, _folder) = new_book();
    book.add_proof(&solved(&game(TWO_TWOS)), 1).unwrap();
    book.set_note(game(TWO_TWOS).position(), None, "两个活二").unwrap();
    let assert_claimed = |other: &Book| {
        let page = other.show(&game(TWO_TWOS)).unwrap();
        let facts = other.facts(game(&format!("{TWO_TWOS} g8")).position()).unwrap();
        assert_eq!((page.facts.winner, page.comment.as_deref()), (None, Some("两个活二")));
        assert_eq!(
            (facts.winner, facts.claims.unwrap().agreed()),
            (None, Some(Outcome::Win(Colour::Black)))
        );
    };
    for format in [Format::Lib, Format::Sgf] {
        let (other, _, _folder) = new_book();
        add(
            &other,
            Writer::new(format).write(&[book.to_record(&game("")).unwrap()]).unwrap().bytes,
        );
        assert_claimed(&other);
    }
    let (other, _, _folder) = new_book();
    let (bytes, _) = database::write(book.to_entries(game("").position()).unwrap());
    let mut adder = other.adder();
    Database::read(bytes, None)
        .unwrap()
        .entries()
        .for_each(|it| adder.entry(&it.unwrap()).unwrap());
    adder.flush().unwrap();
    assert_claimed(&other);
}

#[test]
fn another_book_is_added_whole() {
    let ((old, _, _one), (new, _, _other)) = (filled(), new_book());
    let mut adder = new.adder();
    adder.book(&old, 1).unwrap();
    adder.flush().unwrap();
    assert_filled(&new);
}

#[test]
fn two_writers_lose_nothing() {
    let (book, path, _folder) = new_book();
    std::thread::scope(|scope| {
        for name in ["one", "other"] {
            let own = Book::open(&path).unwrap();
            let named = move |number| GAMES.replace('甲', &format!("{name} {number}"));
            scope.spawn(move || (0..10).for_each(|it| assert_eq!(add(&own, named(it)).games, 2)));
        }
    });
    assert_eq!(book.show(&game("h8 i9 j8")).unwrap().facts.score.games, 40);
}

#[test]
fn the_check_finds_a_result_that_was_tampered_with() {
    let (book, path, _folder) = filled();
    let connection = rusqlite::Connection::open(path).unwrap();
    connection.execute("UPDATE results SET winner = 1 WHERE proof NOT NULL", ()).unwrap();
    assert_ne!(book.check(&Limits::default(), |_, _| {}).unwrap().failed, []);
}

#[test]
fn other_files_are_refused_and_left_as_they_are() {
    let (_, path, folder) = filled();
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 2).unwrap();
    assert!(matches!(Book::create(&path), Err(Error::LaterVersion)));
    for text in ["x", GAMES] {
        let path = folder.path().join("game.sgf");
        std::fs::write(&path, text).unwrap();
        assert!(matches!(Book::create(&path), Err(Error::NotABook)));
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn version_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.book");
    std::fs::write(&path, include_bytes!("samples/version-1.book")).unwrap();
    assert_filled(&Book::open(path).unwrap());
}

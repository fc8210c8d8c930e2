//! Yixin-Board's database commands, with `--book`.

use crate::manager::Manager;

#[test]
fn the_book_answers_and_keeps_what_is_typed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my.book");
    std::fs::copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../suansha-book/tests/samples/version-1.book"),
        &path,
    )
    .unwrap();
    let mut gui = Manager::launch_with(&["--book", path.to_str().unwrap()], "\n");
    gui.expect("yxshowinfo; start 15 15", "OK");
    let two_twos = "7,7; 14,0; 7,8; 0,0; 6,6; 14,14; 5,6; 0,14; done";
    let heard = gui.hear(&format!("yxquerydatabaseallt; {two_twos}"));
    let proven_win =
        format!("MESSAGE DATABASE 7 6 {} 0 0 0 0 L3", i32::from(b'w') << 8 | i32::from(b'*'));
    assert_eq!((&*heard[0], &heard[1]), ("MESSAGE DATABASE REFRESH", &proven_win));
    assert_eq!(heard.last().unwrap(), "MESSAGE DATABASE TEXT \"two twos\"");

    gui.hear("yxedittextdatabase \"the centre\"; 7,7; done");
    let heard = gui.hear("yxquerydatabasetext; 7,7; done");
    assert_eq!(heard, ["MESSAGE DATABASE TEXT \"the centre\""]);
}

//! SVG and PNG diagrams.

use suansha::{Game, Rule};
use suansha_records::Diagram;

fn diagram(moves: &str) -> Diagram {
    Diagram::from_game(&Game::from_moves(Rule::Renju, 7, moves).unwrap())
}

#[test]
fn labels_and_titles_stay_text() {
    let svg =
        diagram("d4").label("a1".parse().unwrap(), "<b>&\0").title("</title><script>").to_svg();
    assert!(svg.contains(">&lt;b&gt;&amp; </text>") && !svg.contains("<script"), "{svg}");
}

#[test]
fn a_pass_keeps_its_number() {
    let svg = diagram("d4 pass a1").to_svg();
    assert!(svg.contains(">pass: 2<") && svg.contains("fill=\"#ffffff\">3<"), "{svg}");
}

#[cfg(feature = "png")]
#[test]
fn a_png_shows_its_numbers_with_no_font() {
    // The pixels of the square inside the stone on d4 that are nearly white.
    let light_pixels = |diagram: Diagram| {
        let picture = tiny_skia::Pixmap::decode_png(&diagram.to_png().bytes).unwrap();
        let square = (324..372).flat_map(|x| (268..316).map(move |y| (x, y)));
        square.filter(|&(x, y)| picture.pixel(x, y).unwrap().green() > 200).count()
    };
    assert_eq!(light_pixels(diagram("d4").number_from(2)), 0);
    assert!((100..300).contains(&light_pixels(diagram("d4"))));
    let chinese = diagram("d4").label("a1".parse().unwrap(), "花").to_png();
    let unknown = diagram("d4").label("a1".parse().unwrap(), "?").to_png();
    assert_eq!(chinese.losses.is_empty(), cfg!(feature = "print"));
    assert_eq!(chinese.bytes != unknown.bytes, cfg!(feature = "print"));
}

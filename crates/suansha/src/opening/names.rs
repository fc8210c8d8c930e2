//! The 26 openings of Renju.

use crate::{Game, Position, Rule};

const SIZE: usize = 15;

/// One of the 26 ways to place the first three stones of Renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening {
    /// The Japanese name in Latin letters, as English uses it: "kagetsu".
    pub name: &'static str,
    /// In simplified Chinese.
    pub chinese: &'static str,
    /// In traditional Chinese.
    pub traditional: &'static str,
    /// In Japanese.
    pub japanese: &'static str,
    kana: &'static str,
    moves: &'static str,
}

const fn named(name: &'static str, others: [&'static str; 4], moves: &'static str) -> NamedOpening {
    let [chinese, traditional, japanese, kana] = others;
    NamedOpening { name, chinese, traditional, japanese, kana, moves }
}

/// The direct openings, then the indirect ones, in the usual order.
pub const OPENINGS: [NamedOpening; 26] = [
    named("kansei", ["寒星", "寒星", "寒星", "かんせい"], "h8 h9 h10"),
    named("keigetsu", ["溪月", "溪月", "渓月", "けいげつ"], "h8 h9 i10"),
    named("sosei", ["疏星", "疏星", "疎星", "そせい"], "h8 h9 j10"),
    named("kagetsu", ["花月", "花月", "花月", "かげつ"], "h8 h9 i9"),
    named("zangetsu", ["残月", "殘月", "残月", "ざんげつ"], "h8 h9 j9"),
    named("ugetsu", ["雨月", "雨月", "雨月", "うげつ"], "h8 h9 i8"),
    named("kinsei", ["金星", "金星", "金星", "きんせい"], "h8 h9 j8"),
    named("shogetsu", ["松月", "松月", "松月", "しょうげつ"], "h8 h9 h7"),
    named("kyugetsu", ["丘月", "丘月", "丘月", "きゅうげつ"], "h8 h9 i7"),
    named("shingetsu", ["新月", "新月", "新月", "しんげつ"], "h8 h9 j7"),
    named("zuisei", ["瑞星", "瑞星", "瑞星", "ずいせい"], "h8 h9 h6"),
    named("sangetsu", ["山月", "山月", "山月", "さんげつ"], "h8 h9 i6"),
    named("yusei", ["游星", "遊星", "遊星", "ゆうせい"], "h8 h9 j6"),
    named("chosei", ["长星", "長星", "長星", "ちょうせい"], "h8 i9 j10"),
    named("kyogetsu", ["峡月", "峽月", "峡月", "きょうげつ"], "h8 i9 j9"),
    named("kosei", ["恒星", "恆星", "恒星", "こうせい"], "h8 i9 j8"),
    named("suigetsu", ["水月", "水月", "水月", "すいげつ"], "h8 i9 j7"),
    named("ryusei", ["流星", "流星", "流星", "りゅうせい"], "h8 i9 j6"),
    named("ungetsu", ["云月", "雲月", "雲月", "うんげつ"], "h8 i9 i8"),
    named("hogetsu", ["浦月", "浦月", "浦月", "ほげつ"], "h8 i9 i7"),
    named("rangetsu", ["岚月", "嵐月", "嵐月", "らんげつ"], "h8 i9 i6"),
    named("gingetsu", ["银月", "銀月", "銀月", "ぎんげつ"], "h8 i9 h7"),
    named("myojo", ["明星", "明星", "明星", "みょうじょう"], "h8 i9 h6"),
    named("shagetsu", ["斜月", "斜月", "斜月", "しゃげつ"], "h8 i9 g7"),
    named("meigetsu", ["名月", "名月", "名月", "めいげつ"], "h8 i9 g6"),
    named("suisei", ["彗星", "彗星", "彗星", "すいせい"], "h8 i9 f6"),
];

impl NamedOpening {
    /// Its three moves in Renju, in the usual orientation.
    pub fn game(&self) -> Game {
        Game::from_moves(Rule::Renju, SIZE, self.moves).expect("the moves are legal")
    }

    /// The opening that a game of Renju began with, in any orientation.
    pub fn of(game: &Game) -> Option<Self> {
        let mut position = game.start().clone();
        (position == Position::new(Rule::Renju, SIZE).ok()?).then_some(())?;
        let moves = game.moves().get(..3)?;
        moves.iter().try_for_each(|&turn| position.play(turn)).ok()?;
        // Kagetsu's stones can be played in another order, which is no named opening.
        let key = (moves[0], position.canonical().0);
        OPENINGS.into_iter().find(|opening| {
            let game = opening.game();
            (game.moves()[0], game.position().canonical().0) == key
        })
    }

    /// `text` with the opening's name that it starts with replaced by that opening's moves. `None`
    /// if it starts with no name. Letter case and marks of long vowels make no difference.
    pub fn spell_out(text: &str) -> Option<String> {
        let mut text = text
            .trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}')
            .to_lowercase();
        for (long, short) in
            [("ō", "o"), ("ô", "o"), ("ou", "o"), ("ū", "u"), ("û", "u"), ("uu", "u")]
        {
            text = text.replace(long, short);
        }
        OPENINGS.iter().find_map(|it| {
            let names = [it.name, it.chinese, it.traditional, it.japanese, it.kana];
            let rest = names.into_iter().find_map(|name| text.strip_prefix(name))?;
            Some(format!("{} {rest}", it.moves))
        })
    }
}

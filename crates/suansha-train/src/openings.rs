//! Where games of self-play start.

use fastrand::Rng;
use suansha::{Colour, Engine, Game, Limits, Point, Position, Request, Rule};

/// A point within `reach` of `point` each way, which may be off the board.
pub fn near(point: Point, reach: u32, random: &mut Rng) -> Option<Point> {
    let mut shift =
        |at: usize| (at + random.u32(..=2 * reach) as usize).checked_sub(reach as usize);
    Point::new(shift(point.column())?, shift(point.row())?)
}

/// Plays a legal move within `reach` of `point`, unless there is hardly any.
fn play_near(game: &mut Game, point: Point, reach: u32, random: &mut Rng) {
    let points = (0..20).filter_map(|_| near(point, reach, random));
    if let Some(point) = { points }.find(|&point| game.position().check_legal(point).is_ok()) {
        game.play(point).ok();
    }
}

/// The kinds of start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Two to nine stones around a point anywhere on the board.
    Scattered,
    /// Three or five stones near an edge, as Swap2 players set them.
    Swap2,
    /// One of the 26 Renju openings, and two more moves: a player's, or any nearby.
    Classical,
}

impl Start {
    /// One for a game under `rule`, about as often as people play it.
    pub fn pick(rule: Rule, random: &mut Rng) -> Self {
        match (rule, random.u32(..10)) {
            (_, ..4) => Self::Scattered,
            (Rule::Renju, _) | (_, 4..6) => Self::Classical,
            _ => Self::Swap2,
        }
    }

    pub fn draw(self, engine: &mut Engine, empty: &Position, random: &mut Rng) -> Game {
        let (size, mut game) = (empty.size() as u32, Game::new(empty.clone()));
        let point = |column: u32, row: u32| {
            Point::new(column as usize, row as usize).expect("the point is on the board")
        };
        let (centre, reaches) = match self {
            Self::Scattered => {
                let margin = if random.bool() { size / 3 } else { 1 };
                let [column, row] = [0; 2].map(|_| random.u32(margin..size - margin));
                (point(column, row), vec![random.u32(2..=4); random.u32(2..=9) as usize])
            }
            Self::Swap2 => {
                let centre = point(random.u32(1..size / 2 + 1), random.u32(1..4));
                (centre, vec![random.u32(1..=4); if random.bool() { 3 } else { 5 }])
            }
            Self::Classical => (point(size / 2, size / 2), vec![0, 1, 2]),
        };
        reaches.into_iter().for_each(|reach| play_near(&mut game, centre, reach, random));
        for _ in 0..if self == Self::Classical { 2 } else { 0 } {
            if random.bool() {
                play_near(&mut game, centre, random.u32(2..=4), random);
            } else {
                let mut request = Request::new(Limits::nodes(0));
                request.lines = random.u32(1..=12) as usize;
                let line = engine.analyse(game.position(), &request, |_| {}).lines.pop();
                line.and_then(|line| game.play(line.moves[0]).ok());
            }
        }
        game
    }

    /// A start in which a search of `nodes` gives each side a winning chance within `tolerance` of
    /// a half.
    pub fn even(
        self,
        engine: &mut Engine,
        empty: &Position,
        (nodes, mut tolerance): (u64, f64),
        random: &mut Rng,
    ) -> Game {
        loop {
            let game = self.draw(engine, empty, random);
            let mut is_even = |(nodes, tolerance)| {
                let moves = suansha::training::survey(engine, game.position(), nodes);
                moves.first().is_some_and(|it| (it.1.winning_chance() - 0.5).abs() < tolerance)
            };
            // A glance turns most of them down cheaply.
            if is_even((0, tolerance + 0.12)) && is_even((nodes, tolerance)) {
                return game;
            }
            // Poor weights may find nothing even.
            tolerance += 0.0005;
        }
    }
}

/// A position of a kind that solvers are asked about, and the side that the engine favours there.
pub fn favourable(engine: &mut Engine, random: &mut Rng) -> (Position, Colour) {
    let (rule, size) = match random.u32(..100) {
        ..55 => (Rule::Renju, 15),
        55..67 => (Rule::Standard, 15),
        67..78 => (Rule::Freestyle, 15),
        78..90 => (Rule::Freestyle, random.usize(19..=20)),
        _ => (Rule::Freestyle, random.usize(11..=14)),
    };
    let empty = Position::new(rule, size).expect("the size is allowed");
    loop {
        // The lead that counts as favour, and the further plies after which it is looked for.
        let exactly = |plies: usize| plies..=plies;
        let (mut game, lead, plies) = match random.u32(..10) {
            ..2 => (first_stones(&empty, random), 150, exactly(0)),
            2..6 => (first_stones(&empty, random), 150, exactly(random.usize(1..=3))),
            6..8 => (Start::Classical.draw(engine, &empty, random), 200, exactly(1)),
            _ => (Start::pick(rule, random).even(engine, &empty, (0, 0.2), random), 450, 0..=80),
        };
        for ply in 0..=*plies.end() {
            let moves = suansha::training::survey(engine, game.position(), 40);
            let Some(&(point, score)) = moves.first() else { break };
            if plies.contains(&ply) && score.value().abs() >= lead {
                let mover = game.position().to_move();
                let attacker = if score.value() > 0 { mover } else { mover.opponent() };
                return (game.position().clone(), attacker);
            }
            // An opening is varied, and a game is played out with the best moves.
            game.play(
                random.choice(&moves).filter(|_| ply < *plies.start()).map_or(point, |it| it.0),
            )
            .ok();
        }
    }
}

/// A stone in the centre and a reply, which is mostly near it. Or else a Renju opening, with or
/// without a fourth move.
fn first_stones(empty: &Position, random: &mut Rng) -> Game {
    let (mut game, middle) = (Game::new(empty.clone()), empty.size() / 2);
    let centre = Point::new(middle, middle).expect("the point is on the board");
    let reaches = match random.u32(..10) {
        kind if kind < 2 || kind < 6 && empty.rule() != Rule::Renju => vec![0, random.u32(1..=6)],
        ..7 => vec![0, 1, 2],
        _ => vec![0, 1, 2, random.u32(2..=5)],
    };
    reaches.into_iter().for_each(|reach| play_near(&mut game, centre, reach, random));
    game
}

//! Black's fouls in Renju.

use crate::board::{Board, Colour::Black, Line, Point, at_least, bits};
use crate::work::{Spent, Work};

/// What a black stone amounts to.
#[derive(PartialEq)]
enum Stone {
    Five,
    Foul(&'static str),
    Plain,
}

/// The name of the foul that Black would make on the empty `point`, if any. `tried` becomes the
/// points on which the test put a stone; it read nothing but the lines through them.
pub fn foul(
    board: &mut Board,
    point: Point,
    work: &mut Work,
    tried: &mut Vec<Point>,
) -> Result<Option<&'static str>, Spent> {
    tried.clear();
    Ok(match try_stone(board, point, work, tried)? {
        Stone::Foul(name) => Some(name),
        Stone::Five | Stone::Plain => None,
    })
}

/// Each level of the recursion fills a point, so the board bounds its depth.
fn try_stone(
    board: &mut Board,
    point: Point,
    work: &mut Work,
    tried: &mut Vec<Point>,
) -> Result<Stone, Spent> {
    work.spend(1)?;
    tried.push(point);
    board.toggle(Black, point);
    let stone = judge(board, point, work, tried);
    board.toggle(Black, point);
    stone
}

fn judge(
    board: &mut Board,
    point: Point,
    work: &mut Work,
    tried: &mut Vec<Point>,
) -> Result<Stone, Spent> {
    let lines = board.lines(Black, point);
    // Even a three takes three stones on a line. A five or a foul takes two such lines, or five on one.
    let is_crowded = |count, line: &Line| at_least(count, line.own);
    if lines.iter().filter(|line| is_crowded(3, line)).count() < 2
        && !lines.iter().any(|line| is_crowded(5, line))
    {
        return Ok(Stone::Plain);
    }
    if lines.into_iter().any(Line::is_five) {
        return Ok(Stone::Five);
    }
    if lines.iter().any(|line| line.run() > 5) {
        return Ok(Stone::Foul("overline"));
    }
    if lines.into_iter().map(fours).sum::<u32>() >= 2 {
        return Ok(Stone::Foul("double-four"));
    }
    // A line holds at most one three through a stone: a second would touch an end of the first's
    // straight four, or the point beyond it. So a double three needs two lines.
    let extensions = lines.map(straight_four_points);
    if extensions.iter().filter(|&&points| points != 0).count() < 2 {
        return Ok(Stone::Plain);
    }
    let mut threes = 0;
    for (direction, points) in extensions.into_iter().enumerate() {
        for bit in bits(points) {
            if try_stone(board, point.along(direction, bit), work, tried)? == Stone::Plain {
                threes += 1;
                break;
            }
        }
        if threes == 2 {
            return Ok(Stone::Foul("double-three"));
        }
    }
    Ok(Stone::Plain)
}

/// The fours that the stone at `line.at` is part of.
fn fours(line: Line) -> u32 {
    let in_the_five = |&bit: &u32| with_stone(line, bit).run() == 5;
    let points = bits(line.five_points()).filter(in_the_five).count() as u32;
    // Four in a row is one four, even with a five at each end.
    if line.run() == 4 { points.min(1) } else { points }
}

/// The empty points that would put the stone at `line.at` in a straight four.
fn straight_four_points(line: Line) -> u64 {
    let near = 0b111_1111 << (line.at - 3);
    if !at_least(3, line.own & near) {
        return 0;
    }
    let mut points = 0;
    for start in (0..4).map(|back| line.at - back) {
        let gap = (0b1111 << start) & !line.own;
        let ends = 0b10_0001 << (start - 1);
        let beyond = 0b1000_0001 << (start - 2);
        let open = line.empty & (gap | ends) == gap | ends;
        if gap.is_power_of_two() && open && line.own & beyond == 0 {
            points |= gap;
        }
    }
    points
}

fn with_stone(mut line: Line, bit: u32) -> Line {
    line.own |= 1 << bit;
    line
}

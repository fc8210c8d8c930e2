//! The commands, and how each is written.

use anyhow::{Context, Result, anyhow, bail, ensure};
use std::str::FromStr;
use suansha::opening::Stones;

/// A point as the manager writes it.
pub type Xy = [i64; 2];

/// A line of `BOARD`.
#[derive(Clone, Copy, Debug)]
pub struct Stone {
    pub at: Xy,
    pub own: bool,
}

#[derive(Debug)]
pub enum Command {
    Start {
        width: usize,
        height: usize,
    },
    Restart,
    Begin,
    Turn(Xy),
    Play(Xy),
    Takeback(Xy),
    Board {
        stones: Vec<Stone>,
        think: bool,
    },
    Swap2(Vec<Xy>),
    /// The engine's turn in Swap2, on a board that holds so many stones.
    Swap2Step {
        stones: usize,
    },
    SoosyrvStart,
    Soosyrv(SoosyrvStep, Vec<Xy>),
    Balance {
        stones: Stones,
        bias: i32,
    },
    Info {
        key: String,
        value: String,
    },
    About,
    End,
    Stop,
    ShowInfo,
    ShowFouls,
    ClearTables,
    /// Search this many of the best moves.
    Best(usize),
    Block(Vec<Xy>),
    Unblock(Vec<Xy>),
    UnblockAll,
    /// A question or an edit for the book, at the position after these moves.
    Database(DatabaseAction, Vec<Xy>),
    Unknown(String),
    Malformed(anyhow::Error),
}

/// A command whose lines run until `DONE`.
#[derive(Clone, PartialEq)]
pub enum List {
    Database(DatabaseAction),
    Board,
    QuietBoard,
    Swap2,
    Soosyrv(SoosyrvStep),
    Block,
    Unblock,
}

/// What Yixin-Board wants of its database.
#[derive(Clone, Debug, PartialEq)]
pub enum DatabaseAction {
    Query { moves: bool, comment: bool },
    QueryOne,
    SetComment(String),
    SetLabel(Xy, String),
}

/// The engine's turns in Soosyrv-8 after the first, some with the number of fifth moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoosyrvStep {
    FirstSwap,
    Fourth,
    SecondSwap(usize),
    Offer(usize),
    Pick,
}

/// What the first line of a command says.
pub enum Start {
    Whole(Command),
    List(List),
    /// A comment for the database, from after its opening quote.
    Comment(String),
    /// Not carried out, and not answered: Yixin-Board sends some of these after every move.
    Ignored(Tail),
    Unknown(String, Tail),
}

/// The lines that are still to come of a command.
#[derive(Clone, Copy)]
pub enum Tail {
    /// Points and `DONE`, or nothing.
    Points,
    Path,
}

impl Tail {
    fn of(name: &str, rest: &str) -> Self {
        match name {
            "YXHASHDUMP" | "YXHASHLOAD" | "YXSETDATABASE" | "YXDBTOPOS" | "YXDBTOTXT"
            | "YXDBTOTXTALL" | "YXDBMERGE" | "YXDBSPLIT" | "YXTXTTODB" | "YXLIBTODB"
                if rest.is_empty() =>
            {
                Self::Path
            }
            _ => Self::Points,
        }
    }
}

/// The text before the closing quote, if `quoted` has one. A backslash escapes what follows.
pub fn unquoted(quoted: &str) -> Option<String> {
    let (mut text, mut letters) = (String::new(), quoted.chars());
    loop {
        match letters.next()? {
            '"' => return Some(text),
            '\\' => text.push(letters.next()?),
            letter => text.push(letter),
        }
    }
}

pub fn start(text: &str) -> Result<Start> {
    let (word, rest) = first_word(text);
    let name = word.to_ascii_uppercase();
    let point = || exactly(rest).with_context(|| format!("{name} takes a point, like {name} 7,7"));
    let count = || {
        let count = exactly(rest).map(|[count]: [usize; 1]| count);
        count.with_context(|| format!("{name} takes a number of moves, like {name} 3"))
    };
    let list = |list| {
        // Whatever stands on the same line would otherwise be lost in silence.
        ensure!(rest.is_empty(), "the points of {name} go on lines of their own");
        Ok(Start::List(list))
    };
    let balance = |stones| {
        let bias = if rest.is_empty() { Ok([0]) } else { exactly(rest) };
        let command = bias.map(|[bias]| Command::Balance { stones, bias });
        command.with_context(|| format!("{name} takes the score to aim at, like {name} 0"))
    };
    let database = |action| Ok(Start::List(List::Database(action)));
    let soosyrv = |step| Ok(Start::List(List::Soosyrv(step)));
    Ok(Start::Whole(match name.as_str() {
        "BOARD" => return list(List::Board),
        "YXBOARD" => return list(List::QuietBoard),
        "SWAP2BOARD" => return list(List::Swap2),
        "YXBLOCK" => return list(List::Block),
        "YXBLOCKUNDO" => return list(List::Unblock),
        "YXSOOSORVSTEP1" => Command::SoosyrvStart,
        "YXSOOSORVSTEP2" => return list(List::Soosyrv(SoosyrvStep::FirstSwap)),
        "YXSOOSORVSTEP3" => return list(List::Soosyrv(SoosyrvStep::Fourth)),
        "YXSOOSORVSTEP4" => return soosyrv(SoosyrvStep::SecondSwap(count()?)),
        "YXSOOSORVSTEP5" => return soosyrv(SoosyrvStep::Offer(count()?)),
        "YXSOOSORVSTEP6" => return list(List::Soosyrv(SoosyrvStep::Pick)),
        "YXSWAP2STEP1" => Command::Swap2Step { stones: 0 },
        "YXSWAP2STEP2" => Command::Swap2Step { stones: 3 },
        "YXSWAP2STEP3" => Command::Swap2Step { stones: 5 },
        "YXBALANCEONE" => balance(Stones::One)?,
        "YXBALANCETWO" => balance(Stones::Two)?,
        "START" | "RECTSTART" => (exactly(rest).or_else(|_| exactly(rest).map(|[n]| [n, n])))
            .map(|[width, height]| Command::Start { width, height })
            .map_err(|_| anyhow!("{name} takes the size of the board, like START 15"))?,
        "RESTART" => Command::Restart,
        "BEGIN" => Command::Begin,
        "TURN" => Command::Turn(point()?),
        "PLAY" => Command::Play(point()?),
        "TAKEBACK" => Command::Takeback(point()?),
        "INFO" => {
            let (key, value) = first_word(rest);
            Command::Info { key: key.to_ascii_lowercase(), value: value.into() }
        }
        "ABOUT" => Command::About,
        "END" => Command::End,
        "YXSTOP" | "STOP" => Command::Stop,
        "YXSHOWINFO" => Command::ShowInfo,
        "YXSHOWFORBID" => Command::ShowFouls,
        "YXHASHCLEAR" => Command::ClearTables,
        "YXNBEST" => Command::Best(count()?.max(1)),
        "YXSEARCHDEFEND" => Command::Best(usize::MAX),
        "YXBLOCKRESET" => Command::UnblockAll,
        "YXQUERYDATABASEALL" => {
            return database(DatabaseAction::Query { moves: true, comment: false });
        }
        "YXQUERYDATABASEALLT" => {
            return database(DatabaseAction::Query { moves: true, comment: true });
        }
        "YXQUERYDATABASETEXT" => {
            return database(DatabaseAction::Query { moves: false, comment: true });
        }
        "YXQUERYDATABASEONE" => return database(DatabaseAction::QueryOne),
        "YXEDITTEXTDATABASE" if rest.starts_with('"') => {
            return Ok(Start::Comment(rest[1..].into()));
        }
        "YXEDITLABELDATABASE" => {
            let (point, text) = first_word(rest);
            let label = exactly(point).map(|at| DatabaseAction::SetLabel(at, text.into()));
            return label.map_or(Ok(Start::Ignored(Tail::Points)), database);
        }
        _ if is_for_the_database(&name) || name == "YXBLOCKPATHRESET" => {
            return Ok(Start::Ignored(Tail::of(&name, rest)));
        }
        _ => return Ok(Start::Unknown(word.into(), Tail::of(&name, rest))),
    }))
}

fn is_for_the_database(name: &str) -> bool {
    let is_so =
        |rest: &str| rest.contains("DATABASE") || rest.starts_with("DB") || rest.ends_with("TODB");
    name.strip_prefix("YX").is_some_and(is_so)
}

impl List {
    pub fn finish(self, rows: Vec<Vec<i64>>) -> Result<Command> {
        let stone = |row: &Vec<i64>| match row[..] {
            [x, y, field @ (1 | 2)] => Ok(Stone { at: [x, y], own: field == 1 }),
            [_, _, 3] => bail!("the continuous game is not supported"),
            _ => {
                bail!("{row:?} is not a stone; write x,y,1 for the engine's, x,y,2 for the other's")
            }
        };
        // Some managers write Swap2's stones as they do BOARD's.
        let point = |row: &Vec<i64>| match row[..] {
            [x, y] | [x, y, 1 | 2] => Ok([x, y]),
            _ => bail!("{row:?} is not a point; write x,y"),
        };
        let points = || rows.iter().map(point).collect::<Result<_>>();
        Ok(match self {
            Self::Board | Self::QuietBoard => Command::Board {
                stones: rows.iter().map(stone).collect::<Result<_>>()?,
                think: self == Self::Board,
            },
            Self::Database(action) => Command::Database(action, points()?),
            Self::Swap2 => Command::Swap2(points()?),
            Self::Soosyrv(step) => Command::Soosyrv(step, points()?),
            Self::Block => Command::Block(points()?),
            Self::Unblock => Command::Unblock(points()?),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Whole numbers, with commas or spaces between them.
pub fn numbers<T: FromStr>(text: &str) -> Result<Vec<T>> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    words
        .map(|word| word.parse().map_err(|_| anyhow!("cannot read {word:?} as a number")))
        .collect()
}

fn exactly<T: FromStr, const N: usize>(text: &str) -> Result<[T; N]> {
    numbers(text)?.try_into().map_err(|_| anyhow!("it was given {text:?}"))
}

//! Something to say, before it has a language.

use crate::Lang;
use std::{borrow::Cow, fmt, path::Path};

/// Something to say, in no language yet. [`Lang::say`] words it; its `Display` is English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The same in every language.
    Text(String),
    Number(i128),
    /// A proper name, which some languages write in their own way.
    Name {
        usual: String,
        in_characters: [(Lang, &'static str); 3],
    },
    Entry {
        id: Cow<'static, str>,
        variables: Vec<(&'static str, Message)>,
    },
    Joined {
        separator: Box<Message>,
        items: Vec<Message>,
    },
}

impl Message {
    /// The entry `id` of the catalogues. Prefer [`msg!`](crate::msg), whose ids the tests check.
    pub fn new(id: impl Into<Cow<'static, str>>, variables: Vec<(&'static str, Self)>) -> Self {
        Self(Kind::Entry { id: id.into(), variables })
    }

    /// A value that reads the same in every language, such as a file's name.
    pub fn text(text: impl fmt::Display) -> Self {
        Self(Kind::Text(text.to_string()))
    }

    /// A user's text in quotation marks, with its control characters escaped.
    pub fn quoted(text: &str) -> Self {
        format!("{text:?}").into()
    }

    /// `items` with spaces between them, as moves are listed.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(" ", items)
    }

    /// Each of `items` on a line of its own.
    pub fn lines(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join("\n", items)
    }

    /// Sentences on one line.
    pub fn sentences(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(msg!("between-sentences"), items)
    }

    /// Parts of a sentence, with commas between them.
    pub fn clauses(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(msg!("between-clauses"), items)
    }

    /// Things of one kind, with commas between them.
    pub fn series(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(msg!("between-items"), items)
    }

    /// What failed, then each deeper cause: "cannot read a.sgf: no game found".
    pub fn causes(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(msg!("between-causes"), items)
    }

    /// This, then its `cause`.
    #[must_use]
    pub fn because(self, cause: impl Into<Self>) -> Self {
        Self::causes([self, cause.into()])
    }

    fn join(separator: impl Into<Self>, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let items = items.into_iter().map(Into::into).collect();
        Self(Kind::Joined { separator: Box::new(separator.into()), items })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Lang::En.say(self))
    }
}

impl std::error::Error for Message {}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Kind::Text(text))
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

impl From<&Path> for Message {
    fn from(path: &Path) -> Self {
        Self::text(path.display())
    }
}

/// Makes messages of values that read the same in every language.
macro_rules! verbatim {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Message {
            fn from(value: $kind) -> Self {
                Self::text(value)
            }
        }
    )*};
}

verbatim!(&str, &String, std::path::Display<'_>);
verbatim!(suansha::Point, &suansha::Point, suansha::Move, &suansha::Move);

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Message {
            fn from(number: $kind) -> Self {
                Self(Kind::Number(number as i128))
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, i64);

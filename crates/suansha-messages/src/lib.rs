//! What suansha says to people.
//!
//! A [`Message`] is a value with no language. Whoever shows it picks a [`Lang`], whose texts are the
//! [Fluent](https://projectfluent.org) files in `locales/`.
//!
//! ```
//! use suansha_messages::{Lang, Message};
//!
//! let refusal = Message::from(&suansha::Error::Occupied("h8".parse()?));
//! assert_eq!(refusal.to_string(), "h8 already holds a stone");
//! assert_eq!(Lang::from_tag("zh-CN").unwrap().say(&refusal), "h8 已有棋子");
//! # Ok::<(), suansha::Error>(())
//! ```

/// A [`Message`] from its id in `locales/` and its variables: `msg!("id", name = value, other)`.
///
/// A bare `other` is short for `other = other`. Each value is `Into<Message>`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, vec![$((stringify!($name), $crate::value!($name $($value)?))),*])
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! value {
    ($name:ident) => {
        $crate::Message::from($name)
    };
    ($name:ident $value:expr) => {
        $crate::Message::from($value)
    };
}

mod lang;
mod message;
mod words;

pub use lang::Lang;
pub use message::Message;
pub use words::{finish, flaw, loss, objection, objection_to_defence};

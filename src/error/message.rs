//! A sentence as data: the id of its wording in `messages/`, and the arguments that go into it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::argument::{Argument, ToArgument};
use super::catalogue::Catalogue;
use super::formatter::{Audience, Formatter, TextPiece};

/// Makes a [`Message`] from its id and named arguments:
/// `message!("list-has-cards", name, cards = list.len())`.
///
/// `tests/program/messages.rs` holds each call to the arguments that its wording uses.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::error::Message::new(
            $id,
            vec![$((stringify!($name), $crate::error::message!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $crate::error::ToArgument::to_argument(&$name) };
    (@value $name:ident $value:expr) => { $crate::error::ToArgument::to_argument(&$value) };
}
pub(crate) use message;

/// It displays as the command line words it, and serialises as a [`PageMessage`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "PageMessage"))]
pub struct Message {
    pub(super) data: MessageData,
}

/// What a message says, in no language.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MessageData {
    pub id: Cow<'static, str>,
    pub args: BTreeMap<&'static str, Argument>,
    #[serde(skip)]
    pub(super) part: MessagePart,
}

/// A message with a `.hint` can be shown whole, or as a cause and a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MessagePart {
    Whole,
    Cause,
    Hint,
}

/// A message for the page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageMessage {
    data: MessageData,
    /// The page's wording by language code. English is always there.
    text: BTreeMap<&'static str, Vec<TextPiece>>,
}

impl Message {
    /// Use [`message!`], whose calls are checked.
    pub fn new(id: impl Into<Cow<'static, str>>, args: Vec<(&'static str, Argument)>) -> Self {
        let args = args.into_iter().collect();
        Self { data: MessageData { id: id.into(), args, part: MessagePart::Whole } }
    }

    /// The name of a file or a list, where other things are named by a phrase.
    pub fn name(name: impl ToArgument) -> Self {
        message!("bare-name", name)
    }

    /// Adds an argument that was not known where the message was made.
    pub fn with(mut self, name: &'static str, value: impl ToArgument) -> Self {
        self.data.args.insert(name, value.to_argument());
        self
    }

    pub fn data(&self) -> &MessageData {
        &self.data
    }

    /// The command line's wording with a capital and a full stop.
    pub fn sentence(&self) -> String {
        let text = self.to_string();
        let mut letters = text.trim_end_matches('.').chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .chain(['.'])
            .collect()
    }

    /// For the command line's JSON, in which a message is a string.
    pub fn serialize_as_text<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }

    /// Its value without the hint, and its `.hint`.
    pub fn split(&self) -> (Self, Self) {
        let part = |part| Self { data: MessageData { part, ..self.data.clone() } };
        (part(MessagePart::Cause), part(MessagePart::Hint))
    }

    fn for_terminal(&self) -> Vec<TextPiece> {
        Formatter::new(&[Catalogue::english()], Audience::Terminal).format(&self.data)
    }
}

/// It says nothing.
impl Default for Message {
    fn default() -> Self {
        Self::name("")
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.for_terminal().iter().try_for_each(|piece| write!(f, "{piece}"))
    }
}

/// So that a message can be the cause of an `io::Error`.
impl std::error::Error for Message {}

/// Every translation is sent, so the editor need not know which language each tab shows.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let english = Catalogue::english();
        let text = Catalogue::all().map(|catalogue| {
            let pieces = Formatter::new(&[catalogue, english], Audience::Page).format(&self.data);
            (catalogue.code, pieces)
        });
        PageMessage { data: self.data.clone(), text: text.collect() }.serialize(serializer)
    }
}

//! A sentence as data: fixed wording, and the values that go into it.
//!
//! The command line shows a [`Setting`] in a message as its flag, and the page as its own control.
//! Neither looks inside a value, so a file called `--paper` stays a file's name.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Setting;
use crate::phrase::{listed, nearest};

/// Makes a [`Message`]. It reads like `format!`, but every placeholder must be listed:
/// `message!("{name} has {count} cards", name, count = cards.len())`.
macro_rules! message {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // The compiler checks that the placeholders and the values agree.
        let _ = format_args!(concat!($template) $(, $name = "")*);
        $crate::error::Message::new(
            $template,
            vec![$((stringify!($name), $crate::error::message!(@value $name $($value)?))),*],
        )
    }};
    (@value $name:ident) => { $crate::error::ToValue::to_value(&$name) };
    (@value $name:ident $value:expr) => { $crate::error::ToValue::to_value(&$value) };
}
pub(crate) use message;

/// Wording with `{placeholders}`, and a value for each. It displays as the command line words it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message {
    template: &'static str,
    values: BTreeMap<&'static str, MessageValue>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum MessageValue {
    Text(String),
    Count(u64),
    Setting(Setting),
    /// Shown as "a, b and c".
    List(Vec<MessageValue>),
    Message(Message),
}

impl Message {
    /// Use [`message!`], which checks the placeholders.
    pub fn new(template: &'static str, values: Vec<(&'static str, MessageValue)>) -> Self {
        Self { template, values: values.into_iter().collect() }
    }

    /// Text that was worded elsewhere, and names no setting.
    pub fn text(text: impl fmt::Display) -> Self {
        message!("{text}", text = text.to_string())
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        let append =
            |first: Self, next: Self| message!("{first}{separator}{next}", first, separator, next);
        parts.into_iter().reduce(append).unwrap_or_default()
    }

    /// The setting that is named first.
    pub fn setting(&self) -> Option<Setting> {
        self.pieces().find_map(|(_, value)| match value? {
            MessageValue::Setting(setting) => Some(*setting),
            MessageValue::Message(inner) => inner.setting(),
            _ => None,
        })
    }

    /// Each run of fixed wording, with the value that follows it.
    fn pieces(&self) -> impl Iterator<Item = (&'static str, Option<&MessageValue>)> {
        self.template.split_inclusive('}').map(|piece| {
            let placeholder = piece.strip_suffix('}').and_then(|rest| rest.rsplit_once('{'));
            let filled =
                placeholder.and_then(|(words, name)| Some((words, self.values.get(name)?)));
            filled.map_or((piece, None), |(words, value)| (words, Some(value)))
        })
    }
}

impl From<&'static str> for Message {
    fn from(template: &'static str) -> Self {
        Self::new(template, Vec::new())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|(words, value)| {
            f.write_str(words)?;
            value.map_or(Ok(()), |value| write!(f, "{value}"))
        })
    }
}

impl fmt::Display for MessageValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Count(count) => write!(f, "{count}"),
            Self::Setting(setting) => write!(f, "{setting}"),
            Self::List(items) => {
                f.write_str(&listed(&items.iter().map(Self::to_string).collect::<Vec<_>>()))
            }
            Self::Message(message) => write!(f, "{message}"),
        }
    }
}

/// A hint that offers the nearest of `names`.
pub fn did_you_mean<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Message {
    nearest(typed, names)
        .map_or("leave it out".into(), |name| message!("did you mean `{name}`?", name))
}

/// What can fill a placeholder.
pub trait ToValue {
    fn to_value(&self) -> MessageValue;
}

macro_rules! to_value {
    ($($kind:ty),* => |$value:ident| $convert:expr) => {$(
        impl ToValue for $kind {
            fn to_value(&self) -> MessageValue {
                let $value = self;
                $convert
            }
        }
    )*};
}

to_value!(str, String, Cow<'_, str>, f64, std::io::Error => |v| MessageValue::Text(v.to_string()));
to_value!(Path, PathBuf => |path| MessageValue::Text(path.display().to_string()));
to_value!(u16, u32 => |count| MessageValue::Count((*count).into()));
to_value!(u64 => |count| MessageValue::Count(*count));
to_value!(usize => |count| MessageValue::Count(*count as u64));
to_value!(Setting => |setting| MessageValue::Setting(*setting));
to_value!(Message => |message| MessageValue::Message(message.clone()));

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> MessageValue {
        T::to_value(self)
    }
}

/// A clause that may be absent.
impl ToValue for Option<Message> {
    fn to_value(&self) -> MessageValue {
        MessageValue::Message(self.clone().unwrap_or_default())
    }
}

impl<T: ToValue> ToValue for [T] {
    fn to_value(&self) -> MessageValue {
        MessageValue::List(self.iter().map(T::to_value).collect())
    }
}

impl<T: ToValue> ToValue for Vec<T> {
    fn to_value(&self) -> MessageValue {
        self.as_slice().to_value()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_setting_is_worded_as_its_flag_and_sent_as_its_name() {
        let message = message!("try {option} {count}", option = Setting::PerCard, count = 5_usize);
        assert_eq!(message.to_string(), "try --per-card 5");
        let values = json!({"option": {"setting": "per-card"}, "count": {"count": 5}});
        assert_eq!(json!(message), json!({"template": "try {option} {count}", "values": values}));
    }

    #[test]
    fn a_value_is_never_read_as_wording() {
        let message = message!("{name} and {other}", name = "{other} --paper", other = ["a"][..]);
        assert_eq!(message.to_string(), "{other} --paper and a");
        assert_eq!(message.setting(), None);
        assert_eq!(Message::from("a } and a {brace}").to_string(), "a } and a {brace}");
    }

    #[test]
    fn the_first_setting_goes_by_the_wording() {
        let inner = message!("{z} or {a}", a = Setting::Bleed, z = Setting::Paper);
        let joined = Message::join(["no".into(), inner], ", ");
        assert_eq!(joined.to_string(), "no, --paper or --bleed");
        assert_eq!(joined.setting(), Some(Setting::Paper));
    }
}

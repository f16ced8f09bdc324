//! Settings as they are kept in a TOML file: a project or a template.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::{Settings, Template};
use crate::error::{Error, Result};
use crate::input::read_text;
use crate::phrase::did_you_mean;

/// The version of the file format that this release writes, and the newest that it reads.
pub(super) const FORMAT: u32 = 1;
const MAX_BYTES: usize = 1 << 20;

/// A file's settings, and where in it each key stands.
pub(super) struct Stored<'a> {
    pub settings: Settings,
    pub description: Option<String>,
    pub keys: Vec<(String, Range<usize>)>,
    file: File<'a>,
}

#[derive(Clone, Copy)]
struct File<'a> {
    name: &'a str,
    text: &'a str,
}

impl File<'_> {
    fn error(self, at: Option<Range<usize>>, cause: &str, hint: &str) -> Error {
        let line =
            |at: Range<usize>| self.text.bytes().take(at.start).filter(|&b| b == b'\n').count() + 1;
        let place = at.map(|at| format!(", line {}", line(at))).unwrap_or_default();
        Error::new(format!("{}{place}: {cause}", self.name), hint)
    }

    fn wrong_syntax(self, error: &toml::de::Error) -> Error {
        let hint = "write each setting once, as name = value, with text and lengths in straight \
                    quotes and with / in paths: diameter = \"85mm\"";
        self.error(error.span(), error.message(), hint)
    }

    fn wrong_setting(self, error: &toml::de::Error) -> Error {
        // Serde words these as "unknown field `typed`, expected one of `this`, `that`".
        let message = error.message();
        let mut quoted = message.split('`').skip(1).step_by(2);
        let kind = [("unknown field", "setting"), ("unknown variant", "choice")]
            .into_iter()
            .find_map(|(start, kind)| message.starts_with(start).then_some(kind));
        if let (Some(kind), Some(typed)) = (kind, quoted.next()) {
            let cause = format!("there is no {kind} `{typed}` here");
            return self.error(error.span(), &cause, &did_you_mean(typed, quoted));
        }
        let general =
            "a count is a whole number, a switch is true or false, and text goes in quotes";
        let (cause, hint) = message.split_once("; ").unwrap_or((message, general));
        self.error(error.span(), cause, hint)
    }
}

impl<'a> Stored<'a> {
    pub fn parse(name: &'a str, text: &'a str) -> Result<Self> {
        let file = File { name, text };
        if text.len() > MAX_BYTES {
            return Err(file.error(
                None,
                "it is over 1 MB",
                "check that it is a project or template file",
            ));
        }
        let table = DeTable::parse(text).map_err(|error| file.wrong_syntax(&error))?;
        let (span, mut table) = (table.span(), table.into_inner());
        if let Some(format) = table.remove("format") {
            let number =
                format.get_ref().as_integer().and_then(|number| number.as_str().parse().ok());
            if !number.is_some_and(|number: u32| (1..=FORMAT).contains(&number)) {
                let hint = format!(
                    "this Roundel reads format = {FORMAT}; a later format needs a later Roundel"
                );
                return Err(file.error(Some(format.span()), "the format is unknown", &hint));
            }
        }
        let description =
            table.remove("description").and_then(|text| Some(text.get_ref().as_str()?.to_owned()));
        let keys = table.keys().map(|key| (key.get_ref().to_string(), key.span())).collect();
        let mut settings = Settings::deserialize(Deserializer::from(Spanned::new(span, table)))
            .map_err(|error| file.wrong_setting(&error))?;
        if let Some(grid) = &mut settings.grid {
            // The labels stay where they are when an option changes the size of the cards.
            grid.label = grid.label.or(settings.diameter);
        }
        Ok(Self { settings, description, keys, file })
    }

    /// An error on the line of `key`.
    pub fn error(&self, key: &str, cause: &str, hint: &str) -> Error {
        let at = self.keys.iter().find(|(name, _)| name == key).map(|(_, at)| at.clone());
        self.file.error(at, cause, hint)
    }
}

/// A project's settings, with its paths still relative to the file.
pub fn parse_project(name: &str, text: &str) -> Result<Settings> {
    let stored = Stored::parse(name, text)?;
    if let (Some(template), None) = (&stored.settings.template, stored.settings.template_file())
        && let Err(error) = Template::named(template)
        && let [problem, ..] = error.problems()
    {
        return Err(stored.error("template", &problem.message, &problem.hint));
    }
    Ok(stored.settings)
}

/// A project's settings, with its paths made relative to the working folder.
pub fn read_project(path: &Path) -> Result<Settings> {
    let mut settings = parse_project(&path.display().to_string(), &read_text(path)?)?;
    settings.output.get_or_insert_with(|| "deck.pdf".into());
    let folder = path.parent().unwrap_or(Path::new(""));
    Ok(settings.with_paths(|path: PathBuf| folder.join(path)))
}

/// The text of a project file that holds `settings`.
pub fn project_text(settings: &Settings) -> Result<String> {
    let body = toml::to_string(settings).map_err(|error| {
        Error::new(
            format!("the settings cannot be saved: {error}"),
            "use plain file names and a smaller seed",
        )
    })?;
    Ok(format!("# Make this deck with: roundel make roundel.toml\nformat = {FORMAT}\n\n{body}"))
}

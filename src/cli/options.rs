//! Offers a command some of the options of `Settings`, each switch with its `--no-` form.

use std::any::TypeId;
use std::ffi::OsString;
use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::settings::Settings;

/// A command that takes options of `Settings`.
pub trait Takes {
    /// Whether it takes the option with this long name, listed under this heading in the help.
    fn takes(name: &str, heading: &str) -> bool;
}

/// The settings given to the command `C`. Flatten it into the command's arguments.
pub struct Options<C>(pub Box<Settings>, PhantomData<C>);

/// All of the options, where each switch takes `true` or `false`.
fn all() -> Command {
    Settings::augment_args(Command::new("roundel").no_binary_name(true))
}

fn taken<C: Takes>() -> Vec<(String, Arg)> {
    let named = |arg: &Arg| Some((arg.get_long()?.to_owned(), arg.clone()));
    let is_taken =
        |(name, arg): &(String, Arg)| C::takes(name, arg.get_help_heading().unwrap_or_default());
    all().get_arguments().filter_map(named).filter(is_taken).collect()
}

fn is_switch(arg: &Arg) -> bool {
    arg.get_value_parser().type_id() == TypeId::of::<bool>()
}

impl<C: Takes> Args for Options<C> {
    fn augment_args(command: Command) -> Command {
        taken::<C>().into_iter().fold(command, |command, (name, arg)| {
            let arg = arg.display_order(None);
            if !is_switch(&arg) {
                return command.arg(arg.allow_negative_numbers(true));
            }
            let switch =
                |name: String| Arg::new(name.clone()).long(name).action(ArgAction::SetTrue);
            let off = switch(format!("no-{name}")).hide(true).overrides_with(name.clone());
            let on = switch(name).help(arg.get_help().cloned().unwrap_or_default());
            command
                .arg(on.help_heading(arg.get_help_heading().unwrap_or("Options").to_owned()))
                .arg(off)
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: Takes> FromArgMatches for Options<C> {
    /// Spells the options out again for the parser of all of them, which fills in `Settings`.
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut words: Vec<OsString> = Vec::new();
        for (name, arg) in taken::<C>() {
            let values: Vec<OsString> = if is_switch(&arg) {
                let forms = [(name.clone(), "true"), (format!("no-{name}"), "false")];
                forms
                    .into_iter()
                    .filter(|(id, _)| matches.get_flag(id))
                    .map(|(_, value)| value.into())
                    .collect()
            } else {
                matches
                    .get_raw(arg.get_id().as_str())
                    .into_iter()
                    .flatten()
                    .map(Into::into)
                    .collect()
            };
            words.extend(values.into_iter().map(|value| {
                [format!("--{name}=").into(), value].into_iter().collect::<OsString>()
            }));
        }
        Ok(Self(
            Box::new(Settings::from_arg_matches(&all().try_get_matches_from(words)?)?),
            PhantomData,
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

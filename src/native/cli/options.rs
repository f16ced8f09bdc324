//! Offers a command some of the options of `Settings`, each switch with its `--no-` form.

use std::any::TypeId;
use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::options::Tag;
use crate::settings::{Settings, off_switch};

/// A command that takes options of `Settings`.
pub trait TakesSettings {
    /// The tag of the settings that it takes. With `None`, it takes them all.
    const TAG: Option<Tag>;
}

/// The settings given to the command `C`. Flatten it into the command's arguments.
pub struct SettingsArgs<C>(pub Box<Settings>, PhantomData<C>);

/// The arguments that stand for one setting.
fn arguments(arg: &Arg, name: &str) -> Vec<Arg> {
    if arg.get_value_parser().type_id() != TypeId::of::<bool>() {
        return vec![arg.clone().display_order(None).allow_negative_numbers(true)];
    }
    let id = arg.get_id().as_str();
    let switch = |id: String, name: String| Arg::new(id).long(name).action(ArgAction::SetTrue);
    let on = switch(id.to_owned(), name.to_owned())
        .help(arg.get_help().cloned().unwrap_or_default())
        .help_heading(arg.get_help_heading().unwrap_or("Options").to_owned());
    let off = switch(off_switch(id), format!("no-{name}")).hide(true).overrides_with(id.to_owned());
    vec![on, off]
}

impl<C: TakesSettings> Args for SettingsArgs<C> {
    fn augment_args(command: Command) -> Command {
        let is_taken = |name: &&str| C::TAG.is_none_or(|tag| tag.covers(name));
        let all = Settings::augment_args(Command::new("roundel"));
        let taken = all
            .get_arguments()
            .filter_map(|arg| Some(arguments(arg, arg.get_long().filter(is_taken)?)));
        command.args(taken.flatten())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C> FromArgMatches for SettingsArgs<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(Box::new(Settings::from_matches(matches)), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

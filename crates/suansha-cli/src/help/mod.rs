//! `--help` and usage errors. The arguments are declared without words, which come from help.ftl
//! only when somebody is to read them.

mod usage;

use crate::{exit, output::Output};
use clap::error::ErrorKind;
use clap::{Arg, Command, CommandFactory};
use std::{env, process::ExitCode};
use suansha_api::defaults;
use suansha_messages::{Lang, Message};

/// Prints the help that was asked for, or what is wrong with the arguments of `C`.
pub fn explain<C: CommandFactory>(error: &clap::Error) -> ExitCode {
    let output = Output::new(false, asked_language());
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        // With the words in place, parsing ends in the same page, and prints it.
        described(C::command(), output.lang).get_matches();
    }
    output.warn(usage::describe(error));
    ExitCode::from(exit::BAD_USAGE)
}

/// `--lang`, which clap does not reach if `--help` or a mistake comes before it.
fn asked_language() -> Option<Lang> {
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let value = |(at, word): (usize, &String)| match word.split_once('=') {
        Some(("--lang", tag)) => Lang::from_tag(tag),
        _ => Lang::from_tag(words.get(at + 1).filter(|_| word == "--lang")?),
    };
    words.iter().enumerate().find_map(value)
}

/// `root` with the words of all its commands and options.
pub fn described(root: Command, lang: Lang) -> Command {
    Describer { lang, used: Vec::new() }.root(root)
}

struct Describer {
    lang: Lang,
    /// The ids that were looked up, so that a test can hold help.ftl against them.
    used: Vec<String>,
}

impl Describer {
    fn root(&mut self, mut root: Command) -> Command {
        // This adds `--help`, `--version`, the command `help`, and the global options.
        root.build();
        let id = format!("help-{}", root.get_name());
        self.command(root, &id, "help")
    }

    /// `prefix` starts the ids of its subcommands.
    fn command(&mut self, command: Command, id: &str, prefix: &str) -> Command {
        let style = *command.get_styles().get_usage();
        let usage = format!("{style}{}{style:#}", self.lang.say(&msg!("usage-heading")));
        let layout = format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
        let mut command = command.help_template(layout).about(self.text(id));
        let notes = format!("{id}-notes");
        if Lang::En.has(&notes) {
            command = command.after_help(self.text(&notes));
        }
        command
            .subcommand_help_heading(self.heading("commands"))
            .mut_args(|arg| self.argument(arg, id))
            .mut_subcommands(|inner| match inner.get_name() {
                // Its subcommands are bare copies of its siblings.
                "help" => self.command(inner, "help-help", prefix),
                name => {
                    let id = format!("{prefix}-{name}");
                    self.command(inner, &id, &id)
                }
            })
    }

    fn argument(&mut self, arg: Arg, command_id: &str) -> Arg {
        let name = arg.get_long().unwrap_or(arg.get_id().as_str());
        let own = format!("{command_id}--{name}");
        let id = if Lang::En.has(&own) { own } else { format!("help-any--{name}") };
        let mut parts = vec![Message::from(self.text(&id))];
        if arg.get_action().takes_values() {
            let default = arg.get_default_values().first().map(|value| value.to_string_lossy());
            parts.extend(default.map(|value| msg!("usage-default", value = &*value)));
            let values = arg.get_possible_values();
            if !values.is_empty() {
                let values = Message::series(values.iter().map(|value| value.get_name()));
                parts.push(msg!("usage-possible-values", values));
            }
        }
        let usual = if arg.is_positional() { "arguments" } else { "options" };
        let heading = self.heading(arg.get_help_heading().unwrap_or(usual));
        let arg = arg.hide_default_value(true).hide_possible_values(true);
        arg.help(self.lang.say(&Message::list(parts))).long_help(None).help_heading(heading)
    }

    /// clap keeps headings for good, and the process ends once the help is printed.
    fn heading(&mut self, name: &str) -> &'static str {
        self.text(&format!("help-heading-{name}")).leak()
    }

    /// Any text may cite the API's defaults.
    fn text(&mut self, id: &str) -> String {
        let variables = vec![
            ("size", defaults::SIZE.into()),
            ("solving_seconds", Message::text(defaults::SOLVING_SECONDS)),
            ("playing_seconds", Message::text(defaults::PLAYING_SECONDS)),
            ("judging_seconds", Message::text(defaults::JUDGING_SECONDS)),
            ("mining_seconds", Message::text(defaults::MINING_SECONDS)),
            ("memory", defaults::MEMORY_MIB.into()),
            ("full_memory", defaults::FULL_MEMORY_MIB.into()),
            ("opening_memory", defaults::OPENING_MEMORY_MIB.into()),
            ("knights_memory", defaults::KNIGHTS_MEMORY_MIB.into()),
            ("lines", defaults::LINES.into()),
            ("level", Message::text(suansha::Level::default())),
            ("work", suansha_check::DEFAULT_WORK.into()),
        ];
        self.used.push(id.into());
        self.lang.say(&Message::new(id.to_owned(), variables))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    /// The catalogues' own tests hold the other languages to English.
    #[test]
    fn help_ftl_has_a_text_for_each_command_and_option_and_no_other() {
        let mut describer = Describer { lang: Lang::En, used: Vec::new() };
        describer.root(crate::Cli::command());
        describer.root(crate::Pbrain::command());
        let used: BTreeSet<_> = describer.used.iter().map(String::as_str).collect();

        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../suansha-messages/locales/en/help.ftl");
        let file = std::fs::read_to_string(path).unwrap();
        let entries = file.lines().filter(|line| line.starts_with("help-"));
        let written: BTreeSet<_> = entries.filter_map(|line| line.split(' ').next()).collect();
        let unmatched: Vec<_> = used.symmetric_difference(&written).collect();
        assert!(unmatched.is_empty(), "missing or unused: {unmatched:?}");
    }
}

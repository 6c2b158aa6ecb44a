//! The list of commands in `--help`, by the job that a person comes with. Clap has only one heading for them.

use std::fmt::Write;

use clap::Command;

const GROUPS: [(&str, &[&str]); 7] = [
    ("Check and mend records", &["check", "repair", "readings", "explain"]),
    ("Write and draw them", &["record", "show", "fmt", "convert", "example"]),
    ("Search an archive", &["find", "list"]),
    ("Study a game or a position", &["analyse", "moves", "solve"]),
    ("Play games out", &["generate", "simulate"]),
    ("Test a rules engine", &["fuzz", "engine", "perft"]),
    ("Set up", &["completions"]),
];

pub(super) fn grouped(program: Command) -> Command {
    let (header, literal) = (program.get_styles().get_header(), program.get_styles().get_literal());
    let width = program.get_subcommands().map(|it| it.get_name().len()).max().unwrap_or(0);
    let mut template = "{about-with-newline}\n{usage-heading} {usage}\n".to_owned();
    // Writing to a `String` cannot fail.
    for (job, names) in GROUPS {
        _ = writeln!(template, "\n{header}{job}:{header:#}");
        for command in names.iter().filter_map(|name| program.find_subcommand(name)) {
            let (name, about) =
                (command.get_name(), command.get_about().cloned().unwrap_or_default());
            _ = writeln!(template, "  {literal}{name:width$}{literal:#}  {about}");
        }
    }
    _ = write!(template, "\n{header}Options:{header:#}\n{{options}}{{after-help}}");
    program.help_template(template)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_is_in_one_group() {
        let program = crate::Program::command();
        let mut commands: Vec<_> = program.get_subcommands().map(|it| it.get_name()).collect();
        let mut grouped = super::GROUPS.map(|(_, names)| names).concat();
        commands.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(commands, grouped);
    }
}

//! `completions` and `man`, both generated from the command line's definition.

use std::io;

use clap::{Args, Command};
use clap_complete::Shell;

use crate::failure::{Failure, Result};
use crate::output::Output;

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "\
Examples:
  solitaire completions bash > ~/.local/share/bash-completion/completions/solitaire
  solitaire completions fish > ~/.config/fish/completions/solitaire.fish")]
pub struct Completions {
    /// The shell that will read it
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: Command, out: &Output) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "solitaire", &mut script);
        out.bytes(&script)
    }
}

/// Print the man page
#[derive(Args)]
#[command(after_help = "Examples:\n  solitaire man > solitaire.1 && man ./solitaire.1")]
pub struct Man {}

impl Man {
    pub fn run(self, program: Command, out: &Output) -> Result {
        out.bytes(page(program).map_err(|error| Failure::io("the man page", &error))?.as_bytes())
    }
}

/// One page for the whole program: the generator would refer to a page for each command.
fn page(program: Command) -> io::Result<String> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let man = clap_mangen::Man::new(program.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned() + ".SH COMMANDS\n";
    for command in program.get_subcommands() {
        page += &subsection(command)?;
    }
    Ok(page + ".SH NOTES\n" + &examples(&program))
}

fn subsection(command: &Command) -> io::Result<String> {
    let is_shared = |argument: &clap::Arg| argument.is_global_set() || argument.get_id() == "help";
    let own = command.get_arguments().filter(|argument| !is_shared(argument)).cloned();
    let about = command.get_about().cloned().unwrap_or_default();
    let alone = Command::new("solitaire").about(about).disable_help_flag(true).args(own);
    let man = clap_mangen::Man::new(alone.bin_name(format!("solitaire {}", command.get_name())));
    let mut text = Vec::new();
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    let text = String::from_utf8_lossy(&text);
    let body: Vec<&str> = text.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line }).collect();
    Ok(format!(".SS {}\n{}\n{}", command.get_name(), body.join("\n"), examples(command)))
}

/// What follows a command's help, with its indented lines kept as they are.
fn examples(command: &Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let line = |line: &str| format!("\\&{}\n.br\n", line.replace('\\', "\\e").replace('-', "\\-"));
    text.split("\n\n").map(|paragraph| format!(".PP\n{}", paragraph.lines().map(line).collect::<String>())).collect()
}

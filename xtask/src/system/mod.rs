//! Installs missing system packages, with the consent of whoever runs the task.

mod needs;

use std::{
    collections::BTreeSet,
    io::{self, IsTerminal},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};

pub use self::needs::{Need, WAYLAND_WINDOW, X11_WINDOW, has_program};
use crate::{process, workspace::variable};

/// When packages may be installed, unless `SOLITAIRE_INSTALL` says.
#[derive(Clone, Copy, PartialEq)]
pub enum Consent {
    Ask,
    /// Root and CI are not asked.
    AskOrdinaryUsers,
}

struct PackageManager {
    program: &'static str,
    /// Fetches the list of packages, where installing does not.
    refresh: Option<&'static str>,
    install: &'static str,
}

/// In the order of [`Need::packages`].
const MANAGERS: [PackageManager; 3] = [
    PackageManager { program: "apt-get", refresh: Some("update"), install: "install -y --no-install-recommends" },
    PackageManager { program: "dnf", refresh: None, install: "install -y" },
    PackageManager { program: "pacman", refresh: None, install: "-S --needed --noconfirm" },
];

pub fn in_ci() -> bool {
    variable("CI").is_some_and(|value| value != "false" && value != "0")
}

/// Makes sure of everything that the tests need.
pub fn provide_for_tests() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the real-window tests need Linux");
    provide(&[X11_WINDOW, needs::TEST_TOOLS, needs::BROWSER].concat(), Consent::AskOrdinaryUsers)
}

/// Makes sure of what drives the web page.
pub fn provide_for_browser() -> Result<()> {
    provide(needs::BROWSER, Consent::AskOrdinaryUsers)
}

/// Makes sure that every need is met. The error names what is missing, and the command that installs it.
pub fn provide(needs: &[Need], consent: Consent) -> Result<()> {
    let missing = unmet(needs);
    if missing.is_empty() {
        return Ok(());
    }
    let lacks = format!("this system lacks {}", names(&missing));
    let Some((index, manager)) = MANAGERS.iter().enumerate().find(|(_, manager)| needs::has_program(manager.program))
    else {
        bail!("{lacks}. Install them with its package manager, and try again");
    };
    let root = process::read(Command::new("id").arg("-u")).is_ok_and(|id| id.trim() == "0");
    let mut install = manager.command(manager.install, root);
    let cards = needs::graphics_cards();
    install.args(missing.iter().flat_map(|need| need.packages(index, &cards)).collect::<BTreeSet<_>>());
    let by_hand = process::describe(&install);

    let allowed = match variable("SOLITAIRE_INSTALL") {
        Some(answer) => answer == "yes",
        None if consent == Consent::AskOrdinaryUsers && (root || in_ci()) => true,
        None => agrees(&format!("To go on, {} must be installed:\n    {by_hand}\nRun that now?", names(&missing))),
    };
    ensure!(allowed, "{lacks}. Set SOLITAIRE_INSTALL=yes, or run:\n    {by_hand}");

    // One unreachable source fails a refresh, yet the packages may come from another.
    if let Some(refresh) = manager.refresh
        && let Err(error) = process::run(&mut manager.command(refresh, root))
    {
        eprintln!("warning: {error:#}");
    }
    process::run(&mut install).context(lacks)?;
    let missing = unmet(needs);
    ensure!(missing.is_empty(), "even after installing, this system lacks {}", names(&missing));
    Ok(())
}

impl PackageManager {
    fn command(&self, arguments: &str, root: bool) -> Command {
        let mut command = Command::new(if root { self.program } else { "sudo" });
        if !root {
            command.arg(self.program);
        }
        command.args(arguments.split(' '));
        command.env("DEBIAN_FRONTEND", "noninteractive");
        command
    }
}

fn unmet(needs: &[Need]) -> Vec<&Need> {
    needs.iter().filter(|need| !need.is_met()).collect()
}

fn names(needs: &[&Need]) -> String {
    needs.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// Asks on the terminal. With nobody there, the answer is no.
fn agrees(question: &str) -> bool {
    if !io::stdin().is_terminal() {
        return false;
    }
    eprint!("{question} [Y/n] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).is_ok_and(|length| length > 0)
        && matches!(answer.trim().to_lowercase().as_str(), "" | "y" | "yes")
}

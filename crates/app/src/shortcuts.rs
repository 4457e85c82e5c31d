//! The keys that stand for a control. The keyboard acts on this table, and the instructions list it.

use solitaire_assets::{Message, msg};
use solitaire_core::Kind;

use crate::context::Frontend;
use crate::intent::{Command, Copied, Intent, Page};

pub struct Shortcut {
    pub trigger: Trigger,
    pub action: Action,
    pub description: Message,
    scope: Scope,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    /// A letter alone, outside dialogs and name fields.
    Letter(char),
    /// A key with Ctrl, or with Cmd on macOS.
    Chord(char),
    Function(u8),
}

pub enum Action {
    /// The same on every screen.
    Global(Intent),
    /// Whatever the screen in front makes of it.
    OnScreen(Command),
}

#[derive(PartialEq)]
enum Scope {
    Everywhere,
    /// A browser keeps these keys for itself.
    WindowOnly,
}

/// The shortcuts that a frontend has.
pub fn shortcuts(frontend: Frontend) -> Vec<Shortcut> {
    use Action::{Global, OnScreen};
    use Scope::{Everywhere, WindowOnly};
    use Trigger::{Chord, Function, Letter};

    let table = [
        (Letter('h'), OnScreen(Command::Hint), msg!("hint"), Everywhere),
        (Letter('l'), Global(Intent::Open(Page::Learn)), msg!("learn"), Everywhere),
        (Letter('r'), OnScreen(Command::Review), msg!("review"), Everywhere),
        (Letter('t'), OnScreen(Command::TryAgain), msg!("try-again"), Everywhere),
        (Chord('z'), OnScreen(Command::Undo), msg!("undo"), Everywhere),
        (Chord('y'), OnScreen(Command::Redo), msg!("redo"), Everywhere),
        (Chord('n'), OnScreen(Command::Restart), msg!("restart"), WindowOnly),
        (Chord('1'), Global(Intent::Show(Kind::Peg)), msg!("game-peg"), WindowOnly),
        (Chord('2'), Global(Intent::Show(Kind::Checkers)), msg!("game-checkers"), WindowOnly),
        (Chord('l'), Global(Intent::Open(Page::Levels)), msg!("levels-title"), WindowOnly),
        (Chord('r'), Global(Intent::Open(Page::Records)), msg!("records"), WindowOnly),
        (Chord('g'), Global(Intent::Open(Page::History)), msg!("past-games"), WindowOnly),
        (Chord(','), Global(Intent::Open(Page::Settings)), msg!("settings"), Everywhere),
        (Chord('o'), Global(Intent::ChooseFile), msg!("open-title"), Everywhere),
        (Chord('e'), Global(Intent::Export), msg!("export"), Everywhere),
        (Chord('c'), Global(Intent::Copy(Copied::Game)), msg!("copy-game"), Everywhere),
        (Chord('v'), Global(Intent::Paste), msg!("key-paste-does"), Everywhere),
        (Chord('q'), Global(Intent::Exit), msg!("exit"), WindowOnly),
        (Function(1), Global(Intent::Open(Page::Instructions)), msg!("instructions"), Everywhere),
        (Function(2), Global(Intent::Open(Page::Credits)), msg!("credits"), Everywhere),
    ];
    let all =
        table.into_iter().map(|(trigger, action, description, scope)| Shortcut { trigger, action, description, scope });
    all.filter(|shortcut| shortcut.scope == Everywhere || frontend == Frontend::Window).collect()
}

//! Handing the game that is shown to somebody else.

use solitaire_assets::{msg, tr};

use crate::context::{Context, Frontend};
use crate::intent::{Copied, Intent};
use crate::screen::{Card, Controls, Dialog, NoIntent, Screen, Transition};
use crate::view::theme::S;
use crate::view::{Element, Look, Ui};

pub struct Share;

impl Controls for Share {
    type Intent = NoIntent;

    fn apply(&mut self, intent: NoIntent, _: &mut Context) -> Transition {
        match intent {}
    }
}

impl Screen for Share {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "share-title")
    }
}

impl Dialog for Share {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let mut buttons = Vec::new();
        if cx.options.frontend == Frontend::Page {
            let label = if cx.options.device.has_share_sheet { msg!("send-link") } else { msg!("copy-link") };
            buttons.push(ui.button(label, Look::Raised, Intent::Copy(Copied::Link)));
        }
        buttons.push(ui.button(msg!("copy-game"), Look::Raised, Intent::Copy(Copied::Game)));
        buttons.push(ui.button(msg!("copy-position"), Look::Raised, Intent::Copy(Copied::Position)));
        buttons.push(ui.button(msg!("export"), Look::Raised, Intent::Export));
        Card::new(320.0, vec![Element::column(S, buttons)])
    }
}

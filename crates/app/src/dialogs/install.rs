//! The steps that carry the games from Safari to the Home Screen, whose app starts empty.

use solitaire_assets::{msg, tr};

use crate::context::Context;
use crate::intent::Intent;
use crate::screen::{Card, Controls, Dialog, NoIntent, Screen, Transition};
use crate::view::theme::*;
use crate::view::widgets::{badge, caption, paragraph};
use crate::view::{Element, Look, Ui};

pub struct InstallGuide;

impl Controls for InstallGuide {
    type Intent = NoIntent;

    fn apply(&mut self, intent: NoIntent, _: &mut Context) -> Transition {
        match intent {}
    }
}

impl Screen for InstallGuide {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "install-guide")
    }
}

impl Dialog for InstallGuide {
    fn card(&self, ui: &Ui, _: &Context) -> Card {
        let step = |number: u8, words| Element::row(M, [badge(number.to_string()), paragraph(BODY, words).grow()]);
        let body = vec![
            caption(tr!(ui.words, "install-why")),
            step(1, tr!(ui.words, "install-back-up")),
            step(2, tr!(ui.words, "install-add")),
            step(3, tr!(ui.words, "install-restore")),
        ];
        Card::new(440.0, body).with_footer(ui.button(msg!("back-up"), Look::Primary, Intent::BackUp))
    }
}

//! Messages about files, above the board. They never stand between the player and a move.

use accesskit::Role;
use solitaire_assets::Sprite;
use solitaire_core::printable;

use super::View;
use super::theme::*;
use super::widgets::{Look, icon, paragraph};
use crate::model::{Banner, Intent};
use crate::ui::Element;
use crate::workers::OpenFailure;

impl View<'_> {
    pub(super) fn banners(&self) -> Element {
        let banner = |(index, banner): (usize, &Banner)| {
            let is_news = matches!(banner, Banner::Adopted | Banner::Exported(_) | Banner::FirstOfSeveral);
            let (picture, colour) =
                if is_news { (Sprite::IconCredits, ACCENT) } else { (Sprite::IconWarning, WARNING) };
            let sentence = self.banner_sentence(banner);
            let close = self.icon_button(Sprite::IconClose, "dismiss", Look::Quiet, Intent::DismissBanner(index));
            let parts = [icon(picture, 20.0).coloured(colour), paragraph(CAPTION, sentence.clone()).grow(), close];
            Element::row(S, parts).padded(S, XS).filled(PANEL, RADIUS).outlined(colour).named(Role::Alert, sentence)
        };
        Element::column(XS, self.model.banners.iter().enumerate().map(banner))
    }

    fn banner_sentence(&self, banner: &Banner) -> String {
        let words = self.words;
        match banner {
            Banner::Store(notice) => words.notice(notice),
            Banner::CannotSave(error) => words.cannot_save(error),
            Banner::Adopted => words.text("notice-adopted"),
            Banner::FirstOfSeveral => words.text("open-first-of-several"),
            Banner::NoChooser => words.text("open-no-chooser"),
            Banner::Exported(path) => words.with("exported", &[("file", printable(&path.to_string_lossy()).into())]),
            Banner::CannotExport(cause) => words.with("cannot-export", &[("cause", words.cause(*cause).into())]),
            Banner::CannotOpen(path, failure) => {
                let cause = match failure {
                    OpenFailure::Unreadable(cause) => words.cause(*cause) + ".",
                    OpenFailure::Invalid(error) => words.why_unread(error),
                };
                let file = printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy());
                words.with("cannot-open", &[("file", file.into()), ("cause", cause.into())])
            }
        }
    }
}

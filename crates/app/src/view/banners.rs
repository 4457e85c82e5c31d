//! Messages about files, at the top of the panel, where they take nothing from the board.

use accesskit::Role;
use solitaire_assets::Sprite;
use solitaire_core::printable;

use super::View;
use super::theme::*;
use super::widgets::{Look, icon, paragraph};
use crate::model::{Banner, Intent, OpenFailure};
use crate::session::SaveEvent;
use crate::view::Element;

impl View<'_> {
    pub(super) fn banners(&self) -> Element {
        let banner = |(index, banner): (usize, &Banner)| {
            let is_news = matches!(
                banner,
                Banner::Saving(SaveEvent::Adopted)
                    | Banner::FirstOfSeveral
                    | Banner::Restored
                    | Banner::Platform { is_good_news: true, .. }
            );
            let (picture, colour) =
                if is_news { (Sprite::IconCredits, ACCENT) } else { (Sprite::IconWarning, WARNING) };
            let sentence = self.banner_sentence(banner);
            let close = self.icon_button(Sprite::IconClose, "dismiss", Look::Quiet, Intent::DismissBanner(index));
            let parts = [icon(picture, 20.0).coloured(colour), paragraph(CAPTION, sentence.clone()).grow(), close];
            let banner = Element::row(S, parts).padded(S, XS).filled(WELL, RADIUS).outlined(colour);
            Element { is_revealed: true, ..banner }.named(Role::Alert, sentence)
        };
        // A phone has room for one at a time.
        let all = &self.model.banners;
        let waiting = if self.layout.is_compact { all.len().saturating_sub(1) } else { 0 };
        let shown = Element::column(XS, all.iter().enumerate().skip(waiting).map(banner));
        Element::or_placeholder((!all.is_empty()).then_some(shown))
    }

    fn banner_sentence(&self, banner: &Banner) -> String {
        let words = self.words;
        match banner {
            Banner::Saving(news) => news.describe(words),
            Banner::FirstOfSeveral => words.text("open-first-of-several"),
            Banner::LeftOut { lines, shortened_a_name } => {
                words.what_was_left_out(lines, *shortened_a_name).unwrap_or_default()
            }
            Banner::Restored => words.text("restored"),
            Banner::CannotRestore(error) => {
                words.with("cannot-restore", &[("cause", words.why_unwritten(error).into())])
            }
            Banner::Platform { key, detail, .. } => words.with(key, &[("detail", printable(&detail(words)).into())]),
            Banner::CannotOpen(file, failure) => {
                let cause = match failure {
                    OpenFailure::Unreadable(cause) => words.cause(*cause) + ".",
                    OpenFailure::Invalid(error) => words.why_unread(error),
                    OpenFailure::BadBackup(error) => words.with("open-invalid", &[("code", error.code().into())]),
                };
                let file = file.as_deref().map_or_else(|| words.text("link"), printable);
                words.with("cannot-open", &[("file", file.into()), ("cause", cause.into())])
            }
        }
    }
}

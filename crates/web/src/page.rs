//! The game as the page's scripts see it: events go in, and a frame comes out as JSON.

use std::io::ErrorKind;

use glam::Vec2;
use js_sys::Map;
use serde::Serialize;
use solitaire_app::input::{Drag, Effect, Key, KeyPress, Keyboard, Modifiers};
use solitaire_app::task::TaskHandle;
use solitaire_app::view::{Hovered, Layout, theme};
use solitaire_app::{
    Banner, ClipboardRequest, ClipboardResult, FileResult, Frontend, Intent, Model, Now, Options, Safeguard,
};
use solitaire_core::Material;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::board::Drawing;
use crate::css::Styling;
use crate::host::{BrowserHost, Request};
use crate::store::BrowserStore;
use crate::{address, dom};

/// A control is named by its number in the last frame's screen. Lengths are in CSS pixels.
#[wasm_bindgen]
pub struct Page {
    model: Model,
    host: BrowserHost,
    layout: Layout,
    keyboard: Keyboard,
    drag: Option<Drag>,
    hovered: Hovered,
    screen: Option<dom::Node>,
    controls: Vec<Intent>,
    drawing: Option<Drawing>,
    folder: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Frame<'a> {
    /// Only if it has changed.
    screen: Option<&'a dom::Node>,
    /// Likewise.
    board: Option<&'a Drawing>,
    title: String,
    language: &'static str,
    /// The colours behind everything, and of the browser's own bar.
    ground: String,
    bar: String,
    sounds: Vec<&'static str>,
    gain: f32,
    requests: Vec<Request>,
    /// How many things are open over the plain game.
    depth: usize,
    is_playing: bool,
    has_something_to_lose: bool,
    is_moving: bool,
    /// The milliseconds until the next frame is due.
    next: Option<u32>,
}

fn now() -> Now {
    Now { instant: Instant::now(), date: chrono::Local::now().fixed_offset() }
}

/// Keeps `new` in `slot`, and gives it if it differs from what was there.
fn if_changed<T: PartialEq>(slot: &mut Option<T>, new: T) -> Option<&T> {
    if slot.as_ref() == Some(&new) { None } else { Some(slot.insert(new)) }
}

impl Page {
    /// The model, with its clock brought up to now.
    fn current_model(&mut self) -> &mut Model {
        self.model.begin_frame(now());
        &mut self.model
    }

    fn intent(&self, control: Option<usize>) -> Option<Intent> {
        self.controls.get(control?).cloned()
    }

    fn on_board(&self, x: f32, y: f32) -> Vec2 {
        self.layout.to_cells(self.model.geometry(), Vec2::new(x, y))
    }
}

#[wasm_bindgen]
impl Page {
    /// `parameters` are the address's. `seed` and `language` serve where neither they nor the settings give one.
    /// `device` is a `Device` as JSON, and `folder` is the address of the sprites.
    #[wasm_bindgen(constructor)]
    pub fn new(
        store: &mut BrowserStore,
        parameters: &Map,
        seed: u32,
        language: &str,
        device: &str,
        folder: String,
    ) -> Self {
        let device = serde_json::from_str(device).unwrap_or_default();
        let system_language = solitaire_assets::find_language(language);
        let mut options =
            Options { seed: seed.into(), system_language, frontend: Frontend::Page, device, ..Options::default() };
        let mut banners = Vec::new();
        parameters.for_each(&mut |value, name| {
            let [name, value] = [name, value].map(|text| text.as_string().unwrap_or_default());
            banners.extend(address::take_parameter(&mut options, &name, &value));
        });
        let now = now();
        let mut model = Model::new(store.open_session(options.seed, now.instant), Box::new(store.host()), options, now);
        for banner in banners {
            model.post(banner);
        }
        Self {
            model,
            host: store.host(),
            layout: Layout::default(),
            keyboard: Keyboard::default(),
            drag: None,
            hovered: None,
            screen: None,
            controls: Vec::new(),
            drawing: None,
            folder,
        }
    }

    /// Moves on to now, and gives a [`Frame`].
    pub fn frame(&mut self) -> String {
        let now = now();
        self.model.begin_frame(now);
        let carried = self.drag.as_ref().and_then(|drag| drag.carried(&self.model));
        let sounds = self.model.end_frame(carried);
        let mut requests = self.host.take_requests();
        if self.model.take_install_request() {
            requests.push(Request::Install);
        }
        let has_share_sheet = self.model.options().device.has_share_sheet;
        requests.extend(self.model.take_clipboard_request().map(|request| match request {
            ClipboardRequest::Copy { text, as_link } => {
                Request::Copy { text, as_link, to_share_sheet: as_link && has_share_sheet }
            }
            ClipboardRequest::Paste => Request::Paste,
        }));

        let model = &self.model;
        let styling = Styling { model, scale: self.layout.scale, folder: &self.folder };
        let (screen, controls) = dom::describe(&model.screen(self.layout, self.hovered.clone()), styling);
        self.controls = controls;
        let drawing = Drawing::new(&model.board_picture(self.layout), self.layout);
        let frame = Frame {
            screen: if_changed(&mut self.screen, screen),
            board: if_changed(&mut self.drawing, drawing),
            title: model.title(),
            language: model.words().language().code(),
            sounds: sounds.into_iter().map(|sound| sound.file_name()).collect(),
            gain: model.gain(),
            ground: theme::TABLE.colour(model.scheme()).to_string(),
            bar: theme::PANEL.colour(model.scheme()).to_string(),
            requests,
            depth: model.depth(),
            is_playing: model.is_playing(),
            has_something_to_lose: model.has_something_to_lose(),
            is_moving: model.is_moving(),
            next: model.next_frame().map(|due| due.saturating_duration_since(now.instant).as_millis() as u32 + 1),
        };
        serde_json::to_string(&frame).unwrap_or_default()
    }

    /// Takes the size of the page and of the board's room, and says whether that needs another frame.
    pub fn resize(&mut self, width: f32, height: f32, board_width: f32, board_height: f32, pixel_ratio: f32) -> bool {
        let layout = Layout::new(Vec2::new(width, height), pixel_ratio, Vec2::new(board_width, board_height));
        std::mem::replace(&mut self.layout, layout) != layout
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.current_model().set_visible(is_visible);
    }

    pub fn set_system_is_light(&mut self, is_light: bool) {
        self.model.set_system_is_light(is_light);
    }

    /// Looks for what other tabs have stored.
    pub fn refresh(&mut self) {
        self.model.refresh();
    }

    /// Whether closing the page now would lose something.
    pub fn has_unsaved(&self) -> bool {
        !self.model.unsaved().is_empty()
    }

    pub fn press(&mut self, control: usize) {
        if let Some(intent) = self.intent(Some(control)) {
            self.current_model().apply(intent);
        }
    }

    /// Closes the thing in front, as the browser's Back and a tap beside a dialog do.
    pub fn close(&mut self) {
        self.current_model().apply(Intent::Close);
    }

    /// The browser has not promised to keep the storage. `can_install` tells that it offers to install the page.
    pub fn warn_of_eviction(&mut self, can_install: bool) {
        let safeguard = if self.model.options().device.needs_install_guide {
            Safeguard::InstallGuide
        } else if can_install {
            Safeguard::Install
        } else {
            Safeguard::BackUp
        };
        self.model.post(Banner::Eviction(safeguard));
    }

    pub fn offer_restoring(&mut self) {
        self.model.post(Banner::EmptyApp);
    }

    pub fn focus(&mut self, control: Option<usize>) {
        self.model.focus_on(self.intent(control));
    }

    pub fn hover(&mut self, control: Option<usize>, is_pressed: bool) {
        self.hovered = self.intent(control).map(|intent| (intent, is_pressed));
    }

    pub fn set_text(&mut self, field: Option<usize>, text: &str) {
        if let Some(Intent::Edit(field)) = self.intent(field) {
            self.current_model().apply(field.intent_for(text));
        }
    }

    pub fn scrub(&mut self, share: f32) {
        self.current_model().apply(Intent::Scrub(share.clamp(0.0, 1.0)));
    }

    /// Presses the board, so far right of and below its middle.
    pub fn grab(&mut self, x: f32, y: f32) {
        let at = self.on_board(x, y);
        self.drag = Drag::press(self.current_model(), at);
    }

    pub fn carry(&mut self, x: f32, y: f32) {
        let at = self.on_board(x, y);
        if let Some(drag) = &mut self.drag {
            drag.move_to(at);
        }
    }

    /// A touch that the browser has cancelled makes no move.
    pub fn release(&mut self, is_cancelled: bool) {
        if let Some(drag) = self.drag.take()
            && !is_cancelled
        {
            drag.release(self.current_model());
        }
    }

    /// Takes a keyboard event's parts. Gives how far the dialog is to scroll, or nothing if the key is the browser's.
    pub fn key(
        &mut self,
        key: &str,
        code: &str,
        command: bool,
        shift: bool,
        alt: bool,
        is_repeat: bool,
    ) -> Option<f32> {
        // Tab is left to the browser, which knows the way out of the page.
        let key = Key::from_name(key).filter(|&key| key != Key::Tab)?;
        let held = Modifiers { command, shift, alt };
        let press = KeyPress { key, place: KeyPress::place_of(code), held, is_repeat };
        self.model.begin_frame(now());
        match self.keyboard.press(&press, &mut self.model, self.layout) {
            Effect::Unused => None,
            Effect::Done => Some(0.0),
            Effect::Scroll(pixels) => Some(pixels),
        }
    }

    /// Whether a file that the player has chosen or dropped is text, and neither a save nor a backup.
    pub fn is_text(name: &str, bytes: &[u8]) -> bool {
        FileResult::is_text(name, bytes)
    }

    pub fn open_text(&mut self, name: String, text: &str) {
        self.model.open_when_read(TaskHandle::done(FileResult::read_text(Some(name), text)));
    }

    /// Without bytes, the file could not be read.
    pub fn open_binary(&mut self, name: String, bytes: Option<Vec<u8>>) {
        let read = FileResult::read_binary(name, bytes.ok_or(ErrorKind::NotFound.into()));
        self.model.open_when_read(TaskHandle::done(read));
    }

    /// More of a file than this need not be read.
    pub fn most_bytes() -> usize {
        FileResult::MOST_BYTES
    }

    pub fn open_link(&mut self, fragment: &str) {
        self.model.open_when_read(TaskHandle::done(address::read_fragment(fragment)));
    }

    /// With no text, a copy has been made, unless it `has_failed`.
    pub fn hear_from_clipboard(&mut self, text: Option<String>, has_failed: bool) {
        let done = text.map_or(ClipboardResult::Copied, ClipboardResult::Pasted);
        self.model.hear_from_clipboard(if has_failed { ClipboardResult::Failed } else { done });
    }

    pub fn relay_progress(&self, id: u32, share: f32) {
        self.host.relay_progress(id, share);
    }

    pub fn relay_answer(&self, id: u32, answer: &str) {
        self.host.relay_answer(id, answer);
    }

    /// A picture of the set of this name could not be fetched, so the usual set stands in.
    pub fn miss_set(&mut self, name: &str) {
        if let Some(&set) = Material::ALL.iter().find(|set| set.name() == name) {
            self.model.report_missing_set(set);
        }
    }
}

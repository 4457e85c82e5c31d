//! A headless app, and the means to play it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use accesskit::Role;
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use solitaire_app::view::{Content, Element, Layout};
use solitaire_app::{Intent, Model, Options};
use solitaire_core::{Language, Square};
use tempfile::TempDir;

use crate::resources::{AppModel, BoardArea, FrameTime, WindowLayout};
use crate::ui::{Control, EventQueue};
use crate::waker::Waker;
use crate::{frame, host};

pub struct Rig {
    pub app: App,
    pub folder: TempDir,
    window: Entity,
}

impl Rig {
    /// The window as it opens on an empty folder.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let options = Options { language: Some(Language::English), ..default() };
        let no_adapter =
            RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
        let plugins = DefaultPlugins.set(no_adapter).disable::<WinitPlugin>().disable::<LogPlugin>();
        let now = FrameTime::now();
        let mut app = App::new();
        app.add_plugins(plugins.disable::<InputDispatchPlugin>().disable::<TerminalCtrlCHandlerPlugin>());
        let waker = Waker(Arc::new(|| {}));
        app.insert_resource(AppModel(host::open(folder.path().to_owned(), options, waker.clone(), now.0)))
            .insert_resource(waker)
            .insert_resource(now)
            .add_plugins(frame::plugin);
        app.add_message::<bevy::a11y::ActionRequest>();
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut rig = Self { app, folder, window };
        rig.settle();
        rig
    }

    pub fn model(&self) -> &Model {
        self.app.world().resource::<AppModel>()
    }

    /// Runs one frame, so many milliseconds after the last.
    pub fn frame(&mut self, millis: u64) {
        self.app.world_mut().resource_mut::<FrameTime>().instant += Duration::from_millis(millis);
        self.app.update();
    }

    /// Runs frames until `holds`, which may depend on another thread.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(
                began.elapsed() < Duration::from_secs(60),
                "waited in vain, with this on screen: {:?}",
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(1));
            self.frame(250);
        }
    }

    /// Runs frames until the input has been taken, nothing moves, and the layout has come to rest.
    pub fn settle(&mut self) {
        self.frame(0);
        self.until(|rig| {
            let world = rig.app.world();
            world.resource::<EventQueue>().is_empty() && !rig.model().is_moving()
        });
        for _ in 0..3 {
            self.frame(200);
        }
    }

    /// Asks for something as its control would.
    pub fn ask(&mut self, intent: Intent) {
        self.app.world_mut().resource_mut::<AppModel>().apply(intent);
        self.settle();
    }

    /// What the topmost control asks for whose name begins so.
    pub fn intent_of(&self, name: &str) -> Intent {
        let screen = self.screen();
        let control = screen.descendants().into_iter().rfind(|it| it.intent.is_some() && it.name.starts_with(name));
        control.unwrap_or_else(|| panic!("no {name} among {:?}", self.texts())).intent.clone().unwrap()
    }

    /// Puts the caret in the player's name.
    pub fn edit_name(&mut self) {
        self.app
            .world_mut()
            .resource_mut::<AppModel>()
            .apply(Intent::Edit(solitaire_app::TextField::Name(solitaire_app::NameField::Player)));
    }

    pub fn place_of(&mut self, name: &str) -> Rect {
        let wanted = self.intent_of(name);
        self.controls().into_iter().find(|(intent, _)| *intent == wanted).unwrap().1
    }

    pub fn click_on(&mut self, name: &str) {
        let place = self.place_of(name);
        self.click_at(place.center());
        self.settle();
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    fn key_event(&mut self, logical_key: Key, key_code: KeyCode, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }

    /// Queues a key for the next frame.
    pub fn tap(&mut self, key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_event(key.clone(), KeyCode::Unidentified(NativeKeyCode::Unidentified), state);
        }
    }

    pub fn tap_text(&mut self, text: &str) {
        for character in text.chars() {
            self.tap(Key::Character(character.to_string().into()));
        }
    }

    pub fn tap_chord(&mut self, letter: &str) {
        let command = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
        self.key_event(command.clone(), KeyCode::ControlLeft, ButtonState::Pressed);
        self.tap_text(letter);
        self.key_event(command, KeyCode::ControlLeft, ButtonState::Released);
    }

    /// Types the names of the cells in these moves, and lets the game settle.
    pub fn play(&mut self, moves: &str) {
        self.tap_text(&moves.replace([' ', '-', 'x'], ""));
        self.settle();
    }

    /// Where a cell's centre is in the window.
    pub fn centre_of(&self, cell: Square) -> Vec2 {
        let area = self.app.world().resource::<BoardArea>();
        let size = self.layout().cell_size(self.model().geometry()) * self.layout().scale;
        let offset = Vec2::from(self.model().geometry().centre(cell)) * Vec2::new(size, -size);
        area.0.center() + offset
    }

    /// Clicks there in the next frame.
    pub fn click_at(&mut self, position: Vec2) {
        self.point(position);
        self.button(ButtonState::Pressed);
        self.button(ButtonState::Released);
    }

    pub fn point(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    /// Drops a file with this text on the window.
    pub fn drop_file(&mut self, text: &str) {
        let path_buf = self.folder.path().join("dropped.txt");
        std::fs::write(&path_buf, text).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
    }

    pub fn screen(&self) -> Element {
        self.model().screen(self.layout(), None)
    }

    /// The rectangle of each control on the screen, with its intent.
    pub fn controls(&mut self) -> Vec<(Intent, Rect)> {
        let mut placed = self.app.world_mut().query::<(&Control, &ComputedNode, &UiGlobalTransform)>();
        let place = |(control, node, at): (&Control, &ComputedNode, &UiGlobalTransform)| {
            Some((control.0.clone()?, Rect::from_center_size(at.translation, node.size())))
        };
        placed.iter(self.app.world()).filter_map(place).collect()
    }

    pub fn layout(&self) -> Layout {
        self.app.world().resource::<WindowLayout>().0
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window: self.window, width, height });
        self.settle();
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 1 });
    }

    pub fn compose(&mut self, text: &str) {
        self.send(Ime::Commit { window: self.window, value: text.to_owned() });
    }

    /// Every text on the screen, in reading order.
    pub fn texts(&self) -> Vec<String> {
        let text = |element: &Element| {
            if let Content::Text { text, .. } = &element.content { Some(text.clone()) } else { None }
        };
        self.screen().descendants().into_iter().filter_map(text).collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// How many moves the list has.
    pub fn moves(&self) -> usize {
        self.screen().descendants().into_iter().filter(|element| element.role == Role::ListItem).count()
    }
}

//! The screens that are open, each over the one from which it was opened.

use std::any::{Any, TypeId};

use crate::activities::play::LiveGame;
use crate::context::Context;
use crate::screen::{Activity, Dialog, DialogStyle, Screen};

/// One screen on the stack.
pub enum Layer {
    /// The live game once more, as when it has been begun from a review.
    LiveGame,
    Activity(Box<dyn Activity>),
    Dialog(Box<dyn Dialog>),
}

/// The live game, which can never be closed, and the screens over it.
#[derive(Default)]
pub struct Stack {
    pub live: LiveGame,
    /// The lowest first.
    pub layers: Vec<Layer>,
}

impl Stack {
    /// The screen that gets the player's intents.
    pub fn front(&self) -> &dyn Screen {
        self.screen_of(self.layers.last())
    }

    pub fn front_mut(&mut self) -> &mut dyn Screen {
        match self.layers.last_mut() {
            Some(Layer::Activity(activity)) => &mut **activity,
            Some(Layer::Dialog(dialog)) => &mut **dialog,
            Some(Layer::LiveGame) | None => &mut self.live,
        }
    }

    /// The activity that has the board, be it behind a dialog.
    pub fn activity(&self) -> &dyn Activity {
        match self.activity_index().map(|index| &self.layers[index]) {
            Some(Layer::Activity(activity)) => &**activity,
            _ => &self.live,
        }
    }

    /// The same, unless a dialog is in front of it.
    pub fn activity_in_front(&mut self) -> Option<&mut dyn Activity> {
        match self.layers.last_mut() {
            Some(Layer::Activity(activity)) => Some(&mut **activity),
            Some(Layer::Dialog(_)) => None,
            Some(Layer::LiveGame) | None => Some(&mut self.live),
        }
    }

    pub fn dialog(&self) -> Option<&dyn Dialog> {
        if let Some(Layer::Dialog(dialog)) = self.layers.last() { Some(&**dialog) } else { None }
    }

    /// The screen to which closing the activity returns, unless that is the plain game.
    pub fn way_back(&self) -> Option<&dyn Screen> {
        match &self.layers[..self.activity_index()?] {
            [] | [.., Layer::LiveGame] => None,
            [.., below] => Some(self.screen_of(Some(below))),
        }
    }

    pub fn is_live_game_in_front(&self) -> bool {
        matches!(self.layers.last(), Some(Layer::LiveGame) | None)
    }

    /// An activity takes the place of an earlier one of its type, so the stack stays short however long the player
    /// wanders. What lies under the live game is the way back from it, and stays.
    pub fn open(&mut self, activity: Box<dyn Activity>, cx: &mut Context) {
        self.leave_front(cx);
        let floor = self.live_game_index().map_or(0, |index| index + 1);
        let is_alike = |layer: &Layer| matches!(layer, Layer::Activity(old) if type_of(&**old) == type_of(&*activity));
        if let Some(earlier) = (floor..self.layers.len()).find(|&index| is_alike(&self.layers[index])) {
            // If the new activity is opened from a dialog, the dialogs that opened the earlier one are closed with it.
            let first = if self.dialog().is_some() { self.first_dialog_under(earlier) } else { earlier };
            self.layers.drain(first..=earlier);
        }
        self.layers.push(Layer::Activity(activity));
        cx.banners.drop_passing();
    }

    pub fn open_dialog(&mut self, dialog: Box<dyn Dialog>, cx: &mut Context) {
        self.leave_front(cx);
        self.layers.push(Layer::Dialog(dialog));
    }

    /// Puts the live game in front, over the activities that are open.
    pub fn open_live_game(&mut self, cx: &mut Context) {
        self.close_dialogs(cx);
        if !self.is_live_game_in_front() {
            self.leave_front(cx);
            if let Some(earlier) = self.live_game_index() {
                self.layers.drain(..=earlier);
            }
            self.layers.push(Layer::LiveGame);
        }
    }

    /// Closes the screen in front, unless that is the plain game.
    pub fn close(&mut self, cx: &mut Context) {
        if self.layers.is_empty() {
            return;
        }
        self.leave_front(cx);
        if !matches!(self.layers.pop(), Some(Layer::Dialog(_))) {
            cx.banners.drop_passing();
        }
        self.front_mut().resume(cx);
    }

    pub fn close_dialogs(&mut self, cx: &mut Context) {
        while self.dialog().is_some() {
            self.close(cx);
        }
    }

    pub fn close_questions(&mut self, cx: &mut Context) {
        while self.dialog().is_some_and(|dialog| dialog.style() == DialogStyle::Question) {
            self.close(cx);
        }
    }

    pub fn close_all(&mut self, cx: &mut Context) {
        while !self.layers.is_empty() {
            self.close(cx);
        }
    }

    fn live_game_index(&self) -> Option<usize> {
        self.layers.iter().position(|layer| matches!(layer, Layer::LiveGame))
    }

    /// Where the run of dialogs begins that lies just under this layer.
    fn first_dialog_under(&self, index: usize) -> usize {
        let dialogs = self.layers[..index].iter().rev().take_while(|layer| matches!(layer, Layer::Dialog(_)));
        index - dialogs.count()
    }

    fn activity_index(&self) -> Option<usize> {
        self.layers.iter().rposition(|layer| !matches!(layer, Layer::Dialog(_)))
    }

    fn screen_of<'a>(&'a self, layer: Option<&'a Layer>) -> &'a dyn Screen {
        match layer {
            Some(Layer::Activity(activity)) => &**activity,
            Some(Layer::Dialog(dialog)) => &**dialog,
            Some(Layer::LiveGame) | None => &self.live,
        }
    }

    fn leave_front(&mut self, cx: &mut Context) {
        self.front_mut().pause(cx);
        cx.focus = None;
    }
}

pub fn type_of(screen: &dyn Any) -> TypeId {
    screen.type_id()
}

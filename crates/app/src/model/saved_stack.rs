//! Keeping the open screens, so that they come back as they were left.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::stack::{Layer, Stack};
use crate::activities::challenge::ChallengeScreen;
use crate::activities::editor::Editor;
use crate::activities::exercise::{DailyPuzzle, Exercise};
use crate::activities::problem::ProblemBoard;
use crate::activities::study::{AnalysisBoard, Quiz, Replay};
use crate::context::Context;
use crate::dialogs::challenges::ChallengeList;
use crate::dialogs::history::History;
use crate::dialogs::instructions::Instructions;
use crate::dialogs::learn::Learn;
use crate::dialogs::levels::Levels;
use crate::dialogs::progress::ProgressPage;
use crate::dialogs::records::RecordsDialog;
use crate::dialogs::settings::SettingsDialog;
use crate::screen::{Activity, Dialog, Restorable};
use crate::session::OPEN_SCREENS;

const LIVE_GAME: &str = "live-game";

/// The screens that come back, by their stored names. Questions and menus do not.
const SCREENS: &[ScreenType] = &[
    activity::<Replay>("replay"),
    activity::<AnalysisBoard>("analysis"),
    activity::<Quiz>("quiz"),
    activity::<Editor>("editor"),
    activity::<Exercise>("exercise"),
    activity::<ProblemBoard>("problem"),
    activity::<DailyPuzzle>("daily-puzzle"),
    activity::<ChallengeScreen>("challenge"),
    dialog::<ChallengeList>("challenges"),
    dialog::<Learn>("learn"),
    dialog::<ProgressPage>("progress"),
    dialog::<Levels>("levels"),
    dialog::<RecordsDialog>("records"),
    dialog::<History>("history"),
    dialog::<Instructions>("instructions"),
    dialog::<SettingsDialog>("settings"),
];

struct ScreenType {
    name: &'static str,
    /// The state as JSON, if the screen is of this type.
    save: fn(&dyn Any) -> Option<String>,
    restore: fn(&str, &Context) -> Option<Layer>,
}

/// The state is a text of its own, so that one which will not load costs only its screen.
#[derive(Serialize, Deserialize)]
struct SavedScreen {
    name: String,
    state: String,
}

pub fn save(stack: &Stack, cx: &mut Context) {
    let screens: Vec<SavedScreen> = stack.layers.iter().filter_map(save_layer).collect();
    if screens.is_empty() { cx.session.keep(OPEN_SCREENS, None) } else { cx.keep(OPEN_SCREENS, &screens) }
}

pub fn restore(cx: &Context) -> Stack {
    let screens: Vec<SavedScreen> = cx.kept(OPEN_SCREENS).unwrap_or_default();
    let layers = screens.iter().filter_map(|screen| restore_layer(screen, cx));
    Stack { layers: layers.skip_while(|layer| matches!(layer, Layer::LiveGame)).collect(), ..Stack::default() }
}

fn save_layer(layer: &Layer) -> Option<SavedScreen> {
    let screen: &dyn Any = match layer {
        Layer::LiveGame => return Some(SavedScreen { name: LIVE_GAME.to_owned(), state: String::new() }),
        Layer::Activity(activity) => &**activity,
        Layer::Dialog(dialog) => &**dialog,
    };
    SCREENS.iter().find_map(|known| Some(SavedScreen { state: (known.save)(screen)?, name: known.name.to_owned() }))
}

fn restore_layer(saved: &SavedScreen, cx: &Context) -> Option<Layer> {
    if saved.name == LIVE_GAME {
        return Some(Layer::LiveGame);
    }
    let known = SCREENS.iter().find(|known| known.name == saved.name)?;
    (known.restore)(&saved.state, cx)
}

const fn activity<T: Activity + Restorable>(name: &'static str) -> ScreenType {
    ScreenType {
        name,
        save: to_json::<T>,
        restore: |json, cx| Some(Layer::Activity(Box::new(from_json::<T>(json, cx)?))),
    }
}

const fn dialog<T: Dialog + Restorable>(name: &'static str) -> ScreenType {
    ScreenType {
        name,
        save: to_json::<T>,
        restore: |json, cx| Some(Layer::Dialog(Box::new(from_json::<T>(json, cx)?))),
    }
}

fn to_json<T: Restorable>(screen: &dyn Any) -> Option<String> {
    serde_json::to_string(&screen.downcast_ref::<T>()?.save()).ok()
}

fn from_json<T: Restorable>(json: &str, cx: &Context) -> Option<T> {
    T::restore(serde_json::from_str(json).ok()?, cx)
}

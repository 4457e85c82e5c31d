//! The whole app with no frontend, on a clock that the tests turn.

mod any_input;
mod any_route;
mod boards;
mod challenges;
mod checkers;
mod contrast;
mod counting;
mod daily_puzzle;
mod edges;
mod editor;
mod endings;
mod learn;
mod niceties;
mod opponents;
mod panels;
mod problems;
mod rig;
mod study;
mod tree;
mod viewer;
mod ways_back;

use rig::{Rig, checkers_from, written};

use crate::activities::editor::{Editor, EditorIntent, Tool};
use crate::activities::exercise::{DailyIntent, DailyPuzzle, Exercise, ExerciseId, ExerciseIntent, Phase};
use crate::activities::play::{LiveGame, PlayIntent};
use crate::activities::problem::{ProblemBoard, ProblemChoice, ProblemIntent, ProblemPhase};
use crate::activities::study::{AnalysisBoard, AnalysisIntent, Evaluation, Quiz, QuizIntent, Replay, ReplayIntent};
use crate::dialogs::history::{History, HistoryIntent};
use crate::dialogs::learn::{Learn, LearnIntent};
use crate::dialogs::levels::LevelsIntent;
use crate::dialogs::progress::ProgressIntent;
use crate::dialogs::records::RecordsIntent;
use crate::dialogs::settings::Setting;
use crate::input::Key;
use crate::{Answer, Banner, ClipboardResult, Copied, Intent, NameField, Page, TextField};

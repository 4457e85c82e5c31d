//! A small window, and fingers.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;
use solitaire_app::model::{Dialog, Drill, Edit, Intent, Study};
use solitaire_core::coach::Course;
use solitaire_core::{Kind, Language};

use super::rig::Rig;

fn swipe(rig: &mut Rig, from: Vec2, to: Vec2) {
    for (phase, at) in [(Started, from), (Moved, from.midpoint(to)), (Moved, to), (Ended, to)] {
        rig.touch(phase, at);
    }
    rig.settle();
}

#[test]
fn a_finger_taps_drags_and_scrolls_without_pressing_what_it_scrolls() {
    let mut rig = Rig::new();
    rig.resize(360.0, 640.0);
    for (from, to) in [("d2", "d2"), ("d4", "d4"), ("d5", "d3")] {
        let [from, to] = [from, to].map(|cell| rig.centre_of(cell.parse().unwrap()));
        swipe(&mut rig, from, to);
    }
    assert_eq!(rig.moves(), 2);

    rig.ask(rig.intent_of("Level"));
    let dialog = rig.model().screen_id();
    swipe(&mut rig, Vec2::new(260.0, 400.0), Vec2::new(260.0, 330.0));
    let mut areas = rig.app.world_mut().query_filtered::<&ScrollPosition, With<ScrollArea>>();
    assert_eq!(areas.iter(rig.app.world()).map(|position| position.y).sum::<f32>(), 70.0);
    assert!(rig.model().screen_id() == dialog);
}

#[test]
fn on_a_phone_every_control_fits_a_finger_and_the_width_of_the_screen() {
    let dialogs = [
        Dialog::Menu,
        Dialog::Learn,
        Dialog::Progress(chrono::NaiveDate::default()),
        Dialog::Settings,
        Dialog::Levels { strength: None },
        Dialog::PastGames { page: 0 },
        Dialog::Records { expanded: Some(0) },
    ];
    let mut rig = Rig::new();
    rig.play("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
    rig.until(|rig| rig.says("in the records"));
    let ending = [
        Intent::Learn(Drill::Step(Course::Pegs, 9)),
        Intent::Show(Kind::Peg),
        Intent::Review,
        Intent::Study(Study::Analyse),
        Intent::Edit(Edit::Begin),
        Intent::Show(Kind::Checkers),
        Intent::Edit(Edit::Begin),
        Intent::Show(Kind::Peg),
    ];
    let ways_up = |&language: &Language| [(360.0, 640.0, language), (640.0, 360.0, language)];
    for (width, height, language) in Language::ALL.iter().flat_map(ways_up) {
        rig.resize(width, height);
        rig.ask(Intent::Set(solitaire_app::model::Setting::Language(language)));
        for screen in dialogs.clone().map(Intent::Open).into_iter().chain(ending.clone()) {
            rig.ask(screen.clone());
            rig.frame(0);
            for (intent, place) in rig.controls().into_iter().filter(|(intent, _)| !matches!(intent, Intent::Cell(_))) {
                let fits = place.size().min_element() >= 44.0 && place.min.x >= 0.0 && place.max.x <= width;
                assert!(fits, "{intent:?} at {place:?}, after {screen:?} at {width} × {height}");
            }
        }
    }
}

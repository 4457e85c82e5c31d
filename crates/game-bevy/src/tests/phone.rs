//! A small window, and fingers.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;
use solitaire_app::{Intent, Page};
use solitaire_assets::{Message, msg};
use solitaire_core::Kind;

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
    assert!(rig.says("30 of 32 pegs") && rig.says("Last move: d5-d3"));

    rig.ask(rig.intent_of("Level"));
    rig.ask(rig.intent_of("More levels and puzzles"));
    let dialog = rig.model().screen_id();
    swipe(&mut rig, Vec2::new(260.0, 400.0), Vec2::new(260.0, 330.0));
    let mut areas = rig.app.world_mut().query_filtered::<&ScrollPosition, With<ScrollArea>>();
    assert_eq!(areas.iter(rig.app.world()).map(|position| position.y).sum::<f32>(), 70.0);
    assert!(rig.model().screen_id() == dialog);
}

/// A way to the next screen.
#[derive(Debug)]
enum Step {
    Ask(Intent),
    /// Presses the control of this name.
    Press(Message),
}

#[test]
fn on_a_phone_every_control_fits_a_finger_and_the_width_of_the_screen() {
    let open = |page| Step::Ask(Intent::Open(page));
    let tour = [
        open(Page::Menu),
        open(Page::Settings),
        open(Page::History),
        open(Page::Records),
        open(Page::Learn),
        Step::Press(msg!("progress")),
        open(Page::Learn),
        Step::Press(msg!("course")),
        open(Page::Learn),
        Step::Press(msg!("problems")),
        open(Page::Learn),
        Step::Press(msg!("daily-peg")),
        Step::Ask(Intent::Show(Kind::Checkers)),
        open(Page::Levels),
        Step::Press(msg!("edit")),
        Step::Ask(Intent::Show(Kind::Peg)),
        Step::Press(msg!("review")),
        Step::Press(msg!("study-analyse")),
        open(Page::Levels),
        Step::Press(msg!("edit")),
        Step::Ask(Intent::Show(Kind::Peg)),
    ];
    let mut rig = Rig::new();
    rig.play("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
    rig.until(|rig| rig.says("in the records"));
    for language in ["English", "Español"] {
        for (width, height) in [(360.0, 640.0), (640.0, 360.0)] {
            rig.resize(width, height);
            rig.ask(Intent::Open(Page::Settings));
            rig.ask(rig.intent_of(language));
            for step in &tour {
                rig.ask(match step {
                    Step::Ask(intent) => intent.clone(),
                    Step::Press(name) => rig.intent_of(&rig.model().words().text(name)),
                });
                rig.until(|rig| !rig.model().is_waiting());
                rig.settle();
                for (intent, place) in
                    rig.controls().into_iter().filter(|(intent, _)| !matches!(intent, Intent::Cell(_)))
                {
                    let fits = place.size().min_element() >= 44.0 && place.min.x >= 0.0 && place.max.x <= width;
                    assert!(fits, "{intent:?} at {place:?}, after {step:?} at {width} × {height}");
                }
            }
        }
    }
}

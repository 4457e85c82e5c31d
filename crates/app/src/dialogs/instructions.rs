//! How to play a game, with pictures and the keys.

use solitaire_assets::{Message, msg, sentences, tr};
use solitaire_core::Kind;

use crate::context::{Context, Frontend};
use crate::screen::{Card, Controls, Dialog, DialogStyle, NoIntent, Restorable, Screen, Transition};
use crate::shortcuts::{Trigger, shortcuts};
use crate::view::picture::picture;
use crate::view::theme::*;
use crate::view::widgets::{caption, heading, paragraph, section};
use crate::view::{Element, Flow, Ui};

pub struct Instructions(pub Kind);

struct Rule {
    title: Message,
    text: Message,
    illustration: Option<Illustration>,
}

struct Illustration {
    position: &'static str,
    /// The cell of the piece that shows where it can go.
    selected: Option<&'static str>,
    /// How many cells across are shown.
    cells: f32,
}

impl Rule {
    fn new(title: Message, text: Message) -> Self {
        Self { title, text, illustration: None }
    }

    fn showing(self, position: &'static str, selected: Option<&'static str>, cells: f32) -> Self {
        Self { illustration: Some(Illustration { position, selected, cells }), ..self }
    }

    fn element(self, ui: &Ui) -> Element {
        let title = ui.words.text(&self.title);
        let words = section(title.clone(), ui.words.text(&self.text));
        let Some(illustration) = self.illustration else { return words };
        let position = illustration.position.parse().expect("the illustrations are positions");
        let selected = illustration.selected.and_then(|cell| cell.parse().ok());
        let side = if ui.is_narrow() { 88.0 } else { 108.0 };
        Element::row(L, [picture(position, selected, illustration.cells, side, title), words.grow()])
    }
}

fn rules(kind: Kind) -> Vec<Rule> {
    let mut rules = match kind {
        Kind::Peg => vec![
            Rule::new(msg!("how-peg-jump-title"), msg!("how-peg-jump")).showing(
                ".../.../......./..oo.../......./.../...",
                Some("c4"),
                3.2,
            ),
            Rule::new(msg!("how-peg-goal-title"), msg!("how-peg-goal")).showing(
                ".../.../......./...o.../......./.../...",
                None,
                3.2,
            ),
            Rule::new(msg!("how-peg-boards-title"), msg!("how-peg-boards")).showing(
                "./o./oo./oo../.....",
                Some("a3"),
                5.4,
            ),
            Rule::new(msg!("how-peg-sweeps-title"), msg!("how-peg-sweeps")),
            Rule::new(msg!("how-peg-undo-title"), msg!("how-peg-undo")),
        ],
        Kind::Checkers => vec![
            Rule::new(msg!("how-checkers-step-title"), msg!("how-checkers-step")).showing("W:Wd3:Bg7", Some("d3"), 3.0),
            Rule::new(msg!("how-checkers-capture-title"), msg!("how-checkers-capture")).showing(
                "W:Wc3:Bd4",
                Some("c3"),
                3.0,
            ),
            Rule::new(msg!("how-checkers-double-title"), msg!("how-checkers-double")).showing(
                "W:Wc2:Bd3,d5",
                Some("c2"),
                5.0,
            ),
            Rule::new(msg!("how-checkers-king-title"), msg!("how-checkers-king")).showing(
                "W:WKd4:Bg7",
                Some("d4"),
                3.0,
            ),
            Rule::new(msg!("how-checkers-end-title"), msg!("how-checkers-end")),
        ],
    };
    rules.push(Rule::new(msg!("how-practice-title"), msg!("how-practice")));
    rules
}

fn keys(ui: &Ui, cx: &Context) -> Element {
    let words = ui.words;
    let mut keys = vec![
        (tr!(words, "key-cell"), msg!("key-cell-does")),
        (tr!(words, "key-arrows"), msg!("key-arrows-does")),
        ("Tab".to_owned(), msg!("key-tab-does")),
        (tr!(words, "key-enter"), msg!("key-enter-does")),
        ("Esc".to_owned(), msg!("key-escape-does")),
    ];
    let command = if cx.options.device.has_cmd_key { "Cmd" } else { "Ctrl" };
    for shortcut in shortcuts(cx.options.frontend) {
        let key = match shortcut.trigger {
            Trigger::Letter(letter) => letter.to_uppercase().to_string(),
            Trigger::Chord(key) => format!("{command}+{}", key.to_uppercase()),
            Trigger::Function(number) => format!("F{number}"),
        };
        keys.push((key, shortcut.description));
    }
    if cx.options.frontend == Frontend::Window {
        keys.push(("F11".to_owned(), msg!("key-full-screen-does")));
    }
    keys.push(("← →".to_owned(), msg!("key-step-does")));
    keys.push(("↑ ↓".to_owned(), msg!("key-branch-does")));
    keys.push((tr!(words, "key-ends"), msg!("key-ends-does")));
    keys.push((tr!(words, "key-space"), msg!("key-space-does")));

    let row = |(key, does): (String, Message)| {
        Element::flowing(Flow::Grid(2), L, [paragraph(CAPTION, key).bold(), caption(words.text(&does))])
    };
    Element::column(6.0, [heading(tr!(words, "keys"))].into_iter().chain(keys.into_iter().map(row)))
}

impl Controls for Instructions {
    type Intent = NoIntent;

    fn apply(&mut self, intent: NoIntent, _: &mut Context) -> Transition {
        match intent {}
    }
}

impl Screen for Instructions {
    fn title(&self, cx: &Context) -> String {
        format!("{} · {}", tr!(cx.words, "instructions"), cx.words.text(&sentences::game_name(self.0)))
    }
}

impl Dialog for Instructions {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let rules = rules(self.0).into_iter().map(|rule| rule.element(ui));
        let keys = (!cx.options.device.is_touch_only).then(|| keys(ui, cx));
        Card::new(680.0, rules.chain(keys).collect())
    }

    fn style(&self) -> DialogStyle {
        DialogStyle::Text
    }
}

impl Restorable for Instructions {
    /// The game's name.
    type Saved = String;

    fn save(&self) -> String {
        self.0.name().to_owned()
    }

    fn restore(kind: String, _: &Context) -> Option<Self> {
        Kind::from_name(&kind).map(Self)
    }
}

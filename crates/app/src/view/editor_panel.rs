//! The panel for setting up a position.

use solitaire_assets::{BoardGeometry, Sprite};
use solitaire_core::Piece;
use solitaire_core::checkers::Side;

use super::board::piece_name;
use super::status::Tone;
use super::theme::*;
use super::widgets::{Look, button_row, paragraph};
use super::{Element, Flow, View};
use crate::model::{Dialog, Edit, Editor, Intent, Tool};

const SIDES: [Side; 2] = [Side::Red, Side::Black];

impl View<'_> {
    pub(super) fn editor_panel(&self, editor: &Editor) -> Element {
        let choice = |key: String, is_chosen, edit| self.choice(self.words.text(&key), is_chosen, Intent::Edit(edit));
        let tools = match editor.table {
            BoardGeometry::Checkers => SIDES.map(|side| [Piece::Man(side), Piece::King(side)].map(Tool::Put)).concat(),
            BoardGeometry::Triangle => vec![Tool::StartingHole, Tool::Put(Piece::Peg)],
            _ => vec![Tool::StartingHole, Tool::Put(Piece::Peg), Tool::Hole],
        };
        let tools = tools.into_iter().map(|tool| {
            let name = if let Tool::Put(piece) = tool { piece_name(piece) } else { tool_name(tool).to_owned() };
            choice(format!("editor-{name}"), tool == editor.tool, Edit::Take(tool))
        });
        let choices = match editor.table {
            BoardGeometry::Checkers => {
                let turns = SIDES
                    .map(|side| choice(format!("editor-turn-{}", side.name()), side == editor.turn, Edit::Turn(side)));
                Element::column(
                    L,
                    [Element::flowing(Flow::Grid(2), XS, tools), Element::flowing(Flow::Grid(2), XS, turns)],
                )
            }
            _ => button_row(tools),
        };

        let actions = [
            self.button("editor-play", Look::Primary, Intent::Edit(Edit::Play)),
            self.button("study-analyse", Look::Raised, Intent::Edit(Edit::Analyse)),
        ];
        let others = button_row([
            self.button("editor-clear", Look::Raised, Intent::Edit(Edit::Clear)),
            self.button("share", Look::Raised, Intent::Open(Dialog::Share)),
        ]);
        let close = self.icon_button(Sprite::IconClose, "back-to-game", Look::Raised, Intent::BackToGame);
        if self.layout.is_compact {
            let panel = self.compact_panel([button_row(actions.into_iter().chain([close])), choices, others]);
            return self.with_room(panel, 166.0);
        }
        let top = Element::row(S, [paragraph(HEADING, self.words.text("editor-title")).bold().grow(), close]);
        self.panel(vec![top, choices], vec![Element::spacer(), others, button_row(actions)])
    }

    /// The status line's sentence: why the draft is impossible, or what the tool does and what can be had.
    pub(super) fn appraisal(&self, editor: &Editor) -> (String, Tone) {
        let words = self.words;
        if let Err(error) = editor.position() {
            return (
                words.with("editor-impossible", &[("cause", words.why_no_position(&error).into())]),
                Tone::Warning,
            );
        }
        let outlook = match &editor.solution {
            _ if !editor.is_playable() => Some(words.text("editor-over")),
            solution => solution.as_ref().map(|solution| self.best_finish(solution.best, solution.exact)),
        };
        let about = words.text(&format!("editor-about-{}", tool_name(editor.tool)));
        (outlook.into_iter().chain([about]).collect::<Vec<_>>().join(" "), Tone::Plain)
    }
}

fn tool_name(tool: Tool) -> &'static str {
    match tool {
        Tool::Put(_) => "piece",
        Tool::Hole => "hole",
        Tool::StartingHole => "start-hole",
    }
}

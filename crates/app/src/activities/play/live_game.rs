//! The live game's state, and what each intent does to it.

use std::time::Duration;

use solitaire_assets::{BoardGeometry, Message, Sound, msg, sentences};
use solitaire_core::checkers::Winner;
use solitaire_core::coach::{Par, Rating};
use solitaire_core::{Game, Kind, Lesson, Move, Opponent, Position, Refusal, Timestamp};
use web_time::Instant;

use super::announcement::next_level;
use super::intent::PlayIntent;
use super::{announcement, panel, status};
use crate::activities::hints::Hints;
use crate::activities::par_search::ParSearch;
use crate::activities::selection::{Selection, awaits_player};
use crate::activities::study::Replay;
use crate::board::Board;
use crate::context::{Context, Frontend, failure_message};
use crate::intent::{Command, Intent};
use crate::question::Question;
use crate::screen::{Activity, BoardInput, Controls, Screen, Transition, WayBack};
use crate::session::counts;
use crate::task::{Failure, MachineMove, OfferDraw, PrepareOracle, RateJumps, Reply, SearchHandle};
use crate::view::{Look, Panel, PhonePanel, Status, Tone, Ui, summary};

/// Between the player's piece landing and the machine's leaving, so that the eye can follow.
const REPLY_PAUSE: Duration = Duration::from_millis(180);

/// The activity of playing the session's game.
#[derive(Default)]
pub struct LiveGame {
    here: AtPosition,
    /// The ended games whose ends have been announced: at most one of each kind.
    announced: Vec<Game>,
    /// Whether two people have the board the other way round.
    is_turned: bool,
    /// Only held, since dropping it would stop it.
    preparation: Option<SearchHandle<PrepareOracle>>,
}

/// All that holds for one position only.
#[derive(Default)]
struct AtPosition {
    /// The game for which this state holds. The state is dropped when the game changes, even by another program.
    game: Option<Game>,
    selection: Selection,
    hints: Hints,
    reply: Option<SearchHandle<MachineMove>>,
    draw_offer: Option<SearchHandle<OfferDraw>>,
    /// Why the machine has not moved.
    failure: Option<Failure>,
    ratings: Option<Vec<Rating>>,
    rating_task: Option<SearchHandle<RateJumps>>,
    /// For the end of a peg game that is no level.
    par: ParSearch,
}

impl LiveGame {
    /// The move that a hint has found, and who then wins with perfect play, where that is known.
    pub fn hint(&self) -> Option<(Move, Option<Winner>)> {
        Some((self.here.hints.shown()?, self.here.hints.result()))
    }

    /// Why the machine has not moved, if its search has failed.
    pub fn machine_failure(&self) -> Option<Failure> {
        self.here.failure
    }

    /// Drops what belonged to an earlier state of the session's games.
    pub(crate) fn follow_session(&mut self, cx: &Context) {
        let game = cx.session.game();
        if !self.here.game.as_ref().is_some_and(|seen| seen.is_same_play(game)) {
            self.here = AtPosition { game: Some(game.clone()), ..AtPosition::default() };
        }
        self.announced.retain(|ended| ended.is_same_play(cx.session.game_of(ended.kind())));
    }

    /// Whether the end of the game is being announced.
    pub(crate) fn is_announcing(&self, cx: &Context) -> bool {
        self.announced.iter().any(|ended| ended.is_same_play(cx.session.game()))
    }

    /// The rule that the player is meeting for the first time. Their next hop counts it as learnt.
    fn lesson(&self, cx: &Context) -> Option<Lesson> {
        let game = cx.session.game();
        // The lessons speak to Red, of Black, and a terminal does not show them.
        if game.second_player().is_some() || !awaits_player(game) || cx.options.frontend.is_text() {
            return None;
        }
        game.lessons(self.here.selection.entry).into_iter().find(|&lesson| !cx.session.settings().has_learnt(lesson))
    }

    fn par(&self, cx: &Context) -> Option<Par> {
        self.here.par.par(cx.session.game().setup())
    }

    fn ratings(&self, cx: &Context) -> Option<&[Rating]> {
        if marks_jumps(cx) { self.here.ratings.as_deref() } else { None }
    }

    fn play(&mut self, played: Move, cx: &mut Context) {
        let now = cx.now.date;
        let is_scripted = cx.options.frontend == Frontend::Script;
        let result = cx.session.change(|game| {
            if is_scripted {
                game.unrank();
            }
            game.play(played, now)
        });
        if result.is_ok() {
            self.follow_session(cx);
            self.here.selection.keep_chain(played.to(), cx.session.game());
        }
    }

    /// Gives help, which only practice has. A game that counts asks first.
    fn help(&mut self, intent: PlayIntent, cx: &mut Context) -> Transition {
        let game = cx.session.game();
        let kind = game.kind();
        if counts(game) {
            if BoardGeometry::of(game.position()) == BoardGeometry::English && self.preparation.is_none() {
                // The oracle gets ready while the player reads the question.
                self.preparation = Some(cx.host.start(PrepareOracle));
            }
            return Question::practice(kind, intent, cx);
        }
        cx.session.make_practice(kind, cx.now.date);
        self.follow_session(cx);
        match intent {
            PlayIntent::Hint => self.here.hints.ask(cx.session.game(), cx),
            PlayIntent::ShowSolution => self.here.hints.ask_for_solution(cx.session.game(), cx),
            _ => {}
        }
        if self.here.hints.progress().is_some() {
            self.here.selection.clear();
        }
        Transition::Stay
    }

    /// Sets the machine thinking on its turn, and plays its move once the player's has been seen.
    fn update_machine(&mut self, cx: &mut Context) {
        if !cx.session.game().is_machines_turn() || self.here.failure.is_some() {
            return;
        }
        if self.here.reply.is_none() {
            let task = MachineMove { game: cx.session.game().clone(), seed: cx.session.machine_seed() };
            self.here.reply = Some(cx.host.start(task));
        }
        if !cx.has_been_still_for(REPLY_PAUSE) {
            return;
        }
        let Some(answer) = SearchHandle::finish(&mut self.here.reply) else { return };
        let now = cx.now.date;
        let failure = match answer {
            Ok(reply) => cx.session.change(|game| play_reply(game, reply, now)).is_err().then_some(Failure::Crashed),
            Err(failure) => Some(failure),
        };
        // A piece that was picked while the machine thought stays in hand, if it can move.
        let in_hand = self.here.selection.entry.filter(|entry| !entry.moves(cx.session.game()).is_empty());
        self.follow_session(cx);
        self.here.selection.entry = in_hand;
        self.here.failure = failure;
        cx.feedback = None;
    }

    /// Takes in the machine's answer to an offer of a draw.
    fn update_draw_offer(&mut self, cx: &mut Context) {
        let now = cx.now.date;
        match SearchHandle::finish(&mut self.here.draw_offer) {
            Some(Ok(true)) => {
                cx.session.change(|game| game.agree_draw_with_machine(now)).ok();
                self.follow_session(cx);
            }
            Some(Ok(false)) => cx.say(msg!("draw-declined"), Tone::Warning),
            Some(Err(failure)) => cx.report(failure),
            None => {}
        }
    }

    fn update_ratings(&mut self, cx: &mut Context) {
        let Position::Peg(position) = cx.session.game().position() else { return };
        if !marks_jumps(cx) {
            self.here.rating_task = None;
        } else if let Some(answer) = SearchHandle::finish(&mut self.here.rating_task) {
            if let Err(failure) = answer {
                cx.report(failure);
            }
            self.here.ratings = Some(answer.unwrap_or_default());
        } else if self.here.ratings.is_none() && self.here.rating_task.is_none() {
            self.here.rating_task = Some(cx.host.start(RateJumps(position)));
        }
    }

    /// Announces an end once the last move has landed, and the record is stored.
    fn update_announcement(&mut self, cx: &mut Context) {
        let game = cx.session.game().clone();
        let is_ready = cx.session.has_tried_to_save(game.kind()) && cx.has_been_still_for(Duration::ZERO);
        if !is_ready {
            return;
        }
        let is_friends_win = game.second_player().is_some() && game.winner() != Some(Winner::Draw);
        if game.is_won() || is_friends_win {
            cx.celebrate();
        } else {
            cx.sounds.push(Sound::End);
        }
        cx.ignore_input_briefly();
        cx.focus.take_if(|focus| !matches!(focus, Intent::Edit(_)));
        self.announced.push(game);
    }

    fn awaits_announcement(&self, cx: &Context) -> bool {
        cx.session.game().is_over() && !self.is_announcing(cx)
    }
}

/// The move and the offer are stored together, so that a reload neither loses the offer nor repeats it.
fn play_reply(game: &mut Game, reply: Reply, now: Timestamp) -> Result<(), Refusal> {
    game.play(reply.played, now)?;
    if reply.offers_to_resign {
        game.offer_machines_resignation();
    }
    Ok(())
}

fn why_no_draw(game: &Game) -> Option<Message> {
    Some(match game.second_player() {
        _ if game.kind() == Kind::Peg => msg!("why-no-draw"),
        _ if game.is_over() => msg!("refusal-game-over"),
        Some(_) if !game.is_under_way() => msg!("why-not-begun"),
        None if game.is_machines_turn() => msg!("why-draw-waits"),
        None if game.check_draw_offer().is_err() => msg!("why-draw-unequal", by = sentences::decider(game)),
        _ => return None,
    })
}

fn marks_jumps(cx: &Context) -> bool {
    cx.session.settings().mark_jumps && cx.session.game().is_practice() && !cx.options.frontend.is_text()
}

/// Begins a game from the live game's own screen, which keeps whatever lies below it.
fn begin(game: Game) -> Transition {
    Transition::Play(Box::new(game), WayBack::KeepBelow)
}

impl Controls for LiveGame {
    type Intent = PlayIntent;

    fn apply(&mut self, intent: PlayIntent, cx: &mut Context) -> Transition {
        let now = cx.now.date;
        let game = cx.session.game();
        // An undo or a redo that would fail is disabled, so their results can be ignored.
        match intent {
            PlayIntent::Restart => {
                self.here.selection.clear();
                return Question::restart(cx);
            }
            PlayIntent::NextGame => return Transition::play(cx.session.next_game()),
            PlayIntent::NextLevel => {
                let Some(level) = next_level(game) else { return Transition::Stay };
                return begin(cx.session.settings().new_game(level));
            }
            PlayIntent::TryAdaptive => {
                let opponent = Opponent::Adaptive(cx.session.adaptive_strength());
                return begin(cx.session.settings().new_game_against(opponent));
            }
            PlayIntent::Undo => _ = cx.session.change(Game::undo),
            PlayIntent::Redo => _ = cx.session.change(|game| game.redo(now)),
            PlayIntent::GoBack(moves) => {
                while cx.session.game().moves().len() > moves && cx.session.change(Game::undo).is_ok() {}
            }
            PlayIntent::Hint | PlayIntent::ShowSolution | PlayIntent::Practise => return self.help(intent, cx),
            PlayIntent::MarkJumps => cx.session.change_settings(|settings| settings.mark_jumps = !settings.mark_jumps),
            PlayIntent::Resign => return Question::resign(cx),
            PlayIntent::Draw if game.second_player().is_some() => return Question::draw(cx),
            PlayIntent::Draw => return Question::offer_draw(PlayIntent::OfferDraw, cx),
            PlayIntent::OfferDraw => {
                let task = OfferDraw { game: game.clone(), seed: cx.session.machine_seed() };
                self.here.draw_offer = Some(cx.host.start(task));
            }
            PlayIntent::AcceptResignation => _ = cx.session.change(|game| game.accept_resignation(now)),
            PlayIntent::TurnBoard => self.is_turned = !self.is_turned,
            PlayIntent::Retry => self.here.failure = None,
            PlayIntent::LookBack(ply) => return Transition::open(Replay::of_live_game(game.clone(), ply)),
            PlayIntent::Review => return Transition::open(Replay::reviewing(game.clone())),
            PlayIntent::CopyResult => cx.copy(summary::daily_result(&cx.words, game)),
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &PlayIntent, cx: &Context) -> Option<Message> {
        let game = cx.session.game();
        match intent {
            PlayIntent::Undo => game.check_undo().err().map(sentences::undo_refusal),
            PlayIntent::Redo => game.check_redo().err().map(sentences::undo_refusal),
            PlayIntent::Hint | PlayIntent::ShowSolution | PlayIntent::Practise if game.is_over() => {
                Some(msg!("refusal-game-over"))
            }
            PlayIntent::Hint if game.is_machines_turn() => Some(msg!("why-machines-turn")),
            PlayIntent::Resign if game.kind() == Kind::Peg => Some(msg!("why-no-resigning")),
            PlayIntent::Draw | PlayIntent::OfferDraw => why_no_draw(game),
            PlayIntent::AcceptResignation if !game.machine_offers_to_resign() => Some(msg!("why-no-offer")),
            PlayIntent::Resign if game.is_over() => Some(msg!("refusal-game-over")),
            PlayIntent::Resign if !game.is_under_way() => Some(msg!("why-not-begun")),
            PlayIntent::Review if !game.is_over() => Some(msg!("why-not-ended")),
            _ => None,
        }
    }

    fn is_guarded(&self, intent: &PlayIntent, cx: &Context) -> bool {
        self.is_announcing(cx) && !matches!(intent, PlayIntent::LookBack(_))
    }
}

impl Screen for LiveGame {
    fn title(&self, cx: &Context) -> String {
        let game = cx.session.game();
        match sentences::outcome(&cx.words, game) {
            Some(outcome) if self.is_announcing(cx) => outcome.headline,
            _ => cx.words.text(&sentences::game_name(game.kind())),
        }
    }

    fn intent_for(&self, command: Command, cx: &Context) -> Option<Intent> {
        let intent = match command {
            Command::Undo => PlayIntent::Undo,
            Command::Redo => PlayIntent::Redo,
            Command::Restart => PlayIntent::Restart,
            Command::Hint => PlayIntent::Hint,
            Command::Review => PlayIntent::Review,
            Command::Enter if self.is_announcing(cx) => PlayIntent::NextGame,
            _ => return None,
        };
        Some(intent.into())
    }

    fn cancel(&mut self) -> bool {
        self.here.hints.cancel() || self.here.selection.clear()
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.update_machine(cx);
        self.update_draw_offer(cx);
        self.update_ratings(cx);
        if self.awaits_announcement(cx) {
            self.update_announcement(cx);
        }
        let game = cx.session.game().clone();
        if game.kind() == Kind::Peg && game.is_over() && Par::known(game.setup()).is_none() {
            self.here.par.update(game.setup(), cx);
        }
        match self.here.hints.update(&game, cx) {
            Some(solution) => Transition::open(Replay::of_solution(game, &solution, cx)),
            None => Transition::Stay,
        }
    }

    fn is_waiting(&self, cx: &Context) -> bool {
        let awaits_machine = cx.session.game().is_machines_turn() && self.here.failure.is_none();
        awaits_machine
            || self.here.draw_offer.is_some()
            || self.awaits_announcement(cx)
            || self.here.hints.progress().is_some()
    }

    fn next_update(&self, cx: &Context) -> Option<Instant> {
        if self.here.hints.progress().is_some() {
            Some(cx.next_progress_update())
        } else if self.here.reply.is_some() {
            cx.end_of_pause(REPLY_PAUSE)
        } else {
            None
        }
    }
}

impl Activity for LiveGame {
    fn board<'a>(&'a self, cx: &'a Context) -> Board<'a> {
        let game = cx.session.game();
        let has_friend = game.second_player().is_some();
        let mut board = self.here.selection.board(game, self.ratings(cx));
        board.marks.extend(self.here.hints.mark(&self.here.selection));
        Board { is_turned: self.is_turned && has_friend, has_machine: !has_friend, ..board }
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        let lesson = self.lesson(cx);
        let was_between_jumps = self.here.selection.is_between_jumps();
        let game = cx.session.game().clone();
        let played = self.here.selection.handle_input(input, &game, cx);
        let has_hopped = played.is_some() || self.here.selection.is_between_jumps() && !was_between_jumps;
        if has_hopped && let Some(lesson) = lesson {
            cx.session.change_settings(|settings| settings.learn(lesson));
        }
        if let Some(played) = played {
            self.play(played, cx);
        }
        Transition::Stay
    }

    /// The session stores its game.
    fn changes_by_itself(&self) -> bool {
        false
    }

    fn game_to_share(&self, cx: &Context) -> Result<Game, Message> {
        Ok(cx.session.game().clone())
    }

    fn header_entry(&self, cx: &Context) -> Option<Intent> {
        Some(Intent::Show(cx.session.game().kind()))
    }

    fn status(&self, ui: &Ui, cx: &Context) -> Status {
        let game = cx.session.game();
        if self.is_announcing(cx) {
            let replacement = ui.layout.is_compact.then(|| announcement::headline(ui, cx, self.par(cx)));
            return Status { replacement, ..Status::plain(ui.words.text(&msg!("status-ended"))) };
        }
        if let Some(failure) = self.here.failure {
            let button = Some(ui.button(msg!("retry"), Look::Raised, PlayIntent::Retry));
            return Status { button, ..Status::new(ui.words.text(&failure_message(failure)), Tone::Warning) };
        }
        if self.here.draw_offer.is_some() {
            return Status::plain(ui.words.text(&msg!("draw-considering")));
        }
        let hint = self.here.hints.status(ui, game, |moves| PlayIntent::GoBack(moves).into());
        hint.unwrap_or_else(|| status::status(ui, game, &self.here.selection, self.lesson(cx), self.ratings(cx)))
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        panel::panel(ui, cx, self.is_announcing(cx), self.par(cx))
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        panel::phone_panel(ui, cx, self.is_announcing(cx), self.par(cx))
    }
}

//! The whole program without its I/O: the controls joined to the screens, and the kiosk over them.

mod input;
mod pages;
mod presses;
mod surprise;

use std::sync::Arc;
use std::time::Duration;

pub use input::{Event, Input, Shortcut};

use crate::basics::settings::Presentation;
use crate::basics::time::{Moment, earliest};
use crate::controls::{
    BoxNews, Controls, Heartbeat, Light, PadInput, PadNews, PadRequest, Port, Press, Seats, Source,
    TaughtPads, UntriedPort,
};
use crate::game::{Command, LAST_SECONDS, Saved, VisitNews};
use crate::rules::Player;
use crate::screens::{DialogLayout, Exit, Focus, Kiosk, Options, Screens, Ticket, Transfer, View};
use crate::study::{Collection, ListedGame, Problem, SolvedProblems, Study};
use crate::words::{Notice, Words};
use surprise::Surprise;

const NOTICE_TIME: Duration = Duration::from_secs(12);
/// For one that only answers a press.
const SHORT_NOTICE_TIME: Duration = Duration::from_secs(3);

/// What is on screen first.
pub enum Opening {
    /// The New Game dialog, or a kiosk's demonstration.
    Dialog,
    Game,
    /// The game that was [set aside](App::set_aside).
    Resume,
    /// A replay.
    Record(Box<Study>),
    LastStudy,
    /// The study board, with the only game or a list of them.
    Games(Arc<Collection>),
    /// The study board, with the game of this index.
    GameOf(Arc<Collection>, usize),
    Problems(Arc<[Problem]>),
}

#[derive(Clone, Debug)]
struct ShownNotice {
    notice: Notice,
    until: Moment,
}

/// It does no I/O and never reads the time, so a whole evening can be tested in a millisecond.
///
/// What goes in, each with the present moment: [`open`](Self::open), once; every [`Input`], by
/// [`handle`](Self::handle); and [`advance`](Self::advance) at the [`deadline`](Self::deadline).
///
/// What must follow each: pass on [`take_events`](Self::take_events),
/// [`take_transfers`](Self::take_transfers) and [`take_visit_news`](Self::take_visit_news), draw the
/// [`view`](Self::view), give each box its [`light`](Self::light), and see that the table's job is
/// the one that is running.
#[derive(Clone, Debug)]
pub struct App {
    controls: Controls,
    screens: Screens,
    kiosk: Option<Kiosk>,
    /// What the controls were last told of.
    focus: Focus,
    surprise: Surprise,
    /// Of the last input that was anybody's doing.
    last_cause: Option<Source>,
    notice: Option<ShownNotice>,
    now: Moment,
    events: Vec<Event>,
}

impl App {
    pub fn new(presentation: Presentation, options: Options) -> Self {
        let mut app = Self {
            controls: Controls::default(),
            kiosk: presentation.kiosk.then(|| Kiosk::new(options.clone())),
            screens: Screens::new(presentation, options),
            focus: Focus::default(),
            surprise: Surprise::default(),
            last_cause: None,
            notice: None,
            now: Moment::ZERO,
            events: Vec::new(),
        };
        if app.kiosk.is_some() {
            app.controls.serve_visitors();
        }
        app.settle(None);
        app.surprise.dismiss();
        app
    }

    /// Keeps an unfinished game for Continue.
    pub fn set_aside(&mut self, saved: Saved) {
        self.screens.set_aside(saved);
    }

    /// What earlier runs left of the coach's work.
    pub fn set_desk(&mut self, last_study: Option<ListedGame>, solved: SolvedProblems) {
        self.screens.set_desk(last_study, solved);
    }

    /// For the ports that the command line names: South's, then North's.
    pub fn reserve_seats(&mut self, ports: &[Port]) {
        self.controls.seats_mut().reserve(ports);
    }

    pub fn set_taught_pads(&mut self, taught: TaughtPads) {
        self.controls.set_taught_pads(taught);
    }

    pub fn open(&mut self, opening: Opening, now: Moment) {
        self.now = self.now.max(now);
        if !matches!(opening, Opening::Dialog) {
            self.point_to_page();
        }
        match opening {
            Opening::Dialog => {
                if let Some(kiosk) = &mut self.kiosk {
                    kiosk.demonstrate(&mut self.screens, self.controls.seats_mut(), self.now);
                } else if self.seats().pages.is_served() {
                    self.screens.open_on_codes();
                }
            }
            Opening::Game => self.screens.start_game(self.now),
            Opening::Resume => self.screens.continue_game(self.now),
            Opening::Record(study) => self.screens.replay_record(*study, self.now),
            Opening::LastStudy => self.screens.return_to_study(self.now),
            Opening::Games(games) => self.screens.open_collection(games, self.now),
            Opening::GameOf(games, index) => self.screens.open_game_of(games, index, self.now),
            Opening::Problems(problems) => self.screens.start_problems(problems, self.now),
        }
        self.settle(None);
        self.surprise.dismiss();
    }

    /// An input comes before any deadline that is due with it.
    pub fn handle(&mut self, input: Input, now: Moment) {
        let elapsed = now.saturating_sub(self.now);
        self.now += elapsed;
        let now = self.now;
        let cause = self.cause_of(&input);
        match input {
            Input::Press(press) => self.press(&press),
            Input::Box(port, news) => self.box_news(port, news),
            Input::Pad(port, news) => self.pad_news(port, news),
            Input::Page(news) => self.page_news(news),
            Input::Heard(source, heartbeat) => self.screens.hear(&source, heartbeat, now),
            Input::Untried(ports) => self.list_untried(ports),
            Input::Shortcut(shortcut) => self.shortcut(shortcut),
            Input::Command(player, command) => self.command(player, command),
            Input::Point(target) => self.point(target),
            Input::KeysLost => self.controls.release_keys(),
            Input::Answer(job, answer) => self.screens.answer(job, answer, now),
            Input::Arrival(ticket, arrival) => {
                self.screens
                    .receive(ticket, arrival, self.controls.seats_mut(), now);
            }
            Input::Dropped(path) => self.screens.open_file(path),
            Input::PastGames(games) => self.screens.list_past_games(games),
            Input::BestGames(games) => self.screens.list_best_games(games),
            Input::WipeBestGames => self.wipe_best_games(),
            Input::Slept => self.screens.wake_from_sleep(elapsed, now),
            Input::TeachPad => self.teach_pad(),
            Input::ShowCodes => self.show_codes(),
            Input::Notice(notice) => self.show_notice(notice, NOTICE_TIME),
            Input::Saving(saving) => self.screens.follow_saving(saving),
            Input::NotSaved(records) => {
                self.screens
                    .offer_rescue(records, self.controls.seats_mut(), now)
            }
            Input::AskToQuit => self.screens.quit(Exit::IfSaved, now),
            Input::Quit => self.screens.quit(Exit::Now, now),
        }
        self.settle(cause.as_ref());
        self.last_cause = cause.or(self.last_cause.take());
        self.advance(now);
    }

    /// Most heartbeats change nothing that anybody sees. It takes those, and nothing need follow.
    /// Tells whether it has; any other is for [`handle`](Self::handle).
    pub fn take_quiet_heartbeat(
        &mut self,
        source: &Source,
        heartbeat: Heartbeat,
        now: Moment,
    ) -> bool {
        let live = self.screens.table().activity.live();
        let is_quiet =
            heartbeat == Heartbeat::Prompt && !live.is_some_and(|live| live.awaits_heartbeat(now));
        if is_quiet {
            self.screens.hear(source, heartbeat, now);
        }
        is_quiet
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Moment) {
        self.now = self.now.max(now);
        let now = self.now;
        if self.notice.as_ref().is_some_and(|shown| shown.until <= now) {
            self.notice = None;
        }
        if self.is_finished() {
            return;
        }
        self.controls.advance(now);
        self.screens.advance(self.controls.seats_mut(), now);
        self.settle(None);
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.advance(&mut self.screens, self.controls.seats_mut(), now);
            self.settle(None);
        }
        while let Some((source, step)) = self.controls.next_repeat(now) {
            self.screens
                .gesture(step, &source, self.controls.seats_mut(), now);
            self.settle(Some(&source));
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        earliest([
            self.screens.deadline(self.now),
            self.controls.deadline(),
            self.kiosk
                .as_ref()
                .and_then(|kiosk| kiosk.deadline(&self.screens)),
            self.notice.as_ref().map(|shown| shown.until),
        ])
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn take_transfers(&mut self) -> Vec<(Ticket, Transfer)> {
        self.screens.take_transfers()
    }

    pub fn take_visit_news(&mut self) -> Vec<VisitNews> {
        self.kiosk
            .as_mut()
            .map(Kiosk::take_news)
            .unwrap_or_default()
    }

    pub fn view(&self) -> View {
        let words = Words(self.screens.options().language());
        let notice = self
            .notice
            .as_ref()
            .map(|shown| words.notice(&shown.notice));
        self.screens.view(self.controls.seats(), notice)
    }

    /// A box's light is on while it may choose.
    pub fn light(&self, port: &Port) -> Light {
        let Some(live) = self.screens.table().activity.live() else {
            return Light::Off;
        };
        let source = Source::Box(port.clone());
        let may_choose = live.choice_for(&source, self.seats()).is_some();
        if !may_choose || live.game().is_paused() {
            return Light::Off;
        }
        match live.game().time_left(self.now) {
            Some(left) if left <= LAST_SECONDS => Light::Hurry,
            Some(_) | None => Light::Turn,
        }
    }

    pub fn screens(&self) -> &Screens {
        &self.screens
    }

    pub fn seats(&self) -> &Seats {
        self.controls.seats()
    }

    pub fn taught_pads(&self) -> &TaughtPads {
        self.controls.taught_pads()
    }

    /// The moment of the last call.
    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn is_finished(&self) -> bool {
        self.screens.is_finished()
    }

    fn box_news(&mut self, port: Port, news: BoxNews) {
        match news {
            BoxNews::Connected { identity, named } => self.controls.connect(&port, identity, named),
            BoxNews::Identified(identity) => self.controls.seats_mut().identify(&port, identity),
            BoxNews::Lost => self.controls.lose(&port),
            BoxNews::Button {
                button,
                stroke,
                age,
            } => self.press(&Press {
                source: Source::Box(port),
                button,
                stroke,
                age,
            }),
        }
    }

    fn pad_news(&mut self, port: Port, news: PadNews) {
        match self.controls.pad_news(&port, news, self.now) {
            PadInput::Nothing => {}
            PadInput::Touch => {
                self.note_press();
                self.wake_from_demonstration();
            }
            PadInput::Press(press) => self.press(&press),
            PadInput::Pause => self.pause(&Source::Pad(port)),
        }
    }

    fn wipe_best_games(&mut self) {
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.wipe_best_games();
        }
    }

    /// The New Game dialog and a kiosk tell of them for as long as they are there.
    fn list_untried(&mut self, ports: Vec<UntriedPort>) {
        let is_new = |port| !self.seats().untried.listed().contains(port);
        let has_new = ports.iter().any(is_new);
        self.controls.seats_mut().untried.list(ports);
        let view = self.view();
        let is_told = self.kiosk.is_some()
            || view
                .dialog
                .is_some_and(|top| matches!(top.layout, DialogLayout::NewGame(_)));
        let ports = self.seats().ports_to_offer();
        if has_new && !is_told && !ports.is_empty() {
            let detail = view.words.devices(ports);
            self.show_notice(
                Notice {
                    id: "notice-untried",
                    detail,
                },
                NOTICE_TIME,
            );
        }
    }

    fn teach_pad(&mut self) {
        self.note_press();
        self.wake_from_demonstration();
        self.controls.pad_request(PadRequest::Teach(None), self.now);
    }

    fn command(&mut self, player: Player, command: Command) {
        self.note_press();
        // Its sender saw an earlier view, and sees from the next that nothing has happened.
        let _ = self.screens.command(player, command, self.now);
    }

    fn show_notice(&mut self, notice: Notice, time: Duration) {
        let until = self.now + time;
        self.notice = Some(ShownNotice { notice, until });
    }

    /// Somebody is there.
    fn note_press(&mut self) {
        self.screens.note_press();
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.note_press(self.now);
        }
    }

    /// Tells whether there was one to wake from. The press is then used up.
    fn wake_from_demonstration(&mut self) -> bool {
        let Some(kiosk) = &mut self.kiosk else {
            return false;
        };
        let seats = self.controls.seats_mut();
        let was_demonstrating = kiosk.wake_from_demonstration(&mut self.screens, seats, self.now);
        if was_demonstrating {
            self.collect_events();
        }
        was_demonstrating
    }

    /// Tells each part what the others have done, by the doing of `cause`.
    fn settle(&mut self, cause: Option<&Source>) {
        if let Some(request) = self.screens.take_pad_request() {
            self.controls.pad_request(request, self.now);
        }
        self.screens
            .follow_pads(self.controls.pad_status(), self.now);
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.follow(&mut self.screens, self.controls.seats_mut(), self.now);
        }
        self.screens.settle(self.controls.seats_mut(), self.now);
        self.collect_events();
        if let Some(notice) = self.screens.take_notice() {
            self.show_notice(notice, SHORT_NOTICE_TIME);
        }
        let activity = &self.screens.table().activity;
        if activity.animation().is_some() && activity.study().is_none() {
            self.controls.require_rest();
        }
        if self.focus != self.screens.focus() {
            self.focus = self.screens.focus();
            self.controls.screen_changed(self.now);
            // The shared keys and the mouse may be in the opponent's hands as well as the asker's.
            let cause = cause.filter(|&it| *it != Source::Shared || !self.focus.asks_opponent);
            self.surprise.follow(self.focus.dialog, cause, self.now);
        }
    }

    /// The seats' first, since the game's follow from them.
    fn collect_events(&mut self) {
        let links = self.controls.seats_mut().pages.take_new_links();
        self.events.extend(links.map(Event::Links));
        let of_boxes = self.controls.seats_mut().take_events();
        self.events.extend(of_boxes.into_iter().map(Event::Box));
        let of_game = self.screens.take_events();
        self.events.extend(of_game.into_iter().map(Event::Game));
    }
}

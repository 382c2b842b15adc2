//! What is on the board: a game, a replay, a lesson or a kiosk's demonstration, and the ways between them.

use std::time::Duration;

use super::{Engine, Front};
use crate::computer::Level;
use crate::game::play::Control;
use crate::game::{
    Button, Game, LESSONS, Ledger, Moment, Page, Phase, Replay, Saved, Setup, Who, luck,
};
use crate::rules::Both;

/// How long a kiosk waits for a press: in a game, which a Bonus card can leave quiet for two minutes, and elsewhere.
const ABANDONED: Duration = Duration::from_secs(150);
const DESERTED: Duration = Duration::from_secs(60);
const BETWEEN_DEMONSTRATIONS: Duration = Duration::from_secs(8);

#[derive(Clone, Debug)]
pub enum Mode {
    Play,
    Replay(Replay),
    Lesson(usize),
    Demonstration,
}

impl Engine {
    /// Does what OK in the New Game dialog does.
    pub fn start(&mut self, now: Moment) {
        let ledger = Ledger::new(self.next_setup());
        self.at(now, |engine| engine.start_game(ledger));
    }

    /// Offers an unfinished game under Continue.
    pub fn offer(&mut self, saved: Saved) {
        self.aside = Some(saved);
    }

    /// Does what Continue does.
    pub fn resume(&mut self, now: Moment) {
        self.at(now, Self::continue_game);
    }

    pub fn replay(&mut self, ledger: Ledger, now: Moment) {
        self.at(now, |engine| engine.start_replay(ledger));
    }

    pub fn demonstrate(&mut self, now: Moment) {
        self.at(now, Self::start_demonstration);
    }

    fn at(&mut self, now: Moment, change: impl FnOnce(&mut Self)) {
        self.read_clock(now);
        change(self);
        self.settle();
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// Counts the players' games. An offered one is number 0.
    pub fn game_number(&self) -> u64 {
        self.game_number
    }

    /// The players' own game, unless something else is on the board.
    pub fn own_game(&self) -> Option<&Game> {
        Some(&self.game)
            .filter(|game| matches!(self.mode, Mode::Play) && !matches!(game.phase(), Phase::Ready))
    }

    /// Each seat's points over a run of rematches, in halves.
    pub fn tally(&self) -> Both<u32> {
        self.tally
    }

    pub(super) fn next_setup(&mut self) -> Setup {
        let setup = self.options.setup.clone();
        self.options.setup.seed = luck::next_seed(setup.seed);
        setup
    }

    fn begin(&mut self, mode: Mode, mut game: Game) {
        let unfinished = self
            .own_game()
            .filter(|game| game.ledger().outcome().is_none());
        self.aside = unfinished.map(Game::saved).or(self.aside.take());
        self.game.close();
        game.speed = self.speed();
        let mut old = std::mem::replace(&mut self.game, game);
        self.events.extend(old.take_events());
        self.menus.clear();
        (self.mode, self.boards, self.timeouts) = (mode, self.boards + 1, 0);
        self.game.shown = *old.ledger().board();
    }

    pub(super) fn speed(&self) -> Option<f32> {
        (self.front == Front::Window).then(|| self.options.settings.speed.factor())
    }

    fn play(&mut self, game: Game) {
        self.begin(Mode::Play, game);
        self.aside = None;
        self.game.start();
    }

    pub(super) fn start_game(&mut self, ledger: Ledger) {
        self.play(Game::new(ledger, self.now));
        (self.game_number, self.tally) = (self.game_number + 1, Both::default());
    }

    pub(super) fn continue_game(&mut self) {
        if let Some(saved) = self.aside.take() {
            self.play(Game::resumed(saved, self.now));
        }
    }

    /// The players change sides, and their boxes and points go with them.
    pub(super) fn rematch(&mut self) {
        let (mut setup, mut tally) = (
            Setup {
                seed: self.next_setup().seed,
                ..self.game.ledger().setup().clone()
            },
            self.tally,
        );
        setup.players.swap();
        setup.names.swap();
        tally.swap();
        self.swap_seats();
        self.start_game(Ledger::new(setup));
        self.tally = tally;
    }

    /// Back to the New Game dialog, with nothing on the board.
    pub(super) fn leave(&mut self) {
        self.begin(
            Mode::Play,
            Game::new(Ledger::new(self.options.setup.clone()), self.now),
        );
        self.open(Page::NewGame);
    }

    pub(super) fn start_replay(&mut self, ledger: Ledger) {
        let game = Game::replaying(&ledger, self.now);
        self.begin(Mode::Replay(Replay::new(ledger)), game);
        self.game.start();
    }

    pub(super) fn step_replay(&mut self, button: Button) {
        let Mode::Replay(replay) = &self.mode else {
            return;
        };
        match button {
            _ if self.game.show().is_some() => self.game.hurry(),
            Button::Left => self.seek(replay.stop_of(self.game.ledger()).saturating_sub(1)),
            _ => replay
                .whole
                .acts()
                .get(self.game.ledger().acts().len())
                .into_iter()
                .for_each(|&act| self.game.act(act)),
        }
    }

    pub(super) fn seek(&mut self, stop: usize) {
        if let Mode::Replay(replay) = &self.mode {
            self.menus.clear();
            self.game.rewind(
                replay
                    .whole
                    .rewound(replay.stops[stop.min(replay.stops.len() - 1)].acts),
            );
        }
    }

    pub(super) fn seek_turning_point(&mut self) {
        let Mode::Replay(replay) = &self.mode else {
            return;
        };
        let (here, points) = (replay.stop_of(self.game.ledger()), replay.turning_points());
        points
            .iter()
            .find(|&&stop| stop > here)
            .or(points.first())
            .into_iter()
            .for_each(|&stop| self.seek(stop));
    }

    pub(super) fn review(&mut self) {
        self.menus.clear();
        if let Mode::Replay(replay) = &mut self.mode {
            replay.review.get_or_insert_default();
        }
    }

    /// A new game that begins with the replay's moves so far. Whoever asks takes the move.
    pub(super) fn play_on(&mut self) {
        let shown = self.game.ledger();
        let mut setup = shown.setup().clone();
        if !setup.players.0.contains(&Who::Human) {
            setup.players[shown.position().mover()] = Who::Human;
        }
        if let Ok(ledger) = Ledger::from_acts(setup, shown.acts()) {
            self.start_game(ledger);
        }
    }

    pub(super) fn start_lesson(&mut self, index: usize) {
        let Some(lesson) = LESSONS.get(index) else {
            return self.leave();
        };
        let mut game = Game::new(Ledger::new(lesson.setup(self.next_setup().seed)), self.now);
        game.control = Control::Lesson;
        self.begin(Mode::Lesson(index), game);
        self.game.start();
    }

    /// Enter, where nothing is being chosen.
    pub(super) fn go_on(&mut self) {
        match (&self.mode, self.game.phase()) {
            (Mode::Play, Phase::Over) => self.open(Page::NewGame),
            (Mode::Replay(_), Phase::Still) => self.open(Page::Replay),
            (&Mode::Lesson(index), Phase::Still) => {
                self.start_lesson(index + usize::from(LESSONS[index].is_passed(self.game.ledger())))
            }
            _ => {}
        }
    }

    /// Whatever visitors have chosen or left unfinished is forgotten.
    fn start_demonstration(&mut self) {
        let seed = self.options.setup.seed;
        self.options = self.launched_with.clone();
        self.options.setup.seed = seed;
        let setup = Setup {
            players: Both([Who::Computer(Level::Medium); 2]),
            names: Both::default(),
            ..self.next_setup()
        };
        self.begin(Mode::Demonstration, Game::new(Ledger::new(setup), self.now));
        (self.aside, self.tally) = (None, Both::default());
        self.seats.forget_absent();
        self.game.start();
    }

    pub(super) fn kiosk_deadline(&self) -> Option<Moment> {
        match self.mode {
            _ if !self.venue.kiosk => None,
            Mode::Demonstration => {
                (!self.game.is_running()).then(|| self.screen.1 + BETWEEN_DEMONSTRATIONS)
            }
            _ => Some(
                self.last_press
                    + if self.game.is_running() {
                        ABANDONED
                    } else {
                        DESERTED
                    },
            ),
        }
    }

    pub(super) fn tend_kiosk(&mut self) {
        if self
            .kiosk_deadline()
            .is_some_and(|deadline| deadline <= self.now)
        {
            self.start_demonstration();
        }
    }

    /// Notes that somebody is there. Tells whether the press is used up in ending a demonstration.
    pub(super) fn greet(&mut self) -> bool {
        (self.timeouts, self.last_press) = (0, self.now);
        let demonstrating = matches!(self.mode, Mode::Demonstration);
        if demonstrating {
            self.leave();
            self.pads.beware();
        }
        demonstrating
    }
}

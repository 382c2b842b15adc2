//! The bottom of the stack: what is on the board, and the ways from one such thing to another.

mod activity;
mod animation;
mod animation_queue;
mod attempt;
mod contacts;
mod contest;
mod desk;
mod highlight;
mod job;
mod lesson;
mod live_game;
mod replay;
mod shown_game;
mod study;
mod tally;
mod time_outs;

pub use activity::{Activity, TableRequest, Timed};
pub use animation::{Animation, Beat, REMARK_SECONDS, Subject};
pub use attempt::{Attempt, AttemptStage};
pub use contest::Contest;
pub use job::{Answer, Job, JobId, ReviewState};
#[cfg(feature = "internals")]
pub use job::{Task, Work};
pub use lesson::{LESSONS, Lesson, Progress};
pub use live_game::{Hint, LiveGame};
pub use replay::Replay;
pub use study::{
    Editor, EditorCommand, Listed, ListedKind, StudyBoard, StudyCommand, StudyMode, StudyText,
};

use super::field::Options;
use crate::basics::settings::{FrontEndKind, Presentation};
use crate::basics::time::Moment;
use crate::computer::Level;
use crate::controls::{Edge, Seats};
use crate::game::{BestGame, BestGames, Game, GameEvent, Ledger, PastGame, Saved, Setup, Who};
use crate::rules::{Both, Player, Rules};
use crate::study::{SolvedProblems, Study};
use crate::words::Words;
use animation_queue::Playback;
use desk::Desk;
pub use tally::FinishedGame;
use tally::Tally;

/// Differs for every choice, animation and rest of everything that is put on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhaseId {
    activity: u64,
    phase: u64,
}

/// Owns the present [`Activity`], and the players' games that are not on the board.
#[derive(Clone, Debug)]
pub struct Table {
    pub activity: Activity,
    pub desk: Desk,
    /// Rises whenever something else is put on the table.
    pub(super) activity_number: u64,
    /// Where the person is who put it there, if their buttons tell.
    pub(super) started_from: Option<Edge>,
    playback: Playback,
    /// The end of the game on the table has been [taken](Self::take_ending).
    is_ending_taken: bool,
    /// An unfinished game that made way for a lesson or a replay, or is from an earlier run.
    set_aside: Option<Saved>,
    /// The seats that pages held in a game that has just been resumed, until they are taken note of.
    pub(super) resumed_page_seats: Both<bool>,
    /// Counts the players' games. One from an earlier run is number 0.
    game_number: u64,
    /// Of the games before this one in a run of rematches.
    earlier_tally: Tally,
    last_game: Option<FinishedGame>,
    past_games: Vec<PastGame>,
    /// Only a kiosk has one.
    contest: Option<Contest>,
    /// Where the game on the table stands among the day's best, from 0, once it is signed.
    signed_place: Option<usize>,
    /// The last ones of a game that has left the table.
    parting_events: Vec<GameEvent>,
}

/// What is there.
impl Table {
    pub(super) fn new(options: &Options, presentation: Presentation) -> Self {
        Self {
            activity: Activity::Preview(Box::new(Ledger::new(options.setup.clone()))),
            desk: Desk::new(Words(options.language())),
            activity_number: 0,
            started_from: None,
            is_ending_taken: false,
            playback: match presentation.front_end {
                FrontEndKind::Window => Playback::Animated(options.settings.speed),
                FrontEndKind::Terminal => Playback::Instant,
            },
            set_aside: None,
            resumed_page_seats: Both::default(),
            game_number: 0,
            earlier_tally: Tally::default(),
            last_game: None,
            past_games: Vec::new(),
            contest: presentation
                .kiosk
                .then(|| Contest::new(options.setup.clone())),
            signed_place: None,
            parting_events: Vec::new(),
        }
    }

    pub fn ledger(&self) -> &Ledger {
        self.activity.ledger()
    }

    /// The players' own game, which is the only kind that waits for boxes.
    pub fn own_game(&self) -> Option<&Game> {
        if let Activity::Game(live) = &self.activity {
            Some(live.game())
        } else {
            None
        }
    }

    /// That game, unless it belongs to a study.
    pub fn game_to_save(&self) -> Option<&Game> {
        self.own_game().filter(|_| !self.is_playing_on())
    }

    /// Rises whenever something else is put on the table.
    pub fn activity_number(&self) -> u64 {
        self.activity_number
    }

    pub fn game_number(&self) -> u64 {
        self.game_number
    }

    pub fn is_rematch(&self) -> bool {
        self.own_game().is_some() && self.earlier_tally.games() > 0
    }

    /// What somebody with no name is called in a run of rematches, where their side's name changes hands.
    pub(super) fn name_in_match(&self, player: Player, words: Words) -> Option<String> {
        let name = self
            .earlier_tally
            .letter_name(player, self.ledger().setup(), words);
        name.filter(|_| self.is_rematch())
    }

    pub fn has_game_set_aside(&self) -> bool {
        self.set_aside.is_some()
    }

    /// The players' own that ended last.
    pub fn last_game(&self) -> Option<&FinishedGame> {
        self.last_game.as_ref()
    }

    /// The newest first.
    pub fn past_games(&self) -> &[PastGame] {
        &self.past_games
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    /// What the lessons end in. A kiosk's is its own quick game, if that is the game that they teach.
    pub(super) fn first_game(&self) -> Setup {
        let offered = self.contest().map(Contest::quick_game);
        let is_taught = |setup: &Setup| setup.rules().variation() == Rules::default().variation();
        Setup {
            players: Both([Who::Human, Who::Computer(Level::Beginner)]),
            ..offered.filter(is_taught).unwrap_or_else(Setup::quick)
        }
    }

    pub fn signed_place(&self) -> Option<usize> {
        self.signed_place
    }

    /// The game on the table, if it may still be signed for the day's best.
    pub fn game_to_sign(&self) -> Option<BestGame> {
        if self.signed_place.is_some() || self.activity.live()?.was_helped() {
            return None;
        }
        self.contest()?.entry_for(self.own_game()?.ledger())
    }

    /// With the game on the table, if that has ended.
    pub(super) fn tally(&self) -> Tally {
        match self.ledger().outcome() {
            Some(outcome) => self.earlier_tally.with_result(outcome.winner),
            None => self.earlier_tally,
        }
    }

    pub fn phase_id(&self) -> PhaseId {
        PhaseId {
            activity: self.activity_number,
            phase: self.activity.timed().map_or(0, Timed::phase_number),
        }
    }

    /// The same, but a whole replay or study is one phase: a held button and a review run on through it.
    pub(super) fn coarse_phase_id(&self) -> PhaseId {
        PhaseId {
            activity: self.activity_number,
            phase: self.activity.live().map_or(0, Timed::phase_number),
        }
    }

    pub fn deadline(&self, now: Moment) -> Option<Moment> {
        self.activity.timed()?.deadline(now)
    }

    /// The thinking that should be going on now, if any.
    pub fn job_id(&self) -> Option<JobId> {
        Some(JobId {
            phase: self.coarse_phase_id(),
            task: self.activity.timed()?.task()?,
        })
    }

    pub fn job(&self, now: Moment) -> Option<Job> {
        Some(Job {
            id: self.job_id()?,
            work: self.activity.timed()?.work(now)?,
        })
    }

    /// A seat whose box or page is missing and would have played for a person.
    pub(super) fn missing_seat(&self, seats: &Seats) -> Option<Player> {
        let ledger = self.own_game()?.ledger();
        if ledger.outcome().is_some() {
            return None;
        }
        let is_needed = |seat| {
            if seats.pages.is_missing(seat) {
                return ledger.setup().is_human(seat);
            }
            let mut humans = ledger.setup().humans();
            let was_in_use = seats.only_human().is_some() && seats.was_lost_in_use(seat);
            was_in_use || humans.any(|player| seats.covers(seat, player))
        };
        Player::BOTH
            .into_iter()
            .find(|&seat| seats.is_stranded(seat) && is_needed(seat))
    }

    /// True once for each of the players' games, when it is over and all has been shown.
    pub(super) fn take_ending(&mut self) -> bool {
        let is_new = !self.is_ending_taken && self.own_game().is_some_and(Game::is_over);
        if is_new {
            self.is_ending_taken = true;
            self.last_game = self.ledger().outcome().map(|outcome| FinishedGame {
                setup: self.ledger().setup().clone(),
                outcome: outcome.clone(),
                tally: self.tally(),
            });
        }
        is_new
    }

    /// A lesson is no game, and tells nothing.
    pub(super) fn take_events(&mut self) -> Vec<GameEvent> {
        let mut events = std::mem::take(&mut self.parting_events);
        match &mut self.activity {
            Activity::Game(live) | Activity::Demonstration(live) => {
                events.extend(live.take_events());
            }
            Activity::Lesson(lesson) => drop(lesson.live.take_events()),
            Activity::Preview(_)
            | Activity::Replay(_)
            | Activity::Study(_)
            | Activity::Problem(_) => {}
        }
        events
    }
}

/// Putting something else there.
impl Table {
    pub(super) fn set_aside(&mut self, saved: Saved) {
        self.set_aside = Some(saved);
    }

    pub(super) fn list_past_games(&mut self, games: Vec<PastGame>) {
        self.past_games = games;
    }

    pub(super) fn list_best_games(&mut self, games: BestGames) {
        if let Some(contest) = &mut self.contest {
            contest.best = games;
        }
    }

    pub(super) fn sign(&mut self, game: BestGame) {
        if let Some(contest) = &mut self.contest {
            self.signed_place = contest.best.place_of(&game);
            contest.best.add(game);
        }
    }

    pub(super) fn show_preview(&mut self, setup: Setup, now: Moment) {
        self.replace(Activity::Preview(Box::new(Ledger::new(setup))), now);
    }

    pub(super) fn start_game(&mut self, ledger: Ledger, now: Moment) {
        let live = LiveGame::start(ledger, self.ledger().board(), self.playback, now);
        self.replace(Activity::Game(Box::new(live)), now);
        self.set_aside = None;
        self.game_number += 1;
        self.earlier_tally = Tally::default();
    }

    pub(super) fn continue_game(&mut self, now: Moment) {
        if let Some(saved) = self.set_aside.take() {
            self.resumed_page_seats = saved.page_seats;
            let live = LiveGame::from_saved(saved, self.ledger().board(), self.playback, now);
            self.replace(Activity::Game(Box::new(live)), now);
            self.set_aside = None;
        }
    }

    /// The players change sides, and their points go with them.
    pub(super) fn start_rematch(&mut self, seed: u64, now: Moment) {
        let tally = self.tally().swapped();
        let mut setup = self.ledger().setup().clone();
        setup.seed = seed;
        setup.players.swap();
        setup.names.swap();
        self.start_game(Ledger::new(setup), now);
        self.earlier_tally = tally;
    }

    pub(super) fn start_demonstration(&mut self, setup: Setup, now: Moment) {
        let ledger = Ledger::new(Setup {
            players: Both([Who::Computer(Level::Medium); 2]),
            names: Both::default(),
            ..setup
        });
        let live = LiveGame::demonstrate(ledger, self.ledger().board(), self.playback, now);
        self.replace(Activity::Demonstration(Box::new(live)), now);
        self.desk.parked = None;
        self.desk.solved = SolvedProblems::default();
        self.set_aside = None;
    }

    pub(super) fn start_lesson(&mut self, index: usize, seed: u64, now: Moment) {
        let misses = match &self.activity {
            Activity::Lesson(tried) if tried.index() == index => tried.misses(),
            _ => 0,
        };
        let lesson = Lesson::start(
            index,
            misses,
            seed,
            self.ledger().board(),
            self.playback,
            now,
        );
        self.replace(Activity::Lesson(Box::new(lesson)), now);
    }

    pub(super) fn start_replay(&mut self, ledger: Ledger, study: Study, now: Moment) {
        let replay = Replay::start(ledger, study, self.ledger().board(), self.playback, now);
        self.replace(Activity::Replay(Box::new(replay)), now);
    }

    /// Of the replay on the table, or else in a replay of the game that is.
    pub(super) fn review(&mut self, now: Moment) {
        if self.activity.replay().is_none() {
            self.start_replay(self.ledger().clone(), Study::of(self.ledger()), now);
        }
        if let Activity::Replay(replay) = &mut self.activity {
            replay.begin_review();
        }
    }

    fn replace(&mut self, activity: Activity, now: Moment) {
        if let Some(game) = self.game_to_save()
            && game.ledger().outcome().is_none()
        {
            self.set_aside = Some(game.saved(now));
        }
        if let Some(live) = self.activity.live_mut() {
            live.close(now);
        }
        self.parting_events = self.take_events();
        if let Activity::Study(board) = std::mem::replace(&mut self.activity, activity) {
            self.desk.parked = Some(board);
        }
        self.desk.played_on = None;
        self.activity_number += 1;
        self.started_from = None;
        self.is_ending_taken = false;
        self.signed_place = None;
    }

    /// Before the program ends: a game that ended during its last animation still tells its end.
    pub(super) fn finish_ended_game(&mut self, now: Moment) {
        if self.ledger().outcome().is_some()
            && let Some(live) = self.activity.live_mut()
        {
            live.close(now);
        }
    }

    pub(super) fn follow_options(&mut self, options: &Options) {
        self.set_words(Words(options.language()));
        if let Activity::Preview(ledger) = &mut self.activity {
            **ledger = Ledger::new(options.setup.clone());
        }
        if self.playback == Playback::Instant {
            return;
        }
        self.playback = Playback::Animated(options.settings.speed);
        if let Some(live) = self.activity.live_mut() {
            live.set_playback(self.playback);
        }
    }
}

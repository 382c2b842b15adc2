//! One game in time: choices with their clocks, and the shows between them.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::{
    Act, Choice, Clock, Due, Event, Happening, LAST_SECONDS, Ledger, Moment, OnTimeout, Show, Who, event, luck,
};
use crate::computer::Level;
use crate::rules::{Both, Pit, Player, Position, rearrange};

/// How long the computer's highlight rests before it acts, so that people can follow.
const COMPUTER_POISE: Duration = Duration::from_millis(600);

#[derive(Clone, Debug)]
pub enum Phase {
    /// Set up, but not begun.
    Ready,
    Show(Show),
    Choice(Choice),
    /// A replay or a lesson rests.
    Still,
    Over,
}

/// What decides the next act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Players,
    /// The player makes one move, with its chance games.
    Lesson,
    Replay,
}

/// All that it takes to go on with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub ledger: Ledger,
    pub standing: BTreeMap<(u32, Due), Act>,
    pub banks: Both<Duration>,
    /// Of the open choice.
    pub time_left: Option<Duration>,
    pub highlight: Option<Act>,
}

#[derive(Clone, Debug)]
pub struct Game {
    ledger: Ledger,
    /// Every chance game played so far, by its turn. They stand when the turn comes round again.
    standing: BTreeMap<(u32, Due), Act>,
    phase: Phase,
    pub(super) control: Control,
    /// What each player has left of a clock for the whole game.
    banks: Both<Duration>,
    /// The time and the highlight of a resumed game's first choice.
    resumed: (Option<Duration>, Option<Act>),
    /// Where the pebbles lie on screen before the game begins.
    pub(super) shown: Position,
    coming: VecDeque<Show>,
    shown_turn: Option<u32>,
    /// How fast shows run; with none they are left out.
    pub(super) speed: Option<f32>,
    /// Game time, which stands still in a pause, and the moment at which it was read.
    time: Duration,
    read_at: Moment,
    paused: bool,
    /// Changes whenever the phase does.
    epoch: u64,
    events: Vec<Event>,
}

impl Game {
    pub(super) fn new(ledger: Ledger, now: Moment) -> Self {
        let bank = if let Clock::Game { base, .. } = ledger.setup().clock { base } else { Duration::ZERO };
        Self {
            shown: *ledger.position(),
            ledger,
            control: Control::Players,
            banks: Both([bank; 2]),
            resumed: (None, None),
            standing: BTreeMap::new(),
            phase: Phase::Ready,
            coming: VecDeque::new(),
            shown_turn: None,
            speed: None,
            time: Duration::ZERO,
            read_at: now,
            paused: false,
            epoch: 0,
            events: Vec::new(),
        }
    }

    pub(super) fn resumed(Saved { ledger, standing, banks, time_left, highlight }: Saved, now: Moment) -> Self {
        Self { standing, banks, resumed: (time_left, highlight), ..Self::new(ledger, now) }
    }

    /// At the start of a known game. Its chance games stand, so each follows its move by itself.
    pub(super) fn replaying(whole: &Ledger, now: Moment) -> Self {
        let mut played = Self { control: Control::Replay, ..Self::new(whole.rewound(0), now) };
        whole.acts().iter().for_each(|&act| _ = played.note(act));
        Self { ledger: whole.rewound(0), ..played }
    }

    pub fn saved(&self) -> Saved {
        Saved {
            ledger: self.ledger.clone(),
            standing: self.standing.clone(),
            banks: self.banks,
            time_left: self.time_left(self.read_at),
            highlight: self.choice().map(Choice::highlighted),
        }
    }

    /// The time for a player's next move.
    pub fn allowance(&self, player: Player) -> Option<Duration> {
        if let Clock::Game { .. } = self.ledger.setup().clock {
            Some(self.banks[player])
        } else {
            self.ledger.allowance(player)
        }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Show(_) | Phase::Choice(_))
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn choice(&self) -> Option<&Choice> {
        if let Phase::Choice(choice) = &self.phase { Some(choice) } else { None }
    }

    pub fn show(&self) -> Option<&Show> {
        if let Phase::Show(show) = &self.phase { Some(show) } else { None }
    }

    pub fn is_human(&self, player: Player) -> bool {
        self.ledger.setup().players[player] == Who::Human
    }

    /// The choice that waits for a person.
    pub fn human_choice(&self) -> Option<&Choice> {
        self.choice().filter(|choice| self.is_human(choice.player))
    }

    /// The turn on screen, which a show still belongs to when the ledger has gone on.
    pub fn shown_turn(&self) -> u32 {
        self.show().and(self.shown_turn).unwrap_or(self.ledger.turn())
    }

    pub fn time_at(&self, now: Moment) -> Duration {
        if self.paused { self.time } else { self.time + now.saturating_sub(self.read_at) }
    }

    /// The time on the running clock.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        self.choice()?.time_left(self.time_at(now))
    }

    pub(super) fn epoch(&self) -> u64 {
        self.epoch
    }

    /// The level that is to find a move now.
    pub(super) fn thinker(&self) -> Option<Level> {
        let choice = self.choice().filter(|choice| !self.paused && choice.decided.is_none())?;
        if let Who::Computer(level) = self.ledger.setup().players[choice.player] { Some(level) } else { None }
    }

    pub(super) fn deadline(&self) -> Option<Moment> {
        let time = match &self.phase {
            _ if self.paused => None,
            Phase::Show(show) => Some(show.end()),
            Phase::Choice(choice) => {
                let warning =
                    choice.expires.and_then(|end| end.checked_sub(LAST_SECONDS)).filter(|&time| time > self.time);
                [choice.decided, choice.expires, warning].into_iter().flatten().min()
            }
            Phase::Ready | Phase::Still | Phase::Over => None,
        };
        time.map(|time| self.read_at + time.saturating_sub(self.time))
    }

    pub(super) fn read_clock(&mut self, now: Moment) {
        (self.time, self.read_at) = (self.time_at(now), now);
    }

    /// Comes to `now` without the time between counting.
    pub(super) fn skip_to(&mut self, now: Moment) {
        self.read_at = now;
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) != paused {
            self.events.push(Event::Pause { paused });
        }
    }

    /// Begins, moving the pebbles from where they lie on screen.
    pub(super) fn start(&mut self) {
        let (shown, setup) = (self.shown, self.ledger.setup());
        self.events.push(Event::Start {
            rules: setup.rules.variation.name,
            position: *self.ledger.position(),
            seed: setup.seed,
        });
        self.set_board(&shown);
    }

    fn set_board(&mut self, shown: &Position) {
        self.coming.clear();
        self.shown_turn = None;
        let steps = rearrange(shown, self.ledger.position()).filter(|steps| !steps.is_empty());
        self.coming.extend(steps.map(|steps| Show::gathering(*shown, &steps, 0.3)));
        self.queue_sweep();
        self.proceed();
    }

    /// Does what the passing of time has made due.
    pub(super) fn expire(&mut self) {
        let passed = |time: Option<Duration>| time.is_some_and(|time| time <= self.time);
        match &self.phase {
            _ if self.paused => {}
            Phase::Show(show) if show.end() <= self.time => self.proceed(),
            Phase::Choice(choice) if passed(choice.decided) => self.act(choice.highlighted()),
            Phase::Choice(choice) if passed(choice.expires) => {
                let setup = self.ledger.setup();
                let is_fatal = setup.on_timeout == OnTimeout::Lose || matches!(setup.clock, Clock::Game { .. });
                let forfeits = choice.due == Due::Move && is_fatal;
                self.enter(if forfeits { Act::Forfeit(choice.player) } else { choice.highlighted() }, true);
            }
            _ => {}
        }
    }

    pub(super) fn hurry(&mut self) {
        if let Phase::Show(show) = &mut self.phase {
            show.hurry(self.time);
        }
    }

    pub(super) fn highlight(&mut self, act: Act) {
        let Phase::Choice(choice) = &mut self.phase else { return };
        let Some(cursor) = choice.options.iter().position(|&option| option == act) else { return };
        if std::mem::replace(&mut choice.cursor, cursor) != cursor {
            self.events.extend(choice.pit().map(|pit| Event::Cursor { player: choice.player, pit }));
        }
    }

    pub(super) fn reply(&mut self, pit: Pit) {
        self.decide(Act::Move(pit));
    }

    fn decide(&mut self, act: Act) {
        self.highlight(act);
        if let Phase::Choice(choice) = &mut self.phase {
            let poise = self.speed.map_or(Duration::ZERO, |speed| COMPUTER_POISE.div_f32(speed));
            let time_left = choice.time_left(self.time).unwrap_or(Duration::MAX);
            choice.decided = Some(self.time + poise.min(time_left / 2));
        }
    }

    pub(super) fn act(&mut self, act: Act) {
        self.enter(act, false);
    }

    /// Enters an act in the ledger, and keeps it if it is a chance game.
    fn note(&mut self, act: Act) -> Option<Happening> {
        let (turn, (due, _)) = (self.ledger.turn(), self.ledger.due()?);
        let happening = self.ledger.apply(act)?;
        self.shown_turn = Some(turn);
        if matches!(happening, Happening::Die { .. } | Happening::Cards { .. }) {
            self.standing.insert((turn, due), act);
        }
        Some(happening)
    }

    /// Keeps what the mover has left, with the increment if their turn is done.
    fn stop_game_clock(&mut self, turn_done: bool) {
        if let Clock::Game { increment, .. } = self.ledger.setup().clock
            && let Some(choice) = self.choice().filter(|choice| choice.due == Due::Move)
        {
            let (player, left) = (choice.player, choice.time_left(self.time).unwrap_or_default());
            self.banks[player] = left + increment * turn_done.into();
        }
    }

    fn enter(&mut self, act: Act, timeout: bool) {
        let Some(happening) = self.note(act) else { return };
        self.stop_game_clock(matches!(&happening, Happening::Move(played) if !played.keeps_turn()));
        match happening {
            Happening::Move(played) => {
                let player = played.from.row;
                self.events.push(Event::Move { player, pit: played.from.pit, position: played.after, timeout });
                self.coming.push_back(Show::sowing(player, played.before, &played.steps));
                self.queue_sweep();
            }
            Happening::Die { player, value } => {
                self.events.push(Event::Die { player, value });
                self.coming.extend(value.map(|value| Show::die(player, value)));
            }
            Happening::Cards { player, cards, picked } => {
                self.events.push(Event::Card { player, card: cards[picked] });
                self.coming.push_back(Show::cards(player, cards, picked));
            }
            // Pebbles in the air land first.
            Happening::End if self.show().is_some() => return,
            Happening::End => {}
        }
        self.proceed();
    }

    fn queue_sweep(&mut self) {
        let sweep = self.ledger.outcome().map(|outcome| &outcome.sweep).filter(|steps| !steps.is_empty());
        self.coming.extend(sweep.map(|steps| Show::gathering(*self.ledger.position(), steps, 1.0)));
    }

    pub(super) fn take_back(&mut self, player: Player) {
        let Some(earlier) = self.ledger.before_last_turn(player) else { return };
        self.stop_game_clock(false);
        self.events.push(Event::Undo { position: *earlier.position() });
        self.rewind(earlier);
    }

    pub(super) fn rewind(&mut self, ledger: Ledger) {
        let shown = *std::mem::replace(&mut self.ledger, ledger).board();
        self.set_board(&shown);
    }

    /// A replay or a lesson is no game, and tells nothing.
    pub(super) fn take_events(&mut self) -> Vec<Event> {
        let events = std::mem::take(&mut self.events);
        if self.control == Control::Players { events } else { Vec::new() }
    }

    /// Before the game is put away: one that ended in a show still tells its end.
    pub(super) fn close(&mut self) {
        self.set_paused(false);
        if self.is_running() && self.ledger.outcome().is_some() {
            self.coming.clear();
            self.proceed();
        }
    }

    fn proceed(&mut self) {
        self.epoch += 1;
        while let Some(mut show) = self.coming.pop_front() {
            if let Some(speed) = self.speed {
                show.begin(self.time, speed);
                self.phase = Phase::Show(show);
                return;
            }
        }
        if let Some((due, player)) = self.ledger.due() {
            return self.ask(due, player);
        }
        self.phase = if self.control == Control::Players { Phase::Over } else { Phase::Still };
        let end = |outcome: &super::Outcome| Event::End {
            scores: outcome.scores,
            winner: outcome.winner,
            reason: outcome.reason.name(),
        };
        self.events.extend(self.ledger.outcome().map(end));
    }

    fn ask(&mut self, due: Due, player: Player) {
        let turn = self.ledger.turn();
        if let Some(&act) = self.standing.get(&(turn, due)) {
            return self.act(act);
        }
        if self.control == Control::Replay
            || (self.control == Control::Lesson && due == Due::Move && !self.ledger.acts().is_empty())
        {
            self.phase = Phase::Still;
            return;
        }
        let mut choice = Choice::new(&self.ledger, due, player, self.allowance(player), self.time);
        choice.resume(std::mem::take(&mut self.resumed), self.time);
        self.events.push(match choice.pit() {
            Some(cursor) => {
                Event::Turn { player, turn, seconds: choice.time_left(self.time).and_then(event::seconds), cursor }
            }
            None => Event::Offer { player, kind: due },
        });
        self.phase = Phase::Choice(choice);
        match due {
            _ if self.is_human(player) => {}
            Due::Move => {}
            // The die adds nothing on average, so it helps only a player who is not ahead.
            Due::Die if self.ledger.score(player) > self.ledger.score(player.opponent()) => self.decide(Act::Skip),
            Due::Die => self.decide(Act::Roll),
            Due::Cards => self.decide(Act::Card((luck::whim(self.ledger.setup().seed, turn) % 3) as u8)),
        }
    }
}

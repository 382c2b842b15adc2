//! The app on simulated time, with the host's work done by hand.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::Value;
use togyz::internals::*;

pub const SOUTH_KEYS: Source = Source::Keys(Player::South);
pub const NORTH_KEYS: Source = Source::Keys(Player::North);
/// In milliseconds: just long enough for Enter to count again.
pub const ENTER_REST: u64 = 301;
/// The same after it has hurried an animation.
pub const LONG_ENTER_REST: u64 = 1001;

/// South has 52, and captures 8 with pit 6.
pub const ONE_CAPTURE_FROM_60: &str =
    "9S,9S,9S,9S,9S,9S,7S,9S,9S/1S,1S,2S,1S,2S,7S,1S,1S,1S 52 14 S 1";

/// Togyzkumalak between two people, with the clock and the chance games.
pub fn usual() -> Setup {
    named("togyzkumalak")
}

pub fn quick() -> Setup {
    Setup {
        seed: 1,
        ..Setup::quick()
    }
}

pub fn without_chance() -> Setup {
    Setup {
        chance: false,
        ..usual()
    }
}

pub fn named(rules: &str) -> Setup {
    Setup {
        seed: 1,
        ..Setup::usual(Rules::new(Variation::named(rules).unwrap()))
    }
}

pub fn at(position: &str, setup: Setup) -> Setup {
    Setup {
        start: setup.rules().read_position(position).unwrap(),
        ..setup
    }
}

pub fn against(level: Level, setup: Setup) -> Setup {
    Setup {
        players: Both([Who::Human, Who::Computer(level)]),
        ..setup
    }
}

pub fn pit(number: u8) -> Pit {
    Pit::numbered(number).unwrap()
}

pub fn speaking(language: Language) -> Settings {
    Settings {
        language: Some(language),
        ..Settings::default()
    }
}

fn has_thought_enough(answers: &[Answer], job: &Job) -> bool {
    let Work::Analysis { collection, .. } = &job.work else {
        return false;
    };
    let is_deep =
        |answer: &Answer| matches!(answer, Answer::Ranking(ranking) if ranking.depth >= 8);
    let has_games = answers
        .iter()
        .any(|answer| matches!(answer, Answer::PlayedFrom(_)));
    answers.iter().any(is_deep) && (has_games || collection.is_none())
}

/// For the first table's job, or the window's own.
pub fn answer_to(job: JobId, answer: Answer) -> Input {
    let thinker = match job.task {
        Task::Move(_) | Task::Hint => Thinker::Table(TableId::FIRST),
        Task::Review(_) | Task::Analysis(_) => Thinker::Viewer(ViewerId::Local),
    };
    Input::Answer(thinker, job, answer)
}

#[derive(Clone)]
pub struct Simulation {
    pub app: App,
    pub now: Moment,
    tables: u32,
    /// Of the first table.
    pub events: Vec<Event>,
    pub events_elsewhere: Vec<(TableId, Event)>,
    /// The boxes and pages that send no heartbeat.
    pub silent: Vec<Source>,
    pub open_pages: Vec<OpenPage>,
    // What the app has asked for.
    pub jobs: BTreeMap<Thinker, Job>,
    pub taught_pads: TaughtPads,
    pub kept_study: Option<ChangedStudy>,
    pub saves: BTreeMap<TableId, Saved>,
    pub player_changes: Vec<PlayerChange>,
    pub wants_page: bool,
    /// The events that the page's server was given.
    pub posted: Vec<Event>,
    boxes: DesiredState,
    transfers: Vec<(Ticket, Transfer)>,
    visit_news: Vec<VisitNews>,
    reply: Option<Result<(), PageRefusal>>,
}

/// Starting.
impl Simulation {
    /// On the New Game dialog, or a kiosk's demonstration.
    pub fn new(presentation: Presentation, setup: Setup, settings: Settings) -> Self {
        Self::with_tables(1, presentation, Options { setup, settings })
    }

    pub fn with_tables(tables: u32, presentation: Presentation, options: Options) -> Self {
        let mut simulation = Self {
            app: App::new(Blueprint {
                presentation,
                options,
                tables,
                secret_seed: [1; 32],
            }),
            now: Moment::ZERO,
            tables,
            events: Vec::new(),
            events_elsewhere: Vec::new(),
            silent: Vec::new(),
            open_pages: Vec::new(),
            jobs: BTreeMap::new(),
            taught_pads: TaughtPads::default(),
            kept_study: None,
            saves: BTreeMap::new(),
            player_changes: Vec::new(),
            wants_page: false,
            posted: Vec::new(),
            boxes: DesiredState::default(),
            transfers: Vec::new(),
            visit_news: Vec::new(),
            reply: None,
        };
        simulation.open(Opening::Dialog);
        simulation
    }

    /// On its demonstration.
    pub fn kiosk(setup: Setup) -> Self {
        Self::kiosk_speaking(setup, Language::English)
    }

    pub fn kiosk_speaking(setup: Setup, language: Language) -> Self {
        let presentation = Presentation {
            kiosk: true,
            ..Presentation::default()
        };
        Self::new(presentation, setup, speaking(language))
    }

    pub fn at_dialog(setup: Setup) -> Self {
        Self::at_dialog_with(setup, Settings::default())
    }

    pub fn at_dialog_with(setup: Setup, settings: Settings) -> Self {
        Self::new(Presentation::default(), setup, settings)
    }

    pub fn in_window(setup: Setup) -> Self {
        let mut simulation = Self::at_dialog(setup);
        simulation.open(Opening::Game);
        simulation
    }

    /// With no animation.
    pub fn in_terminal(setup: Setup) -> Self {
        let presentation = Presentation {
            front_end: FrontEndKind::Terminal,
            ..Presentation::default()
        };
        let mut simulation = Self::new(presentation, setup, Settings::default());
        simulation.open(Opening::Game);
        simulation
    }

    pub fn open(&mut self, opening: Opening) {
        self.give(Input::Open(opening));
    }

    pub fn set_aside(&mut self, saved: Saved) {
        self.give(Loaded::UnfinishedGame(Box::new(saved)).into());
    }

    /// In place of those that it has.
    pub fn set_people(&mut self, people: People) {
        self.give(Input::People {
            people: Box::new(people),
            changes_taken: self.player_changes.len() as u64,
        });
    }

    /// With no heartbeats before it.
    fn give(&mut self, input: Input) {
        self.app.handle(input, self.now);
        while let Some(request) = self.app.poll() {
            match request {
                Request::Tell(TableId::FIRST, event) => self.events.push(event),
                Request::Tell(table, event) => self.events_elsewhere.push((table, event)),
                Request::Keep(Keep::Game(game)) => drop(self.saves.insert(game.table, game.saved)),
                Request::Keep(Keep::Study(changed)) => self.kept_study = Some(changed),
                Request::Keep(Keep::Pads(taught)) => self.taught_pads = taught,
                Request::Keep(Keep::Player(change)) => self.player_changes.push(change),
                Request::Keep(Keep::Visit(news)) => self.visit_news.push(news),
                Request::Transfer(ticket, transfer) => self.transfers.push((ticket, transfer)),
                Request::Think { thinker, job, .. } => {
                    self.jobs.remove(&thinker);
                    self.jobs.extend(job.map(|job| (thinker, *job)));
                }
                Request::Post(bulletin) => self.posted.extend(bulletin.events),
                Request::SetBoxes(desired) => self.boxes = desired,
                Request::ServePage(is_wanted) => self.wants_page = is_wanted,
                Request::Reply(_, result) => self.reply = Some(result),
                _ => {}
            }
        }
    }
}

/// Acting.
impl Simulation {
    pub fn input(&mut self, input: impl Into<Input>) {
        self.send_heartbeats();
        self.give(input.into());
    }

    /// Of every box and page that is not [silent](Self::silent).
    pub fn send_heartbeats(&mut self) {
        let mut heartbeats = Vec::new();
        for table in (1..=self.tables).map(TableId) {
            let seats = &self.app.table(table).seats;
            let heard = seats
                .with_heartbeat()
                .filter(|source| !self.silent.contains(source));
            heartbeats.extend(heard.map(|source| match source {
                Source::Box(port) => Input::Heard(port, Heartbeat::Prompt),
                _ => {
                    let secrets = seats.pages.secrets(seats.seat_at(&source).unwrap());
                    Input::Page(PageNews::Heard(
                        secrets.lasting.clone().unwrap(),
                        Heartbeat::Prompt,
                    ))
                }
            }));
        }
        for heartbeat in heartbeats {
            self.give(heartbeat);
        }
    }

    /// Until whoever has these buttons has seen what somebody else has brought up.
    pub fn take_notice(&mut self, source: &Source) {
        if let Some(until) = self.app.local().surprised_until(source, self.now) {
            self.wait(until.saturating_sub(self.now).as_millis() as u64 + 1);
        }
    }

    pub fn by_page(&mut self, seat: Player, request: PageRequest) -> Result<(), PageRefusal> {
        self.call(self.secret(seat), request)
    }

    pub fn call(&mut self, secret: Secret, request: PageRequest) -> Result<(), PageRefusal> {
        self.input(Input::Page(PageNews::Call(PageCall {
            number: 0,
            secret,
            request,
            id: None,
        })));
        self.reply.take().unwrap()
    }

    /// Wakes the app at each of its deadlines, as the host does.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.app.deadline()
            && deadline <= end
        {
            self.now = self.now.max(deadline);
            self.send_heartbeats();
            self.give(Input::Tick);
            let next = self.app.deadline();
            assert!(
                next.is_none_or(|next| next > self.now),
                "the host would spin"
            );
        }
        self.now = end;
    }

    /// Until the animations are over.
    pub fn watch(&mut self) {
        while self.is_showing() && !self.app.local().has_dialog() {
            let left = self.app.deadline().unwrap() - self.now;
            self.wait(left.as_millis() as u64 + 1);
        }
    }

    /// The machine stands still.
    pub fn sleep(&mut self, milliseconds: u64) {
        self.give(Input::Tick);
        self.now += Duration::from_millis(milliseconds);
        self.give(Input::Slept);
    }

    pub fn hold(&mut self, source: &Source, button: Button) {
        self.input(Input::Press(Press::fresh(
            source.clone(),
            button,
            Stroke::Down,
        )));
    }

    pub fn release(&mut self, source: &Source, button: Button) {
        self.input(Input::Press(Press::fresh(
            source.clone(),
            button,
            Stroke::Up,
        )));
    }

    pub fn tap(&mut self, source: &Source, button: Button) {
        self.hold(source, button);
        self.release(source, button);
    }

    /// Left and right together.
    pub fn chord(&mut self, source: &Source) {
        self.hold(source, Button::Left);
        self.hold(source, Button::Right);
        self.release(source, Button::Left);
        self.release(source, Button::Right);
    }

    /// An arrow key or Enter.
    pub fn press(&mut self, button: Button) {
        self.tap(&Source::Shared, button);
    }

    pub fn escape(&mut self) {
        self.input(Shortcut::Escape);
    }

    pub fn type_pit(&mut self, number: u8) {
        self.input(Shortcut::Pit(pit(number)));
    }

    pub fn click(&mut self, target: Target) {
        self.input(Shortcut::Click(target));
    }

    /// Takes what is highlighted, so many times, and watches what follows.
    pub fn enter(&mut self, times: usize) {
        for _ in 0..times {
            self.take_notice(&Source::Shared);
            self.wait(ENTER_REST);
            self.press(Button::Enter);
            self.watch();
        }
    }

    /// Walks to the entry with this label by the right button, and presses Enter.
    pub fn choose_with(&mut self, source: &Source, label: &str) {
        self.take_notice(source);
        let dialog = self.dialog();
        if dialog.layout == DialogLayout::Keyboard {
            for button in self.presses_for_key(label) {
                self.wait(ENTER_REST);
                self.tap(source, button);
            }
            return;
        }
        let wanted = self.entry(label).index;
        let count = dialog.entries.len();
        for _ in 0..(wanted + count - dialog.selected) % count {
            self.tap(source, Button::Right);
        }
        assert_eq!(
            self.dialog().selected,
            wanted,
            "{source:?} cannot reach {label:?}"
        );
        self.wait(ENTER_REST);
        self.tap(source, Button::Enter);
    }

    pub fn choose(&mut self, label: &str) {
        self.choose_with(&Source::Shared, label);
    }

    /// Opens the pause menu, and chooses these one after another.
    pub fn pause_and_choose(&mut self, labels: &[&str]) {
        self.escape();
        for label in labels {
            self.choose(label);
        }
    }

    /// Does the thinking that is wanted, if any.
    pub fn think(&mut self) {
        if let Some(job) = self.job() {
            self.think_about(&job);
        }
    }

    pub fn think_about(&mut self, job: &Job) {
        // The study board would think for a minute.
        let stop = AtomicBool::new(false);
        let answers = Mutex::new(Vec::new());
        job.run(&Searcher::new(4 * MEGABYTE), &stop, |answer| {
            let mut answers = answers.lock().unwrap();
            answers.push(answer);
            stop.store(has_thought_enough(&answers, job), Ordering::Relaxed);
        });
        for answer in answers.into_inner().unwrap() {
            self.input(answer_to(job.id, answer));
        }
    }

    pub fn replay(&mut self, game: &Ledger) {
        self.open(Opening::Record(Box::new(Study::of(game))));
    }

    pub fn use_tool(&mut self, tool: impl Into<Tool>) {
        self.input(Shortcut::Tool(tool.into()));
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.input(Shortcut::Text(TextEdit::Append(character)));
        }
    }

    /// Takes the one transfer that is wanted, and answers it.
    pub fn answer_transfer(&mut self, arrival: Arrival) -> Transfer {
        let [(ticket, transfer)] = self.take_transfers().try_into().unwrap();
        self.input(Input::Arrival(ticket, arrival));
        transfer
    }

    pub fn plug(&mut self, port: &str, identity: Identity) -> Source {
        let news = BoxNews::Connected {
            identity: Some(identity),
            named: false,
        };
        self.input(Input::Box(port.into(), news));
        Source::Box(port.into())
    }

    pub fn plug_and_seat(&mut self, port: &str, identity: Identity) -> Source {
        let source = self.plug(port, identity);
        self.tap(&source, Button::Enter);
        source
    }

    pub fn unplug(&mut self, port: &str) {
        self.input(Input::Box(port.into(), BoxNews::Lost));
    }
}

/// Looking.
impl Simulation {
    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn dialog(&self) -> Dialog {
        self.view().dialog.expect("no dialog is open")
    }

    pub fn has_dialog(&self) -> bool {
        self.view().dialog.is_some()
    }

    pub fn labels(&self) -> Vec<String> {
        self.dialog()
            .entries
            .into_iter()
            .map(|entry| entry.label)
            .collect()
    }

    pub fn entry(&self, label: &str) -> EntryId {
        let labels = self.labels();
        let index = labels.iter().position(|other| other == label);
        self.dialog()
            .entry_id(index.unwrap_or_else(|| panic!("no {label:?} among {labels:?}")))
    }

    /// Those that find a keyboard's key and press it, by the shorter way round to its row.
    pub fn presses_for_key(&self, label: &str) -> Vec<Button> {
        let dialog = self.dialog();
        let indices = Vec::from_iter(0..dialog.entries.len());
        let section = |index: &usize| dialog.entries[*index].section;
        let rows = Vec::from_iter(indices.chunk_by(|one, next| section(one) == section(next)));
        let place_of = |index| {
            let row = rows.iter().position(|row| row.contains(&index)).unwrap();
            (row, index - rows[row][0])
        };
        let shorter = |left: usize, right: usize| match left < right {
            true => vec![Button::Left; left],
            false => vec![Button::Right; right],
        };
        let (row, mut key) = place_of(dialog.selected);
        let (wanted_row, wanted_key) = place_of(self.entry(label).index);
        let mut presses = Vec::new();
        if !dialog.is_editing || row != wanted_row {
            if dialog.is_editing {
                presses.extend(shorter(key + 1, rows[row].len() - key));
            }
            let down = (wanted_row + rows.len() - row) % rows.len();
            presses.extend(shorter(rows.len() - down, down));
            presses.push(Button::Enter);
            key = rows[wanted_row].len() / 2;
        }
        presses.extend(vec![Button::Left; key.saturating_sub(wanted_key)]);
        presses.extend(vec![Button::Right; wanted_key.saturating_sub(key)]);
        presses.push(Button::Enter);
        presses
    }

    pub fn target(&self, label: &str, part: EntryPart) -> Target {
        Target::Entry(self.entry(label), part)
    }

    /// What the line at the foot pictures.
    pub fn hinted_controller(&self) -> Controller {
        match self.view().legend.instrument {
            Instrument::Controller(controller) => controller,
            other => panic!("the hints are for {other:?}"),
        }
    }

    pub fn table(&self) -> &Table {
        self.app.table(TableId::FIRST)
    }

    pub fn seats(&self) -> &Seats {
        &self.table().seats
    }

    /// The lasting one.
    pub fn secret(&self, seat: Player) -> Secret {
        self.seats().pages.secrets(seat).lasting.clone().unwrap()
    }

    pub fn options(&self) -> Options {
        self.app.surroundings().options
    }

    pub fn showing(&self) -> Showing<'_> {
        self.app.local().showing(self.table())
    }

    pub fn game(&self) -> &Game {
        self.showing().live.expect("no game is on the board").game()
    }

    pub fn ledger(&self) -> &Ledger {
        self.showing().ledger
    }

    pub fn job(&self) -> Option<Job> {
        self.jobs.values().next().cloned()
    }

    pub fn is_showing(&self) -> bool {
        self.showing().animation.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.app.surroundings().is_ending
    }

    pub fn light(&self, port: &Port) -> Light {
        let own = self.boxes.lights.iter().find(|(other, _)| other == port);
        own.map_or(Light::Off, |&(_, light)| light)
    }

    pub fn take_transfers(&mut self) -> Vec<(Ticket, Transfer)> {
        std::mem::take(&mut self.transfers)
    }

    pub fn take_visit_news(&mut self) -> Vec<VisitNews> {
        std::mem::take(&mut self.visit_news)
    }

    /// The highlighted pit's number.
    pub fn cursor(&self) -> u8 {
        let pit = self.game().choice().and_then(Choice::pit);
        pit.expect("nobody is to move").number()
    }

    pub fn seconds_left(&self) -> f64 {
        self.game()
            .time_left(self.now)
            .expect("no clock runs")
            .as_secs_f64()
    }

    pub fn events_as_json(&self) -> Vec<Value> {
        self.events
            .iter()
            .map(|event| serde_json::to_value(event).unwrap())
            .collect()
    }

    /// Those so far with this name, as JSON.
    pub fn events(&self, name: &str) -> Vec<Value> {
        let mut events = self.events_as_json();
        events.retain(|event| event["event"] == name);
        events
    }

    pub fn count(&self, name: &str) -> usize {
        self.events(name).len()
    }
}

//! A visit to every screen that three buttons can reach, and to the longest forms of each.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fluent_bundle::FluentArgs;
use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::boxes::permission::find_ports;
use crate::controls::plain_boxes::plug_plain_box;
use crate::pads::fake::*;
use crate::study::{LESSON, games_of};
use crate::support::games::random_game;
use crate::support::simulation::*;
use crate::web::table::{arrive, drop_out, serve, serve_at};
use crate::words::message_ids;

pub struct Tour<'a> {
    language: Language,
    look: &'a mut dyn FnMut(&Simulation),
    /// Each dialog that has been explored, as its labels and the number of its paragraphs.
    explored: Vec<(Vec<String>, usize)>,
}

impl<'a> Tour<'a> {
    /// Calls `look` on every screen.
    pub fn take(language: Language, look: &'a mut dyn FnMut(&Simulation)) {
        let mut tour = Self {
            language,
            look,
            explored: Vec::new(),
        };
        for variation in VARIATIONS {
            tour.play_a_game(variation);
        }
        let game = tour.explore_dialogs();
        assert!(tour.explored.len() >= 14, "{:?}", tour.explored);
        tour.show_notices(game.clone());
        tour.use_pads();
        tour.meet_trouble();
        tour.hear_advice(&game);
        tour.visit_a_kiosk();
        tour.serve_the_page();
        tour.study();
        tour.solve_problems();
    }

    fn open(&self, setup: Setup) -> Simulation {
        Simulation::at_dialog_with(setup, speaking(self.language))
    }

    /// By the id of its label.
    fn choose(&self, sim: &mut Simulation, id: &str) {
        sim.choose(&Words(self.language).format(id, &FluentArgs::new()));
    }

    fn play_a_game(&mut self, variation: &'static Variation) {
        let rules = Rules::new(variation).with_extra_turn(true);
        let mut sim = self.open(Setup {
            chance: true,
            clock: Clock::seconds(60),
            ..Setup::usual(rules)
        });
        // Its way of pausing makes the longest line at the foot.
        plug_plain_box(&mut sim, "plain");
        (self.look)(&sim);
        sim.enter(1);
        while sim.ledger().outcome().is_none() {
            (self.look)(&sim);
            sim.press(Button::Right);
            sim.wait(ENTER_REST);
            sim.press(Button::Enter);
            while sim.is_showing() {
                sim.wait(700);
                (self.look)(&sim);
            }
        }
        self.choose(&mut sim, "action-rematch");
        sim.watch();
        (self.look)(&sim);
        sim.escape();
        self.choose(&mut sim, "action-rules");
        (self.look)(&sim);
    }

    /// With all that makes dialogs longer: a saved game, past games and boxes. Gives a running game.
    fn explore_dialogs(&mut self) -> Simulation {
        let mut sim = self.open(usual());
        sim.set_aside(Simulation::in_window(usual()).game().saved(Moment::ZERO));
        let past_games = [4, usize::MAX]
            .into_iter()
            .cycle()
            .take(9)
            .map(|acts| PastGame {
                date: "2026.12.25 14:30".into(),
                ledger: random_game(usual(), acts, 1),
            });
        sim.input(Input::PastGames(past_games.collect()));
        sim.plug("unseated", 3);
        (self.look)(&sim);
        sim.plug_and_seat("a", 1);
        sim.plug_and_seat("b", 2);
        self.explore(&sim);

        sim.enter(3);
        for interruption in [
            Shortcut::Escape.into(),
            Input::Slept,
            Input::Box("a".into(), BoxNews::Lost),
        ] {
            let mut paused = sim.clone();
            paused.input(interruption);
            self.explore(&paused);
        }
        sim
    }

    /// Tries every button and value of a dialog, and of each new one that they lead to.
    fn explore(&mut self, sim: &Simulation) {
        (self.look)(sim);
        let Some(dialog) = sim.view().dialog else {
            return;
        };
        let identity = (sim.labels(), dialog.paragraphs.len());
        if self.explored.contains(&identity) {
            return;
        }
        self.explored.push(identity);
        for (index, entry) in dialog.entries.iter().enumerate() {
            let id = dialog.entry_id(index);
            let mut next = sim.clone();
            next.input(Input::Point(Target::Entry(id, EntryPart::Whole)));
            (self.look)(&next);
            match &entry.kind {
                EntryKind::Field { values, .. } => self.try_values(&next, id, values.len()),
                EntryKind::Button { .. } => self.press_and_explore(next),
            }
        }
    }

    fn try_values(&mut self, sim: &Simulation, field: EntryId, count: usize) {
        for value in 0..count {
            let mut changed = sim.clone();
            changed.click(Target::Entry(field, EntryPart::Value(value)));
            (self.look)(&changed);
        }
    }

    fn press_and_explore(&mut self, mut sim: Simulation) {
        sim.enter(1);
        let view = sim.view();
        if view.sidebar.is_some() && view.dialog.is_none() {
            (self.look)(&sim);
            sim.escape();
        }
        self.explore(&sim);
    }

    fn show_notices(&mut self, mut sim: Simulation) {
        for id in message_ids(self.language) {
            if id.starts_with("notice-") {
                sim.input(Input::Notice(Notice {
                    id,
                    detail: "/dev/ttyUSB0".into(),
                }));
                (self.look)(&sim);
            }
        }
    }

    fn use_pads(&mut self) {
        let mut sim = WithPads::new(self.open(usual()));
        sim.plug_pad(PAD);
        (self.look)(&sim);
        sim.hit(PAD, &[A]);
        (self.look)(&sim);

        sim.plug_pad(ENCODER);
        sim.hold_for(ENCODER, K1, 3000);
        sim.push(ENCODER, TRIGGER, &[-1.0, 1.0, -1.0]);
        for part in [K3, K1, K1, K2, K3] {
            (self.look)(&sim);
            sim.hit(ENCODER, &[part]);
        }
        self.explore(&sim);

        sim.enter(1);
        (self.look)(&sim);
        sim.unplug_pad(PAD);
        sim.plug_pad(FakePad { id: 7, ..ENCODER });
        self.explore(&sim);
    }

    fn visit_a_kiosk(&mut self) {
        let nearly_won = at(ONE_CAPTURE_FROM_60, quick());
        let mut sim = Simulation::kiosk_speaking(nearly_won, self.language);
        (self.look)(&sim);
        let mut best = BestGames::default();
        for moves in [1, 2, 11, 21, 25] {
            best.add(BestGame {
                initials: "ЖШЩ".into(),
                moves,
                score: 100,
                opponents_score: 59,
            });
        }
        sim.input(Input::BestGames(best));
        while sim.count("end") == 0 {
            sim.think();
            sim.wait(700);
            (self.look)(&sim);
        }

        let only_box = sim.plug_and_seat("a", 1);
        self.explore(&sim);
        self.choose(&mut sim, "welcome-two");
        for _ in Player::BOTH {
            sim.tap(&only_box, Button::Enter);
            (self.look)(&sim);
        }
        sim.wait(5000);
        sim.type_pit(6);
        sim.watch();
        self.explore(&sim);
    }

    /// Ports that wait to be tried, a disk that is full, and a game that waits for its pages.
    fn meet_trouble(&mut self) {
        for count in [1, 5] {
            let mut sim = self.open(usual());
            find_ports(&mut sim, count);
            (self.look)(&sim);
        }
        let mut sim = self.open(usual());
        sim.input(Input::NotSaved("".into()));
        self.explore(&sim);
        for is_served in [false, true] {
            let mut sim = self.open(usual());
            if is_served {
                serve(&mut sim);
            }
            let saved = Simulation::in_window(usual()).game().saved(Moment::ZERO);
            sim.set_aside(Saved {
                page_seats: Both([true; 2]),
                ..saved
            });
            sim.open(Opening::Resume);
            (self.look)(&sim);
        }
    }

    fn serve_the_page(&mut self) {
        let mut sim = self.open(usual());
        sim.set_aside(Simulation::in_window(usual()).game().saved(Moment::ZERO));
        serve(&mut sim);
        self.explore(&sim);
        sim.plug_and_seat("a", 1);
        arrive(&mut sim, Player::North);
        (self.look)(&sim);
        sim.open(Opening::Game);
        drop_out(&mut sim, Player::North);
        self.explore(&sim);

        self.choose(&mut sim, "live-page");
        for reach in [Reach::Network, Reach::ThisMachine, Reach::NoNetwork] {
            serve_at(&mut sim, reach);
            (self.look)(&sim);
        }
        sim.input(Input::Page(PageNews::Failed("too many open files".into())));
        (self.look)(&sim);

        let mut kiosk = Simulation::kiosk_speaking(quick(), self.language);
        serve(&mut kiosk);
        (self.look)(&kiosk);
        arrive(&mut kiosk, Player::South);
        self.explore(&kiosk);
        self.choose(&mut kiosk, "welcome-two");
        (self.look)(&kiosk);
    }

    fn hear_advice(&mut self, game: &Simulation) {
        let mut hinted = game.clone();
        hinted.click(Target::Aid(Aid::Hint));

        let mut reviewed = game.clone();
        let past_game = random_game(usual(), 90, 1);
        reviewed.replay(&past_game);
        reviewed.watch();
        reviewed.enter(1);
        self.choose(&mut reviewed, "review");
        (self.look)(&reviewed);
        let effort = Effort::Time(Duration::from_millis(1));
        let mut review = Review::of(&past_game, effort, &AtomicBool::new(false), |_| {});
        review.slips[0].index = 0;
        review.slips[0].weight = Weight::ChangeOfLead;

        let reasons = Measure::iter().map(|measure| Why {
            measure,
            with_better: 20,
            with_other: 40,
        });
        for why in reasons.map(Some).chain([None]) {
            let advice = Advice {
                best: pit(9),
                other: Some(pit(8)),
                why,
                line: [9, 9, 8, 7, 7, 5].map(pit).into(),
            };
            review.slips[0].advice = advice.clone();
            for (mut sim, answer) in [
                (hinted.clone(), Answer::Advice(advice)),
                (reviewed.clone(), Answer::Review(review.clone().into())),
            ] {
                sim.input(answer_to(sim.job().unwrap().id, answer));
                (self.look)(&sim);
            }
        }
    }

    fn study(&mut self) {
        for variation in VARIATIONS {
            let mut sim = self.open(named(variation.name));
            self.choose(&mut sim, "more");
            self.choose(&mut sim, "study");
            sim.think();
            (self.look)(&sim);
            sim.use_tool(StudyCommand::SetUp);
            sim.use_tool(EditorCommand::OneMore);
            (self.look)(&sim);
        }

        let mut sim = self.open(usual());
        let wrong_game = "1. 76 98 2. 89 11 3. 99";
        sim.open(Opening::Games(games_of(&(LESSON.repeat(30) + wrong_game))));
        self.explore(&sim);
        let mut with_mistake = sim.clone();
        with_mistake.type_text("#31");
        with_mistake.enter(1);
        (self.look)(&with_mistake);

        sim.enter(1);
        for command in [StudyCommand::Step(Direction::Right), StudyCommand::Review] {
            sim.use_tool(command);
            sim.watch();
            sim.think();
            (self.look)(&sim);
        }
        self.move_files(&sim);
        sim.escape();
        self.explore(&sim);
    }

    fn move_files(&mut self, study: &Simulation) {
        let entry = |number| FolderEntry {
            name: format!("round {number}.pgn"),
            path: "round.pgn".into(),
            is_folder: number < 3,
        };
        let folder = Folder {
            path: Some("/club/games".into()),
            entries: (0..30).map(entry).collect(),
        };
        let exists = Arrival::FileExists {
            content: Content::Record(study.study().clone().into(), Lineage::default()),
            placement: Placement::Game(29),
            path: "round 3.pgn".into(),
        };
        let failed = Arrival::Failed {
            title: "failed-paste",
            cause: read_paste("", Rules::default()).unwrap_err().0,
        };
        for (tool, arrival) in [
            (Tool::Open, Arrival::Folder(folder.clone().into())),
            (Tool::Print, Arrival::Folder(folder.into())),
            (Tool::SaveAs, exists),
            (Tool::Paste, failed),
        ] {
            let mut sim = study.clone();
            sim.use_tool(tool);
            sim.answer_transfer(arrival);
            (self.look)(&sim);
        }
    }

    fn solve_problems(&mut self) {
        for theme in Theme::iter() {
            let of_theme = BUILT_IN_PROBLEMS
                .iter()
                .filter(|problem| problem.theme == theme);
            let longest = of_theme
                .max_by_key(|problem| problem.solution.len())
                .unwrap();
            let mut sim = self.open(usual());
            sim.open(Opening::Problems([longest.clone()].into()));
            sim.watch();
            sim.escape();
            self.choose(&mut sim, "action-give-answer");
            for pit in longest.solution.iter().step_by(2) {
                (self.look)(&sim);
                sim.type_pit(pit.number());
                sim.watch();
            }
            (self.look)(&sim);
        }
    }
}

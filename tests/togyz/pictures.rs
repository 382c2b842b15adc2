//! What the window would draw and sound, on simulated time and with no screen.

use std::collections::BTreeSet;
use std::time::Duration;

use ggez::glam::Vec2;
use togyz::internals::*;

use crate::support::evening::*;
use crate::support::games::random_game;

fn balls(picture: &Picture) -> Vec<(Vec2, f32)> {
    picture
        .marks
        .iter()
        .filter_map(|mark| {
            if let Shape::Ball { centre, radius, .. } = mark.shape {
                Some((centre, radius))
            } else {
                None
            }
        })
        .collect()
}

/// The picture once all has come to rest, the engine standing still.
fn settled(engine: &Engine, now: Duration) -> Picture {
    let mut artist = Artist::default();
    artist.draw(engine, now);
    artist.draw(engine, now + Duration::from_secs(1)).picture
}

#[test]
fn every_language_has_every_message_and_the_font_every_letter() {
    let ids = |source: &'static str| {
        source
            .lines()
            .filter_map(|line| line.split_once(" ="))
            .map(|(id, _)| id)
            .filter(|id| !id.starts_with([' ', '#']))
            .collect::<BTreeSet<_>>()
    };
    for source in LOCALES {
        assert!(fluent_bundle::FluentResource::try_new(source.into()).is_ok());
        assert_eq!(ids(source), ids(LOCALES[Language::English as usize]));
        assert_eq!(
            source
                .chars()
                .find(|&letter| letter != '\n' && !has_glyph(letter)),
            None
        );
    }
}

#[test]
fn russian_has_its_three_plurals() {
    let settings = Settings {
        language: Some(Language::Russian),
        ..Settings::default()
    };
    let engine = Engine::new(
        Front::Window,
        Options {
            setup: usual(),
            settings,
        },
    );
    let counted = [1, 2, 5, 11, 21, 22].map(|count| Words::of(&engine).pebbles(count));
    assert_eq!(
        counted,
        [
            "1 кумалак",
            "2 кумалака",
            "5 кумалаков",
            "11 кумалаков",
            "21 кумалак",
            "22 кумалака"
        ]
    );
}

/// Shows `look` every screen that three buttons can reach, and the longest forms of each.
fn tour(language: Language, look: &mut impl FnMut(&Evening)) {
    let open = |setup| {
        Evening::with(Engine::new(
            Front::Window,
            Options {
                setup,
                settings: Settings {
                    language: Some(language),
                    ..Settings::default()
                },
            },
        ))
    };
    for variation in VARIATIONS {
        let rules = Rules::new(variation).with_extra_turn(true);
        let mut evening = open(Setup {
            chance: true,
            clock: Clock::seconds(60),
            ..Setup::usual(rules)
        });
        look(&evening);
        evening.enter(1);
        while evening.ledger().outcome().is_none() {
            look(&evening);
            evening.press(Button::Right);
            evening.pass(301);
            evening.press(Button::Enter);
            while evening.engine.game().show().is_some() {
                evening.pass(700);
                look(&evening);
            }
        }
        evening.choose(Action::Rematch);
        evening.watch();
        evening.input(Input::Escape);
        evening.choose(Action::Open(Page::Rules));
        look(&evening);
    }
    let mut evening = open(usual());
    evening.engine.offer(
        Evening::started(Front::Window, usual())
            .engine
            .game()
            .saved(),
    );
    evening.input(Input::PastGames(
        [4, 9999]
            .map(|acts| PastGame {
                date: "2026.12.25 14:30".into(),
                ledger: random_game(usual(), acts, 1),
            })
            .into_iter()
            .cycle()
            .take(9)
            .collect(),
    ));
    evening.plug("standing", 3);
    look(&evening);
    evening.seat("a", 1);
    evening.seat("b", 2);
    let mut seen = Vec::new();
    explore(&evening, &mut seen, look);
    evening.enter(3);
    for interruption in [
        Input::Escape,
        Input::Slept,
        Input::Box("a".into(), BoxNews::Lost),
    ] {
        let mut paused = evening.clone();
        paused.input(interruption);
        explore(&paused, &mut seen, look);
    }
    for id in LOCALES[0]
        .lines()
        .filter_map(|line| line.split_once(" ="))
        .map(|(id, _)| id)
        .filter(|id| id.starts_with("notice-"))
    {
        evening.input(Input::Notice(Notice {
            id,
            detail: "/dev/ttyUSB0".into(),
        }));
        look(&evening);
    }
    assert!(seen.len() >= 14, "{seen:?}");
    for (index, lesson) in LESSONS.iter().enumerate() {
        let mut evening = open(usual());
        for _ in 0..=index {
            evening.choose(Action::Learn);
            evening.watch();
            look(&evening);
            evening.input(Input::Escape);
        }
        evening.input(Input::Escape);
        for number in [1, lesson.pit.map_or(1, Pit::number)] {
            let mut tried = evening.clone();
            tried.input(Input::Pit(Source::Shared, pit(number)));
            tried.pass(60_000);
            look(&tried);
        }
    }
    let reasons = [
        Why::OnlyMove,
        Why::Wins,
        Why::MakesTuzdyk(pit(4)),
        Why::MovesAgain,
        Why::Captures(20),
        Why::StopsTuzdyk(pit(4)),
        Why::Saves(20),
        Why::Threatens(20),
        Why::KeepsTempo,
        Why::LongRun,
    ];
    for why in reasons {
        let (mut hinted, mut reviewed) = (evening.clone(), evening.clone());
        hinted.input(Input::Escape);
        hinted.choose(Action::Hint);
        reviewed
            .engine
            .replay(random_game(usual(), 2, 1), reviewed.now);
        reviewed.watch();
        reviewed.enter(1);
        reviewed.choose(Action::Review);
        for evening in [&mut hinted, &mut reviewed] {
            while let Some(id) = evening.engine.job_id() {
                evening.input(Input::Advice(
                    id,
                    Advice {
                        best: pit(9),
                        lead: 3000,
                        why,
                    },
                ));
            }
            look(evening);
        }
    }
}

/// Tries every item and value of each page once.
fn explore(evening: &Evening, seen: &mut Vec<Page>, look: &mut impl FnMut(&Evening)) {
    look(evening);
    let Some(page) = evening.page().filter(|page| !seen.contains(page)) else {
        return;
    };
    seen.push(page);
    for item in evening.engine.items(page) {
        let mut next = evening.clone();
        next.input(Input::Point(Target::Item(item)));
        look(&next);
        if let Item::Set(field) = item {
            for index in (0..next.engine.options().alternatives(field).len())
                .filter(|_| field != Field::Language)
            {
                next.input(Input::Click(Target::Value(field, index)));
                look(&next);
            }
            continue;
        }
        next.enter(1);
        if matches!(next.engine.mode(), Mode::Replay(_) | Mode::Lesson(_)) {
            look(&next);
            next.input(Input::Escape);
        }
        explore(&next, seen, look);
    }
}

#[test]
fn no_text_overflows_its_place_or_is_too_small_in_any_language() {
    let mut faults = BTreeSet::new();
    for language in Language::ALL {
        tour(language, &mut |evening| {
            for mark in settled(&evening.engine, evening.now).marks {
                let Shape::Text(text) = mark.shape else {
                    continue;
                };
                let corners = [
                    Vec2::new(-text.align, -0.5),
                    Vec2::new(1.0 - text.align, 0.5),
                ];
                let on_stage =
                    corners.iter().all(|corner| {
                        STAGE.contains(mark.transform.transform_point2(
                            text.at + *corner * Vec2::new(text.width(), text.size),
                        ))
                    });
                let in_sidebar =
                    text.at.x < BOARD.right() || text.at.y < 650.0 || text.at.y > 680.0;
                if text.squeeze < 0.75
                    || text.size < 16.0
                    || !on_stage
                    || !in_sidebar
                    || !text.text.chars().all(has_glyph)
                {
                    faults.insert(format!("{:?} at size {:.0}", text.text, text.size));
                }
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_pebble_is_drawn_inside_its_place_and_an_odd_one_lies_alone() {
    for variation in VARIATIONS {
        let layout = Layout::of(variation, false);
        for place in Rules::new(variation).start().places() {
            let rect = layout.place(place);
            let (middle, radius) = (Vec2::from(rect.center()), rect.w.min(rect.h) / 2.0);
            for count in 1..=216 {
                for pose in (0..count).map(|index| layout.pose(place, index, count)) {
                    let past_straight =
                        ((pose.at - middle).abs() - Vec2::new(rect.w, rect.h) / 2.0 + radius)
                            .max(Vec2::ZERO);
                    assert!(
                        past_straight.length() + pose.radius <= radius,
                        "{variation:?} {place:?} {count}"
                    );
                }
                if variation.board == BoardKind::Kazakh && matches!(place, Place::Hole(_)) {
                    assert_eq!(
                        layout.pose(place, count - 1, count).at.x == middle.x,
                        count % 2 == 1
                    );
                }
            }
        }
    }
}

#[test]
fn no_pebble_jumps_in_a_whole_game_or_when_the_board_is_set_again() {
    for rules in ["bestemshe", "kalah", "togyzkumalak"] {
        let rules = named(rules).rules().with_stones(Stones::new(3).unwrap());
        let (mut evening, mut artist) = (
            Evening::started(
                Front::Window,
                Setup {
                    chance: false,
                    ..Setup::usual(rules)
                },
            ),
            Artist::default(),
        );
        let mut before = balls(&artist.draw(&evening.engine, evening.now).picture);
        while evening.told("start").len() < 2 || evening.engine.game().show().is_some() {
            match evening.page() {
                Some(_) => evening.choose(Action::Rematch),
                None if evening.engine.game().choice().is_some() => evening.input(Input::Pit(
                    Source::Shared,
                    evening.ledger().position().legal().last().unwrap(),
                )),
                None => evening.pass(8),
            }
            let now = balls(&artist.draw(&evening.engine, evening.now).picture);
            assert_eq!(now.len(), usize::from(rules.pebbles()));
            let step = |(at, _): &(Vec2, f32)| {
                before
                    .iter()
                    .map(|(old, _)| old.distance(*at))
                    .fold(f32::MAX, f32::min)
            };
            assert!(
                now.iter().map(step).all(|step| step < 45.0),
                "{rules:?}: {:?}",
                evening.ledger().position()
            );
            before = now;
        }
    }
}

#[test]
fn an_animation_goes_by_time_whatever_frames_were_drawn() {
    let [often, once] = [5, 600].map(|step| {
        let (mut evening, mut artist) =
            (Evening::started(Front::Window, usual()), Artist::default());
        evening.press(Button::Enter);
        let frames = (0..600 / step).map(|_| {
            evening.pass(step);
            artist.draw(&evening.engine, evening.now)
        });
        balls(&frames.collect::<Vec<_>>().pop().unwrap().picture)
    });
    assert!(
        often == once
            && often
                != balls(&settled(
                    &Evening::started(Front::Window, usual()).engine,
                    Duration::ZERO
                ))
    );
}

#[test]
fn at_rest_the_window_asks_for_no_frame_but_the_clocks() {
    for (clock, pause, most) in [
        (Clock::Off, false, 0),
        (Clock::seconds(60), true, 0),
        (Clock::seconds(60), false, 30),
    ] {
        let (mut evening, mut artist) = (
            Evening::started(Front::Window, Setup { clock, ..usual() }),
            Artist::default(),
        );
        evening.enter(1);
        if pause {
            evening.input(Input::Escape);
        }
        artist.draw(&evening.engine, evening.now);
        let start = evening.now + Duration::from_secs(3);
        let wakes =
            std::iter::successors(Some(start), |&now| artist.draw(&evening.engine, now).next);
        let frames = wakes
            .skip(1)
            .take(1000)
            .take_while(|&now| now < start + Duration::from_secs(30))
            .count();
        assert!(frames <= most && frames >= most / 2, "{frames}");
    }
}

#[test]
fn with_reduced_motion_no_pebble_crosses_the_board() {
    let settings = Settings {
        reduced_motion: true,
        ..Settings::default()
    };
    let (mut evening, mut artist) = (
        Evening::with(Engine::new(
            Front::Window,
            Options {
                setup: usual(),
                settings,
            },
        )),
        Artist::default(),
    );
    evening.enter(1);
    evening.input(Input::Pit(Source::Shared, pit(7)));
    let layout = Layout::of(VARIATIONS[0], false);
    while evening.engine.game().show().is_some() {
        evening.pass(30);
        let in_place = |at: Vec2| {
            Rules::default()
                .start()
                .places()
                .any(|place| layout.place(place).contains(at))
        };
        assert!(
            balls(&artist.draw(&evening.engine, evening.now).picture)
                .iter()
                .all(|&(at, _)| in_place(at))
        );
    }
}

#[test]
fn a_game_has_all_its_sounds_and_none_clips() {
    let mut evening = Evening::started(Front::Window, at("7,2S,1S/7,2S,3S 78 76 S 11", usual()));
    let (mut listener, mut heard) = (Listener::default(), Vec::new());
    while evening.page().is_none() {
        evening.pass(16);
        heard.extend(listener.hear(&evening.engine, evening.now));
        if evening.told("move").len() == 1
            && evening
                .engine
                .game()
                .choice()
                .is_some_and(|choice| choice.pit().is_some())
        {
            break;
        }
    }
    // The last ten seconds of the move, of the die and of the cards.
    assert_eq!(
        heard.iter().filter(|&&sound| sound == Sound::Tick).count(),
        30
    );
    for (position, number) in [
        ("7,2S,1S/7,2S,3S 78 76 S 1", 9),
        ("8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1", 9),
    ] {
        let mut evening = Evening::started(Front::Window, at(position, usual()));
        evening.input(Input::Pit(Source::Shared, pit(number)));
        listener = Listener::default();
        for _ in 0..500 {
            evening.pass(16);
            heard.extend(listener.hear(&evening.engine, evening.now));
        }
    }
    for sound in [
        Sound::Pebble(0),
        Sound::Capture,
        Sound::Tuzdyk,
        Sound::Tick,
        Sound::Die,
        Sound::Card,
        Sound::Win,
    ] {
        let loudest = synthesise(sound, 44_100)
            .iter()
            .fold(0.0, |loudest, sample| sample.abs().max(loudest));
        assert!(
            heard.contains(&sound) && (0.05..1.0).contains(&loudest),
            "{sound:?} {loudest}"
        );
    }
}

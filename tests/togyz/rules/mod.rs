//! The vectors, positions as text, the endings, and what must hold in every rule set.

use proptest::prelude::*;
use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::support::games::*;
use crate::support::simulation::{at, named, pit};

/// From options as the command line has them, such as `--rules kalah --stones 6`.
fn rules_of(options: &str) -> Rules {
    let value_of = |option| options.split(' ').skip_while(|&word| word != option).nth(1);
    let mut rules = Rules::new(Variation::named(value_of("--rules").unwrap()).unwrap());
    if let Some(stones) = value_of("--stones") {
        rules = rules.with_stones(stones.parse().unwrap());
    }
    if value_of("--tuzdyk-ban") == Some("facing") {
        rules = rules.with_tuzdyk_ban(TuzdykBan::Facing);
    }
    rules.with_extra_turn(options.contains("--extra-turn"))
}

fn position(rules: &str, text: &str) -> Position {
    named(rules).rules().read_position(text).unwrap()
}

/// Of a table with a heading.
fn rows(table: &str) -> Vec<Vec<&str>> {
    table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect()
}

fn remarks(steps: &[Step]) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for step in steps {
        if let Step::Remark(remark) = step {
            remarks.push(*remark);
        }
    }
    remarks
}

#[test]
fn every_move_vector_holds() {
    let rows = rows(include_str!("../../data/moves.tsv"));
    assert_eq!(rows.len(), 778);
    for row in rows {
        let [options, before, legal, played, after, final_scores, _case] = row[..] else {
            panic!("{row:?}")
        };
        let mut game = Ledger::new(at(before, tournament(rules_of(options))));
        assert_eq!(game.position().to_string(), before);
        let legal_pits = game.position().legal().to_string();
        assert_eq!(legal_pits.replace(' ', ""), legal, "{row:?}");

        game.apply(Act::Move(pit(played.parse().unwrap()))).unwrap();
        let text = game.position().to_string();
        let (without_move_number, _) = text.rsplit_once(' ').unwrap();
        assert_eq!(without_move_number, after, "{row:?}");
        let scores = match game.outcome() {
            Some(Outcome { scores, .. }) => {
                format!("{} {}", scores[Player::South], scores[Player::North])
            }
            None => "-".to_owned(),
        };
        assert_eq!(scores, final_scores, "{row:?}");
    }
}

#[test]
fn every_perft_vector_holds_on_both_paths() {
    let mut rows = rows(include_str!("../../data/perft.tsv"));
    rows.push(vec!["--rules togyzkumalak", "8", "25166174"]);
    for row in rows {
        let [options, depth, count] = row[..] else {
            panic!("{row:?}")
        };
        let rules = rules_of(options);
        let depth = depth.parse().unwrap();
        let count: u64 = count.parse().unwrap();
        assert_eq!(perft(&rules.start(), depth), count, "{row:?}");
        let general = General::new(&rules.start());
        assert_eq!(sequences(rules, &general, depth), count, "{row:?}");
    }
}

#[test]
fn positions_are_read_as_people_write_them() {
    let rules = Rules::default();
    let text = "13S,2S,12S,3S,2S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,12S,12S,1S 22 15 S 4";
    for written in [
        text.into(),
        text.to_lowercase(),
        text.to_uppercase(),
        text.replace('/', ",/"),
        text.replace(',', ", "),
        format!(" {text}\n"),
    ] {
        assert_eq!(rules.read_position(&written).unwrap().to_string(), text);
    }
    assert_eq!(rules.read_position(text).unwrap().turn(), 7);
    let without_move_number = text.strip_suffix(" 4").unwrap();
    assert_eq!(rules.read_position(without_move_number).unwrap().turn(), 1);
}

#[test]
fn bare_counts_are_a_position_where_the_usual_form_gives_none() {
    let rules = Rules::default();
    let read = |text: &str| {
        rules
            .read_position(text)
            .map(|position| position.to_string())
    };
    assert_eq!(
        rules.read_position("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 S"),
        Ok(rules.start())
    );
    assert_eq!(
        read("1, 0, 0, 0, 0, 0, 0, 2, 30/1,1,t,1,1,1,1,1,1 60 61 N 7").unwrap(),
        "1S,6,2S,30S/1S,1S,t,1S,1S,1S,1S,1S,1S 60 61 N 7"
    );
    let ones = "1,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1";
    assert_eq!(read(&format!("{ones} 81 81 S")).unwrap(), "9/9 81 81 S 1");
    assert!(
        read(&format!("{ones} 72 72 S"))
            .unwrap()
            .starts_with("1S,1S")
    );

    let cause = |text: &str| read(text).unwrap_err().to_string();
    assert!(cause("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,8 0 0 S").contains("161 pebbles"));
    assert!(cause("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9 0 9 S").contains("South's row has 8 pits"));
}

#[test]
fn a_position_that_cannot_belong_to_the_rules_is_refused_with_its_cause() {
    for (rules, text, cause) in [
        ("togyzkumalak", "", "a position is"),
        ("togyzkumalak", "9/9 81 81", "a position is"),
        ("togyzkumalak", "8/9 81 81 S 1", "8 pits"),
        ("togyzkumalak", "9/8,x 81 81 S 1", "not a pit"),
        ("togyzkumalak", "9/8,999S 81 81 S 1", "not a pit"),
        ("togyzkumalak", "9/9 81 -1 S 1", "not a store"),
        ("togyzkumalak", "9/9 81 81 W 1", "S or N"),
        ("togyzkumalak", "9/9 81 81 S 0", "move number"),
        ("togyzkumalak", "9/9 255 255 S 1", "510 pebbles"),
        ("togyzkumalak", "9/9 27 27 S 1", "--stones 3"),
        ("togyzkumalak", "t,8/9 81 81 S 1", "pit 9"),
        ("togyzkumalak", "8,t/t,8 81 81 S 1", "--tuzdyk-ban"),
        ("togyzkumalak", "9/t,t,7 81 81 S 1", "two tuzdyks"),
        (
            "togyzkumalak",
            "9/9 81 81 South-is-to-move-in-this-one",
            "\"South-is-to-move-in-\" is not",
        ),
        ("kalah", "6/t,5 24 24 S 1", "no tuzdyk"),
    ] {
        let error = named(rules).rules().read_position(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_illegal_move_is_an_error_that_names_the_legal_pits() {
    for (rules, text, illegal, legal) in [
        // An empty pit.
        ("kalah", "4S,5/2S,1,2S,3 20 20 S 1", 2, "1, 3"),
        // A pit past the end of the row.
        ("kalah", "4S,5/2S,1,2S,3 20 20 S 1", 7, "1, 3"),
        // A move that does not feed.
        ("oware", "6/2S,4,2S 22 22 S 1", 1, "6"),
        // A move after the end.
        ("mangala", "6/2S,4,2S 22 22 S 1", 6, ""),
    ] {
        let position = position(rules, text);
        let error = position.play(pit(illegal)).unwrap_err();
        let message = format!("pit {illegal} cannot be played; the board allows {legal}");
        assert_eq!(error.to_string(), message);
        assert_eq!(position.after(pit(illegal)), Err(error));
    }
}

#[test]
fn pits_and_stones_exist_only_in_their_range() {
    assert_eq!(Pit::numbered(0), None);
    assert_eq!(Pit::numbered(10), None);
    assert_eq!(serde_json::to_string(&pit(9)).unwrap(), "9");
    assert_eq!(serde_json::from_str::<Pit>("9").unwrap(), pit(9));
    assert!(serde_json::from_str::<Pit>("10").is_err());

    assert!(Stones::new(0).is_err());
    assert!(Stones::new(13).is_err());
    assert!(Stones::all().map(Stones::get).eq(1..=12));
}

#[test]
#[should_panic(expected = "no row has so many pits")]
fn an_index_past_the_longest_row_is_no_pit() {
    Pit::at(MAX_PITS);
}

#[test]
fn a_set_of_pits_counts_and_loses_its_members() {
    // 128 and 129 have the top bit of their byte set.
    let rules = Rules::default();
    for text in ["9/128S,1,1S,5,1S 32 0 S 1", "9/129S,1,1S,5,1S 31 0 S 1"] {
        let mut pits = rules.read_position(text).unwrap().legal();
        assert_eq!(pits.len(), 3);
        pits.remove(pit(3));
        pits.remove(pit(4));
        assert_eq!(pits.to_string(), "1, 9");
    }
}

#[test]
fn each_player_has_a_name_and_a_side_of_a_pair() {
    let mut names = Both::from_fn(Player::name);
    assert_eq!(names, Both(["south", "north"]));
    names.swap();
    assert_eq!(names[Player::South], "north");
}

#[test]
fn each_board_and_option_belongs_to_its_own_games() {
    let games_where = |test: fn(Rules) -> bool| {
        let chosen = VARIATIONS
            .iter()
            .filter(|variation| test(Rules::new(variation)));
        chosen.map(|variation| variation.name).collect::<Vec<_>>()
    };
    assert_eq!(
        games_where(|rules| rules.with_extra_turn(true).extra_turn()),
        ["traditional", "capture-to-home", "capture-opposite"]
    );
    assert_eq!(
        games_where(|rules| rules.with_tuzdyk_ban(TuzdykBan::Facing) != rules),
        ["togyzkumalak"]
    );
    assert_eq!(
        games_where(|rules| rules.variation().chance_by_default),
        ["togyzkumalak"]
    );
    assert_eq!(
        games_where(|rules| rules.variation() == Rules::default().variation()),
        ["togyzkumalak"]
    );

    let kazakh: Vec<_> = BoardKind::Kazakh.variations().collect();
    assert_eq!(format!("{kazakh:?}"), "[togyzkumalak, bestemshe]");
}

#[test]
fn a_majority_does_not_end_a_game_with_dice_but_a_fixed_target_does() {
    for (rules, without_dice, with_dice) in [
        ("togyzkumalak", Some(82), None),
        ("bestemshe", Some(26), None),
        ("oware", Some(25), None),
        ("trysse", Some(21), Some(21)),
        ("mangala", None, None),
    ] {
        let rules = named(rules).rules();
        assert_eq!(rules.target(false), without_dice, "{rules:?}");
        assert_eq!(rules.target(true), with_dice, "{rules:?}");
    }
}

#[test]
fn an_extra_move_belongs_to_the_same_turn() {
    let mut history = History::new(named("kalah").rules().start());
    assert_eq!(history.previous(), None);
    // South's pit 3 and North's pit 3 each end at home.
    for (number, keeps_turn, turn, move_number) in [
        (3, true, 1, 1),
        (1, false, 2, 1),
        (3, true, 2, 1),
        (1, false, 3, 2),
        (3, false, 4, 2),
        (3, false, 5, 3),
        (4, false, 6, 3),
    ] {
        let played = history.position().play(pit(number)).unwrap();
        assert_eq!(played.keeps_turn(), keeps_turn, "{}", played.before);
        assert_eq!(played.after.turn(), turn);
        assert_eq!(played.after.move_number(), move_number);
        history.push(played.after);
        assert_eq!(history.previous(), Some(&played.before));
    }
}

#[test]
fn the_quiet_run_begins_where_a_store_last_grew() {
    let start = named("kalah").rules().start();
    let after_gain = start.after(pit(6)).unwrap();
    let after_quiet_move = after_gain.after(pit(1)).unwrap();
    let mut history = History::new(start);
    history.push(after_gain);
    history.push(after_quiet_move);
    assert_eq!(history.quiet_run(), [after_gain, after_quiet_move]);
}

#[test]
fn passing_changes_only_the_mover() {
    let passed = position("kalah", "4S,5/2S,1,2S,3 20 20 S 7").passed();
    assert_eq!(passed.to_string(), "4S,5/2S,1,2S,3 20 20 N 7");
}

#[test]
fn feeding_is_a_duty_only_where_it_bars_a_move() {
    for (rules, text, must_feed) in [
        ("oware", "6/2S,4,2S 22 22 S 1", true),
        ("trysse", "6/2S,4,6S 20 20 S 1", true),
        // Every move feeds.
        ("oware", "6/4,2S,2S 22 22 S 1", false),
        // The opponent has a stone.
        ("oware", "1S,5/2S,4,2S 21 22 S 1", false),
        ("kalah", "6/2S,4,2S 22 22 S 1", false),
    ] {
        assert_eq!(
            position(rules, text).must_feed(),
            must_feed,
            "{rules} {text}"
        );
    }
}

#[test]
fn a_move_says_what_it_captures() {
    struct Capture {
        rules: &'static str,
        text: &'static str,
        number: u8,
        remark: Remark,
        count: u8,
        gain: u8,
    }
    let lone_stone_facing_five = "1S,5S,4/1S,4,1S 20 20 S 1";
    let captures = [
        Capture {
            rules: "togyzkumalak",
            text: "1S,7,5S/8,1S 77 78 S 1",
            number: 9,
            remark: Remark::EvenCapture(6),
            count: 6,
            gain: 6,
        },
        Capture {
            rules: "mangala",
            text: "1S,4,5S/1S,4,3S 19 19 S 1",
            number: 6,
            remark: Remark::EvenCup(6),
            count: 6,
            gain: 7,
        },
        Capture {
            rules: "kalah",
            text: lone_stone_facing_five,
            number: 1,
            remark: Remark::CaptureAcross(6),
            count: 6,
            gain: 6,
        },
        Capture {
            rules: "mangala",
            text: lone_stone_facing_five,
            number: 1,
            remark: Remark::CaptureAcross(6),
            count: 6,
            gain: 6,
        },
        Capture {
            rules: "capture-to-home",
            text: lone_stone_facing_five,
            number: 1,
            remark: Remark::CaptureAcross(5),
            count: 5,
            gain: 5,
        },
        Capture {
            rules: "capture-opposite",
            text: lone_stone_facing_five,
            number: 1,
            remark: Remark::GatherAcross(5),
            count: 5,
            gain: 0,
        },
        Capture {
            rules: "trysse",
            text: "5S,5/1S,2S,4 20 20 S 1",
            number: 1,
            remark: Remark::OwnCapture(3),
            count: 3,
            gain: 3,
        },
        Capture {
            rules: "oware",
            text: "5S,4,1S/5,1S 20 21 S 1",
            number: 6,
            remark: Remark::ChainCapture(2),
            count: 2,
            gain: 2,
        },
    ];
    for Capture {
        rules,
        text,
        number,
        remark,
        count,
        gain,
    } in captures
    {
        let played = position(rules, text).play(pit(number)).unwrap();
        assert_eq!(remarks(&played.steps), [remark], "{rules}");
        assert!(remark.is_capture());
        assert_eq!(remark.count(), count);
        assert_eq!(played.gain(), gain, "{rules}");
        assert_eq!(played.captures(), gain > 0, "{rules}");
        assert!(!played.makes_tuzdyk());
    }
}

#[test]
fn a_move_says_why_it_makes_a_tuzdyk_or_goes_on_or_does_neither() {
    for (rules, text, number, remark) in [
        (
            "togyzkumalak",
            "8,2S/8,1S 79 80 S 1",
            9,
            Some(Remark::Tuzdyk),
        ),
        (
            "togyzkumalak",
            "7,t,2S/8,1S 79 80 S 1",
            9,
            Some(Remark::HasTuzdyk),
        ),
        (
            "togyzkumalak",
            "2S,8/8,10S 75 75 S 1",
            9,
            Some(Remark::LastPitBarred),
        ),
        (
            "togyzkumalak",
            "8,2S/t,7,1S 79 80 S 1",
            9,
            Some(Remark::TuzdykBanned),
        ),
        // The last pebble falls into the tuzdyk.
        ("togyzkumalak", "2S,7,t/8,1S 79 80 S 1", 9, None),
        // Three in a game with no tuzdyk.
        ("bestemshe", "4,2S/4,1S 23 24 S 1", 5, None),
        ("mmp", "1S,5/1S,1S,4 22 23 S 1", 1, Some(Remark::Relay)),
        (
            "kalah",
            "1S,5/1S,4,1S 22 23 S 1",
            6,
            Some(Remark::ExtraMove),
        ),
        // The last stone goes home, but the game is over.
        ("kalah", "1S,5/5,1S 23 23 S 1", 6, None),
    ] {
        let played = position(rules, text).play(pit(number)).unwrap();
        assert_eq!(remarks(&played.steps), remark.as_slice(), "{rules} {text}");
        assert_eq!(
            played.makes_tuzdyk(),
            remark == Some(Remark::Tuzdyk),
            "{rules} {text}"
        );
        if let Some(remark) = remark {
            assert!(!remark.is_capture());
            assert_eq!(remark.count(), 0);
        }
    }
}

#[test]
fn pebbles_are_rearranged_only_on_the_same_board_with_as_many() {
    let start = |options| rules_of(options).start();
    let kalah = start("--rules kalah --stones 5");
    assert_eq!(
        rearrange(&kalah, &start("--rules oware --stones 5")),
        Some(Vec::new())
    );
    assert_eq!(rearrange(&kalah, &start("--rules kalah --stones 6")), None);
    assert_eq!(
        rearrange(&kalah, &start("--rules bestemshe --stones 6")),
        None
    );
}

#[test]
fn oware_captures_a_chain_from_the_last_cup_backwards() {
    // North's cups 1 to 4 come to 2, 4, 3 and 2, so the chain stops at the second.
    let before = position("oware", "2,1S,2S,3S,1S/5,4S 19 18 S 1");
    let played = before.play(pit(6)).unwrap();
    let capture = |number, count| Step::Carry {
        from: Place::Hole(Hole {
            row: Player::North,
            pit: pit(number),
        }),
        to: Place::Store(Player::South),
        count,
    };
    let after_sowing = [
        Step::Remark(Remark::ChainCapture(5)),
        capture(4, 2),
        capture(3, 3),
    ];
    assert_eq!(played.steps[5..], after_sowing);
}

#[test]
fn oware_says_why_a_move_that_would_take_all_takes_nothing() {
    let before = position("oware", "4,2S,1S/5,2S 22 21 S 1");
    let played = before.play(pit(6)).unwrap();
    assert_eq!(remarks(&played.steps), [Remark::WouldTakeAll]);
    assert_eq!(played.gain(), 0);
    assert!(!played.captures());
}

#[test]
fn the_sweep_says_who_takes_the_rows() {
    let one_row = "6/2S,4,2S 24 20 N 1";
    let both_rows = "1S,5/2S,4,1S 24 20 N 1";
    let no_row = "6/6 28 20 N 1";
    for (rules, text, ending, said, stores) in [
        (
            "kalah",
            one_row,
            Ending::NoMove,
            Some(Remark::Sweep),
            [28, 20],
        ),
        (
            "mangala",
            one_row,
            Ending::NoMove,
            Some(Remark::EmptyRowTakesRest),
            [24, 24],
        ),
        (
            "mangala",
            both_rows,
            Ending::Repetition,
            Some(Remark::Sweep),
            [27, 21],
        ),
        ("mangala", no_row, Ending::NoMove, None, [28, 20]),
        ("trysse", both_rows, Ending::Target, None, [24, 20]),
    ] {
        let (board, steps) = position(rules, text).sweep(ending);
        assert_eq!(remarks(&steps), said.as_slice(), "{rules} {text}");
        assert_eq!(
            Player::BOTH.map(|player| board.store(player)),
            stores,
            "{rules} {text}"
        );
    }
}

#[test]
fn every_game_and_remark_has_its_words_in_every_language() {
    let mut ids = Vec::new();
    for Variation { name, .. } in VARIATIONS {
        ids.extend([name.to_string(), format!("{name}-line")]);
    }
    for remark in Remark::iter() {
        ids.push(format!("remark-{}", remark.name()));
    }
    for language in Language::iter() {
        let messages = messages_of(language);
        for id in &ids {
            assert!(
                messages.contains(&format!("\n{id} =")),
                "{language:?} lacks {id}"
            );
        }
    }
}

#[test]
fn the_third_occurrence_ends_the_game_and_each_takes_their_row() {
    let two_pebbles = at("4,1S/1S,4 24 24 S 1", named("bestemshe"));
    let mut game = Ledger::new(two_pebbles);
    while game.due().is_some() {
        let last_pit = game.position().legal().last().unwrap();
        game.apply(Act::Move(last_pit)).unwrap();
    }
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.reason, Reason::Board(Ending::Repetition));
    assert_eq!(outcome.scores, Both([25, 25]));
    // Each pebble takes five moves to reach the other's pit.
    assert_eq!(game.acts().len(), 20);
}

#[test]
fn two_hundred_moves_with_no_gain_end_the_game() {
    // Any distinct positions with the same stores will do for the count.
    let fifty_in_two_pits = |shift: u32| format!("7,{}S,{}S", 1 + shift, 49 - shift);
    let nth_position = |index: u32| {
        let north = fifty_in_two_pits(index % 40);
        let south = fifty_in_two_pits(index / 40);
        position("togyzkumalak", &format!("{north}/{south} 31 31 S 1"))
    };
    let mut history = History::new(nth_position(0));
    for index in 1..=200 {
        assert_eq!(history.ending(false), None);
        history.push(nth_position(index));
    }
    assert_eq!(history.ending(false), Some(Ending::NoProgress));
}

/// The pebbles in each place.
fn counts(position: &Position) -> Vec<u8> {
    position
        .places()
        .map(|place| position.count(place))
        .collect()
}

/// The [`counts`] after some steps, which are applied as the window does, knowing no rule.
fn perform(before: &Position, steps: &[Step]) -> Vec<u8> {
    let index = |place| before.places().position(|other| other == place).unwrap();
    let mut counts = counts(before);
    let mut hand = 0;
    for &step in steps {
        match step {
            Step::Lift { from, count } => {
                counts[index(Place::Hole(from))] -= count;
                hand += count;
            }
            Step::Drop { to } => {
                hand -= 1;
                counts[index(to)] += 1;
            }
            Step::Hop { from, to } => {
                counts[index(Place::Hole(from))] -= 1;
                counts[index(to)] += 1;
            }
            Step::Carry { from, to, count } => {
                counts[index(from)] -= count;
                counts[index(to)] += count;
            }
            Step::MakeTuzdyk(_) | Step::Remark(_) => {}
        }
    }
    assert_eq!(hand, 0, "pebbles are left in the hand");
    counts
}

/// What has to hold of any move in any rule set.
fn assert_sound(played: &Move) {
    let Move {
        before,
        after,
        from,
        steps,
        ..
    } = played;
    let rules = before.rules();
    assert_eq!(counts(after).iter().sum::<u8>(), rules.pebbles());
    assert_eq!(perform(before, steps), counts(after));
    assert_eq!(before.after(from.pit), Ok(*after));
    assert_eq!(rules.read_position(&after.to_string()), Ok(*after));

    let back_to_start = rearrange(after, &rules.start()).unwrap();
    assert_eq!(perform(after, &back_to_start), counts(&rules.start()));

    let (swept, _) = after.sweep(Ending::NoMove);
    for player in Player::BOTH {
        assert!(after.store(player) >= before.store(player));
        assert_eq!(after.swept_store(player), swept.store(player));
    }
    for number in 1..=9 {
        let is_legal = after.legal().contains(pit(number));
        assert_eq!(after.after(pit(number)).is_ok(), is_legal, "{after}");
    }
}

/// The text of a position from a random game with one character changed, so that it is often still sound.
fn nearly_a_position() -> impl Strategy<Value = (Rules, String)> {
    let edit = (any::<prop::sample::Index>(), "[0-9SNt,/ ]?");
    (any_rules(), 0..40_usize, any::<u64>(), edit).prop_map(|(rules, acts, seed, (index, new))| {
        let mut text = random_game(tournament(rules), acts, seed)
            .position()
            .to_string();
        let index = index.index(text.len());
        text.replace_range(index..=index, &new);
        (rules, text)
    })
}

/// A text is refused with a message, or gives a sound position that is written and read back.
fn assert_read_soundly(rules: Rules, text: &str) {
    match rules.read_position(text) {
        Ok(position) => {
            assert_eq!(counts(&position).iter().sum::<u8>(), rules.pebbles());
            assert_eq!(rules.read_position(&position.to_string()), Ok(position));
            for pit in position.legal() {
                assert_sound(&position.play(pit).unwrap());
            }
        }
        Err(error) => {
            let message = error.to_string();
            assert!(!message.contains(char::is_control), "{message:?}");
            assert!(message.chars().count() < 300, "{message}");
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn every_game_keeps_its_pebbles_and_ends(rules in any_rules(), chance: bool, seed: u64) {
        let game = random_game(Setup { chance, seed, ..Setup::usual(rules) }, 100_000, seed);
        let outcome = game.outcome().expect("the game did not end");
        prop_assert_eq!(perform(game.position(), &outcome.sweep), counts(&outcome.board));
        for played in moves(&game) {
            assert_sound(&played);
            let animation = Animation::sowing(&played, 1);
            prop_assert!(animation.length() <= 4.0);
        }
    }

    #[test]
    fn the_packed_board_agrees_with_sowing_pebble_by_pebble(
        stones in any_stones(),
        ban in prop::sample::select(&[TuzdykBan::SameNumber, TuzdykBan::Facing]),
        seed: u64,
    ) {
        let rules = Rules::default().with_stones(stones).with_tuzdyk_ban(ban);
        for played in moves(&random_game(Setup::usual(rules), 1000, seed)) {
            assert_packed_agrees::<Togyzkumalak>(&played.before);
        }
        let kalah = rules_of("--rules kalah").with_stones(stones);
        for played in moves(&random_game(Setup::usual(kalah), 1000, seed)) {
            assert_packed_agrees::<Kalah>(&played.before);
        }
    }

    #[test]
    fn no_text_upsets_the_position_reader(text in "[0-9SNt,/ ]{0,40}|\\PC{0,40}", rules in any_rules()) {
        assert_read_soundly(rules, &text);
    }

    #[test]
    fn a_mistyped_position_is_refused_or_sound((rules, text) in nearly_a_position()) {
        assert_read_soundly(rules, &text);
    }
}

/// All that the search can ask of a node.
#[derive(Debug, PartialEq)]
struct NodeFacts {
    key: u64,
    stores: Stores,
    mover: Player,
    moves: Pits,
    swept_lead: i32,
}

impl NodeFacts {
    fn of(node: impl Node) -> Self {
        Self {
            key: node.key(),
            stores: node.stores(),
            mover: node.mover(),
            moves: node.moves(),
            swept_lead: node.swept_lead(),
        }
    }
}

fn assert_packed_agrees<N: Node>(position: &Position) {
    let packed = N::new(position);
    assert_eq!(packed.moves(), position.legal());
    assert_eq!(packed.swept_lead(), General::new(position).swept_lead());
    for pit in position.legal() {
        let by_packed = NodeFacts::of(packed.play(pit));
        let by_rules = NodeFacts::of(N::new(&position.after(pit).unwrap()));
        assert_eq!(by_packed, by_rules, "{position}, pit {pit}");
    }
}

#[test]
fn the_packed_kalah_board_sows_any_handful_from_any_cup() {
    let rules = rules_of("--rules kalah").with_stones(Stones::new(12).unwrap());
    for count in 1..rules.pebbles() {
        let store = rules.pebbles() - count - 1;
        for row in [
            format!("{count}S,5"),
            format!("2,{count}S,3"),
            format!("5,{count}S"),
        ] {
            let text = format!("1,1S,4/{row} {store} 0 S 1");
            assert_packed_agrees::<Kalah>(&rules.read_position(&text).unwrap());
        }
    }
}

#[test]
fn the_packed_board_sows_any_handful_from_any_pit() {
    let rules = Rules::default().with_stones(Stones::new(12).unwrap());
    for count in 1..=rules.pebbles() {
        let store = rules.pebbles() - count;
        for rows in [
            format!("9/{count}S,8"),
            format!("2,t,6/4,{count}S,t,3"),
            format!("9/8,{count}S"),
        ] {
            let text = format!("{rows} {store} 0 S 1");
            assert_packed_agrees::<Togyzkumalak>(&rules.read_position(&text).unwrap());
        }
    }
}

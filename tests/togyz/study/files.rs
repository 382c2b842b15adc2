//! Files of games on the study board: the list, the other games from a position, and a wrong record.

use super::*;

const TOURNAMENT: &str = r#"[Date "2026.03.08"] [White "Aida"] [Black "Болат"]
1. 76 98 2. 89 1-0

[Date "2026.03.09"] [White "Болат"] [Black "Dana"]
1. 76 98 2. 11 0-1

[Date "2025.03.08"] [White "Dana"] [Black "Aida"]
1. 76 55 1/2-1/2

[White "Dana"] [Black "Erlan"]
1. 98 *
"#;

#[test]
fn games_are_found_by_name_date_result_and_number() {
    let games = games_of(TOURNAMENT);
    for (query, found) in [
        ("", &[0, 1, 2, 3][..]),
        ("бол", &[0, 1]),
        ("aida DANA", &[2]),
        ("2026", &[0, 1]),
        ("08.03.2025", &[2]),
        ("2026-03-09", &[1]),
        ("dana 0-1", &[1]),
        ("1/2", &[2]),
        ("#4", &[3]),
        ("nobody", &[]),
    ] {
        assert_eq!(games.search(query), found, "{query}");
    }
}

#[test]
fn a_whole_name_finds_no_longer_ones() {
    let games = games_of(&TOURNAMENT.replace("Erlan", "Aidana Serik"));
    assert_eq!(games.search("aida"), [0, 2]);
    assert_eq!(games.search("aid"), [0, 2, 3]);
}

#[test]
fn the_list_opens_a_game_and_the_board_tells_what_others_played_there() {
    let mut sim = studying(TOURNAMENT);
    sim.type_text("dana 0-1");
    sim.choose("2.  Болат – Dana");
    sim.use_tool(StudyCommand::Step(Direction::Right));
    sim.think();
    let others = sim.analysis().other_games.unwrap();
    let told = others.moves.iter();
    let told: Vec<_> = told
        .map(|next| (&*next.text, &*next.games, next.percentage))
        .collect();
    assert_eq!(told, [("98", "2", Some(50)), ("55(10)", "1", Some(50))]);

    sim.type_pits("9");
    sim.think();
    sim.use_tool(Tool::GamesFromHere);
    assert_eq!(
        sim.labels()[..3],
        ["1.  Aida – Болат", "2.  Болат – Dana", "Find problems"]
    );
    sim.enter(1);
    assert_eq!(sim.study().setup.names[Player::South], "Aida");
    assert_eq!(sim.route(), "79");
}

#[test]
fn a_position_is_found_by_any_order_of_moves() {
    let start = "[FEN \"1S,1,1S,1,1S,4/1S,1,1S,6 78 79 S 1\"]";
    let games = games_of(&format!(
        "{start} 1. 12 56 2. 34 *\n\n{start} 1. 34 56 2. 12 *"
    ));
    assert!(games.games.iter().all(|game| game.mistake.is_none()));
    let end = *games.games[0].study.game().position();
    assert_eq!(games.played_from(&end).games, [0, 1]);
}

#[test]
fn a_wrong_record_opens_as_far_as_its_mistake_and_keeps_the_rest_in_sight() {
    let sim = studying("1. 76 98\n2. 89 {good} 11\n3. 99 55 4. 33 0-1");
    assert_eq!(sim.route(), "798");
    let Below::Trouble(text) = sim.below_board() else {
        panic!("the mistake is not shown");
    };
    assert!(text.contains("line 2") && text.contains("11"), "{text}");
    assert!(moves_text(sim.study()).ends_with("{good 11 3. 99 55 4. 33 0-1} *"));
}

#[test]
fn a_paste_is_a_position_of_any_rules_or_a_game_and_otherwise_says_what_is_wrong() {
    let paste = |text| read_paste(text, Rules::default()).map_err(|error| error.to_string());
    let kalah = named("kalah").rules();
    let position = kalah.start().to_string();
    assert_eq!(
        read_paste(&position, kalah).unwrap(),
        Arrival::Position(kalah.start())
    );
    assert!(matches!(paste(&position), Ok(Arrival::Position(_))));
    assert!(matches!(paste(LESSON), Ok(Arrival::Games(_))));
    for (text, cause) in [
        ("", "no game"),
        ("see you on Friday", "no game"),
        ("8,1S/1S,8 80 79 S 1", "161"),
        ("1. 77", "line 1"),
    ] {
        let error = paste(text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_failure_is_told_and_changes_nothing() {
    let mut sim = studying(LESSON);
    sim.use_tool(Tool::Paste);
    sim.answer_transfer(Arrival::Failed {
        title: "failed-paste",
        cause: Complaint::verbatim("the cause"),
    });
    assert!(sim.dialog().paragraphs.concat().contains("the cause"));
    sim.enter(1);
    assert_eq!(sim.study(), &study_of(LESSON));
}

#[test]
fn a_records_mistake_is_told_in_the_windows_language() {
    for (language, in_a_file, in_a_paste) in [
        (
            Language::Russian,
            "записано 12, но на доске выходит 11",
            "строка 1: «--» — пропуск хода",
        ),
        (
            Language::Kazakh,
            "12 деп жазылған, бірақ тақтада 11 шығады",
            "1-жол: «--» — жүрісті өткізу",
        ),
    ] {
        let mut sim = Simulation::at_dialog_with(usual(), speaking(language));
        sim.open(Opening::Games(games_of("1. 32 98 2. 12")));
        sim.watch();
        let Below::Trouble(told) = sim.below_board() else {
            panic!("no mistake is shown");
        };
        assert!(told.contains(in_a_file), "{told}");

        sim.use_tool(Tool::Paste);
        let Unread(cause) = read_paste("1. -- 98", Rules::default()).unwrap_err();
        sim.answer_transfer(Arrival::Failed {
            title: "failed-paste",
            cause,
        });
        let told = sim.dialog().paragraphs.concat();
        assert!(told.contains(in_a_paste), "{told}");
    }
}

#[test]
fn only_a_study_that_is_new_gets_todays_date() {
    let date_of = |study: &Study| study_of(&StudyFiles::new(None).record(study)).date;
    assert_ne!(date_of(&Study::from_position(Rules::default().start())), "");
    for record in ["1. 32 98", "[White \"Aida\"]\n1. 32 98 *"] {
        assert_eq!(date_of(&study_of(record)), "", "{record}");
    }
}

#[test]
fn a_slow_file_does_not_push_aside_a_game_that_was_begun_meanwhile() {
    let mut sim = Simulation::at_dialog(usual());
    sim.input(Input::Dropped("games.pgn".into()));
    sim.choose("Play");
    sim.answer_transfer(Arrival::Games(games_of(LESSON)));
    assert!(sim.table().live().is_some());
}

#[test]
fn a_lesson_is_printed_under_its_title_which_takes_the_place_of_a_sites_number() {
    let mut sim = studying(&LESSON.replace("Cup", "9263922"));
    sim.use_tool(Tool::Details);
    sim.choose("Title: …");
    sim.type_text("Lesson 1: tempo");
    sim.enter(1);
    sim.escape();

    sim.use_tool(Tool::Print);
    sim.answer_transfer(Arrival::Folder(Arc::new(Folder {
        path: Some("club".into()),
        entries: Vec::new(),
    })));
    sim.choose("Save");
    let [(_, Transfer::Write { path, agreed, .. })] = &sim.take_transfers()[..] else {
        panic!("nothing is written");
    };
    assert_eq!(path.to_str(), Some("club/Lesson 1- tempo.pdf"));
    assert_eq!(*agreed, None);
}

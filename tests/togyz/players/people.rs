//! Whom a game counts for, and what it does to them.

use rand::RngExt;

use super::*;
use crate::support::seeded;

fn rating(people: &People, name: &str) -> u16 {
    people.find(name).unwrap().standing.rating()
}

#[test]
fn a_name_is_the_same_in_any_case_spacing_or_form() {
    let spellings = [
        "Йосиф Straße",
        "  йосиф   STRASSE ",
        "И\u{306}осиф\u{a0}Straße",
        "\u{feff}Йосиф\tＳtraße\u{200b}",
    ];
    let people = people_of(&spellings.map(|name| win(name, "")));
    assert_eq!(tallies(&people), [("Йосиф Straße", 4, 4)]);

    let others = people_of(&[win("Anna", "Ann A"), win("Әлі", "Али")]);
    assert_eq!(others.named().len(), 4);
}

#[test]
fn a_game_counts_only_for_the_people_who_finished_it() {
    let named_computer = against(level(3), between("Aida", "Robot"));
    let mut given_up = Ledger::new(between("Aida", "Dana"));
    given_up.apply(Act::Move(pit(7))).unwrap();
    let people = people_of(&[
        game_of(named_computer, None),
        given_up,
        win("", "Aida"),
        win("", " "),
    ]);
    assert_eq!(tallies(&people), [("Aida", 2, 0), ("Dana", 0, 0)]);
    let standing = &people.find("Aida").unwrap().standing;
    assert_eq!(standing.draws, 1);
    assert_eq!(standing.ratings(9).len(), 2, "a guest has no rating");
    assert!(people.find(NAMELESS).is_none());
}

#[test]
fn a_level_is_beaten_in_one_game_with_a_hint_too_but_not_from_a_set_up_position() {
    let mut hinted = Ledger::new(against(level(4), between("Aida", "")));
    hinted.note_hint(Player::South);
    hinted.apply(Act::Resign(Player::North)).unwrap();
    let set_up = against(level(20), at(ONE_CAPTURE_FROM_60, between("Aida", "")));
    let mut people = people_of(&[hinted, against_level(9, "Aida", Player::North)]);
    let before = rating(&people, "Aida");
    enter(&mut people, &game_of(set_up, Some(Player::South)));

    let progress = &people.find("Aida").unwrap().progress;
    let beaten = |rules| Vec::from_iter(progress.levels_beaten(Variation::named(rules).unwrap()));
    assert_eq!(beaten("togyzkumalak"), [level(4)]);
    assert_eq!(beaten("oware"), []);
    assert_eq!(rating(&people, "Aida"), before);
}

#[test]
fn a_rating_settles_at_the_level_that_somebody_is_a_match_for() {
    let mut random = seeded(3);
    for own in [2, 8, 15] {
        let mut people = People::default();
        for _ in 0..300 {
            let opponent = random.random_range(own - 1..=own + 1);
            let winner =
                match random.random_bool(0.5 + 0.2 * (f64::from(own) - f64::from(opponent))) {
                    true => Player::South,
                    false => Player::North,
                };
            enter(&mut people, &against_level(opponent, "Aida", winner));
        }
        let last = people.find("Aida").unwrap().standing.ratings(199);
        let mean = last.into_iter().map(u32::from).sum::<u32>() / 200;
        let anchor = rating_of_level(level(own));
        assert!(mean.abs_diff(anchor.into()) < 70, "{mean} at {anchor}");
    }
}

#[test]
fn a_former_name_means_the_same_player_until_somebody_takes_it() {
    let mut people = people_of(&[win("Aida", "Dana")]);
    people.change(&Deed::Rename("Aida K".into()).by("Aida"));
    enter(&mut people, &win("Aida", "Dana"));
    assert_eq!(tallies(&people), [("Aida K", 2, 2), ("Dana", 2, 0)]);

    people.change(&Deed::Join.by("Aida"));
    enter(&mut people, &win("Dana", "Aida"));
    people.change(&Deed::Rename("dana".into()).by("Aida"));
    assert_eq!(
        tallies(&people),
        [("Aida", 1, 0), ("Aida K", 2, 2), ("Dana", 3, 1)]
    );
}

#[test]
fn a_merge_gives_what_one_name_would_have_given() {
    let games = |other_name| {
        [
            win("Aida", "Dana"),
            against_level(5, other_name, Player::South),
            win("Dana", other_name),
            win("Aida", other_name),
        ]
    };
    let mut merged = people_of(&games("Аида"));
    merged.change(&lesson("sow").by("Аида"));
    merged.change(&Deed::MergeInto("Aida".into()).by("Аида"));
    let mut as_one = people_of(&games("Aida"));
    as_one.change(&lesson("sow").by("Aida"));

    assert_eq!(tallies(&merged), [("Aida", 4, 3), ("Dana", 2, 1)]);
    for name in ["Aida", "Dana"] {
        let [one, other] = [&merged, &as_one].map(|people| people.find(name).unwrap());
        assert_eq!(one.standing, other.standing);
        assert_eq!(one.progress, other.progress);
    }
}

#[test]
fn a_deleted_player_leaves_the_others_as_they_were_and_comes_back_only_as_somebody_new() {
    let mut people = people_of(&[win("Aida", "Dana")]);
    let before = rating(&people, "Dana");
    people.change(&Deed::Delete.by("Aida"));
    enter(&mut people, &Ledger::new(between("Aida", "Dana")));
    assert_eq!(tallies(&people), [("Dana", 1, 0)]);
    assert_eq!(rating(&people, "Dana"), before);

    enter(&mut people, &win("Dana", "Aida"));
    assert_eq!(tallies(&people), [("Aida", 1, 0), ("Dana", 2, 1)]);
}

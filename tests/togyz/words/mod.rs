//! The language files.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;
use togyz::internals::*;

pub fn message_ids(language: Language) -> BTreeSet<&'static str> {
    let lines = messages_of(language).lines();
    let definitions = lines.filter(|line| !line.starts_with([' ', '#']));
    definitions
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .collect()
}

#[test]
fn every_language_has_every_message_and_the_font_every_letter() {
    for language in Language::iter() {
        let file = messages_of(language);
        assert!(fluent_bundle::FluentResource::try_new(file.into()).is_ok());
        assert_eq!(message_ids(language), message_ids(Language::English));
        let missing = file
            .chars()
            .find(|&letter| letter != '\n' && !has_glyph(letter));
        assert_eq!(missing, None);
    }
}

/// A name that the code does not give would show in place of the mistake's cause.
#[test]
fn each_complaint_names_the_same_values_in_every_language() {
    let values_in = |language| {
        let (_, complaints) = messages_of(language).split_once("\nverbatim =").unwrap();
        let names = |line: &'static str| {
            BTreeSet::from_iter(
                line.split("{ $")
                    .skip(1)
                    .filter_map(|rest| rest.split(' ').next()),
            )
        };
        Vec::from_iter(complaints.lines().map(names))
    };
    for language in Language::iter() {
        assert_eq!(values_in(language), values_in(Language::English));
    }
}

#[test]
fn russian_has_its_three_plurals() {
    for (count, text) in [
        (1, "1 кумалак"),
        (2, "2 кумалака"),
        (5, "5 кумалаков"),
        (11, "11 кумалаков"),
        (21, "21 кумалак"),
        (22, "22 кумалака"),
    ] {
        assert_eq!(
            Words(Language::Russian).pebbles(BoardKind::Kazakh, count),
            text
        );
    }
}

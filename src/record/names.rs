//! What other programs and people call the games.

use crate::rules::Variation;

/// In lower case, and without spaces and hyphens. A heading may have any of them.
const PROPER_NAMES: [(&str, &[&str]); 6] = [
    (
        "togyzkumalak",
        &[
            "togyzkumalak",
            "togyzqumalaq",
            "toguzkumalak",
            "toguzkorgool",
            "тоғызқұмалақ",
            "тогызкумалак",
            "тогузкумалак",
            "тогузкоргоол",
        ],
    ),
    ("bestemshe", &["bestemshe", "бестемше"]),
    (
        "oware",
        &[
            "oware",
            "owareabapa",
            "abapa",
            "awale",
            "awalé",
            "awari",
            "оваре",
            "овари",
            "авале",
        ],
    ),
    (
        "mangala",
        &[
            "mangala",
            "мангала",
            "мангале",
            "мангалы",
            "мангалу",
            "маңғала",
        ],
    ),
    ("kalah", &["kalah", "kalaha", "калах"]),
    ("trysse", &["trysse", "трюссе"]),
];

fn by_proper_name(letters: &str) -> Option<&'static Variation> {
    // Kazakh and Russian put endings on a name, as in `бестемшеден`.
    let is_ending = |name: &str, ending: &str| {
        ending.is_empty() || (!name.is_ascii() && ending.chars().count() <= 3)
    };
    let is_it = |name: &&str| {
        letters
            .strip_prefix(name)
            .is_some_and(|ending| is_ending(name, ending))
    };
    let mut games = PROPER_NAMES.iter();
    let (name, _) = games.find(|(_, names)| names.iter().any(is_it))?;
    Variation::named(name)
}

/// By a tag's whole value.
pub fn variation_named(text: &str) -> Option<&'static Variation> {
    Variation::named(text).or_else(|| by_proper_name(&text.to_lowercase().replace([' ', '-'], "")))
}

/// Each game that a heading names, once. A name may be written as two words.
pub fn variations_in(text: &str) -> Vec<&'static Variation> {
    let mut found = Vec::new();
    let mut previous = String::new();
    let words = text.split(|each: char| !each.is_alphabetic());
    for word in words.filter(|word| !word.is_empty()).map(str::to_lowercase) {
        let named = by_proper_name(&word).or_else(|| by_proper_name(&(previous + &word)));
        found.extend(named.filter(|variation| !found.contains(variation)));
        previous = word;
    }
    found
}

/// The game that Aualé's letters and positions belong to, unless a record says otherwise.
pub fn oware() -> &'static Variation {
    Variation::named("oware").expect("Oware is among the variations")
}

//! An export has all that its source says, and nothing that neither the source nor the board does.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::option;

use super::*;
use crate::support::games::{moves, seeded_cases};

/// What an export has where its source says nothing.
const BLANK_TAGS: [&str; 6] = [
    "Event \"?\"",
    "Site \"?\"",
    "Date \"????.??.??\"",
    "Round \"?\"",
    "White \"?\"",
    "Black \"?\"",
];

#[derive(Clone, Debug)]
struct Source {
    game: Ledger,
    tags: Vec<(&'static str, String)>,
    heading: Vec<String>,
    /// For each move.
    remarks: Vec<Option<String>>,
    result: &'static str,
    last_words: Option<String>,
}

impl Source {
    fn text(&self) -> String {
        let mut text = String::from_iter(self.heading.iter().map(|line| format!("{line}\n")));
        for (name, value) in &self.tags {
            text += &format!("[{name} \"{value}\"]\n");
        }
        for (index, played) in moves(&self.game).iter().enumerate() {
            let remark = self
                .remarks
                .get(index)
                .cloned()
                .flatten()
                .unwrap_or_default();
            text += &format!("{} {played} {remark}\n", played.before.numbering());
        }
        format!(
            "{text}{} {}",
            self.result,
            self.last_words.as_deref().unwrap_or_default()
        )
    }
}

/// They are unlike every word of a record's own, and unlike each other.
fn any_words() -> impl Strategy<Value = String> {
    "(Qu[a-z]{5}|Жұ[а-я]{5})( (zy[a-z]{5}|ғы[а-я]{5})){1,2}"
}

fn any_remark(is_typed: bool) -> impl Strategy<Value = String> {
    let forms = [
        "{@}", "; @", "(@)", "{@} $16", "±", "+-", "!? {@}", "∞ {@}", "$140", "@", "# @", "// @",
        "👍", "[@]",
    ];
    let known = if is_typed { forms.len() } else { 9 };
    (select(forms[..known].to_vec()), any_words())
        .prop_map(|(form, words)| form.replace('@', &words))
}

fn any_tags() -> impl Strategy<Value = Vec<(&'static str, String)>> {
    let names = vec![
        "Event",
        "Site",
        "Date",
        "Round",
        "White",
        "P2",
        "Annotator",
        "My_Tag",
    ];
    let tags = (
        proptest::sample::subsequence(names, 0..=8),
        vec(any_words(), 8),
    );
    let reasons = vec![
        "Normal",
        "Time forfeit",
        "resignation",
        "agreement",
        "abandoned",
    ];
    (tags, option::of(select(reasons))).prop_map(|((names, values), reason)| {
        let reason = reason.map(|reason| ("Termination", reason.to_owned()));
        names.into_iter().zip(values).chain(reason).collect()
    })
}

prop_compose! {
    fn any_source()(is_typed in any::<bool>())(
        acts in 1..200_usize,
        seed in any::<u64>(),
        tags in any_tags(),
        heading in vec(prop_oneof![any_words(), "Qu[a-z]{5} - Жұ[а-я]{5}", "Black: Qu[a-z]{5}"], 0..=2 * usize::from(is_typed)),
        remarks in vec(option::weighted(0.2, any_remark(is_typed)), 0..40),
        result in select(vec!["*", "1-0", "0-1", "1/2-1/2"]),
        last_words in option::of(any_words().prop_map(move |words| if is_typed { words } else { format!("{{{words}}}") })),
    ) -> Source {
        let game = random_game(tournament(Rules::default()), acts, seed);
        let result = game.outcome().map_or(result, |outcome| GameResult::of(Some(outcome)).text());
        Source { game, tags, heading, remarks, result, last_words }
    }
}

/// Its words, moves, marks and results, without what only frames them.
fn facts(text: &str) -> BTreeSet<&str> {
    let is_frame = |each: char| each.is_whitespace() || "{}[]\";#:".contains(each);
    let words = text
        .split(is_frame)
        .flat_map(|word| word.split_inclusive(')'))
        .map(|word| word.trim_matches(['(', ')']));
    let words = words.flat_map(|word| {
        word.strip_suffix("!?")
            .map_or([word, ""], |played| [played, "!?"])
    });
    let is_number =
        |word: &str| word.starts_with(|first: char| first.is_ascii_digit()) && word.ends_with('.');
    words
        .filter(|word| !["", "-", "//", "*"].contains(word) && !is_number(word))
        .collect()
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn an_export_says_what_its_source_says_and_no_more(source in any_source()) {
        let text = source.text();
        let export = exported(&text);
        prop_assert_eq!(&exported(&export), &export);

        // A name's tag is the standard's, and a title or a name in a heading may become a tag.
        let tag_names = BTreeSet::from(["Event", "White", "Black", "P2", "Result"]);
        let said = BLANK_TAGS.iter().fold(export.clone(), |text, blank| text.replace(blank, ""));
        let differences = &(&facts(&text) ^ &facts(&said)) - &tag_names;
        prop_assert!(differences.is_empty(), "{differences:?}\n{text}\n{export}");

        for (name, value) in &source.tags {
            let tag = format!("[{} \"{value}\"]", name.replace("P2", "Black"));
            prop_assert!(export.contains(&tag), "{tag}\n{export}");
        }
        let copy = right_game(&export);
        prop_assert_eq!(copy.result, source.result);
        prop_assert!(moves(&copy.ledger) == moves(&source.game));
    }
}

#[test]
fn a_title_and_names_become_tags_only_where_that_is_certain() {
    for (heading, tags) in [
        (
            "Club evening\nAida - Bolat",
            [
                "Event \"Club evening\"",
                "White \"Aida\"",
                "Black \"Bolat\"",
            ],
        ),
        (
            "Aida Bekova – Bolat Aman 1-0",
            [
                "Event \"?\"",
                "White \"Aida Bekova\"",
                "Black \"Bolat Aman\"",
            ],
        ),
        (
            "White: Aida K.\nЧёрные: Петров П.",
            ["Event \"?\"", "White \"Aida K.\"", "Black \"Петров П.\""],
        ),
        (
            "Black: Bolat, White: Aida",
            ["Event \"?\"", "White \"Aida\"", "Black \"Bolat\""],
        ),
    ] {
        let export = exported(&format!("{heading}\n{OPENING}"));
        assert!(
            tags.iter().all(|tag| export.contains(tag)) && !export.contains('{'),
            "{export}"
        );
    }
    for heading in [
        "Spring Cup - Final",
        "Almaty - Astana\nAida - Bolat",
        "Black - White",
        "Hello",
    ] {
        let export = exported(&format!("{heading}\n{OPENING}"));
        let comment = format!("{{{}}}", heading.replace('\n', " "));
        assert!(
            BLANK_TAGS.iter().all(|tag| export.contains(tag)) && export.contains(&comment),
            "{export}"
        );
    }
}

#[test]
fn a_sheets_notes_and_a_lists_names_are_kept() {
    let sheet = "Move;White;Black;Note\n1;32;98;\"slow; 45 was better\"\n2;11;54;";
    assert!(exported_moves(sheet).ends_with("98 {slow; 45 was better} 2. 11 54 *"));
    let list = exported("Aida - Bolat\t39153954\t10-4\nDana - Erlan\t39153954\t1-0");
    assert!(
        list.contains("[White \"Aida\"]") && list.contains("[Black \"Erlan\"]"),
        "{list}"
    );
}

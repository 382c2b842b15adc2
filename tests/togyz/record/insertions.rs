//! Whatever words and punctuation are put into a good record, the same game or an error comes out.
//!
//! But for what makes another good record, which these cases do not happen to meet: a dash between
//! a last two 1s is a draw, and `;` in PGN is a comment.

use proptest::collection::vec;
use proptest::sample::Index;

use super::*;
use crate::support::games::{moves, seeded_cases};

/// Plain ones, and all kinds that mean something to the reader.
const WORDS: &str = "and then a I was good Aida Болат керемет 很好 White Black ақ қара P2 move Ход \
                     жүріс game Партия round тур page No December min Result Итог draw won сдался x";
/// Two brackets make a comment of what is between them, so only one of a pair is here.
/// Nor is `$`, which makes a mark of the number after it, or `*`, which is a result.
const SIGNS: &str =
    ". ... , ; : ! ? - – — / // \\ | \" ' « # % № & @ + = _ ~ > → • 👍 \u{200e} [ ( {";
const CLOSING_SIGNS: [(&str, &str); 3] = [("[", "]"), ("(", ")"), ("{", "}")];

#[derive(Clone, Copy, Debug)]
enum Layout {
    /// As this program writes it, under any rules and with chance games.
    Own,
    Rows,
    OneLine,
    OneALine,
    Unnumbered,
    RepeatedNumbers,
    Sheet,
    Dashed,
    PitRows,
    PitsAlone,
    PitString,
}

const LAYOUTS: [Layout; 11] = [
    Layout::Own,
    Layout::Rows,
    Layout::OneLine,
    Layout::OneALine,
    Layout::Unnumbered,
    Layout::RepeatedNumbers,
    Layout::Sheet,
    Layout::Dashed,
    Layout::PitRows,
    Layout::PitsAlone,
    Layout::PitString,
];

/// A tournament game of Togyzkumalak, as somebody might type it.
fn typed(game: &Ledger, layout: Layout) -> String {
    let record = record_of(game);
    let (_tags, text) = record.split_once("\n\n").unwrap();
    let mut words: Vec<&str> = text
        .split_whitespace()
        .filter(|word| !word.ends_with('.'))
        .collect();
    let result = words.pop().unwrap().trim_matches('*');

    let written = words.iter().map(|word| match layout {
        Layout::Dashed => format!("{}-{}", &word[..1], &word[1..]),
        Layout::PitRows | Layout::PitsAlone | Layout::PitString => word[..1].to_owned(),
        _ => (*word).to_owned(),
    });
    let mut text = String::new();
    for (index, pair) in written.collect::<Vec<_>>().chunks(2).enumerate() {
        let number = index + 1;
        text += &match layout {
            Layout::Own => return record,
            Layout::Rows | Layout::Dashed | Layout::PitRows => {
                format!("{number}. {}\n", pair.join(" "))
            }
            Layout::OneLine => format!("{number}. {} ", pair.join(" ")),
            Layout::OneALine => format!("{number}.\n{}\n", pair.join("\n")),
            Layout::RepeatedNumbers => {
                format!("{number}. {}\n", pair.join(&format!(" {number}... ")))
            }
            Layout::Sheet => format!("{number}\t{}\n", pair.join("\t")),
            Layout::Unnumbered if number % 3 == 0 => pair.join(" ") + "\n",
            Layout::Unnumbered | Layout::PitsAlone => pair.join(" ") + " ",
            Layout::PitString => pair.concat(),
        };
    }
    format!("{text} {result}\n")
}

prop_compose! {
    fn any_tournament_game()(acts in prop_oneof![8..16_usize, 16..300_usize], seed in any::<u64>(), ending in any_ending()) -> Ledger {
        let mut game = random_game(tournament(Rules::default()), acts, seed);
        if let Some(act) = ending
            && game.outcome().is_none()
        {
            game.apply(act).unwrap();
        }
        game
    }
}

/// One game or two, in one layout.
fn any_good_record() -> impl Strategy<Value = String> {
    let typed_games = (vec(any_tournament_game(), 1..=2), select(&LAYOUTS[..]))
        .prop_map(|(games, layout)| games.iter().map(|game| typed(game, layout)).collect());
    prop_oneof![4 => typed_games, 1 => any_game().prop_map(|game| record_of(&game))]
}

#[derive(Clone, Debug)]
struct Insertion {
    at: Index,
    /// The last moves have no others after them to show that they are missing.
    is_near_end: bool,
    text: String,
}

fn any_insertion() -> impl Strategy<Value = Insertion> {
    let word = || select(WORDS.split_whitespace().collect::<Vec<_>>());
    let sign = || select(SIGNS.split_whitespace().collect::<Vec<_>>());
    let text = prop_oneof![
        word().prop_map(|word| format!(" {word} ")),
        word().prop_map(|word| format!("\n{word}\n")),
        (word(), sign(), word()).prop_map(|(one, sign, other)| format!(" {one}{sign} {other} ")),
        (word(), sign()).prop_map(|(word, sign)| format!(" {word}{sign} ")),
        sign().prop_map(|sign| format!(" {sign} ")),
        sign().prop_map(str::to_owned),
    ];
    (any::<Index>(), any::<bool>(), text).prop_map(|(at, is_near_end, text)| Insertion {
        at,
        is_near_end,
        text,
    })
}

/// Before and after each word of a record, but not inside a tag or a comment.
fn word_edges(record: &str) -> Vec<usize> {
    let mut edges = vec![0];
    let mut depth = 0;
    for (offset, character) in record.char_indices() {
        let is_in_tag = record[..offset]
            .rsplit('\n')
            .next()
            .unwrap()
            .starts_with('[');
        match character {
            '{' if !is_in_tag => depth += 1,
            '}' if !is_in_tag => depth -= 1,
            ' ' | '\t' if is_in_tag || depth > 0 => {}
            ' ' | '\t' | '\n' => edges.extend([offset, offset + 1]),
            _ => {}
        }
    }
    edges
}

fn with_insertions(record: &str, insertions: &[Insertion], closes_brackets: bool) -> String {
    let edges = word_edges(record);
    let mut placed: Vec<(usize, String)> = Vec::new();
    for insertion in insertions {
        let from = if insertion.is_near_end {
            edges.len().saturating_sub(12)
        } else {
            0
        };
        let mut text = insertion.text.clone();
        for (open, close) in CLOSING_SIGNS.into_iter().filter(|_| closes_brackets) {
            text = text.replace(open, close);
        }
        placed.push((*insertion.at.get(&edges[from..]), text));
    }
    placed.sort();
    let mut changed = record.to_owned();
    for (offset, text) in placed.into_iter().rev() {
        changed.insert_str(offset, &text);
    }
    changed
}

/// All that makes a game the same: where it starts, its moves and chance games, and its result.
fn essence(game: &CheckedGame) -> (Position, Vec<Move>, Both<i32>, &'static str) {
    let ledger = &game.ledger;
    (
        ledger.setup().start,
        moves(ledger),
        ledger.scores(),
        game.result,
    )
}

proptest! {
    #![proptest_config(seeded_cases(4000))]

    #[test]
    fn words_and_punctuation_give_the_same_games_or_an_error(
        record in any_good_record(),
        insertions in vec(any_insertion(), 1..5),
        closes_brackets in any::<bool>(),
    ) {
        let games = read(&record);
        // Two short games of pits alone with no result between them are no good record.
        if games.iter().any(|game| game.mistake.is_some()) {
            return Ok(());
        }

        let changed = with_insertions(&record, &insertions, closes_brackets);
        // A whole string of pits may be commented out, and a short one after a word is an id.
        let has_comment = ["#", "%", "//", ";"].iter().any(|sign| changed.contains(sign));
        let mut strings = record.lines().filter_map(|line| line.split(' ').next()).filter(|word| word.len() > 4 && word.bytes().all(|byte| byte.is_ascii_digit()));
        if strings.any(|string| has_comment || string.len() < 12) {
            return Ok(());
        }
        let read_again: Vec<CheckedGame> = games_in(&changed).map(|game| check(&game)).collect();
        let is_error = read_again.is_empty() || read_again.iter().any(|game| game.mistake.is_some());
        let is_same = read_again.iter().map(essence).eq(games.iter().map(essence));
        prop_assert!(is_error || is_same, "\n{}", changed);
    }
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    /// Or the property above would hold of a reader that refused everything.
    #[test]
    fn every_layout_is_read_as_the_game_that_it_holds(
        game in any_tournament_game(),
        layout in select(&LAYOUTS[..]),
    ) {
        let record = typed(&game, layout);
        let read_back = right_game(&record).ledger;
        prop_assert!(moves(&read_back) == moves(&game), "{}", record);
        let winner = |game: &Ledger| game.outcome().map(|outcome| outcome.winner);
        prop_assert_eq!(winner(&read_back), winner(&game), "{}", record);
    }
}

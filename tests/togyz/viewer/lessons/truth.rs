//! Every sentence of every lesson holds under the real rules.

use std::collections::BTreeSet;

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use super::{after_playing, for_each_step, right_and_wrong, sidebar};
use crate::support::simulation::*;

const HOME: Place = Place::Store(South);

pub fn drops(played: &Move) -> Vec<Place> {
    let place = |step: &Step| match *step {
        Step::Drop { to } => Some(to),
        _ => None,
    };
    played.steps.iter().filter_map(place).collect()
}

pub fn tells(played: &Move, remark: Remark) -> bool {
    played.steps.contains(&Step::Remark(remark))
}

pub fn ends_in(played: &Move, row: Player) -> bool {
    matches!(played.last, Place::Hole(hole) if hole.row == row)
}

/// What the pit of the last pebble held once that had fallen.
pub fn made(played: &Move) -> u8 {
    let fallen = drops(played).into_iter().filter(|&to| to == played.last);
    played.before.count(played.last) + fallen.count() as u8
}

pub fn puts_one_back(played: &Move) -> bool {
    drops(played)[0] == Place::Hole(played.from)
}

pub fn moves_on_by_one(played: &Move) -> bool {
    let next = played.from.pit.number() + 1;
    matches!(drops(played)[..], [Place::Hole(hole)] if hole.pit.number() == next)
}

/// The stones that lay across from a cup of South's that was empty, if the move ended in one.
pub fn across(played: &Move) -> Option<u8> {
    let Place::Hole(hole) = played.last else {
        return None;
    };
    let facing = Place::Hole(played.before.across(hole));
    (hole.row == South && made(played) == 1).then(|| played.before.count(facing))
}

/// What the sweep gives South and North, if the move ends the game.
pub fn swept(position: &Position) -> Option<[u8; 2]> {
    let (end, _) = position.sweep(position.ending(false)?);
    Some([South, North].map(|player| end.store(player) - position.store(player)))
}

/// Whether a move does what a task asks for. One with a star asks for no more than landing on it.
fn does_task(ask: &str, played: &Move, star: Option<Place>) -> bool {
    let is_across = ends_in(played, North);
    match ask {
        _ if star.is_some() => star == Some(played.last),
        "sow" | "sow-cups" | "sow-mangala" | "lap" | "feed" => true,
        "lone" | "lone-cups" => drops(played).len() == 1,
        "last-stone" | "last-stone-mangala" => played.before.row_total(South) == 1,
        "find-even" | "find-even-cups" => is_across && made(played).is_multiple_of(2),
        "find-two" => is_across && made(played) == 2,
        "find-across" => across(played).is_some_and(|stones| stones > 0),
        "own-tuzdyk" => drops(played).contains(&Place::Hole(played.before.tuzdyk(South).unwrap())),
        "bans" => played.makes_tuzdyk(),
        "goal" => played.after.ending(false) == Some(Ending::Target),
        "atsyrau" => played.before.row_total(North) == 1 && played.after.is_row_empty(North),
        "not-all" => played.gain() == 2 && played.after.row_total(North) == 1,
        _ => panic!("say what ask-{ask} asks for"),
    }
}

/// Whether what is said after the answer is true of it.
fn is_done_true(ask: &str, played: &Move) -> bool {
    let (before, after) = (&played.before, &played.after);
    let sown = drops(played);
    let is_one_each = sown.iter().all(|&to| after.count(to) == 1);
    let is_across = ends_in(played, North);
    match ask {
        "sow" | "sow-mangala" => puts_one_back(played) && is_one_each,
        "sow-cups" => !puts_one_back(played) && is_one_each,
        "lone" | "lone-cups" => moves_on_by_one(played),
        "star" | "star-cups" => sown.last() == Some(&played.last),
        "corner" | "corner-cups" => is_across && played.gain() == 0,
        "corner-home" => is_across && sown.contains(&HOME) && played.gain() == 1,
        "even" => tells(played, Remark::EvenCapture(4)),
        "even-cups" => tells(played, Remark::EvenCup(4)),
        "find-even" => tells(played, Remark::EvenCapture(6)),
        "find-even-cups" => tells(played, Remark::EvenCup(6)),
        "tuzdyk" | "bans" => played.makes_tuzdyk() && played.gain() == 3,
        "own-tuzdyk" => played.gain() == 1 && !played.captures(),
        "goal" => after.store(South) == after.rules().pebbles() / 2 + 1,
        "atsyrau" => swept(after) == Some([after.row_total(South), 0]),
        "again" => played.last == HOME && tells(played, Remark::ExtraMove),
        "across" | "find-across" => across(played) == Some(4) && played.gain() == 5,
        "last-stone" => swept(after) == Some([0, after.row_total(North)]),
        "last-stone-mangala" => swept(after) == Some([after.row_total(North), 0]),
        "lap" => sown.len() >= 2 * before.width() && after.count(Place::Hole(played.from)) == 0,
        "three" => is_across && made(played) == 3 && played.gain() == 3,
        "find-two" | "not-all" => played.gain() == 2 && !after.legal().is_empty(),
        "chain" => tells(played, Remark::ChainCapture(2 + 3 + 2)),
        "feed" => before.must_feed() && !after.is_row_empty(North),
        _ => panic!("say what done-{ask} says"),
    }
}

/// Whether a sentence is true of the board and of what glows on it.
fn is_told_true(tell: &str, board: &Position, marks: &BoardMarks) -> bool {
    let lit = &marks.lit[..];
    let row = |player| Vec::from_iter(board.holes(player).map(Place::Hole));
    let tuzdyk = |owner| Place::Hole(board.tuzdyk(owner).unwrap());
    let filled = |player| row(player).into_iter().filter(|&it| board.count(it) > 0);
    let some_move = |remark| {
        let mut moves = board.legal().map(|pit| board.play(pit).unwrap());
        moves.find(|played| tells(played, remark)).unwrap()
    };
    let round = [row(South), row(North), row(South)[..1].into()].concat();
    match tell {
        "row" | "row-cups" => lit == row(South),
        "other-row" => lit == row(North),
        "way" | "way-cups" => marks.way == round,
        "way-home" => marks.way[board.width()] == HOME && marks.way.len() == round.len() + 1,
        "pairs" | "pairs-cups" => {
            filled(North).eq(lit.iter().copied())
                && lit.iter().all(|&it| board.count(it).is_multiple_of(2))
        }
        "kazan" | "home" | "goal" | "goal-cups" => lit == [HOME],
        "winner" | "winner-cups" => {
            lit == [HOME] && board.legal().is_empty() && board.store(South) > board.store(North)
        }
        "own-peg" => lit == [tuzdyk(South)],
        "other-peg" => lit == [tuzdyk(North)],
        "ban" => lit == [tuzdyk(North), some_move(Remark::TuzdykBanned).last],
        "last-pit" => {
            let mut probe = Arrangement::of(*board);
            lit == [*row(North).last().unwrap()]
                && probe.toggle_tuzdyk(board.holes(North).last().unwrap())
                    == Err(Remark::LastPitBarred)
        }
        "across" => matches!(*lit, [own @ Place::Hole(hole), other]
            if hole.row == South && other == Place::Hole(board.across(hole))
                && board.count(own) == 0 && board.count(other) > 0),
        "all" => {
            filled(North).eq(lit.iter().copied()) && some_move(Remark::WouldTakeAll).gain() == 0
        }
        "hungry" => lit == row(North) && board.is_row_empty(North),
        _ => panic!("say what tell-{tell} says"),
    }
}

fn is_miss_true(text: &str, played: &Move, star: Option<Place>) -> bool {
    let count = text.chars().filter(char::is_ascii_digit);
    let count = String::from_iter(count).parse::<u8>().ok();
    let says = |words| text.contains(words);
    match () {
        _ if says("not on the star") => star.is_some_and(|star| star != played.last),
        _ if says("stayed") => !ends_in(played, North) && !played.captures(),
        _ if says("captures nothing") => count == Some(made(played)) && !played.captures(),
        _ if says("wins only") => count == Some(played.gain()),
        _ if says("may not be a tuzdyk") => made(played) == 3 && !played.makes_tuzdyk(),
        _ if says("takes none") => tells(played, Remark::WouldTakeAll),
        _ if says("no stones across") => across(played) == Some(0),
        _ => false,
    }
}

#[test]
fn the_answer_and_no_other_move_does_what_is_asked_and_all_that_is_said_is_true() {
    for_each_step(Language::English, |sim, step| {
        let shown = sidebar(sim);
        let board = *sim.ledger().board();
        let ask = match step {
            LessonStep::Tell { tell, .. } => {
                return assert!(is_told_true(tell, &board, &shown.marks), "{step:?}");
            }
            LessonStep::Ask { ask, .. } => ask,
        };
        let play = |pit| board.play(pit).unwrap();
        let star = shown.marks.star;
        assert_eq!(star.is_some(), shown.text.contains(" the star"), "{step:?}");
        let (right, wrong) = right_and_wrong(sim);
        let doing_it = board
            .legal()
            .filter(|&pit| does_task(ask, &play(pit), star));
        assert_eq!(Vec::from_iter(doing_it), right, "{step:?}");
        assert_eq!(right.len(), 1, "{step:?}");
        assert!(is_done_true(ask, &play(right[0])), "{step:?}");
        for &pit in &wrong {
            let text = sidebar(&after_playing(sim, pit)).text;
            assert!(is_miss_true(&text, &play(pit), star), "{step:?} {text}");
        }

        // Words about the pit that glows are for tasks with no other, and no highlight gives a choice away.
        assert!(wrong.is_empty() || !shown.text.contains("glow"), "{step:?}");
        let highlight = sim.view().board.highlight.unwrap().pit;
        assert_eq!(highlight == right[0], wrong.is_empty(), "{step:?}");
    });
}

#[test]
fn the_figures_of_the_goal_are_those_of_each_game() {
    let mut said = Vec::new();
    for_each_step(Language::English, |sim, _| {
        let shown = sidebar(sim);
        if shown.title == "The goal" {
            said.push(shown.text);
        }
    });
    assert_eq!(
        said,
        [
            "Collect 82 pebbles in your kazan, and you win.",
            "You have 76. Win 6 more!",
            "Collect 26 pebbles in your kazan, and you win.",
            "You have 20. Win 6 more!",
            "Collect 25 stones in your home, and you win.",
            "You have 20. Win 5 more!",
        ]
    );
}

#[test]
fn five_games_have_lessons_that_begin_nearly_empty_and_no_two_share_an_id() {
    let ids = BTreeSet::from_iter(LESSONS.iter().map(|lesson| &lesson.id));
    assert_eq!(ids.len(), LESSONS.len());
    let taught = VARIATIONS.iter().filter(|game| has_lessons(game));
    assert_eq!(
        Vec::from_iter(taught.clone().map(|game| game.name)),
        ["togyzkumalak", "bestemshe", "kalah", "oware", "mangala"]
    );
    for game in taught {
        let sim = super::at_lesson(&format!("{}-sow", game.name), Language::English);
        let board = sim.ledger().board();
        assert_eq!(board.places().map(|it| board.count(it)).sum::<u8>(), 6);
    }
}

#[test]
fn the_barred_pit_is_told_by_the_house_rule_that_is_chosen() {
    let rules = Rules::default().with_tuzdyk_ban(TuzdykBan::Facing);
    let mut sim = super::learning(Setup::usual(rules), Language::English);
    sim.choose("5. Barred pits");
    sim.enter(1);
    let shown = sidebar(&sim);
    assert_eq!(shown.text, "Your tuzdyk may not face theirs.");
    assert_eq!(sim.ledger().setup().rules(), rules);
    assert!(is_told_true("ban", sim.ledger().board(), &shown.marks));
    super::pass_step(&mut sim);
    super::pass_step(&mut sim);
    assert_eq!(right_and_wrong(&sim).0, [pit(7)]);
}

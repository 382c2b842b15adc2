//! A bulletin that prints the board among the moves.

use super::*;
use crate::support::games::moves;

/// `N` and `S` stand for the rows, and `n` and `s` for the kazans.
const LAYOUTS: [&str; 8] = [
    "n\nN\nS\ns",
    "N\ns\nn\nS",
    "n | N\nS | s",
    "n N s\nn S s",
    "\nKazan: n\n+-----+\n| N |\n+-----+\n| S |\n+-----+\nKazan: s\n",
    "After move @:\n9 8 7 6 5 4 3 2 1\nN\n(s) (n)\nS\n1 2 3 4 5 6 7 8 9",
    "N\nS",
    "\nn\n\nN\n\nS\n\ns\n",
];

fn diagram(layout: &str, board: &Position, tuzdyk: &str) -> String {
    let row = |player| {
        let pit = |hole| match board.is_tuzdyk(hole) {
            true => tuzdyk.to_owned(),
            false => board.count(Place::Hole(hole)).to_string(),
        };
        Vec::from_iter(board.holes(player).map(pit))
    };
    let (south, mut north) = (row(Player::South), row(Player::North));
    north.reverse();
    let mut text = String::new();
    for word in layout.split_inclusive(|each: char| !each.is_alphabetic()) {
        let (name, end) = word.split_at(
            word.trim_end_matches(|each: char| !each.is_alphabetic())
                .len(),
        );
        text += &match name {
            "N" => north.join("  "),
            "S" => south.join("  "),
            "n" => board.store(Player::North).to_string(),
            "s" => board.store(Player::South).to_string(),
            other => other.into(),
        };
        text += end;
    }
    text.replace('@', &(board.move_number() - 1).to_string())
}

fn bulletin(
    game: &Ledger,
    write: impl Fn(&Move) -> String,
    draw: impl Fn(&Position) -> String,
) -> String {
    let mut text = String::new();
    for (index, row) in moves(game).chunks(2).enumerate() {
        text += &format!(
            "{}. {}\n",
            index + 1,
            Vec::from_iter(row.iter().map(&write)).join(" ")
        );
        if index % 10 == 9 {
            text += &(draw(&row.last().unwrap().after) + "\n");
        }
    }
    text
}

#[test]
fn a_diagram_every_ten_moves_is_read_in_any_layout() {
    for (seed, layout) in (0..48).zip(LAYOUTS.iter().cycle()) {
        let game = random_game(tournament(Rules::default()), 80, seed);
        let draw = |board: &Position| diagram(layout, board, ["X", "0", "х"][seed as usize % 3]);
        for text in [
            bulletin(&game, Move::to_string, draw),
            bulletin(&game, |played| played.from.pit.to_string(), draw),
        ] {
            for file in [
                format!("{text}\n{text}"),
                format!("[Event \"a\"]\n{text}").repeat(2),
            ] {
                let games = read(&file);
                let is_same = |copy: &CheckedGame| copy.mistake.is_none() && copy.ledger == game;
                assert!(
                    games.len() == 2 && games.iter().all(is_same),
                    "{:?}\n{file}",
                    games[0].mistake
                );
            }
        }
    }
}

#[test]
fn a_diagram_that_is_not_the_board_is_named() {
    let game = random_game(tournament(Rules::default()), 30, 1);
    for layout in &LAYOUTS[..4] {
        let too_early = diagram(layout, game.rewound(19).position(), "X");
        assert_mistake(
            &bulletin(&game, Move::to_string, |_| too_early.clone()),
            11,
            "the diagram",
        );
    }
}

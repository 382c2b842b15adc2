//! Tempo and proved scores, against plain search.

use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::support::games::{moves, random_game, tournament};
use crate::support::reasons::plain_tempo;

fn positions_of_random_games(rules: Rules, games: u64) -> Vec<Position> {
    let games = (0..games).map(|seed| random_game(tournament(rules), 400, seed));
    let moves = games.flat_map(|game| moves(&game));
    moves.map(|played| played.before).collect()
}

#[test]
fn tempo_is_counted_as_players_count_it() {
    for (position, tempo) in [
        ("8,1S/1S,8 80 80 S 1", 8),
        ("8,1S/8,1S 80 80 S 1", 0),
        // One move to spread them, one for the pebble in pit 8, and two for the one in pit 7.
        ("8,1S/6,3S,2 78 80 S 1", 4),
        ("8,1S/7,3S,1 78 80 S 1", 0),
    ] {
        let position = Rules::default().read_position(position).unwrap();
        assert_eq!(position.tempo(Player::South), tempo, "{position}");
    }
}

#[test]
fn tempo_is_the_longest_run_in_any_order_of_moves() {
    let mut compared = 0;
    for variation in VARIATIONS {
        for position in positions_of_random_games(Rules::new(variation), 4) {
            for player in Player::BOTH {
                if position.row(player).iter().sum::<u8>() <= 12 {
                    assert_eq!(
                        position.tempo(player),
                        plain_tempo(&position, player),
                        "{position}"
                    );
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn tempo_is_the_longest_run_past_a_tuzdyk_too() {
    let mut random = crate::support::seeded(1);
    let holes: Vec<Hole> = Rules::default().start().holes(Player::South).collect();
    for &tuzdyk in holes[..8].iter().cycle().take(160) {
        let mut arrangement = Arrangement::of(Rules::default().start());
        arrangement.clear();
        for &hole in holes.sample(&mut random, 3) {
            arrangement.set_count(Place::Hole(hole), random.random_range(1..=3));
        }
        arrangement.toggle_tuzdyk(tuzdyk).unwrap();
        let board = arrangement.board();
        assert_eq!(
            board.tempo(Player::South),
            plain_tempo(board, Player::South),
            "{board}"
        );
    }
}

/// The mover's lead at the end, by trying everything. None if some line takes more than so many moves.
fn plain_lead(game: &Ledger, player: Player, moves_left: u32) -> Option<i32> {
    let Some((_, mover)) = game.due() else {
        let scores = game.outcome().unwrap().scores;
        return Some(scores[player] - scores[player.opponent()]);
    };
    let mut leads = Vec::new();
    for pit in game.position().legal() {
        leads.push(plain_lead(
            &after(game, pit),
            player,
            moves_left.checked_sub(1)?,
        )?);
    }
    if mover == player {
        leads.into_iter().max()
    } else {
        leads.into_iter().min()
    }
}

fn after(game: &Ledger, pit: Pit) -> Ledger {
    let mut game = game.clone();
    game.apply(Act::Move(pit)).unwrap();
    game
}

#[test]
fn a_score_that_is_marked_as_proved_is_the_result_of_best_play() {
    let mut proofs = 0;
    for name in ["togyzkumalak", "bestemshe", "kalah", "mangala"] {
        for position in positions_of_random_games(named(name).rules(), 30) {
            let game = Ledger::new(Setup::for_study(position));
            let mover = position.mover();
            let is_small = position.in_rows() <= 12;
            if !is_small || plain_lead(&game, mover, 9).is_none() {
                continue;
            }
            let mut last = None;
            rank(
                &crate::support::SEARCHER,
                &game.question(),
                &AtomicBool::new(false),
                |ranking| last = Some(ranking),
            );
            for ranked in last.unwrap().moves {
                let lead = plain_lead(&after(&game, ranked.pit), mover, 9).unwrap();
                let is_right = match ranked.score {
                    Score::Exact(hundredths) => hundredths == lead * PEBBLE,
                    Score::Win => lead > 0,
                    Score::Loss => lead < 0,
                    Score::Estimate(_) => false,
                };
                assert!(is_right, "{name} {position}: {ranked:?}, but {lead}");
                proofs += 1;
            }
        }
    }
    assert!(proofs > 100, "{proofs}");
}

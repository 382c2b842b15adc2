//! Plays each opening with both colours, several at a time.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result};
use togyz::internals::*;

use super::player::{Entrant, Reply, Seated};
use super::tally::{GameFinish, MatchScore};

pub struct Match {
    pub entrants: [Entrant; 2],
    pub openings: Vec<Ledger>,
    /// Games at a time. With none, it is as many as the cores allow.
    pub jobs: Option<usize>,
}

impl Match {
    /// `is_enough` is asked after each pair of games. Once it says so, no other pair is counted.
    pub fn play(&self, is_enough: impl Fn(&MatchScore) -> bool + Sync) -> Result<MatchScore> {
        let [first, second] = &self.entrants;
        let cores = std::thread::available_parallelism()?.get();
        let jobs = self
            .jobs
            .unwrap_or(cores / first.threads.max(second.threads))
            .max(1);
        let next_opening = AtomicUsize::new(0);
        let is_over = AtomicBool::new(false);
        let tally = Mutex::new(MatchScore::default());
        let play_pairs = || -> Result<()> {
            let mut players = [first.seat()?, second.seat()?];
            while !is_over.load(Relaxed)
                && let Some(opening) = self.openings.get(next_opening.fetch_add(1, Relaxed))
            {
                let as_south = play_game(&mut players, opening, Player::South)?;
                let as_north = play_game(&mut players, opening, Player::North)?;
                let mut tally = tally.lock().expect("no job panics");
                if !is_over.load(Relaxed) {
                    tally.pairs.push([as_south, as_north]);
                    is_over.store(is_enough(&tally), Relaxed);
                }
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let job = || play_pairs().inspect_err(|_| is_over.store(true, Relaxed));
            let jobs: Vec<_> = (0..jobs).map(|_| scope.spawn(job)).collect();
            jobs.into_iter()
                .try_for_each(|job| job.join().expect("no job panics"))
        })?;
        Ok(tally.into_inner().expect("no job panics"))
    }
}

fn play_game(
    [first, second]: &mut [Seated; 2],
    opening: &Ledger,
    first_side: Player,
) -> Result<GameFinish> {
    let mut game = opening.clone();
    first.begin(&game)?;
    second.begin(&game)?;
    let won_by = |winner| {
        if winner == first_side {
            GameFinish::Won
        } else {
            GameFinish::Lost
        }
    };
    while let Some((_, mover)) = game.due() {
        let player = if mover == first_side {
            &mut *first
        } else {
            &mut *second
        };
        match player.choose(&game)? {
            Reply::Move(pit) => {
                game.apply(Act::Move(pit))
                    .with_context(|| format!("{} made an illegal move", player.name()))?;
            }
            Reply::OutOfTime => {
                eprintln!("{} ran out of time", player.name());
                return Ok(won_by(mover.opponent()));
            }
        }
    }
    let outcome = game.outcome().expect("nothing is due");
    Ok(outcome.winner.map_or(GameFinish::Drawn, won_by))
}

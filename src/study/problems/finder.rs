//! Finds problems in games, and gives each its theme and its level.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{HIGHEST_LEVEL, Problem, Theme};
use crate::computer::{
    Limits, Measure, PEBBLE, Question, ScoredLine, analyse, compare, move_by_counting,
};
use crate::process::threads::map_on_every_core;
use crate::rules::{Ending, History, Move, Pit, Position};
use crate::study::{Study, append_text};

/// With fewer, a guess does too well.
const FEWEST_FIRST_MOVES: usize = 3;
const MOST_STEPS: usize = 4;
/// So soon after the solution, an atsyrau is still its point.
const MOVES_TO_ATSYRAU: usize = 6;

// In prospects, which go from -1 for a lost game to 1 for a won one.
/// Between the best move and the next.
const CLEAR_GAP: f32 = 0.3;
/// The best move must not leave the solver worse off than this.
const WORST_FOR_BEST: f32 = -0.15;
/// The next best must not be so good that it wins too. Once the first move has gained something,
/// the others are bound to look better.
const BEST_FOR_NEXT_AT_FIRST: f32 = 0.2;
const BEST_FOR_NEXT_LATER: f32 = 0.55;
/// In hundredths of a pebble, unless one of the two is proved.
const CLEAR_LEAD: i32 = 4 * PEBBLE;

/// A problem is a level higher for each of these depths at which counting pebbles misses its first move.
const COUNTING_DEPTHS: [u8; 4] = [1, 2, 3, 5];

/// How hard a problem is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrutiny {
    /// To sift many games.
    #[cfg(feature = "internals")]
    Quick,
    Usual,
    /// For those that the program ships.
    #[cfg(feature = "internals")]
    Deep,
}

impl Scrutiny {
    /// The nodes of each search. All must find the same move clearly best, and the cheapest comes first.
    fn searches(self) -> &'static [u64] {
        match self {
            #[cfg(feature = "internals")]
            Self::Quick => &[3_000, 60_000],
            Self::Usual => &[3_000, 60_000, 1_000_000],
            #[cfg(feature = "internals")]
            Self::Deep => &[3_000, 60_000, 500_000, 5_000_000],
        }
    }
}

static NEVER_SET: AtomicBool = AtomicBool::new(false);

/// How the searches are run.
#[derive(Clone, Copy)]
struct Searching {
    scrutiny: Scrutiny,
    /// Once it is set, nothing more is found.
    stop: &'static AtomicBool,
}

#[cfg(feature = "internals")]
pub fn problems_in(start: &Position, moves: &[Pit], scrutiny: Scrutiny) -> Vec<Problem> {
    let stop = &NEVER_SET;
    find_in_game(start, moves, Searching { scrutiny, stop })
}

#[cfg(feature = "internals")]
pub fn problem_at(position: &Position, scrutiny: Scrutiny) -> Option<Problem> {
    let stop = &NEVER_SET;
    find_at(position, Searching { scrutiny, stop })
}

/// The problems that a game's positions are, with chance off. None lies within the one before.
fn find_in_game(start: &Position, moves: &[Pit], searching: Searching) -> Vec<Problem> {
    let played = start.play_line(moves);
    let after_moves = played.iter().map(|played| played.after);
    let positions: Vec<Position> = [*start].into_iter().chain(after_moves).collect();
    let found = map_on_every_core(&positions, |position| find_at(position, searching));

    let mut problems = Vec::new();
    let mut next_free = 0;
    for (index, problem) in found.into_iter().enumerate() {
        if let Some(problem) = problem
            && index >= next_free
        {
            // A chance that was missed is often still there on the next turn.
            next_free = index + problem.solution.len() + 2;
            problems.push(problem);
        }
    }
    problems
}

/// Goes through games, and gives no position twice.
pub struct ProblemFinder {
    seen: Vec<Position>,
    searching: Searching,
}

impl Default for ProblemFinder {
    fn default() -> Self {
        Self::stopped_by(&NEVER_SET)
    }
}

impl ProblemFinder {
    /// Soon after `stop` is set, it gives the problems that it has tried to the end.
    pub fn stopped_by(stop: &'static AtomicBool) -> Self {
        let scrutiny = Scrutiny::Usual;
        Self {
            seen: Vec::new(),
            searching: Searching { scrutiny, stop },
        }
    }

    pub fn new_problems_in(&mut self, game: &Study) -> Vec<Problem> {
        let mut problems = find_in_game(&game.setup.start, game.main_line(), self.searching);
        problems.retain(|problem| !self.seen.iter().any(|seen| seen.repeats(&problem.position)));
        for problem in &mut problems {
            self.seen.push(problem.position);
            problem.source = source_of(game);
        }
        problems
    }
}

fn source_of(game: &Study) -> String {
    let mut source = String::new();
    if game.has_names() {
        source = game.setup.names.0.join(" – ");
    }
    append_text(&mut source, &game.date);
    source
}

fn find_at(position: &Position, searching: Searching) -> Option<Problem> {
    if position.legal().len() < FEWEST_FIRST_MOVES || searching.stop.load(Relaxed) {
        return None;
    }
    let first_question = Question::plain(History::new(*position));
    let first = clearly_best(&first_question, searching)?;
    let measure = compare(&first_question, first.line[0], first.runner_up).map(|why| why.measure);

    let mut solution = vec![first.line[0]];
    let mut sequel = first.line[1..].to_vec();
    for _ in 1..MOST_STEPS {
        let Some((replies, next)) = next_step(position, &solution, &sequel, searching) else {
            break;
        };
        solution.extend(replies);
        solution.push(next.line[0]);
        sequel = next.line[1..].to_vec();
    }

    // A search that was cut short proves nothing.
    if searching.stop.load(Relaxed) {
        return None;
    }

    sequel.truncate(MOVES_TO_ATSYRAU);
    let theme = if ends_in_atsyrau(position, &[&solution[..], &sequel[..]].concat()) {
        Theme::Atsyrau
    } else {
        theme_of(&position.play_line(&solution), measure)?
    };
    let mut problem = Problem {
        position: *position,
        solution,
        theme,
        level: 1,
        source: String::new(),
    };
    problem.level = level_of(&problem, &first_question);
    Some(problem)
}

struct ClearlyBest {
    /// The moves that the search expects, from the best one on.
    line: Vec<Pit>,
    runner_up: Pit,
}

/// The opponent's expected moves, and the clearly best one after them.
fn next_step(
    start: &Position,
    solution: &[Pit],
    sequel: &[Pit],
    searching: Searching,
) -> Option<(Vec<Pit>, ClearlyBest)> {
    let mut history = history_after(start, solution);
    let mut replies = Vec::new();
    while history.position().mover() != start.mover() && history.ending(false).is_none() {
        let &reply = sequel.get(replies.len())?;
        history.push(history.position().after(reply).ok()?);
        replies.push(reply);
    }
    Some((replies, clearly_best(&Question::plain(history), searching)?))
}

fn clearly_best(question: &Question, searching: Searching) -> Option<ClearlyBest> {
    let position = question.history.position();
    if question.history.ending(false).is_some() || position.legal().len() == 1 {
        return None;
    }
    let mut found: Option<ClearlyBest> = None;
    for &nodes in searching.scrutiny.searches() {
        let limits = Limits::of_nodes(nodes);
        let best = best_line(question, &limits, searching.stop);
        let has_changed = found.is_some_and(|earlier| earlier.line[0] != best.pit());
        if has_changed || prospects(&best, position) < WORST_FOR_BEST {
            return None;
        }
        let limits = Limits {
            without: [best.pit()].into_iter().collect(),
            ..limits
        };
        let next = best_line(question, &limits, searching.stop);
        if !is_clearly_better(&best, &next, question) {
            return None;
        }
        found = Some(ClearlyBest {
            line: best.moves,
            runner_up: next.pit(),
        });
    }
    found
}

/// It counts as exact only if it is also proved that no move is better.
fn best_line(question: &Question, limits: &Limits, stop: &AtomicBool) -> ScoredLine {
    let found = analyse(question, limits, stop);
    ScoredLine {
        exact: found.exact,
        ..found.into_best()
    }
}

fn is_clearly_better(best: &ScoredLine, next: &ScoredLine, question: &Question) -> bool {
    let position = question.history.position();
    let best_for_next = match question.history.previous() {
        None => BEST_FOR_NEXT_AT_FIRST,
        // Next to a proved win, any lead may be a win too.
        Some(_) if best.exact => BEST_FOR_NEXT_AT_FIRST,
        Some(_) => BEST_FOR_NEXT_LATER,
    };
    let with_next = prospects(next, position);
    let is_far_ahead = best.score - next.score >= CLEAR_LEAD;
    let is_set_apart_by_proof = (best.exact || next.exact) && next.score <= 0;
    prospects(best, position) - with_next >= CLEAR_GAP
        && with_next <= best_for_next
        && (is_far_ahead || is_set_apart_by_proof)
}

/// The fewer pebbles are left to play for, the more a lead is worth.
fn prospects(found: &ScoredLine, position: &Position) -> f32 {
    if found.exact {
        return found.score.signum() as f32;
    }
    let safe_lead = 3.0 + f32::from(position.in_rows()) / 6.0;
    (found.score as f32 / PEBBLE as f32 / safe_lead).tanh()
}

/// Whether the opponent is left with no move, and loses.
fn ends_in_atsyrau(start: &Position, line: &[Pit]) -> bool {
    let solver = start.mover();
    let mut history = History::new(*start);
    for played in start.play_line(line) {
        history.push(played.after);
        if let Some(ending) = history.ending(false) {
            let swept = |player| played.after.swept_store(player);
            return ending == Ending::NoMove
                && played.after.is_row_empty(solver.opponent())
                && swept(solver) > swept(solver.opponent());
        }
    }
    false
}

/// `measure` tells the first move from the next best. A problem whose point cannot be named is none.
fn theme_of(solution: &[Move], measure: Option<Measure>) -> Option<Theme> {
    let solver = solution[0].from.row;
    let own_moves = || solution.iter().filter(|played| played.from.row == solver);
    if own_moves().any(Move::makes_tuzdyk) {
        return Some(Theme::Tuzdyk);
    }
    match measure {
        Some(Measure::Loss | Measure::Reply | Measure::ReplyTuzdyk) => Some(Theme::Defence),
        _ if own_moves().any(Move::captures) => Some(Theme::Capture),
        Some(Measure::Tempo) => Some(Theme::Tempo),
        _ => None,
    }
}

fn level_of(problem: &Problem, question: &Question) -> u8 {
    let is_missed = |&depth: &u8| move_by_counting(question, depth) != problem.solution[0];
    let misses = COUNTING_DEPTHS.into_iter().filter(is_missed).count();
    HIGHEST_LEVEL.min((problem.solvers_moves() + misses) as u8)
}

fn history_after(start: &Position, pits: &[Pit]) -> History {
    let mut history = History::new(*start);
    for played in start.play_line(pits) {
        history.push(played.after);
    }
    history
}

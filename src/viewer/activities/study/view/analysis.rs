//! What is known of the position on the study board, and its list of moves.

use std::sync::Arc;

use crate::computer::{PEBBLE, Ranking, Score};
use crate::rules::{Both, Hole, Pit, Player, Position};
use crate::study::{Continuation, PlayedFrom};
use crate::viewer::activities::study::{Listed, ListedKind, StudyBoard};
use crate::viewer::context::Context;
use crate::words::{Words, say, signed, signed_tenths};

/// In hundredths of a pebble. A move that is worse than the best by less is as good as any.
const SMALL_LOSS: i32 = 2 * PEBBLE;

#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisView {
    /// Empty until it has been counted.
    pub tempo: Both<String>,
    /// Who is ahead, and how deep the search has come.
    pub verdict: String,
    pub best_line: String,
    pub scores: Vec<PitScore>,
    pub moves: Arc<[Listed]>,
    /// The index among them of the move on the board.
    pub current: Option<usize>,
    /// Empty for an unfinished game.
    pub result: String,
    /// While a file of games is open.
    pub other_games: Option<OtherGames>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PitScore {
    pub hole: Hole,
    /// For the player to move.
    pub text: String,
    pub is_proved: bool,
    pub quality: Quality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    Best,
    Close,
    Worse,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OtherGames {
    pub heading: String,
    pub mover: Player,
    pub moves: Vec<OtherMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OtherMove {
    pub pit: Pit,
    pub text: String,
    pub games: String,
    /// The mover's share of the points, if any game was finished.
    pub percentage: Option<u32>,
}

impl AnalysisView {
    pub(super) fn new(board: &StudyBoard, context: &Context) -> Self {
        let words = context.words;
        let findings = board.findings();
        let study = board.document.study();
        let position = board.ledger().position();
        let ranking = findings.ranking.as_ref();
        let is_on_board = |listed: &Listed| match listed.kind {
            ListedKind::Move { line, length } => study.lines()[line][..length] == *board.route(),
            ListedKind::Comment | ListedKind::Break => false,
        };
        let mut view = Self {
            tempo: Both::from_fn(|player| match findings.tempo {
                Some(tempo) => say!(words, "study-tempo", count = tempo[player]),
                None => String::new(),
            }),
            verdict: verdict(board, context),
            best_line: ranking
                .map(|ranking| position.line_text(&ranking.line))
                .unwrap_or_default(),
            scores: ranking
                .map(|ranking| scores(ranking, position, words))
                .unwrap_or_default(),
            moves: Arc::clone(board.document.listing()),
            current: board.document.listing().iter().position(is_on_board),
            result: board.document.result().into(),
            other_games: board
                .workspace
                .collection
                .as_ref()
                .map(|_| OtherGames::new(findings.played_from.as_deref(), position, words)),
        };
        if !board.workspace.shows_scores {
            view.hide_what_is_to_come();
        }
        view
    }

    /// So that a class has to find the next move. The comment on the last one may be their question.
    fn hide_what_is_to_come(&mut self) {
        let after_current = self.current.map_or(0, |index| index + 1);
        let rest = self.moves[after_current..].iter();
        let comments = rest.take_while(|listed| listed.kind == ListedKind::Comment);
        let shown = after_current + comments.count();
        if shown < self.moves.len() {
            self.moves = self.moves[..shown].into();
            self.result.clear();
        }
        self.other_games = None;
    }
}

fn verdict(board: &StudyBoard, context: &Context) -> String {
    let words = context.words;
    let ledger = board.ledger();
    if let Some(outcome) = ledger.outcome() {
        return words.reason(ledger.setup(), outcome);
    }
    let mover = ledger.position().mover();
    let Some(ranking) = &board.findings().ranking else {
        return words.to_move(mover);
    };
    let side = |player: Player| say!(words, player.name());
    let leader = |lead: i32| side(if lead < 0 { mover.opponent() } else { mover });
    let is_all_proved = ranking.moves.iter().all(|ranked| ranked.score.is_proved());
    let score = match ranking.moves[0].score {
        // Another move may still turn out better.
        Score::Exact(lead) if !is_all_proved => Score::Estimate(lead),
        score => score,
    };
    match score {
        Score::Estimate(lead) => {
            let by = signed_tenths(lead.abs());
            say!(
                words,
                "study-ahead",
                player = leader(lead),
                lead = by,
                depth = ranking.depth
            )
        }
        Score::Exact(0) => say!(words, "study-proved-draw"),
        Score::Exact(lead) => say!(
            words,
            "study-proved-lead",
            player = leader(lead),
            lead = lead.abs() / PEBBLE
        ),
        Score::Win => say!(words, "study-proved-win", player = side(mover)),
        Score::Loss => say!(words, "study-proved-win", player = side(mover.opponent())),
    }
}

fn scores(ranking: &Ranking, position: &Position, words: Words) -> Vec<PitScore> {
    let best = ranking.moves[0].score;
    let mut scores = Vec::new();
    for ranked in &ranking.moves {
        scores.push(PitScore {
            hole: Hole {
                row: position.mover(),
                pit: ranked.pit,
            },
            text: match ranked.score {
                Score::Estimate(lead) => signed_tenths(lead),
                Score::Exact(0) => "0".into(),
                Score::Exact(lead) => signed(lead / PEBBLE),
                Score::Win => say!(words, "score-win"),
                Score::Loss => say!(words, "score-loss"),
            },
            is_proved: ranked.score.is_proved(),
            quality: quality(ranked.score, best),
        });
    }
    scores
}

fn quality(score: Score, best: Score) -> Quality {
    match (score, best) {
        (Score::Loss, _) => Quality::Worse,
        _ if score == best => Quality::Best,
        (Score::Estimate(own), Score::Estimate(best))
            if signed_tenths(own) == signed_tenths(best) =>
        {
            Quality::Best
        }
        (Score::Estimate(own), Score::Estimate(best)) if best - own < SMALL_LOSS => Quality::Close,
        _ => Quality::Worse,
    }
}

impl OtherGames {
    /// `played` is None until the games have been gone through.
    fn new(played: Option<&PlayedFrom>, position: &Position, words: Words) -> Self {
        let describe = |next: &Continuation| {
            Some(OtherMove {
                pit: next.pit,
                text: position.play(next.pit).ok()?.to_string(),
                games: next.games.to_string(),
                percentage: next.percentage(),
            })
        };
        Self {
            heading: match played {
                Some(played) => say!(words, "games-from-here-count", count = played.games.len()),
                None => say!(words, "games-from-here"),
            },
            mover: position.mover(),
            moves: played
                .iter()
                .flat_map(|played| &played.moves)
                .filter_map(describe)
                .collect(),
        }
    }
}

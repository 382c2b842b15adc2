//! Games with their comments, variations and diagrams, each from a new page.

use anyhow::Result;

use super::columns::Columns;
use super::diagram;
use super::paper::PrintStyle;
use crate::game::{Happening, Reason, RecordedCause, Setup};
use crate::rules::{Both, Player, Position};
use crate::study::{Incident, OutlinePart, OutlinedMove, Study, append_text};
use crate::words::{Words, printable, say, signed};

pub const MOST_GAMES_TO_PRINT: usize = 500;

const MAIN_LINE: PrintStyle = PrintStyle::bold(10.0);
const COMMENT: PrintStyle = PrintStyle::regular(10.0);
const VARIATION: PrintStyle = PrintStyle::regular(9.0);
const CAPTION: PrintStyle = PrintStyle::faint(8.5);
const VARIATION_INDENT: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 22.0;
/// Wider than between moves, since those are figures too.
const BEFORE_NUMBER: &str = "   ";

/// A diagram follows a move that has a comment, but not sooner than so many moves after the last one.
const FEWEST_MOVES_BETWEEN_DIAGRAMS: usize = 2;
/// So that a reader with no board can follow.
const MOST_MOVES_BETWEEN_DIAGRAMS: usize = 20;

/// There is at least one study.
pub fn game_sheets(studies: &[Study], words: Words) -> Result<Vec<u8>> {
    let mut columns = Columns::default();
    for study in studies {
        let mut sheet = GameSheet {
            columns: &mut columns,
            words,
            moves: String::new(),
            variation: String::new(),
            nesting: 0,
            moves_since_diagram: 0,
            setup: &study.setup,
            dice: Both::default(),
        };
        sheet.write(study);
    }
    let title = studies.first().map(|first| words.study_name(first));
    columns.paper.into_pdf(&title.unwrap_or_default(), words)
}

struct GameSheet<'a> {
    columns: &'a mut Columns,
    words: Words,
    /// Of the main line, and not yet on the paper.
    moves: String,
    /// Likewise, with the variations within it.
    variation: String,
    nesting: usize,
    moves_since_diagram: usize,
    setup: &'a Setup,
    /// The sum of each player's rolls so far.
    dice: Both<i32>,
}

impl GameSheet<'_> {
    fn write(&mut self, study: &Study) {
        let game = study.game();
        self.columns.begin_section(&heading(study, self.words), 2);
        self.columns
            .paragraph(&printable(&study.note(&[]).comment), COMMENT, 0.0);
        let start = study.setup.start;
        if start != start.rules().start() || study.main_line().is_empty() {
            self.diagram(&start, &self.words.to_move(start.mover()));
        }
        for part in study.outline() {
            match part {
                OutlinePart::Move(outlined) if self.nesting == 0 => self.add_main_move(&outlined),
                OutlinePart::Move(outlined) => self.add_variation_move(&outlined),
                OutlinePart::Open => self.open_variation(),
                OutlinePart::Close => self.close_variation(),
            }
        }
        append_text(&mut self.moves, study.result().text());
        self.end_run_of_moves();
        if self.moves_since_diagram > 0 {
            self.diagram(game.position(), &say!(self.words, "print-last-position"));
        }
        if let Some(outcome) = game
            .outcome()
            .filter(|outcome| outcome.reason != Reason::Recorded(RecordedCause::Unknown))
        {
            let mut text = self.words.reason(&study.setup, outcome);
            if !study.main_line().is_empty() {
                let [south, north] = outcome.scores.0;
                text += &format!(" {south} : {north}");
            }
            self.columns.paragraph(&text, COMMENT, 0.0);
        }
    }

    fn add_main_move(&mut self, outlined: &OutlinedMove) {
        if !outlined.lead_in().is_empty() {
            self.end_run_of_moves();
            self.columns
                .paragraph(&printable(outlined.lead_in()), COMMENT, 0.0);
        }
        let played = &outlined.played;
        let has_comment = !outlined.comment().is_empty();
        let is_marked = outlined.note.is_some_and(|note| note.mark.is_some());
        // The reader is to find such a move, or the better one.
        if is_marked && self.moves_since_diagram > 0 {
            self.diagram(&played.before, &self.words.to_move(played.from.row));
        }

        let numbered = format!("{} {}", played.before.numbering(), outlined.marked());
        if self.moves.is_empty() {
            self.moves.clone_from(&numbered);
        } else if outlined.needs_number {
            self.moves += &format!("{BEFORE_NUMBER}{numbered}");
        } else {
            append_text(&mut self.moves, &outlined.marked());
        }
        self.moves_since_diagram += 1;
        for happening in chance_games(outlined) {
            if let Happening::Die {
                player,
                value: Some(value),
            } = happening
            {
                self.dice[*player] += i32::from(*value);
            }
            append_text(&mut self.moves, &chance_text(happening, self.words));
        }

        let between_diagrams = if has_comment {
            FEWEST_MOVES_BETWEEN_DIAGRAMS
        } else {
            MOST_MOVES_BETWEEN_DIAGRAMS
        };
        if self.moves_since_diagram >= between_diagrams {
            self.diagram(
                &played.after,
                &say!(self.words, "print-after", moves = numbered),
            );
        }
        if has_comment {
            self.end_run_of_moves();
            self.columns
                .paragraph(&printable(outlined.comment()), COMMENT, 0.0);
        }
    }

    fn add_variation_move(&mut self, outlined: &OutlinedMove) {
        let mut text = printable(outlined.lead_in());
        append_text(&mut text, &outlined.text());
        for happening in chance_games(outlined) {
            append_text(&mut text, &chance_text(happening, self.words));
        }
        append_text(&mut text, &printable(outlined.comment()));
        if !self.variation.ends_with('(') {
            self.variation.push(' ');
        }
        self.variation.push_str(&text);
    }

    fn open_variation(&mut self) {
        self.end_run_of_moves();
        self.nesting += 1;
        append_text(&mut self.variation, "(");
    }

    fn close_variation(&mut self) {
        self.variation.push(')');
        self.nesting -= 1;
        if self.nesting == 0 {
            let text = std::mem::take(&mut self.variation);
            self.columns.paragraph(&text, VARIATION, VARIATION_INDENT);
        }
    }

    fn end_run_of_moves(&mut self) {
        let moves = std::mem::take(&mut self.moves);
        self.columns.paragraph(&moves, MAIN_LINE, 0.0);
    }

    fn diagram(&mut self, position: &Position, caption: &str) {
        self.end_run_of_moves();
        self.columns.keep_together(diagram::HEIGHT + CAPTION_HEIGHT);
        let board = self.columns.take(diagram::HEIGHT);
        diagram::draw(&mut self.columns.paper, position, board, self.words);
        let below = self.columns.take(CAPTION_HEIGHT);
        let at = below.center().with_y(below.y + 7.0);
        self.columns.paper.centred(caption, CAPTION, at);
        self.moves_since_diagram = 0;
        if self.setup.chance {
            self.add_scores(position);
        }
    }

    /// Dice move no pebble, so a diagram alone does not show who is ahead.
    fn add_scores(&mut self, position: &Position) {
        for player in Player::BOTH {
            let (store, dice) = (position.store(player), self.dice[player]);
            let text = say!(
                self.words,
                "print-score",
                player = say!(self.words, player.name()),
                pebbles = self
                    .words
                    .pebbles(position.rules().variation().board, store),
                dice = say!(self.words, "dice", sum = signed(dice)),
                score = i32::from(store) + dice
            );
            self.columns.paragraph(&text, CAPTION, 0.0);
        }
    }
}

fn chance_games<'a>(outlined: &OutlinedMove<'a>) -> impl Iterator<Item = &'a Happening> {
    let incidents = outlined.note.into_iter().flat_map(|note| &note.incidents);
    incidents.filter_map(|incident| match incident {
        Incident::Chance(_, happening) => Some(&**happening),
        Incident::Hint(_) => None,
    })
}

fn chance_text(happening: &Happening, words: Words) -> String {
    let text = match happening {
        Happening::Die {
            value: Some(value), ..
        } => say!(words, "print-die", value = signed(i32::from(*value))),
        Happening::Die { value: None, .. } => say!(words, "print-no-die"),
        Happening::Cards { cards, picked, .. } => {
            say!(words, "print-card", card = words.card(cards[*picked]))
        }
        Happening::Move(_) | Happening::End => return String::new(),
    };
    // A line must not break inside it.
    format!("[{}]", text.replace(' ', "\u{a0}"))
}

fn heading(study: &Study, words: Words) -> [(String, PrintStyle); 2] {
    let whole_name = |player: Player| match study.setup.names[player].trim() {
        "" => say!(words, player.name()),
        name => printable(name),
    };
    let players = Player::BOTH.map(whole_name).join(" – ");
    let rules = say!(words, study.setup.rules().variation().name);
    let (headline, beside_it) = match study.shown_title() {
        "" => (players, String::new()),
        title if study.has_names() => (printable(title), players),
        title => (printable(title), String::new()),
    };
    let mut details = vec![beside_it, printable(&study.date), rules];
    details.retain(|detail| !detail.is_empty());
    [
        (headline, PrintStyle::bold(17.0)),
        (details.join(" · "), PrintStyle::faint(10.5)),
    ]
}

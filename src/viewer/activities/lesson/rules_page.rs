//! The rules of the game on the table, with its house rules and chance games.

use crate::rules::{BoardKind, TuzdykBan};
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct RulesPage;

impl Screen for RulesPage {
    fn describe(&self, context: &Context) -> Form {
        let name = context.ledger().setup().rules().variation().name;
        Form::new(DialogLayout::Prose, say!(context.words, name))
            .paragraphs(paragraphs(context))
            .items([back()])
    }
}

fn paragraphs(context: &Context) -> Vec<String> {
    let words = context.words;
    let setup = context.ledger().setup();
    let rules = setup.rules();
    let ban = match rules.tuzdyk_ban() {
        TuzdykBan::Facing => "facing",
        TuzdykBan::SameNumber => "other",
    };
    let text = say!(
        words,
        format!("{}-rules", rules.variation().name),
        ban = ban
    );
    let mut paragraphs: Vec<String> = text.lines().map(String::from).collect();

    if let Some(goal) = setup.goal {
        paragraphs.push(say!(words, "rules-goal", score = goal.score()));
    }
    // A target that counts even with dice is fixed, and is part of its game's own text.
    if let Some(majority) = rules.target(setup.chance)
        && rules.target(true).is_none()
        && setup.ending_score() == Some(majority.into())
    {
        let id = match rules.variation().board {
            BoardKind::Kazakh => "rules-majority",
            BoardKind::Cups => "rules-majority-cups",
        };
        paragraphs.push(say!(words, id, count = majority));
    }
    if rules.extra_turn() {
        paragraphs.push(say!(words, "rules-extra-turn"));
    }
    if setup.deals_cards() {
        paragraphs.push(say!(words, "rules-die-and-cards"));
    } else if setup.chance {
        paragraphs.push(say!(words, "rules-die"));
    }
    paragraphs
}

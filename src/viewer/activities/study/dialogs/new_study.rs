//! The rules for an empty study.

use crate::rules::{Rules, VARIATIONS};
use crate::study::Study;
use crate::viewer::activities::study::open;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct NewStudy;

impl Screen for NewStudy {
    fn describe(&self, context: &Context) -> Form {
        let present = context.ledger().setup().rules();
        let games = VARIATIONS.iter().map(|&variation| {
            // The game that is being studied keeps its stones and its house rules.
            let is_present = variation == present.variation();
            let rules = if is_present {
                present
            } else {
                Rules::new(variation)
            };
            button(
                variation.name,
                open(Study::from_position(rules.start()).into(), 0),
            )
            .preselected(is_present)
        });
        Form::new(DialogLayout::Menu, say!(context.words, "tool-new"))
            .items(games)
            .items([back()])
    }
}

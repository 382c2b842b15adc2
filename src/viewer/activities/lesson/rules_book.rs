//! The pages of rules that are true of a setup: those of rules.toml, and those of its options.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::example::Example;
use super::{pictures, signs, taught};
use crate::art::{self, Drawing};
use crate::game::Setup;
use crate::rules::{BoardKind, Rules, Variation};
use crate::words::{Words, say};

/// By the variation's name.
static OWN_RULES: LazyLock<HashMap<String, Vec<OwnRule>>> = LazyLock::new(|| {
    toml::from_str(include_str!("rules.toml")).expect("the embedded rules are sound")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OwnRule {
    say: String,
    on: String,
    #[serde(default)]
    typical: bool,
}

/// One page.
#[derive(Clone, Copy, Debug)]
pub enum RulesLeaf {
    Way,
    /// The message `rules-{say}`, and the move that shows it.
    Shown {
        say: &'static str,
        example: &'static Example,
    },
    /// A score that wins at once.
    Goal(i32),
    /// A store that ends the game, though dice count towards the score.
    Target(u8),
    Die,
    Cards,
}

fn own_rules(game: &Variation) -> &'static [OwnRule] {
    OWN_RULES.get(game.name).map_or(&[], Vec::as_slice)
}

/// The miniature of what is most particular to a game.
pub fn picture_of(game: &'static Variation) -> Drawing {
    let rules = Rules::new(game);
    match own_rules(game).iter().find(|rule| rule.typical) {
        Some(rule) => pictures::small(Example::named(&rule.on), rules),
        None => art::board(&rules.start()),
    }
}

pub fn rules_book(setup: &Setup) -> Vec<RulesLeaf> {
    let rules = setup.rules();
    let shown = |say, example| RulesLeaf::Shown {
        say,
        example: Example::named(example),
    };
    let own = own_rules(rules.variation()).iter();
    let mut pages = vec![RulesLeaf::Way];
    pages.extend(own.map(|rule| shown(&rule.say, &rule.on)));
    if rules.extra_turn() {
        // After the page that tells how to sow.
        pages.insert(pages.len().min(2), shown("again", "again"));
    }
    let can_be_reached = |&count: &i32| count <= rules.pebbles().into();
    let score = setup.ending_score().filter(can_be_reached);
    pages.extend(score.map(RulesLeaf::Goal));
    let target = rules.target(true).filter(|_| setup.chance);
    let target = target.filter(|&count| can_be_reached(&count.into()));
    pages.extend(target.map(RulesLeaf::Target));
    pages.extend(setup.chance.then_some(RulesLeaf::Die));
    pages.extend(setup.deals_cards().then_some(RulesLeaf::Cards));
    pages
}

impl RulesLeaf {
    /// A sentence on each line.
    pub(super) fn text(self, setup: &Setup, words: Words) -> String {
        let rules = setup.rules();
        match self {
            Self::Way => match rules.variation().board {
                BoardKind::Kazakh => say!(words, "rules-way"),
                BoardKind::Cups => say!(words, "rules-way-cups"),
            },
            Self::Shown { say, .. } => {
                let ban = <&str>::from(rules.tuzdyk_ban());
                say!(words, format!("rules-{say}"), ban = ban)
            }
            Self::Goal(score) => say!(words, "rules-goal", score = score),
            Self::Target(count) => say!(words, "rules-target", count = count),
            Self::Die => say!(words, "rules-die"),
            Self::Cards => say!(words, "rules-cards"),
        }
    }

    pub(super) fn picture(self, setup: &Setup) -> Drawing {
        let rules = setup.rules();
        match self {
            Self::Way => pictures::way(rules.start()),
            Self::Shown { example, .. } => pictures::counted(example, taught(rules)),
            Self::Goal(score) => pictures::goal(rules, score as u8),
            Self::Target(count) => pictures::goal(rules, count),
            Self::Die => signs::die(),
            Self::Cards => signs::cards(),
        }
    }
}

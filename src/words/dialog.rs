//! The open dialog in words, for either front end to lay out.

use super::{Words, say};
use crate::game::{Cause, Item, Outcome, Page, Request};
use crate::rules::{Player, TuzdykBan};

#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    pub page: Page,
    pub title: String,
    pub paragraphs: Vec<String>,
    pub entries: Vec<Entry>,
    pub selected: Item,
    pub editing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub item: Item,
    pub label: String,
    /// A field's values, each with a line about it if it has one, and which is set.
    pub values: Vec<(String, Option<String>)>,
    pub index: usize,
}

impl Entry {
    pub fn value(&self) -> Option<&str> {
        self.values.get(self.index).map(|(value, _)| value.as_str())
    }
}

impl Words<'_> {
    pub fn dialog(self) -> Option<Dialog> {
        let menu = self.engine.menu()?;
        let (title, paragraphs) = self.heading(menu.page);
        let entries = self
            .engine
            .items(menu.page)
            .into_iter()
            .map(|item| self.entry(item))
            .collect();
        Some(Dialog {
            page: menu.page,
            title,
            paragraphs,
            entries,
            selected: menu.selected,
            editing: menu.editing,
        })
    }

    fn heading(self, page: Page) -> (String, Vec<String>) {
        let ledger = self.engine.game().ledger();
        match page {
            Page::NewGame => (say!(self, "new-game"), Vec::new()),
            Page::Pause(Cause::Asked) => (say!(self, "paused"), Vec::new()),
            Page::Pause(Cause::Away) => (say!(self, "paused"), vec![say!(self, "paused-away")]),
            Page::Pause(Cause::Slept) => (say!(self, "paused"), vec![say!(self, "paused-slept")]),
            Page::Missing(player) => (
                say!(self, "missing", player = self.player(player)),
                vec![
                    say!(self, "missing-advice"),
                    say!(self, "missing-keys", keys = keys(player)),
                ],
            ),
            Page::Rules => (
                say!(self, ledger.setup().rules().variation().name),
                self.rules(),
            ),
            Page::Resign(player) => (
                say!(self, "resign", player = self.player(player)),
                Vec::new(),
            ),
            Page::Agree { asker, request } => (
                say!(
                    self,
                    if request == Request::Draw {
                        "ask-draw"
                    } else {
                        "ask-take-back"
                    },
                    asker = self.player(asker)
                ),
                vec![say!(self, "agree", player = self.player(asker.opponent()))],
            ),
            Page::Declined => (say!(self, "declined"), Vec::new()),
            Page::Settings => (say!(self, "settings"), Vec::new()),
            Page::Names => (say!(self, "names"), Vec::new()),
            Page::Spell(player) => (
                format!(
                    "{}_",
                    super::printable(&self.engine.options().setup.names[player])
                ),
                Vec::new(),
            ),
            Page::PastGames(_) => {
                let none = self
                    .engine
                    .past_games()
                    .is_empty()
                    .then(|| say!(self, "no-past-games"));
                (say!(self, "past-games"), none.into_iter().collect())
            }
            Page::Replay => (say!(self, "replay"), Vec::new()),
            Page::Lesson => (say!(self, "paused"), Vec::new()),
            Page::GameOver => {
                let verdict = |outcome| {
                    (
                        self.winner(outcome),
                        [
                            Some(self.reason(outcome)),
                            self.tally(),
                            Some(say!(self, "ask-new-game")),
                        ]
                        .into_iter()
                        .flatten()
                        .collect(),
                    )
                };
                ledger.outcome().map(verdict).unwrap_or_default()
            }
        }
    }

    pub fn winner(self, outcome: &Outcome) -> String {
        outcome.winner.map_or_else(
            || say!(self, "drawn"),
            |winner| say!(self, "wins", player = self.player(winner)),
        )
    }

    pub fn reason(self, outcome: &Outcome) -> String {
        let loser = outcome
            .winner
            .map(|winner| self.player(winner.opponent()))
            .unwrap_or_default();
        say!(
            self,
            format!("reason-{}", outcome.reason.name()),
            player = loser
        )
    }

    /// The points over a run of rematches, once there has been one.
    fn tally(self) -> Option<String> {
        let halves = self.engine.tally();
        let points = |player: Player| match halves[player] {
            1 => "½".into(),
            halves => format!("{}{}", halves / 2, if halves % 2 == 1 { "½" } else { "" }),
        };
        let [south, north] =
            Player::BOTH.map(|player| format!("{} {}", self.player(player), points(player)));
        (halves.0.iter().sum::<u32>() > 2)
            .then(|| say!(self, "tally", south = south, north = north))
    }

    fn rules(self) -> Vec<String> {
        let setup = self.engine.game().ledger().setup();
        let rules = setup.rules();
        let ban = if rules.tuzdyk_ban() == TuzdykBan::Facing {
            "facing"
        } else {
            "other"
        };
        let mut lines: Vec<_> = say!(self, format!("{}-rules", rules.variation().name), ban = ban)
            .lines()
            .map(String::from)
            .collect();
        // A fixed target is part of its game's own text.
        let majority = rules
            .target(setup.chance)
            .filter(|_| rules.target(true).is_none());
        lines.extend(majority.map(|count| say!(self, "rules-majority", count = count)));
        lines.extend(rules.extra_turn().then(|| say!(self, "rules-extra-turn")));
        lines.extend(setup.chance.then(|| {
            say!(
                self,
                if setup.deals_cards() {
                    "rules-die-and-cards"
                } else {
                    "rules-die"
                }
            )
        }));
        lines
    }
}

/// The keys that stand in for a player's box.
pub(super) fn keys(player: Player) -> &'static str {
    if player == Player::South {
        "A S D"
    } else {
        "J K L"
    }
}

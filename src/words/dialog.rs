//! The open dialog in words, for either front end to lay out.

use super::{Words, say};
use crate::game::{Action, Cause, Clock, Field, Item, OnTimeout, Options, Outcome, Page, Request, Who};
use crate::rules::{Board, Player, TuzdykBan};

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
        let entries = self.engine.items(menu.page).into_iter().map(|item| self.entry(item)).collect();
        Some(Dialog { page: menu.page, title, paragraphs, entries, selected: menu.selected, editing: menu.editing })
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
                vec![say!(self, "missing-advice"), say!(self, "missing-keys", keys = keys(player))],
            ),
            Page::Rules => (say!(self, ledger.setup().rules.variation.name), self.rules()),
            Page::Resign(player) => (say!(self, "resign", player = self.player(player)), Vec::new()),
            Page::Agree { asker, request } => (
                say!(
                    self,
                    if request == Request::Draw { "ask-draw" } else { "ask-take-back" },
                    asker = self.player(asker)
                ),
                vec![say!(self, "agree", player = self.player(asker.opponent()))],
            ),
            Page::Declined => (say!(self, "declined"), Vec::new()),
            Page::GameOver => {
                let verdict = |outcome| (self.winner(outcome), vec![self.reason(outcome), say!(self, "ask-new-game")]);
                ledger.outcome().map(verdict).unwrap_or_default()
            }
        }
    }

    pub fn winner(self, outcome: &Outcome) -> String {
        outcome.winner.map_or_else(|| say!(self, "drawn"), |winner| say!(self, "wins", player = self.player(winner)))
    }

    pub fn reason(self, outcome: &Outcome) -> String {
        let loser = outcome.winner.map(|winner| self.player(winner.opponent())).unwrap_or_default();
        say!(self, format!("reason-{}", outcome.reason.name()), player = loser)
    }

    fn rules(self) -> Vec<String> {
        let setup = self.engine.game().ledger().setup();
        let rules = &setup.rules;
        let ban = if rules.tuzdyk_ban == TuzdykBan::Facing { "facing" } else { "other" };
        let mut lines: Vec<_> =
            say!(self, format!("{}-rules", rules.variation.name), ban = ban).lines().map(String::from).collect();
        // A fixed target is part of its game's own text.
        let majority = rules.target(setup.chance).filter(|_| rules.target(true).is_none());
        lines.extend(majority.map(|count| say!(self, "rules-majority", count = count)));
        lines.extend(rules.extra_turn.then(|| say!(self, "rules-extra-turn")));
        lines.extend(
            setup.chance.then(|| say!(self, if setup.deals_cards() { "rules-die-and-cards" } else { "rules-die" })),
        );
        lines
    }

    pub(super) fn entry(self, item: Item) -> Entry {
        let options = self.engine.options();
        match item {
            Item::Do(action) => Entry { item, label: say!(self, action_id(action)), values: Vec::new(), index: 0 },
            Item::Set(field) => {
                let line = |options: &Options| say!(self, format!("{}-line", options.setup.rules.variation.name));
                let value = |options| (self.value(field, options), (field == Field::Rules).then(|| line(options)));
                let values = options.alternatives(field).iter().map(value).collect();
                Entry { item, label: say!(self, field_id(field)), values, index: options.index(field) }
            }
        }
    }

    fn value(self, field: Field, Options { setup, settings }: &Options) -> String {
        let either = |first: bool, one: &str, other: &str| say!(self, if first { one } else { other });
        match field {
            Field::Board => either(setup.rules.variation.board == Board::Kazakh, "board-kazakh", "board-cups"),
            Field::Rules => say!(self, setup.rules.variation.name),
            Field::Player(player) => self.who(setup.players[player]),
            Field::Stones => setup.rules.stones.to_string(),
            Field::Clock => match setup.clock {
                Clock::Off => say!(self, "off"),
                Clock::Turn(time) => say!(self, "clock-turn", seconds = time.as_secs_f64()),
            },
            Field::OnTimeout => either(setup.on_timeout == OnTimeout::Play, "on-timeout-play", "on-timeout-lose"),
            Field::Chance => either(setup.chance, "on", "off"),
            Field::TuzdykBan => either(setup.rules.tuzdyk_ban == TuzdykBan::Facing, "ban-facing", "ban-same-number"),
            Field::ExtraTurn => either(setup.rules.extra_turn, "on", "off"),
            Field::Preview => either(settings.preview, "on", "off"),
        }
    }

    fn who(self, who: Who) -> String {
        let name = say!(self, format!("who-{}", who.name()));
        if who == Who::Human { name } else { say!(self, "who-computer", level = name) }
    }
}

/// The keys that stand in for a player's box.
pub(super) fn keys(player: Player) -> &'static str {
    if player == Player::South { "A S D" } else { "J K L" }
}

fn action_id(action: Action) -> &'static str {
    match action {
        Action::Start => "action-start",
        Action::Back => "action-back",
        Action::Resume => "action-resume",
        Action::Refuse => "action-no",
        Action::Confirm => "action-yes",
        Action::Ask(Request::TakeBack) => "action-take-back",
        Action::Ask(Request::Draw) => "action-draw",
        Action::ReadRules => "action-rules",
        Action::Resign => "action-resign",
        Action::SwapBoxes => "action-swap",
        Action::NewGame => "new-game",
        Action::Rematch => "action-rematch",
        Action::UseKeyboard => "action-keyboard",
        Action::UseOtherBox => "action-other-box",
        Action::OpenMenu => "action-menu",
        Action::Quit => "action-quit",
    }
}

fn field_id(field: Field) -> &'static str {
    match field {
        Field::Board => "field-board",
        Field::Rules => "field-rules",
        Field::Player(player) => player.name(),
        Field::Stones => "field-stones",
        Field::Clock => "field-clock",
        Field::OnTimeout => "field-on-timeout",
        Field::Chance => "field-chance",
        Field::TuzdykBan => "field-tuzdyk-ban",
        Field::ExtraTurn => "field-extra-turn",
        Field::Preview => "field-preview",
    }
}

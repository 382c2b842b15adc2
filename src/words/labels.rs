//! The items of dialogs in words.

use super::{Entry, Words, printable, say};
use crate::game::{
    Action, Clock, Field, Item, Mode, OnTimeout, Options, Page, PastGame, Request, Who,
};
use crate::rules::{BoardKind, Player, TuzdykBan};
use crate::settings::{Language, Speed};

impl Words<'_> {
    pub(super) fn entry(self, item: Item) -> Entry {
        let options = self.engine.options();
        match item {
            Item::Do(action) => Entry {
                item,
                label: self.action(action),
                values: Vec::new(),
                index: 0,
            },
            Item::Set(field) => {
                let line = |options: &Options| {
                    say!(
                        self,
                        format!("{}-line", options.setup.rules().variation().name)
                    )
                };
                let value = |options| {
                    (
                        self.value(field, options),
                        (field == Field::Rules).then(|| line(options)),
                    )
                };
                let values = options.alternatives(field).iter().map(value).collect();
                Entry {
                    item,
                    label: self.field(field),
                    values,
                    index: options.index(field),
                }
            }
        }
    }

    fn action(self, action: Action) -> String {
        let id = match action {
            Action::Letter(' ') => "action-space",
            Action::Letter(letter) => return letter.into(),
            Action::Watch(index) => return self.past_game(&self.engine.past_games()[index]),
            Action::Open(Page::Spell(player)) => {
                let name = Some(printable(&self.engine.options().setup.names[player]))
                    .filter(|name| !name.is_empty());
                return format!(
                    "{}: {}",
                    say!(self, player.name()),
                    name.map_or("…".into(), super::status::shortened)
                );
            }
            Action::Open(Page::NewGame) => "new-game",
            Action::Open(Page::Settings) => "settings",
            Action::Open(Page::Names) => "names",
            Action::Open(Page::PastGames(0)) => "past-games",
            Action::Open(Page::PastGames(_)) => "action-older",
            Action::Open(_) => "action-rules",
            Action::OpenMenu => "action-menu",
            Action::Start | Action::Done => "action-start",
            Action::Continue => "action-continue",
            Action::Back => "action-back",
            Action::Resume => "action-resume",
            Action::Refuse => "action-no",
            Action::Confirm => "action-yes",
            Action::Ask(Request::TakeBack) => "action-take-back",
            Action::Ask(Request::Draw) => "action-draw",
            Action::Hint => "action-hint",
            Action::Resign => "action-resign",
            Action::SwapBoxes => "action-swap",
            Action::Rematch => "action-rematch",
            Action::UseKeyboard => "action-keyboard",
            Action::UseOtherBox => "action-other-box",
            Action::OtherLetters => "action-other-letters",
            Action::Erase => "action-erase",
            Action::Learn if matches!(self.engine.mode(), Mode::Lesson(_)) => "action-next-lesson",
            Action::Learn => "action-learn",
            Action::Replay => "replay",
            Action::Review => "review",
            Action::PlayOn => "action-play-on",
            Action::NextTurningPoint => "action-turning-point",
            Action::ToStart => "action-to-start",
            Action::ToEnd => "action-to-end",
            Action::Leave => "action-leave",
            Action::Quit => "action-quit",
        };
        say!(self, id)
    }

    /// Columns, with tabs between them.
    fn past_game(self, PastGame { date, ledger }: &PastGame) -> String {
        let setup = ledger.setup();
        let [south, north] = Player::BOTH.map(|player| self.name_in(setup, player));
        let score = |outcome: &crate::game::Outcome| {
            format!(
                "{} : {}",
                outcome.scores[Player::South],
                outcome.scores[Player::North]
            )
        };
        let result = ledger
            .outcome()
            .map_or_else(|| say!(self, "unfinished"), score);
        let date: String = printable(date)
            .chars()
            .take("2000.01.01 12:00".len())
            .collect();
        format!(
            "{date}\t{south} – {north}\t{}\t{result}",
            say!(self, setup.rules().variation().name)
        )
    }

    fn field(self, field: Field) -> String {
        let id = match field {
            Field::Player(player) => return self.name_in(&self.engine.options().setup, player),
            Field::Board => "field-board",
            Field::Rules => "field-rules",
            Field::Stones => "field-stones",
            Field::Clock => "field-clock",
            Field::OnTimeout => "field-on-timeout",
            Field::Chance => "field-chance",
            Field::TuzdykBan => "field-tuzdyk-ban",
            Field::ExtraTurn => "field-extra-turn",
            Field::Preview => "field-preview",
            Field::Language => "field-language",
            Field::Volume => "field-volume",
            Field::Speed => "field-speed",
            Field::ReducedMotion => "field-reduced-motion",
        };
        say!(self, id)
    }

    fn value(self, field: Field, Options { setup, settings }: &Options) -> String {
        let either =
            |first: bool, one: &str, other: &str| say!(self, if first { one } else { other });
        match field {
            Field::Board => either(
                setup.rules().variation().board == BoardKind::Kazakh,
                "board-kazakh",
                "board-cups",
            ),
            Field::Rules => say!(self, setup.rules().variation().name),
            Field::Player(player) => self.who(setup.players[player]),
            Field::Stones => setup.rules().stones().to_string(),
            Field::Clock => match setup.clock {
                Clock::Off => say!(self, "off"),
                Clock::Turn(time) => say!(self, "clock-turn", seconds = time.as_secs_f64()),
                Clock::Game { base, increment } => {
                    say!(
                        self,
                        "clock-game",
                        minutes = base.as_secs_f64() / 60.0,
                        increment = increment.as_secs_f64()
                    )
                }
            },
            Field::OnTimeout => either(
                setup.on_timeout == OnTimeout::Play,
                "on-timeout-play",
                "on-timeout-lose",
            ),
            Field::Chance => either(setup.chance, "on", "off"),
            Field::TuzdykBan => either(
                setup.rules().tuzdyk_ban() == TuzdykBan::Facing,
                "ban-facing",
                "ban-same-number",
            ),
            Field::ExtraTurn => either(setup.rules().extra_turn(), "on", "off"),
            // Each in its own tongue, so that anybody can find theirs.
            Field::Language => match settings.language.unwrap_or_default() {
                Language::Kazakh => "Қазақша".into(),
                Language::Russian => "Русский".into(),
                Language::English => "English".into(),
            },
            Field::Volume if settings.volume == 0 => say!(self, "off"),
            Field::Volume => settings.volume.to_string(),
            Field::Speed if settings.speed == Speed::Normal => say!(self, "speed-normal"),
            Field::Speed => either(settings.speed == Speed::Slow, "speed-slow", "speed-fast"),
            Field::ReducedMotion => either(settings.reduced_motion, "on", "off"),
            Field::Preview => either(settings.preview, "on", "off"),
        }
    }

    fn who(self, who: Who) -> String {
        let name = say!(self, format!("who-{}", who.name()));
        if who == Who::Human {
            name
        } else {
            say!(self, "who-computer", level = name)
        }
    }
}

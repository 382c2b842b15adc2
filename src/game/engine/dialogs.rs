//! Opening, walking and closing dialogs.

use super::{Engine, Mode};
use crate::game::choice::step;
use crate::game::{Button, Cause, Field, Game, Item, Ledger, Menu, Page, Phase, Source, Target};

impl Engine {
    fn new_menu(&self, page: Page) -> Menu {
        Menu {
            page,
            selected: self.items(page)[0],
            editing: false,
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        if matches!(page, Page::Spell(_)) {
            self.alphabet = self.options.language();
        }
        self.menus.push(self.new_menu(page));
    }

    pub(super) fn pause(&mut self, cause: Cause) {
        if self.menus.is_empty() {
            self.open(match self.mode {
                Mode::Replay(_) => Page::Replay,
                Mode::Lesson(_) => Page::Lesson,
                Mode::Play | Mode::Demonstration => Page::Pause(cause),
            });
        }
    }

    pub(super) fn back(&mut self) {
        let begun = !matches!(self.game.phase(), Phase::Ready);
        match self.menus.last_mut() {
            Some(menu) if menu.editing => menu.editing = false,
            Some(Menu {
                page: Page::Missing(_),
                ..
            }) => self.open(Page::Pause(Cause::Asked)),
            Some(Menu {
                page: Page::NewGame,
                ..
            }) if !begun => {}
            _ => drop(self.menus.pop()),
        }
    }

    /// Keeps the page for a missing box under all others, and every highlight on an item that exists.
    pub(super) fn tend_dialogs(&mut self) {
        let wanted = self.missed_seat().map(Page::Missing);
        let shown = self
            .menus
            .first()
            .map(|menu| menu.page)
            .filter(|page| matches!(page, Page::Missing(_)));
        if wanted != shown {
            let replacement = wanted.map(|page| self.new_menu(page));
            self.menus
                .splice(..usize::from(shown.is_some()), replacement);
        }
        if let Some(menu) = self
            .menu()
            .filter(|menu| !self.items(menu.page).contains(&menu.selected))
        {
            let page = menu.page;
            self.menus.pop();
            self.open(page);
        }
    }

    /// Only the opponent answers a request.
    fn may_use_menu(&self, source: &Source) -> bool {
        match self.menu().map(|menu| menu.page) {
            Some(Page::Agree { asker, .. }) => self.seats.serves(source, asker.opponent()),
            page => page.is_some(),
        }
    }

    pub(super) fn menu_step(&mut self, source: &Source, button: Button) -> bool {
        let allowed = self.may_use_menu(source);
        match self.menu() {
            _ if !allowed => {}
            Some(&Menu {
                selected: Item::Set(field),
                editing: true,
                ..
            }) => self.turn_field(field, button),
            _ => self.row(button),
        }
        allowed
    }

    pub(super) fn row(&mut self, button: Button) {
        let Some(menu) = self.menu() else { return };
        let items = self.items(menu.page);
        let index = items
            .iter()
            .position(|&item| item == menu.selected)
            .unwrap_or(0);
        self.select(items[step(index, items.len(), button)]);
    }

    /// Tells whether the dialog in front has the item.
    fn select(&mut self, item: Item) -> bool {
        let offered = self
            .menu()
            .is_some_and(|menu| self.items(menu.page).contains(&item));
        if let Some(menu) = self
            .menus
            .last_mut()
            .filter(|menu| offered && menu.selected != item)
        {
            (menu.selected, menu.editing) = (item, false);
        }
        offered
    }

    pub(super) fn menu_enter(&mut self, source: &Source) {
        let allowed = self.may_use_menu(source);
        let Some(menu) = self.menus.last_mut().filter(|_| allowed) else {
            return;
        };
        match menu.selected {
            Item::Do(action) => {
                let page = menu.page;
                self.perform(page, action, source);
            }
            Item::Set(field) if self.options.alternatives(field).len() == 2 => {
                self.turn_field(field, Button::Right)
            }
            Item::Set(_) => menu.editing = !menu.editing,
        }
    }

    pub(super) fn menu_point(&mut self, target: Target) {
        match target {
            Target::Item(item) => self.select(item),
            Target::Turn(field, _) | Target::Value(field, _) => self.select(Item::Set(field)),
            _ => false,
        };
    }

    pub(super) fn menu_click(&mut self, target: Target) {
        match target {
            Target::Item(item @ Item::Do(_)) if self.select(item) => {
                self.menu_enter(&Source::Shared)
            }
            Target::Item(Item::Set(field)) if self.select(Item::Set(field)) => {
                self.turn_field(field, Button::Right)
            }
            Target::Turn(field, button) if self.select(Item::Set(field)) => {
                self.turn_field(field, button)
            }
            Target::Value(field, index) if self.select(Item::Set(field)) => {
                self.set_field(field, index)
            }
            _ => {}
        }
    }

    fn turn_field(&mut self, field: Field, button: Button) {
        self.set_field(
            field,
            step(
                self.options.index(field),
                self.options.alternatives(field).len(),
                button,
            ),
        );
    }

    fn set_field(&mut self, field: Field, index: usize) {
        if let Some(options) = self.options.alternatives(field).into_iter().nth(index) {
            self.options = options;
        }
        self.follow_options();
    }

    /// The board behind the first dialog shows the game that OK would start.
    pub(super) fn follow_options(&mut self) {
        if matches!(self.game.phase(), Phase::Ready) {
            self.game = Game::new(Ledger::new(self.options.setup.clone()), self.now);
        }
        self.game.speed = self.speed();
    }
}

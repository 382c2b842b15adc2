//! What each dialog offers, and what its items do.

use super::{Engine, Front};
use crate::game::choice::step;
use crate::game::{
    Act, Action, Button, Cause, Field, Game, Item, Ledger, Menu, Page, Phase, Presence, Request, Setup, Source, Target,
};
use crate::rules::Player;

impl Engine {
    /// A page's items in the order that left and right walk them. The first is preselected.
    pub fn items(&self, page: Page) -> Vec<Item> {
        use Action::*;
        let window = self.front == Front::Window;
        let any_seat =
            |test: fn(Presence) -> bool| Player::BOTH.into_iter().any(|player| test(self.seats.presence(player)));
        let swap = any_seat(|presence| presence == Presence::Present);
        let offered = |actions: &[(Action, bool)]| {
            actions.iter().filter(|(_, on)| *on).map(|&(action, _)| Item::Do(action)).collect::<Vec<_>>()
        };
        match page {
            Page::NewGame => {
                let fields = self.options.game_fields().into_iter().map(Item::Set).collect();
                let begun = !matches!(self.game.phase(), Phase::Ready);
                [vec![Item::Do(Start)], fields, offered(&[(Quit, !begun), (Back, begun), (SwapBoxes, swap)])].concat()
            }
            Page::Pause(_) => {
                let ledger = self.game.ledger();
                let open = ledger.outcome().is_none() && self.humans().next().is_some();
                let moved = self.humans().any(|player| ledger.has_moved(player));
                [
                    offered(&[(Resume, true), (Ask(Request::TakeBack), open && moved), (ReadRules, true)]),
                    vec![Item::Set(Field::Preview)],
                    offered(&[
                        (SwapBoxes, swap),
                        (Ask(Request::Draw), open),
                        (Resign, open),
                        (NewGame, window),
                        (Quit, true),
                    ]),
                ]
                .concat()
            }
            Page::Missing(_) => offered(&[(UseOtherBox, swap), (UseKeyboard, true), (OpenMenu, true)]),
            Page::Rules | Page::Declined => vec![Item::Do(Back)],
            Page::Resign(_) | Page::Agree { .. } => [Refuse, Confirm].map(Item::Do).into(),
            Page::GameOver => [Confirm, Refuse, Rematch].map(Item::Do).into(),
        }
    }

    fn humans(&self) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().filter(|&player| self.game.is_human(player))
    }

    fn new_menu(&self, page: Page) -> Menu {
        Menu { page, selected: self.items(page)[0], editing: false }
    }

    pub(super) fn open(&mut self, page: Page) {
        self.menus.push(self.new_menu(page));
    }

    pub(super) fn pause(&mut self, cause: Cause) {
        if self.menus.is_empty() {
            self.open(Page::Pause(cause));
        }
    }

    pub(super) fn back(&mut self) {
        let begun = !matches!(self.game.phase(), Phase::Ready);
        match self.menus.last_mut() {
            Some(menu) if menu.editing => menu.editing = false,
            Some(Menu { page: Page::Missing(_), .. }) => self.open(Page::Pause(Cause::Asked)),
            Some(Menu { page: Page::NewGame, .. }) if !begun => {}
            _ => drop(self.menus.pop()),
        }
    }

    /// Keeps the page for a missing box under all others, and every highlight on an item that exists.
    pub(super) fn tend_dialogs(&mut self) {
        let wanted = self.missed_seat().map(Page::Missing);
        let shown = self.menus.first().map(|menu| menu.page).filter(|page| matches!(page, Page::Missing(_)));
        if wanted != shown {
            let replacement = wanted.map(|page| self.new_menu(page));
            self.menus.splice(..usize::from(shown.is_some()), replacement);
        }
        if let Some(menu) = self.menu().filter(|menu| !self.items(menu.page).contains(&menu.selected)) {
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
            Some(&Menu { selected: Item::Set(field), editing: true, .. }) => self.turn_field(field, button),
            _ => self.row(button),
        }
        allowed
    }

    pub(super) fn row(&mut self, button: Button) {
        let Some(menu) = self.menu() else { return };
        let items = self.items(menu.page);
        let index = items.iter().position(|&item| item == menu.selected).unwrap_or(0);
        self.select(items[step(index, items.len(), button)]);
    }

    /// Tells whether the dialog in front has the item.
    fn select(&mut self, item: Item) -> bool {
        let offered = self.menu().is_some_and(|menu| self.items(menu.page).contains(&item));
        if let Some(menu) = self.menus.last_mut().filter(|menu| offered && menu.selected != item) {
            (menu.selected, menu.editing) = (item, false);
        }
        offered
    }

    pub(super) fn menu_enter(&mut self, source: &Source) {
        let allowed = self.may_use_menu(source);
        let Some(menu) = self.menus.last_mut().filter(|_| allowed) else { return };
        match menu.selected {
            Item::Do(action) => {
                let page = menu.page;
                self.perform(page, action, source);
            }
            Item::Set(field) if self.options.alternatives(field).len() == 2 => self.turn_field(field, Button::Right),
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
            Target::Item(item @ Item::Do(_)) if self.select(item) => self.menu_enter(&Source::Shared),
            Target::Item(Item::Set(field)) if self.select(Item::Set(field)) => self.turn_field(field, Button::Right),
            Target::Turn(field, button) if self.select(Item::Set(field)) => self.turn_field(field, button),
            Target::Value(field, index) if self.select(Item::Set(field)) => self.set_field(field, index),
            _ => {}
        }
    }

    fn turn_field(&mut self, field: Field, button: Button) {
        self.set_field(field, step(self.options.index(field), self.options.alternatives(field).len(), button));
    }

    fn set_field(&mut self, field: Field, index: usize) {
        if let Some(options) = self.options.alternatives(field).into_iter().nth(index) {
            self.options = options;
        }
        if matches!(self.game.phase(), Phase::Ready) {
            self.game = Game::new(Ledger::new(self.options.setup.clone()), None, self.now);
        }
    }

    /// The person behind a source. Where it serves both, the likelier of the two.
    fn asker(&self, source: &Source, likely: Player) -> Option<Player> {
        let humans = [likely, likely.opponent()].into_iter().filter(|&player| self.game.is_human(player));
        humans.clone().find(|&player| self.seats.serves(source, player)).or(humans.clone().next())
    }

    fn perform(&mut self, page: Page, action: Action, source: &Source) {
        let mover = self.game.ledger().position().mover();
        match (page, action) {
            (_, Action::Start) => self.start_game(self.options.setup.clone()),
            (_, Action::Rematch) => {
                self.start_game(Setup { seed: self.options.setup.seed, ..self.game.ledger().setup().clone() })
            }
            (_, Action::Back | Action::Resume | Action::Refuse) => self.back(),
            (Page::Resign(player), Action::Confirm) => {
                self.close_dialogs();
                self.game.act(Act::Resign(player));
            }
            (Page::Agree { asker, request }, Action::Confirm) => self.grant(asker, request),
            (_, Action::Confirm | Action::NewGame) => self.open(Page::NewGame),
            (_, Action::Ask(request)) => self.ask(source, request),
            (_, Action::ReadRules) => self.open(Page::Rules),
            (_, Action::Resign) => {
                self.asker(source, mover).into_iter().for_each(|player| self.open(Page::Resign(player)))
            }
            (_, Action::SwapBoxes) => {
                self.seats.swap();
                self.announce_seats(Player::BOTH);
            }
            (Page::Missing(seat), Action::UseKeyboard) => self.seats.go_on_without(seat, Presence::OnKeyboard),
            (Page::Missing(seat), Action::UseOtherBox) => self.seats.go_on_without(seat, Presence::Sharing),
            (_, Action::UseKeyboard | Action::UseOtherBox) => {}
            (_, Action::OpenMenu) => self.open(Page::Pause(Cause::Asked)),
            (_, Action::Quit) => self.quit(),
        }
    }

    fn ask(&mut self, source: &Source, request: Request) {
        let ledger = self.game.ledger();
        let likely = if request == Request::TakeBack { ledger.last_mover() } else { None };
        let Some(asker) = self.asker(source, likely.unwrap_or(ledger.position().mover())) else { return };
        match request {
            Request::TakeBack if !ledger.has_moved(asker) => {}
            _ if self.game.is_human(asker.opponent()) => self.open(Page::Agree { asker, request }),
            // The computer takes a draw only when it is behind.
            Request::Draw if ledger.score(asker) <= ledger.score(asker.opponent()) => self.open(Page::Declined),
            _ => self.grant(asker, request),
        }
    }

    fn grant(&mut self, asker: Player, request: Request) {
        self.close_dialogs();
        match request {
            Request::TakeBack => self.game.take_back(asker),
            Request::Draw => self.game.act(Act::Draw),
        }
    }

    /// Tells the end of the pause before what follows it.
    fn close_dialogs(&mut self) {
        self.menus.clear();
        self.settle();
    }
}

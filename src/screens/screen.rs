//! What a dialog has to say about itself. Walking its items, and drawing it, are done for it.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use super::effect::Effect;
use super::field::Field;
use super::table::Table;
use super::{DialogLayout, Folder, Options, Section};
use crate::basics::settings::{FrontEndKind, Presentation};
use crate::controls::{Controller, Direction, Edge, Instrument, PadStatus, Seats, Source};
use crate::game::Ledger;
use crate::rules::Player;
use crate::words::Words;

/// A dialog. The type holds its state, and [`Effect::open`] shows it.
///
/// Its items and words are asked for anew whenever anything changes, so they may depend on
/// anything in the [`Context`].
pub trait Screen: Clone + Debug + Send + 'static {
    /// What its buttons stand for.
    type Action: Copy + PartialEq + Debug + Send;

    fn heading(&self, context: &Context) -> Heading;

    /// In the order that left and right walk them. There is at least one.
    fn items(&self, context: &Context) -> Vec<Item<Self::Action>>;

    fn label(&self, action: Self::Action, context: &Context) -> String;

    /// A button was pressed, with the buttons of `source`.
    fn choose(&mut self, action: Self::Action, source: &Source, context: &Context) -> Effect;

    /// Where the highlight begins, if not on the first item.
    fn preselected(&self, _context: &Context) -> Option<Self::Action> {
        None
    }

    /// Where the highlight goes once a button has been chosen, if it is not to stay.
    fn highlight_after(&self, _chosen: Self::Action) -> Option<Self::Action> {
        None
    }

    /// A smaller line under a button's label.
    fn note(&self, _action: Self::Action, _context: &Context) -> Option<String> {
        None
    }

    /// Whether what a button stands for is in force already.
    fn is_ticked(&self, _action: Self::Action, _context: &Context) -> bool {
        false
    }

    /// Any button of `source` went down. Tells whether that has used the press up.
    fn touch(&mut self, _source: &Source, _context: &Context) -> bool {
        false
    }

    /// After so long, the highlighted button is chosen by itself.
    fn countdown(&self) -> Option<Duration> {
        None
    }

    /// Esc was pressed.
    fn escape(&self, _context: &Context) -> Effect {
        Effect::Close
    }

    /// Left and right were pressed together.
    fn chord(&self, context: &Context) -> Effect {
        self.escape(context)
    }

    /// A key was typed.
    fn edit_text(&mut self, _edit: TextEdit, _context: &Context) -> Effect {
        Effect::Nothing
    }

    /// The mouse's wheel, or Page Up and Page Down. Right is down.
    fn scroll(&mut self, _direction: Direction) {}

    /// Whether the folders that are listed are for it.
    fn chooses_files(&self) -> bool {
        false
    }

    fn show_folder(&mut self, _folder: Arc<Folder>) {}

    /// The one player whose buttons work here, if not everybody's do.
    fn only_for(&self) -> Option<Player> {
        None
    }

    /// Whether this seat's page may choose an item. A dialog with no such item is not shown there.
    fn is_for_page(&self, _item: Item<Self::Action>, _seat: Player, _context: &Context) -> bool {
        false
    }

    /// The player whose question waits here for the other's answer. Their page may take it back.
    fn asker(&self) -> Option<Player> {
        None
    }

    /// Its title and paragraphs go out to the network, so they must name no file and no port.
    fn heading_for_page(&self, _seat: Player, context: &Context) -> Heading {
        self.heading(context)
    }

    /// Whom it is turned to on a flat screen, if not to whoever opened it.
    fn reader(&self, _context: &Context) -> Option<Player> {
        self.only_for()
    }

    /// Where an item stands, in a layout that has several places.
    fn section(&self, _item: Item<Self::Action>) -> Section {
        Section::Main
    }

    /// What the line at the foot says of Enter.
    fn enter_hint(&self, action: Self::Action, context: &Context) -> String {
        self.label(action, context)
    }

    /// Whether the line at the foot says what the buttons do.
    fn has_legend(&self) -> bool {
        true
    }

    /// Whether it hides the whole table, also behind the dialogs that it opens.
    fn covers_table(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item<Action> {
    Button(Action),
    Field(&'static Field),
}

/// Items for a screen that has only buttons.
pub fn buttons<Action>(actions: impl IntoIterator<Item = Action>) -> Vec<Item<Action>> {
    actions.into_iter().map(Item::Button).collect()
}

/// All of a dialog but its items.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub layout: DialogLayout,
    pub title: String,
    pub paragraphs: Vec<String>,
    /// The player whom it speaks to or of. It has their colour.
    pub about: Option<Player>,
}

impl Heading {
    pub fn new(layout: DialogLayout, title: String) -> Self {
        Self {
            layout,
            title,
            paragraphs: Vec::new(),
            about: None,
        }
    }

    pub fn paragraph(mut self, text: String) -> Self {
        self.paragraphs.push(text);
        self
    }

    pub fn about(mut self, player: Player) -> Self {
        self.about = Some(player);
        self
    }
}

/// A screen with no caret takes only the first two, at the end of its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    Append(char),
    /// The character before the caret.
    Erase,
    /// The one after it.
    Delete,
    /// All of the text.
    Clear,
    Caret(Direction),
    CaretToEnd(Direction),
    /// Asks for the clipboard's text, which then comes as `Insert`.
    Paste,
    Insert(String),
}

/// All that a screen may read. It changes things only by an [`Effect`].
pub struct Context<'a> {
    pub words: Words,
    pub options: &'a Options,
    pub presentation: Presentation,
    pub table: &'a Table,
    pub seats: &'a Seats,
    pub pads: &'a PadStatus,
}

impl<'a> Context<'a> {
    pub fn new(
        options: &'a Options,
        presentation: Presentation,
        table: &'a Table,
        seats: &'a Seats,
        pads: &'a PadStatus,
    ) -> Self {
        Self {
            words: Words(options.language()),
            options,
            presentation,
            table,
            seats,
            pads,
        }
    }

    /// Who has the next move or chance game, or had the last.
    pub fn player_to_act(&self) -> Player {
        match self.ledger().due() {
            Some((_, player)) => player,
            None => self.ledger().position().mover(),
        }
    }

    /// The person behind a set of buttons. Where it serves both, that is the `likely` one.
    pub fn person_at(&self, source: &Source, likely: Player) -> Player {
        let setup = self.ledger().setup();
        let other = likely.opponent();
        if !setup.is_human(likely) {
            return other;
        }
        let is_only_others = self.seats.serves(source, other) && !self.seats.serves(source, likely);
        if setup.is_human(other) && is_only_others {
            other
        } else {
            likely
        }
    }

    /// Of whatever is on the table.
    pub fn ledger(&self) -> &Ledger {
        self.table.ledger()
    }

    /// Whether the players are told where the highlighted move ends, and what it wins.
    pub fn previews_moves(&self) -> bool {
        self.options.settings.preview && self.ledger().setup().hints
    }

    /// What to give hints for. `chooser` is whoever the game waits for.
    pub fn instrument(&self, chooser: Option<Player>) -> Instrument {
        let likely = if self.seats.has_boxes() || self.presentation.kiosk {
            Instrument::Controller(Controller::Box)
        } else {
            Instrument::Arrows
        };
        self.seats.instrument(chooser).unwrap_or(likely)
    }

    /// Whose row is at the bottom of the screen. Each person has their own row before them.
    pub fn near_player(&self) -> Player {
        let only_human = self.table.activity.only_human();
        if self.presentation.front_end == FrontEndKind::Terminal {
            return Player::South;
        }
        if let Some(board) = self.table.activity.study() {
            return board.workspace.near;
        }
        if !self.presentation.facing {
            return only_human.unwrap_or(Player::South);
        }
        let (player, edge) = match (only_human, self.table.started_from) {
            (Some(human), Some(edge)) => (human, edge),
            _ => (Player::South, self.seats.edge_of(Player::South)),
        };
        match edge {
            Edge::Near => player,
            Edge::Far => player.opponent(),
        }
    }

    /// Where a player sits at a screen that lies flat.
    pub fn edge_of(&self, player: Player) -> Edge {
        Edge::of(player, self.near_player())
    }

    /// The message for swapping what is in the two seats.
    pub fn swap_message(&self) -> &'static str {
        if Player::BOTH
            .into_iter()
            .any(|seat| self.seats.has_pad(seat))
        {
            "action-swap-seats"
        } else {
            "action-swap"
        }
    }

    /// A player's name in that game.
    pub fn player(&self, player: Player) -> String {
        self.words.player(self.ledger().setup(), player)
    }
}

//! How the program speaks, sounds and moves; and the way to the live page and the teaching of pads.

use strum::IntoEnumIterator;

use super::live_page::LivePage;
use super::prelude::*;
use crate::basics::settings::{Language, Settings, Speed};
use crate::controls::PadRequest;
use crate::screens::field::{Field, Label, OFF_AND_ON, on_or_off};

#[derive(Clone, Debug)]
pub struct SettingsPage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    LivePage,
    TeachPad,
    ForgetPads,
    Back,
}

impl Screen for SettingsPage {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Form, say!(context.words, "settings"))
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let mut items = vec![
            Item::Field(&LANGUAGE),
            Item::Field(&VOLUME),
            Item::Field(&SPEED),
            Item::Field(&REDUCED_MOTION),
            Item::Field(&PREVIEW),
        ];
        let actions = [
            Action::LivePage,
            Action::TeachPad,
            Action::ForgetPads,
            Action::Back,
        ];
        items.extend(buttons(
            actions
                .into_iter()
                .filter(|&action| is_offered(action, context)),
        ));
        items
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::LivePage => "live-page",
            Action::TeachPad => "action-teach-pad",
            Action::ForgetPads => "action-forget-pads",
            Action::Back => "action-back",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, source: &Source, _: &Context) -> Effect {
        match action {
            Action::LivePage => Effect::open(LivePage::Managing),
            Action::TeachPad => Effect::Pads(PadRequest::Teach(source.pad().cloned())),
            Action::ForgetPads => Effect::Pads(PadRequest::ForgetTaught),
            Action::Back => Effect::Close,
        }
    }
}

/// The page's switch and what a pad is taught outlast a kiosk's visitors, so they are not offered.
fn is_offered(action: Action, context: &Context) -> bool {
    let is_kiosk = context.presentation.kiosk;
    match action {
        Action::LivePage => !is_kiosk,
        Action::TeachPad => context.pads.is_any_connected && !is_kiosk,
        Action::ForgetPads => context.pads.is_any_taught && !is_kiosk,
        Action::Back => true,
    }
}

pub const LANGUAGE: Field = Field {
    label: Label::Message("field-language"),
    alternatives: |options| {
        options.with_each(Language::iter(), |options, language| {
            // The present one may be nobody's choice, and must stay so to be found among these.
            if language != options.language() {
                options.settings.language = Some(language);
            }
        })
    },
    describe: |options, _| options.language().own_name().to_owned().into(),
};

const VOLUME: Field = Field {
    label: Label::Message("field-volume"),
    alternatives: |options| {
        options.with_each(0..=Settings::LOUDEST, |options, volume| {
            options.settings.volume = volume;
        })
    },
    describe: |options, words| match options.settings.volume {
        0 => say!(words, "off").into(),
        volume => volume.to_string().into(),
    },
};

const SPEED: Field = Field {
    label: Label::Message("field-speed"),
    alternatives: |options| {
        options.with_each(Speed::iter(), |options, speed| {
            options.settings.speed = speed;
        })
    },
    describe: |options, words| say!(words, format!("speed-{}", options.settings.speed)).into(),
};

const REDUCED_MOTION: Field = Field {
    label: Label::Message("field-reduced-motion"),
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| {
            options.settings.reduced_motion = is_on;
        })
    },
    describe: |options, words| on_or_off(options.settings.reduced_motion, words),
};

const PREVIEW: Field = Field {
    label: Label::Message("field-preview"),
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| {
            options.settings.preview = is_on;
        })
    },
    describe: |options, words| on_or_off(options.settings.preview, words),
};

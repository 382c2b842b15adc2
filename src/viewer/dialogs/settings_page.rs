//! How the program speaks, sounds and moves; and the way to the live page and the teaching of pads.

use strum::IntoEnumIterator;

use super::live_page::LivePage;
use crate::basics::settings::{Language, Settings, Speed};
use crate::controls::PadRequest;
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::{Field, OFF_AND_ON, field, on_or_off};

#[derive(Clone, Debug)]
pub struct SettingsPage;

impl Screen for SettingsPage {
    fn describe(&self, context: &Context) -> Form {
        let teach = PadRequest::Teach(context.source.pad().cloned());
        let setting_up = [
            button("live-page", Effect::open(LivePage::Managing)),
            button("action-teach-pad", Order::Pads(teach)).when(context.pads.is_any_connected),
            button("action-forget-pads", Order::Pads(PadRequest::ForgetTaught))
                .when(context.pads.is_any_taught),
        ];
        Form::new(DialogLayout::Form, say!(context.words, "settings"))
            .items([&LANGUAGE, &VOLUME, &SPEED, &REDUCED_MOTION, &PREVIEW].map(field))
            .items(setting_up.map(|item| item.when(context.rights.may_set_up)))
            .items([back()])
    }
}

pub const LANGUAGE: Field = Field {
    name: "field-language",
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
    name: "field-volume",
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
    name: "field-speed",
    alternatives: |options| {
        options.with_each(Speed::iter(), |options, speed| {
            options.settings.speed = speed;
        })
    },
    describe: |options, words| say!(words, format!("speed-{}", options.settings.speed)).into(),
};

const REDUCED_MOTION: Field = Field {
    name: "field-reduced-motion",
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| {
            options.settings.reduced_motion = is_on;
        })
    },
    describe: |options, words| on_or_off(options.settings.reduced_motion, words),
};

const PREVIEW: Field = Field {
    name: "field-preview",
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| {
            options.settings.preview = is_on;
        })
    },
    describe: |options, words| on_or_off(options.settings.preview, words),
};

//! What both front ends say, from the language files in `locales/`.

mod coach;
mod dialog;
mod labels;
mod notice;
mod status;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use crate::game::{Engine, is_unprintable};
use crate::settings::Language;

pub use dialog::{Dialog, Entry};
pub use notice::Notice;
pub use status::{Hints, clock_text, signed};

/// `say!(words, "id", name = value, …)`
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $words.format(AsRef::<str>::as_ref(&$id), &arguments)
    }};
}
pub(crate) use say;

/// By [`Language`].
pub const LOCALES: [&str; 3] = [
    include_str!("../../locales/kk.ftl"),
    include_str!("../../locales/ru.ftl"),
    include_str!("../../locales/en.ftl"),
];

/// A message that a translation lacks is English.
static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 3]> = LazyLock::new(|| {
    Language::ALL.map(|language| {
        let mut bundle = FluentBundle::new_concurrent(vec![
            language
                .code()
                .parse::<LanguageIdentifier>()
                .unwrap_or_default(),
        ]);
        // The marks for right-to-left text would show as boxes.
        bundle.set_use_isolating(false);
        for source in [Language::English, language].map(|language| LOCALES[language as usize]) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).unwrap_or_else(|(sound_part, _)| sound_part),
            );
        }
        bundle
    })
});

/// Text from outside, with whatever could act on a terminal spelt out.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if is_unprintable(c) {
                c.escape_default().collect()
            } else {
                c.to_string()
            }
        })
        .collect()
}

/// The words for one state of the engine.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    engine: &'a Engine,
}

impl<'a> Words<'a> {
    pub fn of(engine: &'a Engine) -> Self {
        Self { engine }
    }

    pub fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = &BUNDLES[self.engine.options().language() as usize];
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let mut errors = Vec::new();
        let text = pattern.map_or(id.into(), |pattern| {
            bundle.format_pattern(pattern, Some(arguments), &mut errors)
        });
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}

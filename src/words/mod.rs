//! The language files in `locales/`, and words for the game's own things.
//!
//! A screen has its [`Words`] from its context, and says a message with [`say!`].

mod coaching;
mod levels;
mod notice;
mod phrases;
mod text;

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use strum::IntoEnumIterator;

pub use notice::Notice;
pub use phrases::{hole_name, stand_in_keys};
pub use text::{
    LONGEST_SHOWN_NAME, clock_text, printable, shortened, shown_name, signed, signed_tenths,
};

use crate::basics::settings::Language;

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

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: LazyLock<HashMap<Language, Bundle>> = LazyLock::new(|| {
    Language::iter()
        .map(|language| (language, bundle(language)))
        .collect()
});

/// The files of a folder of `locales/`, one after another.
macro_rules! files_in {
    ($folder:literal) => {
        files_in!(
            $folder: "common" "games" "board" "ladder" "lessons" "players" "kiosk" "study" "page" "records"
        )
    };
    ($folder:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $folder, "/", $topic, ".ftl")), "\n"),*)
    };
}

pub fn messages_of(language: Language) -> &'static str {
    match language {
        Language::Kazakh => files_in!("kk"),
        Language::Russian => files_in!("ru"),
        Language::English => files_in!("en"),
    }
}

/// A message that a translation lacks is English.
fn bundle(language: Language) -> Bundle {
    let locale = language.code().parse().unwrap_or_default();
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // A terminal would show the marks for right-to-left text as boxes.
    bundle.set_use_isolating(false);
    for layer in [Language::English, language] {
        let resource = FluentResource::try_new(messages_of(layer).into())
            .unwrap_or_else(|(sound_part, _errors)| sound_part);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// The messages of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub Language);

impl Words {
    /// A message that is missing or misused fails the tests, and shows as its id to a player.
    pub fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = &BUNDLES[&self.0];
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let Some(pattern) = pattern else {
            return id.into();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}

//! What both front ends say, from the language files in `locales/`.

mod dialog;
mod status;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use dialog::{Dialog, Entry};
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

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle =
        FluentBundle::new_concurrent(vec![unic_langid::LanguageIdentifier::from_bytes(b"en").unwrap_or_default()]);
    // The marks for right-to-left text would show as boxes.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(include_str!("../../locales/en.ftl").into());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
    bundle
});

/// The words for one state of the engine.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    engine: &'a crate::game::Engine,
}

impl<'a> Words<'a> {
    pub fn of(engine: &'a crate::game::Engine) -> Self {
        Self { engine }
    }

    pub fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = ENGLISH.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let mut errors = Vec::new();
        let text = pattern.map_or(id.into(), |pattern| ENGLISH.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}

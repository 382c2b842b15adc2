//! Buttons and boxes.

mod press;

pub use press::{BoxNews, Button, Identity, Light, Port, Source, Stroke};

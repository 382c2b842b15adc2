//! Asks for a pad's left, right and enter. The controls do the teaching, and this shows it.

use crate::controls::{Button, PadRequest, TEACHING_PATIENCE, TeachingMistake, TeachingStep};
use crate::viewer::screen::prelude::*;
use crate::words::{Words, printable};

#[derive(Clone, Debug, PartialEq)]
pub struct TeachPad;

impl Screen for TeachPad {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let mut form = match &context.pads.teaching {
            Some(step) => asking(step, words),
            None => Form::new(DialogLayout::Question, say!(words, "action-teach-pad")),
        };
        form.manner.hides_legend = true;
        let stop = || Order::Pads(PadRequest::StopTeaching);
        form.items([button("action-cancel", stop())])
            .on_escape(stop().into())
    }
}

fn asking(step: &TeachingStep, words: Words) -> Form {
    let title = match step.asked {
        Button::Left => "teach-left",
        Button::Right => "teach-right",
        Button::Enter => "teach-enter",
    };
    Form::new(DialogLayout::Teaching(step.asked), say!(words, title))
        .paragraph(which_pad(step, words))
        .paragraph(advice(step, words))
        .paragraph(say!(
            words,
            "teach-leave",
            seconds = TEACHING_PATIENCE.as_secs()
        ))
}

fn which_pad(step: &TeachingStep, words: Words) -> String {
    match &step.name {
        Some(name) => say!(words, "teach-pad", name = printable(name)),
        None => say!(words, "teach-any-pad"),
    }
}

fn advice(step: &TeachingStep, words: Words) -> String {
    let id = match step.mistake {
        None => "teach-advice",
        Some(TeachingMistake::AlreadyUsed) => "teach-already-used",
        Some(TeachingMistake::StaysDown) => "teach-stays-down",
    };
    say!(words, id)
}

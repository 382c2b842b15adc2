//! What is wrong with something that a user gave, to be put into their language when it is shown.

/// A message of the language files, with the values that it names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    pub id: &'static str,
    pub details: Vec<(&'static str, ComplaintDetail)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ComplaintDetail {
    /// The same in every language.
    Text(String),
    Message(Complaint),
}

impl Complaint {
    pub fn new(id: &'static str) -> Self {
        let details = Vec::new();
        Self { id, details }
    }

    /// One that has no translation, such as the system's own.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::new("verbatim").with("text", text)
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        let text = ComplaintDetail::Text(value.to_string());
        self.details.push((name, text));
        self
    }

    #[must_use]
    pub fn with_message(mut self, name: &'static str, message: Self) -> Self {
        self.details.push((name, ComplaintDetail::Message(message)));
        self
    }

    /// With enough of the user's text to find it by, as `$text`.
    #[must_use]
    pub fn quoting(self, text: &str) -> Self {
        const CHARACTERS: usize = 30;
        self.with("text", String::from_iter(text.chars().take(CHARACTERS)))
    }
}

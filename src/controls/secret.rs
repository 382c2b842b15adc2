//! What a page shows to prove that it holds a seat.

use std::fmt;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use subtle::ConstantTimeEq;

/// It is compared in constant time, and its `Debug` shows nothing.
///
/// ```
/// use togyz::internals::Secret;
///
/// let from_page = Secret::new("link.key");
/// assert_eq!(from_page.of_link(), Secret::new("link"));
/// assert_eq!(format!("{from_page:?}"), "Secret");
/// ```
#[derive(Clone)]
pub struct Secret(Arc<str>);

impl Secret {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }

    /// A page sends the secret of its link, a dot, and a key that it has made up for itself.
    pub fn of_link(&self) -> Self {
        Self::new(self.0.split('.').next().unwrap_or_default())
    }
}

/// Makes secrets with no I/O, from one seed that nobody can guess.
#[derive(Clone, Debug)]
pub struct SecretMaker(ChaCha20Rng);

impl SecretMaker {
    pub fn new(seed: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(seed))
    }

    /// 130 bits, in letters that cannot be taken for each other.
    pub(super) fn make(&mut self) -> Secret {
        const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let letters = [(); 26].map(|()| char::from(LETTERS[self.0.random_range(..LETTERS.len())]));
        Secret::new(&String::from_iter(letters))
    }
}

/// All that opens one seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeatSecrets {
    /// In the `web` event. No screen shows it, and it lasts until the seat is withdrawn.
    pub lasting: Option<Secret>,
    /// On the screen, while the seat is free. Anybody may have scanned it, so it serves once.
    pub code: Option<Secret>,
    /// What the page that used the last code has sent, with its own key.
    pub holder: Option<Secret>,
}

impl SeatSecrets {
    pub fn are_opened_by(&self, secret: &Secret) -> bool {
        self.holder.as_ref() == Some(secret)
            || self.lasting == Some(secret.of_link())
            || self.is_code(secret)
    }

    pub fn is_code(&self, secret: &Secret) -> bool {
        self.code == Some(secret.of_link())
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_bytes().ct_eq(other.0.as_bytes()).into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

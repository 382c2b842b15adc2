//! Writes a command so that the user can paste it into a terminal, whatever its paths hold.

use std::path::Path;

use crate::words::printable;

/// PowerShell takes each of these for a single quote.
const POWERSHELL_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Unix,
    Windows,
}

impl Shell {
    pub const HERE: Self = if cfg!(windows) {
        Self::Windows
    } else {
        Self::Unix
    };

    pub fn command(self, program: &Path, arguments: &[&str]) -> String {
        let program = program.to_string_lossy();
        let words = [&[&*program], arguments].concat();
        let quoted: Vec<_> = words.iter().map(|word| self.quote(word)).collect();
        let command = quoted.join(" ");
        if self == Self::Windows && !words.iter().all(|word| self.is_plain(word)) {
            // Without the `&`, a quoted path is only a text. The Command Prompt quotes in another way.
            return format!("& {command}  # in PowerShell");
        }
        command
    }

    fn quote(self, word: &str) -> String {
        let word = printable(word);
        if self.is_plain(&word) {
            return word;
        }
        let mut quoted = String::from("'");
        for character in word.chars() {
            match self {
                Self::Unix if character == '\'' => quoted.push_str(r"'\''"),
                Self::Windows if POWERSHELL_QUOTES.contains(&character) => {
                    quoted.extend([character; 2]);
                }
                Self::Unix | Self::Windows => quoted.push(character),
            }
        }
        quoted + "'"
    }

    fn is_plain(self, word: &str) -> bool {
        let signs = match self {
            Self::Unix => "-_./:",
            Self::Windows => r"-_./:\",
        };
        word.chars()
            .all(|character| character.is_alphanumeric() || signs.contains(character))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_a_quoted_path_is_called_and_a_plain_one_suits_any_shell() {
        let command = |program| Shell::Windows.command(Path::new(program), &["core", "list"]);
        assert_eq!(
            command(r"C:\Users\O'Neil $1\Arduino IDE\arduino-cli.exe"),
            r"& 'C:\Users\O''Neil $1\Arduino IDE\arduino-cli.exe' core list  # in PowerShell"
        );
        assert_eq!(
            command(r"C:\Users\Әсел\arduino-cli.exe"),
            r"C:\Users\Әсел\arduino-cli.exe core list"
        );
    }
}

//! What the user is told when a command ends badly.

use std::path::PathBuf;
use std::process::ExitCode;

use super::UsageError;
use crate::process::log::LOG_FILE;

pub struct Failure {
    pub lines: Vec<String>,
    pub exit_code: ExitCode,
}

impl Failure {
    pub fn of_error(error: &anyhow::Error) -> Self {
        Self {
            lines: vec![format!("{error:#}")],
            exit_code: if error.is::<UsageError>() {
                ExitCode::from(2)
            } else {
                ExitCode::FAILURE
            },
        }
    }

    pub fn of_crash(cause: &str, can_resume: bool, log_folder: Option<PathBuf>) -> Self {
        let mut lines = vec![format!(
            "an internal error has stopped the program: {cause}"
        )];
        if can_resume {
            lines.push("an unfinished game goes on from its last save with --resume".into());
        }
        lines.push(match log_folder {
            Some(folder) => format!("please report it, with the log {:?}", folder.join(LOG_FILE)),
            None => "please report it, with what the same command prints with --verbose".into(),
        });
        Self {
            lines,
            exit_code: ExitCode::FAILURE,
        }
    }
}

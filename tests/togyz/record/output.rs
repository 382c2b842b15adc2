//! `--output`, on the real binary: it is checked first, replaces no input, and keeps what it replaces.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use nix::errno::Errno;
use tempfile::{TempDir, tempdir};

use crate::support::faults::{Fault, FaultyMachine};
use crate::support::program::{Program, run};

const THREE_GAMES: &str = "1. 76 98 *\n\n1. 98 76 *\n\n1. 32 98 *\n";
const WRITERS: [&str; 2] = ["export", "problems"];

/// It begins with three games in `all.pgn`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempdir().unwrap());
        fs::write(folder.path("all.pgn"), THREE_GAMES).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn start(&self, line: &str, adjust: impl FnOnce(&mut Command)) -> Program {
        let arguments: Vec<_> = line.split(' ').collect();
        Program::start_with(&arguments, |command| {
            adjust(command.current_dir(self.0.path()));
        })
    }

    /// Pipes a file in, and gives the messages of a run that must succeed.
    fn pipe(&self, name: &str, line: &str) -> String {
        let mut program = self.start(line, |_| {});
        program.type_line(&self.read(name));
        program.child.stdin = None;
        messages(program, 0)
    }
}

fn messages(mut program: Program, code: i32) -> String {
    let messages = program.last_messages().join("\n");
    assert_eq!(program.exit_code(), Some(code), "{messages}");
    messages
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(name).collect();
    names.sort();
    names
}

#[test]
fn an_input_is_never_replaced_by_whatever_way_it_is_read() {
    let folder = Folder::new();
    symlink("all.pgn", folder.path("soft.pgn")).unwrap();
    fs::hard_link(folder.path("all.pgn"), folder.path("hard.pgn")).unwrap();
    for writer in WRITERS {
        for input in ["all.pgn", "soft.pgn", "hard.pgn", "-", "/dev/stdin"] {
            for output in ["./all.pgn", "soft.pgn"] {
                let line = format!("{writer} {input} --output {output}");
                let program = folder.start(&line, |command| {
                    command.stdin(File::open(folder.path("all.pgn")).unwrap());
                });
                assert!(messages(program, 2).contains("also read from"), "{line}");
            }
        }
    }
    assert_eq!(folder.read("all.pgn"), THREE_GAMES);
    assert_eq!(names_in(folder.0.path()).len(), 3);
}

#[test]
fn export_does_not_add_to_the_file_that_it_reads() {
    let folder = Folder::new();
    let file = File::options().append(true).open(folder.path("all.pgn"));
    let program = folder.start("export all.pgn", |command| {
        command.stdout(file.unwrap());
    });
    assert!(messages(program, 2).contains("also read from"));
    assert_eq!(folder.read("all.pgn"), THREE_GAMES);
}

#[test]
fn what_is_replaced_is_kept_however_often_the_command_is_run() {
    let folder = Folder::new();
    let export = || folder.pipe("all.pgn", "export - --game 1 --output all.pgn");
    assert!(export().contains("kept as all.pgn.bak"));
    assert_eq!(folder.read("all.pgn.bak"), THREE_GAMES);

    let one_game = folder.read("all.pgn");
    assert!(export().contains("is now all.pgn.bak.1"));
    assert_eq!(folder.read("all.pgn.bak"), one_game);

    // A copy that holds nothing of its own is not kept again.
    export();
    assert_eq!(folder.read("all.pgn.bak.1"), THREE_GAMES);
    assert_eq!(
        names_in(folder.0.path()),
        ["all.pgn", "all.pgn.bak", "all.pgn.bak.1"]
    );
}

#[test]
fn a_backup_that_is_read_from_stays_where_it_is() {
    let folder = Folder::new();
    fs::write(folder.path("all.pgn.bak"), "1. 76 *").unwrap();
    let program = folder.start("export all.pgn.bak --output all.pgn", |_| {});
    assert!(messages(program, 0).contains("kept as all.pgn.bak.1"));
    assert_eq!(folder.read("all.pgn.bak"), "1. 76 *");
    assert_eq!(folder.read("all.pgn.bak.1"), THREE_GAMES);
}

#[test]
fn a_link_stays_a_link_and_a_private_files_backup_is_private() {
    let folder = Folder::new();
    symlink("all.pgn", folder.path("link.pgn")).unwrap();
    fs::set_permissions(folder.path("all.pgn"), Permissions::from_mode(0o640)).unwrap();
    let program = folder.start("problems --count 1 --output link.pgn", |_| {});
    assert!(messages(program, 0).contains("all.pgn.bak"));
    assert!(folder.path("link.pgn").is_symlink());
    assert!(folder.read("all.pgn").contains("[FEN "));
    assert_eq!(folder.read("all.pgn.bak"), THREE_GAMES);
    let backup = folder.path("all.pgn.bak").metadata().unwrap();
    assert_eq!(backup.permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_pipe_is_written_to_and_gets_no_backup() {
    let finished = run(&["export", "-", "--output", "/dev/stdout"], b"1. 76 *");
    assert_eq!((finished.code, &*finished.stderr), (Some(0), ""));
    assert!(finished.stdout.contains("1. 76"), "{finished:?}");
}

/// Standard input stays open and empty, so the program ends only if it has not begun to read.
#[test]
fn a_path_that_cannot_be_written_is_told_before_any_input_is_read() {
    let folder = Folder::new();
    fs::create_dir(folder.path("folder.pgn")).unwrap();
    symlink("gone/all.pgn", folder.path("dead.pgn")).unwrap();
    fs::set_permissions(folder.path("all.pgn"), Permissions::from_mode(0o444)).unwrap();
    for writer in WRITERS {
        for (output, cause) in [
            ("folder.pgn", "is a folder"),
            ("new.pgn/", "is a folder"),
            ("gone/new.pdf", "there is no folder gone"),
            ("dead.pgn", "leads to no file"),
            ("all.pgn", "read-only"),
            (&format!("{}.pgn", "x".repeat(300)), "too long"),
        ] {
            let program = folder.start(&format!("{writer} - --output {output}"), |_| {});
            let message = messages(program, 1);
            assert!(message.contains(cause), "{message}");
        }
        for (mistake, cause) in [
            (Fault::of("write", Errno::ENOSPC), "No space left"),
            (Fault::of("create", Errno::EACCES), "permission denied"),
        ] {
            let machine = FaultyMachine::new();
            machine.fail(mistake);
            let output = machine.data.join("new.pgn");
            let program = machine.start(&[writer, "-", "--output", output.to_str().unwrap()]);
            let message = messages(program, 1);
            assert!(message.contains(cause), "{message}");
            assert_eq!(names_in(&machine.data), [""; 0]);
        }
    }
}

#[test]
fn a_disk_that_fails_at_any_step_loses_neither_the_file_nor_its_earlier_backup() {
    for step in 1.. {
        let machine = FaultyMachine::new();
        let [input, output] = [machine.path("in.pgn"), machine.data.join("all.pgn")];
        fs::write(&input, "1. 76 *").unwrap();
        fs::write(&output, THREE_GAMES).unwrap();
        fs::write(machine.data.join("all.pgn.bak"), "earlier").unwrap();
        machine.fail(Fault::BROKEN_DISK.starting_at(step));
        let [from, to] = [&input, &output].map(|path| path.to_str().unwrap());
        let code = machine.start(&["export", from, "--output", to]).exit_code();

        let read = |name: &String| fs::read_to_string(machine.data.join(name)).unwrap();
        let contents: Vec<_> = names_in(&machine.data).iter().map(read).collect();
        for old in [THREE_GAMES, "earlier"] {
            assert!(contents.contains(&old.into()), "{step}: {contents:?}");
        }
        let is_replaced = fs::read_to_string(&output).unwrap() != THREE_GAMES;
        assert_eq!(code, Some(if is_replaced { 0 } else { 1 }), "{step}");
        if !machine.has_failed() {
            assert!(is_replaced && step > 5, "{step}");
            return;
        }
    }
}

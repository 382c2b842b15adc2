//! The disk's thread, asked directly.

use super::*;

fn start_disk(data: &Path) -> (DataFolder, Disk) {
    let folder = DataFolder { path: data.into() };
    let unfinished = folder.load_unfinished(&mut Vec::new());
    let disk = Disk::start(folder.clone(), unfinished, FolderUse::Terminal).unwrap();
    (folder, disk)
}

fn sample_game(table: u32, number: u64) -> DiskWrite {
    DiskWrite::Game(Box::new(ChangedGame {
        table: TableId(table),
        number,
        saved: read_save(FIRST_SAVE.as_bytes()).unwrap(),
    }))
}

#[test]
fn each_table_has_a_save_and_a_new_game_closes_only_that_of_its_table() {
    let data = tempdir().unwrap();
    put(&data.path().join("unfinished/sample.json"), FIRST_SAVE);
    let counts = || {
        let saves = json_files(data.path().join("unfinished"));
        (saves.len(), recorded_games(data.path()).len())
    };
    let (_, mut disk) = start_disk(data.path());
    disk.write(sample_game(2, 1));
    disk.write(sample_game(1, 0));
    disk.receipt().wait();
    assert_eq!(counts(), (2, 0));

    disk.write(sample_game(2, 2));
    disk.finish(Exit::Now, &WorkInHand::default()).unwrap();
    assert_eq!(counts(), (2, 1));
    assert!(data.path().join("unfinished/sample.json").exists());
}

#[test]
fn a_game_that_is_dropped_for_those_that_wait_is_lost_work_though_the_disk_recovers() {
    for (given_up, is_lost) in [(200, false), (201, true)] {
        let folder = tempdir().unwrap();
        let data = folder.path().join("data");
        fs::write(&data, "").unwrap();
        let (_, mut disk) = start_disk(&data);
        for number in 0..=given_up {
            disk.write(sample_game(1, number));
        }
        disk.receipt().wait();
        fs::remove_file(&data).unwrap();
        assert_eq!(
            disk.finish(Exit::Now, &WorkInHand::default()).is_err(),
            is_lost
        );
        assert_eq!(recorded_games(&data).len(), 200);
    }
}

#[test]
fn only_a_file_that_was_loaded_and_has_changed_is_written() {
    let data = tempdir().unwrap();
    let (folder, mut disk) = start_disk(data.path());
    let mut quiet = SettingsFile::default();
    quiet.settings.volume = 0;
    disk.keep(quiet.clone());
    disk.loaded(folder.clone(), SettingsFile::default());
    disk.keep(SettingsFile::default());
    disk.receipt().wait();
    assert!(!folder.path_of::<SettingsFile>().exists());

    disk.keep(quiet.clone());
    disk.finish(Exit::Now, &WorkInHand::default()).unwrap();
    assert_eq!(folder.peek(), Ok(quiet));
}

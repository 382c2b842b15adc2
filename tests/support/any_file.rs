//! What must hold of the record reader for any bytes at all. The fuzzer checks it too.

use togyz::internals::*;

/// A mistake names a line of the file, in words that are safe to print. What passes as right is a game
/// that can be written down and read again, and so are the notes of any game.
pub fn assert_is_told_truly(file: &[u8]) {
    let lines = 1 + file.iter().filter(|byte| b"\r\n".contains(byte)).count() as u32;
    let Ok(text) = read_text(file, MAX_FILE_BYTES) else {
        return;
    };
    for written in games_in(&text) {
        let game = check(&written);
        match game.mistake {
            Some(mistake) => {
                assert!((1..=lines).contains(&mistake.line), "{mistake:?}");
                assert!(
                    !in_english(&mistake.complaint).contains(is_unprintable),
                    "{mistake:?}"
                );
            }
            None => assert_comes_back(&game.ledger),
        }
    }
    for game in read_collection(String::new(), file)
        .unwrap_or_default()
        .games
    {
        assert_notes_come_back(&game.study);
    }
}

/// Two comments side by side become one, so only the second copy has to be the same to the letter.
fn assert_notes_come_back(study: &Study) {
    let copy = copy_of(study);
    assert_eq!(copy.lines().len(), study.lines().len());
    assert_eq!(write_study(&copy_of(&copy)), write_study(&copy));
}

fn copy_of(study: &Study) -> Study {
    let record = write_study(study);
    let read_back = read_collection(String::new(), record.as_bytes()).unwrap();
    let [copy] = &read_back.games[..] else {
        panic!("not one game: {record}");
    };
    assert_eq!(copy.mistake, None, "{record}");
    copy.study.clone()
}

fn assert_comes_back(game: &Ledger) {
    let record = write_record(game, Default::default());
    let read_back: Vec<_> = games_in(&record).collect();
    let [written] = &read_back[..] else {
        panic!("not one game: {record}");
    };
    let copy = check(written);
    assert_eq!(copy.mistake, None, "{record}");
    assert!(copy.ledger == *game, "{record}");
}

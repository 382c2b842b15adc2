//! The sheets to print show moves that the rules allow.

use togyz::internals::*;

#[derive(serde::Deserialize)]
struct Examples {
    example: Vec<Example>,
}

#[derive(serde::Deserialize)]
struct Example {
    id: String,
    before: String,
    pit: Pit,
    after: String,
}

#[test]
fn every_move_on_the_poster_is_as_the_rules_play_it() {
    let examples: Examples =
        toml::from_str(include_str!("../../../docs/print/examples.toml")).unwrap();
    assert!(examples.example.len() >= 5);
    for example in examples.example {
        let before = Rules::default().read_position(&example.before).unwrap();
        let after = before.after(example.pit).unwrap();
        assert_eq!(after.to_string(), example.after, "{}", example.id);
    }
}

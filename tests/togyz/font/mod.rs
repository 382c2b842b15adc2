//! Shaping, wrapping and fallback fonts, with no screen. scripts/test installs the fonts.

use std::path::Path;
use std::sync::mpsc;

use rand::RngExt;
use strum::IntoEnumIterator;
use togyz::internals::FontWeight::{Bold, Regular};
use togyz::internals::{Atlas, GlyphKey, Language, ShapedLine, Typesetter, messages_of};

use crate::support::seeded;

const SIZE: f32 = 20.0;
/// The index of the box that stands for a missing character.
const BOX: u16 = 0;
const HEBREW_FONT: &str = "/usr/share/fonts/truetype/noto/NotoSansHebrew-Regular.ttf";

const NAMES: [&str; 10] = [
    "王小明",
    "さくらタロウ",
    "김민준",
    "محمد",
    "שרה",
    "สมชาย",
    "प्रिया",
    "გიორგი",
    "Արամ",
    "🐎",
];

fn glyphs_from_left(line: &ShapedLine) -> Vec<u16> {
    let mut glyphs: Vec<_> = line.glyphs.iter().collect();
    glyphs.sort_by(|one, other| one.offset.x.total_cmp(&other.offset.x));
    glyphs.iter().map(|glyph| glyph.id.index).collect()
}

fn keys(line: &ShapedLine, size: f32) -> Vec<GlyphKey> {
    line.glyphs
        .iter()
        .map(|glyph| GlyphKey::new(glyph.id, size, 0.0))
        .collect()
}

fn without_spaces(text: &str) -> String {
    text.replace(' ', "")
}

fn with_fonts_in(folder: &Path) -> Typesetter {
    let folder = folder.to_owned();
    Typesetter::with_fallbacks(move |fonts| fonts.load_fonts_dir(folder))
}

#[test]
fn kerning_narrows_a_pair() {
    let mut typesetter = Typesetter::default();
    for weight in [Regular, Bold] {
        let [a, v, pair] = ["A", "V", "AV"].map(|text| typesetter.shape(text, weight).width);
        assert!(pair < a + v - 0.01, "{pair} against {a} and {v}");
    }
}

#[test]
fn wrapping_keeps_within_the_room_and_loses_nothing() {
    let mut typesetter = Typesetter::default();
    let names = NAMES.join(" ");
    let long_word = "Ә".repeat(200);
    let messages = Language::iter().flat_map(|language| messages_of(language).lines());
    for text in messages.chain([names.as_str(), &long_word, "محمد علي wins by 12 pebbles"]) {
        for room in [100.0, 333.0] {
            let lines = typesetter.wrap(text, SIZE, room);
            assert_eq!(without_spaces(&lines.concat()), without_spaces(text));
            for line in lines {
                let width = SIZE * typesetter.shape(&line, Regular).width;
                assert!(width <= room + 0.5, "{line:?} is {width} wide in {room}");
            }
        }
    }
}

#[test]
fn wrapping_fills_each_line_with_whole_words() {
    let mut typesetter = Typesetter::default();
    let lines = typesetter.wrap("one two three four seventeen", SIZE, 100.0);
    assert_eq!(lines, ["one two", "three four", "seventeen"]);
    let lines = typesetter.wrap("Енді 5-отау", SIZE, 100.0);
    assert_eq!(lines, ["Енді", "5-отау"]);
    assert_eq!(typesetter.wrap("", SIZE, 100.0), [""]);
}

#[test]
fn a_name_in_any_script_is_drawn_in_both_weights() {
    let mut typesetter = Typesetter::default();
    for name in NAMES {
        for weight in [Regular, Bold] {
            let line = typesetter.shape(name, weight);
            assert!(!glyphs_from_left(&line).contains(&BOX), "{name} {weight:?}");
            let least_width = 0.25 * name.chars().count() as f32;
            assert!(line.width > least_width, "{name} {weight:?}");
            for key in keys(&line, SIZE) {
                let bitmap = typesetter.rasterise(key).expect(name);
                assert!(bitmap.coverage.iter().any(|&ink| ink > 100), "{name}");
                assert!(bitmap.height as f32 <= 1.5 * SIZE, "{name}");
            }
        }
    }
}

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    let mut typesetter = Typesetter::default();
    let mut glyphs = |text| glyphs_from_left(&typesetter.shape(text, Regular));
    // Meem joins the letter after it, and dal takes another form after a letter that does.
    let joined = glyphs("مد");
    assert_eq!(joined.len(), 2);
    assert!(!joined.contains(&glyphs("م")[0]));
    assert!(!joined.contains(&glyphs("د")[0]));
    // Dal and reh do not join, so they can be known by their lone forms.
    assert_eq!(glyphs("در"), [glyphs("ر"), glyphs("د")].concat());
}

#[test]
fn a_sentence_that_opens_with_an_arabic_name_still_runs_from_the_left() {
    let mut typesetter = Typesetter::default();
    let sentence = glyphs_from_left(&typesetter.shape("محمد wins", Regular));
    let verb = glyphs_from_left(&typesetter.shape("wins", Regular));
    assert!(sentence.ends_with(&verb));
}

#[test]
fn arabic_names_leave_the_order_of_players_and_points_alone() {
    let mut typesetter = Typesetter::default();
    let mut inked = |text: &str| {
        let line = typesetter.shape(text, Regular);
        let mut glyphs: Vec<_> = line.glyphs.iter().collect();
        glyphs.retain(|glyph| {
            typesetter
                .rasterise(GlyphKey::new(glyph.id, SIZE, 0.0))
                .is_some()
        });
        glyphs.sort_by(|one, other| one.offset.x.total_cmp(&other.offset.x));
        glyphs.iter().map(|glyph| glyph.id).collect::<Vec<_>>()
    };
    for parts in [
        ["محمد علي", "–", "فاطمة"],
        ["محمد", "1½,", "فاطمة"],
        ["Anna ½,", "محمد", "1½."],
    ] {
        let from_the_left: Vec<_> = parts.into_iter().flat_map(&mut inked).collect();
        assert_eq!(inked(&parts.join(" ")), from_the_left, "{parts:?}");
    }
}

#[test]
fn a_combining_mark_sits_on_its_letter() {
    let mut typesetter = Typesetter::default();
    let plain = typesetter.shape("ж", Regular);
    let marked = typesetter.shape("ж\u{301}", Regular);
    assert_eq!(marked.glyphs.len(), 2);
    assert_eq!(marked.width, plain.width);
}

#[test]
fn fallback_fonts_are_loaded_only_for_a_missing_character_and_change_no_other_text() {
    let (loading, loaded) = mpsc::channel();
    let mut typesetter = Typesetter::with_fallbacks(move |fonts| {
        fonts.load_system_fonts();
        loading.send(()).unwrap();
    });
    for line in Language::iter().map(messages_of).flat_map(str::lines) {
        typesetter.shape(line, Bold);
    }
    assert!(loaded.try_recv().is_err());
    typesetter.shape("王", Bold);
    assert!(loaded.try_recv().is_ok());

    let text = "Тоғызқұмалақ, AV 81";
    for weight in [Regular, Bold] {
        let embedded = Typesetter::with_fallbacks(|_| {}).shape(text, weight);
        assert_eq!(typesetter.shape(text, weight), embedded);
    }
}

#[test]
fn with_no_font_for_a_character_a_box_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("empty.ttf"), "").unwrap();
    std::fs::write(folder.path().join("prose.ttf"), "This is no font.").unwrap();
    for folder in [folder.path(), &folder.path().join("missing")] {
        let mut typesetter = with_fonts_in(folder);
        let line = typesetter.shape("王", Bold);
        assert_eq!(glyphs_from_left(&line), [BOX]);
        assert!(typesetter.rasterise(keys(&line, SIZE)[0]).is_some());
    }
}

#[test]
fn a_panic_in_a_font_library_leaves_the_embedded_font() {
    let mut typesetter = Typesetter::with_fallbacks(|_| panic!("a damaged font"));
    let letter = glyphs_from_left(&typesetter.shape("A", Regular))[0];
    let line = typesetter.shape("A王", Regular);
    assert_eq!(glyphs_from_left(&line), [letter, BOX]);
    assert!(typesetter.rasterise(keys(&line, SIZE)[0]).is_some());
}

#[test]
fn a_damaged_font_gives_a_line_that_can_be_drawn() {
    let sound = std::fs::read(HEBREW_FONT).expect("scripts/test installs fonts-noto-core");
    let mut random = seeded(1);
    for _ in 0..100 {
        let mut damaged = sound.clone();
        for _ in 0..300 {
            damaged[random.random_range(0..sound.len())] = random.random();
        }
        let mut typesetter = Typesetter::with_fallbacks(|fonts| fonts.load_font_data(damaged));
        let line = typesetter.shape("A שָׂרָה כהן", Regular);
        assert!(line.width.is_finite());
        let drawn = keys(&line, SIZE)
            .into_iter()
            .filter_map(|key| typesetter.rasterise(key));
        assert!(drawn.count() > 0);
    }
}

#[test]
fn no_mixture_of_scripts_marks_and_controls_loses_a_letter() {
    let alphabet: Vec<char> = "aЖ1 -مدש王ि\u{301}\u{200d}\u{202e}\u{2067}\u{2029}\n\t🐎"
        .chars()
        .collect();
    let letters = |text: &str| text.replace(|character: char| !character.is_alphanumeric(), "");
    let mut typesetter = Typesetter::default();
    let mut random = seeded(1);
    for _ in 0..300 {
        let text: String = (0..random.random_range(0..40))
            .map(|_| alphabet[random.random_range(0..alphabet.len())])
            .collect();
        assert!(typesetter.shape(&text, Bold).width.is_finite());
        let lines = typesetter.wrap(&text, SIZE, random.random_range(0.0..200.0));
        assert_eq!(letters(&lines.concat()), letters(&text), "{text:?}");
    }
}

#[test]
fn a_text_is_shaped_once_and_the_caches_stay_bounded() {
    let mut typesetter = Typesetter::default();
    let first = typesetter.shape("0", Regular);
    let again = typesetter.shape("0", Regular);
    assert!(std::sync::Arc::ptr_eq(&first, &again));
    for number in 0..2 * Typesetter::MOST_CACHED_TEXTS {
        typesetter.shape(&number.to_string(), Regular);
        typesetter.wrap(&number.to_string(), SIZE, 100.0);
        assert!(typesetter.cached_texts() <= Typesetter::MOST_CACHED_TEXTS);
    }
    assert_eq!(typesetter.shape("0", Regular), first);
}

/// Asks for the alphabet at these sizes as one picture, and checks each glyph's texels.
fn draw_alphabet(atlas: &mut Atlas, typesetter: &mut Typesetter, sizes: &[f32]) {
    let line = typesetter.shape("ABCDEFGHIJKLMNOPQRSTUVWXYZ", Regular);
    let keys: Vec<_> = sizes.iter().flat_map(|&size| keys(&line, size)).collect();
    let sprites: Vec<_> =
        atlas.with_room(|atlas| keys.iter().map(|&key| atlas.sprite(key)).collect());
    for (key, sprite) in keys.into_iter().zip(sprites) {
        let bitmap = typesetter.rasterise(key).unwrap();
        assert_eq!(atlas.coverage_of(sprite.unwrap()), bitmap.coverage);
    }
}

#[test]
fn the_atlas_is_emptied_when_full_and_grows_only_for_one_large_picture() {
    let mut typesetter = Typesetter::default();
    let mut atlas = Atlas::default();
    let first_side = atlas.side();
    let sizes: Vec<f32> = (40..80_u8).map(f32::from).collect();
    for &size in &sizes {
        draw_alphabet(&mut atlas, &mut typesetter, &[size]);
    }
    assert_eq!(atlas.side(), first_side);
    draw_alphabet(&mut atlas, &mut typesetter, &sizes);
    assert!(atlas.side() > first_side);
}

//! Only what has changed is painted again, and the screen is none the worse for it.

use ggez::glam::{IVec2, Vec2, ivec2};
use ggez::graphics::Color;
use rand::RngExt;
use togyz::internals::*;

use crate::support::drivers::{Driver, Drivers};
use crate::support::seeded;
use crate::support::virtual_screen::VirtualScreen;
use crate::window::{position_in, shows_pebbles, shows_turn};

const SIDE: i32 = 60;
const START: [&str; 7] = [
    "--keyboard",
    "--start",
    "--chance=off",
    "--turn-time=off",
    "--mute",
    "--seed=1",
    "--stones=4",
];

/// With fuller pits, the ring's label would hide a pebble that the tests look for.
fn rules() -> Rules {
    Rules::default().with_stones(Stones::new(4).unwrap())
}

fn squares(corners: &[IVec2]) -> Vec<Mark> {
    let mut picture = Picture::default();
    for &corner in corners {
        let square = Area::new(corner, IVec2::splat(SIDE));
        picture.fill(square.into(), 0.0, Color::WHITE);
    }
    picture.marks
}

fn area_of(mark: &Mark) -> Option<Area> {
    let Shape::RoundedRect { rect, .. } = mark.shape else {
        return None;
    };
    let corner = Vec2::from(rect.point()).as_ivec2();
    Some(Area::new(corner, IVec2::splat(SIDE)))
}

fn holds(area: Area, pixel: IVec2) -> bool {
    area.intersection(Area::new(pixel, IVec2::ONE)).is_some()
}

#[test]
fn a_mark_that_moves_damages_where_it_was_and_where_it_is() {
    let still = ivec2(500, 0);
    let mut shown = Shown::default();
    shown.update(&squares(&[ivec2(0, 0), still]), area_of);
    assert_eq!(shown.update(&squares(&[ivec2(0, 0), still]), area_of), []);

    let damage = shown.update(&squares(&[ivec2(10, 0), still]), area_of);
    assert_eq!(damage, [Area::new(IVec2::ZERO, ivec2(SIDE + 10, SIDE))]);
    assert_eq!(shown.marks_in(damage[0]).len(), 1);
}

#[test]
fn outside_the_damage_every_pixel_has_the_same_marks_in_the_same_order() {
    let mut random = seeded(1);
    let mut shown = Shown::default();
    let mut corners: Vec<IVec2> = Vec::new();
    let mut undamaged_and_covered = 0;
    for _ in 0..300 {
        let before = squares(&corners);
        for _ in 0..random.random_range(1..4) {
            let corner = 20 * ivec2(random.random_range(0..30), random.random_range(0..6));
            let one = random.random_range(0..=corners.len());
            let other = random.random_range(0..=corners.len());
            match random.random_range(0..3) {
                _ if one.max(other) == corners.len() => corners.insert(one, corner),
                0 => corners.swap(one, other),
                1 if corners.len() > 20 => drop(corners.remove(one)),
                _ => corners.insert(one, corner),
            }
        }
        let after = squares(&corners);
        let damage = shown.update(&after, area_of);

        for cell in 0..33 * 9 {
            let pixel = 20 * ivec2(cell % 33, cell / 33);
            let over_it = |mark: &&Mark| holds(area_of(mark).unwrap(), pixel);
            if !damage.iter().any(|&area| holds(area, pixel)) {
                assert!(
                    before
                        .iter()
                        .filter(over_it)
                        .eq(after.iter().filter(over_it))
                );
                undamaged_and_covered += after.iter().filter(over_it).take(1).count();
            }
        }
    }
    assert!(undamaged_and_covered > 10_000, "{undamaged_and_covered}");
}

/// Beside a second window that paints every frame whole, through a capture, a menu and back.
fn leaves_no_trace(driver: Driver) {
    let drivers = Drivers::installed(&[driver]);
    let screens = [(); 2].map(|()| VirtualScreen::new(640, 360));
    let [by_parts, whole] = &screens;
    let every_frame = [&drivers.environment()[..], &[("TOGYZ_BENCH_REDRAW", "1")]].concat();
    let mut games = [
        by_parts.open_with(&START, &drivers.environment()),
        whole.open_with(&START, &every_frame),
    ];
    let mut position = rules().start();
    for (screen, game) in screens.iter().zip(&mut games) {
        game.wait("turn");
        screen.keys("Escape Escape 7");
        position = position_in(&game.wait("move"), rules());
        game.wait("turn");
    }
    whole.wait("the same pixels as the other", |shot| {
        shows_pebbles(shot, &position) && *shot == by_parts.screenshot()
    });
}

#[test]
fn painting_by_parts_leaves_no_trace_in_software() {
    leaves_no_trace(Driver::Software);
}

#[test]
fn painting_by_parts_leaves_no_trace_on_a_graphics_chip() {
    leaves_no_trace(Driver::PiWithNewMesa);
}

#[test]
fn in_software_a_step_of_the_highlight_sends_little_to_the_screen() {
    let drivers = Drivers::installed(&[Driver::Software]);
    let screen = VirtualScreen::stage_sized();
    let _game = screen.open_with(&START, &drivers.environment());
    let start = rules().start();
    screen.wait("the board", |shot| shows_turn(shot, &start, 5));
    screen.keys("d");
    screen.wait("the next pit", |shot| shows_turn(shot, &start, 6));

    screen.take_drawing();
    screen.keys("d");
    let drawing = screen.await_drawing();
    let whole_window = 1280 * 720;
    assert!(drawing.iter().all(|drawn| drawn.pixels < whole_window / 2));
}

#[test]
fn pixels_that_the_desktop_has_lost_come_back() {
    let screen = VirtualScreen::stage_sized();
    let _game = screen.open(&START);
    let start = rules().start();
    screen.wait("the board", |shot| shows_turn(shot, &start, 5));
    for lose_them in ["windowunmap --sync", "windowmove --sync 900 0"] {
        screen.tell_window(lose_them);
        screen.wait("no board", |shot| !shows_pebbles(shot, &start));
        screen.tell_window("windowmap windowmove 0 0");
        screen.wait("the board again", |shot| shows_turn(shot, &start, 5));
    }
}

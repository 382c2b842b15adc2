//! The faces of the computer's levels: the animals of the steppe, and above them its heroes.

use glam::{Vec2, vec2};

use super::paints::{AMBER, CREAM, INK};
use super::{Drawing, Paint};
use crate::computer::Level;

const WHITE: Paint = Paint(0xffffff);
const PINK: Paint = Paint(0xf7a3a0);
const ORANGE: Paint = Paint(0xf08431);
const RED: Paint = Paint(0xd2443a);
const GOLD: Paint = Paint(0xf6cb47);
const SAND: Paint = Paint(0xe2b877);
const TAN: Paint = Paint(0xc48f52);
const BROWN: Paint = Paint(0x96623a);
const DARK_BROWN: Paint = Paint(0x5e3b22);
const SILVER: Paint = Paint(0xd9dfe4);
const GREY: Paint = Paint(0x97a3ad);
const SLATE: Paint = Paint(0x5a6672);
const TEAL: Paint = Paint(0x2fa9b8);
const SKIN: Paint = Paint(0xf0c08f);

const PORTRAITS: [fn(&mut Portrait); Level::COUNT as usize] = [
    chick,
    lamb,
    gopher,
    hedgehog,
    hare,
    tortoise,
    goat,
    camel,
    saiga,
    wildcat,
    fox,
    owl,
    wolf,
    bear,
    eagle,
    snow_leopard,
    tulpar,
    tomyris,
    batyr,
    master,
];

/// It is 100 by 100.
pub fn face(level: Level) -> Drawing {
    let mut portrait = Portrait(Drawing::new(Vec2::splat(100.0)));
    PORTRAITS[usize::from(level.number() - 1)](&mut portrait);
    portrait.0
}

/// From the middle of a face, to the right and down.
type FacePoint = (i8, i8);

/// Only the right half is given. Whatever lies off the middle is drawn on the left too.
struct Portrait(Drawing);

impl Portrait {
    fn spot(&mut self, at: FacePoint, radius: u8, paint: Paint) {
        self.oval(at, (2 * radius, 2 * radius), paint);
    }

    fn oval(&mut self, at: FacePoint, (width, height): (u8, u8), paint: Paint) {
        let size = vec2(width.into(), height.into());
        for side in on_both_sides(&[at]) {
            self.0.patch(side[0], size, size.min_element(), paint);
        }
    }

    /// With round ends.
    fn stroke(&mut self, points: &[FacePoint], width: u8, paint: Paint) {
        let width = f32::from(width);
        for side in on_both_sides(points) {
            for &end in [side.first(), side.last()].into_iter().flatten() {
                self.0.disc(end, width / 2.0, paint);
            }
            self.0.line(side, width, paint);
        }
    }

    /// Convex, with its corners clockwise.
    fn wedge(&mut self, corners: &[FacePoint], paint: Paint) {
        for side in on_both_sides(corners) {
            self.0.polygon(side, paint);
        }
    }

    fn eyes(&mut self, at: FacePoint, radius: u8) {
        self.spot(at, radius, INK);
        // The light comes from one side, so the gleams are not mirrored.
        let radius = f32::from(radius);
        for side in on_both_sides(&[at]) {
            let gleam = side[0] + radius * vec2(0.3, -0.35);
            self.0.disc(gleam, 0.36 * radius, WHITE);
        }
    }

    fn bright_eyes(&mut self, at: FacePoint, radius: u8, iris: Paint) {
        self.spot(at, radius, iris);
        self.eyes(at, 2 * radius / 3);
    }

    fn smile(&mut self, y: i8, paint: Paint) {
        self.stroke(
            &[(-8, y), (-4, y + 3), (0, y + 4), (4, y + 3), (8, y)],
            2,
            paint,
        );
    }

    /// A nose, and the two curves of the mouth under it.
    fn muzzle(&mut self, y: i8, nose: Paint) {
        self.stroke(
            &[(0, y), (0, y + 6), (3, y + 9), (6, y + 9), (9, y + 7)],
            2,
            INK,
        );
        self.oval((0, y), (11, 8), nose);
    }
}

/// The points, and their mirror image unless they are centred.
fn on_both_sides(points: &[FacePoint]) -> Vec<Vec<Vec2>> {
    let given = Vec::from_iter(points.iter().map(|&(x, y)| vec2(x.into(), y.into())));
    if given.iter().sum::<Vec2>().x == 0.0 {
        return vec![given];
    }
    // In reverse, so that what was clockwise stays so.
    let mirrored = given.iter().rev().map(|at| vec2(-at.x, at.y)).collect();
    vec![given, mirrored]
}

fn chick(face: &mut Portrait) {
    const DOWN: Paint = Paint(0xffdf5a);
    face.stroke(&[(0, -24), (0, -40)], 7, DOWN);
    face.stroke(&[(2, -24), (11, -36)], 6, DOWN);
    face.stroke(&[(30, 20), (42, 10)], 12, GOLD);
    face.spot((0, 7), 36, DOWN);
    face.spot((23, 15), 6, PINK);
    face.eyes((15, 1), 6);
    face.wedge(&[(0, 6), (9, 13), (0, 22), (-9, 13)], ORANGE);
}

fn lamb(face: &mut Portrait) {
    const FACE: Paint = Paint(0xf2d2b0);
    for curl in [(0, -30), (19, -25), (29, -9), (28, 14), (18, 28)] {
        face.spot(curl, 14, WHITE);
    }
    face.stroke(&[(26, -3), (42, 6)], 14, FACE);
    face.stroke(&[(33, 1), (42, 6)], 6, PINK);
    face.oval((0, 10), (52, 64), FACE);
    face.spot((0, -18), 11, WHITE);
    face.spot((15, -19), 10, WHITE);
    face.eyes((12, 6), 5);
    face.muzzle(20, PINK);
}

fn gopher(face: &mut Portrait) {
    face.spot((24, -26), 9, TAN);
    face.spot((24, -26), 4, DARK_BROWN);
    face.oval((0, -2), (60, 68), SAND);
    face.oval((0, 19), (80, 44), SAND);
    face.spot((14, 18), 17, CREAM);
    face.oval((0, 28), (13, 18), TAN);
    face.oval((3, 27), (5, 15), WHITE);
    face.eyes((15, -8), 6);
    face.muzzle(11, DARK_BROWN);
}

fn hedgehog(face: &mut Portrait) {
    const SPINES: u8 = 13;
    for spine in 0..SPINES {
        let turn = (f32::from(spine) - f32::from(SPINES / 2)) * 0.36;
        let corners = [vec2(0.0, -49.0), vec2(13.0, -26.0), vec2(-13.0, -26.0)];
        let turned = corners.map(|corner| Vec2::from_angle(turn).rotate(corner));
        face.0.polygon(turned, BROWN);
    }
    face.spot((0, 0), 35, BROWN);
    face.spot((26, -8), 7, SAND);
    face.spot((12, 1), 17, CREAM);
    face.oval((0, 17), (62, 46), CREAM);
    face.spot((21, 19), 5, PINK);
    face.eyes((13, 6), 5);
    face.spot((0, 19), 6, INK);
    face.smile(28, INK);
}

fn hare(face: &mut Portrait) {
    const FUR: Paint = Paint(0xcfc3b4);
    face.stroke(&[(12, -4), (19, -39)], 19, FUR);
    face.stroke(&[(14, -14), (19, -38)], 8, PINK);
    face.oval((0, 19), (66, 58), FUR);
    face.spot((8, 30), 11, WHITE);
    face.stroke(&[(22, 26), (40, 22)], 2, WHITE);
    face.stroke(&[(22, 31), (39, 34)], 2, WHITE);
    face.eyes((15, 12), 5);
    face.muzzle(24, PINK);
}

fn tortoise(face: &mut Portrait) {
    const SHELL: Paint = Paint(0x7a8a35);
    const PLATE: Paint = Paint(0xc2bb52);
    const HIDE: Paint = Paint(0x9fd87a);
    face.oval((33, 32), (20, 24), HIDE);
    face.oval((0, -4), (90, 72), SHELL);
    for plate in [(0, -28), (21, -22), (33, -4)] {
        face.spot(plate, 8, PLATE);
    }
    face.oval((0, 19), (98, 13), PLATE);
    face.oval((0, 15), (56, 54), HIDE);
    face.eyes((13, 9), 6);
    face.smile(25, INK);
}

fn goat(face: &mut Portrait) {
    face.stroke(&[(10, -20), (13, -35), (20, -43), (28, -44)], 8, TAN);
    face.stroke(&[(22, -12), (42, -14)], 13, SILVER);
    face.stroke(&[(30, -13), (41, -14)], 5, PINK);
    face.wedge(&[(-10, 30), (10, 30), (0, 50)], SILVER);
    face.spot((0, -3), 26, WHITE);
    face.oval((0, 14), (36, 46), WHITE);
    face.wedge(&[(-9, -28), (9, -28), (0, -10)], TAN);
    face.eyes((13, -2), 5);
    face.muzzle(19, PINK);
}

fn camel(face: &mut Portrait) {
    face.stroke(&[(24, -20), (37, -27)], 12, TAN);
    face.oval((0, -6), (58, 56), TAN);
    face.spot((0, -35), 10, BROWN);
    face.spot((12, -31), 8, BROWN);
    face.stroke(&[(-27, 4), (27, 4)], 5, RED);
    face.stroke(&[(29, 4), (33, 20)], 3, RED);
    face.oval((33, 24), (9, 14), TEAL);
    face.oval((0, 34), (32, 22), TAN);
    face.oval((0, 21), (52, 34), SAND);
    face.eyes((15, -10), 5);
    face.stroke(&[(19, -12), (24, -15)], 2, INK);
    face.stroke(&[(6, 16), (12, 12)], 3, DARK_BROWN);
    face.muzzle(20, SAND);
}

fn saiga(face: &mut Portrait) {
    face.stroke(&[(11, -16), (18, -30), (17, -39), (13, -47)], 6, CREAM);
    face.stroke(&[(12, -25), (18, -27)], 2, TAN);
    face.stroke(&[(15, -34), (20, -34)], 2, TAN);
    face.stroke(&[(24, -8), (37, -14)], 15, SAND);
    face.spot((36, -13), 4, BROWN);
    face.oval((0, 5), (58, 56), SAND);
    face.spot((15, 20), 13, CREAM);
    face.oval((0, 17), (22, 46), TAN);
    face.oval((0, 33), (34, 28), TAN);
    face.oval((7, 37), (8, 11), DARK_BROWN);
    face.eyes((19, 1), 5);
}

fn wildcat(face: &mut Portrait) {
    const FUR: Paint = Paint(0xb5a791);
    face.spot((32, -20), 11, FUR);
    face.spot((33, -21), 5, CREAM);
    face.wedge(&[(30, -6), (50, 16), (30, 22)], FUR);
    face.wedge(&[(20, 10), (45, 32), (14, 36)], FUR);
    face.oval((0, 5), (84, 66), FUR);
    for freckle in [(0, -21), (9, -17), (0, -12)] {
        face.spot(freckle, 2, DARK_BROWN);
    }
    face.stroke(&[(27, 9), (39, 14)], 3, DARK_BROWN);
    face.stroke(&[(24, 17), (35, 23)], 3, DARK_BROWN);
    face.oval((0, 24), (32, 24), CREAM);
    face.bright_eyes((17, 1), 8, GOLD);
    face.stroke(&[(9, -6), (26, -7)], 3, DARK_BROWN);
    face.muzzle(16, PINK);
}

fn fox(face: &mut Portrait) {
    face.wedge(&[(8, -22), (38, -47), (37, -2)], ORANGE);
    face.wedge(&[(19, -21), (33, -35), (32, -12)], DARK_BROWN);
    face.oval((0, -2), (74, 52), ORANGE);
    face.wedge(
        &[
            (-48, 8),
            (-30, 0),
            (30, 0),
            (48, 8),
            (24, 28),
            (0, 40),
            (-24, 28),
        ],
        CREAM,
    );
    face.spot((15, -2), 14, ORANGE);
    face.wedge(&[(-17, -2), (17, -2), (4, 32), (-4, 32)], ORANGE);
    face.eyes((17, 1), 5);
    face.oval((0, 33), (13, 10), INK);
}

fn owl(face: &mut Portrait) {
    face.wedge(&[(8, -28), (42, -44), (34, -10)], BROWN);
    face.oval((0, 5), (80, 78), BROWN);
    face.spot((18, -2), 19, SAND);
    face.bright_eyes((18, -2), 13, ORANGE);
    face.stroke(&[(3, -13), (18, -22), (35, -34)], 4, CREAM);
    face.wedge(&[(0, 4), (7, 11), (0, 25), (-7, 11)], GOLD);
    face.stroke(&[(-5, 32), (0, 37), (5, 32)], 3, SAND);
    face.stroke(&[(12, 27), (17, 32), (22, 27)], 3, SAND);
}

fn wolf(face: &mut Portrait) {
    face.wedge(&[(7, -24), (29, -49), (35, -10)], GREY);
    face.wedge(&[(17, -24), (27, -37), (29, -18)], SLATE);
    face.wedge(&[(28, -14), (47, 10), (20, 20)], GREY);
    face.wedge(&[(0, 0), (32, 4), (41, 25), (0, 42)], SILVER);
    face.oval((0, -7), (68, 48), GREY);
    face.oval((0, 26), (32, 38), WHITE);
    face.wedge(&[(-10, -30), (10, -30), (6, 20), (-6, 20)], SLATE);
    face.bright_eyes((18, -3), 7, GOLD);
    face.stroke(&[(10, -9), (26, -13)], 4, SLATE);
    face.muzzle(25, INK);
    face.oval((0, 22), (16, 11), INK);
}

fn bear(face: &mut Portrait) {
    face.spot((29, -28), 14, BROWN);
    face.spot((29, -28), 7, SAND);
    face.oval((0, 5), (84, 78), BROWN);
    face.oval((0, 21), (40, 34), SAND);
    face.eyes((17, -3), 5);
    face.muzzle(18, INK);
    face.oval((0, 14), (18, 12), INK);
}

fn eagle(face: &mut Portrait) {
    face.wedge(&[(20, -14), (47, 24), (14, 26)], BROWN);
    face.wedge(&[(24, 4), (37, 43), (4, 30)], BROWN);
    face.wedge(&[(-20, 24), (20, 24), (0, 50)], BROWN);
    face.wedge(&[(16, -36), (42, -30), (30, -12)], TAN);
    face.wedge(&[(24, -24), (44, -2), (24, 8)], TAN);
    face.oval((0, -4), (66, 74), TAN);
    face.bright_eyes((18, -7), 8, CREAM);
    face.stroke(&[(7, -9), (29, -19)], 6, DARK_BROWN);
    face.wedge(&[(-5, -4), (5, -4), (14, 12), (0, 32), (-14, 12)], GOLD);
    face.wedge(&[(0, 15), (7, 22), (0, 39), (-7, 22)], SLATE);
}

fn snow_leopard(face: &mut Portrait) {
    const ICE: Paint = Paint(0x7fd0e8);
    face.spot((28, -28), 12, SILVER);
    face.spot((28, -28), 6, SLATE);
    face.oval((0, 4), (82, 74), SILVER);
    for rosette in [(0, -24), (13, -21), (33, 1), (31, 14), (24, 25)] {
        face.spot(rosette, 4, SLATE);
    }
    for freckle in [(5, -14), (0, -6), (25, -14), (22, 13)] {
        face.spot(freckle, 2, SLATE);
    }
    face.spot((8, 24), 11, WHITE);
    face.spot((17, -1), 8, SLATE);
    face.bright_eyes((17, -1), 7, ICE);
    face.muzzle(17, PINK);
}

fn tulpar(face: &mut Portrait) {
    for tip in [(44, -26), (45, -8), (42, 8), (35, 22)] {
        face.stroke(&[(14, 22), tip], 10, GOLD);
    }
    face.wedge(&[(6, -28), (20, -49), (22, -20)], WHITE);
    face.wedge(&[(13, -29), (18, -39), (19, -26)], PINK);
    face.oval((0, -8), (48, 52), WHITE);
    face.oval((0, 16), (34, 60), WHITE);
    face.oval((0, 35), (36, 26), SILVER);
    face.stroke(&[(-17, 19), (17, 19)], 4, RED);
    face.wedge(&[(0, -43), (11, -31), (0, -9), (-11, -31)], TEAL);
    face.eyes((14, -4), 5);
    face.oval((8, 34), (5, 7), SLATE);
}

fn tomyris(face: &mut Portrait) {
    face.oval((0, 8), (62, 56), DARK_BROWN);
    for plait in [(28, 24), (29, 33), (29, 42)] {
        face.spot(plait, 6, DARK_BROWN);
    }
    face.oval((0, 15), (48, 56), SKIN);
    face.wedge(&[(0, -50), (26, -10), (-26, -10)], RED);
    face.wedge(&[(0, -35), (6, -25), (0, -16), (-6, -25)], GOLD);
    face.wedge(&[(15, -12), (30, -29), (29, -10)], GOLD);
    face.oval((0, -9), (62, 11), GOLD);
    face.stroke(&[(29, -8), (34, 10)], 3, GOLD);
    face.spot((35, 13), 5, TEAL);
    face.spot((15, 23), 4, PINK);
    face.eyes((11, 12), 4);
    face.stroke(&[(6, 4), (12, 2), (17, 4)], 2, INK);
    face.smile(28, RED);
}

fn batyr(face: &mut Portrait) {
    face.wedge(&[(-30, -8), (30, -8), (42, 42), (-42, 42)], GREY);
    for ring in [(32, 12), (34, 23), (29, 35), (37, 36)] {
        face.spot(ring, 2, SLATE);
    }
    face.wedge(&[(0, -50), (9, -44), (0, -32), (-9, -44)], RED);
    face.wedge(
        &[(0, -40), (22, -23), (30, -4), (-30, -4), (-22, -23)],
        SILVER,
    );
    face.oval((0, 16), (52, 56), SKIN);
    face.oval((0, -5), (66, 11), GOLD);
    face.stroke(&[(0, -28), (0, 13)], 4, GOLD);
    face.eyes((12, 13), 4);
    face.stroke(&[(7, 7), (19, 4)], 3, INK);
    face.stroke(&[(2, 25), (11, 26), (17, 34)], 5, INK);
    face.wedge(&[(-5, 35), (5, 35), (0, 43)], INK);
}

fn master(face: &mut Portrait) {
    face.spot((27, 8), 6, SKIN);
    face.oval((0, 6), (54, 56), SKIN);
    face.wedge(&[(-23, 20), (23, 20), (16, 38), (0, 50), (-16, 38)], SILVER);
    face.oval((0, 19), (30, 20), SKIN);
    face.stroke(&[(2, 19), (11, 21), (19, 28)], 6, WHITE);
    face.wedge(&[(-7, -49), (7, -49), (27, -14), (-27, -14)], CREAM);
    face.stroke(&[(0, -23), (0, -32), (4, -37), (8, -34), (6, -30)], 2, RED);
    face.wedge(&[(2, -17), (39, -27), (31, -9), (0, -9)], TEAL);
    face.stroke(&[(3, -17), (38, -26)], 3, AMBER);
    face.stroke(&[(7, 8), (10, 5), (14, 5), (17, 8)], 3, INK);
    face.stroke(&[(7, -2), (20, -1)], 4, WHITE);
    face.oval((0, 13), (9, 8), TAN);
}

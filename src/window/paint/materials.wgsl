// One function for each material. material.rs makes a fragment shader of each.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@group(1) @binding(0) var glyphs: texture_2d<f32>;
@group(1) @binding(1) var glyph_sampler: sampler;

fn flat(in: Fragment) -> vec4<f32> {
    return in.color;
}

// Blending in linear light makes bright text too fat and dark text too thin. These undo it.
const DARK_TEXT_WEIGHT: f32 = 0.45;
const BRIGHT_TEXT_WEIGHT: f32 = -0.48;

// Text, with uv in texels; and flat colour, with a negative uv.
fn plain(in: Fragment) -> vec4<f32> {
    if in.uv.x < 0.0 {
        return in.color;
    }
    let in_atlas: vec2<f32> = in.uv / vec2<f32>(textureDimensions(glyphs));
    let coverage: f32 = textureSampleLevel(glyphs, glyph_sampler, in_atlas, 0.0).r;
    let weight: f32 = mix(DARK_TEXT_WEIGHT, BRIGHT_TEXT_WEIGHT, in.color.g);
    let on_edge: f32 = coverage * (1.0 - coverage);
    return vec4<f32>(in.color.rgb, in.color.a * (coverage + weight * on_edge));
}

// Directions, with x to the right, y downwards and z towards the eye.
const TO_LAMP: vec3<f32> = vec3<f32>(-0.38, -0.52, 0.765);
const TO_LIT_WOOD: vec3<f32> = vec3<f32>(0.5, 0.8, -0.2);
const TO_GLEAM: vec3<f32> = vec3<f32>(-0.3, -0.42, 0.856);

const AMBIENT_LIGHT: f32 = 0.2;
const LAMP_LIGHT: f32 = 0.78;
const LIGHT_FROM_WOOD: vec3<f32> = vec3<f32>(0.24, 0.13, 0.05);
const GLEAM_LIGHT: f32 = 0.5;

fn facing(normal: vec3<f32>, direction: vec3<f32>) -> f32 {
    return max(dot(normal, direction), 0.0);
}

// To the 48th power. In software this costs less than pow.
fn narrowed(light: f32) -> f32 {
    let third: f32 = light * light * light;
    let twelfth: f32 = (third * third) * (third * third);
    return (twelfth * twelfth) * (twelfth * twelfth);
}

// A polished sphere of radius 1 about uv (0, 0). In black it is a soft shadow.
fn ball(in: Fragment) -> vec4<f32> {
    let distance: f32 = length(in.uv);
    let normal: vec3<f32> = vec3<f32>(in.uv, sqrt(max(1.0 - distance * distance, 0.0)));
    let brightness: f32 = max(in.color.r, max(in.color.g, in.color.b));

    let direct: f32 = AMBIENT_LIGHT + LAMP_LIGHT * facing(normal, TO_LAMP);
    let bounced: vec3<f32> = LIGHT_FROM_WOOD * facing(normal, TO_LIT_WOOD);
    let gleam: f32 = GLEAM_LIGHT * narrowed(facing(normal, TO_GLEAM));
    let lit: vec3<f32> = in.color.rgb * (direct + bounced) + gleam * brightness;

    let sharp_edge: f32 = clamp((1.0 - distance) / fwidth(distance) + 0.5, 0.0, 1.0);
    let soft_edge: f32 = 1.0 - smoothstep(0.45, 1.1, distance);
    let is_shadow: bool = brightness == 0.0;
    return vec4<f32>(lit, in.color.a * select(sharp_edge, soft_edge, is_shadow));
}

// A number from 0 to 1 that looks random, and is always the same for a cell.
fn hash(cell: vec2<f32>) -> f32 {
    let bits: vec2<u32> = bitcast<vec2<u32>>(vec2<i32>(cell)) * vec2<u32>(1597334677u, 3812015801u);
    let top_24_bits: u32 = ((bits.x ^ bits.y) * 1597334677u) >> 8u;
    return f32(top_24_bits) / 16777216.0;
}

// Value noise from 0 to 1, with blobs of this width and height.
fn noise(at: vec2<f32>, width: f32, height: f32) -> f32 {
    let point: vec2<f32> = at / vec2<f32>(width, height);
    let cell: vec2<f32> = floor(point);
    let share: vec2<f32> = smoothstep(vec2<f32>(0.0), vec2<f32>(1.0), fract(point));
    let top: f32 = mix(hash(cell), hash(cell + vec2<f32>(1.0, 0.0)), share.x);
    let bottom: f32 = mix(hash(cell + vec2<f32>(0.0, 1.0)), hash(cell + vec2<f32>(1.0, 1.0)), share.x);
    return mix(top, bottom, share.y);
}

// Growth rings and fibres along the board, with uv in stage units.
fn wood(in: Fragment) -> vec4<f32> {
    let wide_bends: f32 = 70.0 * noise(in.uv, 520.0, 190.0);
    let small_bends: f32 = 7.0 * noise(in.uv, 110.0, 45.0);
    let grain: vec2<f32> = vec2<f32>(in.uv.x, in.uv.y + wide_bends + small_bends);

    let ring_phase: f32 = grain.y * 0.33 + 5.0 * noise(grain, 400.0, 34.0);
    let rings: f32 = pow(0.5 + 0.5 * sin(ring_phase), 3.0);
    let fibres: f32 = noise(grain, 46.0, 1.3);
    let bands: f32 = noise(grain, 600.0, 26.0);
    let lightness: f32 = 0.82 - 0.17 * rings + 0.17 * fibres + 0.24 * bands;
    return vec4<f32>(in.color.rgb * lightness, in.color.a);
}

// One function for each material. The painter makes a fragment shader of each.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@group(1) @binding(0) var glyphs: texture_2d<f32>;
@group(1) @binding(1) var glyph_sampler: sampler;

// Text, with uv in texels; and flat colour, with a negative uv.
fn plain(in: Fragment) -> vec4<f32> {
    if in.uv.x < 0.0 {
        return in.color;
    }
    let coverage: f32 = textureSampleLevel(glyphs, glyph_sampler, in.uv / vec2<f32>(textureDimensions(glyphs)), 0.0).r;
    // Blending in linear light makes bright text too fat and dark text too thin.
    return vec4<f32>(in.color.rgb, in.color.a * pow(coverage, mix(0.7, 1.4, in.color.g)));
}

// A polished sphere of radius 1 about uv (0, 0), lit from the upper left. In black it is a soft shadow.
fn ball(in: Fragment) -> vec4<f32> {
    let distance: f32 = length(in.uv);
    let edge: f32 = clamp((1.0 - distance) / fwidth(distance) + 0.5, 0.0, 1.0);
    let shadow: f32 = 1.0 - smoothstep(0.45, 1.1, distance);
    let normal: vec3<f32> = vec3<f32>(in.uv, sqrt(max(1.0 - distance * distance, 0.0)));
    let diffuse: f32 = max(dot(normal, vec3<f32>(-0.38, -0.52, 0.765)), 0.0);
    let bounced: f32 = max(dot(normal, vec3<f32>(0.5, 0.8, -0.2)), 0.0);
    let gleam: f32 = pow(max(dot(normal, vec3<f32>(-0.3, -0.42, 0.856)), 0.0), 50.0);
    let brightness: f32 = max(in.color.r, max(in.color.g, in.color.b));
    let lit: vec3<f32> = in.color.rgb * (0.2 + 0.78 * diffuse + vec3<f32>(0.24, 0.13, 0.05) * bounced) + 0.5 * gleam * brightness;
    return vec4<f32>(lit, in.color.a * select(edge, shadow, brightness == 0.0));
}

fn hash(cell: vec2<f32>) -> f32 {
    let bits: vec2<u32> = bitcast<vec2<u32>>(vec2<i32>(cell)) * vec2<u32>(1597334677u, 3812015801u);
    return f32(((bits.x ^ bits.y) * 1597334677u) >> 8u) / 16777216.0;
}

fn noise(point: vec2<f32>) -> f32 {
    let cell: vec2<f32> = floor(point);
    let share: vec2<f32> = smoothstep(vec2<f32>(0.0), vec2<f32>(1.0), fract(point));
    let top: f32 = mix(hash(cell), hash(cell + vec2<f32>(1.0, 0.0)), share.x);
    let bottom: f32 = mix(hash(cell + vec2<f32>(0.0, 1.0)), hash(cell + vec2<f32>(1.0, 1.0)), share.x);
    return mix(top, bottom, share.y);
}

// Growth rings and fibres along the board, with uv in stage units.
fn wood(in: Fragment) -> vec4<f32> {
    let along: f32 = in.uv.x;
    let across: f32 = in.uv.y + 70.0 * noise(in.uv / vec2<f32>(520.0, 190.0)) + 7.0 * noise(in.uv / vec2<f32>(110.0, 45.0));
    let rings: f32 = pow(0.5 + 0.5 * sin(across * 0.33 + 5.0 * noise(vec2<f32>(along / 400.0, across / 34.0))), 3.0);
    let fibres: f32 = noise(vec2<f32>(along / 46.0, across / 1.3));
    let bands: f32 = noise(vec2<f32>(along / 600.0, across / 26.0));
    return vec4<f32>(in.color.rgb * (0.82 - 0.17 * rings + 0.17 * fibres + 0.24 * bands), in.color.a);
}

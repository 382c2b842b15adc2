//! The materials that a shape can be made of, and a shader for each from materials.wgsl.

use ggez::GameResult;
use ggez::graphics::{GraphicsContext, Shader, ShaderBuilder};
use strum::IntoEnumIterator;

use crate::window::picture::{Finish, Shape};

/// In lower case, each is the name of a function in materials.wgsl.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Material {
    /// Colour alone. Large shapes have it, since in software every pixel pays for all of its shader.
    Flat,
    /// Text, and the small shapes that come between texts.
    Plain,
    Ball,
    Wood,
}

impl Material {
    pub fn of(shape: &Shape) -> Self {
        match shape {
            Shape::RoundedRect { finish, .. } => match finish {
                Finish::Plain => Self::Flat,
                Finish::Wood => Self::Wood,
            },
            Shape::Ball { .. } => Self::Ball,
            Shape::Outline { .. } | Shape::Glow { .. } => Self::Flat,
            Shape::Line { .. } | Shape::Polygon { .. } | Shape::Text(_) => Self::Plain,
        }
    }

    fn compile(self, gfx: &GraphicsContext) -> GameResult<Shader> {
        let functions = include_str!("materials.wgsl");
        let code = format!(
            "{functions}
            @fragment fn fs_main(in: Fragment) -> @location(0) vec4<f32> {{ return {self}(in); }}"
        );
        ShaderBuilder::new().fragment_code(&code).build(gfx)
    }
}

/// One for each material, in their order.
pub struct Shaders(Vec<Shader>);

impl Shaders {
    pub fn compile(gfx: &GraphicsContext) -> GameResult<Self> {
        let shaders = Material::iter().map(|material| material.compile(gfx));
        Ok(Self(shaders.collect::<GameResult<_>>()?))
    }

    pub fn get(&self, material: Material) -> &Shader {
        &self.0[material as usize]
    }
}

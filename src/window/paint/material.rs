//! The materials that a shape can be made of, and a shader for each from materials.wgsl.

use ggez::GameResult;
use ggez::graphics::{GraphicsContext, Shader, ShaderBuilder};

use crate::window::picture::{Finish, Shape};

/// In lower case, each is the name of a function in materials.wgsl.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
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

pub struct Shaders {
    flat: Shader,
    plain: Shader,
    ball: Shader,
    wood: Shader,
}

impl Shaders {
    pub fn compile(gfx: &GraphicsContext) -> GameResult<Self> {
        Ok(Self {
            flat: Material::Flat.compile(gfx)?,
            plain: Material::Plain.compile(gfx)?,
            ball: Material::Ball.compile(gfx)?,
            wood: Material::Wood.compile(gfx)?,
        })
    }

    pub fn get(&self, material: Material) -> &Shader {
        match material {
            Material::Flat => &self.flat,
            Material::Plain => &self.plain,
            Material::Ball => &self.ball,
            Material::Wood => &self.wood,
        }
    }
}

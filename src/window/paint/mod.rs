//! Puts a [`Frame`] on screen with ggez.

mod atlas;
mod mesh;

use ggez::GameResult;
use ggez::graphics::{
    BlendMode, Canvas, Color, DrawParam, GraphicsContext, Image, Mesh, MeshData, Shader,
    ShaderBuilder,
};

use super::layout::{Layout, Stage};
use super::picture::Picture;
use super::scene::{self, Frame};
pub use atlas::Atlas;
use mesh::Mesher;

pub struct Painter {
    /// By [`mesh::Material`].
    shaders: Vec<Shader>,
    atlas: Atlas,
    /// The still table and board are drawn once for each size of window.
    backdrops: Vec<(Layout, Image)>,
}

impl Painter {
    pub fn new(gfx: &GraphicsContext) -> GameResult<Self> {
        let shader = |material| {
            let code = format!(
                "{}\n@fragment fn fs_main(in: Fragment) -> @location(0) vec4<f32> {{ return {material}(in); }}",
                include_str!("materials.wgsl")
            );
            ShaderBuilder::new().fragment_code(&code).build(gfx)
        };
        let shaders = ["plain", "ball", "wood"]
            .into_iter()
            .map(shader)
            .collect::<GameResult<_>>()?;
        Ok(Self {
            shaders,
            atlas: Atlas::default(),
            backdrops: Vec::new(),
        })
    }

    pub fn paint(&mut self, gfx: &mut GraphicsContext, frame: &Frame) -> GameResult {
        gfx.begin_frame()?;
        let size = (gfx.frame().width(), gfx.frame().height());
        let wanted = |layout: &Layout| frame.boards.iter().any(|(other, _)| other == layout);
        self.backdrops
            .retain(|(layout, image)| wanted(layout) && (image.width(), image.height()) == size);
        let mut canvas = Canvas::from_frame(gfx, Color::BLACK);
        for &(layout, alpha) in &frame.boards {
            let backdrop = self.backdrop(gfx, layout, size)?;
            canvas.set_blend_mode(if alpha < 1.0 {
                BlendMode::ALPHA
            } else {
                BlendMode::REPLACE
            });
            canvas.draw(
                &backdrop,
                DrawParam::new().color(Color {
                    a: alpha,
                    ..Color::WHITE
                }),
            );
        }
        canvas.set_blend_mode(BlendMode::ALPHA);
        self.draw(gfx, canvas, &frame.picture, size)?;
        gfx.end_frame()
    }

    fn backdrop(
        &mut self,
        gfx: &mut GraphicsContext,
        layout: Layout,
        size: (u32, u32),
    ) -> GameResult<Image> {
        if let Some((_, image)) = self.backdrops.iter().find(|(other, _)| *other == layout) {
            return Ok(image.clone());
        }
        let image = Image::new_canvas_image(gfx, size.0, size.1, 1);
        self.draw(
            gfx,
            Canvas::from_image(gfx, image.clone(), super::theme::FELT_EDGE),
            &scene::backdrop(layout),
            size,
        )?;
        self.backdrops.push((layout, image.clone()));
        Ok(image)
    }

    fn draw(
        &mut self,
        gfx: &mut GraphicsContext,
        mut canvas: Canvas,
        picture: &Picture,
        size: (u32, u32),
    ) -> GameResult {
        let stage = Stage::new((size.0 as f32, size.1 as f32));
        let linear = gfx.surface_format().is_srgb();
        let batches = self
            .atlas
            .with_room(|atlas| Mesher::new(stage, linear, atlas).run(picture));
        let glyphs = self.atlas.image(gfx);
        for batch in batches.iter().filter(|batch| !batch.indices.is_empty()) {
            canvas.set_shader(&self.shaders[batch.material as usize]);
            let mesh = Mesh::from_data(
                gfx,
                MeshData {
                    vertices: &batch.vertices,
                    indices: &batch.indices,
                },
            );
            canvas.draw_textured_mesh(mesh, glyphs.clone(), DrawParam::new());
        }
        canvas.finish(gfx)
    }
}

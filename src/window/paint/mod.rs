//! Puts a [`Frame`] on screen with ggez. The event loop calls [`Painter::paint`].
//!
//! `mesh` turns the frame's shapes into triangles, with the edges from `path` and the glyphs
//! from `atlas`. `material` has the shaders that colour them.

mod atlas;
mod material;
mod mesh;
mod path;

use ggez::GameResult;
use ggez::graphics::{BlendMode, Canvas, Color, DrawParam, GraphicsContext, Image, Mesh, MeshData};

use super::layout::{Layout, Viewport};
use super::picture::Picture;
use super::scene::{self, Frame};
use super::theme;
pub use atlas::Atlas;
use material::Shaders;
use mesh::ColorSpace;

/// The still table and board, drawn once for each layout and size of window.
struct Backdrop {
    layout: Layout,
    image: Image,
}

pub struct Painter {
    shaders: Shaders,
    atlas: Atlas,
    /// There are several only while one board fades into another.
    backdrops: Vec<Backdrop>,
}

impl Painter {
    pub fn new(gfx: &GraphicsContext) -> GameResult<Self> {
        Ok(Self {
            shaders: Shaders::compile(gfx)?,
            atlas: Atlas::default(),
            backdrops: Vec::new(),
        })
    }

    pub fn paint(&mut self, gfx: &mut GraphicsContext, frame: &Frame) -> GameResult {
        gfx.begin_frame()?;
        self.drop_stale_backdrops(frame, gfx.frame());
        let mut canvas = Canvas::from_frame(gfx, Color::BLACK);
        for board in &frame.boards {
            let image = self.backdrop(gfx, board.layout)?;
            draw_backdrop(&mut canvas, &image, board.alpha);
        }
        canvas.set_blend_mode(BlendMode::ALPHA);
        self.draw_picture(gfx, canvas, &frame.picture)?;
        gfx.end_frame()
    }

    fn drop_stale_backdrops(&mut self, frame: &Frame, screen: &Image) {
        self.backdrops.retain(|Backdrop { layout, image }| {
            let is_shown = frame.boards.iter().any(|board| board.layout == *layout);
            let fits = image.width() == screen.width() && image.height() == screen.height();
            is_shown && fits
        });
    }

    fn backdrop(&mut self, gfx: &mut GraphicsContext, layout: Layout) -> GameResult<Image> {
        if let Some(known) = self.backdrops.iter().find(|known| known.layout == layout) {
            return Ok(known.image.clone());
        }
        let samples = 1;
        let image =
            Image::new_canvas_image(gfx, gfx.frame().width(), gfx.frame().height(), samples);
        let canvas = Canvas::from_image(gfx, image.clone(), theme::FELT_EDGE);
        self.draw_picture(gfx, canvas, &scene::backdrop(layout))?;
        self.backdrops.push(Backdrop {
            layout,
            image: image.clone(),
        });
        Ok(image)
    }

    /// The canvas must have the size of the window.
    fn draw_picture(
        &mut self,
        gfx: &mut GraphicsContext,
        mut canvas: Canvas,
        picture: &Picture,
    ) -> GameResult {
        let viewport = Viewport::new((gfx.frame().width() as f32, gfx.frame().height() as f32));
        // An sRGB surface does the encoding itself.
        let color_space = if gfx.surface_format().is_srgb() {
            ColorSpace::Linear
        } else {
            ColorSpace::Srgb
        };
        let batches = self
            .atlas
            .with_room(|atlas| mesh::triangulate(picture, viewport, color_space, atlas));
        let glyphs = self.atlas.image(gfx);
        for batch in &batches {
            let triangles = MeshData {
                vertices: &batch.vertices,
                indices: &batch.indices,
            };
            let mesh = Mesh::from_data(gfx, triangles);
            canvas.set_shader(self.shaders.get(batch.material));
            canvas.draw_textured_mesh(mesh, glyphs.clone(), DrawParam::new());
        }
        canvas.finish(gfx)
    }
}

fn draw_backdrop(canvas: &mut Canvas, image: &Image, alpha: f32) {
    // Copying costs less than blending, which matters where the processor does the drawing.
    let mode = if alpha < 1.0 {
        BlendMode::ALPHA
    } else {
        BlendMode::REPLACE
    };
    canvas.set_blend_mode(mode);
    let tint = theme::with_alpha(Color::WHITE, alpha);
    canvas.draw(image, DrawParam::new().color(tint));
}

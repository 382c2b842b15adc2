//! Draws a [`Frame`] on an image with ggez. The display calls [`Painter::paint`].
//!
//! The image is kept, and `damage` tells which parts of it to draw again. `mesh` turns their
//! shapes into triangles, with the edges from `path` and the glyphs from `atlas`. `material` has
//! the shaders that colour them.

mod atlas;
mod damage;
mod material;
mod mesh;
mod path;

use ggez::GameResult;
use ggez::graphics::{BlendMode, Canvas, Color, DrawParam, GraphicsContext, Image, Mesh, MeshData};

use super::layout::Layout;
use super::picture::Mark;
use super::scene::{self, BoardLayer, Frame};
use super::theme;
use crate::basics::area::Area;
pub use atlas::Atlas;
pub use damage::Shown;
use material::Shaders;
use mesh::Surface;

/// The still table and board, drawn once for each layout.
struct Backdrop {
    layout: Layout,
    image: Image,
}

/// All that is kept from frame to frame for one size of window.
pub struct Painting {
    pub image: Image,
    boards: Vec<BoardLayer>,
    shown: Shown,
    /// There are several only while one board fades into another.
    backdrops: Vec<Backdrop>,
}

impl Painting {
    pub fn blank(gfx: &GraphicsContext, whole: Area) -> Self {
        Self {
            image: blank_image(gfx, whole),
            boards: Vec::new(),
            shown: Shown::default(),
            backdrops: Vec::new(),
        }
    }

    pub fn area(&self) -> Area {
        Area::of_size(self.image.width(), self.image.height())
    }

    /// The next frame is then painted whole.
    pub fn forget_contents(&mut self) {
        self.boards.clear();
    }
}

pub struct Painter {
    shaders: Shaders,
    atlas: Atlas,
}

impl Painter {
    pub fn new(gfx: &GraphicsContext) -> GameResult<Self> {
        Ok(Self {
            shaders: Shaders::compile(gfx)?,
            atlas: Atlas::default(),
        })
    }

    /// Makes the painting show the frame, and gives the areas that it has painted.
    /// It must be called within one of ggez's frames.
    pub fn paint(
        &mut self,
        gfx: &mut GraphicsContext,
        painting: &mut Painting,
        frame: &Frame,
    ) -> GameResult<Vec<Area>> {
        let surface = Surface::new(painting.area(), gfx.surface_format());
        let mut damage = painting.shown.update(&frame.picture.marks, |mark| {
            self.atlas
                .with_room(|atlas| mesh::measure(mark, surface, atlas))
        });
        if painting.boards != frame.boards {
            painting.boards.clone_from(&frame.boards);
            painting.backdrops = self.backdrops(gfx, painting, surface)?;
            damage = vec![painting.area()];
        }

        let keep_contents = None;
        let mut canvas = Canvas::from_image(gfx, painting.image.clone(), keep_contents);
        for &area in &damage {
            canvas.set_scissor_rect(area.into())?;
            for (backdrop, board) in painting.backdrops.iter().zip(&painting.boards) {
                draw_backdrop(&mut canvas, &backdrop.image, board.alpha);
            }
            self.draw_marks(gfx, &mut canvas, &painting.shown.marks_in(area), surface);
        }
        canvas.finish(gfx)?;
        Ok(damage)
    }

    /// One for each of the painting's boards. Those that it has already are used again.
    fn backdrops(
        &mut self,
        gfx: &mut GraphicsContext,
        painting: &Painting,
        surface: Surface,
    ) -> GameResult<Vec<Backdrop>> {
        let mut backdrops = Vec::new();
        for &BoardLayer { layout, .. } in &painting.boards {
            let known = painting.backdrops.iter().find(|old| old.layout == layout);
            let image = match known {
                Some(backdrop) => backdrop.image.clone(),
                None => self.paint_backdrop(gfx, layout, surface)?,
            };
            backdrops.push(Backdrop { layout, image });
        }
        Ok(backdrops)
    }

    fn paint_backdrop(
        &mut self,
        gfx: &mut GraphicsContext,
        layout: Layout,
        surface: Surface,
    ) -> GameResult<Image> {
        let image = blank_image(gfx, surface.whole);
        let picture = scene::backdrop(layout);
        let marks: Vec<&Mark> = picture.marks.iter().collect();
        let mut canvas = Canvas::from_image(gfx, image.clone(), theme::FELT_EDGE);
        self.draw_marks(gfx, &mut canvas, &marks, surface);
        canvas.finish(gfx)?;
        Ok(image)
    }

    fn draw_marks(
        &mut self,
        gfx: &GraphicsContext,
        canvas: &mut Canvas,
        marks: &[&Mark],
        surface: Surface,
    ) {
        let batches = self
            .atlas
            .with_room(|atlas| mesh::triangulate(marks, surface, atlas));
        let glyphs = self.atlas.image(gfx);
        canvas.set_blend_mode(BlendMode::ALPHA);
        for batch in &batches {
            let triangles = MeshData {
                vertices: &batch.vertices,
                indices: &batch.indices,
            };
            let mesh = Mesh::from_data(gfx, triangles);
            canvas.set_shader(self.shaders.get(batch.material));
            canvas.draw_textured_mesh(mesh, glyphs.clone(), DrawParam::new());
        }
        canvas.set_default_shader();
    }
}

fn blank_image(gfx: &GraphicsContext, whole: Area) -> Image {
    let size = whole.size().as_uvec2();
    let samples = 1;
    Image::new_canvas_image(gfx, size.x, size.y, samples)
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

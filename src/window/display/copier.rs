//! A second window, into which only the pixels that have changed are copied.
//!
//! ggez ends each frame by drawing its whole window once more. A graphics chip does not notice that,
//! but in software it costs many times what a few moving pebbles do. So there ggez's own window
//! stays hidden and tiny, and this one is shown.

use std::num::NonZeroU32;
use std::rc::Rc;

use anyhow::{Context as _, Result, anyhow};
use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;
use softbuffer::{SoftBufferError, Surface};

use crate::basics::area::Area;

const BYTES_A_PIXEL: u32 = 4;

pub struct Copier {
    surface: Surface<Rc<Window>, Rc<Window>>,
    has_pixels: bool,
}

impl Copier {
    /// The window is not yet shown.
    pub fn open(event_loop: &EventLoop<()>, title: &str) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_visible(false);
        #[expect(deprecated, reason = "ggez makes its window before the loop runs too")]
        let window = Rc::new(event_loop.create_window(attributes)?);
        let context = softbuffer::Context::new(window.clone()).map_err(plain)?;
        Ok(Self {
            surface: Surface::new(&context, window).map_err(plain)?,
            has_pixels: false,
        })
    }

    pub fn window(&self) -> &Window {
        self.surface.window()
    }

    /// Shows these areas of the image. At a new size, they must cover all of it.
    pub fn copy(&mut self, gfx: &GraphicsContext, image: &Image, areas: &[Area]) -> Result<()> {
        let whole = Area::of_size(image.width(), image.height());
        let bounds = rect_of(whole)?;
        self.surface
            .resize(bounds.width, bounds.height)
            .map_err(plain)?;
        self.has_pixels = true;

        let readings = read(gfx, image, areas)?;
        let mut pixels = self.surface.buffer_mut().map_err(plain)?;
        for reading in &readings {
            reading.write_into(&mut pixels, image);
        }
        let damage: Result<Vec<_>> = areas.iter().copied().map(rect_of).collect();
        pixels.present_with_damage(&damage?).map_err(plain)
    }

    /// For when the desktop has lost the window's pixels, as under another window.
    pub fn show_again(&mut self) -> Result<()> {
        if !self.has_pixels {
            return Ok(());
        }
        let pixels = self.surface.buffer_mut().map_err(plain)?;
        pixels.present().map_err(plain)
    }
}

/// One area of an image, where the processor can read it.
struct Reading {
    area: Area,
    buffer: wgpu::Buffer,
    /// wgpu pads the rows.
    bytes_a_row: u32,
}

/// Waits until the image has been painted.
fn read(gfx: &GraphicsContext, image: &Image, areas: &[Area]) -> Result<Vec<Reading>> {
    let device = &gfx.wgpu().device;
    let mut commands = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
    let mut readings = Vec::new();
    for &area in areas {
        readings.push(Reading::begin(device, &mut commands, image, area));
    }
    gfx.wgpu().queue.submit([commands.finish()]);
    for reading in &readings {
        reading.buffer.map_async(wgpu::MapMode::Read, .., |_| {});
    }
    device.poll(wgpu::PollType::wait_indefinitely())?;
    Ok(readings)
}

impl Reading {
    fn begin(
        device: &wgpu::Device,
        commands: &mut wgpu::CommandEncoder,
        image: &Image,
        area: Area,
    ) -> Self {
        let corner = area.top_left.as_uvec2();
        let size = area.size().as_uvec2();
        let bytes_a_row =
            (size.x * BYTES_A_PIXEL).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (bytes_a_row * size.y).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let source = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d {
                x: corner.x,
                y: corner.y,
                z: 0,
            },
            ..image.wgpu().texture().as_image_copy()
        };
        let target = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout: wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(bytes_a_row),
                ..Default::default()
            },
        };
        let extent = wgpu::Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        };
        commands.copy_texture_to_buffer(source, target, extent);
        Self {
            area,
            buffer,
            bytes_a_row,
        }
    }

    /// softbuffer's pixels are 0x00RRGGBB, row by row, for the whole image.
    fn write_into(&self, pixels: &mut [u32], image: &Image) {
        let corner = self.area.top_left.as_usizevec2();
        let width = self.area.size().x as usize;
        let has_red_first = image.format().remove_srgb_suffix() == ImageFormat::Rgba8Unorm;
        let bytes = self.buffer.get_mapped_range(..);
        let sources = bytes.chunks(self.bytes_a_row as usize);
        let targets = pixels.chunks_mut(image.width() as usize).skip(corner.y);
        for (source, target) in sources.zip(targets) {
            let (source, _) = source.as_chunks();
            for (&[first, green, third, _], pixel) in
                source.iter().zip(&mut target[corner.x..][..width])
            {
                *pixel = if has_red_first {
                    u32::from_be_bytes([0, first, green, third])
                } else {
                    u32::from_be_bytes([0, third, green, first])
                };
            }
        }
    }
}

fn rect_of(area: Area) -> Result<softbuffer::Rect> {
    let corner = area.top_left.as_uvec2();
    let size = area.size().as_uvec2();
    Ok(softbuffer::Rect {
        x: corner.x,
        y: corner.y,
        width: NonZeroU32::new(size.x).context("an area has no width")?,
        height: NonZeroU32::new(size.y).context("an area has no height")?,
    })
}

/// softbuffer's errors cannot go to another thread, as anyhow's must.
fn plain(error: SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}

//! Finds out what will draw the window. ggez tries only once, with whatever wgpu ranks first.

use ggez::conf::Backend;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor};

use super::system;

/// ggez refuses a graphics chip whose textures cannot be this wide and high.
pub const LARGEST_TEXTURE: u32 = 8192;

#[derive(Debug)]
pub struct Driver {
    pub backend: Backend,
    pub graphics: Graphics,
}

/// What a backend would draw with. The best comes first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Graphics {
    Chip,
    /// The processor draws.
    Software,
    UnfitChip {
        name: String,
        fault: DriverFault,
    },
    Nothing,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum DriverFault {
    #[error("takes pictures of at most {largest} pixels, where {LARGEST_TEXTURE} are needed")]
    SmallTextures { largest: u32 },
    #[error("does not start ({reason})")]
    DoesNotStart { reason: String },
}

impl Driver {
    /// Drivers are steered by the environment, so call it before any C library has a thread.
    pub fn choose() -> Self {
        let chosen = system::choose_driver();
        tracing::info!("graphics: {chosen:?}");
        chosen
    }

    /// What ggez would take, if it were given this backend.
    pub(super) fn of(backend: Backend) -> Self {
        let backends = match backend {
            Backend::Dx12 => Backends::DX12,
            Backend::Metal => Backends::METAL,
            _ => Backends::VULKAN,
        };
        let instance = Instance::new(InstanceDescriptor {
            backends,
            ..InstanceDescriptor::new_without_display_handle()
        });
        let as_ggez_asks = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&as_ggez_asks));
        let graphics = adapter.as_ref().map_or(Graphics::Nothing, judge);
        Self { backend, graphics }
    }

    /// Tries that backend too, unless this is as good as can be.
    #[cfg(not(target_os = "macos"))]
    pub(super) fn or(self, backend: Backend) -> Self {
        if self.graphics == Graphics::Chip {
            return self;
        }
        let other = Self::of(backend);
        if other.graphics < self.graphics {
            other
        } else {
            self
        }
    }

    /// The cause and the next step, for when ggez has found nothing to draw with.
    pub fn explain_failure(&self) -> String {
        let cause = match &self.graphics {
            Graphics::Nothing => "there is no graphics driver".into(),
            Graphics::UnfitChip { name, fault } => format!(
                "the graphics chip {name:?} {fault}, and no software driver stands in for it"
            ),
            Graphics::Chip | Graphics::Software => {
                "the graphics driver cannot draw on this display".into()
            }
        };
        format!("{cause}: {}", system::DRIVER_ADVICE)
    }
}

fn judge(adapter: &Adapter) -> Graphics {
    let info = adapter.get_info();
    let graphics = if info.device_type == DeviceType::Cpu {
        Graphics::Software
    } else if let Some(fault) = find_fault(adapter) {
        let name = info.name.clone();
        Graphics::UnfitChip { name, fault }
    } else {
        Graphics::Chip
    };
    tracing::info!(?info.name, ?info.driver_info, ?graphics, "{} offers", info.backend);
    graphics
}

/// A driver may list a chip that it cannot run, so the chip is started once, for a trial.
fn find_fault(adapter: &Adapter) -> Option<DriverFault> {
    let largest = adapter.limits().max_texture_dimension_2d;
    if largest < LARGEST_TEXTURE {
        return Some(DriverFault::SmallTextures { largest });
    }
    let trial = adapter.request_device(&wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        ..Default::default()
    });
    let reason = pollster::block_on(trial).err()?.to_string();
    Some(DriverFault::DoesNotStart { reason })
}

//! Rectangles of whole pixels, in a window or on the desktop.

use glam::{IVec2, ivec2};

/// It includes its top left corner, and not its bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub top_left: IVec2,
    pub bottom_right: IVec2,
}

impl Area {
    pub fn new(top_left: IVec2, size: IVec2) -> Self {
        Self {
            top_left,
            bottom_right: top_left + size,
        }
    }

    /// The whole of a window or an image.
    pub fn of_size(width: u32, height: u32) -> Self {
        Self::new(IVec2::ZERO, ivec2(width as i32, height as i32))
    }

    pub fn size(self) -> IVec2 {
        self.bottom_right - self.top_left
    }

    pub fn pixel_count(self) -> i32 {
        self.size().element_product()
    }

    /// The smallest area that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            top_left: self.top_left.min(other.top_left),
            bottom_right: self.bottom_right.max(other.bottom_right),
        }
    }

    /// The pixels that are in both, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self {
            top_left: self.top_left.max(other.top_left),
            bottom_right: self.bottom_right.min(other.bottom_right),
        };
        (shared.size().min_element() > 0).then_some(shared)
    }
}

//! Easing for everything that is not an animation. All of it goes by time, not by frames.
//!
//! Each frame opens with [`Motion::begin`]. The scene then names a value and its goal, and is told
//! where the value has come to. Afterwards [`Motion::next_frame_at`] tells when another frame is
//! needed.
//!
//! A name that a frame does not use is forgotten, and its value next begins at its goal. So name a
//! value in every frame in which it can be seen. Inside a group that has faded away, and is skipped,
//! this does no harm: the value is already at its goal as the group fades in. The opacity of a group
//! must be named outside it.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use simple_easing::cubic_out;

use crate::basics::time::Moment;

const ON_OFF_SECONDS: f32 = 0.25;

/// A value on its way to a goal.
#[derive(Clone, Copy)]
struct Tween {
    from: f32,
    goal: f32,
    /// When the goal last changed, if it ever has.
    changed_at: Option<Moment>,
}

impl Tween {
    fn resting_at(value: f32) -> Self {
        Self {
            from: value,
            goal: value,
            changed_at: None,
        }
    }

    fn seconds_since_change(&self, now: Moment) -> Option<f32> {
        Some(now.saturating_sub(self.changed_at?).as_secs_f32())
    }

    /// The value at `now`, if the whole way takes so many seconds.
    fn value(&self, now: Moment, seconds: f32) -> f32 {
        match self.seconds_since_change(now) {
            Some(passed) if passed < seconds => {
                self.from + (self.goal - self.from) * cubic_out(passed / seconds)
            }
            _ => self.goal,
        }
    }

    /// Gives the value at `now`, and sets out from there if the goal is a new one.
    fn head_for(&mut self, goal: f32, now: Moment, seconds: f32) -> f32 {
        let value = self.value(now, seconds);
        if goal != self.goal {
            *self = Self {
                from: value,
                goal,
                changed_at: Some(now),
            };
        }
        value
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum MotionStyle {
    #[default]
    Full,
    /// Things fade where they would fly, slide, spin or swell.
    Reduced,
}

#[derive(Default)]
pub struct Motion {
    /// By the hash of each one's name.
    tweens: HashMap<u64, Tween>,
    /// Those of the frame before. One that is not named again is forgotten.
    earlier_tweens: HashMap<u64, Tween>,
    now: Moment,
    next_frame: Option<Moment>,
    style: MotionStyle,
}

impl Motion {
    /// Opens a frame, and forgets every name that the last one did not use.
    pub fn begin(&mut self, now: Moment, style: MotionStyle) {
        std::mem::swap(&mut self.tweens, &mut self.earlier_tweens);
        self.tweens.clear();
        self.now = now;
        self.next_frame = None;
        self.style = style;
    }

    pub fn style(&self) -> MotionStyle {
        self.style
    }

    pub fn is_reduced(&self) -> bool {
        self.style == MotionStyle::Reduced
    }

    /// What a slide or a swell is multiplied by, so that reduced motion leaves it out.
    pub fn amplitude(&self) -> f32 {
        match self.style {
            MotionStyle::Full => 1.0,
            MotionStyle::Reduced => 0.0,
        }
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    /// When the picture will next change by itself.
    pub fn next_frame_at(&self) -> Option<Moment> {
        self.next_frame
    }

    /// Asks for a frame after this time at the latest.
    pub fn request_frame_in(&mut self, time: Duration) {
        let wanted = self.now + time;
        if self.next_frame.is_none_or(|planned| wanted < planned) {
            self.next_frame = Some(wanted);
        }
    }

    /// Asks for the next frame at once.
    pub fn request_frame(&mut self) {
        self.request_frame_in(Duration::ZERO);
    }

    /// A value that glides to its goal in so many seconds. It begins at its first goal.
    pub fn ease(&mut self, name: impl Hash, goal: f32, seconds: f32) -> f32 {
        let now = self.now;
        let value = self.tween(name, goal).head_for(goal, now, seconds);
        if value != goal {
            self.request_frame();
        }
        value
    }

    /// From 0 to 1 as something comes on, and back as it goes off.
    pub fn ease_on_off(&mut self, name: impl Hash, on: bool) -> f32 {
        let goal = if on { 1.0 } else { 0.0 };
        self.ease(name, goal, ON_OFF_SECONDS)
    }

    /// Stores `value` if there is one. Gives the last one stored under this name, or 0 before any.
    pub fn remember(&mut self, name: impl Hash, value: Option<f32>) -> f32 {
        let tween = self.tween(name, 0.0);
        if let Some(value) = value {
            tween.goal = value;
        }
        tween.goal
    }

    /// Seconds since `value` last changed, up to `limit`. Frames keep coming until then.
    pub fn since_change(&mut self, name: impl Hash, value: f32, limit: f32) -> f32 {
        let now = self.now;
        let tween = self.tween(name, value);
        if tween.goal != value {
            tween.goal = value;
            tween.changed_at = Some(now);
        }
        match tween.seconds_since_change(now) {
            Some(seconds) if seconds < limit => {
                self.request_frame();
                seconds
            }
            _ => limit,
        }
    }

    fn tween(&mut self, name: impl Hash, first_value: f32) -> &mut Tween {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        let key = hasher.finish();
        let earlier = self.earlier_tweens.get(&key).copied();
        self.tweens
            .entry(key)
            .or_insert(earlier.unwrap_or(Tween::resting_at(first_value)))
    }
}

/// Something that comes and goes. What has gone is kept until it has faded out.
pub struct Fader<T> {
    /// From back to front.
    layers: Vec<Layer<T>>,
}

struct Layer<T> {
    content: T,
    alpha: Tween,
    leaving: bool,
}

/// One of a [`Fader`]'s contents in this frame.
pub struct Fading<T> {
    pub content: T,
    pub alpha: f32,
    pub leaving: bool,
}

impl<T> Default for Fader<T> {
    fn default() -> Self {
        Self { layers: Vec::new() }
    }
}

impl<T: Clone> Fader<T> {
    /// Fades `content` in and all else out, and gives what is to be drawn, from back to front.
    /// `is_same` tells a change within one thing from its replacement by another.
    pub fn show(
        &mut self,
        motion: &mut Motion,
        content: Option<T>,
        seconds: f32,
        is_same: impl Fn(&T, &T) -> bool,
    ) -> Vec<Fading<T>> {
        for layer in &mut self.layers {
            layer.leaving = true;
        }
        if let Some(content) = content {
            self.bring_to_front(content, is_same);
        }

        let mut shown = Vec::new();
        for mut layer in std::mem::take(&mut self.layers) {
            let fading = layer.fade(motion, seconds);
            let has_gone = fading.leaving && fading.alpha == 0.0;
            if !has_gone {
                self.layers.push(layer);
            }
            shown.push(fading);
        }
        shown
    }

    fn bring_to_front(&mut self, content: T, is_same: impl Fn(&T, &T) -> bool) {
        let known = self
            .layers
            .iter()
            .position(|layer| is_same(&layer.content, &content));
        let alpha = match known {
            Some(index) => self.layers.remove(index).alpha,
            None => Tween::resting_at(0.0),
        };
        self.layers.push(Layer {
            content,
            alpha,
            leaving: false,
        });
    }
}

impl<T: Clone> Layer<T> {
    fn fade(&mut self, motion: &mut Motion, seconds: f32) -> Fading<T> {
        let goal = if self.leaving { 0.0 } else { 1.0 };
        let alpha = self.alpha.head_for(goal, motion.now, seconds);
        if alpha != goal {
            motion.request_frame();
        }
        Fading {
            content: self.content.clone(),
            alpha,
            leaving: self.leaving,
        }
    }
}

/// How far `value` has come from `start` to `end`, from 0 to 1.
pub fn progress(value: f32, start: f32, end: f32) -> f32 {
    if value >= end {
        1.0
    } else {
        ((value - start) / (end - start)).max(0.0)
    }
}

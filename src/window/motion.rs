//! Easing for everything that is not a show. The scene names a value and its goal in each frame,
//! and is told where the value has come to. All of it goes by time, not by frames.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use crate::time::Moment;

#[derive(Clone, Copy)]
struct Tween {
    from: f32,
    to: f32,
    start: Moment,
}

#[derive(Default)]
pub struct Motion {
    tweens: HashMap<u64, Tween>,
    now: Moment,
    next: Option<Moment>,
    /// Reduced motion: things fade where they would fly, slide, spin or swell.
    calm: bool,
}

impl Motion {
    pub fn begin(&mut self, now: Moment, calm: bool) {
        (self.now, self.next, self.calm) = (now, None, calm);
    }

    pub fn is_calm(&self) -> bool {
        self.calm
    }

    /// What a flourish is multiplied by.
    pub fn lively(&self) -> f32 {
        (!self.calm).into()
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    /// When the picture will next change by itself.
    pub fn next(&self) -> Option<Moment> {
        self.next
    }

    pub fn wake_in(&mut self, time: Duration) {
        self.next = Some(self.next.unwrap_or(Moment::MAX).min(self.now + time));
    }

    pub fn keep_moving(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    /// A value that glides to its goal in so many seconds. It begins there.
    pub fn ease(&mut self, name: impl Hash, goal: f32, seconds: f32) -> f32 {
        let mut tween = *self.tween(&name, goal);
        let value = self.run(&mut tween, goal, seconds);
        *self.tween(&name, goal) = tween;
        value
    }

    /// From 0 to 1 as something comes on.
    pub fn switch(&mut self, name: impl Hash, on: bool) -> f32 {
        self.ease(name, on.into(), 0.25)
    }

    /// The last value that was given.
    pub fn latest(&mut self, name: impl Hash, value: Option<f32>) -> f32 {
        let tween = self.tween(&name, 0.0);
        tween.to = value.unwrap_or(tween.to);
        tween.to
    }

    /// Seconds since `value` last changed, moving on until `limit`.
    pub fn since_change(&mut self, name: impl Hash, value: f32, limit: f32) -> f32 {
        let now = self.now;
        let tween = self.tween(&name, value);
        if tween.to != value {
            (tween.to, tween.start) = (value, now);
        }
        let seconds = if tween.start == Moment::MAX {
            limit
        } else {
            now.saturating_sub(tween.start).as_secs_f32()
        };
        if seconds < limit {
            self.keep_moving();
        }
        seconds.min(limit)
    }

    fn tween(&mut self, name: &impl Hash, value: f32) -> &mut Tween {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        self.tweens.entry(hasher.finish()).or_insert(Tween {
            from: value,
            to: value,
            start: Moment::MAX,
        })
    }

    fn run(&mut self, tween: &mut Tween, goal: f32, seconds: f32) -> f32 {
        let progress = (self.now.saturating_sub(tween.start).as_secs_f32() / seconds).min(1.0);
        let value = if progress < 1.0 {
            tween.from + (tween.to - tween.from) * simple_easing::cubic_out(progress)
        } else {
            tween.to
        };
        if goal != tween.to {
            *tween = Tween {
                from: value,
                to: goal,
                start: self.now,
            };
        }
        if value != goal {
            self.keep_moving();
        }
        value
    }
}

/// Something that comes and goes. What has gone is kept until it has faded out.
pub struct Fader<T>(Vec<(T, Tween)>);

impl<T> Default for Fader<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// One of a [`Fader`]'s contents in this frame.
pub struct Fading<T> {
    pub content: T,
    pub alpha: f32,
    pub leaving: bool,
}

impl<T: Clone> Fader<T> {
    /// `is_same` tells a change within one thing from its replacement by another.
    pub fn show(
        &mut self,
        motion: &mut Motion,
        content: Option<T>,
        seconds: f32,
        is_same: impl Fn(&T, &T) -> bool,
    ) -> Vec<Fading<T>> {
        let present = content.is_some();
        if let Some(content) = content {
            let known = self.0.iter().position(|(old, _)| is_same(old, &content));
            let tween = known.map_or(
                Tween {
                    from: 0.0,
                    to: 0.0,
                    start: motion.now,
                },
                |index| self.0.remove(index).1,
            );
            self.0.push((content, tween));
        }
        let staying = self.0.len() - usize::from(present);
        let fade = |(index, (content, tween)): (usize, &mut (T, Tween))| {
            let leaving = index != staying;
            Fading {
                content: content.clone(),
                alpha: motion.run(tween, if leaving { 0.0 } else { 1.0 }, seconds),
                leaving,
            }
        };
        let shown: Vec<_> = self.0.iter_mut().enumerate().map(fade).collect();
        let mut gone = shown
            .iter()
            .map(|fading| fading.leaving && fading.alpha == 0.0);
        self.0.retain(|_| gone.next() == Some(false));
        shown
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

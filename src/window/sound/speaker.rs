//! Plays sounds on a thread of its own. The window calls [`Speaker::play`].
//!
//! The device is open only while there is something to hear, so a quiet game costs nothing,
//! and a loudspeaker that is plugged in later is found.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    Device, FromSample, OutputCallbackInfo, SampleFormat, SizedSample, Stream, StreamConfig,
};

use super::synth::{Sound, synthesise};

/// The device is closed after this much silence.
const CLOSE_AFTER: Duration = Duration::from_secs(5);
/// A device that would not open is left alone for this long.
const RETRY_AFTER: Duration = Duration::from_secs(20);
const MOST_WAITING_SOUNDS: usize = 16;

/// The samples still to be played, already mixed.
type Mix = Arc<Mutex<VecDeque<f32>>>;

struct Request {
    sound: Sound,
    volume: f32,
}

pub struct Speaker {
    requests: SyncSender<Request>,
}

impl Speaker {
    /// The thread ends when the speaker is dropped.
    pub fn start() -> anyhow::Result<Self> {
        let (requests, receiver) = mpsc::sync_channel(MOST_WAITING_SOUNDS);
        crate::threads::spawn("sound", move || serve(&receiver))?;
        Ok(Self { requests })
    }

    /// Never waits: a sound that cannot be played now is dropped.
    pub fn play(&self, sound: Sound, volume: f32) {
        let _ = self.requests.try_send(Request { sound, volume });
    }
}

fn serve(requests: &Receiver<Request>) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(first) = requests.recv() {
        if failed_at.is_some_and(|moment| moment.elapsed() < RETRY_AFTER) {
            continue;
        }
        // ALSA would print its complaints about a missing device.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let Some(output) = Output::open() else {
            failed_at = Some(Instant::now());
            continue;
        };
        output.play(first);
        while let Ok(request) = requests.recv_timeout(CLOSE_AFTER) {
            output.play(request);
        }
    }
}

/// The default device, open until this is dropped.
struct Output {
    _stream: Stream,
    sample_rate: u32,
    mix: Mix,
}

impl Output {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        let config = supported.config();
        let mix = Mix::default();
        let stream = match supported.sample_format() {
            SampleFormat::I16 => stream_of::<i16>(&device, config, mix.clone()),
            SampleFormat::I32 => stream_of::<i32>(&device, config, mix.clone()),
            _ => stream_of::<f32>(&device, config, mix.clone()),
        }?;
        stream.play().ok()?;
        Some(Self {
            _stream: stream,
            sample_rate: supported.sample_rate(),
            mix,
        })
    }

    /// Adds a sound to those that are still sounding.
    fn play(&self, Request { sound, volume }: Request) {
        let samples = synthesise(sound, self.sample_rate);
        let Ok(mut mix) = self.mix.lock() else {
            return;
        };
        if mix.len() < samples.len() {
            mix.resize(samples.len(), 0.0);
        }
        for (mixed, sample) in mix.iter_mut().zip(samples) {
            *mixed += volume * sample;
        }
    }
}

/// A stream that plays the mix on every channel, and silence when it runs out.
fn stream_of<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mix: Mix,
) -> Option<Stream> {
    let channels = usize::from(config.channels).max(1);
    let fill = move |buffer: &mut [T], _: &OutputCallbackInfo| {
        let Ok(mut mix) = mix.lock() else {
            return;
        };
        for frame in buffer.chunks_mut(channels) {
            let sample = mix.pop_front().unwrap_or(0.0);
            // Loud moments are rounded off, not clipped.
            frame.fill(T::from_sample(sample.tanh()));
        }
    };
    let ignore_error = |_| {};
    device
        .build_output_stream(config, fill, ignore_error, None)
        .ok()
}

//! Plays sounds on a thread of its own. The device is open only while there is something to hear,
//! so a quiet game costs nothing, and a loudspeaker that is plugged in later is found.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample, Stream};

use super::synth::{Sound, synthesise};

const CLOSE_AFTER: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_secs(20);

/// The samples still to be played, already mixed.
type Mix = Arc<Mutex<VecDeque<f32>>>;

pub struct Speaker(SyncSender<(Sound, f32)>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, sounds) = mpsc::sync_channel(16);
        std::thread::spawn(move || serve(&sounds));
        Self(sender)
    }

    /// Never waits: a sound that cannot be played now is dropped.
    pub fn play(&self, sound: Sound, volume: f32) {
        let _ = self.0.try_send((sound, volume));
    }
}

fn serve(sounds: &Receiver<(Sound, f32)>) {
    let mut failed: Option<Instant> = None;
    while let Ok(first) = sounds.recv() {
        if failed.is_some_and(|at| at.elapsed() < RETRY_AFTER) {
            continue;
        }
        // ALSA would print its complaints about a missing device.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let mix = Mix::default();
        let Some((_stream, rate)) = open(&mix) else {
            failed = Some(Instant::now());
            continue;
        };
        for (sound, volume) in std::iter::once(first)
            .chain(std::iter::from_fn(|| sounds.recv_timeout(CLOSE_AFTER).ok()))
        {
            let samples = synthesise(sound, rate);
            let Ok(mut mix) = mix.lock() else { break };
            let length = mix.len().max(samples.len());
            mix.resize(length, 0.0);
            mix.iter_mut()
                .zip(samples)
                .for_each(|(mixed, sample)| *mixed += volume * sample);
        }
    }
}

fn open(mix: &Mix) -> Option<(Stream, u32)> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;
    let build = match supported.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    let stream = build(&device, supported.config(), mix.clone())?;
    stream.play().ok()?;
    Some((stream, supported.sample_rate()))
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    mix: Mix,
) -> Option<Stream> {
    let channels = usize::from(config.channels).max(1);
    let fill = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
        let Ok(mut mix) = mix.lock() else { return };
        for frame in out.chunks_mut(channels) {
            // Loud moments are rounded off, not clipped.
            frame.fill(T::from_sample(mix.pop_front().unwrap_or(0.0).tanh()));
        }
    };
    device.build_output_stream(config, fill, |_| {}, None).ok()
}

//! Plays sounds on a thread of its own. The window calls [`Speaker::play`].
//!
//! A television takes a second or two to follow a device that has just been opened, so the window
//! has it [stay open](Speaker::stay_open_for) while people play. Otherwise it is open only while
//! there is something to hear: idling costs nothing, and a loudspeaker that is plugged in later is found.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    Device, ErrorKind, FromSample, OutputCallbackInfo, SampleFormat, SizedSample, Stream,
    StreamConfig,
};

use super::synth::{Sound, synthesise};

/// The device stays open at least so long after a request.
const CLOSE_AFTER: Duration = Duration::from_secs(5);
/// A device that would not open is left alone for this long.
const RETRY_AFTER: Duration = Duration::from_secs(20);
const MOST_WAITING_SOUNDS: usize = 16;

/// The samples still to be played, already mixed.
type Mix = Arc<Mutex<VecDeque<f32>>>;

enum SpeakerCommand {
    Play { sound: Sound, volume: f32 },
    StayOpenFor(Duration),
}

pub struct Speaker {
    requests: SyncSender<SpeakerCommand>,
}

impl Speaker {
    /// The thread ends when the speaker is dropped.
    pub fn start() -> anyhow::Result<Self> {
        let (requests, receiver) = mpsc::sync_channel(MOST_WAITING_SOUNDS);
        crate::process::threads::spawn("sound", move || serve(&receiver))?;
        Ok(Self { requests })
    }

    /// Never waits: a sound that cannot be played now is dropped.
    pub fn play(&self, sound: Sound, volume: f32) {
        let _ = self
            .requests
            .try_send(SpeakerCommand::Play { sound, volume });
    }

    /// From now, in place of any earlier wish. No time at all opens nothing.
    pub fn stay_open_for(&self, time: Duration) {
        let _ = self.requests.try_send(SpeakerCommand::StayOpenFor(time));
    }
}

fn serve(requests: &Receiver<SpeakerCommand>) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(first) = requests.recv() {
        let needs_no_device = matches!(first, SpeakerCommand::StayOpenFor(Duration::ZERO));
        if needs_no_device || failed_at.is_some_and(|moment| moment.elapsed() < RETRY_AFTER) {
            continue;
        }
        // ALSA would print its complaints about a missing device.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let Some(output) = AudioDevice::open() else {
            failed_at = Some(Instant::now());
            continue;
        };
        tracing::debug!("the sound device is open");
        serve_while_open(&output, first, requests);
        tracing::debug!("the sound device is closed");
    }
}

/// Returns when the device is no longer wanted, or has gone, so that the next request finds another.
fn serve_while_open(
    output: &AudioDevice,
    first: SpeakerCommand,
    requests: &Receiver<SpeakerCommand>,
) {
    let mut wanted_until = Instant::now();
    let mut next = Some(first);
    while let Some(request) = next
        && !output.is_lost.load(Relaxed)
    {
        match request {
            SpeakerCommand::Play { sound, volume } => output.play(sound, volume),
            SpeakerCommand::StayOpenFor(time) => wanted_until = Instant::now() + time,
        }
        let wanted_for = wanted_until.saturating_duration_since(Instant::now());
        next = requests.recv_timeout(wanted_for.max(CLOSE_AFTER)).ok();
    }
}

/// The default device, open until this is dropped.
struct AudioDevice {
    _stream: Stream,
    sample_rate: u32,
    mix: Mix,
    is_lost: Arc<AtomicBool>,
}

impl AudioDevice {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        let config = supported.config();
        let mix = Mix::default();
        let is_lost = Arc::<AtomicBool>::default();
        let make_stream = match supported.sample_format() {
            SampleFormat::I16 => stream_of::<i16>,
            SampleFormat::I32 => stream_of::<i32>,
            _ => stream_of::<f32>,
        };
        let stream = make_stream(&device, config, mix.clone(), is_lost.clone())?;
        stream.play().ok()?;
        Some(Self {
            _stream: stream,
            sample_rate: supported.sample_rate(),
            mix,
            is_lost,
        })
    }

    /// Adds a sound to those that are still sounding.
    fn play(&self, sound: Sound, volume: f32) {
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
    is_lost: Arc<AtomicBool>,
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
    let note_error = move |error: cpal::Error| {
        let plays_on = matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        );
        if !plays_on {
            is_lost.store(true, Relaxed);
        }
    };
    device
        .build_output_stream(config, fill, note_error, None)
        .ok()
}

//! Runs the threads of one search, and gives the best of their answers.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{Builder, scope};

use super::analysis::Analysis;
use super::judges::Judge;
use super::judges::network::Inputs;
use super::nodes::Node;
use super::thinking::Thinking;

/// What one thread has found.
struct Finding {
    is_all_proved: bool,
    depth_of_best: i32,
    analysis: Analysis,
}

impl Finding {
    fn of<N: Node + Inputs, J: Judge<N>>(thinking: &Thinking<N, J>) -> Self {
        Self {
            is_all_proved: thinking.is_all_proved(),
            depth_of_best: thinking.depth_of_best(),
            analysis: thinking.analysis(),
        }
    }

    /// A proof is better than any depth. At the same depth, one thread may have come on a better move
    /// that the others have yet to try.
    fn merit(&self) -> impl Ord + use<> {
        (
            self.is_all_proved,
            self.analysis.exact,
            self.analysis.depth,
            self.depth_of_best,
            self.analysis.best().score,
        )
    }
}

/// The caller's thread is one of them, and the only one that reports. The first that is done sets `finished`.
pub fn think<'a, N: Node + Inputs, J: Judge<N> + 'a>(
    threads: usize,
    finished: &AtomicBool,
    begin: impl Fn() -> Thinking<'a, N, J> + Sync,
    mut report: Option<&mut dyn FnMut(Analysis)>,
) -> Analysis {
    let help = || {
        let _guard = SetOnPanic(finished);
        let mut thinking = begin();
        if thinking.run(|_| {}).is_ok() {
            finished.store(true, Relaxed);
        }
        Finding::of(&thinking)
    };
    scope(|scope| {
        let _guard = SetOnPanic(finished);
        // A thread that cannot be started is only missed.
        let start_helper = |_| {
            Builder::new()
                .name("search".into())
                .spawn_scoped(scope, help)
                .ok()
        };
        let helpers: Vec<_> = (1..threads).filter_map(start_helper).collect();
        let mut thinking = begin();
        let _ = thinking.run(|thinking| {
            if let Some(report) = &mut report {
                report(thinking.analysis());
            }
        });
        finished.store(true, Relaxed);

        let mut best = Finding::of(&thinking);
        for helper in helpers {
            let other = helper.join().unwrap_or_else(|panic| resume_unwind(panic));
            if other.merit() > best.merit() {
                best = other;
            }
        }
        Analysis {
            nodes: thinking.nodes_of_all_threads(),
            ..best.analysis
        }
    })
}

/// Stops the other threads when one panics. They may have no limit of their own.
struct SetOnPanic<'a>(&'a AtomicBool);

impl Drop for SetOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.store(true, Relaxed);
        }
    }
}

//! The thread that owns the engine's searcher, and carries out one order after another.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Error, Result, anyhow};

use super::go::Go;
use super::output::{say, say_error, say_lines};
use crate::cli::moves::GameOverError;
use crate::computer::{
    Analysis, Limits, MEGABYTE, Question, SearchRequest, Searcher, USUAL_MEGABYTES,
};
use crate::process::log::warn;
use crate::process::{crash, exit, threads};

/// A script may send many searches at once, but not without end.
const MOST_WAITING: usize = 10_000;
const NO_MOVE: &str = "(none)";

pub struct SearchOrder {
    pub question: Result<Question, GameOverError>,
    pub go: Go,
    pub lines: usize,
    pub threads: usize,
}

enum EngineOrder {
    Search(Box<SearchOrder>, Arc<AtomicBool>),
    TellNoMove,
    Resize { megabytes: usize },
    Forget,
    TellReady,
}

/// A search that has been ordered.
struct OrderedSearch {
    /// It is gone once the search is over.
    stop: Weak<AtomicBool>,
    is_endless: bool,
}

impl OrderedSearch {
    fn goes_on(&self) -> bool {
        self.stop.upgrade().is_some_and(|stop| !stop.load(Relaxed))
    }
}

pub struct Background {
    orders: Sender<EngineOrder>,
    searches: Vec<OrderedSearch>,
    thread: JoinHandle<()>,
}

impl Background {
    pub fn start() -> Result<Self> {
        let (orders, received) = channel();
        Ok(Self {
            orders,
            searches: Vec::new(),
            thread: threads::spawn("search", move || carry_out_or_exit(received))?,
        })
    }

    /// It ends any endless search, behind which this one would wait for ever.
    pub fn search(&mut self, search: SearchOrder) {
        self.forget_ended_searches();
        if self.searches.len() >= MOST_WAITING {
            return self.refuse(&anyhow!(
                "{MOST_WAITING} searches are waiting: read some answers first"
            ));
        }
        self.stop_endless_search();
        let stop = Arc::new(AtomicBool::new(false));
        self.searches.push(OrderedSearch {
            stop: Arc::downgrade(&stop),
            is_endless: search.go.is_endless,
        });
        self.order(EngineOrder::Search(Box::new(search), stop));
    }

    /// Answers a `go` with no move, in its turn.
    pub fn refuse(&self, cause: &Error) {
        say_error(cause);
        self.stop_endless_search();
        self.order(EngineOrder::TellNoMove);
    }

    /// Each search that is running or waiting still tells a move.
    pub fn stop(&self) {
        self.stop_where(|_| true);
    }

    pub fn resize(&self, megabytes: usize) {
        self.order(EngineOrder::Resize { megabytes });
    }

    pub fn forget(&self) {
        self.order(EngineOrder::Forget);
    }

    /// After the work on the table, but without waiting for a search that goes on.
    pub fn tell_when_ready(&self) {
        if self.searches.iter().any(OrderedSearch::goes_on) {
            say("readyok");
        } else {
            self.order(EngineOrder::TellReady);
        }
    }

    /// Waits for the searches that have a limit, and stops any other.
    pub fn finish(self) {
        self.stop_endless_search();
        drop(self.orders);
        let _ = self.thread.join();
    }

    fn stop_endless_search(&self) {
        self.stop_where(|ordered| ordered.is_endless);
    }

    fn stop_where(&self, is_meant: impl Fn(&OrderedSearch) -> bool) {
        for ordered in self.searches.iter().filter(|ordered| is_meant(ordered)) {
            if let Some(stop) = ordered.stop.upgrade() {
                stop.store(true, Relaxed);
            }
        }
        self.thread.thread().unpark();
    }

    fn forget_ended_searches(&mut self) {
        self.searches
            .retain(|ordered| ordered.stop.strong_count() > 0);
    }

    fn order(&self, order: EngineOrder) {
        // The thread ends only with the program.
        let _ = self.orders.send(order);
    }
}

/// The other thread may be waiting for input that will never come, so a panic here ends the program.
fn carry_out_or_exit(orders: Receiver<EngineOrder>) {
    if crash::contain(|| carry_out(orders)).is_none() {
        warn(format_args!(
            "the search has failed, which is a bug: {}",
            crash::cause().unwrap_or_default()
        ));
        exit::at_once(1);
    }
}

/// What the searcher's memory holds.
#[derive(PartialEq)]
enum Memory {
    /// The system has yet to supply it, which would hold up a search. That waits until the size is sure.
    Untouched,
    Clear,
    Used,
}

fn carry_out(orders: Receiver<EngineOrder>) {
    let mut searcher = Searcher::new(USUAL_MEGABYTES * MEGABYTE);
    let mut memory = Memory::Untouched;
    for order in orders {
        let start = Instant::now();
        let needs_clearing = match order {
            EngineOrder::Search(..) | EngineOrder::TellReady => memory == Memory::Untouched,
            EngineOrder::Forget => memory == Memory::Used,
            EngineOrder::TellNoMove | EngineOrder::Resize { .. } => false,
        };
        if needs_clearing {
            searcher.clear();
            memory = Memory::Clear;
        }
        match order {
            EngineOrder::Resize { megabytes } => {
                match Searcher::try_new(megabytes.saturating_mul(MEGABYTE)) {
                    Some(resized) => {
                        searcher = resized;
                        memory = Memory::Untouched;
                    }
                    None => say_error(&anyhow!(
                        "the system has not {megabytes} MB to give: set a smaller Hash"
                    )),
                }
            }
            EngineOrder::Forget => {}
            EngineOrder::TellNoMove => say(format_args!("bestmove {NO_MOVE}")),
            EngineOrder::TellReady => say("readyok"),
            EngineOrder::Search(search, stop) => {
                crash::test_point("search");
                memory = Memory::Used;
                searcher = searcher.with_threads(search.threads);
                let best = best_move(&searcher, &search, &stop, start);
                while search.go.is_endless && !stop.load(Relaxed) {
                    thread::park();
                }
                // Whoever has read the move must find the search over.
                drop(stop);
                say(format_args!("bestmove {best}"));
            }
        }
    }
}

/// Searches, and tells what it finds as it goes.
fn best_move(
    searcher: &Searcher,
    search: &SearchOrder,
    stop: &AtomicBool,
    start: Instant,
) -> String {
    let question = match &search.question {
        Ok(question) => question,
        Err(over) => {
            say(format_args!("info string {over}"));
            return NO_MOVE.into();
        }
    };
    let limits = Limits {
        lines: search.lines,
        time: search
            .go
            .limits
            .time
            .map(|time| time.saturating_sub(start.elapsed())),
        ..search.go.limits
    };
    let mut report = |found: Analysis| say_lines(&found, start.elapsed());
    let found = searcher.answer(SearchRequest {
        report: Some(&mut report),
        ..SearchRequest::new(question, &limits, stop)
    });
    if found.exact {
        say("info string proved");
    }
    say_lines(&found, start.elapsed());
    found.best().pit().to_string()
}

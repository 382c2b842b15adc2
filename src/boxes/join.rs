//! Waiting for a spawned task without hiding its panic.

use tokio::task::JoinHandle;

/// The task's result. If it panicked, so does the caller.
pub async fn join<T>(task: JoinHandle<T>) -> T {
    match task.await.map_err(|error| error.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // Only the runtime's shutdown cancels these tasks, and that drops the caller too.
        Err(Err(_cancelled)) => std::future::pending().await,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    #[should_panic(expected = "the task's own words")]
    async fn a_panic_reaches_whoever_waits() {
        join(tokio::spawn(async { panic!("the task's own words") })).await
    }
}

//! In a process of its own, so that its threads and file descriptors can be counted.
#![cfg(target_os = "linux")]

mod support;

#[test]
fn boxes_keep_their_seats_through_unplugs_restarts_and_swaps() {
    let churn = support::hot_plug::churn(24, 1);
    let [[_, threads_before, files_before], [_, threads, files]] = churn.resources[..] else {
        panic!("{churn:?}")
    };
    // A worker that lists or opens ports may be there in one count and not in the other.
    assert!(
        threads <= threads_before + 2 && files <= files_before + 2,
        "{churn:?}"
    );
    assert!(churn.detections.len() > 10);
}

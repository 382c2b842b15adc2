//! In a process of its own, so that its threads and file descriptors can be counted.
#![cfg(target_os = "linux")]

mod support;

#[test]
fn boxes_keep_their_seats_through_unplugs_restarts_and_swaps() {
    let churn = support::hot_plug::churn(24, 1);
    // A worker that lists or opens ports may be there in one count and not in the other.
    assert!(churn.at_end.threads <= churn.warm.threads + 2, "{churn:?}");
    assert!(
        churn.at_end.descriptors <= churn.warm.descriptors + 2,
        "{churn:?}"
    );
    assert!(churn.detections.len() > 10);
}

//! Sharing a list of jobs among threads.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

/// What `work` makes of each item, in order, up to the first result that `is_last`.
pub(super) fn share<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let result = work(items.get(index)?);
        if is_last(&result) {
            next.store(items.len(), Ordering::Relaxed);
        }
        Some((index, result))
    };
    let take_all = || iter::from_fn(take).collect::<Vec<_>>();
    let mut made = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let helpers: Vec<_> = (1..threads.min(items.len()))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, take_all).ok())
            .collect();
        let mut made = take_all();
        for helper in helpers {
            made.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        made
    });
    made.sort_unstable_by_key(|(index, _)| *index);
    // What other threads had begun by then must not show.
    if let Some(last) = made.iter().position(|(_, result)| is_last(result)) {
        made.truncate(last + 1);
    }
    made.into_iter().map(|(_, result)| result).collect()
}

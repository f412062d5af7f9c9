//! Sharing work among threads.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

pub(crate) fn processors() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs `work` on up to `threads` threads, this one among them, and returns what each made.
pub(crate) fn on_each<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let helpers: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, &work).ok())
            .collect();
        let mut made = vec![work()];
        for helper in helpers {
            made.push(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        made
    })
}

/// What `work` makes of each item, in order, up to the first result that `is_last`.
pub(crate) fn share<T: Sync, R: Send>(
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
    let made = on_each(threads.min(items.len()), || {
        Vec::from_iter(iter::from_fn(take))
    });
    let mut made: Vec<_> = made.into_iter().flatten().collect();
    made.sort_unstable_by_key(|(index, _)| *index);
    // What other threads had begun by then must not show.
    if let Some(last) = made.iter().position(|(_, result)| is_last(result)) {
        made.truncate(last + 1);
    }
    made.into_iter().map(|(_, result)| result).collect()
}

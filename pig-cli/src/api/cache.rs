//! A small store that cannot grow without bound.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Keeps the entries that were used last, and forgets the rest.
pub struct LruCache<K, V> {
    /// The latest first.
    entries: Mutex<VecDeque<(K, V)>>,
    capacity: usize,
}

impl<K: PartialEq, V: Clone> LruCache<K, V> {
    pub fn new(capacity: usize) -> Self {
        Self {
            entries: Mutex::default(),
            capacity,
        }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let mut entries = lock(&self.entries);
        let place = entries.iter().position(|(other, _)| other == key)?;
        let (key, value) = entries.remove(place)?;
        entries.push_front((key, value.clone()));
        Some(value)
    }

    /// The latest value that `is_wanted`. This does not count as a use.
    pub fn find(&self, is_wanted: impl Fn(&V) -> bool) -> Option<V> {
        let entries = lock(&self.entries);
        let mut values = entries.iter().map(|(_, value)| value);
        values.find(|value| is_wanted(value)).cloned()
    }

    pub fn insert(&self, key: K, value: V) {
        let mut entries = lock(&self.entries);
        entries.retain(|(other, _)| *other != key);
        entries.push_front((key, value));
        entries.truncate(self.capacity);
    }
}

/// Locks a mutex, so that one request's panic does not fail all the later ones.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

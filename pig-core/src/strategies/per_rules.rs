//! Something worked out once for each set of rules.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

use crate::{Error, Result, Rules};

/// A list that only grows, so that reading it on every decision takes no lock. Clones share it.
pub(crate) struct PerRules<T>(Arc<Link<T>>);

type Link<T> = OnceLock<Box<Entry<T>>>;

struct Entry<T> {
    rules: Rules,
    value: OnceLock<Result<T>>,
    /// Held while the value is worked out, so that threads do that once between them.
    working: Mutex<()>,
    next: Link<T>,
}

impl<T> Entry<T> {
    #[cold]
    fn work_out(&self, work_out: impl FnOnce() -> Result<T>) -> Result<&Result<T>> {
        let _working = self.working.lock();
        if let Some(value) = self.value.get() {
            return Ok(value);
        }
        match work_out() {
            // The next to ask may want to wait.
            Err(Error::Cancelled) => Err(Error::Cancelled),
            value => Ok(self.value.get_or_init(|| value)),
        }
    }
}

impl<T> PerRules<T> {
    #[inline]
    pub(crate) fn get(&self, rules: &Rules, work_out: impl FnOnce() -> Result<T>) -> Result<&T> {
        let mut link = &*self.0;
        loop {
            let entry = link.get_or_init(|| {
                Box::new(Entry {
                    rules: rules.clone(),
                    value: OnceLock::new(),
                    working: Mutex::new(()),
                    next: Link::new(),
                })
            });
            if entry.rules == *rules {
                let value = match entry.value.get() {
                    Some(value) => value,
                    None => entry.work_out(work_out)?,
                };
                return value.as_ref().map_err(Clone::clone);
            }
            link = &entry.next;
        }
    }
}

impl<T> Default for PerRules<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> Clone for PerRules<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> fmt::Debug for PerRules<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

//! Tables that all threads share while they link. A value is computed first and stored second, so
//! no thread waits for another and a lost race only wastes work.

use std::cell::RefCell;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

/// Like `get_or_init`, but `compute` may come back to the same cell.
pub fn settle<T>(cell: &OnceLock<T>, compute: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = compute();
        cell.get_or_init(|| value)
    })
}

/// As [`settle`], but `None` if this thread is computing the cell already.
pub fn settle_unless_circular<T>(cell: &OnceLock<T>, compute: impl FnOnce() -> T) -> Option<&T> {
    const DEEPEST: usize = 500;
    thread_local!(static UNDER_WAY: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) });
    if let Some(value) = cell.get() {
        return Some(value);
    }
    let address = std::ptr::from_ref(cell).addr();
    if UNDER_WAY.with_borrow(|cells| cells.contains(&address) || cells.len() >= DEEPEST) {
        return None;
    }
    UNDER_WAY.with_borrow_mut(|cells| cells.push(address));
    let value = settle(cell, compute);
    UNDER_WAY.with_borrow_mut(Vec::pop);
    Some(value)
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A shared map whose values are computed outside its lock. The first to be stored stays.
pub struct Memo<K, V>(Mutex<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub fn get_or<Q>(&self, key: &Q, compute: impl FnOnce() -> V) -> V
    where
        K: std::borrow::Borrow<Q>,
        Q: ?Sized + Eq + Hash + ToOwned<Owned = K>,
    {
        let known = lock(&self.0).get(key).cloned();
        known.unwrap_or_else(|| {
            let value = compute();
            lock(&self.0).entry(key.to_owned()).or_insert(value).clone()
        })
    }
}

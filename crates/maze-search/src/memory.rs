//! How much memory a computation may still take.

use maze_core::Maze;

use crate::{Observer, Stopped};

/// Bytes that may still be allocated. It is passed down by value, so whatever a callee took is
/// free again when it returns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Memory(pub(crate) usize);

impl Memory {
    pub(crate) const UNLIMITED: Self = Self(usize::MAX);

    /// For work that is linear in the cells unless there are items, each of which may double it.
    pub(crate) fn for_states_of(maze: &Maze, observer: &dyn Observer) -> Self {
        if maze.items().is_empty() { Self::UNLIMITED } else { Self(observer.max_memory()) }
    }

    /// What is left after `bytes` more. Ask before allocating them.
    pub(crate) fn without(self, bytes: usize) -> Result<Self, Stopped> {
        self.0.checked_sub(bytes).map(Self).ok_or(Stopped::MemoryLimit)
    }

    /// Makes room for `more` items in a vector, if that can be done within this allowance.
    #[inline]
    pub(crate) fn grow<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
        if items.capacity() - items.len() < more {
            let added = more.max(items.capacity() / 2).max(16);
            *self = self.without(added.saturating_mul(size_of::<T>()))?;
            items.reserve_exact(items.capacity() - items.len() + added);
        }
        Ok(())
    }

    /// Pushes an item, if that can be done within this allowance.
    #[inline]
    pub(crate) fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Stopped> {
        self.grow(items, 1)?;
        items.push(item);
        Ok(())
    }

    /// A table of zeros, paid for out of this allowance.
    pub(crate) fn table<T: Clone + Default>(&mut self, length: usize) -> Result<Vec<T>, Stopped> {
        *self = self.without(length.saturating_mul(size_of::<T>()))?;
        Ok(vec![T::default(); length])
    }

    /// Frees a vector that was paid for out of this allowance.
    pub(crate) fn release<T>(&mut self, items: Vec<T>) {
        self.0 = self.0.saturating_add(items.capacity() * size_of::<T>());
    }
}

//! The system's allocator, with two changes.
//!
//! - Rust ends the process when memory runs out. A thread of [`work`](crate::work) is put to sleep
//!   for good before that, and Python gets a `MemoryError`.
//! - On Linux, large blocks ask for huge pages, as NumPy's do. A search touches a large table in
//!   scattered order, and page faults and TLB misses would otherwise add a seventh to its time.
//!
//! Invariant: every block is the system's own, with the layout that was asked for.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

struct Allocator;

// SAFETY: every call is handed to `System` as it is, and `checked` gives back its result.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.realloc(block, old, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn checked(block: *mut u8, size: usize) -> *mut u8 {
    const HUGE_PAGE: usize = 2 << 20;

    if block.is_null() {
        crate::work::give_up_if_worker();
    } else if cfg!(target_os = "linux") && size >= 2 * HUGE_PAGE {
        ask_for_huge_pages(block, size);
    }
    block
}

/// The advice covers every page that the block touches, since a mapping that is split in two
/// could no longer grow in place.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn ask_for_huge_pages(block: *mut u8, size: usize) {
    #[cfg(target_os = "linux")]
    // SAFETY: the advice changes no content, and may fail without harm.
    unsafe {
        let before = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
        libc::madvise(block.wrapping_sub(before).cast(), before + size, libc::MADV_HUGEPAGE);
    }
}

//! The system's allocator, with two changes.
//!
//! - When memory runs out, the program ends with a message and exit code 3, and does not abort.
//! - On Linux, large blocks ask for huge pages. A search touches each page of a few large bitmaps
//!   in scattered order, and page faults and TLB misses would otherwise take much of its time.
//!   `docs/performance.md` has the gain.
//!
//! Invariant: a block is mapped directly if and only if `huge::takes` its layout. A caller must
//! give back the layout that it asked with, so each block returns to where it came from.
#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    ptr,
};

use crate::emergency;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

struct Allocator;

// SAFETY: each block comes from `System` or from `huge`, and by the invariant goes back there.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if huge::takes(layout) {
            return or_exit(huge::map(layout));
        }
        // SAFETY: the caller's promises are those that `System` needs.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if huge::takes(layout) {
            // A fresh mapping is all zeros.
            return or_exit(huge::map(layout));
        }
        // SAFETY: the caller's promises are those that `System` needs.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller says that this allocator gave `block` for `layout`.
        unsafe {
            if huge::takes(layout) {
                huge::unmap(block, layout)
            } else {
                System.dealloc(block, layout)
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller says that this allocator gave `block` for `old`, and that `size` makes
        // a valid layout. The copy stays within the smaller of two separate blocks.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            match (huge::takes(old), huge::takes(new)) {
                (false, false) => or_exit(System.realloc(block, old, size)),
                (true, true) => or_exit(huge::remap(block, old, new)),
                _ => {
                    let moved = self.alloc(new);
                    ptr::copy_nonoverlapping(block, moved, old.size().min(size));
                    self.dealloc(block, old);
                    moved
                }
            }
        }
    }
}

#[inline]
fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() { out_of_memory() } else { block }
}

#[cold]
fn out_of_memory() -> ! {
    crate::terminal::restore();
    emergency::exit("out of memory before the answer was known")
}

#[cfg(target_os = "linux")]
mod huge {
    use std::{alloc::Layout, ffi::c_void, ptr};

    const PAGE: usize = 2 << 20;
    /// A huge page is worth its memory if a block fills this much of it.
    const WELL_FILLED: usize = PAGE / 4 * 3;
    /// A multiple of the ordinary page size on every architecture.
    const SMALL_PAGES: usize = 64 << 10;

    pub(super) fn takes(layout: Layout) -> bool {
        layout.size() >= WELL_FILLED && layout.align() <= 4096
    }

    /// The kernel aligns a mapping of whole huge pages, so that is what is asked for at first.
    fn whole(layout: Layout) -> usize {
        layout.size().next_multiple_of(PAGE)
    }

    /// What is kept of it. Where a huge page does not fit, the kernel uses ordinary ones.
    fn length(layout: Layout) -> usize {
        let size = layout.size();
        size.next_multiple_of(if size % PAGE >= WELL_FILLED { PAGE } else { SMALL_PAGES })
    }

    /// # Safety
    /// `address` is `MAP_FAILED`, or a mapping of `whole(layout)` bytes that nobody else holds.
    unsafe fn trim(address: *mut c_void, layout: Layout) -> *mut u8 {
        if address == libc::MAP_FAILED {
            return ptr::null_mut();
        }
        let (kept, excess) = (length(layout), whole(layout) - length(layout));
        // SAFETY: the excess is the end of the mapping, past the block. The advice changes no
        // content, and may fail without harm.
        unsafe {
            if excess > 0 {
                libc::munmap(address.byte_add(kept), excess);
            }
            libc::madvise(address, kept, libc::MADV_HUGEPAGE);
        }
        address.cast()
    }

    pub(super) fn map(layout: Layout) -> *mut u8 {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: a new anonymous mapping touches no existing memory.
        unsafe { trim(libc::mmap(ptr::null_mut(), whole(layout), access, kind, -1, 0), layout) }
    }

    /// # Safety
    /// `block` was mapped here for `old`, and is not used again unless null is returned.
    pub(super) unsafe fn remap(block: *mut u8, old: Layout, new: Layout) -> *mut u8 {
        // SAFETY: this is the whole of one mapping, which may move.
        unsafe {
            trim(libc::mremap(block.cast(), length(old), whole(new), libc::MREMAP_MAYMOVE), new)
        }
    }

    /// # Safety
    /// `block` was mapped here for `layout`, and is not used again.
    pub(super) unsafe fn unmap(block: *mut u8, layout: Layout) {
        // SAFETY: this is the whole of one mapping.
        unsafe { libc::munmap(block.cast(), length(layout)) };
    }
}

#[cfg(not(target_os = "linux"))]
mod huge {
    use std::{alloc::Layout, ptr};

    pub(super) fn takes(_: Layout) -> bool {
        false
    }

    pub(super) fn map(_: Layout) -> *mut u8 {
        ptr::null_mut()
    }

    pub(super) unsafe fn remap(_: *mut u8, _: Layout, _: Layout) -> *mut u8 {
        ptr::null_mut()
    }

    pub(super) unsafe fn unmap(_: *mut u8, _: Layout) {}
}

/// Safe `Vec`s keep their content while they grow and shrink across the threshold.
#[test]
fn blocks_of_any_size_are_zeroed_and_keep_their_content() {
    let mut block = Vec::new();
    for size in [100, 3 << 19, (3 << 19) - 1, (2 << 20) + 1, 3 << 20, 9 << 20, 2 << 20, 1000] {
        assert!(vec![0u8; size].iter().all(|&byte| byte == 0));
        block.truncate(size);
        block.extend((block.len()..size).map(|index| (index % 251) as u8));
        block.shrink_to_fit();
        assert!(block.iter().enumerate().all(|(index, &byte)| usize::from(byte) == index % 251));
    }
}

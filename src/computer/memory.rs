//! Large pages for the table. With small ones, nearly every look into it also misses the
//! processor's cache of pages. Only Linux has a way to ask that needs no privilege.

#[cfg(target_os = "linux")]
pub fn ask_for_large_pages<T>(memory: &[T]) {
    const LARGE_PAGE: usize = 2 << 20;
    let start = memory.as_ptr().cast::<u8>();
    let skipped = start.addr().wrapping_neg() % LARGE_PAGE;
    let length = size_of_val(memory).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
    if length > 0 {
        let first_page = start.wrapping_add(skipped).cast_mut();
        // SAFETY: the range lies within the slice, and this advice changes nothing that it holds.
        unsafe { libc::madvise(first_page.cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn ask_for_large_pages<T>(_memory: &[T]) {}

//! Running portable code with the instructions that this processor turns out to have.
#![expect(dead_code)]

/// Calls `work`, compiled for AVX2 and POPCNT where the processor has them. The result is the same either way.
///
/// Only what is inlined into `work` gains, so mark the closure and its callees `#[inline(always)]`.
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,popcnt")]
        fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[expect(unsafe_code, reason = "speed: see docs/checkers-engine.md")]
        // SAFETY: both features were detected just above.
        return unsafe { wide(work) };
    }
    work()
}

/// Starts to fetch `value` into the cache, where the processor can be asked to.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "speed: see docs/checkers-engine.md")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

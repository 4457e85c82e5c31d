//! The two operations that need special instructions: shuffling 16 bytes, and prefetching.
#![allow(unsafe_code, reason = "the vector shuffle builds a table several times faster; see docs/peg-oracle.md")]

/// Sixteen bytes, which the compiler keeps in one vector register.
pub type Row = [u8; 16];

/// Combines two rows byte by byte.
#[inline(always)]
pub fn zip(left: Row, right: Row, combine: impl Fn(u8, u8) -> u8) -> Row {
    let mut row = left;
    for index in 0..row.len() {
        row[index] = combine(left[index], right[index]);
    }
    row
}

/// The instructions to compute with.
#[derive(Clone, Copy)]
pub struct Kernel {
    /// Set only where the processor was seen to have AVX2, BMI1 and POPCNT.
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Kernel {
    pub const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    /// The fastest kernel that this processor runs.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt") {
            return Self { avx2: true };
        }
        Self::PORTABLE
    }

    /// Runs a copy of `job` compiled for this kernel. That covers only what is inlined into it.
    #[inline(always)]
    pub fn run<T>(self, job: impl FnOnce(Self) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,popcnt")]
            fn accelerated<T>(job: impl FnOnce(Kernel) -> T) -> T {
                job(Kernel { avx2: true })
            }
            // SAFETY: `detect` saw these features.
            return unsafe { accelerated(job) };
        }
        job(Self::PORTABLE)
    }

    /// Starts to bring `value` into the cache, where the processor can be asked to.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn prefetch<T>(self, value: &T) {
        #[cfg(target_arch = "x86_64")]
        for line in (0..size_of::<T>()).step_by(64) {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has this instruction, which changes nothing that a program can see.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast::<i8>().wrapping_add(line)) }
        }
    }

    /// The bytes of `source` at the indices in `picks`, each below 16.
    #[inline(always)]
    pub fn shuffle(self, source: Row, picks: Row) -> Row {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            use std::arch::x86_64::{__m128i, _mm_shuffle_epi8};
            use std::mem::transmute;
            // SAFETY: AVX2 includes this instruction, and any 16 bytes are valid as either type.
            return unsafe {
                let (source, picks) = (transmute::<Row, __m128i>(source), transmute::<Row, __m128i>(picks));
                transmute::<__m128i, Row>(_mm_shuffle_epi8(source, picks))
            };
        }
        zip(picks, picks, |pick, _| source[usize::from(pick % 16)])
    }
}

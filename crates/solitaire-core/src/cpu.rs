//! Running portable code with the instructions that this processor turns out to have.
#![allow(unsafe_code, reason = "speed: see docs/checkers-engine.md and docs/peg-oracle.md")]

/// The instructions to compute with. The result is the same with any.
#[derive(Clone, Copy)]
pub struct Cpu {
    /// Set only where the processor was seen to have AVX2, BMI1, BMI2 and POPCNT.
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Cpu {
    pub const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    /// The fastest instructions that this processor has.
    #[inline(always)]
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Self { avx2: true };
        }
        Self::PORTABLE
    }

    /// Calls a copy of `work` compiled for these instructions.
    ///
    /// Only what is inlined into `work` gains, so mark the closure and its callees `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce(Cpu) -> T) -> T {
                work(Cpu { avx2: true })
            }
            // SAFETY: `detect` saw these features.
            return unsafe { with_avx2(work) };
        }
        work(Self::PORTABLE)
    }

    /// The bytes of `source` at the indices in `picks`, each below 16.
    #[inline(always)]
    pub fn shuffle(self, source: [u8; 16], picks: [u8; 16]) -> [u8; 16] {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            use std::arch::x86_64::{__m128i, _mm_shuffle_epi8};
            use std::mem::transmute;
            // SAFETY: AVX2 includes this instruction, and any 16 bytes are valid as either type.
            return unsafe {
                let [source, picks] = transmute::<[[u8; 16]; 2], [__m128i; 2]>([source, picks]);
                transmute::<__m128i, [u8; 16]>(_mm_shuffle_epi8(source, picks))
            };
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        // SAFETY: any 16 bytes are valid as either type.
        unsafe {
            use std::arch::wasm32::{u8x16_swizzle, v128};
            use std::mem::transmute;
            let [source, picks] = transmute::<[[u8; 16]; 2], [v128; 2]>([source, picks]);
            transmute::<v128, [u8; 16]>(u8x16_swizzle(source, picks))
        }
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        picks.map(|pick| source[usize::from(pick % 16)])
    }

    /// Each of `values` times `fraction` / 32,768, rounded. `fraction` is not negative.
    #[inline(always)]
    pub fn scale(self, values: [i16; 16], fraction: i16) -> [i16; 16] {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            use std::arch::x86_64::{__m256i, _mm256_mulhrs_epi16, _mm256_set1_epi16};
            use std::mem::transmute;
            // SAFETY: AVX2 includes these instructions, and any 32 bytes are valid as either type.
            return unsafe {
                let values = transmute::<[i16; 16], __m256i>(values);
                transmute::<__m256i, [i16; 16]>(_mm256_mulhrs_epi16(values, _mm256_set1_epi16(fraction)))
            };
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        // SAFETY: any 32 bytes are valid as either type.
        unsafe {
            use std::arch::wasm32::{i16x8_q15mulr_sat, i16x8_splat, v128};
            use std::mem::transmute;
            let halves = transmute::<[i16; 16], [v128; 2]>(values);
            transmute::<[v128; 2], [i16; 16]>(halves.map(|half| i16x8_q15mulr_sat(half, i16x8_splat(fraction))))
        }
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        values.map(|value| ((i32::from(value) * i32::from(fraction) + (1 << 14)) >> 15) as i16)
    }
}

/// `Cpu::run`, with the fastest instructions.
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    Cpu::detect().run(
        #[inline(always)]
        |_| work(),
    )
}

/// Starts to fetch `value` into the cache, where the processor can be asked to.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_processor_rounds_a_product_alike() {
        let values = [i16::MIN, -4064, -255, -3, -2, -1, 0, 1, 2, 3, 5, 255, 1001, 4064, 16_384, i16::MAX];
        assert_eq!(Cpu::PORTABLE.scale([3; 16], 1 << 14), [2; 16]);
        for fraction in 0..=i16::MAX {
            assert_eq!(Cpu::detect().scale(values, fraction), Cpu::PORTABLE.scale(values, fraction));
        }
    }
}

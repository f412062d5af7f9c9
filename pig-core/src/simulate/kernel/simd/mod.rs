//! The few vector operations that the kernel needs, for each instruction set.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

/// Operations on vectors of `u32`. Holding a value of such a type proves that the CPU has them.
pub(super) trait Simd: Copy {
    const WIDTH: usize;
    type Words: Copy;
    type Mask: Copy;

    fn splat(self, value: u32) -> Self::Words;
    fn load(self, from: &[u32]) -> Self::Words;
    fn store(self, words: Self::Words, to: &mut [u32]);
    /// Looks each index up. One past the end of `table` gives its last word.
    fn gather(self, table: &[u32], indices: Self::Words) -> Self::Words;

    fn add(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn sub(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn and(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn min(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn shl(self, a: Self::Words, bits: Self::Words) -> Self::Words;
    fn shr(self, a: Self::Words, bits: Self::Words) -> Self::Words;

    fn eq(self, a: Self::Words, b: Self::Words) -> Self::Mask;
    /// Compares as signed numbers.
    fn gt(self, a: Self::Words, b: Self::Words) -> Self::Mask;
    fn both(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn either(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn select(self, mask: Self::Mask, yes: Self::Words, no: Self::Words) -> Self::Words;
}

/// Work written once for every instruction set. `run` must be `#[inline(always)]`, so that it is
/// compiled with the instructions of its caller.
pub(super) trait Task {
    fn run<S: Simd>(self, simd: S);
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    Portable,
}

impl Instructions {
    /// All of them, the fastest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Self::Avx2),
            Some(Self::Portable),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    pub(super) fn run(self, task: impl Task) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => simd.run(task),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.run(task),
            Self::Portable => task.run(portable::Portable),
        }
    }
}

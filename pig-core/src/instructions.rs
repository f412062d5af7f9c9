//! Has the compiler build the same safe code again for wider vectors, and picks one at run time.

/// The most that a simulation may ask of the processor. It changes no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Instructions {
    /// What every processor of its family has.
    Portable,
    /// AVX2, where the processor has it.
    Avx2,
    /// The best that it has.
    #[default]
    Best,
}

impl Instructions {
    /// Does `work` with the best instructions allowed. It must be `#[inline(always)]`, like all
    /// that it calls in its loops, to be compiled with them.
    pub(crate) fn run(self, work: impl FnOnce()) {
        /// Does the work with these features, if the processor has them all.
        macro_rules! try_with {
            ($least:expr, $($feature:tt),+) => {
                #[cfg(target_arch = "x86_64")]
                if self >= $least $(&& is_x86_feature_detected!($feature))+ {
                    $(#[target_feature(enable = $feature)])+
                    fn run(work: impl FnOnce()) {
                        work();
                    }
                    #[expect(unsafe_code, reason = "the compiler cannot see the check above")]
                    // SAFETY: the processor has just been found to have each feature of `run`.
                    return unsafe { run(work) };
                }
            };
        }
        try_with!(
            Self::Best,
            "avx512bw",
            "avx512cd",
            "avx512dq",
            "avx512vl",
            "bmi1",
            "bmi2"
        );
        try_with!(Self::Avx2, "avx2", "bmi1", "bmi2");
        work();
    }
}

//! Baselines and timing for the benchmarks. Each prints ratios from one run and asserts its
//! answers; none fails for being slow.

#![allow(dead_code, reason = "each benchmark uses its own part")]

pub mod pigs;
pub mod plain;
pub mod textbook;
pub mod textbook_three;

use std::time::Instant;

/// Whether the command line asks for `what`, by a part of its name or by naming nothing.
pub fn is_wanted(what: &str) -> bool {
    let mut parts = std::env::args()
        .skip(1)
        .filter(|part| !part.starts_with('-'))
        .peekable();
    parts.peek().is_none() || parts.any(|part| what.contains(&part))
}

/// Prints the processor, where the system names it, and the vector instructions that it has.
pub fn report_machine() {
    let about = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        let mut fields = about.lines().filter_map(|line| line.split_once(':'));
        let found = fields.find(|(key, _)| key.trim() == name);
        found.map_or("unknown", |(_, value)| value.trim())
    };
    let [name, family, model] = ["model name", "cpu family", "model"].map(field);
    let arch = std::env::consts::ARCH;
    println!("processor: {name} ({arch}, family {family}, model {model})");
    #[cfg(target_arch = "x86_64")]
    println!(
        "AVX2: {}, AVX-512: {}",
        is_x86_feature_detected!("avx2"),
        is_x86_feature_detected!("avx512bw")
    );
}

/// The shortest of `runs` timings of `work` in seconds, and what it made.
pub fn fastest<T>(runs: u32, mut work: impl FnMut() -> T) -> (f64, T) {
    let timed = |_| {
        let start = Instant::now();
        let made = std::hint::black_box(work());
        (start.elapsed().as_secs_f64(), made)
    };
    let best = (0..runs).map(timed).min_by(|a, b| a.0.total_cmp(&b.0));
    best.expect("at least one run")
}

/// The seconds that the plain loop needs for a game of `hold:20` against itself.
pub fn plain_seconds_per_game() -> f64 {
    const GAMES: u64 = 500_000;
    let (seconds, rate) = fastest(5, || plain::hold_20_against_itself(GAMES));
    assert!((rate - 0.5347).abs() < 0.003, "the plain loop gave {rate}");
    seconds / GAMES as f64
}

/// Prints how many times faster than `baseline` seconds `ours` is, beside the least that is wanted.
pub fn report(what: &str, baseline: f64, ours: f64, target: f64) {
    let ratio = baseline / ours;
    let verdict = if ratio >= target { "met" } else { "MISSED" };
    println!(
        "{what:<46} {baseline:>9.4} s / {ours:>8.4} s = {ratio:>7.2}  (target {target}: {verdict})"
    );
}

/// Prints the most memory that this process has held, where the system tells.
pub fn report_peak_memory(what: &str, target_mib: f64) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    if let Some(Ok(kib)) = peak.map(|peak| peak.trim_end_matches("kB").trim().parse::<f64>()) {
        let mib = kib / 1024.0;
        let verdict = if mib < target_mib { "met" } else { "MISSED" };
        println!("{what:<46} {mib:>9.1} MiB  (target under {target_mib}: {verdict})");
    }
}

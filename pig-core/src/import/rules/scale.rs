//! From weights that are fractions to whole numbers in the same proportions.

use crate::formula::Fraction;
use crate::limits::PARTS;

/// The largest denominator that is looked for behind a rounded decimal.
const SIMPLE: i128 = 1_000_000;

/// How far a spreadsheet's 15 digits may be from the number that they stand for, as a share of it.
const ROUNDING: f64 = 1e-14;

/// The smallest whole numbers in the proportions of `weights`, adding up to at most [`PARTS`].
///
/// Chances that a spreadsheet worked out from counts give those counts again, and so the same
/// seeded games. Only proportions that need more parts than there are get rounded.
pub(super) fn to_whole_numbers(weights: &[Fraction]) -> Vec<u64> {
    let simple: Option<Vec<_>> = weights.iter().map(|&weight| unrounded(weight)).collect();
    simple
        .and_then(|simple| exactly(&simple))
        .or_else(|| exactly(weights))
        .unwrap_or_else(|| nearly(weights))
}

/// The simple fraction that `decimal` stands for, such as 1/3 for 0.333333333333333.
fn unrounded(decimal: Fraction) -> Option<Fraction> {
    if decimal.reduced().denominator <= SIMPLE {
        return Some(decimal);
    }
    // The convergents of its continued fraction are the nearest fractions of their size.
    let (mut above, mut below) = (decimal.numerator, decimal.denominator);
    let (mut before, mut last) = ([0, 1], [1_i128, 0]);
    let target = size(&decimal);
    loop {
        let term = above.checked_div(below)?;
        let next = |at: usize| last[at].checked_mul(term)?.checked_add(before[at]);
        let (numerator, denominator) = (next(0)?, next(1).filter(|&next| next <= SIMPLE)?);
        let near = Fraction {
            numerator,
            denominator,
        };
        if (size(&near) - target).abs() <= target * ROUNDING {
            return Some(near);
        }
        (above, below) = (below, above % below);
        (before, last) = (last, [numerator, denominator]);
    }
}

fn exactly(weights: &[Fraction]) -> Option<Vec<u64>> {
    let weights = || weights.iter().map(|weight| weight.reduced());
    let common = weights().try_fold(1, |common: i128, weight| {
        common.checked_mul(weight.denominator / Fraction::common_factor(common, weight.denominator))
    })?;
    let whole = weights().map(|weight| weight.numerator.checked_mul(common / weight.denominator));
    let whole: Vec<i128> = whole.collect::<Option<_>>()?;
    let factor = whole
        .iter()
        .copied()
        .fold(0, Fraction::common_factor)
        .max(1);
    let least = whole.iter().map(|whole| (whole / factor).try_into().ok());
    let least: Vec<u64> = least.collect::<Option<_>>()?;
    let parts: u128 = least.iter().copied().map(u128::from).sum();
    (parts <= PARTS.into()).then_some(least)
}

fn nearly(weights: &[Fraction]) -> Vec<u64> {
    let sizes = || weights.iter().map(size);
    // Half of the parts leaves room for every row to round up.
    let scale = (PARTS / 2) as f64 / sizes().sum::<f64>();
    sizes().map(|size| (size * scale).round() as u64).collect()
}

pub(super) fn size(weight: &Fraction) -> f64 {
    weight.numerator as f64 / weight.denominator as f64
}

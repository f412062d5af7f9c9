//! Numbers as people type them: counts such as `1e6`, and sets such as `15-35` or `20,25,30`.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::{fmt, iter, slice};

use pig_core::limits;
use pig_support::text::grouped;

/// Whole numbers in the order given, none of them twice. Ranges are kept as ranges, so that a
/// huge one can be counted and refused without being listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values(Vec<RangeInclusive<u32>>);

impl Values {
    pub fn count(&self) -> u64 {
        let width = |range: &RangeInclusive<u32>| u64::from(range.end() - range.start()) + 1;
        self.0.iter().map(width).sum()
    }
}

impl<'a> IntoIterator for &'a Values {
    type Item = u32;
    type IntoIter = iter::Flatten<iter::Cloned<slice::Iter<'a, RangeInclusive<u32>>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().cloned().flatten()
    }
}

impl From<RangeInclusive<u32>> for Values {
    fn from(range: RangeInclusive<u32>) -> Self {
        Self(vec![range])
    }
}

impl FromStr for Values {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let ranges: Vec<_> = text.split(',').map(range).collect::<Result<_, _>>()?;
        let mut sorted: Vec<_> = ranges.iter().collect();
        sorted.sort_by_key(|range| range.start());
        match sorted.windows(2).find(|w| w[1].start() <= w[0].end()) {
            Some(w) => Err(format!("{} is there twice; give it once", w[1].start())),
            None => Ok(Self(ranges)),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |range: &RangeInclusive<u32>| match (range.start(), range.end()) {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low}-{high}"),
        };
        f.write_str(&self.0.iter().map(part).collect::<Vec<_>>().join(","))
    }
}

fn range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let number = |text: &str| {
        text.trim().parse::<u32>().map_err(|_| {
            let most = grouped(u32::MAX.into());
            format!("give whole numbers up to {most}, as in 20, 15-35 or 20,25,30-35")
        })
    };
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let (low, high) = (number(low)?, number(high)?);
    if low > high {
        return Err(format!("{low}-{high} runs backwards; write {high}-{low}"));
    }
    Ok(low..=high)
}

/// A number of games or rolls: `1000000`, `1,000,000`, `1_000_000` or `1e6`.
pub fn count(text: &str) -> Result<u64, String> {
    let mut groups = text.split([',', '_']).skip(1);
    // `1,5` is one and a half in much of the world, and must not be read as 15.
    let well_grouped = groups.all(|group| group.len() == 3);
    // Every count up to the limit is exact in an `f64`.
    match text.replace([',', '_'], "").parse::<f64>() {
        Ok(count) if count > limits::GAMES as f64 => Err(format!(
            "that is past the limit of {}; ask for fewer",
            grouped(limits::GAMES)
        )),
        Ok(count) if well_grouped && count >= 1.0 && count.fract() == 0.0 => Ok(count as u64),
        _ => Err("give a whole number of at least 1, such as 10000 or 1e6".into()),
    }
}

#[cfg(test)]
mod tests {
    use pig_support::text::seconds;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn values_keep_the_order_given() {
        let values: Values = "30, 5-7,1".parse().unwrap();
        assert_eq!(Vec::from_iter(&values), [30, 5, 6, 7, 1]);
        assert_eq!(values.count(), 5);
    }

    #[test]
    fn the_widest_range_is_counted_without_overflow() {
        assert_eq!("0-4294967295".parse::<Values>().unwrap().count(), 1 << 32);
    }

    #[test]
    fn bad_values_are_told_the_fix() {
        for (text, fix) in [("9-3", "write 3-9"), ("1-5,5", "5 is there"), ("", "15-35")] {
            assert!(text.parse::<Values>().unwrap_err().contains(fix), "{text}");
        }
    }

    #[test]
    fn counts_may_be_grouped_or_scientific() {
        for text in ["2500000", "2,500,000", "2_500_000", "2.5e6"] {
            assert_eq!(count(text), Ok(2_500_000));
        }
        for text in ["0", "-1", "1.5", "1,5", "NaN", "inf", "1000000000001", ""] {
            assert!(count(text).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            cases: 2000,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_is_read_rightly_or_refused(text in ".*|[0-9,_e. -]{0,14}") {
            if let Ok(values) = text.parse::<Values>() {
                prop_assert_eq!(values.to_string().parse(), Ok(values));
            }
            if let Ok(count) = count(&text) {
                prop_assert!((1..=limits::GAMES).contains(&count));
            }
            if let Ok(time) = seconds(&text) {
                prop_assert!(!time.is_zero());
            }
        }
    }
}

//! The weights of a rules file, as people and spreadsheets write them.

use super::scale::{size, to_whole_numbers};
use crate::formula::Fraction;
use crate::import::sheet::{Row, is_grouped};

const MARKS: [char; 2] = ['.', ','];

/// A column of weights. What `1,279` means can depend on the others, so all are read first.
pub(super) struct Weights {
    column: usize,
    cells: Vec<(Row, Weight)>,
    separator: char,
}

#[derive(Clone, Copy)]
struct Weight {
    /// With any doubtful mark taken as the decimal one.
    value: Fraction,
    /// The mark of `1,279` or `1.279`, which may be the decimal one or that of thousands.
    doubtful: Option<char>,
    /// The marks that it shows beyond doubt to be the decimal one, and that of thousands.
    decimal: Option<char>,
    thousands: Option<char>,
    is_percentage: bool,
}

impl Weights {
    pub(super) fn new(column: usize, separator: char) -> Self {
        Self {
            column,
            cells: Vec::new(),
            separator,
        }
    }

    pub(super) fn add(&mut self, row: &Row) -> Result<(), String> {
        let text = row.numeral(self.column);
        let weight = Weight::parse(text).ok_or_else(|| {
            let problem = match text.strip_prefix(['-', '−']) {
                _ if text.is_empty() => "needs a weight, such as 3, 0.25 or 25%",
                Some(size) if Weight::parse(size).is_some() => "is negative; a weight is 0 or more",
                _ => "is not a weight; write a count, a decimal or a percentage: 3, 0.25 or 25%",
            };
            row.complaint(self.column, problem)
        })?;
        self.cells.push((row.clone(), weight));
        Ok(())
    }

    /// The smallest whole numbers in the same proportions.
    pub(super) fn scaled(&self) -> Result<Vec<u64>, String> {
        let values = self.values()?;
        self.check_percentages(&values)?;
        let whole = to_whole_numbers(&values);
        let mut all = self.cells.iter().zip(&whole);
        match all.find(|((_, weight), whole)| weight.value.numerator > 0 && **whole == 0) {
            Some(((row, _), _)) => {
                let problem = "is too small beside the other weights; raise it, or make it 0";
                Err(row.complaint(self.column, problem))
            }
            None => Ok(whole),
        }
    }

    /// The weights that count for something.
    fn positive(&self) -> impl Iterator<Item = &(Row, Weight)> + Clone {
        let cells = self.cells.iter();
        cells.filter(|(_, weight)| weight.value.numerator > 0)
    }

    fn values(&self) -> Result<Vec<Fraction>, String> {
        let weights = || self.cells.iter().map(|(_, weight)| weight);
        let factors = MARKS.map(|mark| {
            let is_decimal = weights().any(|weight| weight.decimal == Some(mark));
            let is_thousands = weights().any(|weight| weight.thousands == Some(mark));
            // Where commas separate the cells, the point is decimal. Where all weights would
            // grow alike, the reading makes no difference.
            let is_usual = mark == '.' && self.separator == ',';
            let is_moot = self
                .positive()
                .all(|(_, weight)| weight.doubtful == Some(mark));
            match (is_decimal, is_thousands) {
                (false, true) => Some(1000),
                (true, false) => Some(1),
                (false, false) if is_usual || is_moot => Some(1),
                _ => None,
            }
        });
        let value = |(row, weight): &(Row, Weight)| {
            let Some(mark) = weight.doubtful else {
                return Ok(weight.value);
            };
            let factor = factors[usize::from(mark == MARKS[1])].map(Fraction::whole);
            let value = factor.and_then(|factor| weight.value.times(factor));
            value.ok_or_else(|| row.two_readings(self.column, mark))
        };
        self.cells.iter().map(value).collect()
    }

    /// Beside `50%`, `0.5` is clear, but `25` has probably lost its sign.
    fn check_percentages(&self, values: &[Fraction]) -> Result<(), String> {
        let mut positive = self.positive();
        let has_percentage = positive.clone().any(|(_, weight)| weight.is_percentage);
        let total: f64 = values.iter().map(size).sum();
        match positive.find(|(_, weight)| !weight.is_percentage) {
            Some((row, _)) if has_percentage && (total - 1.0).abs() > 0.01 => {
                let problem = "is not a percentage, as other weights are; write all or none with %";
                Err(row.complaint(self.column, problem))
            }
            _ => Ok(()),
        }
    }
}

impl Weight {
    /// Reads `3`, `0.25`, `0,25`, `1E-05`, `1 279`, `1,279.5`, `25%` or `1/6`.
    fn parse(text: &str) -> Option<Self> {
        let (weight, divisor) = if let Some(number) = text.strip_suffix('%') {
            (Self::number(number.trim_end())?, Fraction::whole(100))
        } else if let Some((above, below)) = text.split_once('/') {
            let whole = |text: &str| text.trim().parse::<u64>().ok();
            whole(above)?;
            (
                Self::number(above.trim())?,
                Fraction::whole(whole(below)?.into()),
            )
        } else {
            return Self::number(text);
        };
        Some(Self {
            value: weight.value.over(divisor)?,
            doubtful: None,
            is_percentage: text.ends_with('%'),
            ..weight
        })
    }

    fn number(text: &str) -> Option<Self> {
        let text = text.strip_prefix('+').unwrap_or(text);
        let last = text.chars().rfind(|symbol| MARKS.contains(symbol));
        let mark = last.filter(|&mark| text.matches(mark).count() == 1);
        let (units, places) = mark
            .and_then(|mark| text.split_once(mark))
            .unwrap_or((text, ""));
        let thousands = units
            .chars()
            .find(|&c| MARKS.contains(&c) || c.is_whitespace() || "'’".contains(c));
        let digits = match thousands {
            Some(thousands) if is_grouped(units, thousands) => units.replace(thousands, ""),
            Some(_) => return None,
            None => units.to_owned(),
        };
        let doubtful = mark.filter(|&mark| is_grouped(text, mark));
        let digits = if mark.is_some() {
            format!("{digits}.{places}")
        } else {
            digits
        };
        Some(Self {
            value: Fraction::from_decimal(&digits)?,
            doubtful,
            decimal: mark.filter(|_| doubtful.is_none()),
            thousands,
            is_percentage: false,
        })
    }
}

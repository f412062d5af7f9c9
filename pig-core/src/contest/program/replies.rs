//! A program's output, read as one answer for each question.

use crate::text::excerpt;

/// A line longer than this is a flood, not an answer with spaces around it.
const MAX_LINE_BYTES: usize = 1024;

/// Whether a word says to roll, or `None` if it is neither `roll` nor `hold`.
pub(crate) fn action(word: &[u8]) -> Option<bool> {
    let rolls = word.eq_ignore_ascii_case(b"roll");
    (rolls || word.eq_ignore_ascii_case(b"hold")).then_some(rolls)
}

/// What is wrong with a program's output.
#[derive(Debug, PartialEq)]
pub(super) enum BadReply {
    /// This line is neither `roll` nor `hold`.
    Nonsense(String),
    /// There are more lines than the questions account for.
    Flood,
}

#[derive(Debug)]
pub(super) struct Replies {
    answers: Vec<bool>,
    expected: usize,
    blank_lines: usize,
    /// The start of a line whose end has not arrived.
    line: Vec<u8>,
}

impl Replies {
    pub(super) fn expecting(expected: usize) -> Self {
        Self {
            answers: Vec::with_capacity(expected),
            expected,
            blank_lines: 0,
            line: Vec::new(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.answers.len()
    }

    pub(super) fn are_complete(&self) -> bool {
        self.count() == self.expected
    }

    /// For each question, whether the program rolls.
    pub(super) fn into_answers(self) -> Vec<bool> {
        self.answers
    }

    /// Takes the next piece of output, which may end anywhere.
    pub(super) fn feed(&mut self, output: &[u8]) -> Result<(), BadReply> {
        for piece in output.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(piece);
            if self.line.len() > MAX_LINE_BYTES {
                return Err(self.nonsense());
            }
            if piece.ends_with(b"\n") {
                self.end_line()?;
            }
        }
        Ok(())
    }

    /// Also for the end of the output, where the last line may lack its line break.
    pub(super) fn end_line(&mut self) -> Result<(), BadReply> {
        let line = self
            .line
            .strip_prefix("\u{FEFF}".as_bytes())
            .unwrap_or(&self.line)
            .trim_ascii();
        match action(line) {
            Some(_) if self.are_complete() => return Err(BadReply::Flood),
            Some(rolls) => self.answers.push(rolls),
            None if !line.is_empty() => return Err(self.nonsense()),
            None if self.blank_lines > self.expected + MAX_LINE_BYTES => {
                return Err(BadReply::Flood);
            }
            None => self.blank_lines += 1,
        }
        self.line.clear();
        Ok(())
    }

    fn nonsense(&self) -> BadReply {
        BadReply::Nonsense(excerpt(String::from_utf8_lossy(&self.line).trim()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read<'a>(pieces: impl Iterator<Item = &'a [u8]>) -> Result<Vec<bool>, BadReply> {
        let mut replies = Replies::expecting(6);
        for piece in pieces {
            replies.feed(piece)?;
        }
        replies.end_line()?;
        Ok(replies.into_answers())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_output_reads_the_same_however_it_is_cut(
            output in "( ?(roll|HOLD)\r?\n|\n){0,9}(?s:.){0,3}",
            size in 1..9_usize,
        ) {
            let bytes = output.as_bytes();
            prop_assert_eq!(read(bytes.chunks(size)), read([bytes].into_iter()));
        }
    }
}

//! The stored form of [`Dice`].

use std::collections::VecDeque;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{Dice, Digits, Generator, Mapping, Source, next_digit};

/// No dice are ever rolled this often, and counting on from here cannot overflow.
const MAX_COUNT: u64 = 1 << 62;

/// `rolls` places the random draws.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Dice", rename_all = "snake_case", deny_unknown_fields)]
enum Form {
    Seeded {
        seed: u64,
        stream: u64,
        /// How many words have been taken. The last has `faces_left` for a die with `sides`.
        words: u64,
        sides: u64,
        faces_left: u32,
        rolls: u64,
    },
    Scripted {
        faces: VecDeque<u32>,
        rolls: u64,
    },
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rolls = self.rolls;
        let form = match (&self.source, &self.draws) {
            (Source::Faces(faces), _) => Form::Scripted {
                faces: faces.clone(),
                rolls,
            },
            (
                Source::Words(Digits {
                    generator: Generator::Seeded(generator),
                    mapping,
                    left,
                    ..
                }),
                Some(draws),
            ) => Form::Seeded {
                seed: draws.seed,
                stream: draws.stream,
                // ChaCha counts in words of 32 bits.
                words: (generator.get_word_pos() / 2) as u64,
                sides: mapping.sides(),
                faces_left: *left,
                rolls,
            },
            (Source::Words(_), _) => {
                return Err(ser::Error::custom(
                    "dice made from a closure cannot be saved; use seeded or scripted dice",
                ));
            }
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut dice, rolls) = match Form::deserialize(deserializer)? {
            Form::Scripted { faces, rolls } => (Self::scripted(faces), rolls),
            Form::Seeded {
                seed,
                stream,
                words,
                sides,
                faces_left,
                rolls,
            } => {
                let mut dice = Self::stream(seed, stream);
                if let Source::Words(digits) = &mut dice.source {
                    digits
                        .seek(words, sides, faces_left)
                        .map_err(de::Error::custom)?;
                }
                (dice, rolls)
            }
        };
        if rolls > MAX_COUNT {
            return Err(de::Error::custom("no dice reach this number of rolls"));
        }
        dice.rolls = rolls;
        Ok(dice)
    }
}

impl Digits {
    /// Goes to where `words` have been taken, and `left` faces of the last are still to come.
    fn seek(&mut self, words: u64, sides: u64, left: u32) -> Result<(), &'static str> {
        if words > MAX_COUNT {
            return Err("no dice reach this number of words");
        }
        if sides == 0 {
            return Err("the sides of a die must be at least 1");
        }
        self.mapping = Mapping::new(sides);
        if left > 0 && (words == 0 || left >= self.mapping.faces_per_word()) {
            return Err("no word leaves this number of faces_left");
        }
        if let (Generator::Seeded(generator), 1..) = (&mut self.generator, words) {
            generator.set_word_pos(2 * u128::from(words - 1));
            self.word = self.generator.next_word();
            for _ in left..self.mapping.faces_per_word() {
                next_digit(&mut self.word, sides);
            }
        }
        self.left = left;
        Ok(())
    }
}

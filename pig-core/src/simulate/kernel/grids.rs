//! The choices of plans, laid out to be looked up without a search.

use std::collections::HashMap;

use crate::dice::{ALL_DRAWS, draws_that_roll};
use crate::plan::Choices;

/// Keeps the grids of one strategy to 16 MiB.
const MAX_CHOICES: usize = 1 << 21;

/// Where one plan's choices are: a line for each number of rolls, with a choice for each total.
#[derive(Clone, Copy, Default)]
pub(super) struct Grid {
    line: u32,
    /// How far the next line is: 0 for a plan that does not count its rolls.
    stride: u32,
    /// The last total in a line, which stands for every higher one.
    last_total: u32,
}

impl Grid {
    /// This grid, `rolls` lines further on.
    #[inline(always)]
    pub(super) fn after(self, rolls: u32) -> Self {
        let line = self.line + rolls * self.stride;
        Self { line, ..self }
    }
}

#[derive(Default)]
pub(super) struct Grids {
    /// At each choice of each grid, how many of all the draws have the player roll.
    choices: Vec<u64>,
    known: HashMap<Choices, Grid>,
}

impl Grids {
    /// The grid of `choices`, or `None` if there is no room for it.
    pub(super) fn add(&mut self, choices: &Choices) -> Option<Grid> {
        if let Some(&grid) = self.known.get(choices) {
            return Some(grid);
        }
        let (first, width) = (self.choices.len(), choices.end() + 1);
        let max_rolls = match choices {
            Choices::Listed(list) => list.iter().map(|choice| choice.rolls).max().unwrap_or(0),
            _ => 0,
        };
        if first + (max_rolls as usize + 1) * width > MAX_CHOICES {
            return None;
        }
        for rolls in 0..=max_rolls {
            let chance = |total| choices.chance(total, rolls).unwrap_or(0.0);
            self.choices
                .extend((0..width).map(chance).map(draws_that_roll));
        }
        let grid = Grid {
            line: first as u32,
            stride: if max_rolls > 0 { width as u32 } else { 0 },
            last_total: width as u32 - 1,
        };
        self.known.insert(choices.clone(), grid);
        Some(grid)
    }

    pub(super) fn has_draws(&self) -> bool {
        self.choices
            .iter()
            .any(|draws| !matches!(*draws, 0 | ALL_DRAWS))
    }

    /// Whether the player rolls on `draw`. The answer means nothing where it has no choice.
    #[inline(always)]
    pub(super) fn is_rolling(&self, grid: Grid, total: u16, draw: u32) -> bool {
        let choice = grid.line + u32::from(total).min(grid.last_total);
        let draws = self.choices.get(choice as usize);
        draws.is_some_and(|&draws| u64::from(draw) < draws)
    }
}

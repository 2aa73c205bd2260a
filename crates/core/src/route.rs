use std::fmt::{self, Write};
use std::iter;

/// One move of the knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
}

/// The knight's moves from the top left cell. It displays as letters: `RRDD`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<Step>);

impl Route {
    /// The route that takes these steps.
    pub fn new(steps: Vec<Step>) -> Route {
        Route(steps)
    }

    /// The row and column of each cell visited, starting with `(0, 0)`.
    pub fn positions(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let later = self.0.iter().scan((0, 0), |(row, col), step| {
            match step {
                Step::Right => *col += 1,
                Step::Down => *row += 1,
            }
            Some((*row, *col))
        });
        iter::once((0, 0)).chain(later)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| match step {
            Step::Right => f.write_char('R'),
            Step::Down => f.write_char('D'),
        })
    }
}

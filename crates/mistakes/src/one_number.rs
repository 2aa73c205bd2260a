//! Mistakes that keep one number a cell, or none.

use dungeon_core::{Grid, TooLarge, try_vec};
use dungeon_pareto::State;

/// The reverse recurrence, with a setting for each part that people get wrong.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Backward {
    /// The need after the last cell.
    pub(crate) exit: i64,
    /// The need beyond the last row and column elsewhere, if those count as exits.
    pub(crate) border: Option<i64>,
    pub(crate) floor: Floor,
    /// The answer is raised to 1 at the very end.
    pub(crate) final_floor: bool,
    /// It runs from the first cell to the last.
    pub(crate) mirrored: bool,
}

/// Where the floor on a need is applied.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Floor {
    AfterCell(i64),
    BeforeCell,
    ExceptAtExit,
    Nowhere,
}

impl Backward {
    pub(crate) const RIGHT: Backward = Backward {
        exit: 1,
        border: None,
        floor: Floor::AfterCell(1),
        final_floor: false,
        mirrored: false,
    };

    pub(crate) fn run(self, grid: &Grid) -> Result<i64, TooLarge> {
        let cells = grid.cells();
        let mut below: Vec<Option<i64>> = try_vec(self.border, grid.cols())?;
        let mut need = self.exit;
        for (done, col) in (0..cells.len()).zip((0..grid.cols()).cycle()) {
            let cell = i64::from(cells[if self.mirrored { done } else { cells.len() - 1 - done }]);
            let right = if col == 0 { self.border } else { Some(need) };
            let onward = below[col].into_iter().chain(right).min().filter(|_| done > 0);
            let onward = onward.unwrap_or(self.exit);
            need = match self.floor {
                Floor::AfterCell(floor) => (onward - cell).max(floor),
                Floor::BeforeCell => onward.max(1) - cell,
                Floor::ExceptAtExit if done > 0 => (onward - cell).max(1),
                Floor::ExceptAtExit | Floor::Nowhere => onward - cell,
            };
            below[col] = Some(need);
        }
        Ok(if self.final_floor { need.max(1) } else { need })
    }
}

/// What the route needs that always steps to the larger neighbour.
pub(crate) fn greedy(grid: &Grid, ties_go_right: bool) -> i64 {
    let (mut row, mut col, mut state) = (0, 0, State::START);
    loop {
        state = state.after(grid.cell(row, col));
        let right = (col + 1 < grid.cols()).then(|| grid.cell(row, col + 1));
        let down = (row + 1 < grid.rows()).then(|| grid.cell(row + 1, col));
        if right.or(down).is_none() {
            return state.health() as i64;
        } else if right > down || (right == down && ties_go_right) {
            col += 1;
        } else {
            row += 1;
        }
    }
}

//! Grids with a few losses among many gains, which defeat a shortcut that trusts a safe stretch.
//!
//! Routes would go round scattered losses, so most stand in a *wall*: a few whole anti-diagonals.
//! The gains before it are kept so small that they seldom pay for it.
//!
//! ```text
//!  1 -7 -9  4
//! -6 -8  9  2
//! -5  3 -9  7
//! ```

use dungeon_core::Grid;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// A wall has up to this many anti-diagonals, and is near an end if fewer than this part them.
const FEW: usize = 4;

/// Where the wall stands.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Start,
    End,
    Anywhere,
}

pub(crate) const PLACES: [Place; 3] = [Place::Start, Place::End, Place::Anywhere];

/// Overwrites `grid`, with no loss beyond `loss` and no cell beyond `max_cell`.
pub(crate) fn mostly_gains(grid: &mut Grid, place: Place, loss: i32, max_cell: u32, seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let most = 0_i32.saturating_add_unsigned(max_cell);
    let (cols, steps, loss) = (grid.cols(), grid.rows() + grid.cols() - 1, loss.min(most));
    let width = rng.random_range(1..=FEW.min(steps.div_ceil(2)));
    let (last, gap) = (steps - width, rng.random_range(0..FEW));
    let first = match place {
        Place::Start => gap.min(last),
        Place::End => last.saturating_sub(gap),
        Place::Anywhere => rng.random_range(0..=last),
    };
    // Each cell of the wall takes at least half of `loss`.
    let before = (loss as usize / 2 * width / first.max(1)).max(1).min(most as usize) as i32;
    let after = loss.saturating_mul(rng.random_range(1..=FEW as i32)).min(most);
    // Some shortcuts count 0 as a gain, and some do not.
    let least = rng.random_range(0..=1).min(most);
    let cells = grid.cells_mut();
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell = rng.random_range(match (index / cols + index % cols).checked_sub(first) {
            None => least..=before,
            Some(depth) if depth < width => -loss..=(-loss).div_euclid(2),
            Some(_) => least..=after,
        });
    }
    for _ in 0..rng.random_range(0..=2) {
        cells[rng.random_range(0..cells.len())] = -loss;
    }
}

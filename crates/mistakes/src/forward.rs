//! Rules that carry states forward. They differ only in which states a cell keeps.

use std::cmp::{Ordering, Reverse};
use std::mem;

use dungeon_core::{Grid, TooLarge, try_reserve, try_vec};
use dungeon_pareto::State;

/// The most states in one row of cells. Some rules double them with every row.
const MAX_ROW_STATES: usize = 1 << 22;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Forward {
    keep: Keep,
    /// Lows are capped at 0, as in solutions that track "health needed".
    clamped: bool,
    /// The rule chooses among the neighbours' states first, and adds the cell afterward.
    early: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Keep {
    BestLow(Tie),
    BestSum(Tie),
    BothWinners,
    /// The best low and the best sum, though no one route may have both.
    Mixed,
    /// This many undominated states, those with the best lows.
    BestLows(usize),
    UnsortedMerge,
    Everything,
}

/// Which of two equally good states wins.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tie {
    OtherNumber,
    Above,
    Left,
}

/// What happened at one cell.
pub(crate) struct Choice<'a> {
    pub(crate) row: usize,
    pub(crate) col: usize,
    /// The neighbours' states, before this cell is added.
    pub(crate) neighbours: [&'a [State]; 2],
    pub(crate) kept: &'a [State],
}

impl Forward {
    pub(crate) const fn keeping(keep: Keep) -> Forward {
        Forward { keep, clamped: false, early: false }
    }

    pub(crate) const fn clamped(self) -> Forward {
        Forward { clamped: true, ..self }
    }

    pub(crate) const fn early(self) -> Forward {
        Forward { early: true, ..self }
    }

    /// The rule's answer. `visit` sees each cell's choice, in row-major order.
    pub(crate) fn run(
        self,
        grid: &Grid,
        mut visit: impl FnMut(Choice<'_>),
    ) -> Result<u64, TooLarge> {
        let start = if self.clamped { State { low: 0, sum: 0 } } else { State::START };
        // The states of the row above, then those of this row, and where each cell's end.
        let mut states: Vec<State> = Vec::with_capacity(32);
        let mut ends: Vec<usize> = try_vec(1, grid.cols())?;
        let mut kept: Vec<State> = Vec::new();
        states.push(start);
        for (row, cells) in grid.iter_rows().enumerate() {
            let upper_len = states.len();
            let (mut above_start, mut left_start) = (0, upper_len);
            for (col, (&cell, end)) in cells.iter().zip(&mut ends).enumerate() {
                let (above, left) = (&states[above_start..*end], &states[left_start..]);
                kept.clear();
                try_reserve(&mut kept, above.len() + left.len())?;
                self.choose(above, left, cell, &mut kept);
                visit(Choice { row, col, neighbours: [above, left], kept: &kept });

                let row_states = states.len() - upper_len + kept.len();
                if row_states > MAX_ROW_STATES {
                    let limit = MAX_ROW_STATES as u64;
                    return Err(TooLarge::Limit { limit, unit: "states in one row" });
                }
                (above_start, left_start) = (mem::replace(end, row_states), states.len());
                try_reserve(&mut states, kept.len())?;
                states.extend_from_slice(&kept);
            }
            states.drain(..upper_len);
        }
        Ok(kept.iter().map(|state| state.health()).min().expect("every rule keeps a state"))
    }

    fn choose(self, above: &[State], left: &[State], cell: i32, kept: &mut Vec<State>) {
        let enter = |state: &State| state.after(cell);
        if let Keep::UnsortedMerge = self.keep {
            return unsorted_merge(above, left, cell, kept);
        }
        if self.early {
            kept.extend(above.iter().chain(left));
            self.keep.prune(kept);
            kept.iter_mut().for_each(|state| *state = enter(state));
        } else {
            kept.extend(above.iter().chain(left).map(enter));
            self.keep.prune(kept);
        }
    }
}

impl Keep {
    /// Cuts `states`, which lists those from above first, down to the ones that the rule keeps.
    fn prune(self, states: &mut Vec<State>) {
        let by_low = |state: State| (state.low, state.sum);
        let by_sum = |state: State| (state.sum, state.low);
        let winners = match self {
            Keep::BestLow(tie) => [best(states, by_low, tie); 2],
            Keep::BestSum(tie) => [best(states, by_sum, tie); 2],
            Keep::BothWinners => {
                [best(states, by_low, Tie::OtherNumber), best(states, by_sum, Tie::OtherNumber)]
            }
            Keep::Mixed => {
                let low = best(states, by_low, Tie::Above).low;
                [State { low, sum: best(states, by_sum, Tie::Above).sum }; 2]
            }
            Keep::BestLows(k) => {
                states.sort_unstable_by_key(|&state| Reverse(state));
                states.dedup_by(|later, earlier| later.sum <= earlier.sum);
                return states.truncate(k);
            }
            Keep::UnsortedMerge | Keep::Everything => return,
        };
        states.clear();
        states.extend(winners);
        states.dedup();
    }
}

fn best(states: &[State], key: impl Fn(State) -> (i64, i64), tie: Tie) -> State {
    let better = |held: State, rival: State| {
        let wins = match tie {
            Tie::OtherNumber => key(rival) > key(held),
            Tie::Above => key(rival).0 > key(held).0,
            Tie::Left => key(rival).0 >= key(held).0,
        };
        if wins { rival } else { held }
    };
    states.iter().copied().reduce(better).expect("every cell has a neighbour")
}

/// The published merge. It takes both lists to be sorted by falling low, and keeps a state only if
/// its sum beats the last one kept; but adding the cell can leave several states with rising lows.
fn unsorted_merge(mut above: &[State], mut left: &[State], cell: i32, kept: &mut Vec<State>) {
    loop {
        let order = match (above.first(), left.first()) {
            (Some(a), Some(l)) => a.low.cmp(&l.low),
            (Some(_), None) => Ordering::Greater,
            (None, Some(_)) => Ordering::Less,
            (None, None) => return,
        };
        // On equal lows both heads are taken, and the better sum stands for them.
        let from_above = order.is_ge().then(|| above.split_off_first()).flatten();
        let from_left = order.is_le().then(|| left.split_off_first()).flatten();
        let state = from_above.max(from_left).expect("a head was taken").after(cell);
        if kept.last().is_none_or(|last| state.sum > last.sum) {
            kept.push(state);
        }
    }
}

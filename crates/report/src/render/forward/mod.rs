//! All that is generated in the lesson on forward DP and in its proofs.

mod charts;
mod fronts;
mod mistakes;

use super::{pictures, walkthrough};
use crate::{Output, study};

/// The figures, tables and computed numbers of the lesson and the proofs, and the walkthrough.
/// It runs their seeded experiments again, which takes a few seconds.
pub fn forward() -> Output {
    let (rates, states) = (study::rates(), study::states());
    let mut output = Output::default();
    output.data("failure-rates", &rates);
    output.data("states", &states);
    output.figure("failure-rates", charts::rates(&rates));
    output.figure("states", charts::states(&states));
    pictures::add(&mut output);
    walkthrough::add(&mut output);
    mistakes::add(&rates, &mut output);
    fronts::random(&states, &mut output);
    fronts::built(&mut output);
    output
}

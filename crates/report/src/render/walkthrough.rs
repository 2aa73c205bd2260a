//! The grids that come with the walkthrough.

use dungeon_core::Grid;
use dungeon_harness::Family;
use dungeon_harness::construct::{doubling, ladder, lanes};
use dungeon_walkthrough::walkthrough;

use super::pictures::{small_combs, small_ladder, small_lanes};
use crate::Output;
use crate::study::{front_example, leetcode_example, named, square, worked_example};

/// The first seed at which the walkthrough's random grid defeats `best-low-point`.
const HARSH_SEED: usize = 4;

/// The index of LeetCode's example, on which the page opens.
const OPENING: usize = 11;

/// The pages that stand beside it.
const SITE: [(&str, &str); 3] =
    [("Lesson", "index.html"), ("Proofs", "proofs.html"), ("Performance", "performance.html")];

pub(super) fn add(output: &mut Output) {
    let defeats = |name: &str| named(name).counterexample();
    let [left_comb, right_comb] = small_combs();
    // Links name these by number, as `#grid=1`, so a new one goes at the end. A name has to fit
    // the menu on a phone. The reports' links give the cells, and get the caption of that grid.
    // Choosing a grid also chooses the rule that its caption names.
    let grids: &[(&str, &str, &Grid)] = &[
        (
            "A dip that pays off",
            "Safe steps down at once, and Rich loses 1 to collect 2. They meet at the junction. \
             The cell after it takes 2, so Safe must start with 3 and Rich with 2. Rich wins.",
            &ladder(2, 1),
        ),
        (
            "A dip that does not pay",
            "Safe steps down at once, and Rich loses 1 to collect 2. They meet at the junction. \
             The cell after it is 0, so Safe can start with 1 and Rich needs 2. Safe wins.",
            &ladder(2, 0),
        ),
        (
            "A larger example",
            "A cell's need is the least health with which the knight can enter it and still \
             finish. The last cell holds 2, so it needs 1. The −3 to its left needs 4.",
            &worked_example(),
        ),
        (
            "The middle way wins",
            "Halfway along, the best route is neither the safest nor the richest. \
             The rule both-winners drops it.",
            &defeats("both-winners"),
        ),
        (
            "Two routes mixed up",
            "One route is safer and another is richer. \
             The rule mixed-routes counts on both at once, and answers too low.",
            &defeats("mixed-routes"),
        ),
        (
            "A ladder of choices",
            "Four undominated states reach the junction, the cell before the last. \
             For each there is a last cell that makes it the only winner, so none is safe to drop.",
            &small_ladder(),
        ),
        (
            "Ten routes compared",
            "Ten routes reach the last cell, and its plot marks the state of each. \
             The blue ones might still win in a larger grid: they are its Pareto front.",
            &front_example(),
        ),
        (
            "Many routes to keep",
            "Lanes between walls, each with dips that earn something. \
             Going forward, more and more routes might still win.",
            &lanes(3, 3, 4),
        ),
        (
            "A list out of order",
            "The published merge, unsorted-merge, trusts its lists to stay sorted. In column 2, \
             the −2 breaks that order. In column 4, the merge drops the winner.",
            &defeats("unsorted-merge"),
        ),
        (
            "A list that doubles",
            "The lists of the published merge, unsorted-merge, double with each block. \
             It ends with 16 states, and the true front with 1.",
            &doubling(4),
        ),
        (
            "Big random numbers",
            "Cells drawn from −1000 to 400. \
             The rule best-low-point fails on ordinary grids too, such as this one.",
            &square(Family::Harsh, 8, HARSH_SEED),
        ),
        (
            "LeetCode's example",
            "The grid that comes with problem 174. It has six routes, and only one is the best.",
            &leetcode_example(),
        ),
        (
            "Lanes of gates",
            "A gate is a loss and then a larger gain. \
             Each gate adds a state of its own to the last cell's front.",
            &small_lanes(),
        ),
        (
            "The left comb",
            "The door, −4, is under the left tooth and asks for the bit of its gate 2. \
             The answer is 3 plus that bit, so the bit is 0.",
            &left_comb,
        ),
        (
            "The right comb",
            "The door, −4, is under the right tooth and asks for the bit of its gate 2. \
             The answer is 3 plus that bit, so the bit is 1.",
            &right_comb,
        ),
    ];
    output.page("walkthrough", walkthrough(grids, OPENING, &SITE));
}

//! Why a solution fails. A hint states what was seen, and gives causes only as examples.

mod direction;
mod experiments;
mod naming;
mod probes;
mod sample;
mod slowness;

pub(crate) use direction::goes_forward;
pub(crate) use experiments::{by_experiment, of_repeats, other_rules};
pub(crate) use naming::{name, of_mistake};
pub(crate) use slowness::smallest_slow;

//! The examples and seeded experiments behind `reports/why-forward-dp-fails.md` and
//! `reports/proofs.md`. They count and do not time, so they give the same result everywhere.

mod examples;
mod keeper;
mod samples;

pub(crate) use self::examples::*;
pub(crate) use self::keeper::{Keeper, named, state_rules};
pub use self::keeper::{best_low_point, published_merge, wrong_mistakes};
pub(crate) use self::samples::*;

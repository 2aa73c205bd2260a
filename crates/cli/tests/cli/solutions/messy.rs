//! Right, with the habits of public files: prints, its own `Solution`, imports and a main.
#![allow(dead_code)]
use std::cmp::min;

struct Solution {}

impl Solution {
    fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let cols = dungeon[0].len();
        let mut needs = vec![i32::MAX; cols + 1];
        needs[cols - 1] = 1;
        for cells in dungeon.iter().rev() {
            for col in (0..cols).rev() {
                needs[col] = max(1, min(needs[col], needs[col + 1]) - cells[col]);
            }
        }
        print!("{needs:?}");
        needs[0]
    }
}

fn main() {
    println!("{}", Solution::calculate_minimum_hp(vec![vec![0]]));
}

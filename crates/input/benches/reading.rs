//! How fast a large grid is read, in four forms: `cargo bench -p dungeon-input`.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use dungeon_core::Grid;
use dungeon_input::{Format, Reading};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const SIDE: usize = 1000;

fn main() {
    let mut random = ChaCha8Rng::seed_from_u64(174);
    let cells = (0..SIDE * SIDE).map(|_| random.random_range(-1000..=1000)).collect();
    let grid = Grid::new(SIDE, SIDE, cells).expect("the cells fill the grid");
    let json = grid.to_string();
    let indented = json.replace('[', "[\n    ").replace(',', ",\n    ").replace(']', "\n  ]");
    let csv = json.trim_matches(['[', ']']).replace("],[", "\n");
    let spaces = csv.replace(',', " ");

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("read");
    for (form, text) in [("json", json), ("indented", indented), ("csv", csv), ("spaces", spaces)] {
        let read =
            || Reading::read(form, black_box(text.as_bytes()), text.len() as u64, Format::Auto);
        assert!(read().is_ok_and(|it| it.grids.iter().eq([&grid])), "{form} is misread");
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(form, |bencher| bencher.iter(read));
    }
    group.finish();
    criterion.final_summary();
}

/// How to read a text that could mean more than one thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Take the one reading that fits, and refuse if two do.
    #[default]
    Auto,
    /// Only rows, all of one grid.
    Rows,
    /// Rows under a header line.
    Header,
    /// Rows under a header line, each after its row number.
    Indexed,
    /// Rows, where a blank line starts another grid.
    Blocks,
    /// `R C` before each grid.
    Sized,
    /// A count, then that many sized grids.
    Cases,
}

/// How to read a table that could mean more than one thing. Nested brackets need no format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Format::Auto,
        Format::Rows,
        Format::Header,
        Format::Indexed,
        Format::Blocks,
        Format::Sized,
        Format::Cases,
    ];

    /// Its value for `--format`.
    pub fn name(self) -> &'static str {
        match self {
            Format::Auto => "auto",
            Format::Rows => "rows",
            Format::Header => "header",
            Format::Indexed => "indexed",
            Format::Blocks => "blocks",
            Format::Sized => "sized",
            Format::Cases => "cases",
        }
    }
}

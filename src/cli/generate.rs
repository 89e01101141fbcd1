//! `knight gen`: test input for a judge.

use std::io;

use knight_moves::judge::{self, Format};

use super::io::{ACCEPTED, print};

#[derive(clap::Args)]
pub struct Args {
    /// See `knight formats`
    #[arg(long, value_name = "ID")]
    format: &'static Format,
    /// The same seed gives the same test
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many cases [default: all 4096 pairs on 8x8, or else 100]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
}

pub fn run(args: &Args) -> io::Result<u8> {
    let test = judge::generate(args.format, args.seed, args.cases);
    print(&test.map_err(|error| io::Error::other(error.about("--cases")))?)?;
    Ok(ACCEPTED)
}

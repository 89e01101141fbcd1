//! How much text is taken. Each size is checked before the text is parsed.

use super::lines::{Lines, is_line_end};
use super::problem::Problem;
use crate::error::{Error, refuse};

const MIB: usize = 1 << 20;

/// The most bytes of judge input, unless it is `uva439` and streamed.
pub const MAX_INPUT: usize = 16 * MIB;

/// The most bytes of output that can be checked.
pub const MAX_OUTPUT: usize = 256 * MIB;

/// The most bytes in one line of `uva439`, which bounds the memory that streaming takes.
pub(crate) const MAX_LINE: usize = MIB;

pub(crate) fn allow_input(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_INPUT {
        refuse!("the input is over the limit of {} MiB", MAX_INPUT / MIB);
    }
    Ok(())
}

pub(crate) fn allow_output(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_OUTPUT {
        refuse!("the output to check is over the limit of {} MiB", MAX_OUTPUT / MIB);
    }
    Ok(())
}

pub(crate) fn long_line(line: usize) -> Problem {
    let message =
        format!("this line is over the limit of {} MiB, so reading stops here", MAX_LINE / MIB);
    Problem { line, column: 1, message, is_refusal: true }
}

/// Refuses the first line that is over [`MAX_LINE`].
pub(crate) fn allow_lines(text: &str) -> Result<(), Problem> {
    let mut start = 0;
    while let Some(window) = text.as_bytes().get(start..=start + MAX_LINE) {
        let Some(end) = window.iter().rposition(|&byte| is_line_end(byte)) else {
            let mut before = Lines::new(&text[..start]);
            before.by_ref().for_each(drop);
            return Err(long_line(before.number));
        };
        start += end + 1;
    }
    Ok(())
}

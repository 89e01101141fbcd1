//! How much text is taken. Each size is checked before the text is parsed.

use memchr::memrchr2;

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

/// Where the first line starts that is over [`MAX_LINE`].
pub(crate) fn find_long_line(text: &str) -> Option<usize> {
    let mut start = 0;
    loop {
        match memrchr2(b'\n', b'\r', text.as_bytes().get(start..=start + MAX_LINE)?) {
            Some(end) => start += end + 1,
            None => return Some(start),
        }
    }
}

//! Cuts a stream of bytes into batches of whole lines.

use std::io::{self, ErrorKind, Read};

use super::decode::Decoder;
use super::limits::{MAX_LINE, allow_input};
use super::lines::{is_line_end, line_length};

/// Large enough to make reads cheap, and small enough to stay in the processor's cache.
const READ_SIZE: usize = 64 << 10;

pub(crate) struct Batches<R> {
    source: R,
    decoder: Decoder,
    chunk: Vec<u8>,
    /// UTF-8 that has been read. The first `given` bytes are the current batch.
    pending: Vec<u8>,
    given: usize,
    /// The current batch ends in CR, so a LF that comes next is part of the same line end.
    after_cr: bool,
    ended: bool,
    bytes_read: usize,
    pub kind: Batch,
}

/// What the current batch holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Batch {
    Lines,
    /// The lines before one that is over [`MAX_LINE`].
    LongLine,
    End,
}

impl<R: Read> Batches<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            decoder: Decoder::default(),
            chunk: vec![0; READ_SIZE],
            pending: Vec::new(),
            given: 0,
            after_cr: false,
            ended: false,
            bytes_read: 0,
            kind: Batch::Lines,
        }
    }

    /// Waits for one whole line, and makes a batch of all the whole lines that came with it.
    pub fn advance(&mut self) -> io::Result<Batch> {
        self.pending.drain(..std::mem::take(&mut self.given));
        self.extend()
    }

    /// As [`Batches::advance`], but the lines are added to the current batch.
    pub fn extend(&mut self) -> io::Result<Batch> {
        let before = self.given;
        while self.given == before && !self.ended {
            let old = self.pending.len();
            self.read()?;
            let new = &self.pending[old..];
            if old - before + line_length(new) > MAX_LINE {
                self.kind = Batch::LongLine;
                return Ok(self.kind);
            } else if self.ended {
                self.given = self.pending.len();
            } else if let Some(end) = new.iter().rposition(|&byte| is_line_end(byte)) {
                self.given = old + end + 1;
            }
        }
        self.after_cr = self.pending.ends_with(b"\r");
        self.kind = if self.given == before { Batch::End } else { Batch::Lines };
        Ok(self.kind)
    }

    /// The current batch, as UTF-8.
    pub fn current(&self) -> &[u8] {
        &self.pending[..self.given]
    }

    /// The current batch, and the start of the long line after it if there is one.
    pub fn seen(&self) -> &[u8] {
        if self.kind == Batch::LongLine { &self.pending } else { self.current() }
    }

    /// The current batch, with everything that follows it.
    pub fn rest(mut self) -> io::Result<Vec<u8>> {
        loop {
            allow_input(self.bytes_read).map_err(io::Error::other)?;
            if self.ended {
                return Ok(self.pending);
            }
            self.read()?;
        }
    }

    fn read(&mut self) -> io::Result<()> {
        let length = match self.source.read(&mut self.chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read?,
        };
        self.bytes_read = self.bytes_read.saturating_add(length);
        self.ended = length == 0;
        let old = self.pending.len();
        self.decoder.push(&self.chunk[..length], self.ended, &mut self.pending);
        if let Some(&first) = self.pending.get(old)
            && std::mem::take(&mut self.after_cr)
            && first == b'\n'
            // Where the batch has been extended, its CR is still there for the LF to join.
            && old == 0
        {
            self.pending.remove(0);
        }
        Ok(())
    }
}

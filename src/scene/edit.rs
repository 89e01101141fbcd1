//! The changes that the page's controls make to a link. A change that is refused changes nothing.

use super::link::{Link, Mode};
use super::position::Position;
use crate::error::{Error, refuse};
use crate::typed::{HAS_READER, Typed};
use crate::{Board, Leaper, MAX_SIDE, Search, Square};

/// The fewest moves that a puzzle takes.
const PUZZLE_MOVES: usize = 3;

impl Link {
    /// Makes one change. `key` names a control, or else a key of the link.
    pub fn edit(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let Position { board, leaper, labels, .. } = &self.position;
        let (width, height, value) = (board.width(), board.height(), value.trim_ascii());
        let square = || if value.is_empty() { Ok(None) } else { board.named(value).map(Some) };
        match key {
            "from" => self.set_ends(square()?, self.position.to),
            "to" => self.set_ends(self.position.from, square()?),
            "new-start" => self.set_ends(square()?, None),
            "squares" if value.is_empty() => self.set_ends(None, None),
            "squares" if HAS_READER => self.ask(Typed::read(value, board, *labels)?),
            "puzzle" => self.deal(value.parse().unwrap_or_default()),
            "hop" => self.hop(board.named(value)?),
            "blocked" if value.is_empty() => {
                self.set_blocked(Board::open(width, height), &[], true)
            }
            "blocked" if HAS_READER => self.set_blocked(
                Board::open(width, height),
                &Typed::list(value, board, *labels)?,
                true,
            ),
            "block" => self.set_blocked(board.clone(), &[board.named(value)?], true),
            "unblock" => self.set_blocked(board.clone(), &[board.named(value)?], false),
            "width" => self.resize(length(value, "width", 1)?, height),
            "height" => self.resize(width, length(value, "height", 1)?),
            "piece" => self.set_piece(value.parse()),
            "a" => self.set_piece(Leaper::new(length(value, "length", 0)?, leaper.b.into())),
            "b" => self.set_piece(Leaper::new(leaper.a.into(), length(value, "length", 0)?)),
            "undo" => {
                // An illegal hop goes together with all that follow it.
                self.hops.truncate(self.legal_hops().count() + 1);
                self.hops.pop();
                Ok(())
            }
            _ => self.set(key, value),
        }
    }

    /// Takes typed squares as the ends, and a typed path as the learner's hops.
    pub(super) fn ask(&mut self, typed: Typed) -> Result<(), Error> {
        self.set_ends(Some(typed.from), typed.to)?;
        self.position.labels = typed.labels;
        if let Some(hops) = typed.hops {
            (self.mode, self.hops) = (Mode::Try, hops);
        }
        Ok(())
    }

    /// The hops before the first that is illegal.
    pub(super) fn legal_hops(&self) -> impl Iterator<Item = Square> {
        let mut at = self.position.from;
        self.hops.iter().map_while(move |&hop| {
            let is_legal = self.position.jumps(at?).contains(&hop?);
            at = hop;
            hop.filter(|_| is_legal)
        })
    }

    fn set_ends(&mut self, from: Option<Square>, to: Option<Square>) -> Result<(), Error> {
        let position = &mut self.position;
        // Only a change is refused, since a judge's map may already have the end blocked.
        for (square, before, role) in [(from, position.from, "start"), (to, position.to, "end")] {
            if let Some(square) =
                square.filter(|&new| Some(new) != before && !position.board.is_open(new))
            {
                refuse!("{} is blocked, so it cannot be the {role}", position.name(square));
            }
        }
        if self.mode == Mode::All && (from != position.from || to.is_none()) {
            self.mode = Mode::Route;
        }
        (position.from, position.to) = (from, to);
        self.start_over();
        Ok(())
    }

    fn hop(&mut self, to: Square) -> Result<(), Error> {
        let Position { board, leaper, from, .. } = &self.position;
        let Some(at) = self.legal_hops().last().or(*from) else { return Ok(()) };
        let (here, there) = (self.position.name(at), self.position.name(to));
        if !self.position.is_leap(at, to) {
            refuse!("{there} is not one {leaper} move from {here}: choose a marked square");
        } else if !board.is_open(to) {
            refuse!("{there} is blocked: choose a marked square");
        }
        self.hops.truncate(self.legal_hops().count());
        self.hops.push(Some(to));
        Ok(())
    }

    /// Takes `board`, with these squares blocked or unblocked.
    fn set_blocked(
        &mut self,
        mut board: Board,
        squares: &[Square],
        is_blocked: bool,
    ) -> Result<(), Error> {
        let position = &self.position;
        for &square in squares {
            for (end, role) in [(position.from, "start"), (position.to, "end")] {
                if is_blocked && end == Some(square) && position.board.is_open(square) {
                    refuse!("{} is the {role}, so it cannot be blocked", position.name(square));
                }
            }
            board.set_blocked(square, is_blocked);
        }
        self.position.board = board;
        self.start_over();
        Ok(())
    }

    /// Keeps the squares that fit the new size, and the view, unless the board is now too large for it.
    fn resize(&mut self, width: usize, height: usize) -> Result<(), Error> {
        let position = &mut self.position;
        let mut board = Board::new(width, height)?;
        for square in position.board.blocked() {
            if board.contains(square) {
                board.set_blocked(square, true);
            }
        }
        position.from = position.from.filter(|&from| board.contains(from));
        position.to = position.to.filter(|&to| board.contains(to));
        position.board = board;
        if position.is_picture() && self.mode.needs_squares() {
            self.mode = Mode::Route;
        }
        self.start_over();
        Ok(())
    }

    fn set_piece(&mut self, leaper: Result<Leaper, Error>) -> Result<(), Error> {
        self.position.leaper = leaper?;
        self.start_over();
        Ok(())
    }

    /// Chooses two other ends that are a few moves apart. `random` decides which.
    fn deal(&mut self, random: u32) -> Result<(), Error> {
        let Position { board, leaper, from, to, .. } = &self.position;
        let area = board.area();
        let (first_start, end_choice) = (random as usize % area, random as usize / area);
        // Every start is tried once, wrapping round, until one has a far end.
        for start in board.squares().skip(first_start).chain(board.squares().take(first_start)) {
            let search = Search::new(board, *leaper, start);
            let far = search.visited().filter(|&(_, moves)| moves >= PUZZLE_MOVES);
            let ends: Vec<_> =
                far.filter(|&(end, _)| (Some(start), Some(end)) != (*from, *to)).collect();
            if !ends.is_empty() {
                return self.set_ends(Some(start), Some(ends[end_choice % ends.len()].0));
            }
        }
        refuse!("No two squares here are {PUZZLE_MOVES} moves apart: change the board or the piece")
    }

    /// Forgets what belonged to the position before.
    fn start_over(&mut self) {
        (self.route, self.step) = (1, 0);
        self.hops.clear();
        self.faulty.clear();
    }
}

/// A side of the board, or a length of the leap.
fn length(text: &str, what: &str, least: usize) -> Result<usize, Error> {
    match text.trim().parse() {
        Ok(length) if (least..=MAX_SIDE).contains(&length) => Ok(length),
        _ => refuse!("Type a {what} from {least} to 2,048"),
    }
}

//! The changes that the page's controls make to a link. A change that is refused changes nothing.

use super::link::{Link, Mode};
use super::position::Position;
use crate::error::{Error, refuse};
use crate::labels::Labels;
use crate::typed::Typed;
use crate::{Board, Leaper, MAX_SIDE, Search, Square};

/// The fewest moves that a puzzle takes.
const PUZZLE_MOVES: usize = 3;

impl Link {
    /// Makes one change. `key` names a control, or else a key of the link.
    pub fn edit(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let Position { board, leaper, labels, from, to } = &self.position;
        let (width, height, value) = (board.width(), board.height(), value.trim_ascii());
        let square = || if value.is_empty() { Ok(None) } else { board.named(value).map(Some) };
        let asked = from.zip(*to).map(Into::into);
        match key {
            "from" => self.set_ends(square()?, *to)?,
            "to" => self.set_ends(*from, square()?)?,
            "new-start" => self.set_ends(square()?, None)?,
            "squares" if value.is_empty() => self.set_ends(None, None)?,
            "squares" => self.ask(Typed::read(value, board, *labels, asked)?)?,
            "puzzle" => self.deal(value.parse().unwrap_or_default())?,
            "hop" => self.hop(board.named(value)?)?,
            "blocked" => {
                let squares = Typed::list(value, board, *labels)?;
                self.set_blocked(Board::open(width, height), &squares, true)?;
            }
            "block" => self.set_blocked(board.clone(), &[board.named(value)?], true)?,
            "unblock" => self.set_blocked(board.clone(), &[board.named(value)?], false)?,
            // A whole size or piece may be typed in the field for half of it.
            "width" | "height" if value.contains(['x', 'X', '×']) => self.resize(value.parse()?),
            "width" => self.resize(Board::open(length(value, "width", 1)?, height)),
            "height" => self.resize(Board::open(width, length(value, "height", 1)?)),
            "piece" => self.set_piece(value.parse()?),
            "a" | "b" if value.contains([',', ' ']) => self.set_piece(value.parse()?),
            "a" => self.set_piece(Leaper::new(length(value, "length", 0)?, leaper.b)?),
            "b" => self.set_piece(Leaper::new(leaper.a, length(value, "length", 0)?)?),
            "labels" => self.relabel(value.parse()?),
            "undo" if self.start.is_none() => {
                // An illegal move goes together with all that follow it.
                self.hops.truncate(self.trail().len());
                self.hops.pop();
                self.count = None;
            }
            "undo" | "forget-path" => self.forget_path(),
            _ => self.set(key, value)?,
        }
        Ok(())
    }

    /// Takes typed squares as the ends, and a typed path as the learner's.
    pub(super) fn ask(&mut self, typed: Typed) -> Result<(), Error> {
        let Typed { labels, from, to, path, count } = typed;
        let board = &self.position.board;
        if let Some((start, _)) = path.as_ref().filter(|(start, _)| !board.is_open(*start)) {
            refuse!("{} is blocked, so a path cannot start there", labels.name(board, *start));
        }
        self.set_ends(Some(from), to)?;
        self.position.labels = labels;
        if let Some((start, hops)) = path {
            let joins_ends = start == from && hops.last() == Some(&to.map(Square::point));
            self.start = (!joins_ends).then_some(start);
            self.count = count.filter(|&count| !joins_ends || count != hops.len() as u64);
            (self.mode, self.hops) = (Mode::Try, hops);
        }
        Ok(())
    }

    /// The learner's squares from the start, up to the first illegal move.
    fn trail(&self) -> Vec<Square> {
        self.position.from.map_or(Vec::new(), |from| self.position.trail(from, &self.hops))
    }

    /// Squares keep their places. But a path that is off the board under the old labels, and on it under
    /// the new, keeps its numbers: those labels are the ones that it was written in.
    fn relabel(&mut self, labels: Labels) {
        let board = self.position.board.clone();
        let leaves_board = self.hops.iter().flatten().any(|&point| board.at(point).is_none());
        let fits = |&pair: &[i64; 2]| {
            board.at(labels.place(&board, pair)).is_some_and(|square| board.is_open(square))
        };
        if leaves_board
            && labels != Labels::Chess
            && self.numbers().is_some_and(|pairs| pairs.iter().all(fits))
        {
            self.keep_numbers(board, labels);
        }
        self.position.labels = labels;
    }

    /// Moves the ends and the path to where their numbers are on another board, or under other labels.
    fn keep_numbers(&mut self, board: Board, labels: Labels) {
        let old = &self.position;
        let moved = |point| labels.place(&board, old.labels.numbers(&old.board, point));
        let [from, to, start] =
            [old.from, old.to, self.start].map(|square| board.at(moved(square?.point())));
        self.hops.iter_mut().flatten().for_each(|point| *point = moved(*point));
        if start.is_some() != self.start.is_some() {
            self.forget_path();
        }
        self.start = start;
        self.position = Position { board, from, to, labels, ..self.position };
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
        let (Position { board, leaper, .. }, trail) = (&self.position, self.trail());
        let (Some(&at), None) = (trail.last(), self.start) else { return Ok(()) };
        let (here, there) = (self.position.name(at), self.position.name(to));
        if !self.position.is_leap(at, to) {
            refuse!("{there} is not one {leaper} move from {here}: choose a marked square");
        } else if !board.is_open(to) {
            refuse!("{there} is blocked: choose a marked square");
        }
        self.hops.truncate(trail.len() - 1);
        self.hops.push(Some(to.point()));
        self.count = None;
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

    /// Takes an open board. What fits it keeps its label, and the view stays unless it is now too large.
    fn resize(&mut self, mut board: Board) {
        let Position { board: old, labels, .. } = &self.position;
        for square in old.blocked() {
            if let Some(square) =
                board.at(labels.place(&board, labels.numbers(old, square.point())))
            {
                board.set_blocked(square, true);
            }
        }
        self.keep_numbers(board, *labels);
        if self.position.is_picture() && self.mode.needs_squares() {
            self.mode = Mode::Route;
        }
        (self.route, self.step, self.faulty) = (1, 0, Vec::new());
    }

    fn set_piece(&mut self, leaper: Leaper) {
        self.position.leaper = leaper;
        self.start_over();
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
        self.forget_path();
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

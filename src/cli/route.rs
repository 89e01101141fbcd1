//! `knight route`: the fewest moves between typed squares, or what is wrong with a typed path.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use clap::Parser;
use knight_moves::scene::{Labels, Link, Mode, Position, Practice, Typed};
use knight_moves::{Board, Leaper, MAX_SIDE, Solution, Square};
use serde_json::{Value, json};

use super::io::{ACCEPTED, REJECTED, print, read};

/// The most bytes of squares that are taken from standard input.
const MOST_READ: usize = 16 << 20;

#[derive(Parser)]
pub struct Args {
    /// The start and the end, such as e2 e4 or 0,0 3,3; or a path to judge; or - for standard input
    #[arg(required = true)]
    squares: Vec<String>,
    /// Width x height, each from 1 to 2048
    #[arg(long, value_name = "SIZE", default_value = "8x8", allow_hyphen_values = true)]
    board: Board,
    /// A leap's two lengths, or knight, camel, zebra or giraffe
    #[arg(long, value_name = "A,B", default_value = "1,2", allow_hyphen_values = true)]
    piece: Leaper,
    /// Squares that cannot be landed on, such as b3,c2
    #[arg(long, value_name = "SQUARES")]
    blocked: Vec<String>,
    /// What coordinates mean: xy or xy1, x and y from 0 or 1; rows0 or rows1, a row from the top and a column
    #[arg(long, value_name = "ID", default_value = "xy")]
    labels: Labels,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    /// The arguments of `knight e2 e4`, if they hold two squares of any board.
    pub fn without_command(args: &[OsString]) -> Option<Self> {
        let args = Self::try_parse_from(args).ok()?;
        let largest = Board::new(MAX_SIDE, MAX_SIDE).ok()?;
        Typed::read(&args.squares.join(" "), &largest, args.labels, None).ok()?.to.map(|_| args)
    }

    fn text(&self) -> io::Result<String> {
        if self.squares != ["-"] {
            return Ok(self.squares.join(" "));
        }
        let bytes = read("-".as_ref(), "the text", MOST_READ)?;
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }

    /// The question, as the page would hold it.
    fn link(&self) -> io::Result<Link> {
        let (board, leaper, labels) = (self.board.clone(), self.piece, self.labels);
        let mut link = Link::to(Position { board, leaper, labels, from: None, to: None });
        link.edit("blocked", &self.blocked.join(" "))
            .map_err(|error| io::Error::other(error.about("--blocked")))?;
        link.edit("squares", &self.text()?).map_err(|error| match &self.squares[..] {
            [file] if Path::new(file).is_file() => {
                io::Error::other(format!("to read a file, run: knight route - < {file}"))
            }
            _ => io::Error::other(error),
        })?;
        Ok(link)
    }
}

pub fn run(args: &Args) -> io::Result<u8> {
    let link = args.link()?;
    let position = &link.position;
    let (Some(from), Some(to)) = (position.from, position.to) else {
        return Err(io::Error::other(
            "a route needs a start and an end, such as: knight route e2 e4",
        ));
    };
    let solution = Solution::find(&position.board, position.leaper, from, to);
    let practice = Practice::new(&link, solution.routes).filter(|_| link.mode == Mode::Try);

    if args.json {
        print(&format_args!("{}\n", json(position, &solution, practice.as_ref())))?;
    } else {
        if let Some(practice) = &practice {
            print(&format_args!("{}\n", practice.sentence))?;
        }
        print(&format_args!("{}\n", position.sentence(from, to, solution.moves()).concat()))?;
        if solution.route.is_some() {
            print(&format_args!("{}\n", position.names(solution.path())))?;
        }
    }
    Ok(if practice.is_none_or(|practice| practice.is_shortest()) { ACCEPTED } else { REJECTED })
}

fn json(position: &Position, solution: &Solution, practice: Option<&Practice>) -> Value {
    let square = |square: &Square| match position.labels {
        Labels::Chess => json!(square.to_string()),
        labels => {
            json!(labels.numbers(&position.board, [square.file() as i64, square.rank() as i64]))
        }
    };
    let mut json = json!({
        "moves": solution.moves(),
        "path": solution.path().iter().map(square).collect::<Value>(),
        "routes": solution.routes,
        "routes_capped": solution.routes_capped,
    });
    if let Some(practice) = practice {
        json["given"] = json!({ "shortest": practice.is_shortest(), "text": practice.sentence });
    }
    json
}

//! Every public item, used as a dependent crate would. A release only ever adds to this file.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::HashSet;
use std::fmt::{Debug, Display};

use knight_moves::judge::{
    self, Answer, Check, Finding, Format, MAX_INPUT, MAX_OUTPUT, Outcome, Problem, Problems,
    Report, Verdict,
};
use knight_moves::{
    Board, Error, Leaper, MAX_SIDE, Route, Routes, Search, Solution, Square, knight_distance,
};

/// The value, once it is shown to have the traits that every public type has.
fn plain<T: Clone + Debug + Send + Sync + Unpin>(value: T) -> T {
    value
}

#[test]
fn squares_boards_and_pieces_keep_their_interface() -> Result<(), Error> {
    const FILE: fn(Square) -> usize = Square::file;
    let square: Square = plain("b3".parse()?);
    assert_eq!((Square::new(1, 2), FILE(square), square.rank()), (Some(square), 1, 2));
    assert_eq!((square.to_string(), MAX_SIDE), ("b3".into(), 2048_usize));

    let mut board: Board = plain(Board::new(3, 4)?);
    let name = String::from("b3");
    board.block("b3")?;
    board.block(&name)?;
    board.block_square(square)?;
    assert!(board.block_square("d1".parse()?).is_err());
    assert_eq!((board.width(), board.height(), board.squares().count()), (3, 4, 12));
    assert_eq!((board.blocked().collect::<Vec<_>>(), board.is_open(square)), (vec![square], false));
    assert_eq!("8x8".parse::<Board>()?.square("b3")?, Board::CHESS.square(&name)?);

    let pieces = HashSet::from([Leaper::KNIGHT, Leaper::CAMEL, Leaper::ZEBRA, Leaper::GIRAFFE]);
    assert!(pieces.contains(&plain(Leaper::new(1, 3)?)) && pieces.contains(&"zebra".parse()?));
    assert_eq!((Leaper::KNIGHT.to_string(), HashSet::from([square]).len()), ("knight".into(), 1));

    let error: Error = plain(board.square("z1").unwrap_err());
    assert_ne!(error.clone().about("from"), error);
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(boxed.to_string().contains("z1"));
    Ok(())
}

#[test]
fn searches_and_routes_keep_their_interface() -> Result<(), Error> {
    let (from, to): (Square, Square) = ("a1".parse()?, "b3".parse()?);
    let search: Search = plain(Search::new(&Board::CHESS, Leaper::KNIGHT, from));
    assert_eq!((search.distance_to(to), search.parent(to)), (Some(1_usize), Some(from)));
    assert_eq!((search.visited().next(), search.farthest()), (Some((from, 0_usize)), 6_usize));

    let route: Route = plain(search.route_to(to).unwrap());
    assert_eq!(
        (route.moves(), route.squares(), route.to_string()),
        (1_usize, &[from, to][..], "a1 b3".into())
    );
    let routes: Routes<'_> = plain(Routes::new(&search, to));
    assert_eq!(
        (routes.count(), routes.is_capped(), Routes::MAX_COUNT),
        (1_u64, false, (1_u64 << 53) - 1)
    );
    assert_eq!(routes.leaps().collect::<Vec<_>>(), [(from, to)]);
    assert!(HashSet::from([route.clone()]).contains(&routes.get(0_u64).unwrap()));

    let solution: Solution = plain(Solution::find(&Board::CHESS, Leaper::KNIGHT, from, to));
    assert_eq!(
        (solution.moves(), solution.path()),
        (knight_distance(&Board::CHESS, from, to), route.squares())
    );
    assert!(solution.to_string().starts_with("To get from a1"));
    let Solution { route: found, routes, routes_capped, .. } = solution;
    assert_eq!((found, routes, routes_capped), (Some(route), 1_u64, false));
    Ok(())
}

#[test]
fn answering_keeps_its_interface() -> Result<(), Box<dyn std::error::Error>> {
    const FIRST: &Format = Format::all()[0];
    const WORDS: [&str; 4] = [FIRST.id(), FIRST.judge(), FIRST.conventions(), FIRST.sample()];
    let format: &'static Format = plain("uva439".parse()?);
    assert_eq!(
        (format, format.to_string(), format!("{format:?}")),
        (FIRST, WORDS[0].into(), WORDS[0].into())
    );
    assert_eq!((MAX_INPUT, MAX_OUTPUT), (16_usize << 20, 256_usize << 20));

    let input = b"e2 e4\ni9 a1\n";
    let answer: Answer = plain(judge::answer(input, Some(format))?);
    let (mut output, mut told) = (Vec::new(), Vec::new());
    let tell = |message: &dyn Display| told.push(message.to_string());
    let report: Report = plain(judge::stream(&input[..], &mut output, None, tell)?);
    assert_eq!((answer.output.as_bytes(), &answer.report), (&output[..], &report));
    assert_eq!(answer, answer.clone());
    assert_ne!(report, Report::default());

    let Report { format: taken, cases, notes, problems, .. } = report;
    assert_eq!((taken, cases, notes), (Some(format), 1_usize, Vec::<String>::new()));
    assert_ne!(plain(Problems::default()), problems);
    assert_eq!(
        (problems.is_empty(), problems.unlisted(), problems.is_refusal()),
        (false, 0_usize, false)
    );
    let problem: Problem = plain(problems.listed()[0].clone());
    assert_eq!((problem.line, problem.column, &problem), (2_usize, 1_usize, &problems.listed()[0]));
    assert_eq!([problem.to_string(), format!("line 2: {}", problem.message)], [&*told[0]; 2]);
    Ok(())
}

#[test]
fn checking_and_generating_keep_their_interface() -> Result<(), Error> {
    let input: String = judge::generate("nakanj".parse()?, 1_u64, Some(1_usize))?;
    let Check { report, verdict, .. } = plain(judge::check(input.as_bytes(), b"9", None)?);
    let verdict: Verdict = plain(verdict.unwrap());
    assert!(verdict.to_string().starts_with(&verdict.headline) && report.cases == 1);
    let Verdict { outcome, findings, advice, wants_fuller_test, .. } = verdict;
    assert_eq!(
        (outcome, advice, wants_fuller_test),
        (Outcome::WrongAnswer, Vec::<String>::new(), false)
    );
    assert_eq!(
        [Outcome::Accepted, Outcome::WrongFormat, plain(outcome)].map(|one| one as u8),
        [0, 1, 2]
    );

    let Finding { text, in_input, in_output, square, .. } = plain(findings[0].clone());
    assert_ne!(text, Finding::default().text);
    assert_eq!(
        (in_input, in_output, square),
        (Some((2_usize, 1_usize)), Some((1_usize, 1_usize)), None::<Square>)
    );
    Ok(())
}

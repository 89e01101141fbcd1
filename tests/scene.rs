//! What the page shows for a link.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::collections::{HashSet, VecDeque};

use knight_moves::judge::Finding;
use knight_moves::scene::{Link, Practice, Scene, ShownCase, Step};
use knight_moves::{Board, Square};

/// The scene, and what was wrong with its link.
fn open_with_faults(link: &str) -> (Scene, Vec<String>) {
    let mut faults = Vec::new();
    let scene = Scene::new(Link::read(link, &mut faults), &mut faults);
    (scene, faults.iter().map(ToString::to_string).collect())
}

fn open(link: &str) -> Scene {
    open_with_faults(link).0
}

/// The link after an edit, or why that was refused.
fn edited(link: &str, key: &str, value: &str) -> String {
    let mut link = Link::read(link, &mut Vec::new());
    let before = link.to_string();
    match link.edit(key, value) {
        Ok(()) => link.to_string(),
        Err(error) => {
            assert_eq!(link.to_string(), before);
            error.to_string()
        }
    }
}

fn step(link: &str, number: usize) -> Step {
    open(&format!("{link}&step={number}")).step.unwrap()
}

fn practice(hops: &str) -> Practice {
    open(&format!("from=e2&to=e4&view=try&hops={hops}")).practice.unwrap()
}

/// The squares that a scene shows, as tests/links.txt writes them.
fn shown(scene: &Scene) -> String {
    let name = |&index: &usize| Square::new(index % scene.width, index / scene.width).unwrap();
    let names = |indices: &[usize]| {
        indices.iter().map(|index| name(index).to_string()).collect::<Vec<_>>().join(" ")
    };
    if let Some(step) = &scene.step {
        let is_at = |place, index: usize| {
            scene.cells[index].visit.as_ref().is_some_and(|visit| visit.place == place)
        };
        let queue: Vec<_> = (step.taken..step.queued)
            .map(|place| (0..scene.cells.len()).find(|&index| is_at(place, index)).unwrap())
            .collect();
        format!("at [{}] queue [{}]", names(step.current.as_slice()), names(&queue))
    } else if let Some(practice) = &scene.practice {
        format!("hops [{}]", names(&practice.trail))
    } else {
        format!("route [{}]", names(&scene.route))
    }
}

#[test]
fn stored_links_show_what_they_always_did() {
    let mut lines = include_str!("links.txt").lines().skip_while(|line| !line.starts_with('#'));
    while let Some(link) = lines.next() {
        let scene = open(link);
        assert_eq!(shown(&scene), lines.next().unwrap().trim(), "{link}");
        assert_eq!(shown(&open(&scene.link)), shown(&scene), "{link}");
    }
}

#[test]
fn a_link_is_written_in_its_shortest_form() {
    let long = "#to=H8&utm=1&from=a1&board=8x8&piece=knight&route=1&blocked=e4%2Cc2,c2&view=";
    assert_eq!(open(long).link, "from=a1&to=h8&blocked=c2,e4");
    let full = "from=a1&to=h8&board=10x9&piece=1,3&blocked=c2&labels=xy&route=2&view=distances,search,parents&step=4&hops=b4,off";
    assert_eq!(open(full).link, full);
    assert_eq!(open("").link, "");
}

#[test]
fn a_link_that_was_mangled_on_its_way_opens_as_the_clean_one() {
    for link in [
        "#from%3De2%26to%3De4",
        "#from%253De2%2526to%253De4",
        "#from=e2%26to=e4",
        "#from=e2&amp;to=e4",
        "#from=e2&amp;amp;to=e4",
        "#from=e2&to=e4.",
        "#from=e2&to=e4%22),",
        "#?FROM=e2&to=e4&",
    ] {
        let (scene, faults) = open_with_faults(link);
        assert_eq!((&*scene.link, faults), ("from=e2&to=e4", vec![]), "{link}");
    }
}

#[test]
fn a_bad_link_keeps_what_is_good_and_says_what_was_not() {
    let cases = [
        ("from=i9&to=a1", "to=a1", r#"from: "i9" is not a square: files run a to h"#),
        (
            "from=a1&board=2049x1",
            "from=a1",
            r#"board: "2049x1" is not a size: write width x height"#,
        ),
        ("piece=0,0", "", "piece: a (0,0)-leaper never moves"),
        ("from=b3&blocked=b3", "blocked=b3", "from: b3 is blocked, so it cannot be the start"),
        ("blocked=b3,z1,c2", "blocked=c2,b3", r#"blocked: "z1" is not a square"#),
        (
            "from=a1&to=h8&route=109",
            "from=a1&to=h8",
            "there is no route 109: they run from 1 to 108",
        ),
        (
            "from=a1&to=a1&step=2",
            "from=a1&to=a1&view=search",
            "there is no step 2: they run from 0 to 1",
        ),
        ("view=%3Cb%3E,distances", "view=distances", r#"view: "<b>" is not one of distances"#),
        ("view=try,all", "view=try", r#"view: "all" cannot be shown together with "try""#),
        ("board=27x8&view=all", "board=27x8", r#"view: "all" needs a board of at most 26"#),
        (
            "board=1000x1000&to=zzz1",
            "board=1000x1000",
            r#"to: "zzz1" is not a square: the last square of this board is "all1000""#,
        ),
        ("form=e2&to=e4", "to=e4", r#""form" is not a key: use board, labels"#),
        ("e2-e4", "from=e2&to=e4", r#""e2-e4" has no key, and was read as the squares"#),
        ("from=a1&top", "from=a1", r#""top" has no key, and was left out"#),
    ];
    for (link, kept, message) in cases {
        let (scene, faults) = open_with_faults(link);
        assert_eq!(scene.link, kept);
        assert!(faults.len() == 1 && faults[0].starts_with(message), "{faults:?}");
    }
}

#[test]
fn the_problem_to_test_is_read_but_not_written_back() {
    let (scene, faults) = open_with_faults("test=poj1915&from=a1");
    assert_eq!((&*scene.link, faults.len()), ("from=a1", 0));
}

#[test]
fn typed_squares_give_their_link_or_their_message() {
    let lines: Vec<_> =
        include_str!("squares.txt").lines().skip(2).filter(|line| !line.is_empty()).collect();
    assert!(lines.len() > 60);
    for entry in lines.chunks(2) {
        let (before, text) = entry[0].split_once(" | ").unwrap_or(("", entry[0]));
        let mut result = edited(before, "squares", &text.replace(" / ", "\n"));
        if let (Some(practice), true) = (open(&result).practice, entry[1].contains(" | ")) {
            result = format!("{result} | {}", practice.sentence);
        }
        assert_eq!(result, entry[1].trim(), "{text}");
    }
}

#[test]
fn coordinates_follow_the_labels_and_names_follow_the_board() {
    assert_eq!(edited("labels=rows1", "squares", "1 1 2 3"), "from=a8&to=c7&labels=rows1");
    assert_eq!(
        edited("labels=rows0&board=3x5", "squares", "(4, 2)"),
        "from=c1&board=3x5&labels=rows0"
    );
    assert_eq!(edited("labels=xy", "squares", "e2 e4"), "from=e2&to=e4");
    assert_eq!(edited("board=400x8", "squares", "Ng1 a1"), "from=ng1&to=a1&board=400x8");
    assert_eq!(
        edited("labels=rows1", "squares", "0 0 3 3"),
        r#""0 0" is off the board: rows run 1 to 8, and columns 1 to 8"#
    );
}

#[test]
fn an_edit_is_made_whole_or_refused_in_plain_words() {
    let cases = [
        ("from=a1&to=h8&route=2", "blocked", "b3 c2", "from=a1&to=h8&blocked=c2,b3"),
        (
            "",
            "blocked",
            "b3 [2,1]",
            r#""b3" stands among coordinates: write all the squares one way"#,
        ),
        ("from=a1", "blocked", "b3,a1", "a1 is the start, so it cannot be blocked"),
        ("to=h8&labels=xy", "block", "h8", "[7,7] is the end, so it cannot be blocked"),
        ("blocked=b3", "new-start", "b3", "b3 is blocked, so it cannot be the start"),
        ("from=a1&blocked=b3", "to", "b3", "b3 is blocked, so it cannot be the end"),
        ("", "width", "", "Type a width from 1 to 2,048"),
        (
            "piece=0,2",
            "b",
            "0",
            "a (0,0)-leaper never moves: the lengths run from 0 to 2048, but cannot both be 0",
        ),
        ("from=a1&to=h8&blocked=b2,g7", "width", "5", "from=a1&board=5x8&blocked=b2"),
        ("from=a1", "width", "10x12", "from=a1&board=10x12"),
        ("", "a", "1,3", "piece=1,3"),
        (
            "from=a8&to=c7&blocked=a1,b6&labels=rows1",
            "height",
            "5",
            "from=a5&to=c4&board=8x5&blocked=b3&labels=rows1",
        ),
        (
            "from=g7&to=h6&labels=xy&hops=8:7,h6",
            "labels",
            "xy1",
            "from=f6&to=g5&labels=xy1&hops=h7,g5",
        ),
        (
            "from=g7&to=h6&labels=xy&hops=8:7,h6",
            "width",
            "9",
            "from=g7&to=h6&board=9x8&labels=xy&hops=i8,h6",
        ),
        ("from=g7&to=h5&labels=xy&hops=h5", "labels", "xy1", "from=g7&to=h5&labels=xy1&hops=h5"),
        ("from=a1&to=d4&start=d4&hops=b3,a1&count=3", "undo", "", "from=a1&to=d4"),
        ("from=a1&view=distances,search", "height", "27", "from=a1&board=8x27&view=distances"),
        ("from=a1&to=h8&view=all", "new-start", "e6", "from=e6"),
        ("from=a1&to=h8&view=all", "to", "e6", "from=a1&to=e6&view=all"),
        (
            "from=a1&to=h8&hops=b3",
            "hop",
            "b4",
            "b4 is not one knight move from b3: choose a marked square",
        ),
        ("from=a1&to=h8&hops=b3,b4,c6", "hop", "c5", "from=a1&to=h8&hops=b3,c5"),
        ("from=a1&to=h8&hops=b3,b4,c6", "undo", "", "from=a1&to=h8&hops=b3"),
        ("from=a1&to=h8&hops=b3,c5", "undo", "", "from=a1&to=h8&hops=b3"),
        (
            "board=2x2",
            "puzzle",
            "7",
            "No two squares here are 3 moves apart: change the board or the piece",
        ),
    ];
    for (link, key, value, expected) in cases {
        assert_eq!(edited(link, key, value), expected);
    }
}

#[test]
fn a_puzzle_is_a_new_pair_of_three_moves_or_more() {
    let mut links = vec!["board=4x3&blocked=a1".to_owned()];
    for random in 0..200_u32 {
        let link = edited(
            &links[links.len() - 1],
            "puzzle",
            &random.wrapping_mul(0x9e37_79b9).to_string(),
        );
        assert!(open(&link).route.len() > 3 && Some(&link) != links.last(), "{link}");
        links.push(link);
    }
    assert!(links.iter().collect::<HashSet<_>>().len() > 30);
}

#[test]
fn the_sentence_speaks_of_what_is_shown() {
    let cases = [
        ("to=e4", "The end is e4. Now choose the start."),
        ("from=a1&piece=camel", "The camel is on a1. Now choose the end."),
        ("from=a1&board=30x30", "Every square's distance from a1."),
        ("from=a8&labels=rows1&view=distances", "Every square's distance from (1, 1)."),
        ("from=a1&to=d4&labels=xy", "To get from [0,0] to [3,3] takes 2 knight moves."),
    ];
    for (link, sentence) in cases {
        assert_eq!(open(link).sentence.concat(), sentence);
    }
    assert!(open("from=a1&to=h7&piece=1,3").farthest.is_some());
    assert!(open("from=a1&to=h7&piece=1,3&view=search").farthest.is_none());
}

#[test]
fn each_step_is_what_a_textbook_search_does() {
    for link in
        ["from=a1&to=h8", "from=d4&to=a1&blocked=b3,c2", "from=b2&board=6x5", "from=c3&to=c3"]
    {
        let position = Link::read(link, &mut Vec::new()).position;
        let board: &Board = &position.board;
        let index = |square: Square| square.rank() * board.width() + square.file();
        let mut marked = vec![position.from.unwrap()];
        let (mut queue, mut number) = (VecDeque::from(marked.clone()), 0);
        while let Some(square) = queue.pop_front() {
            number += 1;
            let mut new = Vec::new();
            for (dx, dy) in common::KNIGHT.into_iter().filter(|_| Some(square) != position.to) {
                let next = Square::new(
                    (square.file() as i64 + dx) as usize,
                    (square.rank() as i64 + dy) as usize,
                );
                new.extend(next.filter(|next| board.is_open(*next) && !marked.contains(next)));
            }
            marked.extend(&new);
            queue.extend(&new);

            let step = step(link, number);
            assert_eq!(
                (step.current, step.taken, step.queued),
                (Some(index(square)), number, marked.len())
            );
            assert_eq!(step.new, new.into_iter().map(index).collect::<Vec<_>>());
            if Some(square) == position.to {
                break;
            }
        }
        let last = step(link, step(link, 0).last);
        assert_eq!(last.walk, open(link).route);
        assert_eq!(last.number, number + last.walk.len().checked_sub(1).unwrap_or(1));
    }
}

#[test]
fn each_kind_of_step_has_its_lines_and_its_sentence() {
    let said = |link, number| {
        let step = step(link, number);
        let lines: Vec<_> = step.lines.iter().map(|line| line.0).collect();
        format!("{}: {}", lines.join(" "), step.sentence)
    };
    let link = "from=a1&to=c2";
    assert_eq!(
        said(link, 0),
        "start: Clear every mark. Mark the start, a1, at distance 0, and queue it."
    );
    assert_eq!(
        said(link, 1),
        "take leaps bounds distance queue: Take a1, at distance 0, off the queue: mark and queue b3 and c2."
    );
    assert!(said(link, 2).starts_with("take leaps bounds seen distance queue: "));
    assert_eq!(said(link, 3), "take found: Take c2 off the queue: it is the end, 1 move away.");
    assert_eq!(said(link, 4), "walk: The parent of c2 is a1, the start: the route is complete.");
    let link = "from=b2&to=a1&board=3x3";
    assert_eq!(
        said(link, 1),
        "take leaps bounds: Take b2, at distance 0, off the queue: every leap is blocked or off the board."
    );
    assert_eq!(
        said(link, 2),
        "empty: The queue is empty after 1 square: a1 was never reached, so there is no route."
    );
    assert_eq!(step("from=a1&to=h8", 0).stops, [0, 1, 3, 12, 32, 53, 63, 64, 70]);
}

#[test]
fn a_learner_hears_whether_the_route_can_still_be_shortest() {
    assert_eq!(
        practice("").sentence,
        "Move from e2 to a marked square. In how few moves can you reach e4?"
    );
    assert_eq!(practice("c3").sentence, "On c3 this can still be a shortest route.");
    assert_eq!(
        practice("c3,e4").sentence,
        "You reached e4 in 2 moves. That is one of the shortest routes."
    );
    assert_eq!(practice("d4").sentence, "On d4 this can no longer be a shortest route.");
    assert_eq!(
        practice("d4,e6,g5,e4").sentence,
        "From e2 to e4 you took 4 moves, 2 more than the shortest, which takes 2. You strayed at move 1."
    );
    assert!(practice("c3,e4").jumps.is_empty());
    assert_eq!(practice("c3,e4,f6,e4").strayed, Some(3));
}

#[test]
fn an_illegal_hop_is_named_with_its_reason() {
    assert_eq!(practice("c3,c4,e4").sentence, "Move 2 is illegal: c3 to c4 is not a knight move.");
    assert_eq!(practice("g1,off,e4").sentence, "Move 2 is illegal: from g1 it leaves the board.");
    assert_eq!(practice("c3,e4&blocked=c3").sentence, "Move 1 is illegal: c3 is blocked.");
    assert!(!practice("c3,e4,e5").is_shortest());
}

#[test]
fn a_judges_case_is_drawn_upright_in_the_judges_coordinates() {
    let show = |input: &str, line, column| {
        ShownCase::at(input, None, Some((line, column)), &Finding::default(), Vec::new())
    };
    let sentence = |input, line, column| {
        let link = show(input, line, column).unwrap().scene.unwrap().link;
        let sentence = open(&link).sentence.concat();
        (link, sentence)
    };
    assert_eq!(
        sentence("3\n#..\n..K\n...", 1, 1).1,
        "No route from (2, 3) to (1, 1), which is blocked."
    );
    let maze = sentence("3\n..#\n...\n.K.", 3, 1);
    assert_eq!(maze.0, "from=b1&to=a3&board=3x3&blocked=c3&labels=rows1");
    assert_eq!(maze.1, "To get from (3, 2) to (1, 1) takes 1 knight moves.");
    assert_eq!(
        sentence("2\n8\n0 0\n1 1\n5\n0 0\n4 1", 6, 1).0,
        "from=a5&to=b1&board=5x5&labels=rows0"
    );
    assert_eq!(
        sentence("1\n42 1337", 2, 1).1,
        "To get from (42, 1337) to (1, 1) takes 669 knight moves."
    );
    assert_eq!(sentence("e2 e4 a1 b2", 1, 6).0, "from=e2&to=e4");
    assert_eq!(sentence("e2 e4 a1 b2", 1, 7).0, "from=a1&to=b2");
    assert_eq!(
        sentence("x = -3, y = 1", 1, 1).1,
        "To get from [0,0] to [-3,1] takes 2 knight moves."
    );
    assert_eq!(
        sentence("2 1\n3 3", 1, 1),
        (
            "from=b1&to=c3&labels=xy1".into(),
            "To get from [2,1] to [3,3] takes 1 knight moves.".into()
        )
    );
    assert!(show("e2 e4\ni9 a1\nb1 c3", 2, 1).is_none());
    let far = show("1\n1 1000000000", 2, 1).unwrap();
    assert_eq!(far.caption.unwrap(), "This case takes 500000001 moves, and is too large to draw.");
}

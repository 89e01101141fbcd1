//! Each judge format: its samples, its untidy forms, its errors and its limits.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::invariants::answering;
use common::samples;
use knight_moves::judge::{Answer, Format, MAX_INPUT, answer};

fn auto(input: impl AsRef<[u8]>) -> Answer {
    answer(input.as_ref(), None).unwrap()
}

fn messages(answer: &Answer) -> Vec<String> {
    answer.report.problems.listed().iter().map(ToString::to_string).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_sample_is_recognised_and_answered_byte_for_byte() {
    let samples = samples::all();
    for sample in &samples {
        let answer = auto(&sample.input);
        assert_eq!(answer.report.format, Some(sample.format));
        assert_eq!(messages(&answer), [""; 0]);
        assert_eq!(answer.output, sample.output);
    }
    for format in common::judges() {
        assert!(samples.iter().any(|sample| sample.input == format.sample()), "{format}");
    }
}

#[test]
fn untidy_input_gives_the_clean_output_in_every_format() {
    let full_width =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    for samples::Sample { input, output, .. } in samples::all() {
        let texts = [
            input.to_uppercase(),
            format!("\n \n{}", input.replace('\n', "\n\n\t\n")),
            format!("  {}", input.replace(' ', " \t  ").replace('\n', " \t\n ")),
            input.replace(' ', "\u{a0}\u{3000}"),
            input.chars().map(full_width).collect(),
            input.chars().flat_map(|c| [c, '\u{200b}']).collect(),
            input.replace('\n', "\r\n"),
            input.replace('\n', "\r"),
            input.trim_end().to_owned(),
            format!("{input}\x1a"),
            format!("{}\x1a", input.trim_end()),
            format!("\u{feff}{input}"),
        ];
        let windows = input.replace('\n', "\r\n");
        let encoded = [utf16(&windows, u16::to_le_bytes), utf16(&input, u16::to_be_bytes)];
        for untidy in texts.map(String::into_bytes).iter().chain(&encoded) {
            let answer = auto(untidy);
            assert_eq!((messages(&answer), &answer.output), (vec![], &output), "{untidy:?}");
            answering(untidy, None, 1);
        }
    }
}

#[test]
fn a_heading_is_skipped_with_a_note() {
    for samples::Sample { input, output, .. } in samples::all() {
        for heading in ["Sample Input", "Sample Input 1", "样例输入", "from,to"] {
            let text = format!("\n{heading}\n\n{input}");
            let answer = auto(&text);
            assert_eq!((messages(&answer), &answer.output), (vec![], &output));
            assert_eq!(
                answer.report.notes,
                [format!("skipped the heading \"{heading}\" on line 2")]
            );
            answering(text.as_bytes(), None, 3);
        }
    }
}

#[test]
fn a_sample_that_is_pasted_with_its_output_is_answered_with_a_note() {
    for samples::Sample { input, output, .. } in samples::all() {
        for heading in ["Sample Output", "Output for Sample Input 1:", "输出样例 #1"] {
            let text = format!("Sample Input\n{input}\n{heading}\n{output}");
            let answer = auto(&text);
            assert_eq!((messages(&answer), &answer.output), (vec![], &output));
            assert!(answer.report.notes[1].contains("the sample's output"), "{text}");
            answering(text.as_bytes(), None, 3);
        }
    }
}

#[test]
fn a_picture_is_in_none_of_the_formats() {
    let answer = auto(include_bytes!("../docs/page.png"));
    assert_eq!(
        messages(&answer),
        ["line 1: this is not UTF-8 or UTF-16 text, so it is in none of the formats"]
    );
    assert_eq!(answer.report.format, None);
    // By chance, a line of such a file may start like a square.
    assert_eq!(auto(b"\x89PNG\n\0\0\nb3\n").report.format, None);
}

#[test]
fn a_format_is_found_by_the_names_that_students_know() {
    let names = [
        ("439", "uva439"),
        ("HDU 1372", "uva439"),
        ("boj7562", "poj1915"),
        ("P1443", "luogu1443"),
        ("6798", "ccc10j5"),
    ];
    for (name, id) in names {
        assert_eq!(name.parse::<&Format>().unwrap().id(), id);
    }
}

#[test]
fn squares_may_be_joined_in_many_ways() {
    for pair in [
        "e2,e4",
        "e2; e4",
        "e2-e4",
        "e2 -> e4",
        "e2→e4",
        "e2e4",
        "\"e2\",\"e4\"",
        "“e2” ‘e4’",
        "e2,e4,,\n,,",
    ] {
        assert_eq!(auto(pair).output, auto("e2 e4").output, "{pair}");
        assert_eq!(auto(format!("1\n{pair}")).output, "2\n", "{pair}");
        assert!(auto(format!("1\n{pair}")).report.problems.is_empty(), "{pair}");
    }
    let spreadsheet = auto("\"1\",\n\"e2\",\"e4\"");
    assert_eq!((messages(&spreadsheet), &*spreadsheet.output), (vec![], "2\n"));
    let run_together = auto("E2 E4A1 b2b2 c3a1 h8a1 h7h8 a1b1 c3f6 f6");
    assert_eq!(run_together, auto(Format::all()[0].sample()));
}

#[test]
fn lines_that_are_spelled_alike_get_the_answers_that_each_gets_alone() {
    let spellings =
        ["{} {}\n", "{}\t{} \r\n", "\"{}\",\"{}\"\n", " {}{}\n", "{} -> {}\r", "{} {}\x1a\n"];
    let names = ["a1", "H8", "c7", "E2", "i1", "`1", "a9", "a0", "@4", "b2"];
    for spelling in spellings {
        let pairs = names.iter().flat_map(|from| names.iter().map(move |to| (from, to)));
        let lines: Vec<_> = pairs
            .map(|(from, to)| spelling.replacen("{}", from, 1).replacen("{}", to, 1))
            .collect();
        let alone = |line: &String| answer(line.as_bytes(), Some(Format::all()[0])).unwrap().output;
        let together = auto(lines.concat());
        assert_eq!(together.output, lines.iter().map(alone).collect::<String>(), "{spelling:?}");
        assert_eq!((together.report.cases, together.report.problems.listed().len()), (25, 75));
        assert_eq!(together.report.problems.listed()[74].line, 99);
    }
}

#[test]
fn a_named_format_reads_input_that_lost_its_line_breaks() {
    for samples::Sample { format, input, output } in samples::all() {
        let answer = answer(input.replace('\n', " ").as_bytes(), Some(format)).unwrap();
        assert_eq!((messages(&answer), answer.output), (vec![], output));
    }
}

#[test]
fn empty_input_gives_empty_output() {
    for format in Format::all().iter().copied().map(Some).chain([None]) {
        for input in ["", " \r\n\n", "\u{feff}", "\x1a"] {
            let answer = answer(input.as_bytes(), format).unwrap();
            assert_eq!((messages(&answer), answer.output), (vec![], String::new()));
        }
    }
}

#[test]
fn each_error_gets_its_message_and_the_rest_is_answered() {
    let text = include_str!("errors.txt").replace("\r\n", "\n");
    let entries: Vec<_> = text.split("\n\n").skip(1).collect();
    assert!(entries.len() > 40);
    for entry in entries {
        let mut lines = entry.lines().filter(|line| !line.starts_with('#'));
        let (format, input) = lines.next().unwrap().split_once(": ").unwrap();
        let (input, format) =
            (input.replace(" / ", "\n"), (format != "auto").then(|| format.parse().unwrap()));
        let answer = answer(input.as_bytes(), format).unwrap();
        let short = |line: &str| line.get(21..28).unwrap_or(line).trim().to_owned();
        let output: Vec<_> = answer.output.lines().map(short).collect();
        assert_eq!(output.join(" / "), lines.next().unwrap()[1..].trim(), "{entry}");
        let notes = answer.report.notes.iter().map(|note| format!("note: {note}"));
        assert_eq!(
            messages(&answer).into_iter().chain(notes).collect::<Vec<_>>(),
            lines.collect::<Vec<_>>()
        );
        for &other in &answer.report.other_formats {
            assert!(
                knight_moves::judge::answer(input.as_bytes(), Some(other))
                    .unwrap()
                    .report
                    .problems
                    .is_empty()
            );
        }
        answering(input.as_bytes(), format, 2);
    }
}

#[test]
fn a_problem_has_the_column_of_its_word() {
    let answer = auto("e2 e4\r\n\r\nａ１\u{3000} z9");
    let problem = &answer.report.problems.listed()[0];
    assert_eq!((problem.line, problem.column), (3, 5));
    assert_eq!(auto("输入: e2 z9").report.problems.listed()[0].column, 8);
}

#[test]
fn an_invisible_character_between_cr_and_lf_leaves_two_line_ends() {
    let input = "e2 e4\r\u{feff}\ni9 a1";
    assert_eq!(auto(input).report.problems.listed()[0].line, 3);
    answering(input.as_bytes(), None, 1);
}

#[test]
fn input_that_is_held_back_reads_the_same_in_pieces_of_any_size() {
    for input in [
        "3\r\r\r\n..K\r\n\nx",
        "Sample Input\n; 1\n5 3\n1\n",
        "[0,0] [1,2]\nab cd",
        "\x1a\n6 6\n6 6\n",
        "2a1 b2\nb2 c3\n",
        "Hi\nInput€€€€€€€€: y",
    ] {
        for piece in 1..8 {
            answering(input.as_bytes(), None, piece);
            answering(input.as_bytes(), Some(Format::all()[0]), piece);
        }
    }
}

#[test]
fn bytes_that_are_not_text_spoil_only_their_line() {
    let mut lone_surrogate = utf16("e2 e4\n", u16::to_le_bytes);
    lone_surrogate.extend([0x00, 0xd8, b'\n', 0, b'x']);
    for input in [&b"e2 e4\n\xff\xfe a1\n"[..], b"e2 e4\na\x001\x00", &lone_surrogate] {
        let answer = auto(input);
        assert_eq!(answer.report.cases, 1);
        assert!(
            messages(&answer)[0].starts_with("line 2") && messages(&answer)[0].contains("not text")
        );
        answering(input, None, 1);
    }
}

#[test]
fn quotes_are_short_and_harmless() {
    assert!(
        messages(&auto("e2 e4\n\x1b[\u{202e}\x07"))[0]
            .starts_with(r#"line 2: "\x1b[\u202e\x07" is"#)
    );
    let quoted = format!("line 1: \"{}…\" is", "x".repeat(39));
    assert!(messages(&auto("x".repeat(41) + " e2\ne2 e4"))[0].starts_with(&quoted));
}

#[test]
fn after_100_messages_the_rest_are_counted() {
    let problems = auto(format!("7\n{}", "z9 a1\n".repeat(250))).report.problems;
    assert_eq!((problems.listed().len(), problems.unlisted()), (100, 151));
    assert!(problems.listed()[0].message.starts_with("the count"));
}

#[test]
fn input_is_taken_up_to_16_mib_and_a_line_up_to_1_mib() {
    let mut input = b"e2 e4".to_vec();
    input.resize(MAX_INPUT, b'\n');
    assert_eq!(auto(&input).report.cases, 1);
    input.push(b'\n');
    assert!(answer(&input, None).unwrap_err().to_string().contains("16 MiB"));

    let line = |length: usize| format!("a1 b2\r\n\r\ne2{}e4\r\n", " ".repeat(length - 4));
    assert_eq!(auto(line(1 << 20)).report.cases, 2);
    let input = line((1 << 20) + 1) + "e2 e4";
    assert_eq!(
        messages(&auto(&input)),
        ["line 3: this line is over the limit of 1 MiB, so reading stops here"]
    );
    assert_eq!(auto(&input).report.cases, 1);
    answering(input.as_bytes(), None, 4096);
}

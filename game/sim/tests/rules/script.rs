use crate::seeded;
use driftlight_sim::script::{Script, ScriptError};
use driftlight_sim::skate::Input;
use proptest::prelude::*;

const TEXT: &str = "0 push=1\n30 steer=-0.5 ollie=1 # crouch\n60 ollie=0\n";

fn inputs(bytes: &[u8]) -> Vec<Input> {
    let script = Script::<Input>::parse(bytes).expect("it parses");
    (0..70).map(|tick| script.at(tick)).collect()
}

#[test]
fn a_control_changes_on_its_line_s_tick_and_keeps_its_value() {
    let ticks = inputs(TEXT.as_bytes());
    assert_eq!(ticks[29], Input { push: true, ..Input::default() });
    assert_eq!(ticks[30], Input { push: true, steer: -0.5, ollie: true, ..Input::default() });
    assert_eq!(ticks[69], Input { push: true, steer: -0.5, ..Input::default() });
}

#[test]
fn scripts_read_alike_however_they_were_saved() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{TEXT}").encode_utf16().flat_map(to_bytes).collect()
    };
    let variants: [Vec<u8>; 11] = [
        TEXT.replace('\n', "\r\n").into(),
        TEXT.replace('\n', "\r").into(),
        format!("\u{feff}{TEXT}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        TEXT.to_uppercase().replace('=', "\t= ").into(),
        TEXT.replace(' ', "\u{a0}").replace('-', "\u{2212}").into(),
        TEXT.lines().rev().collect::<Vec<_>>().join("\n").into(),
        TEXT.replace("=1", "=1.0").into(),
        TEXT.replace("0.5", "0,5").into(),
        [b"# caf\xe9\n", TEXT.as_bytes()].concat(),
    ];
    for variant in variants {
        assert_eq!(
            inputs(&variant),
            inputs(TEXT.as_bytes()),
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (line, word) in [
        ("9 olie=1", "olie"),
        ("9 steer=2", "steer"),
        ("9 steer=NaN", "NaN"),
        ("9 push=0.5", "0 or 1"),
        ("-1 push=1", "-1"),
        ("push=1", "tick"),
        ("9 push", "push"),
    ] {
        let error = Script::<Input>::parse(format!("0 push=1\r\n\r\n{line}").as_bytes())
            .expect_err(line)
            .to_string();
        assert!(error.starts_with("line 3: ") && error.contains(word), "{error}");
    }
    assert_eq!(
        Script::<Input>::parse(b"0\0 \0p\0").err(),
        Some(driftlight_sim::text::NotText.into())
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_parses_stays_in_range(text in "(([0-9]{1,21}|steer|push|=|-|\\.|e|#|inf| |\n|é))*") {
        if let Ok(script) = Script::<Input>::parse(text.as_bytes()) {
            prop_assert!(script.at(u64::MAX).steer.abs() <= 1.0);
        }
    }
}

proptest::proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_bytes_are_a_script_or_an_error_on_one_of_their_lines(
        pieces in proptest::collection::vec(proptest::sample::select(&PIECES[..]), 0..24),
        noise in proptest::collection::vec(proptest::num::u8::ANY, 0..3),
    ) {
        let bytes = [noise, pieces.concat().into_bytes()].concat();
        match Script::<Input>::parse(&bytes) {
            Ok(script) => assert!(script.at(script.last_tick().unwrap_or(0)).steer.abs() <= 1.0),
            Err(ScriptError::Line { line, .. }) => assert!(line <= 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count()),
            Err(_) => assert!(bytes.contains(&0) || bytes[0] >= 0xfe),
        }
    }
}

const PIECES: [&str; 16] = [
    "\n7 ",
    "\r",
    "18446744073709551616 ",
    "steer=",
    "steer",
    "push=1 ",
    "=",
    "-",
    "1 ",
    "0,5 ",
    "nan ",
    "1e999 ",
    "#",
    "\t",
    "\u{feff}",
    "é",
];

//! Compares the class and the cases of every character with CPython's, which probes only sample.

use std::process::Command;

use super::{case, unicode};
use crate::ir::Text;
use crate::languages::support::probes::output_of;

const CLASSES: &str =
    "alnum alpha decimal digit identifier lower numeric printable space title upper";
const CASES: &str = "upper lower casefold swapcase title";

/// Prints a line for each code point in the parts of Unicode that hold public characters. The
/// texts around a character show whether it has a case, can be ignored, or can go on a name.
const ORACLE: &str = r#"
import sys
classes = [getattr(str, "is" + name) for name in sys.argv[1].split()]
cases = [getattr(str, name) for name in sys.argv[2].split()]
for code in [*range(0x32400), *range(0xE0000, 0xE0200)]:
    one = chr(code)
    flags = [holds(one) for holds in classes] + [("a" + one).isidentifier()]
    texts = [change(one) for change in cases] + [("a" + one + "\u03a3").lower()]
    print(code, "".join("01"[flag] for flag in flags), [[*map(ord, text)] for text in texts])
"#;

/// Nothing where a change of case is refused.
fn line(code: u32) -> Option<String> {
    let one = Text::from([code]);
    let classes = CLASSES.split(' ').map(|class| (one.clone(), class));
    let flags: String = classes
        .chain([(['a'.into(), code].into(), "identifier")])
        .map(|(text, class)| unicode::is_of_class(text, class.into()).unwrap())
        .map(|flag| if flag { '1' } else { '0' })
        .collect();
    let cases = CASES.split(' ').map(|method| (one.clone(), method));
    let texts: Vec<Text> = cases
        .chain([(['a'.into(), code, 'Σ'.into()].into(), "lower")])
        .map(|(text, method)| case::change(text, method.into()).ok())
        .collect::<Option<_>>()?;
    Some(format!("{code} {flags} {texts:?}"))
}

#[test]
fn every_character_has_the_classes_and_cases_that_it_has_in_cpython() {
    let expected = output_of(Command::new("python3").args(["-c", ORACLE, CLASSES, CASES]));
    let mut refused = 0;
    for expected in expected.lines() {
        let code = expected.split(' ').next().unwrap().parse().unwrap();
        match line(code) {
            Some(found) => assert_eq!(found, expected),
            None => refused += 1,
        }
    }
    assert_eq!(refused, 9, "only accented letters with an iota below");
}

//! z3 must see through the core models: each query needs an argument that only it is asked for.

use assert_cmd::Command;
use serde_json::Value;

/// The call that must be solved for, then its examples.
const QUERIES: &[(&str, &[&str])] = &[
    (
        r#""susie@mail.com".substring(6, 10)"#,
        &[r#""susie@mail.com" -> "mail""#],
    ),
    (
        r#""abc".charAt(2)"#,
        &[r#""abc" -> "c""#, r#""wxyz" -> "y""#],
    ),
    (
        r#""a".concat(".txt")"#,
        &[r#""a" -> "a.txt""#, r#""bc" -> "bc.txt""#],
    ),
    (
        r#""ab:cd".indexOf("#,
        &[r#""ab:cd" -> 2"#, r#""x:y" -> 1"#, r#""none" -> -1"#],
    ),
    (
        r#""http://a".startsWith("#,
        &[
            r#""http://a" -> true"#,
            r#""http://b" -> true"#,
            r#""https" -> false"#,
        ],
    ),
    (
        r#""a@b".contains("@")"#,
        &[r#""a@b" -> true"#, r#""@c" -> true"#, r#""abc" -> false"#],
    ),
    (
        r#"new StringBuilder("abcd").insert(2, "--")"#,
        &[r#""abcd" -> "ab--cd""#, r#""xyz" -> "xy--z""#],
    ),
];

#[test]
fn z3_finds_the_arguments_of_the_core_string_methods() {
    let folder = tempfile::tempdir().unwrap();
    for (call, examples) in QUERIES {
        let output = Command::new(env!("CARGO_BIN_EXE_satsy"))
            .env("SATSY_DB", folder.path().join("index"))
            .args(["--engine", "smt", "--json", "--limit", "0"])
            .args(examples.iter().flat_map(|example| ["-e", example]))
            .output()
            .unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let is_wanted = |result: &Value| {
            result["call"].as_str().unwrap().starts_with(call)
                && result["exact"] == true
                && result["evidence"] == "solved"
        };
        let results = report["results"].as_array().unwrap();
        assert!(results.iter().any(is_wanted), "no {call} in {report:#}");
    }
}

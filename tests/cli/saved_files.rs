//! A source file gives the same results however it was saved, in every language.

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_mentions};

/// Two functions, with room between them for one that is being edited.
struct Sample {
    file: &'static str,
    before: &'static str,
    after: &'static str,
    /// Functions as they look while they are typed.
    unfinished: &'static [&'static str],
    /// A file with a function that nests this deeply.
    nested: fn(usize) -> String,
}

const SAMPLES: [Sample; 3] = [
    Sample {
        file: "Menu.java",
        before: "public class Menu {
        /** Adds the café's name. */
        public static String label(String dish) {
                if (dish.isEmpty()) {
                        return dish;
                }
                return dish + \" à la crème\";
        }

",
        after: "        public static String price(int amount) {
                return amount + \" £\";
        }
}
",
        unfinished: &[
            "        static int half(int x) {\n                return (x +\n        }\n\n",
            "        static String half() {\n                return \"open;\n        }\n\n",
            "        static int half(int x) {\n                if (x >\n        }\n\n",
        ],
        nested: |depth| {
            format!(
                "class Deep {{ int f() {{ return {}; }} }}",
                bracketed(depth)
            )
        },
    },
    Sample {
        file: "menu.py",
        before: "def label(dish):
        \"\"\"Adds the café's name.\"\"\"
        if not dish:
                return dish
        return dish + \" à la crème\"

",
        after: "def price(amount):
        return f\"{amount} £\"
",
        unfinished: &[
            "def half(x):\n        return (x +\n\n",
            "def half(x):\n        return \"open\n\n",
            "def half(x):\n        if x >\n\n",
            "def half(x,\n\n",
            "def half(x):\n\n",
        ],
        nested: |depth| format!("def f():\n    return {}\n", bracketed(depth)),
    },
    Sample {
        file: "Menu.hs",
        before: "module Menu where

-- | Adds the café's name.
label :: String -> String
label dish
        | null dish = dish
        | otherwise = dish ++ suffix
        where   suffix = start ++ \"crème\"
                start = \" à la \"

",
        after: "price :: Int -> String
price amount = show amount ++ \" £\"
",
        unfinished: &[
            "half x = (x +\n\n",
            "half x = \"open\n\n",
            "half x = case x of\n        0 ->\n\n",
            "half x = let y =\n\n",
            "half :: Int ->\n\n",
        ],
        nested: |depth| format!("module Deep where\nf :: Int\nf = {}\n", bracketed(depth)),
    },
];

const LABEL: &str = r#""riz" -> "riz à la crème""#;
const PRICE: &str = r#"12 -> "12 £""#;

fn bracketed(depth: usize) -> String {
    format!("{}1{}", "(".repeat(depth), ")".repeat(depth))
}

impl Sample {
    fn text(&self) -> String {
        [self.before, self.after].concat()
    }
}

/// The exact results for both functions of a sample, without their paths.
fn results(project: &Project, folder: &str) -> Vec<Json> {
    let search = |example| {
        let arguments = ["-e", example, "--in", folder, "--json", "--no-run"];
        project.run(&arguments).report().results
    };
    let mut results = [search(LABEL), search(PRICE)].concat();
    results.retain(|result| result["exact"] == true);
    for result in &mut results {
        result["path"].take();
    }
    results
}

fn names(results: &[Json]) -> Vec<&Json> {
    results.iter().map(|result| &result["name"]).collect()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn savings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let (crlf, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
    vec![
        ("crlf", crlf.clone().into()),
        ("cr", text.replace('\n', "\r").into()),
        ("mark", marked.clone().into()),
        (
            "utf-16le",
            utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        ),
        ("utf-16be", utf16(&marked, u16::to_be_bytes)),
        ("unmarked utf-16", utf16(text, u16::to_le_bytes)),
        ("latin-1", text.chars().map(|letter| letter as u8).collect()),
        (
            "tabs",
            text.replace("        ", "\t")
                .replace("where   ", "where\t")
                .into(),
        ),
        ("no final newline", text.trim_end().into()),
        ("trailing spaces", text.replace('\n', "  \n").into()),
        ("déjà vu (copy 2)", text.into()),
    ]
}

#[test]
fn every_way_of_saving_gives_the_results_of_the_clean_file() {
    let project = Project::empty();
    for sample in SAMPLES {
        let saved = |way: &str, bytes: &[u8]| {
            let folder = format!("{}-{way}", sample.file.replace('.', "-"));
            project.write(&format!("{folder}/{}", sample.file), bytes);
            results(&project, &folder)
        };
        let clean = saved("clean", sample.text().as_bytes());
        assert_eq!(names(&clean), ["label", "price"], "{}", sample.file);
        for (way, bytes) in savings(&sample.text()) {
            assert_eq!(saved(way, &bytes), clean, "{} with {way}", sample.file);
        }
    }
}

#[test]
fn windows_1252_has_its_euro_sign() {
    let project = Project::empty();
    for sample in SAMPLES {
        let byte = |letter| if letter == '£' { 0x80 } else { letter as u8 };
        let path = format!("src/{}", sample.file);
        project.write(&path, sample.text().chars().map(byte).collect::<Vec<_>>());
        let outcome = project.call(&format!("{path}::price"), &["3"]);
        assert_eq!(outcome["value"], "3 €", "{outcome}");
    }
}

#[test]
fn a_coding_declaration_says_what_the_bytes_mean() {
    let project = Project::empty();
    for (coding, bytes, text) in [
        ("iso-8859-15", &b"\xa4"[..], "€"),
        ("latin-1", b"\xc3\xa9\x80", "Ã©\u{80}"),
        ("cp1251", b"\xe4\xe0", "да"),
        ("shift_jis", b"\x95\x5c", "表"),
    ] {
        let head =
            format!("#!/usr/bin/env python\n# -*- coding: {coding} -*-\ndef text():\n    return '");
        project.write("src/coded.py", [head.as_bytes(), bytes, b"'\n"].concat());
        assert_eq!(
            project.call("src/coded.py::text", &[])["value"],
            text,
            "{coding}"
        );
    }
}

#[test]
fn an_unfinished_function_spoils_no_other() {
    let project = Project::empty();
    for sample in SAMPLES {
        for (number, unfinished) in sample.unfinished.iter().enumerate() {
            let folder = format!("{}-{number}", sample.file.replace('.', "-"));
            let text = [sample.before, unfinished, sample.after].concat();
            project.write(&format!("{folder}/{}", sample.file), &text);
            assert_eq!(
                names(&results(&project, &folder)),
                ["label", "price"],
                "{text}"
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn links_that_lead_in_circles_are_followed_once() {
    let project = Project::empty();
    for sample in SAMPLES {
        project.write(&format!("src/inner/{}", sample.file), sample.text());
    }
    for (target, link) in [
        ("..", "inner/up"),
        (".", "inner/here"),
        ("b", "a"),
        ("a", "b"),
    ] {
        std::os::unix::fs::symlink(target, project.path("src").join(link)).unwrap();
    }
    let report = project.index(&["src"]);
    assert_eq!(
        (&report["files"], &report["functions"]),
        (&json!(3), &json!(6))
    );
}

#[test]
fn a_file_past_a_limit_is_skipped_with_its_reason() {
    for sample in SAMPLES {
        let project = Project::empty();
        project.write(&format!("src/{}", sample.file), sample.text());
        project.write(
            &format!("src/deep/{}", sample.file),
            (sample.nested)(50_000),
        );
        project.write(
            &format!("src/large/{}", sample.file),
            sample.text().repeat(20_000),
        );
        let report = project.index(&["src"]);
        assert_eq!(report["functions"], 2, "{report:#}");
        let reason = |folder: &str| {
            let mut skipped = report["skipped"].as_array().unwrap().iter();
            let file = skipped.find(|file| file["path"].as_str().unwrap().contains(folder));
            file.map_or(String::new(), |file| file["reason"].to_string())
        };
        assert_mentions(&reason("deep"), &["levels"]);
        assert_mentions(&reason("large"), &["2 MB"]);
    }
}

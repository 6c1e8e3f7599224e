//! Cuts a TransCoder file down to its function, and gives all that it declares meaningless names.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fancy_regex::Regex;
use xxhash_rust::xxh3::xxh3_64;

const FUNCTION: &str = "f_gold";
/// It stands in a comment, between the function and its test.
const END: &str = "TOFILL";

const RESERVED: &str = "and as assert boolean break byte case catch char class continue def default
    del do double elif else except false final finally float for from global if import in instanceof
    int is lambda long new nonlocal not null or pass private public raise return self short static
    str switch this throw throws true try void while with yield False None True math sys reverse key
    end sep Arrays Character Collections Double Integer Long Math String System List Map Set Queue
    Stack Vector ArrayList HashMap HashSet LinkedList Boolean StringBuilder StringBuffer Entry";

/// A string, or a word with what stands directly before and after it.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(\.\s*)?\b([A-Za-z_]\w*)(\s*\()?"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// No name is the same in two files.
pub fn disguise(code: &str, file: &str) -> String {
    let is_comment = |line: &&str| line.starts_with("//") || line.starts_with('#');
    let lines = code.lines().take_while(|line| !line.contains(END));
    let lines = lines.filter(|line| !is_comment(line) && !line.contains("javafx"));
    let lines: Vec<_> = lines.collect();
    let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    let (imports, rest): (Vec<_>, Vec<_>) = lines.into_iter().partition(is_import);
    let (imports, body) = (imports.join("\n"), rest.join("\n"));
    let end = if file.ends_with(".java") { "}\n" } else { "" };
    format!("{imports}\n{}\n{end}", rename(&body, &imports, file))
}

/// What follows a dot, is imported or is called belongs to a library.
fn rename(body: &str, imports: &str, file: &str) -> String {
    let imported = imports.split(|letter: char| !letter.is_alphanumeric());
    let kept: BTreeSet<_> = RESERVED.split_whitespace().chain(imported).collect();
    let (mut renamed, mut copied) = (String::new(), 0);
    for found in WORD.captures_iter(body).flatten() {
        let Some(word) = found.get(2).filter(|_| found.get(1).is_none()) else {
            continue;
        };
        let name = word.as_str();
        if name == FUNCTION || found.get(3).is_none() && !kept.contains(name) {
            renamed += &body[copied..word.start()];
            renamed += &alias(name, file);
            copied = word.end();
        }
    }
    renamed + &body[copied..]
}

fn alias(name: &str, file: &str) -> String {
    let bytes = xxh3_64(format!("{file} {name}").as_bytes()).to_le_bytes();
    String::from_iter(bytes.map(|byte| char::from(b'a' + byte % 26)))
}

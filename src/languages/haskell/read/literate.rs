//! Literate Haskell, in which all is prose but what is marked as code.

/// The code alone, on the lines and in the columns where it stands.
pub fn code_of(text: &str) -> String {
    let mut is_in_block = false;
    let mut code = String::with_capacity(text.len());
    for line in text.lines() {
        if line.starts_with("\\end{code}") {
            is_in_block = false;
        } else if is_in_block || line.starts_with('#') && super::preprocess::is_directive(line) {
            code.push_str(line);
        } else if let Some(rest) = line.strip_prefix('>') {
            code.push(' ');
            code.push_str(rest);
        } else {
            is_in_block = line.trim() == "\\begin{code}";
        }
        code.push('\n');
    }
    code
}

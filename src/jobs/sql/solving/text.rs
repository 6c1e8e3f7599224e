//! Finds holes and names in SQL as the parser prints it.

const MARK: &str = ":satsy_hole_";

/// The last character keeps one from being the start of another.
pub fn hole(number: usize) -> String {
    format!("{MARK}{number}_")
}

pub fn hole_of(placeholder: &str) -> Option<usize> {
    placeholder
        .strip_prefix(MARK)?
        .strip_suffix('_')?
        .parse()
        .ok()
}

pub fn has_hole(sql: &str) -> bool {
    sql.contains(MARK)
}

/// Where a name stands as a whole word, in any case, and outside texts.
fn places(sql: &str, name: &str) -> Vec<usize> {
    let is_in_word = |one: char| one.is_alphanumeric() || one == '_';
    let (sql, name) = (sql.to_ascii_lowercase(), name.to_ascii_lowercase());
    let is_word = |at: &usize| {
        let (before, after) = (&sql[..*at], &sql[at + name.len()..]);
        let is_in_text = before.matches('\'').count() % 2 == 1;
        !before.ends_with(is_in_word)
            && !after.starts_with(is_in_word)
            && !after.starts_with('(')
            && !is_in_text
    };
    sql.match_indices(&name)
        .map(|(at, _)| at)
        .filter(is_word)
        .collect()
}

fn unqualified_places(sql: &str, name: &str) -> Vec<usize> {
    let mut places = places(sql, name);
    places.retain(|&at| !sql[..at].ends_with('.'));
    places
}

pub fn mentions(sql: &str, name: &str) -> bool {
    !places(sql, name).is_empty()
}

pub fn mentions_alone(sql: &str, name: &str) -> bool {
    !unqualified_places(sql, name).is_empty()
}

pub fn replace(sql: &str, name: &str, value: &str) -> String {
    let mut replaced = sql.to_owned();
    for at in unqualified_places(sql, name).into_iter().rev() {
        replaced.replace_range(at..at + name.len(), &format!("({value})"));
    }
    replaced
}

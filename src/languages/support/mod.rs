//! What the front ends have in common. It knows none of them.

pub mod characters;
#[cfg(test)]
mod files;
mod growing;
mod lazy;
mod nearest;
mod parsing;
#[cfg(test)]
pub mod probes;
pub mod pure;
#[cfg(test)]
mod recording;

#[cfg(test)]
pub use files::Files;
pub use growing::{Dialect, Growth, Role, Roles, class_of_word};
pub use lazy::{Memo, lock, settle, settle_unless_circular};
pub use nearest::nearest;
pub use parsing::{check_nesting, child_of_kind, has_token, parse, walk};

/// Whether a parameter is called as the path of a file often is.
pub fn names_a_file(parameter: &str) -> bool {
    let name = parameter.to_lowercase();
    ["file", "path", "fname"]
        .iter()
        .any(|word| name.contains(word))
}

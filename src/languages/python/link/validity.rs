//! Class statements that CPython rejects, or treats in a way that is not modelled.

use super::super::syntax::Statement;
use super::records::dataclass_options;
use super::steps::last_name;
use super::{Declared, Linked, Linker, refuse};
use crate::ir::ClassId;

/// CPython swallows the errors of looking these up.
const COMPARISONS: &[&str] = &[
    "__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__hash__",
];

/// The options of a dataclass, each with the names that it will not overwrite.
const RESERVED: &[(&str, &[&str])] = &[
    ("order", &["__lt__", "__le__", "__gt__", "__ge__"]),
    ("frozen", &["__setattr__", "__delattr__"]),
    ("unsafe_hash", &["__hash__"]),
    ("slots", &["__slots__"]),
];

impl Linker<'_> {
    pub(super) fn check_validity(&self, class: &Declared, ancestors: &[ClassId]) -> Linked<()> {
        let ancestors = ancestors
            .iter()
            .filter_map(|&it| self.class(it).declared.as_ref());
        let slots = class.list("__slots__").unwrap_or_default();
        if slots.iter().any(|slot| class.cell(slot).is_some()) {
            refuse("a slot that is also an attribute of its class")
        } else if class.steps().into_iter().any(is_computed_comparison) {
            refuse("a comparison that is a property")
        } else if has_clashing_options(class, ancestors) {
            refuse("these options of a dataclass")
        } else {
            Ok(())
        }
    }
}

impl Declared {
    /// Whether it is a dataclass with an option turned on.
    pub(super) fn has_option(&self, option: &str) -> bool {
        let options = self.decorator("dataclass").map(dataclass_options);
        matches!(options, Some(Ok(options)) if options.contains(&option))
    }
}

fn is_computed_comparison(step: &Statement) -> bool {
    let Statement::Function(method) = step else {
        return false;
    };
    let mut decorators = method.decorators.iter().filter_map(last_name);
    COMPARISONS.contains(&&*method.name) && decorators.any(|name| name.ends_with("property"))
}

fn has_clashing_options<'d>(
    class: &Declared,
    ancestors: impl Iterator<Item = &'d Declared>,
) -> bool {
    let overwrites = |(option, names): &(&str, &[&str])| {
        class.has_option(option) && names.iter().any(|name| class.cell(name).is_some())
    };
    let is_record = |it: &Declared| it.decorator("dataclass").is_some();
    let differs =
        |it: &Declared| is_record(it) && it.has_option("frozen") != class.has_option("frozen");
    // `slots` makes a second class, in whose methods `super()` fails.
    let loses_super = class.has_option("slots") && !class.syntax.bases.is_empty();
    RESERVED.iter().any(overwrites)
        || loses_super
        || class.has_option("order") && !class.has_option("eq")
        || is_record(class) && ancestors.into_iter().any(differs)
}

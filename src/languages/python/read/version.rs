//! Telling Python 2 from Python 3. Much of it parses as either, and means something else.

use std::collections::BTreeSet;

use super::Reader;
use super::line::words;
use crate::languages::python::syntax::Expr;

const OLD_FUNCTIONS: [&str; 11] = [
    "apply", "cmp", "coerce", "execfile", "file", "intern", "long", "reduce", "reload", "unichr",
    "unicode",
];
/// Unlike those of the functions, these names are no likely variables.
const OLD_NAMES: [&str; 4] = ["StandardError", "basestring", "raw_input", "xrange"];
/// With the number of their arguments.
const OLD_METHODS: [(&str, usize); 7] = [
    ("has_key", 1),
    ("iteritems", 0),
    ("iterkeys", 0),
    ("itervalues", 0),
    ("viewitems", 0),
    ("viewkeys", 0),
    ("viewvalues", 0),
];
const OLD_MODULES: [&str; 12] = [
    "ConfigParser",
    "HTMLParser",
    "Queue",
    "StringIO",
    "Tkinter",
    "UserDict",
    "__builtin__",
    "cPickle",
    "cStringIO",
    "httplib",
    "urllib2",
    "urlparse",
];
/// Code that mentions one of these runs on both versions, and guards what only one has.
const GUARDS: [&str; 9] = [
    "AttributeError",
    "ImportError",
    "NameError",
    "PY2",
    "PY3",
    "hasattr",
    "hexversion",
    "six",
    "version_info",
];

#[derive(Default)]
pub struct Evidence {
    /// Whether there is syntax that only Python 3 has.
    pub is_modern: bool,
    /// The first syntax that only Python 2 has.
    old_syntax: Option<&'static str>,
    old_names: BTreeSet<String>,
    old_module: Option<String>,
    bound: BTreeSet<String>,
    imports_star: bool,
}

impl Reader<'_> {
    /// Notes syntax that only Python 2 has, and fails.
    pub(super) fn obsolete<T>(&mut self, syntax: &'static str) -> Option<T> {
        self.evidence.old_syntax.get_or_insert(syntax);
        None
    }
}

impl Evidence {
    pub fn note_binding(&mut self, name: &str) {
        if !self.bound.contains(name) {
            self.bound.insert(name.into());
        }
    }

    pub fn note_use(&mut self, name: &str) {
        if OLD_NAMES.contains(&name) {
            self.old_names.insert(name.into());
        }
    }

    pub fn note_call(&mut self, callee: &Expr, arguments: usize) {
        match callee {
            Expr::Name(name) if OLD_FUNCTIONS.contains(&&**name) => {
                self.old_names.insert(name.clone())
            }
            Expr::Attribute(_, name) if OLD_METHODS.contains(&(name, arguments)) => {
                self.old_names.insert(name.clone())
            }
            _ => false,
        };
    }

    pub fn note_import(&mut self, module: &str, level: u32, is_star: bool) {
        self.imports_star |= is_star;
        if level == 0 && OLD_MODULES.contains(&module) {
            self.old_module.get_or_insert(module.into());
        }
    }

    /// What shows the file to be Python 2, if anything does.
    pub fn python2(&self, source: &str) -> Option<String> {
        let interpreter = interpreter(source);
        let sign = match self.old_syntax {
            _ if self.is_modern || interpreter.starts_with("python3") => return None,
            Some(syntax) => syntax.into(),
            None if interpreter.starts_with("python2") => {
                format!("{interpreter} in the first line")
            }
            None => self
                .old_name()
                .filter(|_| !words(source).any(|word| GUARDS.contains(&word)))?,
        };
        Some(format!("Python 2 code ({sign})"))
    }

    fn old_name(&self) -> Option<String> {
        let may_be_imported = |name: &str| self.imports_star && OLD_FUNCTIONS.contains(&name);
        let name = self
            .old_names
            .difference(&self.bound)
            .find(|name| !may_be_imported(name));
        Some(format!("a use of {}", name.or(self.old_module.as_ref())?))
    }
}

/// The program that a `#!` line names, if it is some Python.
fn interpreter(source: &str) -> &str {
    let first = source
        .lines()
        .next()
        .and_then(|first| first.strip_prefix("#!"));
    let mut parts = first.unwrap_or_default().split(['/', ' ']);
    parts
        .rfind(|part| part.starts_with("python"))
        .unwrap_or_default()
}

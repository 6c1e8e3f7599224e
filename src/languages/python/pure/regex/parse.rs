//! Parses a pattern by the rules of CPython 3.11, so that the same patterns are malformed.

use super::Failure;
use super::characters::{Case, Class, Member, Repertoire};
use super::scanner::Scanner;
use super::tree::{Anchor, Greed, Look, Node, Repetition, UNLIMITED};

const IGNORE_CASE: u32 = 2;
const LOCALE: u32 = 4;
const MULTILINE: u32 = 8;
const DOT_ALL: u32 = 16;
const UNICODE: u32 = 32;
const VERBOSE: u32 = 64;
const ASCII: u32 = 256;

const LETTERS: [(&str, u32); 8] = [
    ("t", 1),
    ("i", IGNORE_CASE),
    ("L", LOCALE),
    ("m", MULTILINE),
    ("s", DOT_ALL),
    ("u", UNICODE),
    ("x", VERBOSE),
    ("a", ASCII),
];

/// The flags that a group may turn on or off for itself.
const SCOPED: u32 = IGNORE_CASE | MULTILINE | DOT_ALL | VERBOSE;
const UNUSUAL_FLAGS: Failure = Failure::Unsupported("an unusual use of regex flags");

const DEEPEST: usize = 60;
const MOST_GROUPS: usize = 500;

pub struct Parsed {
    pub root: Node,
    /// With those that the pattern sets itself.
    pub flags: u32,
    /// Of each group from the first on.
    pub names: Vec<Option<String>>,
}

pub fn parse(pattern: &[u32], flags: u32, is_bytes: bool) -> Result<Parsed, Failure> {
    let mut parser = Parser {
        scanner: Scanner::new(pattern, is_bytes),
        flags,
        repertoire: Repertoire::Ascii,
        names: Vec::new(),
        open: Vec::new(),
        depth: 0,
    };
    parser.global_flags(is_bytes)?;
    let root = parser.alternatives()?;
    if parser.scanner.peek().is_some() {
        return Err(Failure::Malformed);
    }
    let Parser { flags, names, .. } = parser;
    Ok(Parsed { root, flags, names })
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    flags: u32,
    repertoire: Repertoire,
    names: Vec<Option<String>>,
    /// The groups that have begun but not ended.
    open: Vec<usize>,
    depth: usize,
}

impl Parser<'_> {
    fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    fn global_flags(&mut self, is_bytes: bool) -> Result<(), Failure> {
        self.skip_comments()?;
        while let Some(flags) = self.scanner.attempt(global_flag_group) {
            self.flags |= flags;
            self.skip_comments()?;
        }
        if !is_bytes && !self.has(ASCII) {
            self.flags |= UNICODE;
            self.repertoire = Repertoire::Unicode;
        }
        let clashes = self.has(UNICODE) && self.repertoire == Repertoire::Ascii;
        if clashes || self.has(!(SCOPED | ASCII | UNICODE)) {
            return Err(UNUSUAL_FLAGS);
        }
        Ok(())
    }

    fn skip_comments(&mut self) -> Result<(), Failure> {
        let is_space = |one| matches!(one, ' ' | '\t'..='\r');
        loop {
            if self.scanner.take("(?#") {
                let is_closed = self.scanner.skip_comment(")")?;
                is_closed.then_some(()).ok_or(Failure::Malformed)?;
            } else if self.has(VERBOSE) && self.scanner.take("#") {
                self.scanner.skip_comment("\n")?;
            } else if !self.has(VERBOSE) || self.scanner.take_while(1, is_space).is_empty() {
                return Ok(());
            }
        }
    }

    fn alternatives(&mut self) -> Result<Node, Failure> {
        let mut parts = vec![self.sequence()?];
        while self.scanner.take("|") {
            parts.push(self.sequence()?);
        }
        Ok(Node::Alternatives(parts))
    }

    fn sequence(&mut self) -> Result<Node, Failure> {
        let mut parts = Vec::new();
        self.skip_comments()?;
        while !matches!(self.scanner.peek(), None | Some('|' | ')')) {
            parts.push(self.repeated_atom()?);
            self.skip_comments()?;
        }
        Ok(Node::Sequence(parts))
    }

    fn repeated_atom(&mut self) -> Result<Node, Failure> {
        if self.repetition()?.is_some() {
            return Err(Failure::Malformed);
        }
        let groups_before = self.names.len();
        let atom = self.atom()?;
        self.skip_comments()?;
        match self.repetition()? {
            None => Ok(atom),
            Some(_) if matches!(atom, Node::Anchor(_)) => Err(Failure::Malformed),
            // CPython keeps the marks of a round that failed.
            Some(how) if how.greed == Greed::Possessive && self.names.len() > groups_before => {
                Err(Failure::Unsupported("a group in a possessive repeat"))
            }
            Some(how) => Ok(Node::Repeat(how, atom.into())),
        }
    }

    fn repetition(&mut self) -> Result<Option<Repetition>, Failure> {
        let Some((least, most)) = self.scanner.attempt(counts) else {
            return Ok(None);
        };
        let is_huge = |count| count != UNLIMITED && count >= 1 << 30;
        if is_huge(least) || is_huge(most) {
            return Err(Failure::Unsupported("a huge count in a regex"));
        }
        if least > most {
            return Err(Failure::Malformed);
        }
        let greed = match () {
            () if self.scanner.take("?") => Greed::Lazy,
            () if self.scanner.take("+") => Greed::Possessive,
            () => Greed::Greedy,
        };
        Ok(Some(Repetition { least, most, greed }))
    }

    fn atom(&mut self) -> Result<Node, Failure> {
        if let Some(anchor) = self.anchor() {
            return Ok(Node::Anchor(anchor));
        }
        let unit = self.scanner.next()?;
        Ok(match char::from_u32(unit) {
            Some('(') => self.parenthesised()?,
            Some('[') => {
                let negated = self.scanner.take("^");
                let members = self.scanner.members()?;
                self.one_of(members, negated)
            }
            Some('.') if self.has(DOT_ALL) => self.one_of(Vec::new(), true),
            Some('.') => self.one_of(vec![Member::single('\n'.into())], true),
            Some('\\') => self.escape()?,
            _ => self.one_of(vec![Member::single(unit)], false),
        })
    }

    fn anchor(&mut self) -> Option<Anchor> {
        let (start, end) = match self.has(MULTILINE) {
            true => (Anchor::LineStart, Anchor::LineEnd),
            false => (Anchor::TextStart, Anchor::LastLineEnd),
        };
        let anchors = [
            ("^", start),
            ("$", end),
            (r"\A", Anchor::TextStart),
            (r"\Z", Anchor::TextEnd),
            (r"\b", Anchor::Boundary(self.repertoire)),
            (r"\B", Anchor::NoBoundary(self.repertoire)),
        ];
        let found = anchors.iter().find(|(text, _)| self.scanner.take(text));
        found.map(|&(_, anchor)| anchor)
    }

    fn escape(&mut self) -> Result<Node, Failure> {
        if let Some(group) = self.scanner.group_number() {
            return self.backreference(group);
        }
        let member = self.scanner.escape()?;
        Ok(self.one_of(vec![member], false))
    }

    fn case(&self) -> Case {
        match self.has(IGNORE_CASE) {
            true => Case::Ignored(self.repertoire),
            false => Case::Exact,
        }
    }

    fn one_of(&self, members: Vec<Member>, negated: bool) -> Node {
        Node::One(Class::new(members, negated, self.repertoire, self.case()))
    }

    fn is_closed(&self, group: usize) -> bool {
        (1..=self.names.len()).contains(&group) && !self.open.contains(&group)
    }

    fn backreference(&self, group: usize) -> Result<Node, Failure> {
        let node = Node::Backreference(group, self.case());
        self.is_closed(group)
            .then_some(node)
            .ok_or(Failure::Malformed)
    }

    fn parenthesised(&mut self) -> Result<Node, Failure> {
        if self.depth == DEEPEST || self.names.len() == MOST_GROUPS {
            return Err(Failure::Unsupported("a regex with too many groups"));
        }
        self.depth += 1;
        let node = match self.scanner.take("?") {
            true => self.extension()?,
            false => self.capture(None)?,
        };
        self.depth -= 1;
        self.scanner.expect(")")?;
        Ok(node)
    }

    /// What stands between `(?` and `)`.
    fn extension(&mut self) -> Result<Node, Failure> {
        let openings = ["P<", "P=", "=", "!", "<=", "<!", ">", "("];
        match openings.into_iter().find(|one| self.scanner.take(one)) {
            Some("P<") => {
                let name = self.name('>')?;
                self.scanner.expect(">")?;
                self.capture(Some(name))
            }
            Some("P=") => {
                let name = self.name(')')?;
                self.backreference(self.group_named(&name).ok_or(Failure::Malformed)?)
            }
            Some(">") => Ok(Node::Atomic(self.alternatives()?.into())),
            Some("(") => self.conditional(),
            Some(look) => self.look(look.starts_with('<'), look.ends_with('!')),
            None => self.with_scoped_flags(),
        }
    }

    fn name(&mut self, end: char) -> Result<String, Failure> {
        let name = self.scanner.take_while(UNLIMITED, |one| one != end);
        if !name.is_ascii() {
            return Err(Failure::Unsupported("a regex group name outside ASCII"));
        }
        let is_word = name.chars().all(|one| one.is_alphanumeric() || one == '_');
        let is_name = is_word && name.starts_with(|first: char| !first.is_ascii_digit());
        is_name.then_some(name).ok_or(Failure::Malformed)
    }

    fn group_named(&self, name: &str) -> Option<usize> {
        let place = self
            .names
            .iter()
            .position(|one| one.as_deref() == Some(name));
        place.map(|place| place + 1)
    }

    fn capture(&mut self, name: Option<String>) -> Result<Node, Failure> {
        if name.is_some() && self.names.contains(&name) {
            return Err(Failure::Malformed);
        }
        self.names.push(name);
        let group = self.names.len();
        self.open.push(group);
        let inner = self.alternatives()?;
        self.open.pop();
        Ok(Node::Capture(group, inner.into()))
    }

    fn look(&mut self, is_behind: bool, negated: bool) -> Result<Node, Failure> {
        let groups_before = self.names.len();
        let inner = self.alternatives()?;
        // CPython keeps the marks of the attempt that failed.
        if negated && self.names.len() > groups_before {
            return Err(Failure::Unsupported("a group in a negative lookaround"));
        }
        let back = match inner.width() {
            _ if !is_behind => 0,
            Some((low, high)) if low != high => return Err(Failure::Malformed),
            Some((width @ ..0x1000_0000, _)) => width,
            _ => return Err(Failure::Unsupported("a lookbehind of unknown width")),
        };
        Ok(Node::Look(Look { back, negated }, inner.into()))
    }

    fn conditional(&mut self) -> Result<Node, Failure> {
        let name = self.scanner.take_while(UNLIMITED, |one| one != ')');
        self.scanner.expect(")")?;
        let group = name.parse().ok().or_else(|| self.group_named(&name));
        let Some(group) = group.filter(|&group| self.is_closed(group)) else {
            return Err(Failure::Unsupported("a condition on an unfinished group"));
        };
        let present = self.sequence()?;
        self.scanner.take("|");
        Ok(Node::Conditional(group, [present, self.sequence()?].into()))
    }

    fn with_scoped_flags(&mut self) -> Result<Node, Failure> {
        let added = flag_letters(&mut self.scanner);
        let has_minus = self.scanner.take("-");
        let removed = flag_letters(&mut self.scanner);
        self.scanner.expect(":")?;
        if (has_minus && removed == 0) || added & removed != 0 {
            return Err(Failure::Malformed);
        }
        if (added | removed) & !SCOPED != 0 {
            return Err(UNUSUAL_FLAGS);
        }
        let outer = self.flags;
        self.flags = (outer | added) & !removed;
        let inner = self.alternatives()?;
        self.flags = outer;
        Ok(inner)
    }
}

fn flag_letters(scanner: &mut Scanner) -> u32 {
    let mut flags = 0;
    while let Some((_, flag)) = LETTERS.iter().find(|(letter, _)| scanner.take(letter)) {
        flags |= flag;
    }
    flags
}

fn global_flag_group(scanner: &mut Scanner) -> Option<u32> {
    let flags = scanner.take("(?").then(|| flag_letters(scanner))?;
    (flags != 0 && scanner.take(")")).then_some(flags)
}

/// The least and the most rounds. Braces that hold anything but counts are ordinary characters.
fn counts(scanner: &mut Scanner) -> Option<(usize, usize)> {
    let count = |scanner: &mut Scanner| {
        let digits = scanner.take_while(UNLIMITED, |one| one.is_ascii_digit());
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX) as usize)
    };
    match char::from_u32(scanner.next().ok()?)? {
        '?' => Some((0, 1)),
        '*' => Some((0, UNLIMITED)),
        '+' => Some((1, UNLIMITED)),
        '{' => {
            let least = count(scanner);
            let most = match scanner.take(",") {
                true => count(scanner).unwrap_or(UNLIMITED),
                false => least?,
            };
            scanner.take("}").then_some((least.unwrap_or(0), most))
        }
        _ => None,
    }
}

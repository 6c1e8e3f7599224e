//! Rewrites a Java pattern for fancy-regex, spelling out whatever the two read differently.
//!
//! No flag survives: case, dots and line ends become explicit classes and lookarounds.

use regex_syntax::hir::ClassUnicode;

use super::flag;
use super::scanner::{Scanner, Token};

const LONGEST_PATTERN: usize = 4000;
const DEEPEST_NESTING: usize = 25;

pub enum Failure {
    /// Java rejects the pattern.
    Malformed,
    /// Java may or may not accept it.
    Unsure,
}

impl From<Failure> for &str {
    fn from(_: Failure) -> Self {
        "rare regex syntax"
    }
}

pub type Parsed<T> = Result<T, Failure>;

#[derive(Default)]
pub struct Translation {
    pub source: String,
    pub groups: Vec<Group>,
    pub caveats: Caveats,
}

#[derive(Default)]
pub struct Group {
    name: Option<String>,
    closed: bool,
    referred_to: bool,
    /// The JVM does not undo this capture when it backtracks.
    pub in_doubt: bool,
}

/// What limits the texts on which a translation is faithful.
#[derive(Default)]
pub struct Caveats {
    /// Why it is faithful on none, although the pattern is well formed.
    pub refusal: Option<&'static str>,
    pub recurses: bool,
    pub uses_categories: bool,
    pub uses_words: bool,
    pub folds_unicode: bool,
    pub sees_inside_pairs: bool,
}

impl Translation {
    pub fn group_named(&self, name: &str) -> Option<usize> {
        let is_named = |group: &Group| group.name.as_deref() == Some(name);
        Some(self.groups.iter().position(is_named)? + 1)
    }
}

pub fn translate(pattern: &str, flags: i32) -> Parsed<Translation> {
    if flags & !flag::MODELLED != 0 || pattern.len() > LONGEST_PATTERN {
        return Err(Failure::Unsure);
    }
    let scanner = match flags & flag::LITERAL {
        0 => Scanner::new(pattern),
        _ => Scanner::quoted(pattern),
    };
    let translator = Translator {
        scanner,
        flags,
        depth: 0,
        result: Translation::default(),
    };
    // Java undoes quoting by rewriting the text, so quoted letters may complete some syntax.
    let quotes = pattern.contains(r"\Q");
    translator
        .pattern()
        .map_err(|failure| if quotes { Failure::Unsure } else { failure })
}

/// A translated part of a pattern.
struct Piece {
    source: String,
    may_be_empty: bool,
    shape: Shape,
}

/// From the plainest to the most intricate. A compound is at least as intricate as its parts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Character,
    /// Plainly of bounded length, as Java requires of a lookbehind.
    Bounded,
    Open,
    /// Holds `\R`, inside which Java does not backtrack when it is repeated.
    LineBreak,
}

impl Piece {
    fn assertion(source: impl Into<String>) -> Self {
        Self {
            source: source.into(),
            may_be_empty: true,
            shape: Shape::Bounded,
        }
    }

    fn character(class: &ClassUnicode) -> Self {
        Self {
            source: super::classes::write(class),
            may_be_empty: false,
            shape: Shape::Character,
        }
    }

    fn wrapped(self, opening: &str) -> Self {
        let source = format!("{opening}{})", self.source);
        Self {
            source,
            may_be_empty: self.may_be_empty,
            shape: self.shape.max(Shape::Bounded),
        }
    }
}

/// How often to repeat: at least, and at most if there is a limit.
type Count = (u32, Option<u32>);

pub struct Translator {
    pub scanner: Scanner,
    pub result: Translation,
    flags: i32,
    depth: usize,
}

impl Translator {
    pub fn has(&self, flag: i32) -> bool {
        self.flags & flag != 0
    }

    pub fn refuse(&mut self, reason: &'static str) {
        self.result.caveats.refusal = Some(reason);
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == DEEPEST_NESTING {
            return Err(Failure::Unsure);
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    pub fn expect(&mut self, syntax: &str) -> Parsed<()> {
        self.scanner
            .eat(syntax)
            .then_some(())
            .ok_or(Failure::Malformed)
    }

    fn pattern(mut self) -> Parsed<Translation> {
        self.result.source = self.alternatives()?.source;
        if !self.scanner.at_end() {
            return Err(Failure::Malformed);
        }
        if self
            .result
            .groups
            .iter()
            .any(|group| group.referred_to && group.in_doubt)
        {
            self.refuse("a regex that refers back into a repetition or lookaround");
        }
        Ok(self.result)
    }

    fn alternatives(&mut self) -> Parsed<Piece> {
        let mut whole = self.sequence()?;
        if !self.scanner.sees("|") {
            return Ok(whole);
        }
        while self.scanner.eat("|") {
            let next = self.sequence()?;
            whole.source = format!("{}|{}", whole.source, next.source);
            whole.may_be_empty |= next.may_be_empty;
            whole.shape = whole.shape.max(next.shape);
        }
        // Rust factors out a prefix that all alternatives share, which changes the one preferred
        // when the prefix can match in two ways. An alternative that never matches prevents it.
        whole.source += &format!("|{}", super::classes::NOTHING);
        Ok(whole)
    }

    fn sequence(&mut self) -> Parsed<Piece> {
        let mut whole = Piece::assertion("");
        while !self.scanner.at_end() && !matches!(self.scanner.peek(), Some('|' | ')')) {
            let earlier_groups = self.result.groups.len();
            let Some(atom) = self.atom()? else { continue };
            let next = self.repetition(atom, earlier_groups)?;
            whole.source += &next.source;
            whole.may_be_empty &= next.may_be_empty;
            whole.shape = whole.shape.max(next.shape);
        }
        Ok(whole)
    }

    /// Nothing for a group that only sets flags.
    fn atom(&mut self) -> Parsed<Option<Piece>> {
        let piece = match self.scanner.take().ok_or(Failure::Malformed)? {
            Token::Plain('(') => return self.nested(Self::group),
            Token::Plain('[') => Piece::character(&self.bracketed_class()?),
            Token::Plain('.') => Piece::character(&self.dot()),
            Token::Plain('^') => Piece::assertion(self.line_start()),
            Token::Plain('$') => Piece::assertion(self.line_end(self.has(flag::MULTILINE))),
            Token::Plain('\\') => self.escape()?,
            Token::Plain('{') if self.number().is_some() => return Err(Failure::Unsure),
            Token::Plain('{' | '*' | '+' | '?') => return Err(Failure::Malformed),
            Token::Plain(only) | Token::Quoted(only) => Piece::character(&self.range(only, only)),
        };
        Ok(Some(piece))
    }

    fn line_start(&self) -> &'static str {
        match (self.has(flag::MULTILINE), self.has(flag::UNIX_LINES)) {
            (false, _) => r"\A",
            (true, true) => r"(?!\z)(?:\A|(?<=\n))",
            (true, false) => r"(?!\z)(?:\A|(?<=[\n\x{85}\x{2028}\x{2029}])|(?<=\r)(?!\n))",
        }
    }

    fn line_end(&self, of_any_line: bool) -> String {
        let then = if of_any_line { "" } else { r"\z" };
        match self.has(flag::UNIX_LINES) {
            true => format!(r"(?=\z|\n{then})"),
            false => format!(r"(?=\z|(?:\r\n|[\r\x{{85}}\x{{2028}}\x{{2029}}]|(?<!\r)\n){then})"),
        }
    }

    fn escape(&mut self) -> Parsed<Piece> {
        let is_structural = |letter| "123456789ABGRXZbkz".contains(letter);
        let Some(letter) = self.scanner.take_if(is_structural) else {
            return Ok(Piece::character(&self.escaped_class()?));
        };
        Ok(match letter {
            'A' => Piece::assertion(r"\A"),
            'z' => Piece::assertion(r"\z"),
            'Z' => Piece::assertion(self.line_end(false)),
            'b' | 'B' if !self.scanner.sees("{") => {
                self.result.caveats.uses_words = true;
                self.result.caveats.sees_inside_pairs = true;
                Piece::assertion(format!(r"\{letter}"))
            }
            'R' => Piece {
                source: r"(?:\r\n|[\n-\r\x{85}\x{2028}\x{2029}])".into(),
                may_be_empty: false,
                shape: Shape::LineBreak,
            },
            'k' => {
                self.expect("<")?;
                let name = self.group_name()?;
                self.back_reference(self.result.group_named(&name).ok_or(Failure::Malformed)?)
            }
            '1'..='9' if self.number().is_none() => self.back_reference(letter as usize - 48),
            _ => return Err(Failure::Unsure),
        })
    }

    fn back_reference(&mut self, number: usize) -> Piece {
        let ignores_case = self.has(flag::CASE_INSENSITIVE);
        match self.result.groups.get_mut(number - 1) {
            Some(group) if group.closed && !ignores_case => group.referred_to = true,
            _ => self.refuse("a regex that refers ahead, or back while ignoring case"),
        }
        Piece {
            source: format!(r"(?:\{number})"),
            may_be_empty: true,
            shape: Shape::Open,
        }
    }

    fn group(&mut self) -> Parsed<Option<Piece>> {
        let outer_flags = self.flags;
        let openings = ["?=", "?!", "?<=", "?<!", "?>"];
        let piece = if let Some(opening) = openings.iter().find(|&&it| self.scanner.eat(it)) {
            self.committed_group(opening)?
        } else if self.scanner.eat("?<") {
            let name = self.group_name()?;
            if self.result.group_named(&name).is_some() {
                return Err(Failure::Malformed);
            }
            self.capturing_group(Some(name))?
        } else if self.scanner.eat("?") {
            self.flags |= self.flag_letters()?;
            if self.scanner.eat("-") {
                self.flags &= !self.flag_letters()?;
            }
            if self.scanner.eat(")") {
                return Ok(None);
            }
            self.expect(":")?;
            self.alternatives()?.wrapped("(?:")
        } else {
            self.capturing_group(None)?
        };
        self.expect(")")?;
        self.flags = outer_flags;
        Ok(Some(piece))
    }

    fn flag_letters(&mut self) -> Parsed<i32> {
        let mut flags = 0;
        while let Some(letter) = self.scanner.take_if(char::is_alphabetic) {
            flags |= match letter {
                'd' => flag::UNIX_LINES,
                'i' => flag::CASE_INSENSITIVE,
                'm' => flag::MULTILINE,
                's' => flag::DOTALL,
                'u' => flag::UNICODE_CASE,
                _ => return Err(Failure::Unsure),
            };
        }
        Ok(flags)
    }

    fn group_name(&mut self) -> Parsed<String> {
        let name = self
            .scanner
            .take_up_to(LONGEST_PATTERN, |it| it.is_ascii_alphanumeric());
        self.expect(">")?;
        name.starts_with(char::is_alphabetic)
            .then_some(name)
            .ok_or(Failure::Malformed)
    }

    fn capturing_group(&mut self, name: Option<String>) -> Parsed<Piece> {
        let index = self.result.groups.len();
        self.result.groups.push(Group {
            name,
            ..Group::default()
        });
        let inner = self.alternatives()?;
        self.result.groups[index].closed = true;
        Ok(inner.wrapped("("))
    }

    /// A lookaround or an atomic group: once it has matched, it is never tried another way.
    fn committed_group(&mut self, opening: &str) -> Parsed<Piece> {
        let earlier_groups = self.result.groups.len();
        let inner = self.alternatives()?.wrapped(&format!("({opening}"));
        self.doubt_groups_after(earlier_groups);
        if opening.starts_with("?<") && inner.shape > Shape::Bounded {
            return Err(Failure::Unsure);
        }
        if opening == "?>" {
            return Ok(Piece {
                shape: inner.shape.max(Shape::Open),
                ..inner
            });
        }
        self.result.caveats.sees_inside_pairs = true;
        Ok(Piece::assertion(inner.source))
    }

    fn doubt_groups_after(&mut self, count: usize) {
        for group in self.result.groups.iter_mut().skip(count) {
            group.in_doubt = true;
        }
    }

    fn repetition(&mut self, atom: Piece, earlier_groups: usize) -> Parsed<Piece> {
        let is_optional = self.scanner.sees("?");
        let Some((least, most)) = self.count()? else {
            return Ok(atom);
        };
        let manner = self.scanner.take_up_to(1, |sign| matches!(sign, '?' | '+'));
        let is_compound = atom.shape != Shape::Character;
        if manner == "+" {
            self.doubt_groups_after(earlier_groups);
        } else if !is_optional {
            let is_capturing = atom.source.starts_with('(') && !atom.source.starts_with("(?");
            self.doubt_groups_after(earlier_groups + usize::from(is_capturing));
        }
        if (atom.may_be_empty && !is_optional)
            || atom.shape == Shape::LineBreak
            || (manner == "+" && is_compound && least > 1)
        {
            self.refuse("a regex repetition that Java backtracks in its own way");
        }
        self.result.caveats.recurses |= is_compound && !is_optional;
        let limit = most.map(|most| most.to_string()).unwrap_or_default();
        let shape = if is_compound || most.is_none() {
            Shape::Open
        } else {
            Shape::Bounded
        };
        Ok(Piece {
            source: format!("(?:{}){{{least},{limit}}}{manner}", atom.source),
            may_be_empty: atom.may_be_empty || least == 0,
            shape: shape.max(atom.shape),
        })
    }

    fn count(&mut self) -> Parsed<Option<Count>> {
        Ok(match self.scanner.take_if(|sign| "?*+{".contains(sign)) {
            None => None,
            Some('?') => Some((0, Some(1))),
            Some('*') => Some((0, None)),
            Some('+') => Some((1, None)),
            Some(_) => Some(self.braced_count()?),
        })
    }

    fn braced_count(&mut self) -> Parsed<Count> {
        let least = self.number().ok_or(Failure::Malformed)?;
        let most = if self.scanner.eat(",") {
            self.number()
        } else {
            Some(least)
        };
        if !self.scanner.eat("}") || most.is_some_and(|most| most < least) {
            return Err(Failure::Unsure);
        }
        Ok((least, most))
    }

    /// Reads only so many digits that nothing overflows, here or in Java.
    fn number(&mut self) -> Option<u32> {
        self.scanner
            .take_up_to(4, |digit| digit.is_ascii_digit())
            .parse()
            .ok()
    }
}

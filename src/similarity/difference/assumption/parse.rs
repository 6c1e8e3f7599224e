//! Reads an assumption, in the spellings of Java, Python and Haskell.

use super::words::{Word, is_letter, words};
use super::{Arithmetic, Condition, Operand};
use crate::value::Value;

/// This bounds the depth too.
const MOST_WORDS: usize = 300;

type Parsed<T> = Result<T, String>;

/// Brackets may hold either, and which is known only after them.
enum Phrase {
    Condition(Condition),
    Operand(Operand),
}

struct Parser<'t> {
    words: &'t [Word<'t>],
    names: &'t [(&'t str, usize)],
}

/// With the values that it mentions.
pub fn condition(text: &str, names: &[(&str, usize)]) -> Parsed<(Condition, Vec<Value>)> {
    let words = words(text)?;
    if words.len() > MOST_WORDS {
        return Err("it is too long; give --assume several times".into());
    }
    let mut parser = Parser {
        words: &words,
        names,
    };
    let phrase = parser.disjunction()?;
    if !parser.words.is_empty() {
        return Err(parser.expected("an operator"));
    }
    let constants = words.iter().filter_map(|word| word.value.clone());
    Ok((phrase.condition()?, constants.collect()))
}

impl Phrase {
    fn condition(self) -> Parsed<Condition> {
        let yes = Operand::Constant(true.into());
        match self {
            Self::Condition(condition) => Ok(condition),
            Self::Operand(
                truth @ (Operand::Parameter(_)
                | Operand::Item(_)
                | Operand::Constant(Value::Bool(_))),
            ) => Ok(Condition::Equal(truth, yes)),
            Self::Operand(_) => Err("a value is no condition; compare it, as in `n >= 0`".into()),
        }
    }

    fn operand(self) -> Parsed<Operand> {
        match self {
            Self::Operand(operand) => Ok(operand),
            Self::Condition(_) => Err("a condition is no value; join it with `and` or `or`".into()),
        }
    }
}

impl<'t> Parser<'t> {
    fn take(&mut self, spellings: &[&str]) -> Option<&'t str> {
        let (first, rest) = self.words.split_first()?;
        spellings.contains(&first.text).then(|| {
            self.words = rest;
            first.text
        })
    }

    fn require(&mut self, sign: &str) -> Parsed<()> {
        let taken = self.take(&[sign]).map(drop);
        taken.ok_or_else(|| self.expected(&format!("`{sign}`")))
    }

    fn expected(&self, what: &str) -> String {
        match self.words.first() {
            Some(word) => format!("expected {what} in place of `{}`", word.text),
            None => format!("expected {what} at the end"),
        }
    }

    fn disjunction(&mut self) -> Parsed<Phrase> {
        self.joined(&["or", "||"], Self::conjunction, Condition::Any)
    }

    fn conjunction(&mut self) -> Parsed<Phrase> {
        self.joined(&["and", "&&"], Self::negation, Condition::All)
    }

    fn joined(
        &mut self,
        spellings: &[&str],
        part: fn(&mut Self) -> Parsed<Phrase>,
        join: fn(Vec<Condition>) -> Condition,
    ) -> Parsed<Phrase> {
        let mut phrase = part(self)?;
        while self.take(spellings).is_some() {
            let parts = vec![phrase.condition()?, part(self)?.condition()?];
            phrase = Phrase::Condition(join(parts));
        }
        Ok(phrase)
    }

    fn negation(&mut self) -> Parsed<Phrase> {
        match self.take(&["not", "!"]) {
            Some(_) => Ok(Phrase::Condition(not(self.negation()?.condition()?))),
            None => self.comparisons(),
        }
    }

    /// They chain, as in `0 <= i < n`.
    fn comparisons(&mut self) -> Parsed<Phrase> {
        let (mut last, mut chain) = (self.sum()?, Vec::new());
        while let Some(sign) = self.take(&["<", "<=", ">", ">=", "==", "!=", "/=", "is"]) {
            let is_negated = sign == "is" && self.take(&["not"]).is_some();
            let next = self.sum()?.operand()?;
            let sign = if is_negated { "!=" } else { sign };
            chain.push(comparison(sign, last.operand()?, next.clone()));
            last = Phrase::Operand(next);
        }
        Ok(match chain.is_empty() {
            true => last,
            false => Phrase::Condition(Condition::All(chain)),
        })
    }

    fn sum(&mut self) -> Parsed<Phrase> {
        self.calculation(&["+", "-"], Self::product)
    }

    fn product(&mut self) -> Parsed<Phrase> {
        self.calculation(&["*", "/", "//", "%"], Self::factor)
    }

    fn calculation(
        &mut self,
        signs: &[&str],
        part: fn(&mut Self) -> Parsed<Phrase>,
    ) -> Parsed<Phrase> {
        let mut phrase = part(self)?;
        while let Some(sign) = self.take(signs) {
            phrase = arithmetic(sign, phrase.operand()?, part(self)?.operand()?);
        }
        Ok(phrase)
    }

    fn factor(&mut self) -> Parsed<Phrase> {
        if self.take(&["-"]).is_some() {
            let zero = Operand::Constant(0.into());
            return Ok(arithmetic("-", zero, self.factor()?.operand()?));
        }
        let mut phrase = self.atom()?;
        while let Some(sign) = self.take(&["[", "."]) {
            phrase = match sign {
                "[" => self.item(phrase.operand()?)?,
                _ => self.member(phrase.operand()?)?,
            };
        }
        Ok(phrase)
    }

    fn item(&mut self, whole: Operand) -> Parsed<Phrase> {
        let index = self.sum()?.operand()?;
        self.require("]")?;
        Ok(Phrase::Operand(Operand::Item([whole, index].into())))
    }

    fn member(&mut self, whole: Operand) -> Parsed<Phrase> {
        let name = self.take(&["length", "size", "isEmpty"]);
        let name = name.ok_or_else(|| self.expected("`length`, `size` or `isEmpty`"))?;
        if self.take(&["("]).is_some() {
            self.require(")")?;
        }
        let length = Operand::Length(whole.into());
        Ok(match name {
            "isEmpty" => Phrase::Condition(Condition::Equal(length, Operand::Constant(0.into()))),
            _ => Phrase::Operand(length),
        })
    }

    fn atom(&mut self) -> Parsed<Phrase> {
        if self.take(&["("]).is_some() {
            let inside = self.disjunction()?;
            return self.require(")").map(|()| inside);
        }
        let is_atom = |word: &&Word| word.value.is_some() || word.text.starts_with(is_letter);
        let word = self.words.first().filter(is_atom);
        let word = word.ok_or_else(|| self.expected("a parameter or a value"))?;
        self.words = &self.words[1..];
        match &word.value {
            Some(value) => Ok(Phrase::Operand(Operand::Constant(value.clone()))),
            None => self.named(word.text).map(Phrase::Operand),
        }
    }

    fn named(&mut self, name: &str) -> Parsed<Operand> {
        let is_called = self.words.first().is_some_and(|next| next.text == "(");
        let parameter = self.names.iter().find(|(own, _)| *own == name);
        match (parameter.filter(|_| !is_called), name) {
            (Some((_, position)), _) => Ok(Operand::Parameter(*position)),
            (_, "len" | "length") => Ok(Operand::Length(self.atom()?.operand()?.into())),
            (_, "abs") => Ok(Operand::Magnitude(self.atom()?.operand()?.into())),
            _ if is_called => Err(format!("`{name}` is not known; there are `len` and `abs`")),
            _ if self.names.is_empty() => Err("the functions have no parameters".into()),
            _ => {
                let names: Vec<_> = self.names.iter().map(|(name, _)| *name).collect();
                let names = names.join(", ");
                Err(format!("no parameter is called `{name}`; they are {names}"))
            }
        }
    }
}

fn not(condition: Condition) -> Condition {
    Condition::Not(condition.into())
}

fn comparison(sign: &str, left: Operand, right: Operand) -> Condition {
    match sign {
        "<" => Condition::Less(left, right),
        ">" => Condition::Less(right, left),
        "<=" => not(Condition::Less(right, left)),
        ">=" => not(Condition::Less(left, right)),
        "!=" | "/=" => not(Condition::Equal(left, right)),
        _ => Condition::Equal(left, right),
    }
}

fn arithmetic(sign: &str, left: Operand, right: Operand) -> Phrase {
    let operator = match sign {
        "+" => Arithmetic::Add,
        "-" => Arithmetic::Subtract,
        "*" => Arithmetic::Multiply,
        "%" => Arithmetic::Remainder,
        _ => Arithmetic::Divide,
    };
    Phrase::Operand(Operand::Arithmetic(operator, [left, right].into()))
}

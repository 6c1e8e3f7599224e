//! Pieces of printed Haskell: literals, applications and brackets.

use std::fmt::Write;

use crate::value::Value;

/// An expression, and whether it needs brackets to be an argument.
pub struct Code {
    pub text: String,
    pub is_compound: bool,
}

impl Code {
    pub fn atom(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            is_compound: false,
        }
    }

    pub fn compound(text: String) -> Self {
        Self {
            text,
            is_compound: true,
        }
    }

    pub fn apply(function: &str, arguments: Vec<Self>) -> Self {
        arguments
            .iter()
            .fold(Self::atom(function), |applied, argument| {
                Self::compound(format!("{} {}", applied.text, argument.operand()))
            })
    }

    pub fn joined(open: &str, items: Vec<Self>, close: &str) -> Self {
        let items: Vec<_> = items.into_iter().map(|item| item.text).collect();
        Self::atom(format!("{open}{}{close}", items.join(", ")))
    }

    pub fn operand(&self) -> String {
        match self.is_compound {
            true => format!("({})", self.text),
            false => self.text.clone(),
        }
    }
}

pub fn scalar(value: &Value) -> Code {
    let text = match value {
        Value::Bool(truth) => if *truth { "True" } else { "False" }.into(),
        Value::Float(number) if number.is_nan() => "0 / 0".into(),
        Value::Float(number) if number.is_infinite() => format!("{} / 0", number.signum()),
        Value::Float(number) => format!("{number:?}"),
        other => other.to_string(),
    };
    Code {
        is_compound: text.starts_with('-') || text.contains(' '),
        text,
    }
}

/// Letters and digits of any script stand as they are. All else outside ASCII is escaped.
pub fn quoted(text: &str, quote: char) -> String {
    let mut code = String::from(quote);
    let mut is_after_number = false;
    for letter in text.chars() {
        if std::mem::take(&mut is_after_number) && letter.is_ascii_digit() {
            code.push_str("\\&");
        }
        match letter {
            '\n' | '\t' | '\r' | '\\' => code.extend(letter.escape_default()),
            _ if letter == quote => code.extend(['\\', quote]),
            ' '..='~' => code.push(letter),
            _ if letter.is_alphanumeric() && letter < '\u{10000}' => code.push(letter),
            _ => is_after_number = write!(code, "\\{}", u32::from(letter)).is_ok(),
        }
    }
    code + quote.encode_utf8(&mut [0; 4])
}

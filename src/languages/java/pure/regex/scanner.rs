//! Steps through the characters of a pattern, with `\Q…\E` already resolved.

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Plain(char),
    /// A character that stands for itself, whatever it is.
    Quoted(char),
}

pub struct Scanner {
    tokens: Vec<Token>,
    position: usize,
}

impl Scanner {
    pub fn new(pattern: &str) -> Self {
        let mut tokens = Vec::new();
        let mut characters = pattern.chars();
        while let Some(character) = characters.next() {
            let rest = characters.as_str();
            match rest.strip_prefix('Q') {
                Some(rest) if character == '\\' => {
                    let (quoted, after) = rest.split_once(r"\E").unwrap_or((rest, ""));
                    tokens.extend(quoted.chars().map(Token::Quoted));
                    characters = after.chars();
                }
                _ => {
                    let escaped = (character == '\\').then(|| characters.next()).flatten();
                    tokens.extend([character].into_iter().chain(escaped).map(Token::Plain));
                }
            }
        }
        Self {
            tokens,
            position: 0,
        }
    }

    pub fn quoted(pattern: &str) -> Self {
        let tokens = pattern.chars().map(Token::Quoted).collect();
        Self {
            tokens,
            position: 0,
        }
    }

    pub fn at_end(&self) -> bool {
        self.position == self.tokens.len()
    }

    pub fn take(&mut self) -> Option<Token> {
        let token = *self.tokens.get(self.position)?;
        self.position += 1;
        Some(token)
    }

    /// The next character, unless it is quoted.
    pub fn peek(&self) -> Option<char> {
        match self.tokens.get(self.position)? {
            Token::Plain(character) => Some(*character),
            Token::Quoted(_) => None,
        }
    }

    pub fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let character = self.peek().filter(|&character| wanted(character))?;
        self.position += 1;
        Some(character)
    }

    pub fn take_up_to(&mut self, most: usize, wanted: impl Fn(char) -> bool) -> String {
        (0..most).map_while(|_| self.take_if(&wanted)).collect()
    }

    pub fn sees(&self, syntax: &str) -> bool {
        let ahead = self.tokens[self.position..].iter().take(syntax.len());
        ahead.copied().eq(syntax.chars().map(Token::Plain))
    }

    pub fn eat(&mut self, syntax: &str) -> bool {
        let seen = self.sees(syntax);
        self.position += if seen { syntax.len() } else { 0 };
        seen
    }
}

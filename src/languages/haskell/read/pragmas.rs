//! What a file's pragmas say: the extensions that are on, and the names that are deprecated.

use rustc_hash::FxHashSet;

use super::lexer::{Kind, Token};
use crate::languages::haskell::syntax::Extensions;

/// Extensions that change the meaning of ordinary code, in ways that are not modelled.
const PERVASIVE: [&str; 2] = ["Strict", "RebindableSyntax"];

#[derive(Default)]
pub struct Pragmas<'a> {
    /// As they are written, so some start with `No`.
    extensions: Vec<&'a str>,
    deprecated: FxHashSet<&'a str>,
    is_all_deprecated: bool,
    has_own_preprocessor: bool,
}

impl<'a> Pragmas<'a> {
    pub fn of(tokens: &[Token<'a>]) -> Self {
        let mut pragmas = Self::default();
        for token in tokens.iter().filter(|token| token.kind == Kind::Pragma) {
            pragmas.add(token.text[3..].trim_end_matches("#-}"));
        }
        pragmas
    }

    fn add(&mut self, pragma: &'a str) {
        let before_message = pragma.split(['"', '[']).next().unwrap_or_default();
        let mut words = before_message
            .split(|next: char| next.is_whitespace() || ",()".contains(next))
            .filter(|word| !word.is_empty())
            .peekable();
        match &*words.next().unwrap_or_default().to_ascii_uppercase() {
            "LANGUAGE" => self.extensions.extend(words),
            "OPTIONS_GHC" | "OPTIONS" => words.for_each(|flag| {
                self.extensions.extend(flag.strip_prefix("-X"));
                self.has_own_preprocessor |= flag == "-F";
            }),
            "DEPRECATED" if words.peek().is_none() => self.is_all_deprecated = true,
            "DEPRECATED" => self.deprecated.extend(words),
            _ => {}
        }
    }

    pub fn has(&self, extension: &str) -> bool {
        self.setting(extension) == Some(true)
    }

    pub fn lacks(&self, extension: &str) -> bool {
        self.setting(extension) == Some(false)
    }

    fn setting(&self, extension: &str) -> Option<bool> {
        self.extensions.iter().rev().find_map(|written| {
            let is_off = written.strip_prefix("No") == Some(extension);
            (is_off || *written == extension).then_some(!is_off)
        })
    }

    pub fn is_deprecated(&self, name: &str) -> bool {
        self.is_all_deprecated || self.deprecated.contains(name)
    }

    /// Why none of the file's code can be evaluated, if so.
    pub fn obstacle(&self) -> Option<String> {
        let pervasive = PERVASIVE.into_iter().find(|extension| self.has(extension));
        (pervasive.map(|extension| format!("the extension {extension}"))).or_else(|| {
            self.has_own_preprocessor
                .then(|| "a custom preprocessor".into())
        })
    }

    /// One line that names the extensions, but for the preprocessor, which has done its work.
    pub fn for_ghc(&self) -> String {
        let needed = self.extensions.iter().filter(|name| **name != "CPP");
        needed
            .map(|name| format!("{{-# LANGUAGE {name} #-}}"))
            .collect()
    }

    pub fn extensions(&self) -> Extensions {
        let any = |names: &[&str]| names.iter().any(|name| self.has(name));
        Extensions {
            overloaded_strings: self.has("OverloadedStrings"),
            scoped_type_variables: any(&["ScopedTypeVariables", "GHC2021", "GHC2024"]),
            no_monomorphism_restriction: self.lacks("MonomorphismRestriction"),
            mono_local_binds: (self.setting("MonoLocalBinds"))
                .unwrap_or_else(|| any(&["GADTs", "TypeFamilies", "GHC2024"])),
            extended_default_rules: self.has("ExtendedDefaultRules"),
            generalised_newtype_deriving: any(&[
                "GeneralizedNewtypeDeriving",
                "GeneralisedNewtypeDeriving",
                "GHC2021",
                "GHC2024",
            ]),
            derive_any_class: self.has("DeriveAnyClass"),
        }
    }
}

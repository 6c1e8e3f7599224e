//! Writes the `where` and `let` bindings of a module as further functions at its end.
//!
//! A binding takes its free variables as parameters, and then its own. The local functions and
//! constants that it uses are copied with it. If it uses other local values, it is written twice:
//! once with them as inputs, and once with their definitions.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::damage;
use super::lexer::{self, Kind, Token};
use super::mask::mask;
use super::pieces::{self, Piece};
use super::pragmas::Pragmas;
use super::preprocess::preprocess;
use super::scopes::{Binder, Scopes};
use super::tree::{Reader, children, optional};
use crate::languages::segments::{MOST_INPUTS, MOST_LINES, MOST_PER_FUNCTION};
use crate::languages::segments::{Placed, Segment, Segmented, Writer};
use crate::languages::support::{check_nesting, parse, walk};

/// `code` is the text without its prose, and `fences` go around what is added.
pub fn segmented(text: &str, code: &str, fences: [&str; 2]) -> Result<Segmented, String> {
    let source = preprocess(code);
    let mut tokens = lexer::tokens(&source.text);
    let all = tokens.clone();
    tokens.retain(Token::is_code);
    let (pragmas, (header, pieces)) = (Pragmas::of(&all), pieces::cut(&tokens));
    // Nothing can follow a module in braces.
    let has_braces = (tokens.get(header.map_or(0, <[_]>::len))).is_some_and(|one| one.text == "{");
    let mut writer = Writer::new(text);
    writer.insert(text.len(), fences[0]);
    for piece in pieces
        .into_iter()
        .filter(|piece| has_bindings(piece) && !has_braces)
    {
        write_piece(piece, &pragmas, text.len(), &mut writer)?;
    }
    writer.insert(text.len(), fences[1]);
    Ok(writer.finish())
}

fn has_bindings(piece: Piece) -> bool {
    (piece.iter()).any(|token| matches!(token.text, "where" | "let"))
}

fn write_piece(
    piece: Piece,
    pragmas: &Pragmas,
    end: usize,
    writer: &mut Writer,
) -> Result<(), String> {
    if damage::obstacle(piece, pragmas)?.is_some() {
        return Ok(());
    }
    let masked = mask(piece, pragmas.has("PatternSynonyms"));
    let tree = parse(&tree_sitter_haskell::LANGUAGE.into(), &masked.text)?;
    check_nesting(walk(tree.root_node(), |_| {}))?;
    let reader = Reader {
        piece,
        offsets: &masked.offsets,
        pragmas,
    };
    for definition in definitions(tree.root_node()) {
        let Some(scopes) = Scopes::of(&reader, definition) else {
            continue;
        };
        for cut in Cut::all(&reader, &scopes) {
            let function = cut.function(&writer.next_name(), piece[0].indent as usize);
            writer.add(end, &function, cut.placed(definition));
        }
    }
    Ok(())
}

/// The equations of the top level, of classes and of instances.
fn definitions(node: Node) -> Vec<Node> {
    match node.kind() {
        _ if node.has_error() => Vec::new(),
        "function" | "bind" => Vec::from_iter(optional(node, "name").map(|_| node)),
        _ => children(node).into_iter().flat_map(definitions).collect(),
    }
}

/// A binding that is cut out of its definition. Numbers are positions among the binders.
struct Cut<'c> {
    reader: &'c Reader<'c>,
    scopes: &'c Scopes<'c, 'c>,
    output: &'c Binder<'c>,
    /// By where their equations start.
    copied: BTreeMap<usize, &'c Binder<'c>>,
    inputs: BTreeSet<usize>,
    /// Whether the local values that it uses are copied too.
    is_closed: bool,
}

impl<'c> Cut<'c> {
    fn all(reader: &'c Reader<'c>, scopes: &'c Scopes<'c, 'c>) -> Vec<Self> {
        let mut all = Vec::new();
        let defined = scopes.binders.iter().filter(|one| one.bytes().is_some());
        for output in defined.take(MOST_PER_FUNCTION / 2) {
            let [open, closed] = [false, true].map(|one| Self::of(reader, scopes, output, one));
            let is_news =
                |closed: &Self| open.as_ref().is_none_or(|one| one.inputs != closed.inputs);
            let closed = closed.filter(is_news);
            all.extend(open.into_iter().chain(closed));
        }
        all
    }

    /// `None` if it is beyond the limits, or if a name would have two meanings in one function.
    fn of(
        reader: &'c Reader<'c>,
        scopes: &'c Scopes<'c, 'c>,
        output: &'c Binder<'c>,
        is_closed: bool,
    ) -> Option<Self> {
        let mut cut = Self {
            reader,
            scopes,
            output,
            copied: BTreeMap::new(),
            inputs: BTreeSet::new(),
            is_closed,
        };
        let mut meanings = BTreeMap::from([(&*output.name, Some(output.offset))]);
        let mut waiting = vec![output];
        while let Some(binder) = waiting.pop() {
            if cut.copied.insert(binder.bytes()?.start, binder).is_some() {
                continue;
            }
            for used in scopes.free_in(binder.bytes()?) {
                let meaning = used.binder.map(|one| scopes.binders[one].offset);
                (*meanings.entry(&used.name).or_insert(meaning) == meaning).then_some(())?;
                match used.binder {
                    Some(one) if cut.copies(&scopes.binders[one]) => {
                        waiting.push(&scopes.binders[one])
                    }
                    input => cut.inputs.extend(input),
                }
            }
        }
        let (first, last) = cut.lines();
        (cut.inputs.len() <= MOST_INPUTS && last - first < MOST_LINES).then_some(cut)
    }

    /// A binding that holds the output is never copied, as that would be the whole function again.
    fn copies(&self, binder: &Binder) -> bool {
        let Some(bytes) = binder.bytes() else {
            return false;
        };
        let is_function = binder.equations[0].kind() == "function";
        let is_constant = || (self.scopes.free_in(bytes.clone())).all(|one| one.binder.is_none());
        binder.equations == self.output.equations
            || !bytes.contains(&self.output.offset)
                && (self.is_closed || is_function || is_constant())
    }

    fn shown(&self) -> Vec<&Binder<'c>> {
        match self.is_closed {
            true => self.copied.values().copied().collect(),
            false => vec![self.output],
        }
    }

    fn lines(&self) -> (u32, u32) {
        let equations = self.shown().into_iter().flat_map(|one| &one.equations);
        let lines = equations.map(|equation| self.reader.lines(*equation));
        let joined = lines.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)));
        joined.unwrap_or_default()
    }

    fn free_variables(&self) -> Vec<String> {
        let binders = self.inputs.iter().map(|&one| &self.scopes.binders[one]);
        binders.map(|binder| binder.name.clone()).collect()
    }

    /// Named as in the first equation that has a plain variable in their place.
    fn own_parameters(&self) -> Vec<String> {
        let patterns = |equation: &Node<'c>| optional(*equation, "patterns").map(children);
        let rows: Vec<_> = self.output.equations.iter().filter_map(patterns).collect();
        let name = |position: usize| {
            let mut column = rows.iter().filter_map(|row| row.get(position));
            match column.find(|pattern| pattern.kind() == "variable") {
                Some(variable) => self.reader.token(*variable).text.into(),
                None => format!("x{}", position + 1),
            }
        };
        (0..rows.first().map_or(0, Vec::len)).map(name).collect()
    }

    fn function(&self, name: &str, margin: usize) -> String {
        let own = (0..self.own_parameters().len()).map(|position| format!(" satsy_{position}"));
        let (own, free) = (String::from_iter(own), self.free_variables().join(" "));
        let (indent, output) = (" ".repeat(margin), &self.output.name);
        let mut code = format!("\n{indent}{name} {free}{own} = {output}{own} where\n");
        for binder in self.copied.values() {
            let signature = binder.signature.filter(|one| self.is_monomorphic(*one));
            for node in signature.iter().chain(&binder.equations) {
                code += &laid_out(self.reader.tokens(*node), margin + 2);
            }
        }
        code
    }

    /// A type variable may belong to the function around it.
    fn is_monomorphic(&self, signature: Node) -> bool {
        let tokens = &self.reader.tokens(signature)[1..];
        tokens.iter().all(|token| token.kind != Kind::Lower)
    }

    fn placed(&self, definition: Node) -> Placed {
        let equations = self.shown().into_iter().flat_map(|one| &one.equations);
        let statements = equations.map(|equation| laid_out(self.reader.tokens(*equation), 0));
        Placed {
            function: self.reader.token(definition).text.into(),
            lines: self.lines(),
            segment: Segment {
                inputs: [self.free_variables(), self.own_parameters()].concat(),
                output: Some(self.output.name.clone()),
                statements: String::from_iter(statements).trim_end().into(),
                function_lines: self.reader.lines(definition),
            },
        }
    }
}

/// Whole lines with the first token at the margin, and the others in their columns beside it.
fn laid_out(tokens: &[Token], margin: usize) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for (position, token) in tokens.iter().enumerate() {
        if token.starts_line && position > 0 {
            text.push('\n');
            column = 0;
        }
        let least = if column == 0 {
            margin + position.min(1)
        } else {
            column + usize::from(!token.is_tight)
        };
        let start = (margin + token.indent as usize).saturating_sub(tokens[0].indent as usize);
        text += &" ".repeat(start.max(least) - column);
        text += token.text;
        column = start.max(least) + token.text.chars().count();
    }
    text + "\n"
}

//! Drops, moves, adds and guards statements.

use super::gaps::{Filling, Spot, dearer};
use super::layout::{Slot, indented};
use super::{Editor, Mistake};
use crate::languages::editing::{Statements, Surprise};
use crate::languages::tree::Kind;

/// A statement is moved past no more of its neighbours than this.
const FURTHEST: usize = 3;
/// Only so many special cases are tried as the guard of a statement or of a jump.
const MOST_GUARDS: usize = 24;

impl Editor<'_> {
    pub(super) fn edit_statement(&mut self, statement: usize) {
        let source = self.source;
        let Some(syntax) = &source.idiom.statements else {
            return;
        };
        let removal = Vec::from_iter(self.removal(statement));
        self.offer(Mistake::Surplus, 4 + self.loss(statement), removal);
        self.use_result(statement, syntax);
        let is_in_block = matches!(
            source.kind(source.parent(statement)),
            Kind::Block | Kind::Case
        );
        if is_in_block && source.around(statement, &[Kind::Function]) != 0 {
            self.move_statement(statement);
            self.guard(statement);
            self.unguard(statement);
            for slot in self.slots_at(statement) {
                self.add(slot, syntax);
                self.add_guard(slot, syntax);
            }
        }
    }

    /// Before it, and after the last of a block, unless that leaves.
    fn slots_at(&self, beside: usize) -> Vec<Slot> {
        let is_last = self.source.tree.children(self.source.parent(beside)).last() == Some(beside);
        let leaves = matches!(
            self.source.first_word(beside),
            "return" | "break" | "continue"
        ) || self.source.kind(beside) == Kind::Throw;
        let sides = [false, true]
            .into_iter()
            .filter(|&is_after| !is_after || is_last && !leaves);
        sides.map(|is_after| Slot { beside, is_after }).collect()
    }

    fn spot(&self, slot: Slot) -> Spot {
        let tokens = self.source.tokens(slot.beside);
        Spot {
            node: slot.beside,
            token: if slot.is_after {
                tokens.end
            } else {
                tokens.start
            },
        }
    }

    /// The result of a call that stands alone may have been meant to go somewhere.
    fn use_result(&mut self, statement: usize, syntax: &Statements) {
        let source = self.source;
        let (Kind::Statement, &[call]) = (
            source.kind(statement),
            source.children(statement).as_slice(),
        ) else {
            return;
        };
        if !source.is_value(call) {
            return;
        }
        let subject = source
            .receiver(call)
            .or(source.arguments(call).first().copied());
        for (template, surprise) in self.fill_all(syntax.uses, self.at(call)) {
            if subject.is_some() || !template.contains("{r}") {
                let template =
                    template.replace("{r}", subject.map_or("", |one| source.spelling(one)));
                let splice = (
                    source.tree.bytes(call),
                    template.replace("{e}", source.spelling(call)),
                );
                self.offer(Mistake::Expression, surprise, vec![splice]);
            }
        }
    }

    fn move_statement(&mut self, statement: usize) {
        for (slot, surprise) in self.destinations(statement) {
            let moved = self
                .lifted(statement)
                .and_then(|code| self.insertion(slot, &code));
            if let Some((removal, insertion)) = self.removal(statement).zip(moved) {
                self.offer(Mistake::Position, surprise, vec![removal, insertion]);
            }
        }
    }

    /// Past its neighbours, into them, and out of the blocks around it.
    fn destinations(&self, statement: usize) -> Vec<(Slot, Surprise)> {
        let source = self.source;
        let siblings = source.children(source.parent(statement));
        let own = siblings
            .iter()
            .position(|&one| one == statement)
            .unwrap_or(0);
        let mut all = Vec::new();
        for (at, &beside) in siblings.iter().enumerate() {
            let (distance, is_after) = (at.abs_diff(own), at > own);
            if (1..=FURTHEST).contains(&distance) {
                all.push((Slot { beside, is_after }, 5 + distance as Surprise));
                all.extend(
                    self.inner_slots(beside, !is_after)
                        .map(|slot| (slot, 5 + distance as Surprise)),
                );
            }
        }
        let outer = source
            .ancestors(statement)
            .take_while(|&one| source.kind(one) != Kind::Function);
        for (beside, depth) in outer
            .filter(|&one| source.kind(source.parent(one)) == Kind::Block)
            .zip(0..2)
        {
            let is_last = own + 1 == siblings.len();
            all.push((
                Slot {
                    beside,
                    is_after: true,
                },
                depth + if is_last { 4 } else { 7 },
            ));
            all.push((
                Slot {
                    beside,
                    is_after: false,
                },
                depth + if own == 0 { 5 } else { 7 },
            ));
        }
        all
    }

    /// At the start or at the end of each of a statement's own blocks.
    fn inner_slots(&self, statement: usize, is_after: bool) -> impl Iterator<Item = Slot> {
        let source = self.source;
        let blocks = source
            .tree
            .children(statement)
            .filter(|&one| source.kind(one) == Kind::Block);
        blocks.filter_map(move |block| {
            let mut inside = source.tree.children(block);
            let beside = if is_after {
                inside.last()
            } else {
                inside.next()
            }?;
            Some(Slot { beside, is_after })
        })
    }

    fn guard(&mut self, statement: usize) -> Option<()> {
        let (lines, code) = (self.lines_of(statement)?, self.lifted(statement)?);
        let is_declaration = self.source.nodes_of(statement, Kind::Name).any(|name| {
            self.source.variable(name).is_some_and(|one| {
                one.node == name && one.scope.end > self.source.tokens(statement).end
            })
        });
        let cases = self
            .cases(self.at(statement), false)
            .into_iter()
            .filter(|_| !is_declaration);
        for (case, surprise) in cases.take(MOST_GUARDS) {
            let text = indented(
                &self.conditional(statement, &case, &code)?,
                self.margin(statement),
            ) + "\n";
            self.offer(
                Mistake::Guard,
                8 + surprise + self.loss(statement) / 2,
                vec![(lines.clone(), text)],
            );
        }
        Some(())
    }

    /// Keeps one branch of an `if`.
    fn unguard(&mut self, statement: usize) -> Option<()> {
        let (source, lines) = (self.source, self.lines_of(statement)?);
        let branches = source
            .tree
            .children(statement)
            .filter(|&one| source.kind(one) == Kind::Block);
        for block in branches.filter(|_| source.kind(statement) == Kind::If) {
            let inside: Vec<_> = source
                .tree
                .children(block)
                .map(|one| self.lifted(one))
                .collect::<Option<_>>()?;
            let text = indented(&inside.join("\n"), self.margin(statement)) + "\n";
            self.offer(Mistake::Condition, 6, vec![(lines.clone(), text)]);
        }
        Some(())
    }

    fn add(&mut self, slot: Slot, syntax: &Statements) {
        let spot = self.spot(slot);
        let mut simple = dearer(self.fill_all(syntax.forgotten, spot), 6);
        if slot.is_after {
            simple.extend(dearer(self.jumps(slot), 5));
            simple.extend(
                self.results(spot)
                    .into_iter()
                    .map(|(value, surprise)| (format!("return {value}"), 5 + surprise)),
            );
        }
        let ended = simple
            .into_iter()
            .map(|(code, surprise)| (code + syntax.end, surprise));
        for (code, surprise) in Vec::from_iter(ended.chain(self.copies(spot))) {
            self.insert(slot, &code, Mistake::Omission, surprise);
        }
    }

    /// The simple statements nearby.
    fn copies(&self, spot: Spot) -> Vec<Filling> {
        let source = self.source;
        let is_usable = |&other: &usize| {
            let declares =
                source.idiom.is_typed && source.tree.subtree(other).any(|one| source.binds(one));
            source.kind(other) == Kind::Statement
                && !declares
                && self.is_readable(other, spot.token)
        };
        let usable = self.nearby(spot.node).filter(is_usable);
        usable
            .filter_map(|other| Some((self.lifted(other)?, 7)))
            .collect()
    }

    fn jumps(&self, slot: Slot) -> Vec<Filling> {
        let owner = self
            .source
            .around(slot.beside, &[Kind::Loop, Kind::Switch, Kind::Function]);
        let words =
            [("break", 0), ("continue", 1)].map(|(word, surprise)| (word.to_owned(), surprise));
        words
            .into_iter()
            .filter(|_| self.source.kind(owner) != Kind::Function)
            .collect()
    }

    /// Leaves early in a special case, which is likeliest at the start of a block.
    fn add_guard(&mut self, slot: Slot, syntax: &Statements) {
        let (source, spot) = (self.source, self.spot(slot));
        let block = source.parent(slot.beside);
        let is_first = !slot.is_after && slot.beside == block + 1;
        let least = if is_first && source.kind(source.parent(block)) != Kind::If {
            7
        } else {
            9
        };
        let returns = self.special_results(spot).into_iter();
        let mut all = Vec::from_iter(
            returns.map(|(case, value, surprise)| (case, format!("return {value}"), surprise)),
        );
        let exits = [
            self.jumps(slot),
            self.fill_all(syntax.refusals, spot),
            vec![("return".into(), 3)],
        ]
        .concat();
        for (case, surprise) in self.cases(spot, true).into_iter().take(MOST_GUARDS) {
            all.extend(
                exits
                    .iter()
                    .map(|(exit, extra)| (case.clone(), exit.clone(), surprise + extra)),
            );
        }
        for (case, exit, surprise) in all {
            if let Some(code) = self.conditional(slot.beside, &case, &(exit + syntax.end)) {
                self.insert(slot, &code, Mistake::Guard, least + surprise);
            }
        }
    }

    fn insert(&mut self, slot: Slot, code: &str, mistake: Mistake, surprise: Surprise) {
        if let Some(insertion) = self.insertion(slot, code) {
            self.offer(mistake, surprise, vec![insertion]);
        }
    }
}

//! Fields by name: in patterns, constructions and updates.

use super::Inference;
use super::patterns::{Steps, Subject};
use crate::languages::haskell::link::{ConstructorId, ValueId};
use crate::languages::haskell::syntax::{Expr, Fields, Name, Pattern};
use crate::languages::haskell::types::{Result, Term, Ty, Var, refuse};

/// A field that an update sets: its label, and the variable that holds its value.
type Change<'c> = (&'c str, Var, Ty);

impl Inference<'_, '_> {
    fn position_of(&self, id: ConstructorId, label: &Name) -> Result<usize> {
        let position = self.typer.position_of_label(id, &label.text);
        position.ok_or_else(|| format!("the unknown field {label}").into())
    }

    pub(super) fn record_pattern(
        &mut self,
        name: &Name,
        fields: &Fields<Pattern>,
        subject: Subject,
        steps: &mut Steps,
    ) -> Result<()> {
        let id = self.typer.linker.constructor(self.module, name)?;
        let count = self.typer.linker.constructor_decl(id).fields.len();
        let parts = self.take_apart(id, count, subject, steps)?;
        for (label, pattern) in &fields.given {
            let (var, ty) = &parts[self.position_of(id, label)?];
            self.pattern(pattern, (*var, ty), steps)?;
        }
        for (position, label) in self.typer.implied_labels(id, fields) {
            let (var, ty) = parts[position].clone();
            self.declare(label, var, ty);
        }
        Ok(())
    }

    pub(super) fn construction(
        &mut self,
        name: &Name,
        fields: &Fields<Expr>,
        expected: &Ty,
    ) -> Result<Term> {
        let id = self.typer.linker.constructor(self.module, name)?;
        let types = self.field_types_within(id, expected)?;
        let mut values = vec![Term::Raise("RecConError"); types.len()];
        for (label, value) in &fields.given {
            let position = self.position_of(id, label)?;
            values[position] = self.check(value, &types[position])?;
        }
        for (position, label) in self.typer.implied_labels(id, fields) {
            if self.local(label).is_some() {
                values[position] = self.name(&Name::plain(label), &[], &types[position])?;
            }
        }
        Ok(Term::Constructor(id).apply(values))
    }

    pub(super) fn update(
        &mut self,
        record: &Expr,
        fields: &[(Name, Expr)],
        expected: &Ty,
    ) -> Result<Term> {
        let first = fields.first().map(|(label, _)| label);
        let first = first.map(|label| self.typer.linker.value(self.module, label));
        let Some(ValueId::Field(ty, _)) = first.transpose()? else {
            return refuse("an update of something other than a field");
        };
        let (mut steps, mut changes) = (self.steps(), Vec::new());
        let ((record, record_type), old) = (self.infer(record)?, self.var());
        steps.bind(old, record);
        for (label, value) in fields {
            let ((value, ty), var) = (self.infer(value)?, self.var());
            steps.bind(var, value);
            changes.push((label.text.as_str(), var, ty));
        }
        let mut alternatives = Vec::new();
        for id in self.typer.constructors(ty) {
            if (changes.iter()).all(|(label, ..)| self.typer.position_of_label(id, label).is_some())
            {
                alternatives.push(self.rebuild(id, (old, &record_type), &changes, expected)?);
            }
        }
        alternatives.push(Term::MISMATCH);
        steps.around(Term::first(alternatives))
    }

    /// The update of a record that has one of its type's constructors.
    fn rebuild(
        &mut self,
        id: ConstructorId,
        old: Subject,
        changes: &[Change],
        expected: &Ty,
    ) -> Result<Term> {
        let (types, mut steps) = (self.field_types_within(id, expected)?, self.steps());
        let mut fields = self.take_apart(id, types.len(), old, &mut steps)?;
        for (label, var, ty) in changes {
            if let Some(position) = self.typer.position_of_label(id, label) {
                fields[position] = (*var, ty.clone());
            }
        }
        for ((_, actual), declared) in fields.iter().zip(&types) {
            self.unifier.unify(actual, declared)?;
        }
        let values = fields.iter().map(|(var, _)| var.term());
        steps.around(Term::Constructor(id).apply(values.collect()))
    }
}

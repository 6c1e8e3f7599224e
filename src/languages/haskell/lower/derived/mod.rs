//! The methods of derived instances. Only what depends on the constructors is made here; the rest
//! is in the model `Satsy.Derived`.

mod show;
mod traversals;

use std::sync::Arc;

use super::primitives::Maker;
use crate::ir::{Binary, Comparison};
use crate::languages::haskell::link::{ConstructorId, MethodId, TypeId};
use crate::languages::haskell::syntax::Literal;
use crate::languages::haskell::types::{
    CHAR, Checked, Definition, INT, Instance, Methods, Result, Term, Ty, Typer, Var, refuse,
};

const HELPERS: &str = "Satsy.Derived";

/// The other methods of these classes have their defaults.
#[rustfmt::skip]
const DERIVED: [&str; 25] = [
    "==", "compare", "<", "<=", ">", ">=", "showsPrec", "readsPrec", "minBound", "maxBound",
    "succ", "pred", "toEnum", "fromEnum", "enumFrom", "enumFromThen", "enumFromTo",
    "enumFromThenTo", "range", "index", "inRange", "fmap", "foldr", "foldMap", "traverse",
];

struct Deriver<'t, 'a> {
    typer: &'t Typer<'a>,
    maker: Maker,
    method: MethodId,
    ty: TypeId,
    /// The type that the instance is for, and its arguments.
    whole: Ty,
    arguments: Vec<Ty>,
    /// The types of the method's own variables.
    own: &'t [Ty],
}

/// A field of a value, with its type as it is declared.
type Field = (Term, Ty);

impl Typer<'_> {
    pub(super) fn is_derived(&self, method: MethodId) -> bool {
        DERIVED.contains(&self.linker.method(method).name.as_str())
    }

    pub(super) fn derived_method(
        &self,
        instance: &Instance,
        method: MethodId,
        types: &[Ty],
    ) -> Result<Arc<Checked>> {
        let Methods::Stock(ty) = instance.methods else {
            return refuse("an instance without a method");
        };
        let whole = instance.scheme.body.substitute(types);
        let mut deriver = Deriver {
            typer: self,
            maker: Maker::default(),
            method,
            ty,
            arguments: whole.spine().1.into_iter().cloned().collect(),
            whole,
            own: types
                .get(instance.scheme.variables.len()..)
                .unwrap_or_default(),
        };
        let code = deriver.method(&self.linker.method(method).name)?;
        Ok(deriver.maker.finish(code))
    }
}

impl Deriver<'_, '_> {
    fn method(&mut self, name: &str) -> Result<Term> {
        match name {
            "==" | "compare" | "<" => self.comparison(name),
            "<=" => self.helper("atMost", &self.whole, Vec::new()),
            ">" => self.helper("greater", &self.whole, Vec::new()),
            ">=" => self.helper("atLeast", &self.whole, Vec::new()),
            "showsPrec" => self.show(),
            "minBound" => self.bound(name, self.typer.constructors(self.ty).next()),
            "maxBound" => self.bound(name, self.typer.constructors(self.ty).last()),
            "fmap" | "foldr" | "foldMap" | "traverse" => self.traversal(name),
            "fromEnum" => Ok(self.position()),
            _ => {
                let enumeration = self.enumeration()?;
                self.helper(&format!("{name}By"), &Ty::Any, vec![enumeration])
            }
        }
    }

    /// A function of a model, with one type for each of its variables.
    fn model(&self, module: &str, name: &str, ty: &Ty, arguments: Vec<Term>) -> Result<Term> {
        let value = self.typer.linker.known_value(module, name)?;
        let types = vec![ty.clone(); self.typer.scheme(value)?.variables.len()];
        Ok(Term::Global(Definition::Value(value), types).apply(arguments))
    }

    fn helper(&self, name: &str, ty: &Ty, arguments: Vec<Term>) -> Result<Term> {
        self.model(HELPERS, name, ty, arguments)
    }

    /// A function of the Prelude at the type of a field.
    fn on_field(&self, name: &str, declared: &Ty, arguments: Vec<Term>) -> Result<Term> {
        self.model(
            "Prelude",
            name,
            &declared.substitute(&self.arguments),
            arguments,
        )
    }

    fn string(&self, text: &str) -> Term {
        let literal = Literal::Text(text.chars().map(u32::from).collect());
        Term::Literal(literal, Ty::list(self.typer.scalar_type(CHAR)), None)
    }

    fn fields(&self, id: ConstructorId, value: Var) -> Result<Vec<Field>> {
        let field = |(position, ty): (usize, &Ty)| {
            (self.typer.field_of(id, value.term(), position), ty.clone())
        };
        Ok(self
            .typer
            .field_types(id)?
            .iter()
            .enumerate()
            .map(field)
            .collect())
    }

    /// Chooses by the constructor of a value.
    fn cases(
        &mut self,
        value: Var,
        mut each: impl FnMut(&mut Self, ConstructorId, Vec<Field>) -> Result<Term>,
    ) -> Result<Term> {
        let mut alternatives = Vec::new();
        for id in self.typer.constructors(self.ty) {
            let result = each(self, id, self.fields(id, value)?)?;
            alternatives.push(self.typer.when_made_by(id, value.term(), result));
        }
        alternatives.push(value.term().seq(Term::MISMATCH));
        Ok(Term::first(alternatives))
    }

    fn position_of(&self, value: Var) -> Term {
        let number = |id: ConstructorId| {
            self.typer
                .when_made_by(id, value.term(), Term::int(id.index as usize))
        };
        let numbers = self.typer.constructors(self.ty).map(number);
        Term::first(numbers.chain([Term::MISMATCH]).collect())
    }

    /// The function from a value to the position of its constructor.
    fn position(&mut self) -> Term {
        let value = self.maker.var();
        Term::lambda(vec![value], self.position_of(value))
    }

    fn comparison(&mut self, name: &str) -> Result<Term> {
        let (left, right, mut alternatives) = (self.maker.var(), self.maker.var(), Vec::new());
        for id in self.typer.constructors(self.ty) {
            if let Some(by_fields) =
                self.compare_fields(name, self.fields(id, left)?, self.fields(id, right)?)?
            {
                let both = self.typer.when_made_by(id, right.term(), by_fields);
                alternatives.push(self.typer.when_made_by(id, left.term(), both));
            }
        }
        let positions = vec![self.position_of(left), self.position_of(right)];
        let int = self.typer.scalar_type(INT);
        alternatives.push(self.model("Prelude", name, &int, positions)?);
        Ok(Term::lambda(vec![left, right], Term::first(alternatives)))
    }

    /// The last field has the last word, by the very method that is being derived.
    fn compare_fields(
        &self,
        name: &str,
        left: Vec<Field>,
        right: Vec<Field>,
    ) -> Result<Option<Term>> {
        let (earlier, join) = match name {
            "==" => ("==", "thenEqual"),
            "compare" => ("compare", "thenCompare"),
            _ => ("compare", "thenLess"),
        };
        let mut later = None;
        for ((left, ty), (right, _)) in left.into_iter().zip(right).rev() {
            later = Some(match later {
                None => self.on_field(name, &ty, vec![left, right])?,
                Some(later) => {
                    let first = self.on_field(earlier, &ty, vec![left, right])?;
                    self.helper(join, &Ty::Any, vec![first, later])?
                }
            });
        }
        Ok(later)
    }

    fn bound(&self, name: &str, constructor: Option<ConstructorId>) -> Result<Term> {
        let Some(id) = constructor else {
            return refuse("the bounds of a type without values");
        };
        let types = self.typer.field_types(id)?;
        let fields = types.iter().map(|ty| self.on_field(name, ty, Vec::new()));
        Ok(Term::Constructor(id).apply(fields.collect::<Result<_>>()?))
    }

    fn enumeration(&mut self) -> Result<Term> {
        let linker = &self.typer.linker;
        let ids: Vec<ConstructorId> = self.typer.constructors(self.ty).collect();
        if ids
            .iter()
            .any(|&id| !linker.constructor_decl(id).fields.is_empty())
        {
            let class = &linker.class(self.method.class).name;
            return refuse(format!(
                "a derived instance of {class} for a type with fields"
            ));
        }
        let number = self.maker.var();
        let numbered = ids.iter().map(|&id| {
            let is_it = number.term().binary(
                Binary::Compare(Comparison::Equal),
                Term::int(id.index as usize),
            );
            is_it.branch(Term::Constructor(id), Term::Fail)
        });
        let at = Term::lambda(
            vec![number],
            Term::first(numbered.chain([Term::MISMATCH]).collect()),
        );
        let names = ids
            .iter()
            .map(|&id| self.string(&linker.constructor_decl(id).name));
        let names = Term::List(names.collect());
        let name = self.string(&linker.type_decl(self.ty).name);
        let parts = vec![name, names, Term::int(ids.len()), self.position(), at];
        self.helper("Enumeration", &Ty::Any, parts)
    }
}

//! The methods of derived instances. Only what depends on the constructors is made here; the rest
//! is in the model `Satsy.Derived`.

use std::sync::Arc;

use super::primitives::Maker;
use crate::ir::{Binary, Comparison};
use crate::languages::haskell::link::{ConstructorId, MethodId, TypeId, ValueId};
use crate::languages::haskell::syntax::{Literal, Notation, is_operator};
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

    fn show(&mut self) -> Result<Term> {
        let (precedence, value) = (self.maker.var(), self.maker.var());
        let body = self.cases(value, |this, id, fields| {
            Ok(this
                .show_constructor(id, fields)?
                .apply(vec![precedence.term()]))
        })?;
        Ok(Term::lambda(vec![precedence, value], body))
    }

    fn show_constructor(&self, id: ConstructorId, fields: Vec<Field>) -> Result<Term> {
        let declared = self.typer.linker.constructor_decl(id);
        let show = |(field, ty): Field| {
            self.helper("showField", &ty.substitute(&self.arguments), vec![field])
        };
        let mut fields = fields.into_iter().map(show).collect::<Result<Vec<_>>>()?;
        let name = self.string(&prefix(&declared.name));
        let (helper, arguments) = match declared.notation {
            Notation::Infix => {
                let fixity = self.typer.linker.fixity(ValueId::Constructor(id));
                fields.push(self.string(&infix(&declared.name)));
                fields.push(Term::int(fixity.precedence.into()));
                ("showInfix", fields)
            }
            Notation::Record if !fields.is_empty() => {
                let labels = declared.fields.iter().filter_map(|it| it.label.as_deref());
                let labels = labels.map(|label| self.string(&prefix(label))).collect();
                (
                    "showRecord",
                    vec![name, Term::List(labels), Term::List(fields)],
                )
            }
            _ => ("showPrefix", vec![name, Term::List(fields)]),
        };
        self.helper(helper, &Ty::Any, arguments)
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

    /// A method of `Functor`, `Foldable` or `Traversable`.
    fn traversal(&mut self, name: &str) -> Result<Term> {
        let (function, start, value) = (self.maker.var(), self.maker.var(), self.maker.var());
        let body = self.cases(value, |this, id, fields| {
            let visit = |(field, ty): Field| Ok((this.visitor(name, function, &ty)?, field));
            let visits = fields.into_iter().map(visit).collect::<Result<_>>()?;
            this.combine(name, id, start, visits)
        })?;
        Ok(match name {
            "foldr" => Term::lambda(vec![function, start, value], body),
            _ => Term::lambda(vec![function, value], body),
        })
    }

    /// What takes `function` to the items within a field of this type, if it holds any.
    fn visitor(&self, name: &str, function: Var, ty: &Ty) -> Result<Option<Term>> {
        let item = Ty::Bound(self.arguments.len() as u32);
        match ty {
            _ if *ty == item => Ok(Some(function.term())),
            _ if !ty.contains(&item) => Ok(None),
            Ty::Apply(parts) if !parts[0].contains(&item) => {
                let inner = self
                    .visitor(name, function, &parts[1])?
                    .into_iter()
                    .collect();
                let container = parts[0].substitute(&self.arguments);
                if name == "foldr" {
                    return self.helper("foldOnto", &container, inner).map(Some);
                }
                let types = [&[container], self.own].concat();
                let method = Definition::Value(ValueId::Method(self.method));
                Ok(Some(Term::Global(method, types).apply(inner)))
            }
            _ => refuse(format!(
                "a derived {name} for a field that is no plain container"
            )),
        }
    }

    fn combine(
        &self,
        name: &str,
        id: ConstructorId,
        start: Var,
        visits: Vec<(Option<Term>, Term)>,
    ) -> Result<Term> {
        let effect = self
            .own
            .iter()
            .find(|ty| **ty != Ty::Any)
            .unwrap_or(&Ty::Any);
        let call = |name, arguments| self.model("Prelude", name, effect, arguments);
        let visited = visits
            .iter()
            .cloned()
            .filter_map(|(visitor, field)| Some(visitor?.apply(vec![field])));
        match name {
            "foldr" => Ok(visited
                .rev()
                .fold(start.term(), |later, step| step.apply(vec![later]))),
            "foldMap" => {
                let mut parts = visited.rev();
                let last = parts
                    .next()
                    .map_or_else(|| call("mempty", Vec::new()), Ok)?;
                parts.try_fold(last, |later, part| call("mappend", vec![part, later]))
            }
            "fmap" => {
                let mapped = visits.into_iter().map(|(visitor, field)| match visitor {
                    Some(visitor) => visitor.apply(vec![field]),
                    None => field,
                });
                Ok(Term::Constructor(id).apply(mapped.collect()))
            }
            _ => (visits.into_iter()).try_fold(
                call("pure", vec![Term::Constructor(id)])?,
                |earlier, (visitor, field)| {
                    let visitor = visitor.map_or_else(|| call("pure", Vec::new()), Ok)?;
                    call("<*>", vec![earlier, visitor.apply(vec![field])])
                },
            ),
        }
    }
}

fn prefix(name: &str) -> String {
    if is_operator(name) {
        format!("({name})")
    } else {
        name.into()
    }
}

fn infix(name: &str) -> String {
    if is_operator(name) {
        name.into()
    } else {
        format!("`{name}`")
    }
}

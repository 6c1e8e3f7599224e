//! What a class inherits: the order in which its ancestors are searched, and its fields.

use super::super::syntax::{self, Expr, Statement};
use super::classes::{BOOL, FLOAT, INT, LIST, STR, TUPLE, needs_no_call};
use super::records::annotated;
use super::steps::last_name;
use super::{Declared, Kind, Linked, Linker, Meaning, Name, Place, Provenance, refuse};
use crate::ir::ClassId;
use crate::languages::support::settle_unless_circular;

/// The field for the attributes that have none of their own: `MISSING`, or a list of names and
/// values.
pub const EXTRAS: &str = "#extras";

/// The field that holds the class of an instance, if a function made that.
pub const OWN_TYPE: &str = "#type";

/// Bases that are there only for type checkers.
const ERASED: &[&str] = &["Generic", "Protocol"];

/// Special methods that would run where this implementation does not look for them.
const UNSUPPORTED: &[&str] = &["__getattribute__", "__del__", "__class__"];

pub struct Lineage {
    /// The class itself, then its ancestors.
    pub order: Vec<ClassId>,
    pub metaclass: Option<ClassId>,
    /// What the cells of an instance hold. The fields of models come first, so that their methods
    /// find them in the same cells of every subclass.
    pub fields: Vec<Name>,
    /// Whether the cells are the items of a list or a tuple instead.
    pub has_items: bool,
}

impl Lineage {
    pub fn field(&self, name: &str) -> Option<u32> {
        let position = self.fields.iter().position(|field| **field == *name)?;
        Some(position as u32)
    }
}

impl Linker<'_> {
    pub fn lineage(&self, id: ClassId) -> Linked<&Lineage> {
        match settle_unless_circular(&self.class(id).lineage, || self.trace(id)) {
            Some(lineage) => lineage.as_ref().map_err(Clone::clone),
            None => refuse("a class that inherits from itself"),
        }
    }

    pub fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> Linked<bool> {
        if ancestor == INT && self.is_flag(class) {
            return refuse("a flag as an integer");
        }
        Ok(self.lineage(self.type_of(class))?.order.contains(&ancestor))
    }

    /// Whether it is the one model whose class in CPython is a subclass of `int`.
    pub fn is_flag(&self, class: ClassId) -> bool {
        self.class(class).name == "RegexFlag" && self.is_model_class(class)
    }

    fn trace(&self, id: ClassId) -> Linked<Lineage> {
        let (bases, object) = (self.bases(id)?, self.core("object"));
        let bases = if bases.is_empty() && id != object {
            vec![object]
        } else {
            bases
        };
        let lineages: Vec<_> = bases
            .iter()
            .map(|&base| self.lineage(base))
            .collect::<Linked<_>>()?;
        let orders = lineages.iter().map(|lineage| lineage.order.as_slice());
        let mut order = vec![id];
        order.extend(merge(orders.chain([bases.as_slice()]).collect())?);
        if !self.is_model_class(id) {
            self.check(&order)?;
        }
        let has_items = order.contains(&LIST) || order.contains(&TUPLE);
        if has_items && self.is_local(id) {
            return refuse("a subclass of a list or a tuple in a function");
        }
        let inherited = lineages.iter().find_map(|lineage| lineage.metaclass);
        Ok(Lineage {
            metaclass: self.own_metaclass(id)?.or(inherited),
            fields: if has_items {
                Vec::new()
            } else {
                self.fields(&order)?
            },
            order,
            has_items,
        })
    }

    pub fn bases(&self, id: ClassId) -> Linked<Vec<ClassId>> {
        match &self.class(id).declared {
            Some(Declared {
                source: Provenance::Function(bases, _) | Provenance::Call(bases),
                ..
            }) => bases.clone(),
            Some(Declared { place, syntax, .. }) => {
                bases(syntax, |base| self.unaliased(self.meaning(*place, base)?))
            }
            None if id == BOOL => Ok(vec![INT]),
            None if self.class(id).kind == Kind::Primitive => Ok(Vec::new()),
            None => refuse("a base that is not a class"),
        }
    }

    /// The class that `typing.List` or one of its kin stands for as a base. Anything else is itself.
    pub fn unaliased(&self, base: Meaning) -> Option<Meaning> {
        match &base {
            Meaning::Variable(home, name) if Some(*home) == self.model("typing") => {
                let Expr::Call(_, arguments, _) = self.module(*home).only_value(name)? else {
                    return None;
                };
                self.meaning(Place::in_function(*home), arguments.first()?)
            }
            _ => Some(base),
        }
    }

    fn check(&self, order: &[ClassId]) -> Linked<()> {
        let closed = [BOOL, INT, FLOAT, STR, self.core("type")];
        if let Some(base) = order.iter().find(|&class| closed.contains(class)) {
            return refuse(format!("a subclass of {}", self.class(*base).name));
        }
        let defines = |class: &ClassId, name: &str| {
            let declared = self.class(*class).declared.as_ref();
            !self.is_model_class(*class) && declared.is_some_and(|it| it.cell(name).is_some())
        };
        if order[1..]
            .iter()
            .any(|base| defines(base, "__init_subclass__"))
        {
            return refuse("`__init_subclass__`");
        }
        self.class(order[0]).declared.iter().try_for_each(|it| {
            self.check_statement(it)
                .and(self.check_validity(it, &order[1..]))
        })?;
        match UNSUPPORTED.iter().find(|name| defines(&order[0], name)) {
            Some(name) => refuse(format!("a class with `{name}`")),
            None => Ok(()),
        }
    }

    fn check_statement(&self, class: &Declared) -> Linked<()> {
        let module = self.module(class.place.module);
        let is_impostor = |decorator| needs_no_call(decorator) && module.defines(decorator);
        let is_declaration =
            |step: &Statement| matches!(step, Statement::Global(_) | Statement::Nonlocal(_));
        if class.syntax.decorators.iter().any(is_impostor) {
            refuse("a decorator that has the name of a standard one")
        } else if class.syntax.body.iter().any(is_declaration) {
            refuse("`global` or `nonlocal` in a class")
        } else {
            Ok(())
        }
    }

    fn own_metaclass(&self, id: ClassId) -> Linked<Option<ClassId>> {
        let Some(Declared { place, syntax, .. }) = &self.class(id).declared else {
            return Ok(None);
        };
        match syntax.keywords.as_slice() {
            [] => Ok(None),
            [keyword] if keyword.name.as_deref() == Some("metaclass") => {
                match self.meaning(*place, &keyword.value) {
                    Some(Meaning::Class(class)) if self.is_model_class(class) => Ok(Some(class)),
                    _ => refuse("a metaclass"),
                }
            }
            _ => refuse("a keyword in a class statement"),
        }
    }

    fn fields(&self, order: &[ClassId]) -> Linked<Vec<Name>> {
        let (models, others): (Vec<_>, Vec<_>) = order
            .iter()
            .rev()
            .partition(|&&class| self.is_model_class(class));
        let mut fields = Vec::new();
        for &class in models.iter().chain(&others) {
            for field in self.own_fields(class)? {
                if !fields.contains(&field) {
                    fields.push(field);
                }
            }
        }
        let fits = |&class: &ClassId| {
            let has_none = self.own_fields(class).is_ok_and(|own| own.is_empty());
            class == order[0]
                || has_none
                || self
                    .lineage(class)
                    .is_ok_and(|it| fields.starts_with(&it.fields))
        };
        match models.iter().all(fits) {
            true => Ok(fields),
            false => refuse("a class with two bases that are built in"),
        }
    }

    fn own_fields(&self, id: ClassId) -> Linked<Vec<Name>> {
        let Some(declared) = &self.class(id).declared else {
            return Ok(Vec::new());
        };
        let module = self.module(declared.place.module);
        let names = match declared.list("__slots__") {
            Some(slots) => slots
                .into_iter()
                .map(|slot| mangled(declared, slot))
                .collect(),
            None if declared.cell("__slots__").is_some() => return refuse("computed `__slots__`"),
            None if declared.has_option("slots") => {
                annotated(declared)?.into_iter().map(String::from).collect()
            }
            None if module.is_model() => assigned_attributes(declared),
            None => [assigned_attributes(declared), vec!["__dict__".into()]].concat(),
        };
        let field = |name: &String| match name.as_str() {
            "__dict__" => EXTRAS.into(),
            name => module.attribute(name),
        };
        let own_type = declared.is_local().then(|| OWN_TYPE.into());
        Ok(names.iter().map(field).chain(own_type).collect())
    }
}

/// The bases that a class statement names.
pub fn bases(
    class: &syntax::Class,
    meaning: impl Fn(&Expr) -> Option<Meaning>,
) -> Linked<Vec<ClassId>> {
    let unsubscripted = class.bases.iter().map(|base| match base {
        Expr::Subscript(generic, _) => generic,
        _ => base,
    });
    let real = unsubscripted.filter(|base| !last_name(base).is_some_and(|it| ERASED.contains(&it)));
    let resolve = |base| match meaning(base) {
        Some(Meaning::Class(class)) => Ok(class),
        Some(Meaning::Unknown(reason)) => Err(reason),
        _ => refuse("a computed base class"),
    };
    real.map(resolve).collect()
}

fn mangled(class: &Declared, name: &str) -> String {
    match name.starts_with("__") && !name.ends_with("__") {
        true => format!("_{}{name}", class.syntax.name.trim_start_matches('_')),
        false => name.into(),
    }
}

/// The attributes that instances are likely to get, and that are therefore worth a field.
fn assigned_attributes(class: &Declared) -> Vec<String> {
    let of_step = |step: &Statement| match step {
        Statement::Function(method) => method.own_attributes.clone(),
        Statement::AnnotatedAssign { target, .. } => target.dotted().into_iter().collect(),
        _ => Vec::new(),
    };
    class.steps().into_iter().flat_map(of_step).collect()
}

/// The C3 linearisation of several orders.
fn merge(mut orders: Vec<&[ClassId]>) -> Linked<Vec<ClassId>> {
    let mut merged = Vec::new();
    loop {
        orders.retain(|order| !order.is_empty());
        if orders.is_empty() {
            return Ok(merged);
        }
        let is_free = |head: &ClassId| orders.iter().all(|order| !order[1..].contains(head));
        let Some(next) = orders.iter().map(|order| order[0]).find(is_free) else {
            return refuse("bases that cannot be put in order");
        };
        merged.push(next);
        for order in &mut orders {
            *order = order.strip_prefix(&[next]).unwrap_or(order);
        }
    }
}

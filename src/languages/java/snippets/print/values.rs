//! Writes plain values and types as Java expressions, noting what they need imported.

use super::super::factories::Factory;
use super::super::literals::{quoted, scalar};
use super::super::plain::{Kind, Plain};
use super::{Printer, Written, exact_array};
use crate::ir::ClassId;
use crate::languages::java::link::Ty;
use crate::languages::java::syntax::last_part;
use crate::value::{Value, field_of};

impl Printer<'_> {
    pub(super) fn value(&mut self, plain: &Plain, value: &Value) -> Written {
        let text = match (&plain.kind, value) {
            (Kind::Optional(_), Value::Null) => format!("{}.empty()", self.ty(&plain.ty)),
            (Kind::Optional(inner), _) => {
                format!("{}.of({})", self.ty(&plain.ty), self.value(inner, value).0)
            }
            (_, Value::Null) => return ("null".into(), Ty::Null),
            (Kind::Any(_), _) => return self.value(&Plain::natural(self.linker, value), value),
            (Kind::Primitive(primitive), _) => {
                return (scalar(*primitive, value), Ty::Primitive(*primitive));
            }
            (Kind::Text, Value::Text(text)) => return (quoted(text, '"'), self.linker.string()),
            (Kind::Made(factory), Value::Text(text)) => format!(
                "{}.{}({})",
                self.owner(factory),
                factory.name,
                quoted(text, '"')
            ),
            (Kind::Function(functions), _) if let Some(stock) = functions.find(value) => {
                self.imports.extend(stock.import());
                stock.text.into()
            }
            (Kind::Array(item), Value::List(items))
                if self.has_function
                    && let Some(exact) = exact_array(self.linker, item, items) =>
            {
                return self.value(&exact, value);
            }
            (Kind::Parsed(class, _), _) => {
                let text = if let Value::Text(text) = value {
                    text.clone()
                } else {
                    value.to_string()
                };
                return self.made(
                    if class.starts_with("Big") {
                        "java.math"
                    } else {
                        "java.lang"
                    },
                    class,
                    &quoted(&text, '"'),
                );
            }
            (Kind::Array(item), Value::List(items) | Value::Set(items)) => format!(
                "new {} {{{}}}",
                self.ty(&plain.ty),
                self.values(item, items)
            ),
            (
                Kind::List(class, item) | Kind::Set(class, item),
                Value::List(items) | Value::Set(items),
            ) => return self.collection(class, item, items),
            (Kind::Set(class, item), _) => return self.collection(class, item, &[]),
            (Kind::Map(class, parts), Value::Map(entries)) => {
                return self.map(class, parts, entries);
            }
            (Kind::Enum(class, _), Value::Text(name)) => format!("{}.{name}", self.class(*class)),
            (Kind::Record(class, fields), Value::Map(entries)) => {
                let fields = fields.iter().map(|(name, field)| {
                    self.value(field, field_of(entries, name).unwrap_or(&Value::Null))
                        .0
                });
                let fields = fields.collect::<Vec<_>>().join(", ");
                format!("new {}({fields})", self.constructed(*class))
            }
            _ => value.to_string(),
        };
        (text, plain.ty.clone())
    }

    fn values(&mut self, plain: &Plain, items: &[Value]) -> String {
        items
            .iter()
            .map(|item| self.value(plain, item).0)
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn collection(&mut self, class: &str, item: &Plain, items: &[Value]) -> Written {
        let mut listed = self.values(item, items);
        // A lone null or array would be taken for all the items.
        if matches!(
            (items, &item.kind),
            ([Value::Null], _) | ([_], Kind::Array(_))
        ) {
            listed = format!("new {}[] {{{listed}}}", self.ty(&item.ty));
        }
        if class.ends_with("Stream") {
            let (name, ty) = self.model("java.util.stream", class);
            return (format!("{name}.of({listed})"), ty);
        }
        let list = match items.contains(&Value::Null) {
            true => format!("{}.asList({listed})", self.model("java.util", "Arrays").0),
            false => format!("{}.of({listed})", self.model("java.util", "List").0),
        };
        match class {
            "Iterator" => (
                format!(
                    "{}.iterator()",
                    self.made("java.util", "ArrayList", &list).0
                ),
                self.model("java.util", class).1,
            ),
            "Stack" => self.filled(class, &format!("addAll({list}); ")),
            _ => self.made("java.util", class, &list),
        }
    }

    /// `Map.of` has no order and takes no null, so only some maps can be written with it.
    fn map(
        &mut self,
        class: &str,
        [keys, values]: &[Plain; 2],
        entries: &[(Value, Value)],
    ) -> Written {
        let pairs: Vec<String> = entries
            .iter()
            .map(|(key, value)| {
                format!(
                    "{}, {}",
                    self.value(keys, key).0,
                    self.value(values, value).0
                )
            })
            .collect();
        let has_null = entries
            .iter()
            .any(|(key, value)| *key == Value::Null || *value == Value::Null);
        if has_null || pairs.len() > if class == "TreeMap" { 10 } else { 1 } {
            return self.filled(
                class,
                &pairs
                    .iter()
                    .map(|pair| format!("put({pair}); "))
                    .collect::<String>(),
            );
        }
        let source = format!(
            "{}.of({})",
            self.model("java.util", "Map").0,
            pairs.join(", ")
        );
        self.made("java.util", class, &source)
    }

    fn filled(&mut self, class: &str, statements: &str) -> Written {
        let (name, ty) = self.model("java.util", class);
        (format!("new {name}<>() {{{{ {statements}}}}}"), ty)
    }

    fn made(&mut self, package: &str, class: &str, argument: &str) -> Written {
        let (name, ty) = self.model(package, class);
        (
            format!(
                "new {name}{}({argument})",
                if package == "java.util" { "<>" } else { "" }
            ),
            ty,
        )
    }

    fn model(&mut self, package: &str, class: &str) -> Written {
        let ty = self
            .linker
            .model(&format!("{package}.{class}"))
            .map_or(Ty::Open, Ty::raw);
        (self.ty(&ty), ty)
    }

    fn owner(&mut self, factory: &Factory) -> String {
        if let Some(class) = factory.owner {
            return self.class(class);
        }
        self.imports.insert(factory.class.clone());
        last_part(&factory.class).to_owned()
    }

    pub(super) fn constructed(&mut self, class: ClassId) -> String {
        self.class(class)
            + if self.linker.class(class).variables.is_empty() {
                ""
            } else {
                "<>"
            }
    }

    pub(super) fn ty(&mut self, ty: &Ty) -> String {
        match ty {
            Ty::Class(class, _) => self.class(*class),
            Ty::Array(item) => self.ty(item) + "[]",
            Ty::Unknown(reason) => reason.trim_start_matches("the class ").into(),
            other => self.linker.describe(other),
        }
    }

    pub(super) fn class(&mut self, class: ClassId) -> String {
        let linker = self.linker;
        if !matches!(&*linker.file_of(class).syntax.package, "" | "java.lang") {
            self.imports.extend(
                linker
                    .enclosing_classes(Some(class))
                    .last()
                    .map(|outermost| linker.qualified_name(outermost)),
            );
        }
        linker.class(class).nested_name.clone()
    }
}

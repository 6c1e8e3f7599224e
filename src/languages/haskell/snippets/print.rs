//! Calls as Haskell that can be pasted into GHCi, with the imports that they need.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{Code, quoted, scalar};
use super::given::Given;
use super::instantiation::DEEPEST;
use super::names::{home, spell};
use super::passing::{SINGLETON, code, conversions, is_small, type_name};
use super::plain::{Case, Collection, Layout, Plain, sides};
use super::signature::Signature;
use super::stock::Stock;
use crate::languages::expression::imports_of;
use crate::languages::haskell::link::{ConstructorId, ValueId};
use crate::languages::haskell::syntax::is_operator;
use crate::languages::haskell::types::{CHAR, INT, INTEGER, Ty, Typer};
use crate::languages::{Expression, Operand, PrintedCall};
use crate::symbolic::Scalar;
use crate::value::Value;

/// The modules that are imported qualified by custom, with their usual aliases.
const ALIASES: [(&str, &str); 9] = [
    ("Data.IntMap", "IntMap"),
    ("Data.IntSet", "IntSet"),
    ("Data.List.NonEmpty", "NonEmpty"),
    ("Data.Map", "Map"),
    ("Data.Map.Strict", "Map"),
    ("Data.Sequence", "Seq"),
    ("Data.Set", "Set"),
    ("Data.Text", "Text"),
    ("GHC.Exts", "Exts"),
];

pub struct Printer<'p> {
    typer: &'p Typer<'p>,
    function: ValueId,
    signature: &'p Signature,
    qualified: BTreeSet<String>,
    /// For each module, the entries of its import list.
    listed: BTreeMap<String, BTreeSet<String>>,
    depth: u32,
}

impl<'p> Printer<'p> {
    pub fn new(typer: &'p Typer<'p>, function: ValueId, signature: &'p Signature) -> Self {
        Self {
            typer,
            function,
            signature,
            qualified: BTreeSet::new(),
            listed: BTreeMap::new(),
            depth: 0,
        }
    }

    /// `types` are those of the signature's variables for the values of the operands.
    pub fn call(
        mut self,
        types: &[Ty],
        operands: &[Operand],
        result: &Value,
    ) -> Option<Expression> {
        let signature = self.signature;
        let keep_unknown = |(ty, variable): (&Ty, u32)| match signature.unknown_type(variable) {
            Some(_) => Ty::Bound(variable),
            None => ty.clone(),
        };
        let types = Vec::from_iter(types.iter().zip(0..).map(keep_unknown));
        let narrowed = self.narrowed(&types, operands, result);
        let write = |(ty, operand): (&Ty, &Operand)| match operand {
            Operand::Result(earlier) => {
                self.passed(ty, narrowed.as_ref().unwrap_or(&types), earlier)
            }
            Operand::Items(items) => self.listed_items(ty, &types, items),
            _ => Some(self.argument(ty, &types, Given::Known(&operand.value()?))),
        };
        let pairs = signature.parameters.iter().zip(operands);
        let mut arguments: Vec<Code> = pairs.map(write).collect::<Option<_>>()?;
        let is_sum = self.is_joining();
        if let (true, [Operand::Result(left), _]) = (is_sum, operands) {
            arguments[0].is_compound &= !left.is_sum || left.text != arguments[0].text;
        }
        let code = self.applied(self.function, arguments);
        let ty = signature.result.substitute(&narrowed.unwrap_or(types));
        Some(Expression {
            text: code.text,
            imports: self.imports().chain(imports_of(operands)).collect(),
            is_compound: code.is_compound,
            is_sum,
            ty: type_name(self.typer, &ty),
            value: result.clone(),
        })
    }

    /// A test for hspec that the call gives `value`. `None` if its type cannot hold that.
    pub fn test(mut self, call: PrintedCall, types: &[Ty], value: &Value) -> Option<String> {
        let ty = self.signature.result.substitute(types);
        let expected = self.layer(&ty, Given::Known(value))?.text;
        let mut imports = BTreeSet::from_iter(self.imports().chain(call.imports));
        imports.insert("import Test.Hspec".to_owned());
        let (imports, call) = (Vec::from_iter(imports).join("\n"), call.call);
        Some(format!(
            "{imports}\n\nspec :: Spec\nspec = it \"agrees\" $ ({call}) `shouldBe` ({expected})"
        ))
    }

    fn is_joining(&self) -> bool {
        self.typer
            .linker
            .known_value("Prelude", "++")
            .is_ok_and(|known| known == self.function)
    }

    fn listed_items(&mut self, parameter: &Ty, types: &[Ty], items: &[Operand]) -> Option<Code> {
        let Plain::List(ty) = Plain::of(self.typer, parameter) else {
            return None;
        };
        let write = |item: &Operand| match item {
            Operand::Result(earlier) => self.passed(&ty, types, earlier),
            _ => Some(self.argument(&ty, types, Given::Known(&item.value()?))),
        };
        Some(Code::joined(
            "[",
            items.iter().map(write).collect::<Option<_>>()?,
            "]",
        ))
    }

    fn imports(&self) -> impl Iterator<Item = String> {
        let listed = self.listed.iter().map(|(module, names)| {
            format!(
                "import {module} ({})",
                Vec::from_iter(names.iter().cloned()).join(", ")
            )
        });
        listed.chain(self.qualified.iter().cloned())
    }

    /// The types with `Int` for `Integer`, if the earlier results then need no converting, and no
    /// number is near the end of its range.
    fn narrowed(&self, types: &[Ty], operands: &[Operand], result: &Value) -> Option<Vec<Ty>> {
        let (typer, signature) = (self.typer, self.signature);
        let (integer, int) = (typer.scalar_type(INTEGER), typer.scalar_type(INT));
        let earlier = || {
            let pairs = signature.parameters.iter().zip(operands);
            pairs.filter_map(|(ty, operand)| Some((ty, *operand.expressions().first()?)))
        };
        let narrow = |(ty, variable): (&Ty, u32)| {
            let is_fixed = earlier().any(|(ty, _)| ty.contains(&Ty::Bound(variable)));
            match is_fixed && *ty == integer && signature.allows(typer, variable, int.clone()) {
                true => int.clone(),
                false => ty.clone(),
            }
        };
        let narrowed = Vec::from_iter(types.iter().zip(0..).map(narrow));
        let fits = earlier().all(|(ty, one)| type_name(typer, &ty.substitute(&narrowed)) == one.ty);
        let mut values = operands.iter().filter_map(Operand::value);
        (fits && is_small(result) && values.all(|value| is_small(&value))).then_some(narrowed)
    }

    fn passed(&mut self, parameter: &Ty, types: &[Ty], earlier: &Expression) -> Option<Code> {
        let wanted = type_name(self.typer, &parameter.substitute(types));
        let steps = conversions(&earlier.ty, &wanted, &earlier.value)?;
        let converted = steps.iter().fold(code(earlier), |inner, &(module, name)| {
            let name = module.map_or(name.into(), |module| self.imported(module, name));
            match &*name {
                SINGLETON => Code::joined("[", vec![inner], "]"),
                _ => Code::apply(&name, vec![inner]),
            }
        });
        Some(match steps.is_empty() {
            true => converted,
            false => self.annotated(parameter, types, converted),
        })
    }

    fn imported(&mut self, module: &str, name: &str) -> String {
        if alias(module).is_some() {
            return self.library(module, name);
        }
        self.listed
            .entry(module.into())
            .or_default()
            .insert(name.into());
        name.into()
    }

    fn argument(&mut self, parameter: &Ty, types: &[Ty], given: Given) -> Code {
        if let Some(stock) = Stock::given(self.typer, parameter, given) {
            return self.function(&stock);
        }
        let code = self.value(&parameter.substitute(types), given);
        self.annotated(parameter, types, code)
    }

    fn function(&mut self, stock: &Stock) -> Code {
        let text = stock.written(self.typer, |module, name| match module {
            "Prelude" => name.into(),
            _ => self.imported(module, name),
        });
        Code {
            is_compound: text.contains(' ') && !text.starts_with('('),
            text,
        }
    }

    /// A literal would be taken for an `Integer`, so an `Int` that the call chose must be stated.
    fn annotated(&self, parameter: &Ty, types: &[Ty], code: Code) -> Code {
        let ty = parameter.substitute(types);
        let int = self.typer.scalar_type(INT);
        match parameter.any(&mut |part| *part != int && part.substitute(types).contains(&int)) {
            true => Code::compound(format!("{} :: {}", code.text, spell(self.typer, &ty, &[]))),
            false => code,
        }
    }

    fn value(&mut self, ty: &Ty, given: Given) -> Code {
        self.depth += 1;
        let code = (self.depth < DEEPEST)
            .then(|| self.layer(ty, given))
            .flatten();
        self.depth -= 1;
        code.unwrap_or_else(|| Code::atom("undefined"))
    }

    fn values<'t>(
        &mut self,
        types: impl IntoIterator<Item = &'t Ty>,
        values: Vec<Given>,
    ) -> Vec<Code> {
        types
            .into_iter()
            .zip(values)
            .map(|(ty, given)| self.value(ty, given))
            .collect()
    }

    fn layer(&mut self, ty: &Ty, given: Given) -> Option<Code> {
        let Given::Known(value) = given else {
            return None;
        };
        Some(match (Plain::of(self.typer, ty), value) {
            (Plain::Scalar(Scalar::Text), Value::Text(text)) => Code::apply(
                &self.library("Data.Text", "pack"),
                vec![Code::atom(quoted(text, '"'))],
            ),
            (Plain::Scalar(CHAR), Value::Text(text)) => Code::atom(quoted(text, '\'')),
            (Plain::List(_), Value::Text(text)) => Code::atom(quoted(text, '"')),
            (Plain::Scalar(_) | Plain::Sized(_), _) => scalar(value),
            (Plain::List(item), _) => self.list(&item, given)?,
            (Plain::Tuple(_, parts), _) => {
                Code::joined("(", self.values(&parts, given.parts(parts.len())?), ")")
            }
            (Plain::Maybe(..), Value::Null) => Code::atom("Nothing"),
            (Plain::Maybe(_, item), _) => Code::apply("Just", vec![self.value(&item, given)]),
            (Plain::Collection(collection, item), _) => {
                self.collection(collection, &item, given)?
            }
            (Plain::Newtype(id, field), _) => self.constructed(id, &[field], vec![given]),
            (Plain::Data(cases), _) => self.data(&cases, given)?,
            (Plain::Variable(variable), _) => self.unknown(variable, value)?,
            (Plain::Opaque, _) => return None,
        })
    }

    /// A value of a type that only GHC knows. Overloaded functions make strict and lazy ones alike.
    fn unknown(&mut self, variable: u32, value: &Value) -> Option<Code> {
        let text = |text| vec![Code::atom(quoted(text, '"'))];
        let bytes = match (self.signature.unknown_type(variable)?, value) {
            ("Day", Value::Text(date)) => return Some(Code::apply("read", text(date))),
            (name, Value::Text(letters)) if name == "Text" || letters.is_ascii() => {
                return Some(Code::apply(
                    &self.library("Data.String", "fromString"),
                    text(letters),
                ));
            }
            (_, Value::Text(letters)) => Value::Bytes(letters.clone().into_bytes()),
            (_, bytes) => bytes.clone(),
        };
        let list = Code::joined("[", bytes.items()?.iter().map(scalar).collect(), "]");
        Some(Code::apply(
            &self.library("GHC.Exts", "fromList"),
            vec![list],
        ))
    }

    fn list(&mut self, item: &Ty, given: Given) -> Option<Code> {
        Some(Code::joined(
            "[",
            self.values(std::iter::repeat(item), given.items()?),
            "]",
        ))
    }

    fn collection(&mut self, collection: Collection, item: &Ty, given: Given) -> Option<Code> {
        let (key, value) = if collection == Collection::Map {
            sides(item)
        } else {
            (item, item)
        };
        let list = match given.entries().filter(|_| collection == Collection::Map) {
            Some(entries) => {
                let pair = |(one, other): &(_, _)| {
                    Code::joined(
                        "(",
                        self.values([key, value], vec![Given::Known(one), Given::Known(other)]),
                        ")",
                    )
                };
                Code::joined("[", entries.iter().map(pair).collect(), "]")
            }
            None => self.list(item, given)?,
        };
        let module = self.maker(collection, key);
        Some(Code::apply(&self.library(module, "fromList"), vec![list]))
    }

    /// The models hold an `IntMap` as a `Map Int`, so only the imports tell which is meant. Where
    /// they leave a doubt, the overloaded `fromList` makes either.
    fn maker(&self, collection: Collection, key: &Ty) -> &'static str {
        let general = collection.module();
        let special = match collection {
            Collection::Map if self.typer.scalar(key) == Some(INT) => "Data.IntMap",
            Collection::Set if self.typer.scalar(key) == Some(INT) => "Data.IntSet",
            _ => return general,
        };
        let imports = &self.typer.linker.module(self.function.module()).imports;
        let is_imported = |name| imports.iter().any(|import| import.module.starts_with(name));
        match (is_imported(special), is_imported(general)) {
            (false, _) => general,
            (true, false) => special,
            (true, true) => "GHC.Exts",
        }
    }

    fn data(&mut self, cases: &[Case], given: Given) -> Option<Code> {
        let (case, fields) = Case::find(cases, given)?;
        let Layout::Record(labels) = &case.layout else {
            return Some(self.constructed(case.id, &case.fields, fields));
        };
        let name = self.name(ValueId::Constructor(case.id));
        let is_qualified = name != case.name;
        let values = self.values(&case.fields, fields);
        if is_qualified || labels.iter().any(|label| !self.is_free(label)) {
            return Some(Code::apply(&name, values));
        }
        let entry = |(label, value): (_, Code)| Code::atom(format!("{label} = {}", value.text));
        let entries = labels.iter().zip(values).map(entry).collect();
        Some(Code::compound(format!(
            "{name} {}",
            Code::joined("{", entries, "}").text
        )))
    }

    fn constructed(&mut self, id: ConstructorId, types: &[Ty], fields: Vec<Given>) -> Code {
        let fields = self.values(types, fields);
        self.applied(ValueId::Constructor(id), fields)
    }

    fn applied(&mut self, function: ValueId, arguments: Vec<Code>) -> Code {
        let name = self.name(function);
        match (
            is_operator(self.typer.linker.name_of(function)),
            &arguments[..],
        ) {
            (true, [left, right]) => {
                Code::compound(format!("{} {name} {}", left.operand(), right.operand()))
            }
            (true, _) => Code::apply(&format!("({name})"), arguments),
            (false, _) => Code::apply(&name, arguments),
        }
    }

    /// Imports a value. One that cannot be imported is in scope once GHCi has loaded its file.
    fn name(&mut self, value: ValueId) -> String {
        let linker = &self.typer.linker;
        let (name, home) = (linker.name_of(value), home(linker, value));
        let module = &linker.module(home.unwrap_or(value.module())).name;
        let is_importable = home.is_some() && module != "Main";
        let is_plain = self.is_free(name) && alias(module).is_none();
        match (is_importable, is_plain) {
            _ if module == "Prelude" => name.into(),
            (true, true) => {
                let entry = self.entry(value);
                self.listed.entry(module.clone()).or_default().insert(entry);
                name.into()
            }
            (true, false) => self.library(module, name),
            (false, true) => name.into(),
            (false, false) => format!("{module}.{name}"),
        }
    }

    /// Whether the Prelude leaves the name to others.
    fn is_free(&self, name: &str) -> bool {
        self.typer.linker.known_value("Prelude", name).is_err()
    }

    fn entry(&self, value: ValueId) -> String {
        let name = self.typer.linker.name_of(value);
        match self.typer.linker.parent_of(value) {
            Some(parent) if matches!(value, ValueId::Constructor(_)) => format!("{parent} (..)"),
            _ if is_operator(name) => format!("({name})"),
            _ => name.into(),
        }
    }

    fn library(&mut self, module: &str, name: &str) -> String {
        let suffix = alias(module)
            .map(|alias| format!(" as {alias}"))
            .unwrap_or_default();
        self.qualified
            .insert(format!("import qualified {module}{suffix}"));
        format!("{}.{name}", alias(module).unwrap_or(module))
    }
}

fn alias(module: &str) -> Option<&'static str> {
    ALIASES
        .iter()
        .find(|(known, _)| *known == module)
        .map(|(_, alias)| *alias)
}

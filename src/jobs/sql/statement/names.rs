//! Finds the tables and columns that a statement names, with no schema to go by.

use rustc_hash::FxHashMap;
use sqlparser::ast::{
    Expr, Ident, ObjectName, Query, Select, SelectItem, SelectItemQualifiedWildcardKind, SetExpr,
    TableFactor, TableWithJoins,
};

use super::clauses::{Clause, Position};
use super::dialect::Word;
use super::lexer::Kind;
use super::{ColumnUse, place_of};
use crate::jobs::sql::syntax::{Node, walk};

/// Bare words that the parser takes for names.
const NOT_COLUMNS: [&str; 4] = ["ROWID", "CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP"];

#[derive(Clone, Copy, PartialEq)]
pub enum Reference {
    Table(usize),
    Column(usize),
    /// That of a table, and its dot. The user's tables are in none.
    Schema,
}

#[derive(Default)]
pub struct Names {
    pub tables: Vec<String>,
    pub columns: Vec<ColumnUse>,
    /// By the place of the word.
    pub references: FxHashMap<usize, Reference>,
}

/// What a FROM clause offers under one name, or a SELECT to its other clauses.
#[derive(Clone, Default)]
struct Offer {
    name: String,
    /// The tables that its columns come from.
    tables: Vec<usize>,
    /// The columns that it names itself.
    aliases: Vec<String>,
    /// Whether it goes by the name of its table, and so is renamed with it.
    is_bare: bool,
}

#[derive(Default)]
struct Scope {
    sources: Vec<Offer>,
    aliases: Vec<String>,
}

struct Resolver<'a> {
    words: &'a [Word],
    clauses: &'a [Position],
    names: Names,
    /// What WITH defines.
    defined: Vec<Offer>,
    scopes: Vec<Scope>,
}

pub fn resolve(query: &Query, words: &[Word], clauses: &[Position]) -> Result<Names, String> {
    let mut resolver = Resolver {
        words,
        clauses,
        names: Names::default(),
        defined: Vec::new(),
        scopes: Vec::new(),
    };
    walk(query, &mut |node| resolver.visit(node)).map(|()| resolver.names)
}

pub fn first_select(body: &SetExpr) -> Option<&Select> {
    match body {
        SetExpr::Select(select) => Some(select),
        SetExpr::Query(query) => first_select(&query.body),
        SetExpr::SetOperation { left, .. } => first_select(left),
        _ => None,
    }
}

impl Names {
    /// The column that an expression is.
    pub fn column(&self, expression: &Expr) -> Option<usize> {
        let name = match expression {
            Expr::Identifier(name) => name,
            Expr::CompoundIdentifier(names) => names.last()?,
            Expr::Nested(inner) => return self.column(inner),
            _ => return None,
        };
        match self.references.get(&place_of(name)?)? {
            Reference::Column(column) => Some(*column),
            _ => None,
        }
    }

    fn table(&mut self, name: &str) -> usize {
        let known = (self.tables.iter()).position(|one| one.eq_ignore_ascii_case(name));
        known.unwrap_or_else(|| {
            self.tables.push(name.to_owned());
            self.tables.len() - 1
        })
    }

    /// Two uses of a name are one column if the tables that may have it say so.
    fn add_column(&mut self, new: ColumnUse) -> usize {
        let within = |one: &ColumnUse, other: &ColumnUse| {
            one.tables.iter().all(|table| other.tables.contains(table))
        };
        let is_same = |old: &ColumnUse| {
            old.name.eq_ignore_ascii_case(&new.name) && (within(old, &new) || within(&new, old))
        };
        let Some(known) = self.columns.iter().position(is_same) else {
            self.columns.push(new);
            return self.columns.len() - 1;
        };
        if new.tables.len() < self.columns[known].tables.len() {
            self.columns[known] = new;
        }
        known
    }
}

impl Resolver<'_> {
    fn spelling(&self, name: &Ident) -> String {
        let word = place_of(name).and_then(|place| self.words.get(place));
        word.map_or(&name.value, |word| &word.value).to_lowercase()
    }

    fn define(&mut self, query: &Query) {
        for definition in query.with.iter().flat_map(|with| &with.cte_tables) {
            let name = self.spelling(&definition.alias.name);
            if self.defined.iter().all(|offer| offer.name != name) {
                let (place, columns) = (self.defined.len(), &definition.alias.columns);
                let own: Vec<_> = columns.iter().map(|one| self.spelling(&one.name)).collect();
                // It is there already for a body that refers to itself.
                self.defined.push(Offer {
                    name,
                    ..Offer::default()
                });
                let Offer {
                    tables, aliases, ..
                } = self.offer_of_query(&definition.query);
                let offer = &mut self.defined[place];
                (offer.tables, offer.aliases) = (tables, [own, aliases].concat());
            }
        }
    }

    fn offer_of_query(&mut self, query: &Query) -> Offer {
        self.define(query);
        let scope = first_select(&query.body).map(|select| self.scope(select));
        let Scope { sources, aliases } = scope.unwrap_or_default();
        let mut offer = Offer {
            aliases,
            ..Offer::default()
        };
        for source in sources {
            offer.tables.extend(source.tables);
            offer.aliases.extend(source.aliases);
        }
        offer.tables.sort_unstable();
        offer.tables.dedup();
        offer.aliases.sort_unstable();
        offer.aliases.dedup();
        offer
    }

    fn scope(&mut self, select: &Select) -> Scope {
        let alias = |item: &SelectItem| match item {
            SelectItem::ExprWithAlias { alias, .. } => Some(self.spelling(alias)),
            _ => None,
        };
        Scope {
            aliases: select.projection.iter().filter_map(alias).collect(),
            sources: (select.from.iter().flat_map(|from| self.sources(from))).collect(),
        }
    }

    fn sources(&mut self, from: &TableWithJoins) -> Vec<Offer> {
        let joined = from.joins.iter().map(|join| &join.relation);
        let factors = [&from.relation].into_iter().chain(joined);
        factors.flat_map(|factor| self.offers(factor)).collect()
    }

    fn offers(&mut self, factor: &TableFactor) -> Vec<Offer> {
        let (offer, alias) = match factor {
            TableFactor::Table {
                name,
                alias,
                args: None,
                ..
            } => (self.offer_of_table(name), alias),
            TableFactor::Table { alias, .. } => (Offer::default(), alias),
            TableFactor::Derived {
                subquery, alias, ..
            } => (self.offer_of_query(subquery), alias),
            TableFactor::NestedJoin {
                table_with_joins, ..
            } => return self.sources(table_with_joins),
            _ => return Vec::new(),
        };
        vec![match alias {
            Some(alias) => Offer {
                name: self.spelling(&alias.name),
                is_bare: false,
                ..offer
            },
            None => offer,
        }]
    }

    fn offer_of_table(&mut self, path: &ObjectName) -> Offer {
        let parts: Vec<_> = path.0.iter().filter_map(|part| part.as_ident()).collect();
        let Some(place) = parts.last().and_then(|last| place_of(last)) else {
            return Offer::default();
        };
        let name = self.words[place].value.to_lowercase();
        if let Some(defined) = self.defined.iter().find(|offer| offer.name == name) {
            return defined.clone();
        }
        let table = self.names.table(&self.words[place].value);
        self.note_table(place, parts.len() - 1, table);
        Offer {
            name,
            tables: vec![table],
            aliases: Vec::new(),
            is_bare: true,
        }
    }

    fn note_table(&mut self, place: usize, schemas: usize, table: usize) {
        let before = (place.saturating_sub(2 * schemas)..place).map(|at| (at, Reference::Schema));
        (self.names.references).extend(before.chain([(place, Reference::Table(table))]));
    }

    fn source_named(&self, name: &str) -> Option<&Offer> {
        let mut sources = self.scopes.iter().rev().flat_map(|scope| &scope.sources);
        sources.find(|source| source.name == name)
    }

    /// What stands before the dot of a column or a star.
    fn qualifier(&mut self, path: &[&Ident]) -> Option<Offer> {
        let (last, schemas) = path.split_last()?;
        let source = self.source_named(&self.spelling(last))?.clone();
        if source.is_bare {
            self.note_table(place_of(last)?, schemas.len(), source.tables[0]);
        }
        Some(source)
    }

    fn note_column(&mut self, place: usize, sources: &[Offer], outer: Vec<usize>) {
        let name = self.words[place].value.clone();
        let mut aliases = sources.iter().flat_map(|source| &source.aliases);
        let tables: Vec<_> = sources.iter().flat_map(|one| one.tables.clone()).collect();
        if sources
            .iter()
            .all(|source| !source.tables.is_empty() || !source.aliases.is_empty())
            && !tables.is_empty()
            && !aliases.any(|alias| *alias == name.to_lowercase())
        {
            let column = self.names.add_column(ColumnUse::new(name, tables, outer));
            (self.names.references).insert(place, Reference::Column(column));
        }
    }

    fn note_unqualified(&mut self, place: usize) -> Option<()> {
        let (word, (scope, outer)) = (&self.words[place], self.scopes.split_last()?);
        let mut columns = self.names.columns.iter();
        let is_alias = scope.aliases.contains(&word.value.to_lowercase())
            && match self.clauses[place].clause {
                Clause::Select => false,
                Clause::Order => true,
                _ => !columns.any(|column| column.name.eq_ignore_ascii_case(&word.value)),
            };
        let is_name = matches!(word.kind, Kind::Bare | Kind::Name) && !word.is_any(&NOT_COLUMNS);
        let outer = outer.iter().rev().flat_map(|scope| &scope.sources);
        let outer = outer.flat_map(|source| source.tables.clone()).collect();
        let sources = scope.sources.clone();
        (is_name && !is_alias).then(|| self.note_column(place, &sources, outer))
    }

    fn note_qualified(&mut self, path: &[Ident]) -> Option<()> {
        let (last, qualifier) = path.split_last()?;
        let source = self.qualifier(&Vec::from_iter(qualifier))?;
        self.note_column(place_of(last)?, &[source], Vec::new());
        Some(())
    }

    /// Gives the objection, if there is one.
    fn enter(&mut self, select: &Select) -> Option<String> {
        use SelectItemQualifiedWildcardKind::ObjectName as Path;
        *self.scopes.last_mut()? = self.scope(select);
        for item in &select.projection {
            match item {
                SelectItem::QualifiedWildcard(Path(path), _) => {
                    let path = path.0.iter().filter_map(|part| part.as_ident());
                    self.qualifier(&Vec::from_iter(path));
                }
                SelectItem::UnnamedExpr(Expr::Identifier(name)) if self.is_object(name) => {
                    return Some("it selects objects, as JPQL does".to_owned());
                }
                _ => {}
            }
        }
        None
    }

    fn is_object(&self, name: &Ident) -> bool {
        let is_aliased_table = |source: &Offer| {
            !source.is_bare && self.defined.iter().all(|one| one.name != source.name)
        };
        let source = self.source_named(&self.spelling(name));
        source.is_some_and(|source| is_aliased_table(source) && source.aliases.is_empty())
    }

    fn visit(&mut self, node: Node) -> Option<String> {
        match node {
            Node::Query(query) => {
                self.define(query);
                self.scopes.push(Scope::default());
            }
            Node::EndOfQuery => drop(self.scopes.pop()),
            Node::Select(select) => return self.enter(select),
            Node::Expression(Expr::Identifier(name)) => self.note_unqualified(place_of(name)?)?,
            Node::Expression(Expr::CompoundIdentifier(path)) => self.note_qualified(path)?,
            Node::Name(name) if self.clauses.get(place_of(name)?)?.clause == Clause::Using => {
                self.note_unqualified(place_of(name)?)?;
            }
            _ => {}
        }
        None
    }
}

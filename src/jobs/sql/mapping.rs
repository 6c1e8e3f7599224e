//! Maps a statement's tables and columns onto the user's: by name, and by type where no name fits.

use super::example::Place;
use super::prospect::Prospect;
use super::statement::{ColumnUse, Role, Source};
use super::syntax::loosely;
use crate::value::{Cell, ColumnType};

/// The least that a mapping costs if it renames anything.
pub const LEAST_RENAMING: u32 = 4;
const RENAMED_TABLE: u32 = 6;
/// For a renamed table in which no column is found by name either.
const STRANGE_TABLE: u32 = 6;
/// For a column whose name is nothing like the old one.
const STRANGE_COLUMN: u32 = 3;
/// For a column that lacks the value which it is compared with, or those of its partner in a join.
const UNLIKELY: u32 = 3;
const MOST_TABLE_MAPPINGS: usize = 720;

#[derive(Clone)]
pub struct Mapping {
    pub tables: Vec<usize>,
    pub columns: Vec<Place>,
    pub cost: u32,
}

impl Prospect<'_> {
    pub fn by_name(&self) -> Option<Mapping> {
        let names = self.template.tables.iter();
        let tables: Vec<_> = names
            .map(|name| self.example.table_named(name))
            .collect::<Option<_>>()?;
        let columns = self
            .template
            .columns
            .iter()
            .map(|column| self.named(column, &tables));
        Some(Mapping {
            columns: columns.collect::<Option<_>>()?,
            tables,
            cost: 0,
        })
    }

    /// The cheapest, up to `most`, and whether they are all.
    pub fn by_type(&self, most: usize) -> (Vec<Mapping>, bool) {
        let (mut mappings, tables) = (Vec::new(), self.table_mappings());
        let mut is_complete = tables.len() < MOST_TABLE_MAPPINGS;
        for tables in tables {
            mappings.extend(self.with_tables(tables, most, &mut is_complete));
            is_complete &= keep_cheapest(&mut mappings, most);
        }
        (mappings, is_complete)
    }

    fn named(&self, column: &ColumnUse, tables: &[usize]) -> Option<Place> {
        let within = |own: &[usize]| {
            let mapped: Vec<_> = own.iter().map(|&table| tables[table]).collect();
            self.example.column_named(&mapped, &column.name)
        };
        within(&column.tables).or_else(|| within(&column.outer))
    }

    /// No two tables share one of the user's.
    fn table_mappings(&self) -> Vec<Vec<usize>> {
        let (names, count) = (&self.template.tables, self.example.tables.len());
        let named: Vec<_> = names
            .iter()
            .map(|name| self.example.table_named(name))
            .collect();
        let mut mappings = vec![Vec::new(); usize::from(names.len() <= count)];
        for own in &named {
            let extend = |start: &Vec<usize>| {
                let is_free =
                    |table: &usize| !start.contains(table) && !named.contains(&Some(*table));
                let choices =
                    (0..count).filter(|table| own.map_or(is_free(table), |own| own == *table));
                Vec::from_iter(choices.map(|table| [start.as_slice(), &[table]].concat()))
            };
            mappings = mappings
                .iter()
                .flat_map(extend)
                .take(MOST_TABLE_MAPPINGS)
                .collect();
        }
        mappings
    }

    /// A beam search over the columns that have no namesake.
    fn with_tables(&self, tables: Vec<usize>, most: usize, is_complete: &mut bool) -> Vec<Mapping> {
        let uses = &self.template.columns;
        let named: Vec<_> = uses
            .iter()
            .map(|column| self.named(column, &tables))
            .collect();
        let options = |(column, own): (usize, &Option<Place>)| {
            let options = match *own {
                Some(place) => Vec::from_iter(self.can_output(column, place).then_some((place, 0))),
                None => self.options(column, &tables, &named),
            };
            (!options.is_empty()).then_some(options)
        };
        let Some(options) = named
            .iter()
            .enumerate()
            .map(options)
            .collect::<Option<Vec<_>>>()
        else {
            return Vec::new();
        };
        let mut beam = vec![Mapping {
            cost: self.table_cost(&tables, &named),
            tables,
            columns: Vec::new(),
        }];
        for (options, own) in options.iter().zip(&named) {
            let extend = |start| {
                options
                    .iter()
                    .filter_map(move |&one| self.extended(start, one, own.is_some()))
            };
            beam = beam.iter().flat_map(extend).collect();
            *is_complete &= keep_cheapest(&mut beam, most);
        }
        beam
    }

    fn table_cost(&self, tables: &[usize], named: &[Option<Place>]) -> u32 {
        let cost = |(name, &table): (&String, &usize)| {
            let is_familiar = named.iter().flatten().any(|place| place.table == table);
            match self.example.table_named(name) {
                Some(_) => 0,
                None if is_familiar => RENAMED_TABLE,
                None => RENAMED_TABLE + STRANGE_TABLE,
            }
        };
        self.template.tables.iter().zip(tables).map(cost).sum()
    }

    fn options(
        &self,
        column: usize,
        tables: &[usize],
        named: &[Option<Place>],
    ) -> Vec<(Place, u32)> {
        let (example, used) = (self.example, &self.template.columns[column]);
        let name = loosely(&used.name);
        let cost = |place| {
            let new = example.loose_name(place);
            let is_akin =
                new.contains(&name) || name.contains(new) || strsim::jaro(new, &name) > 0.85;
            Some(
                LEAST_RENAMING + self.misfit(column, place)? + STRANGE_COLUMN * u32::from(!is_akin),
            )
        };
        (used
            .tables
            .iter()
            .flat_map(|&table| example.places(tables[table])))
        .filter(|&place| !named.contains(&Some(place)) && self.can_output(column, place))
        .filter_map(|place| Some((place, cost(place)?)))
        .collect()
    }

    fn can_output(&self, column: usize, place: Place) -> bool {
        let outputs = self.template.outputs.as_deref().unwrap_or_default();
        (self.arrangement.iter().enumerate())
            .filter(|&(_, &output)| outputs[output].source == Source::Column(column))
            .all(|(wanted, _)| self.example.covers(place, wanted))
    }

    /// `None` if its type is wrong for what the statement does with it.
    fn misfit(&self, column: usize, place: Place) -> Option<u32> {
        let kind = self.example.column(place).kind;
        let admits =
            |is_text: bool| kind == ColumnType::Any || is_text == (kind == ColumnType::Text);
        let mut cost = (!self.template.columns[column].is_numeric || admits(false)).then_some(0)?;
        for hole in (self.template.holes.iter()).filter(|hole| hole.subject == Some(column)) {
            match &hole.original {
                _ if hole.role == Role::Pattern => admits(true).then_some(())?,
                Some(value) if !self.example.holds(place, value) => {
                    admits(matches!(value.as_number_if_plain(), Cell::Text(_))).then_some(())?;
                    cost += UNLIKELY * u32::from(hole.role == Role::Equal);
                }
                _ => {}
            }
        }
        Some(cost)
    }

    /// `None` if the next column cannot go there.
    fn extended(
        &self,
        start: &Mapping,
        (place, cost): (Place, u32),
        is_named: bool,
    ) -> Option<Mapping> {
        let (column, mut cost) = (start.columns.len(), start.cost + cost);
        let is_text = |place| self.example.column(place).kind == ColumnType::Text;
        (is_named || !start.columns.contains(&place)).then_some(())?;
        for &(one, other) in &self.template.links {
            let partner = start
                .columns
                .get(one.min(other))
                .filter(|_| one.max(other) == column);
            if let Some(&partner) =
                partner.filter(|&&partner| !self.example.overlap(place, partner))
            {
                (is_named || is_text(place) == is_text(partner)).then_some(())?;
                cost += UNLIKELY;
            }
        }
        Some(Mapping {
            tables: start.tables.clone(),
            columns: [start.columns.as_slice(), &[place]].concat(),
            cost,
        })
    }
}

/// Gives whether all were kept.
fn keep_cheapest(mappings: &mut Vec<Mapping>, most: usize) -> bool {
    mappings.sort_by_key(|mapping| mapping.cost);
    mappings.drain(most.min(mappings.len())..).count() == 0
}

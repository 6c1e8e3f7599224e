//! The statements that read and write analyses, their batches and their paths.

use std::collections::hash_map::Entry;

use rusqlite::{Connection, params};
use rustc_hash::FxHashMap;

use super::{Sql, Store, execute, owner};
use crate::index::analysis::{Analysis, Detail};
use crate::index::blob::Owner;
use crate::index::dependencies::{Answers, Dependencies};
use crate::index::entries::Stored;
use crate::index::file::{File, digest};
use crate::index::{Error, Paths, Result};

/// A file may be linked with different neighbours by different queries, and in more or less detail.
/// Each way has an analysis.
const ANALYSES_PER_FILE: u32 = 4;

impl Store {
    /// For each file, the row of an analysis with enough detail whose dependencies still hold.
    pub fn analyses<'f>(
        &self,
        files: impl Iterator<Item = &'f File>,
        detail: Detail,
        answers: &Answers,
    ) -> Result<Vec<Option<i64>>> {
        let select =
            "SELECT id, batch FROM analyses WHERE file = ? AND detail >= ? ORDER BY detail";
        self.with(|connection| {
            let mut statement = connection.prepare_cached(select)?;
            let mut verdicts = FxHashMap::default();
            let find = |file: &File| {
                let mut rows = statement.query([file.row, detail as i64])?;
                while let Some(row) = rows.next()? {
                    let batch = row.get(1)?;
                    if let Entry::Vacant(verdict) = verdicts.entry(batch) {
                        verdict.insert(dependencies(connection, batch)?.hold(answers));
                    }
                    if verdicts[&batch] {
                        return row.get(0);
                    }
                }
                Ok(None)
            };
            files.map(find).collect()
        })
    }

    pub fn analysis(&self, file: &File, row: i64, with_snippets: bool) -> Result<Stored> {
        let select = "SELECT counts, iif(?, snippets, NULL) FROM analyses WHERE id = ?";
        let blobs = self.row(select, params![with_snippets, row], |row| {
            Ok((row.get::<_, Vec<u8>>(0)?, row.get::<_, Option<Vec<u8>>>(1)?))
        })?;
        let (counts, snippets) =
            blobs.ok_or_else(|| Error::damaged(&self.path, "a file has lost its functions"))?;
        let owner = owner(&file.path, file.hash);
        let snippets = snippets.map_or(Some(Vec::new()), |sealed| owner.value_in(&sealed));
        Ok(Stored {
            row,
            counts: self.sound(owner.value_in(&counts))?,
            snippets: self.sound(snippets)?,
        })
    }

    /// Returns the row of each analysis.
    pub fn put_batch(
        &self,
        dependencies: &Dependencies,
        detail: Detail,
        analyses: &[(&File, Analysis)],
    ) -> Result<Vec<i64>> {
        self.write(|connection| {
            let next = "SELECT ifnull(max(id), 0) + 1 FROM batches";
            let batch: i64 = connection.query_row(next, [], |row| row.get(0))?;
            let values = params![batch, Owner(batch).encode(dependencies)];
            execute(connection, "INSERT INTO batches VALUES (?, ?)", values)?;
            let put =
                |(file, analysis): &(&File, _)| put(connection, file, batch, detail, analysis);
            analyses.iter().map(put).collect()
        })
    }

    pub(super) fn forget_empty_batches(&self) -> Result<()> {
        let delete = "DELETE FROM batches WHERE id NOT IN (SELECT batch FROM analyses)";
        self.write(|connection| execute(connection, delete, []))
    }

    pub fn paths(&self, analysis: i64, snippet: u32, form: u32) -> Result<Paths> {
        let select = "SELECT cases, gap FROM paths WHERE analysis = ? AND snippet = ? AND form = ?";
        let paths = self.row(select, params![analysis, snippet, form], |row| {
            let gap = row.get(1)?;
            let cases = owner_of_paths(analysis, snippet, form, &gap).decode(row, 0)?;
            Ok(Paths { cases, gap })
        })?;
        paths.ok_or_else(|| Error::damaged(&self.path, "a function has lost its paths"))
    }
}

fn dependencies(connection: &Connection, batch: i64) -> Sql<Dependencies> {
    let mut select = connection.prepare_cached("SELECT dependencies FROM batches WHERE id = ?")?;
    select.query_row([batch], |row| Owner(batch).decode(row, 0))
}

fn put(
    connection: &Connection,
    file: &File,
    batch: i64,
    detail: Detail,
    analysis: &Analysis,
) -> Sql<i64> {
    let evict = "DELETE FROM analyses WHERE id IN
        (SELECT id FROM analyses WHERE file = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
    execute(connection, evict, params![file.row, ANALYSES_PER_FILE - 1])?;
    let owner = owner(&file.path, file.hash);
    let (counts, snippets) = (
        owner.encode(&analysis.counts),
        owner.encode(&analysis.snippets),
    );
    let values = params![file.row, batch, detail as i64, counts, snippets];
    execute(
        connection,
        "INSERT INTO analyses VALUES (NULL, ?, ?, ?, ?, ?)",
        values,
    )?;
    let row = connection.last_insert_rowid();
    for (snippet, form, paths) in &analysis.paths {
        let cases = owner_of_paths(row, *snippet, *form, &paths.gap).encode(&paths.cases);
        let values = params![row, snippet, form, paths.gap, cases];
        execute(
            connection,
            "INSERT INTO paths VALUES (?, ?, ?, ?, ?)",
            values,
        )?;
    }
    Ok(row)
}

fn owner_of_paths(analysis: i64, snippet: u32, form: u32, gap: &Option<String>) -> Owner {
    Owner(digest((analysis, snippet, form, gap)))
}

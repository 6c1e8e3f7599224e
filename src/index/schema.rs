//! The tables, and the way from each format to the next.
//!
//! `added` is the user's, and every migration must carry it over. The other tables are derived
//! from source files, and are emptied whenever another build of satsy opens them.

use rusqlite::Connection;

/// "Stsy", in the header of every index.
pub const APPLICATION_ID: u32 = 0x5374_7379;

/// Entry `n` turns format `n` into `n + 1`, format 0 being an empty file. Only ever append.
pub const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE added (path BLOB PRIMARY KEY) STRICT;

    -- One row: the build that derived all that follows.
    CREATE TABLE build (hash TEXT NOT NULL) STRICT;

    CREATE TABLE files (
        id      INTEGER PRIMARY KEY,
        path    BLOB NOT NULL UNIQUE,
        stamp   INTEGER,
        hash    INTEGER NOT NULL,
        outline BLOB NOT NULL
    ) STRICT;

    CREATE TABLE units (
        file INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE,
        code BLOB NOT NULL
    ) STRICT;

    CREATE TABLE analyses (
        id           INTEGER PRIMARY KEY,
        file         INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
        dependencies BLOB NOT NULL,
        snippets     BLOB NOT NULL
    ) STRICT;
    CREATE INDEX analyses_by_file ON analyses (file);

    CREATE TABLE paths (
        analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
        snippet  INTEGER NOT NULL,
        form     INTEGER NOT NULL,
        gap      TEXT,
        cases    BLOB NOT NULL,
        UNIQUE (analysis, snippet, form)
    ) STRICT;
",
    "
    CREATE TABLE measures (
        path  BLOB NOT NULL,
        name  TEXT NOT NULL,
        key   INTEGER NOT NULL,
        value BLOB NOT NULL,
        UNIQUE (path, name)
    ) STRICT;
",
    "
    DROP TABLE paths;
    DROP TABLE analyses;

    -- Files that were analysed together, and the names that they rest on.
    CREATE TABLE batches (
        id           INTEGER PRIMARY KEY,
        dependencies BLOB NOT NULL
    ) STRICT;

    CREATE TABLE analyses (
        id       INTEGER PRIMARY KEY,
        file     INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
        batch    INTEGER NOT NULL REFERENCES batches,
        detail   INTEGER NOT NULL,
        counts   BLOB NOT NULL,
        snippets BLOB NOT NULL
    ) STRICT;
    CREATE INDEX analyses_by_file ON analyses (file, detail, batch);
    CREATE INDEX analyses_by_batch ON analyses (batch);

    CREATE TABLE paths (
        analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
        snippet  INTEGER NOT NULL,
        form     INTEGER NOT NULL,
        gap      TEXT,
        cases    BLOB NOT NULL,
        UNIQUE (analysis, snippet, form)
    ) STRICT;
",
];

pub fn format_of(connection: &Connection) -> rusqlite::Result<u32> {
    let format: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(format.cast_unsigned())
}

/// Applies the migrations that are due: all of them, or none.
pub fn migrate(connection: &mut Connection, migrations: &[&str]) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    let done = format_of(&transaction)?;
    for (migration, format) in migrations.iter().zip(1u32..).skip(done as usize) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", format)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.commit()
}

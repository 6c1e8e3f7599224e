//! Runs `oracle/ghc.py`, which finds the calls of a Haskell set and makes them on GHC.

use std::path::Path;

use anyhow::Result;

use crate::cpython::run_oracle;

pub fn ask(suite: &str, data: &Path, sources: &Path) -> Result<String> {
    run_oracle("ghc.py", suite, data, sources)
}

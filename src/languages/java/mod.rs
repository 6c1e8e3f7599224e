//! Java.

mod pure;

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Language, Program, Sources, Unit};

static MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/encoders/java");
static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus/java");

pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn claims(&self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| extension == "java")
    }

    fn models(&self) -> &'static Dir<'static> {
        &MODELS
    }

    fn corpus(&self) -> &'static Dir<'static> {
        &CORPUS
    }

    fn read(&self, _file_name: &str, _text: &str) -> Result<Unit, String> {
        Err("Java cannot be read yet".into())
    }

    fn link<'a>(&self, _sources: &'a dyn Sources) -> Box<dyn Program + 'a> {
        unimplemented!()
    }
}

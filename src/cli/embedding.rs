//! The flag by which commands take an embedding.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::similarity::embedding::Embedding;

#[derive(Args)]
pub struct EmbeddingFile {
    /// Also compare by this embedding, which `satsy train` wrote
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    embedding: Option<PathBuf>,
}

impl EmbeddingFile {
    pub fn load(&self) -> Result<Option<Embedding>> {
        self.embedding.as_deref().map(Embedding::load).transpose()
    }
}

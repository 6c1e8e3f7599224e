//! The flags that say which detector is graded, and with what settings.

use anyhow::Result;
use clap::Args;

use crate::cli::clones::settings::{clone_type, threshold};
use crate::jobs::clones::{Exclusions, Options, Threshold, Type};

/// No `satsy.toml` is read, so that a figure depends on its command alone.
#[derive(Args)]
#[command(next_help_heading = "The detector")]
pub struct Detector {
    /// As for `satsy clones` [default: 40, or 12 by behaviour]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_tokens: Option<u32>,

    /// As for `satsy clones` [default: 0.7]
    #[arg(long, value_name = "SHARE", value_parser = threshold, allow_negative_numbers = true)]
    threshold: Option<Threshold>,

    /// As for `satsy clones` [default: all]
    #[arg(long = "type", value_name = "TYPE", value_parser = clone_type, value_delimiter = ',')]
    types: Vec<Type>,

    /// As for `satsy clones`
    #[arg(long)]
    include_boilerplate: bool,
}

impl Detector {
    pub fn options(&self) -> Result<Options> {
        Ok(Options {
            min_tokens: self.min_tokens,
            threshold: self.threshold.unwrap_or_default(),
            types: self.types.clone(),
            exclusions: Exclusions::new(&[], &[])?,
            boilerplate: self.include_boilerplate,
            embedding: None,
        })
    }
}

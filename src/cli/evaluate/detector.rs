//! The flags that say which detector is graded, and with what settings.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use crate::cli::clones::settings::{clone_type, threshold};
use crate::cli::common::seconds;
use crate::jobs::clones::{Exclusions, Options, Threshold, Type};
use crate::jobs::evaluate::tool::{Settings, Tool};

/// No `satsy.toml` is read, so that a figure depends on its command alone.
#[derive(Args)]
#[command(next_help_heading = "The detector")]
pub struct Detector {
    /// satsy, jscpd, pmd, or a command that prints pairs as path,start,end,path,start,end. In it,
    /// {dir} stands for the folder to search
    #[arg(long = "tool", value_name = "TOOL", value_parser = Tool::named, default_value = "satsy")]
    tools: Vec<Tool>,

    /// How long one run of another tool may take
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "600")]
    timeout: Duration,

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
    /// At least one.
    pub fn tools(&self) -> Result<Vec<Tool>> {
        let has = |tool| self.tools.contains(&tool);
        let flags = [
            (
                "--min-tokens",
                self.min_tokens.is_some(),
                has(Tool::Jscpd) || has(Tool::Pmd),
            ),
            ("--threshold", self.threshold.is_some(), has(Tool::Jscpd)),
            ("--type", !self.types.is_empty(), false),
            ("--include-boilerplate", self.include_boilerplate, false),
        ];
        for (flag, is_given, has_peer) in flags {
            ensure!(
                !is_given || has_peer || has(Tool::Satsy),
                "{flag} means nothing to that --tool; leave it out"
            );
        }
        Ok(self.tools.clone())
    }

    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings {
            options: self.options()?,
            timeout: self.timeout,
        })
    }

    fn options(&self) -> Result<Options> {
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

//! A table in Markdown, padded so that it also reads well as it is.

use super::{Contents, Example, Row, Table};
use crate::jobs::explain::{heading, printable};
use crate::similarity::difference::Reply;

/// A longer cell does not widen its column.
const WIDEST: usize = 56;
const WRAPPING: [&str; 4] = ["int8(", "int16(", "int32(", "int64("];

impl Table {
    pub fn text(&self) -> String {
        let contents = &self.contents;
        let opening = [&[heading(&self.snippet)], &contents.premises[..]]
            .concat()
            .join("\n");
        let paragraphs = match contents.rows.as_slice() {
            [] => vec![
                opening,
                format!(
                    "No rows are known, because of {}.",
                    contents.gaps.join("; ")
                ),
            ],
            _ => vec![opening, contents.grid(), contents.remarks().join("\n")],
        };
        printable(&paragraphs.join("\n\n")) + "\n"
    }
}

impl Contents {
    fn grid(&self) -> String {
        let header = [
            "When".to_owned(),
            "Result".to_owned(),
            match self.parameters.join(", ") {
                none if none.is_empty() => "Example".to_owned(),
                names => format!("Example ({names})"),
            },
        ];
        let cells = |row: &Row| {
            [self.when(row), row.result.clone(), example(row)].map(|cell| cell.replace('|', r"\|"))
        };
        let mut lines = Vec::from_iter([header].into_iter().chain(self.rows.iter().map(cells)));
        let widths = [0, 1, 2].map(|column| {
            let widths = lines.iter().map(|cells| cells[column].chars().count());
            widths
                .filter(|&width| width <= WIDEST)
                .max()
                .unwrap_or(WIDEST)
        });
        lines.insert(1, widths.map(|width| "-".repeat(width)));
        let line = |cells: &[String; 3]| {
            let padded = cells
                .iter()
                .zip(widths)
                .map(|(cell, width)| format!("| {cell:width$} "));
            String::from_iter(padded) + "|"
        };
        Vec::from_iter(lines.iter().map(line)).join("\n")
    }

    pub fn when(&self, row: &Row) -> String {
        match row.conditions.as_slice() {
            _ if row.is_sample => "only this sample".to_owned(),
            [] if self.nullable > 0 => "no argument is null".to_owned(),
            [] => "always".to_owned(),

            conditions => conditions.join(" and "),
        }
    }

    fn remarks(&self) -> Vec<String> {
        let coverage = match (self.gaps.as_slice(), self.nullable) {
            ([], 0 | 1) => "The table is complete for arguments of the declared types.".to_owned(),
            ([], _) => {
                "The table is complete for arguments of the declared types, with at most one null."
                    .to_owned()
            }
            (gaps, _) => format!(
                "The table is incomplete. It does not cover: {}.",
                gaps.join("; ")
            ),
        };
        let mut texts = self
            .rows
            .iter()
            .flat_map(|row| row.conditions.iter().chain([&row.result]));
        let wraps = texts.any(|text| WRAPPING.iter().any(|word| text.contains(word)));
        let remarks = [
            (self.nullable > 0).then_some("An argument is null only where its row says so."),
            wraps.then_some("intN(…) wraps around at N bits."),
        ];
        remarks
            .into_iter()
            .flatten()
            .map(String::from)
            .chain([coverage])
            .collect()
    }
}

/// As `-e` takes one.
fn example(row: &Row) -> String {
    let Some(Example { input, reply, .. }) = &row.example else {
        return "none was found; there may be none".to_owned();
    };
    let input = Vec::from_iter(input.iter().map(ToString::to_string)).join(", ");
    let example = match reply {
        Reply::Gave(value) | Reply::Kept(value) => format!("{input} -> {value}"),
        Reply::Threw(thrown) => format!("{input} -> throws {}", thrown.simple_name()),
        Reply::Stopped(_) => format!("{input} -> not known"),
    };
    example.trim_start().to_owned()
}

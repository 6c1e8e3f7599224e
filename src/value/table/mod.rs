//! Reads tables as people and spreadsheets write them: a [`Table`] of data, or here one of examples,
//! whose last column is the output.
//!
//! Cells have no types and a header is optional, so both are inferred. Where two readings are
//! likely, that is an error which says how to choose.

mod columns;
mod data;
mod header;
mod numerals;
mod records;
mod remarks;
mod rows;
mod sheet;
mod titles;
mod typing;

pub use data::{Cell, Column, ColumnType, Table};

use super::example_file::LineError;
use super::{Example, Expected};
pub use rows::{Row, split as split_rows};

/// `usual` is the delimiter to prefer when several would do.
pub(super) fn read(text: &str, usual: u8) -> Result<Vec<Example>, LineError> {
    let rows = rows::split(text, usual)?;
    let rows = header::body(&rows)?;
    let Some(first) = rows.first() else {
        return Ok(Vec::new());
    };
    columns::check_brackets(rows)?;
    check_widths(first, rows)?;

    let last = first.cells.len() - 1;
    let mut inputs = vec![Vec::new(); rows.len()];
    for column in 0..last {
        for (inputs, value) in inputs.iter_mut().zip(columns::read(rows.iter(), column)?) {
            inputs.push(value);
        }
    }
    let throws = |row: &Row| Expected::parse_throws(&row.cells[last]);
    let mut values =
        columns::read(rows.iter().filter(|row| throws(row).is_none()), last)?.into_iter();
    let outputs = rows
        .iter()
        .filter_map(|row| throws(row).or_else(|| values.next().map(Expected::Value)));
    Ok(inputs
        .into_iter()
        .zip(outputs)
        .map(|(inputs, output)| Example { inputs, output })
        .collect())
}

fn check_widths(first: &Row, rows: &[Row]) -> Result<(), LineError> {
    let width = first.cells.len();
    if width < 2 {
        return Err(first.error(
            "there is only one column; write the inputs and then the output, \
             with commas or tabs between them",
        ));
    }
    match rows.iter().find(|row| row.cells.len() != width) {
        Some(row) => Err(row.error(format!(
            "the number of cells is {}, but on line {} it is {width}; give every row the same \
             inputs and an output, and put \" around a cell that holds the delimiter",
            row.cells.len(),
            first.line
        ))),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::value::read_examples;

    fn read(text: &str) -> Result<String, String> {
        let examples =
            read_examples("a.csv", text.as_bytes()).map_err(|error| error.to_string())?;
        Ok(examples
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("; "))
    }

    #[test]
    fn untidy_files_read_like_the_clean_one() {
        for text in [
            "a@b.c,1,a\nde@f.g,2,de\n",
            "input,count,output\r\na@b.c,1,a\r\n\r\n,,\r\nde@f.g,2,de",
            "Email;Length;User\na@b.c;1;a\nde@f.g;2;de\n",
            "sep=;\na@b.c;1;a\nde@f.g;2;de\n",
            "a@b.c\t1\ta\nde@f.g\t2\tde\n",
            "My cases\n\na@b.c,1,a\nde@f.g,2,de\n",
            "My cases,,\n,,\nemail,n,user\na@b.c,1,a\nde@f.g,2,de\n",
            "Cases, May\nemail,n,expected\na@b.c,1,a\nde@f.g,2,de\n",
            "\"a@b.c\",\"1\",\"a\"\n\"de@f.g\",\"2\",\"de\"\n",
            "a@b.c, 1, a\nde@f.g, 2, de\n",
            ",a@b.c,1,a,,\n,de@f.g,2,de,,\n",
            "Details,Values,\nemail,n,user\na@b.c,1,a\nde@f.g,2,de\n",
            "email,n,output\n,[cm],-\na@b.c,1,a\nde@f.g,2,de\n",
            "My cases,,\n\na@b.c,1,a\nde@f.g,2,de\n",
            "```csv\na@b.c,1,a\nde@f.g,2,de\n```\n",
            "a@b.c,1.0,a\nde@f.g,2E+00,de\n",
        ] {
            assert_eq!(
                read(text).unwrap(),
                r#""a@b.c", 1 -> "a"; "de@f.g", 2 -> "de""#,
                "{text}"
            );
        }
    }

    #[test]
    fn a_header_is_told_from_an_example() {
        for (text, examples) in [
            ("email,user\na@b.c,a", r#""a@b.c" -> "a""#),
            (
                "name,initials\nAl Bo,AB\nCy Do,CD",
                r#""Al Bo" -> "AB"; "Cy Do" -> "CD""#,
            ),
            ("a,b,a+b\n1,2,3", "1, 2 -> 3"),
            ("abc,cba\n123,321", r#""abc" -> "cba"; "123" -> "321""#),
            ("cat,cats\ndog,dogs", r#""cat" -> "cats"; "dog" -> "dogs""#),
            ("abc,\na b,b", r#""abc" -> ""; "a b" -> "b""#),
        ] {
            assert_eq!(read(text).unwrap(), examples, "{text}");
        }
    }

    #[test]
    fn a_column_holds_literals_only_if_all_its_cells_do() {
        for (text, examples) in [
            ("1.0,-0.0\n2.5,1.0", "1.0 -> -0.0; 2.5 -> 1.0"),
            ("1, a\n2,\"b, c\"", r#"1 -> "a"; 2 -> "b, c""#),
            ("007,7\n42,42", r#""007" -> 7; "42" -> 42"#),
            ("\"[1, 2]\",TRUE\n[],FALSE", "[1, 2] -> true; [] -> false"),
            ("[1,2];3\n[3,4];7", "[1, 2] -> 3; [3, 4] -> 7"),
            ("'1',1\n'x',throws E", r#""1" -> 1; "x" -> throws E"#),
            (" a ,a\nb ,b", r#"" a " -> "a"; "b " -> "b""#),
            ("a;b,a\nc;d,c", r#""a;b" -> "a"; "c;d" -> "c""#),
        ] {
            assert_eq!(read(text).unwrap(), examples, "{text}");
        }
    }

    #[test]
    fn what_is_ambiguous_is_named() {
        for (text, message) in [
            ("1,5;3\n2,5;5", "line 1: `1,5` may be a number or text"),
            (
                "1,2\n\n\"1,000\",3",
                "line 3: `1,000` may be a number or text",
            ),
            ("1,2\n−3,4", "line 2: `−3` may be a number or text"),
            ("1,2\n(3),4", "line 2: `(3)` may be a number or text"),
            ("1,2\n3-,4", "line 2: `3-` may be a number or text"),
            (
                "1,2\n3,#DIV/0!",
                "line 2: `#DIV/0!` may be a number or text",
            ),
            (
                "length,width\ncm,in\n254,100\n127,50",
                "line 2: this row may hold units",
            ),
            (
                "a,1,2\nb,2,4\nTotal,3,6",
                "line 3: this row seems to hold totals",
            ),
            ("1,2\n2,\n", "line 2: cell 2 is empty"),
            ("[3,1],[1,3]", "line 1: cannot read the cell `[3`"),
            (
                "1,2\n1,2,3\n3,4",
                "line 2: the number of cells is 3, but on line 1 it is 2",
            ),
            ("a,b\nc,\"d\ne,f\n", "line 2: a quote is never closed"),
            (
                "input,output,note\n1,2,x",
                "line 1: the column `output` is not the last",
            ),
            ("abc\ndef", "line 1: there is only one column"),
            ("input,output\n", "holds no examples"),
        ] {
            let error = read(text).unwrap_err();
            assert!(error.contains(message), "{text}: {error}");
        }
    }
}

//! Tables as spreadsheets and programs save them.

use serde_json::json;

use super::{adapted, project, run, search};
use crate::project::assert_mentions;

const TOTAL: &str = "SELECT min(item), sum(price), count(price), count(*) FROM prices";

#[test]
fn exports_read_like_the_clean_file() {
    let clean = "item,price\nCafé,1234.5\nTea,2\nWater,\n";
    let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"));
    let files: [(&str, &[u8]); 13] = [
        ("csv", clean.as_bytes()),
        ("csv", "\u{feff}item,price\r\nCafé,\"1,234.50\"\r\nTea,2\r\nWater,".as_bytes()),
        ("csv", b"item;price\nCaf\xe9;1.234,50 \x80\nTea;2,00 \x80\nWater;\n"),
        ("csv", "sep=;\nItem;Price\nCafé;1 234,5\nTea;2\nWater;\n".as_bytes()),
        ("csv", "Prices, May\n\nitem;price\nCafé;1234,5\nTea;2\nWater;\n".as_bytes()),
        ("csv", ",Prices,,\n,,,\n,item,price,\n,Café,1234.5,\n,Tea,2,\n,Water,,\n,,,\n".as_bytes()),
        ("csv", ",item,price,item\n0,Café,1234.5,a\n1,Tea,2,b\n2,Water,N/A,c\n".as_bytes()),
        ("tsv", &Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes))),
        ("json", r#"[{"item": "Café", "price": 1234.5}, {"item": "Tea", "price": 2}, {"item": "Water"}]"#.as_bytes()),
        ("json", r#"[["item", "price"], ["Café", 1234.5], ["Tea", 2], ["Water", null]]"#.as_bytes()),
        ("json", r#"{"item": ["Café", "Tea", "Water"], "price": [1234.5, 2, null]}"#.as_bytes()),
        ("jsonl", "{\"item\": \"Café\", \"price\": 1234.5}\n{\"item\": \"Tea\", \"price\": 2}\n{\"item\": \"Water\"}".as_bytes()),
        ("csv", "item, price\nCafé, 1234.5\nTea, 2\nWater, \n".as_bytes()),
    ];
    let project = project(TOTAL);
    for (ending, bytes) in files {
        project.write(&format!("prices.{ending}"), bytes);
        let report = search(
            &project,
            "a,b,c,d\nCafé,1236.5,2,3\n",
            &format!("prices.{ending}"),
        );
        assert_eq!(
            report["results"][0]["sql"],
            TOTAL,
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn what_is_ambiguous_or_broken_is_named() {
    let project = project(TOTAL);
    for (text, words) in [
        (
            "item;price\nTea;1,234\n",
            ["line 2", "`1,234`", "thousands"],
        ),
        (
            "item;price\nTea;2\nCafé;1.234\n",
            ["line 3", "`1.234`", "ambiguous"],
        ),
        (
            "item,price\nTea,2\nCafé,1,5\nRum,3\n",
            ["line 3", "3 cells", "header has 2"],
        ),
        (
            "item,price\nTea,2\nSaved in May\n",
            ["line 3", "one cell", "note"],
        ),
        ("item,price\n\"Tea,2\n", ["line 2", "quote", "never closed"]),
        ("1,2\n3,4\n", ["line 1", "only numbers", "column names"]),
        ("\n", ["prices.csv", "is empty", "column names"]),
    ] {
        project.write("prices.csv", text);
        run(&project, "n\n1\n", "prices.csv").failed_saying(&words);
    }
    run(&project, "n\n1\n", "absent.csv").failed_saying(&["cannot read", "absent.csv"]);
    run(&project, "n\n1\n", "people.csv people.csv").failed_saying(&["second table"]);
}

#[test]
fn odd_names_and_values_stay_text() {
    let project = project("SELECT zip_code FROM places WHERE owner = ?");
    project.write(
        "my \"places\".csv",
        "Zip Code,order\n00501,x'); DROP TABLE t; --\n501,Al\n",
    );
    project.write("expected.csv", "zip\n00501\n");
    let arguments = [
        "sql",
        "--table",
        "my \"places\".csv",
        "--expect",
        "expected.csv",
    ];
    let run = project.run(&[&arguments[..], &["--in", "src", "--json"]].concat());
    assert_eq!(
        run.json()["results"][0]["sql"],
        r#"SELECT "Zip Code" FROM "my ""places""" WHERE "order" = 'x''); DROP TABLE t; --'"#
    );
}

#[test]
fn the_expected_table_may_have_nulls_a_title_or_no_header() {
    let statement = "SELECT DISTINCT city FROM people";
    for expected in [
        "city\nOslo\n\nRome\n",
        "city\nOslo\nRome\n\"\"\n",
        "city\nOslo\nRome\n\n",
        "Our cities\n\ncity\nOslo\n\nRome\n",
        "Oslo\n\nRome\n",
    ] {
        assert_eq!(adapted(statement, expected), statement, "{expected}");
    }
    assert_eq!(adapted(statement, "city\nOslo\nRome\n"), json!(null));
    let mean = "SELECT avg(age) FROM people";
    assert_eq!(adapted(mean, "mean\n33,5\n"), mean);
}

#[test]
fn truth_values_are_what_the_statements_take_them_for() {
    for (filter, adapted) in [
        ("on_sale", "on_sale"),
        ("on_sale = 'true'", "on_sale = 'true'"),
        ("on_sale = FALSE", "on_sale = 1"),
    ] {
        let project = project(&format!("SELECT item FROM goods WHERE {filter}"));
        project.write("goods.csv", "item,on_sale\nTea,true\nRum,false\n");
        let report = search(&project, "item\nTea\n", "goods.csv");
        assert_eq!(
            report["results"][0]["sql"],
            format!("SELECT item FROM goods WHERE {adapted}")
        );
    }
}

#[test]
fn titles_are_told_from_headers() {
    let project = project("SELECT region, count(*) FROM sales");
    for text in [
        "Report, May\nregion,units\nnorth,1\n",
        "Report,2024,\nregion,units,price\nnorth,1,2\n",
        "Report\nregion,2023,2024\nnorth,1,2\n",
        "Sales;;\nMay;;\n;;\nregion;units;price\nnorth;1;2,5\n",
        "region,units,\nnorth,1,2\n",
        "region,seller\n\nnorth,Al\n",
        ",region\n0,north\n",
    ] {
        project.write("sales.csv", text);
        let report = search(&project, "region,n\nnorth,1\n", "sales.csv");
        assert_eq!(report["results"][0]["renamed"], json!([]), "{text}");
    }
    let count = "SELECT count(*) FROM people WHERE city = 'Oslo'";
    assert_eq!(adapted(count, "Oslo\n2\n"), count);
}

#[test]
fn what_a_database_reads_otherwise_is_pointed_out() {
    let project = project("SELECT day FROM sales");
    project.write(
        "sales.csv",
        "day;units;price\n05.01.2024;1;2\n06.01.2024;2;3\nTotal;3;x\n",
    );
    let run = run(&project, "day\n05.01.2024 \n", "sales.csv");
    let words = [
        "`05.01.2024`",
        "`Total`",
        "because of `x`",
        "\"05.01.2024 \", which is in none",
    ];
    assert_mentions(&run.stderr, &words);
}

#[test]
fn values_that_only_look_alike_are_pointed_out() {
    let project = project("SELECT count(DISTINCT item) FROM prices");
    for (other, shown) in [("Café ", r#""Café ""#), ("Cafe\u{301}", r#""Cafe\u{301}""#)] {
        project.write("prices.csv", format!("item,price\nCafé,1\n{other},2\n"));
        let run = run(&project, "n\n2\n", "prices.csv");
        assert_eq!(run.code, Some(0), "{run:#?}");
        assert_mentions(&run.stderr, &[shown, "`item` look alike"]);
    }
    project.write("prices.csv", "item,price\nCafé,1\nCafé,2\nCafe,3\n");
    let run = run(&project, "n\n2\n", "prices.csv");
    assert!(!run.stderr.contains("look alike"), "{run:#?}");
}

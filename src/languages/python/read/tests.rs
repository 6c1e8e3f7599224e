use std::path::Path;
use std::sync::Arc;

use super::{decode, mended, unit};
use crate::languages::python::syntax::{Expr, File, Function, Literal, Statement};

fn read(text: &str) -> File {
    super::read(text).unwrap().file
}

/// The syntax without positions, which is the same for two spellings of one thing.
fn shape(statements: &[Statement]) -> String {
    let placeless = fancy_regex::Regex::new(r"Some\(Position \{.*?\}\)").unwrap();
    placeless
        .replace_all(&format!("{statements:?}"), "None")
        .into()
}

#[track_caller]
fn assert_alike(pairs: &[(&str, &str)]) {
    for (text, plainer) in pairs {
        let expected = shape(&read(plainer).body);
        assert!(!expected.contains("Invalid"), "{plainer}");
        assert_eq!(shape(&read(text).body), expected, "{text}");
    }
}

fn functions(block: &[Statement]) -> Vec<Arc<Function>> {
    let within = |statement: &Statement| match statement {
        Statement::Function(function) => vec![function.clone()],
        Statement::Class(class) => functions(&class.body),
        _ => Vec::new(),
    };
    block.iter().flat_map(within).collect()
}

#[test]
fn operators_group_as_in_python() {
    assert_alike(&[
        ("a ^ b & c | d", "(a ^ (b & c)) | d"),
        ("-a ** -b ** c * d", "(-(a ** (-(b ** c)))) * d"),
        ("await a ** b", "(await a) ** b"),
        ("not a in b or c and d", "(not (a in b)) or (c and d)"),
        ("(x := a if b else c)", "(x := (a if b else c))"),
        ("a if b else c if d else e", "a if b else (c if d else e)"),
        ("a < b | c <= d", "a < (b | c) <= d"),
        ("x = *a.b + c, *[1]", "x = (*((a.b) + c), *([1]))"),
        ("f(*a or b)", "f(*(a or b))"),
        ("type(a).b = c", "(type)(a).b = c"),
        ("with (a as b, c): pass", "with a as b, c: pass"),
        (
            "with a if b else c as d: pass",
            "with (a if b else c) as d: pass",
        ),
    ]);
}

#[test]
fn strings_mean_what_they_do_in_python() {
    assert_alike(&[
        (r#"'\101\x42\u0043\U00000044' "E" '''F'''"#, "'ABCDEF'"),
        (r"'\q' r'\n\''", r#""\\q\\n\\'""#),
        ("'a\\\nb'", "'ab'"),
        (r"b'\u0041\777'", r"b'\\u0041\xff'"),
        (r#"f"{{{a}}}" 'b'"#, r#"'{' f"{a}" '}b'"#),
        ("f'{a = }{b=:>{c}}'", "f'a = {a!r}b={b:>{c}}'"),
        ("f'{a != b}{c[1:]}{d, e}'", "f'{(a != b)}{(c[1:])}{(d, e)}'"),
        (r"rf'\{a}'", r"f'\\{a}'"),
        (
            "0x_ff, 0o17, 0b11, 1_000, 00, 1e2",
            "255, 15, 3, 1000, 0, 100.0",
        ),
    ]);
    let big = &read("0x10000000000000000").body[0];
    assert!(
        matches!(big, Statement::Expr(Expr::Literal(Literal::Big(digits), _)) if digits == "18446744073709551616")
    );
}

#[test]
fn layout_changes_nothing() {
    let plain = "if a:\n    f(b, c)\nelse:\n    d\n";
    assert_alike(&[
        ("if a:\n\tf(b, c)\nelse:\n\td", plain),
        ("\x0cif a: f(b, c);\nelse: d", plain),
        (
            "if \\\na:\n    f(b, # (\nc)\n# aside\n\n  \nelse:\n  d\n",
            plain,
        ),
    ]);
}

#[test]
fn names_are_normalised_and_mangled() {
    assert_alike(&[("ﬁle", "file")]);
    let method = &functions(&read("class _Box:\n def __get(self): f(self.__a, __b=__c__)").body)[0];
    assert_eq!((&*method.name, &*method.binding), ("__get", "_Box__get"));
    assert_eq!(
        shape(&method.body.statements()),
        shape(&read("f(self._Box__a, __b=__c__)").body)
    );
}

#[test]
fn a_function_tells_what_it_does_without_its_body() {
    let text = "def f(self):\n  '''Uses *all* of :func:`g`, e.g. ``x``. More.'''\n  self.a, b.c = lambda: (yield), 1\n  return\n";
    let function = &functions(&read(text).body)[0];
    assert_eq!(function.summary, "Uses all of g, e.g. x.");
    assert_eq!(function.own_attributes, ["a"]);
    assert_eq!(function.lines, (1, 4));
    assert!(!function.is_generator && !function.returns_value && !function.deprecated);
}

#[test]
fn damage_spoils_only_the_function_that_holds_it() {
    let with = |damage: &str| {
        let method = |name: &str, rest: &str| {
            format!(
                "    def {name}(x):\n        \"\"\"Gives it back.\"\"\"\n{rest}        return x\n\n"
            )
        };
        let methods = [
            method("a", ""),
            method("b", &format!("        {damage}\n")),
            method("c", ""),
        ];
        let text = format!(
            "class C:\n{}def d(x):\n    \"\"\"Doubles.\"\"\"\n    return (x * 2)\n",
            methods.concat()
        );
        Vec::from_iter(
            functions(&read(&text).body)
                .iter()
                .map(|function| shape(&function.body.statements())),
        )
    };
    let mut expected = with("pass");
    for damage in [
        "y = f(x, [",
        "y = 'open",
        "y = \"\"\"open",
        "y = f'{x'",
        "It lost\n        its opening quotes.\"\"\"",
        "y = x +",
        "y = x))",
        "if x",
        "if x:",
        "else: pass",
        "  y = 1",
        "y = x $ 1",
        "1 = y",
        "f(a=1, 2)",
        "y = *x",
        "try: pass",
        "@wrap",
    ] {
        let found = with(damage);
        assert!(
            found[1].starts_with("[Invalid { reason: \"a syntax error at line"),
            "{damage}: {found:?}"
        );
        expected[1].clone_from(&found[1]);
        assert_eq!(found, expected, "{damage}");
    }
}

#[test]
fn a_line_that_lost_its_indentation_does_not_shorten_a_function() {
    for text in [
        "def f(x):\n    x = 1\ny = 2\n    return x\n",
        "def f(x):\n    x = 1\n  return x\n",
        "class C:\n  def f(x):\n    x = 1\ny = 2\n    return x\n",
        "def f(x):\n    x.sort()\nstray words\n    x.pop()\n",
    ] {
        let body = functions(&read(text).body)[0].body.statements();
        assert!(matches!(body[..], [Statement::Invalid { .. }]), "{text}");
    }
}

#[test]
fn a_damaged_statement_names_what_it_may_assign() {
    for (text, expected) in [
        ("a, b = len(c,", &["a", "b"][..]),
        ("def f(x:\n    y = 1", &["f"]),
        ("table.update(x", &["table"]),
        ("print(f(1)", &[]),
        ("if x\n    y = 1\nelse:\n    z = 2", &["y", "z"]),
    ] {
        let body = read(text).body;
        assert!(
            matches!(&body[..], [Statement::Invalid { names, .. }] if names == expected),
            "{body:?}"
        );
    }
}

#[test]
fn mending_replaces_only_the_damage_and_keeps_the_lines() {
    let text =
        "# coding: cp1252\nfrom a import (b,\ndef f(x):\n    y = [\n    return y\ndef g(): pass\n";
    let mended = mended(text);
    let lines: Vec<_> = mended.lines().collect();
    assert_eq!(lines[0], "# Coding: cp1252");
    assert_eq!(
        lines[1],
        r#"a = b = __satsy_lack__("a syntax error at line 2")"#
    );
    assert_eq!(
        lines[2],
        r#"def f(x): __satsy_lack__("a syntax error at line 4")"#
    );
    assert_eq!(lines[3..], ["", "", "def g(): pass"]);
}

#[test]
fn python_2_is_recognised_with_the_reason() {
    for (text, sign) in [
        ("def f():\n  print 'a', 1", "print statement"),
        ("print >>sys.stderr, a", "print statement"),
        ("exec 'a' in b", "exec statement"),
        ("a = `b`", "backticks"),
        ("try: pass\nexcept A, b: pass", "except clause"),
        ("raise A, 'b'", "raise statement"),
        ("def f((a, b)): pass", "tuple"),
        ("a = 0777", "octal"),
        ("a = 10L", "ends in L"),
        ("a = ur'b'", "prefix ur"),
        ("a <> b", "<>"),
        ("#!/usr/bin/env python2.7\na = 1 / 2", "python2.7"),
        ("def f(n): return xrange(n)", "xrange"),
        ("unicode(a)", "unicode"),
        ("a.iteritems()", "iteritems"),
        ("import urllib2", "urllib2"),
    ] {
        assert!(
            read(text)
                .python2
                .is_some_and(|reason| reason.contains(sign)),
            "{text}"
        );
    }
}

#[test]
fn python_3_that_mentions_old_names_is_not_python_2() {
    for text in [
        "print('a'), print",
        "xrange = range\nxrange(1)",
        "from functools import reduce\nreduce(f, a)",
        "def f(cmp, long): return cmp(long)",
        "try: text = unicode('')\nexcept NameError: text = ''",
        "if sys.version_info < (3,): a.iteritems()",
        "def f(a: int):\n  print a",
    ] {
        assert_eq!(read(text).python2, None, "{text}");
    }
}

#[test]
fn a_coding_declaration_is_obeyed() {
    for (bytes, last) in [
        (&b"# -*- coding: latin-1 -*-\n\x80"[..], '\u{80}'),
        (b"#!python\r\n# vim: fileencoding=cp1252\r\n\x80", '€'),
        (b"# coding=koi8_r\n\xc1", 'а'),
        (b"x\n# coding: koi8-r\n\xc1", 'Á'),
        (b"# coding: utf-8\n\xe9", 'é'),
        (b"\xef\xbb\xbf# coding: latin-1\n\xc3\xa9", 'é'),
    ] {
        assert_eq!(decode(bytes).chars().last(), Some(last));
    }
}

#[test]
fn a_file_past_a_limit_is_refused_with_the_reason() {
    let indented: String = (0..600)
        .map(|depth| format!("{}if a:\n", " ".repeat(depth)))
        .collect();
    for (text, reason) in [
        (indented, "indented more than 100"),
        ("(".repeat(100_000), "nested more than 2000"),
        (
            format!("a{}", " + a".repeat(3_000)),
            "nested more than 2000",
        ),
        (
            format!("if a: b\n{}", "elif a: b\n".repeat(3_000)),
            "nested more than 2000",
        ),
        ("a = 'b\n".repeat(1_000), "unclosed"),
    ] {
        assert!(
            unit(Path::new("a.py"), &text).unwrap_err().contains(reason),
            "{reason}"
        );
    }
    assert_eq!(
        read(&format!("{}a", "# aside\n".repeat(50_000))).lines,
        (50_001, 50_001)
    );
}

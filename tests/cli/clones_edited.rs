//! The kinds of edit that `clones` sees through, in blocks and in whole functions.

use crate::clones::{outline, project};

/// The groups of two functions that differ in all but these statements, which start on line 3.
fn blocks(original: &str, copy: &str) -> Vec<String> {
    let one = format!(
        "def one(a):\n    assert a, {{1: [a, a], 2: (a, None), 3: {{a}}, 4: [[], [], ()]}}\n\
         {original}    del a[0], a[1:], a[::2], a[-1], a[:-1], a[1:2]\n"
    );
    let other = format!(
        "async def other(*b, **c):\n    await (lambda: b if not c else ~b @ c ** b | c & b)()\n\
         {copy}    raise b from (yield b < c <= b != c > b >= c == b)\n"
    );
    outline(&project(&[("a.py", &one), ("b.py", &other)]), &[])
}

#[test]
fn a_long_statement_is_known_by_the_end_that_an_edit_spared() {
    let chain = "    query = table.select(name, age).where(age > least).order_by(name)\\
        .group_by(town).having(count > 2).limit(size).offset(size * page)\n";
    let edited = chain.replace("size * page", "size * (page - 1)");
    assert_eq!(blocks(chain, &edited), ["3: a.py:3-4 b.py:3-4"]);
}

#[test]
fn a_block_may_be_no_more_than_two_swapped_statements() {
    let check = "    if state != RUNNING and state != PAUSED or watch.owner is None:
        raise ValueError('not running: %s' % state)\n";
    let stop = "    for lap in watch.laps[first:last]:
        lap.end = clock.now() - lap.start\n";
    let original = format!("{check}{stop}");
    let swapped = format!("{stop}{check}");
    assert_eq!(blocks(&original, &swapped), ["4: a.py:3-6 b.py:3-6"]);
    let edited = swapped.replace("lap.start", "lap.start + 1");
    assert_eq!(blocks(&original, &edited), ["3: a.py:3-6 b.py:3-6"]);
}

#[test]
fn a_short_branch_that_has_grown_does_not_end_a_block() {
    let original = "    if stop is None or stop >= len(items):
        last, offset = len(items.lists) - 1, len(items.lists[-1])
    else:
        last, offset = items.translate(stop)
    if last is None:
        raise IndexError()\n";
    let grown = original.replace(
        "        raise",
        "        log.debug('no item %s', len(items))\n        raise",
    );
    assert_eq!(blocks(original, &grown), ["3: a.py:3-8 b.py:3-9"]);
}

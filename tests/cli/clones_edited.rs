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

const ZONE: &str = "\
def zone(pattern):
    if pattern == 'Z' or pattern == 'UTC':
        return GREENWICH
    found = OFFSET.match(pattern)
    if found:
        hours = int(found.group(2))
        minutes = int(found.group(4))
        if hours == 0 and minutes == 0:
            return GREENWICH
        return Zone(sign(found.group(1)), hours, minutes)
    return None
";

fn functions(texts: &[&str]) -> Vec<String> {
    let names = ["a.py", "b.py", "c.py", "d.py"].into_iter();
    let files = Vec::from_iter(names.zip(texts.iter().copied()));
    let mut groups = outline(&project(&files), &[]);
    groups.sort();
    groups
}

#[test]
fn replaced_statements_leave_a_copy_if_the_rest_is_untouched() {
    let replaced = ZONE
        .replace(
            "hours = int(found.group(2))",
            "cache.put(entry.name(), entry)",
        )
        .replace(
            "return Zone(sign(found.group(1)), hours, minutes)",
            "out = (out & ~mask) | bits[0]",
        );
    assert_eq!(functions(&[ZONE, &replaced]), ["3: a.py:1-11 b.py:1-11"]);
}

#[test]
fn an_expression_may_take_the_place_of_a_name_in_every_statement() {
    let original = "def clip(value, low, high):
    if value is None:
        return low
    check(value)
    if value < low:
        warn(value, low)
    size = value - low
    return min(size, high), value\n";
    let (head, body) = original.split_once('\n').unwrap();
    let replaced = format!("{head}\n{}", body.replace("value", "value.get()"));
    assert_eq!(functions(&[original, &replaced]), ["3: a.py:1-8 b.py:1-8"]);
}

#[test]
fn statements_may_be_split_and_joined() {
    let one = "def store(self, key, value):
    self.items[key] = self.encode(value, self.format)
    self.log.write(key, len(value))
    return self.count(key) + self.offset(key, value)\n";
    let other = "def store(self, key, value):
    self.items[key]
    self.encode(value, self.format)
    self.log.write(key, len(value)) or self.count(key) + self.offset(key, value)\n";
    assert_eq!(functions(&[one, other]), ["3: a.py:1-4 b.py:1-4"]);
}

#[test]
fn two_groups_that_are_loosely_alike_stay_apart() {
    let loose = ZONE
        .replace(
            "    return None",
            "    raise ValueError('no zone: %s' % pattern.upper())",
        )
        .replace(
            "    found =",
            "    pattern = pattern.strip().replace(' ', '')\n    found =",
        );
    assert_eq!(
        functions(&[ZONE, ZONE, &loose]),
        ["3: a.py:1-11 b.py:1-11 c.py:1-12"]
    );
    let groups = functions(&[ZONE, ZONE, &loose, &loose]);
    let has = |group: &str| groups.iter().any(|one| one == group);
    assert!(has("1: a.py:1-11 b.py:1-11"), "{groups:?}");
    assert!(has("1: c.py:1-12 d.py:1-12"), "{groups:?}");
}

#[test]
fn tokens_that_match_across_unlike_statements_make_no_copy() {
    let one = "def digits(text):
    if text is None:
        return text
    kept = Buffer(len(text))
    for at in range(len(text)):
        if is_digit(text[at]):
            kept.append(text[at])
    return kept.text()\n";
    let other = "def is_plain(text):
    if text is None or not len(text):
        return False
    for at in range(len(text)):
        if is_digit(text[at]) and allowed.count(text[at]):
            return False
    return True\n";
    assert_eq!(functions(&[one, other]), [""; 0]);
}

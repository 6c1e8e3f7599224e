//! Which tapes a program is fed: a stock that all share, and some around its own literals.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::tape::Numbers::{self, *};
use super::tape::{Family, Tape};
use crate::languages::tree::{Class, Tree};

const MOST_LITERALS: usize = 6;
const LONGEST_LITERAL: usize = 12;
/// The stock covers smaller numbers, and larger ones are moduli or stand for infinity.
const TELLING_NUMBERS: std::ops::Range<i64> = 5..100_000;

/// The tapes of one family. A program that one of them is too much for gets none of the later ones.
pub type Series = Arc<[Tape]>;

/// The number of counts, what follows them, and the number of tapes. The most telling come first.
const NUMBERS: &[(usize, Numbers, usize)] = &[
    (0, Within(1..=9), 10),
    (1, Within(1..=20), 4),
    (2, Within(1..=20), 4),
    (2, Indices, 4),
    (1, Rising(6), 3),
    (0, Within(1..=30), 8),
    (1, Indices, 4),
    (2, Edges(0), 4),
    (1, Permutations, 3),
    (0, Within(1..=100), 8),
    (1, Within(1..=200), 3),
    (2, Rising(9), 3),
    (3, Indices, 4),
    (0, Within(1..=3), 6),
    (0, Rising(4), 5),
    (1, Within(-9..=9), 3),
    (2, Within(0..=1), 2),
    (1, Within(0..=2), 3),
    (2, Edges(1), 3),
    (1, Edges(0), 4),
    (1, Edges(1), 2),
    (3, Within(1..=30), 3),
    (0, Repeated, 6),
    (0, Falling, 4),
    (0, Within(-9..=9), 5),
    (0, Within(100..=999), 6),
    (0, Rising(40), 3),
    (0, Rising(400), 3),
    (0, Within(1000..=9999), 4),
    (0, Within(10_000..=99_999), 3),
];

/// The letters of words, what the numbers between them are like, and the number of tapes.
const WORDS: &[(&str, Numbers, usize)] = &[
    ("abc", Indices, 12),
    ("abcdefghijklmnopqrstuvwxyz", Within(1..=50), 12),
    ("..#", Indices, 6),
    ("ab", Within(1..=9), 6),
    ("01", Indices, 6),
    ("ABCD", Indices, 6),
    ("123456789", Within(1..=20), 6),
    ("aeioAEZstST", Indices, 6),
];

static SHARED: LazyLock<Stock> = LazyLock::new(|| Edition::Shared.stock());
static FRESH: LazyLock<Stock> = LazyLock::new(|| Edition::Fresh.stock());

/// For finding out how a program reads. Their counts differ, so that a line's width tells which
/// of them it follows.
pub static PROBES: LazyLock<[Tape; 3]> = LazyLock::new(|| {
    let probe = |header: [i64; 3], letters: &str, serial| {
        let family = Family {
            counts: header.len(),
            numbers: Within(1..=header[1]),
            pieces: letters.chars().map(String::from).collect(),
        };
        family.tape_with(&header, serial)
    };
    [
        probe([4, 3, 2], "abc", 0),
        probe([6, 5, 3], "..#", 1),
        probe([3, 2, 4], "ab", 0),
    ]
});

/// Which tapes of each family are meant.
#[derive(Clone, Copy)]
pub enum Edition {
    /// Those that fingerprints are made with.
    Shared = 0,
    /// Others, to confirm with. The number is their first serial.
    Fresh = 1200,
}

#[derive(Clone)]
pub struct Stock {
    pub numbers: Vec<Series>,
    pub words: Vec<Series>,
}

impl Stock {
    /// Tapes around a literal depend on it alone, so programs that have it in common share them.
    pub fn new(edition: Edition, trees: &[Tree]) -> Self {
        let mut stock = match edition {
            Edition::Shared => SHARED.clone(),
            Edition::Fresh => FRESH.clone(),
        };
        let literals = || trees.iter().flat_map(literals);
        let numbers: BTreeSet<_> = literals().filter_map(number).collect();
        let numbers = Vec::from_iter(numbers.into_iter().take(MOST_LITERALS));
        for pair in numbers.windows(2).take(2) {
            stock
                .numbers
                .push(edition.of_numbers(0, Either(pair[0], pair[1]), 8));
        }
        for middle in numbers {
            stock.numbers.push(edition.of_numbers(0, Around(middle), 3));
            stock.numbers.push(edition.of_numbers(1, Around(middle), 1));
        }
        stock
            .words
            .extend(edition.spelling(literals().filter_map(text).collect()));
        stock
    }
}

impl Edition {
    fn stock(self) -> Stock {
        let numbers = NUMBERS.iter().cloned();
        let words = WORDS.iter().cloned().map(|(letters, numbers, size)| {
            self.of_words(letters.chars().map(String::from).collect(), numbers, size)
        });
        Stock {
            numbers: numbers
                .map(|(counts, numbers, size)| self.of_numbers(counts, numbers, size))
                .collect(),
            words: words.collect(),
        }
    }

    /// Words of all the single letters, and words of each text with a rare letter.
    fn spelling(self, texts: BTreeSet<&str>) -> Vec<Series> {
        let (letters, longer): (Vec<_>, Vec<_>) =
            texts.into_iter().partition(|text| text.len() == 1);
        let owned = |pieces: &[&str]| pieces.iter().map(|&piece| piece.to_owned()).collect();
        let together = (letters.len() > 1).then(|| self.of_words(owned(&letters), Indices, 12));
        let each = [&letters, &longer].map(|texts| texts.iter().take(MOST_LITERALS));
        let alone = |text: &&str| self.of_words(owned(&[text, text, "q"]), Indices, 5);
        together
            .into_iter()
            .chain(each.into_iter().flatten().map(alone))
            .collect()
    }

    fn of_numbers(self, counts: usize, numbers: Numbers, size: usize) -> Series {
        self.series(
            &Family {
                counts,
                numbers,
                pieces: Vec::new(),
            },
            size,
        )
    }

    fn of_words(self, pieces: Vec<String>, numbers: Numbers, size: usize) -> Series {
        self.series(
            &Family {
                counts: 2,
                numbers,
                pieces,
            },
            size,
        )
    }

    fn series(self, family: &Family, size: usize) -> Series {
        let serials = (self as usize..).take(size);
        serials.map(|serial| family.tape(serial)).collect()
    }
}

fn literals(tree: &Tree) -> impl Iterator<Item = &str> {
    let literals = tree
        .tokens
        .iter()
        .filter(|token| token.class == Class::Literal);
    literals.map(|token| tree.text(token))
}

fn number(literal: &str) -> Option<i64> {
    let digits = text(literal).unwrap_or(literal);
    let digits = digits.trim_end_matches(['l', 'L']).trim_end_matches(".0");
    let number = digits.replace('_', "").parse().ok()?;
    TELLING_NUMBERS.contains(&number).then_some(number)
}

/// The content of a quoted literal, if it could be a token.
fn text(literal: &str) -> Option<&str> {
    let content = literal
        .strip_prefix(['"', '\''])?
        .strip_suffix(['"', '\''])?;
    let is_plain = |letter: char| letter.is_ascii_graphic() && !"\\%{".contains(letter);
    let fits = (1..=LONGEST_LITERAL).contains(&content.len());
    (fits && content.chars().all(is_plain)).then_some(content)
}

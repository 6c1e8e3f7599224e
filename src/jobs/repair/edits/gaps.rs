//! Fills the gaps of a language's templates with the variables that are in scope.

use super::{Editor, one_of};
use crate::languages::editing::{Sort, Surprise, Template, Variable, fitted};
use crate::languages::tree::Kind;

/// One template gives no more texts than this at one place, and one gap takes no more variables.
const MOST_FILLINGS: usize = 48;
const MOST_VARIABLES: usize = 16;
/// For a variable whose sort could not be told.
const UNKNOWN_SORT: Surprise = 2;

pub type Filling = (String, Surprise);

/// Where a template is to stand.
#[derive(Clone, Copy)]
pub struct Spot {
    /// The variables that it uses are likelier than others.
    pub node: usize,
    /// The token at which the variables must be in scope.
    pub token: usize,
}

/// The variables for the first gaps of a template, each with the letter of its gap.
type Choice<'a> = (Vec<(char, &'a Variable)>, Surprise);

impl<'a> Editor<'a> {
    pub(super) fn at(&self, node: usize) -> Spot {
        Spot {
            node,
            token: self.source.tokens(node).start,
        }
    }

    pub(super) fn fill_all(&self, templates: &[Template], spot: Spot) -> Vec<Filling> {
        let each = templates.iter().map(|&template| self.fill(template, spot));
        each.flatten().collect()
    }

    /// Leaves the gaps that are not for variables.
    pub(super) fn fill(&self, (template, surprise): Template, spot: Spot) -> Vec<Filling> {
        let mut choices: Vec<Choice> = vec![(Vec::new(), surprise)];
        for letter in gaps(template).filter(|&letter| takes_variable(letter)) {
            choices = choices
                .iter()
                .flat_map(|choice| self.extended(choice, letter, spot))
                .collect();
            choices.sort_by_key(|choice| choice.1);
            choices.truncate(MOST_FILLINGS);
        }
        let template = self.source.editing.shortened(self.source, template);
        let write = |(chosen, surprise): Choice| (written(&template, &chosen), surprise);
        choices.into_iter().map(write).collect()
    }

    fn extended(
        &self,
        (chosen, surprise): &Choice<'a>,
        letter: char,
        spot: Spot,
    ) -> Vec<Choice<'a>> {
        let is_new = |variable: &&Variable| chosen.iter().all(|(_, one)| one.name != variable.name);
        let misfit = |variable: &Variable| match (letter, chosen.last()) {
            ('s', Some((_, last))) => self.misfit_of(variable, last.sort, last.declared.as_deref()),
            _ => misfit_in_gap(variable.sort, letter),
        };
        let fitting = self
            .variables(spot)
            .filter(is_new)
            .filter_map(|one| Some((one, misfit(one)?)));
        let fitting = Vec::from_iter(fitting);
        let surprise = surprise + one_of(fitting.len()) / 2;
        let extend = |(variable, misfit): (_, Surprise)| {
            let all = [chosen.as_slice(), &[(letter, variable)]].concat();
            let own = misfit + self.remoteness(variable, spot.node);
            (all, (surprise + own).saturating_sub(is_unread(variable)))
        };
        fitting.into_iter().map(extend).collect()
    }

    /// Those that were bound last come first.
    pub(super) fn variables(&self, spot: Spot) -> impl Iterator<Item = &'a Variable> + use<'a, '_> {
        let all = self.variables.iter().rev().copied();
        all.filter(move |one| one.scope.contains(&spot.token))
            .take(MOST_VARIABLES)
    }

    /// A variable is likelier where it is used already.
    pub(super) fn remoteness(&self, variable: &Variable, node: usize) -> Surprise {
        let (source, line) = (self.source, self.source.tree.lines(node).0);
        let mut uses = variable.reads.iter().chain([&variable.node]);
        let is_near = uses.any(|&one| source.tree.lines(one).0.abs_diff(line) <= 1);
        let is_outer = source.around(variable.node, &[Kind::Function]) == 0;
        match is_near || variable.reads.is_empty() {
            true => 0,
            false => 1 + Surprise::from(is_outer),
        }
    }

    /// `None` if the variable cannot stand for a value of this sort and declared type.
    pub(super) fn misfit_of(
        &self,
        variable: &Variable,
        sort: Sort,
        declared: Option<&str>,
    ) -> Option<Surprise> {
        let types = variable.declared.as_deref().zip(declared);
        match types {
            Some((given, wanted)) if given == wanted => Some(0),
            Some((given, wanted)) if self.source.editing.refuses(given, wanted) => None,
            Some(_) => Some(self.misfit(variable.sort, sort)? + 2),
            None => self.misfit(variable.sort, sort),
        }
    }

    pub(super) fn misfit(&self, given: Sort, wanted: Sort) -> Option<Surprise> {
        match (given, wanted) {
            _ if given == wanted => Some(Surprise::from(given == Sort::Unknown)),
            (Sort::Unknown, _) | (_, Sort::Unknown) => Some(1),
            (_, Sort::Object) => Some(3),
            _ => (!self.source.idiom.is_typed).then_some(4),
        }
    }

    /// Puts an expression into each gap with this letter.
    pub(super) fn put(&self, template: &str, letter: char, text: &str) -> String {
        let mut pieces = template
            .split(&format!("{{{letter}}}"))
            .collect::<Vec<_>>()
            .into_iter();
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |before, after| {
            let text = fitted(&before, text, after, self.source.idiom.juxtaposes);
            before + &text + after
        })
    }

    /// The plainest values of a sort. Where that is unknown, those of every sort.
    pub(super) fn values(&self, sort: Sort, spot: Spot) -> Vec<Filling> {
        let of_sort = |&(own, templates): &(Sort, &[Template])| {
            let extra = match sort {
                _ if own == sort || own == Sort::Unknown => 0,
                Sort::Unknown => UNKNOWN_SORT,
                _ => return Vec::new(),
            };
            dearer(self.fill_all(templates, spot), extra)
        };
        self.source.idiom.values.iter().flat_map(of_sort).collect()
    }
}

pub fn dearer(mut fillings: Vec<Filling>, extra: Surprise) -> Vec<Filling> {
    fillings.iter_mut().for_each(|filling| filling.1 += extra);
    fillings
}

/// A variable that nothing reads was most likely meant to be read.
pub fn is_unread(variable: &Variable) -> Surprise {
    2 * Surprise::from(variable.reads.is_empty())
}

fn misfit_in_gap(sort: Sort, letter: char) -> Option<Surprise> {
    let wanted = Sort::of_gap(letter);
    match sort {
        _ if wanted.is_empty() || wanted.contains(&sort) => Some(0),
        Sort::Unknown if letter == 'o' => Some(0),
        Sort::Unknown if "nlc".contains(letter) => Some(UNKNOWN_SORT),
        Sort::Unknown => Some(2 * UNKNOWN_SORT),
        _ => None,
    }
}

fn takes_variable(letter: char) -> bool {
    matches!(letter, 'v' | 's') || !Sort::of_gap(letter).is_empty()
}

fn gaps(template: &str) -> impl Iterator<Item = char> {
    template
        .as_bytes()
        .windows(3)
        .filter_map(|window| match *window {
            [b'{', letter, b'}'] => Some(char::from(letter)),
            _ => None,
        })
}

fn written(template: &str, chosen: &[(char, &Variable)]) -> String {
    chosen
        .iter()
        .fold(template.to_owned(), |text, (letter, variable)| {
            let again = format!("{{{}}}", letter.to_ascii_uppercase());
            let text = text.replacen(&format!("{{{letter}}}"), &variable.name, 1);
            text.replace(&again, &variable.name)
        })
}

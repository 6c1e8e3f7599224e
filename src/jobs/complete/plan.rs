//! Which donor fills which stub.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::jobs::patching::Origin;
use crate::languages::grafting::{Body, Donor, Filling, Outline, Source, graft_with};

/// What one stub gets.
#[derive(Clone)]
pub enum Fill {
    Gift(Gift),
    /// A constructor keeps its arguments, for methods whose donors take them.
    Fields,
}

#[derive(Clone)]
pub struct Gift {
    pub outline: Arc<Outline>,
    pub function: usize,
    pub arguments: Vec<Source>,
    pub manner: Manner,
    /// The names that the tests use, if whatever the host lacks of them is to come along.
    pub extras: Option<Arc<[String]>>,
    /// Several for a chain.
    pub origins: Vec<Origin>,
    /// Says where copied code is from. A call of a library says that itself.
    pub note: Option<String>,
    /// Whether a search has seen it give the stub's examples.
    pub is_matched: bool,
}

/// How a donor comes, in the order of preference.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Its body in the stub's place.
    Inline,
    /// As a helper that the stub calls.
    Called,
    /// Its body in the stub's place, with the constraints or the exceptions that it declares.
    Retyped,
    /// Its body in the stub's place, with the parameters and the defaults that the stub lacks.
    Widened,
}

impl Manner {
    /// Those that keep the stub's parameters.
    pub const FAITHFUL: [Self; 3] = [Self::Inline, Self::Called, Self::Retyped];
}

/// By the stubs' places among the host's definitions.
#[derive(Clone, Default)]
pub struct Plan(pub BTreeMap<usize, Fill>);

impl Plan {
    /// The other's fills take the place of its own.
    pub fn with(&self, other: &Self) -> Self {
        let all = self.0.iter().chain(&other.0);
        Self(all.map(|(&stub, fill)| (stub, fill.clone())).collect())
    }

    pub fn without(&self, stub: usize) -> Self {
        let mut rest = self.clone();
        rest.0.remove(&stub);
        rest
    }

    pub fn with_extras(self, names: &Arc<[String]>) -> Self {
        self.changing(|gift| gift.extras = Some(names.clone()))
    }

    pub fn noting(self, more: &str) -> Self {
        self.changing(|gift| gift.note.iter_mut().for_each(|note| *note += more))
    }

    fn changing(mut self, change: impl Fn(&mut Gift)) -> Self {
        for fill in self.0.values_mut() {
            if let Fill::Gift(gift) = fill {
                change(gift);
            }
        }
        self
    }

    /// In words.
    pub fn donors(&self) -> String {
        let origins = self.gifts().flat_map(|(_, gift)| &gift.origins);
        let places = origins.map(|one| format!("{} ({}:{})", one.name, one.path, one.start_line));
        Vec::from_iter(places).join(", ")
    }

    pub fn has(&self, stub: usize) -> bool {
        self.0.contains_key(&stub)
    }

    pub fn gifts(&self) -> impl Iterator<Item = (usize, &Gift)> {
        self.0.iter().filter_map(|(&stub, fill)| match fill {
            Fill::Gift(gift) => Some((stub, gift)),
            Fill::Fields => None,
        })
    }

    /// `None` if a donor cannot stand where it is put.
    pub fn text(&self, host: &Outline) -> Option<String> {
        let filling = |(&function, fill)| filling(function, fill);
        let extras = self.gifts().find_map(|(_, gift)| gift.extras.as_deref());
        graft_with(
            host,
            &Vec::from_iter(self.0.iter().map(filling)),
            extras.unwrap_or_default(),
        )
    }
}

fn filling(function: usize, fill: &Fill) -> Filling<'_> {
    let (body, note) = match fill {
        Fill::Fields => (Body::Fields, None),
        Fill::Gift(gift) => {
            let donor = Donor {
                outline: &gift.outline,
                function: gift.function,
                arguments: gift.arguments.clone(),
                is_called: gift.manner == Manner::Called,
            };
            match gift.manner {
                Manner::Retyped | Manner::Widened => (Body::Retyped(donor), gift.note.clone()),
                _ => (Body::Donated(donor), gift.note.clone()),
            }
        }
    };
    Filling {
        function,
        body,
        note,
    }
}

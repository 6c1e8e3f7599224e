//! Types with their names resolved and their synonyms expanded.

use std::sync::Arc;

use crate::languages::haskell::link::{ClassId, TypeId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Ty {
    Constructor(TypeId),
    Apply(Arc<[Ty; 2]>),
    /// A variable of the enclosing [`Scheme`], instance or data type, by its position.
    Bound(u32),
    /// A variable of one inference.
    Variable(u32),
    /// A type that is not known, or on which nothing depends. It has no instances.
    Any,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Predicate {
    pub class: ClassId,
    pub ty: Ty,
}

/// A type for all values of its variables that satisfy its context.
#[derive(Clone, Debug)]
pub struct Scheme {
    /// Their names, which are empty if the scheme was inferred.
    pub variables: Vec<String>,
    pub context: Vec<Predicate>,
    pub body: Ty,
}

impl Ty {
    pub fn applied(self, arguments: impl IntoIterator<Item = Self>) -> Self {
        let apply = |head, argument| Self::Apply(Arc::new([head, argument]));
        arguments.into_iter().fold(self, apply)
    }

    pub fn function(parameters: &[Self], result: &Self) -> Self {
        (parameters.iter().rev()).fold(result.clone(), |result, parameter| {
            Self::Constructor(TypeId::FUNCTION).applied([parameter.clone(), result])
        })
    }

    pub fn list(item: Self) -> Self {
        Self::Constructor(TypeId::LIST).applied([item])
    }

    /// A type constructor applied to the first `count` bound variables.
    pub fn generic(id: TypeId, count: usize) -> Self {
        Self::Constructor(id).applied((0..count as u32).map(Self::Bound))
    }

    pub fn head(&self) -> &Self {
        let mut head = self;
        while let Self::Apply(parts) = head {
            head = &parts[0];
        }
        head
    }

    /// What is applied, and to which arguments.
    pub fn spine(&self) -> (&Self, Vec<&Self>) {
        let (mut head, mut arguments) = (self, Vec::new());
        while let Self::Apply(parts) = head {
            arguments.push(&parts[1]);
            head = &parts[0];
        }
        arguments.reverse();
        (head, arguments)
    }

    /// The parameter and the result.
    pub fn as_function(&self) -> Option<(&Self, &Self)> {
        match self.spine() {
            (Self::Constructor(TypeId::FUNCTION), parts) if parts.len() == 2 => {
                Some((parts[0], parts[1]))
            }
            _ => None,
        }
    }

    /// All the parameters, and what is left.
    pub fn uncurried(&self) -> (Vec<&Self>, &Self) {
        let (mut parameters, mut result) = (Vec::new(), self);
        while let Some((parameter, rest)) = result.as_function() {
            parameters.push(parameter);
            result = rest;
        }
        (parameters, result)
    }

    /// Replaces each part that is not an application.
    pub fn map(&self, replace: &mut impl FnMut(&Self) -> Self) -> Self {
        match self {
            Self::Apply(parts) => parts[0].map(replace).applied([parts[1].map(replace)]),
            leaf => replace(leaf),
        }
    }

    /// Gives values to the bound variables.
    pub fn substitute(&self, values: &[Self]) -> Self {
        self.map(&mut |leaf| match leaf {
            Self::Bound(index) => values.get(*index as usize).cloned().unwrap_or(Self::Any),
            other => other.clone(),
        })
    }

    /// Whether the test holds for a part that is not an application, trying from left to right.
    pub fn any(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        match self {
            Self::Apply(parts) => parts.iter().any(|part| part.any(test)),
            leaf => test(leaf),
        }
    }

    pub fn contains(&self, leaf: &Self) -> bool {
        self.any(&mut |part| part == leaf)
    }

    /// Parts are shared, so a type may be exponentially larger than the code that made it.
    pub fn is_huge(&self) -> bool {
        const MOST_PARTS: usize = 1_000;
        let mut parts = 0;
        self.any(&mut |_| {
            parts += 1;
            parts > MOST_PARTS
        })
    }

    /// Adds its variables to those already found.
    pub fn gather_variables(&self, found: &mut Vec<u32>) {
        self.any(&mut |leaf| {
            if let Self::Variable(variable) = leaf
                && !found.contains(variable)
            {
                found.push(*variable);
            }
            false
        });
    }
}

impl Predicate {
    pub fn substitute(&self, values: &[Ty]) -> Self {
        Self {
            class: self.class,
            ty: self.ty.substitute(values),
        }
    }
}

impl Scheme {
    pub fn plain(body: Ty) -> Self {
        Self {
            variables: Vec::new(),
            context: Vec::new(),
            body,
        }
    }

    /// Whether the meaning of a value can depend on this variable.
    pub fn is_overloaded_in(&self, variable: usize) -> bool {
        let variable = Ty::Bound(variable as u32);
        (self.context.iter()).any(|predicate| predicate.ty.contains(&variable))
    }

    /// Forgets the values of variables on which the meaning cannot depend.
    pub fn erase(&self, values: &mut [Ty]) {
        for (variable, value) in values.iter_mut().enumerate() {
            if !self.is_overloaded_in(variable) {
                *value = Ty::Any;
            }
        }
    }
}

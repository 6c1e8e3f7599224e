//! Making objects, and declaring local and anonymous classes.
//!
//! A constructor takes the blank object and gives it back. The outer object and the captured
//! variables of a class are in their cells before its constructor starts.

use std::sync::Arc;

use super::arguments::{Argument, Context};
use super::names::Qualifier;
use super::operators::int;
use super::switches::{NAME_CELL, ORDINAL_CELL};
use super::{Lowerer, Typed};
use crate::ir::{ClassId, Constant, Expr, FunctionId, Unary};
use crate::languages::java::link::{Candidate, Linked, Surroundings, Ty, refuse};
use crate::languages::java::syntax::{
    Access, CONSTRUCTOR, ClassDecl, ClassKind, Expr as Written, New, TypeRef,
};

/// A constructor with its arguments, and the type that it makes.
struct Construction {
    function: FunctionId,
    arguments: Vec<Expr>,
    ty: Ty,
}

/// Cells of an object, each with its value.
type Cells = Vec<(u32, Expr)>;

impl Lowerer<'_> {
    pub(super) fn local_class(&mut self, decl: &Arc<ClassDecl>) -> Expr {
        let class = self.declare_here(decl, None);
        self.scope.names.push((decl.name.clone(), Ty::raw(class)));
        Expr::block(Vec::new())
    }

    fn declare_here(&self, decl: &Arc<ClassDecl>, base: Option<Ty>) -> ClassId {
        let is_inner = decl.kind == ClassKind::Class && !decl.modifiers.is_static;
        let captures = self
            .variables
            .iter()
            .filter(|_| is_inner)
            .map(|variable| variable.about.clone())
            .collect();
        let around = Surroundings {
            scope: self.scope.clone(),
            has_outer: is_inner && self.has_this,
            is_local: true,
            captures,
            base,
        };
        self.linker.declare(Arc::clone(decl), around)
    }

    pub(super) fn new_object(&mut self, new: &New, target: Option<&Ty>) -> Linked<Typed> {
        let outer = new
            .outer
            .as_ref()
            .map(|outer| self.expression(outer, None))
            .transpose()?;
        let ty = match (&outer, &new.ty) {
            (Some(outer), TypeRef::Named(name, _)) => {
                let class = self.linker.member_class(
                    self.linker.runtime_class(&outer.ty)?,
                    name,
                    &self.scope,
                );
                class.map_or_else(|| Ty::unknown(name), Ty::raw)
            }
            _ => self.resolve(&new.ty),
        };
        let (arguments, context) = (
            self.arguments(&new.arguments)?,
            Context {
                target,
                ..Context::default()
            },
        );
        if outer.is_none() && new.body.is_none() && new.constant.is_none() {
            return self.instantiate(&ty, new.diamond, arguments, context);
        }
        let base = self.linker.runtime_class(&ty)?;
        let made = self.construction(&ty, new.diamond, arguments, context)?;
        let mut cells = self.hidden_cells(base, outer, false)?;
        if let Some((name, ordinal)) = &new.constant {
            let name = Constant::Text(
                self.linker
                    .intern(name.encode_utf16().map(u32::from).collect()),
            );
            cells.extend([
                (NAME_CELL, Expr::Constant(name)),
                (ORDINAL_CELL, int((*ordinal).into()).code),
            ]);
        }
        match &new.body {
            Some(body) => self.anonymous(body, made, cells),
            None => self.made(base, made, cells),
        }
    }

    pub(super) fn instantiate(
        &mut self,
        ty: &Ty,
        diamond: bool,
        arguments: Vec<Argument>,
        context: Context,
    ) -> Linked<Typed> {
        let (linker, class) = (self.linker, self.linker.runtime_class(ty)?);
        // Strings and boxes are values with no cells, which a static method of their model makes.
        if class == linker.string_class() || linker.class(class).boxes.is_some() {
            let makers = linker.methods_named(ty, "create", &linker.body_scope(class))?;
            let Some(choice) = self.choose(&makers, &arguments)? else {
                return self.no_method(ty, "new", &arguments);
            };
            return self.chosen_call(
                Qualifier::Type(ty.clone()),
                &choice,
                arguments,
                Context::default(),
            );
        }
        let made = self.construction(ty, diamond, arguments, context)?;
        let cells = self.hidden_cells(class, None, false)?;
        Ok(Typed {
            is_poly: diamond && !made.ty.arguments().is_empty(),
            ..self.made(class, made, cells)?
        })
    }

    fn made(&self, class: ClassId, mut made: Construction, filled: Cells) -> Linked<Typed> {
        let mut cells: Vec<Expr> = self
            .linker
            .blank_cells(class)?
            .into_iter()
            .map(Expr::Constant)
            .collect();
        for (cell, value) in filled {
            *cells
                .get_mut(cell as usize)
                .ok_or("an object without the cells of its class")? = value;
        }
        made.arguments.insert(0, Expr::New(class, cells));
        Ok(Typed::new(
            Expr::Call(made.function, made.arguments),
            made.ty,
        ))
    }

    fn anonymous(
        &mut self,
        body: &Arc<ClassDecl>,
        made: Construction,
        mut cells: Cells,
    ) -> Linked<Typed> {
        let is_open = made.ty.is_open();
        let class = self.declare_here(body, Some(made.ty.clone()));
        cells.extend(self.hidden_cells(class, None, false)?);
        let object = self.made(class, made, cells)?.code;
        let code = match self.linker.instance_initialiser(class) {
            Some(initialiser) => Expr::Call(initialiser, vec![object]),
            None => object,
        };
        Ok(Typed {
            is_poly: is_open,
            ..Typed::new(code, Ty::raw(class))
        })
    }

    fn construction(
        &mut self,
        ty: &Ty,
        diamond: bool,
        arguments: Vec<Argument>,
        context: Context,
    ) -> Linked<Construction> {
        let linker = self.linker;
        let class = linker.runtime_class(ty)?;
        let ty = if diamond {
            linker.own_type(class)
        } else {
            ty.clone()
        };
        let holder = if linker.class(class).is_interface() {
            linker.object()
        } else {
            ty.clone()
        };
        let mut candidates = linker.methods_named(&holder, CONSTRUCTOR, &self.scope)?;
        // An anonymous class may use a protected constructor, and an enum that of its model.
        if candidates.is_empty() || linker.class(class).decl.modifiers.is_abstract {
            let is_shared = |one: &Candidate| {
                linker.method(one.method).decl().modifiers.access != Access::Private
            };
            let mut inherited =
                linker.methods_named(&holder, CONSTRUCTOR, &linker.body_scope(class))?;
            inherited.retain(|one| {
                is_shared(one) && candidates.iter().all(|known| known.method != one.method)
            });
            candidates.extend(inherited);
        }
        let Some(choice) = self.choose(&candidates, &arguments)? else {
            return self.no_method(&ty, "new", &arguments);
        };
        let method = choice.candidate.method;
        if linker.method(method).decl().modifiers.is_native {
            return refuse(format!(
                "a constructor of {}",
                linker.class(class).nested_name
            ));
        }
        let mut variables = linker.signature(method).variables.clone();
        variables.extend(linker.class(class).variables.iter().filter(|_| diamond));
        let (arguments, solution) = self.pass(&choice, variables, &ty, arguments, context)?;
        Ok(Construction {
            function: linker.function_of(method),
            arguments,
            ty: ty.substitute(&solution),
        })
    }

    /// The outer object and the captured variables for an object of this class.
    fn hidden_cells(
        &mut self,
        id: ClassId,
        outer: Option<Typed>,
        is_for_super: bool,
    ) -> Linked<Cells> {
        let (linker, class) = (self.linker, self.linker.class(id));
        let mut values = Vec::new();
        match (outer, class.enclosing().filter(|_| class.around.has_outer)) {
            (Some(outer), Some(_)) => values.push(outer.code.unary(Unary::NonNull)),
            (None, Some(home)) => {
                let holds = |&around: &ClassId| {
                    if class.around.is_local {
                        around == home
                    } else {
                        linker.inherits(around, home)
                    }
                };
                let found = linker
                    .enclosing_classes(self.scope.class)
                    .skip(is_for_super.into())
                    .find(holds);
                values.push(self.instance_of(found.unwrap_or(home))?.code);
            }
            (_, None) => {}
        }
        for capture in &class.around.captures {
            values.push(self.captured(capture)?);
        }
        Ok((linker.hierarchy(id).inherited_cells..)
            .zip(values)
            .collect())
    }

    /// `this(…)`, or `super(…)` and then the initialisers of this class.
    pub(super) fn construct(
        &mut self,
        is_super: bool,
        outer: Option<&Written>,
        arguments: &[Written],
    ) -> Linked<Expr> {
        let (linker, this) = (self.linker, self.this()?);
        let class = linker.runtime_class(&this.ty)?;
        let called = if is_super {
            linker.hierarchy(class).superclass.clone()
        } else {
            Some(this.ty.clone())
        };
        let mut steps = Vec::new();
        if let Some(called) = called.filter(|called| *called != linker.object()) {
            if is_super {
                let outer = outer
                    .map(|outer| self.expression(outer, None))
                    .transpose()?;
                let cells = self.hidden_cells(linker.runtime_class(&called)?, outer, true)?;
                steps.extend(cells.into_iter().map(|(cell, value)| {
                    Expr::SetField(cell, Box::new([this.code.clone(), value]))
                }));
            }
            let arguments = self.arguments(arguments)?;
            let mut made = self.construction(&called, false, arguments, Context::default())?;
            made.arguments.insert(0, this.code.clone());
            steps.push(Expr::Call(made.function, made.arguments));
        }
        steps.extend(
            linker
                .instance_initialiser(class)
                .filter(|_| is_super)
                .map(|initialiser| Expr::Call(initialiser, vec![this.code])),
        );
        Ok(Expr::block(steps))
    }
}

//! Declarations of classes and instances.

use tree_sitter::Node;

use super::tree::{Read, Reader, child, children_in, field};
use crate::languages::haskell::syntax::{
    About, Binding, ClassDecl, Encoded, Fixity, InstanceBody, InstanceDecl, Method, Name, Type,
};

impl Reader<'_> {
    /// With the fixities in it. The methods' [`About`]s have only their lines.
    pub fn class(&self, node: Node) -> Read<(ClassDecl, Vec<(String, Fixity)>)> {
        let (name, parameters) = self.type_head(node)?;
        let [parameter] = <[_; 1]>::try_from(parameters).map_err(|_| "a class of several types")?;
        let members = children_in(node, "declarations");
        let mut declarations = self.declarations_among(members.clone())?;
        let mut methods = Vec::new();
        for signature in members
            .into_iter()
            .filter(|member| member.kind() == "signature")
        {
            for (name, ty) in self.signatures(signature)? {
                methods.push(Method {
                    signature: Encoded::new(&ty),
                    default: take_binding(&mut declarations.bindings, &name)
                        .map(|own| self.encode(own)),
                    name,
                    about: About {
                        lines: self.lines(signature),
                        ..About::default()
                    },
                });
            }
        }
        let class = ClassDecl {
            name,
            parameter,
            context: self.context(node)?,
            methods,
        };
        Ok((class, declarations.fixities))
    }

    pub fn instance(&self, node: Node) -> Read<InstanceDecl> {
        let (class, ty) = self.instance_head(node)?;
        let read = || match node.kind() {
            "deriving_instance" => Ok((
                self.context(node)?,
                InstanceBody::Derived(self.strategy(node)),
            )),
            _ => Ok((
                self.context(node)?,
                InstanceBody::Methods(self.methods(node)?),
            )),
        };
        let (context, body) =
            read().unwrap_or_else(|reason| (Vec::new(), InstanceBody::Invalid(reason)));
        Ok(InstanceDecl {
            context,
            class,
            ty,
            body,
        })
    }

    fn instance_head(&self, node: Node) -> Read<(Name, Type)> {
        if let Some(inner) = child(node, "parens") {
            return self.instance_head(inner);
        }
        let [ty] = children_in(node, "patterns")[..] else {
            return Err("a class of several types".into());
        };
        Ok((self.name(field(node, "name")?)?, self.ty(ty)))
    }

    fn methods(&self, instance: Node) -> Read<Vec<(String, Encoded<Binding>)>> {
        let declarations = self.declarations_among(children_in(instance, "declarations"))?;
        let method = |binding: Binding| match &binding {
            Binding::Function(name, _) => Ok((name.clone(), self.encode(binding))),
            _ => Err("a method that is bound by a pattern".into()),
        };
        declarations.bindings.into_iter().map(method).collect()
    }

    fn encode(&self, method: Binding) -> Encoded<Binding> {
        Encoded::new(&self.pragmas.obstacle().map_or(method, Binding::Invalid))
    }
}

fn take_binding(bindings: &mut Vec<Binding>, name: &str) -> Option<Binding> {
    let is_it = |binding: &Binding| matches!(binding, Binding::Function(own, _) if own == name);
    Some(bindings.remove(bindings.iter().position(is_it)?))
}

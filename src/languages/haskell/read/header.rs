//! Exports and imports.

use tree_sitter::Node;

use super::tree::{Read, Reader, child, children, children_in, field, optional, unsupported};
use crate::languages::haskell::syntax::{Export, Import, Item};

impl Reader<'_> {
    pub fn exports(&self, header: Node) -> Option<Vec<Export>> {
        let export = |node: Node| match node.kind() {
            "module_export" => self.module_name(node, "module").map(Export::Module),
            _ => self.item(node).map(Export::Item),
        };
        let list = optional(header, "exports")?;
        Some(children(list).into_iter().flat_map(export).collect())
    }

    pub fn import(&self, node: Node) -> Read<Import> {
        let items = |list| {
            children(list)
                .into_iter()
                .map(|item| self.item(item))
                .collect()
        };
        Ok(Import {
            module: self.module_name(node, "module")?,
            qualified: child(node, "qualified").is_some(),
            alias: self.module_name(node, "alias").ok(),
            hiding: child(node, "hiding").is_some(),
            items: optional(node, "names").map(items).transpose()?,
        })
    }

    fn module_name(&self, node: Node, name: &str) -> Read<String> {
        Ok(self.token(field(node, name)?).text.into())
    }

    fn item(&self, node: Node) -> Read<Item> {
        let entity = ["variable", "type", "operator"]
            .into_iter()
            .find_map(|kind| optional(node, kind));
        let name = self.name(entity.ok_or_else(|| unsupported(node))?)?;
        let members = children_in(node, "children");
        let is_all = |member: &Node| member.kind() == "all_names";
        let named = members.iter().filter(|member| !is_all(member));
        Ok(Item {
            is_type: match optional(node, "namespace") {
                Some(space) => self.token(space).text == "type",
                None => name.is_constructor() || optional(node, "children").is_some(),
            },
            name,
            all_members: members.iter().any(is_all),
            members: named
                .flat_map(|member| self.name(*member))
                .map(|name| name.text)
                .collect(),
        })
    }
}

//! Definitions for the Lua language server, whose annotations spell types differently from Luau.

use crate::{Description, Function, GENERATED, is_standard_library};

const VECTOR: &str = "
---@class vector
---@field x number
---@field y number
---@field z number
---@operator add(vector): vector
---@operator sub(vector): vector
---@operator mul(vector|number): vector
---@operator div(vector|number): vector
---@operator unm: vector";

pub fn definitions(api: &Description) -> String {
    let mut lines = vec![format!("---@meta\n-- {GENERATED}\n{VECTOR}")];
    let field = |[name, kind, doc]: &[String; 3]| format!("---@field {name} {} {doc}", convert(kind));
    for kind in api.types() {
        lines.push(format!("\n---{}", kind.doc));
        match &kind.alias {
            Some(alias) => lines.push(format!("---@alias {} {}", kind.name, convert(alias))),
            None => lines.push(format!("---@class {}", kind.name)),
        }
        lines.extend(kind.fields.iter().map(field));
    }
    for class in api.classes() {
        lines.push(format!("\n---{}\n---@class {}", class.doc, class.name));
        lines.extend(class.fields.iter().map(field));
        let (operators, methods): (Vec<_>, Vec<_>) = api.methods(class).partition(|(name, _)| name.starts_with("__"));
        for (name, operator) in operators.iter().filter(|(name, _)| !["__eq", "__tostring"].contains(name)) {
            let operand = operator.params().next().map_or_else(String::new, |(_, kind)| format!("({})", convert(kind)));
            lines.push(format!("---@operator {}{operand}: {}", &name[2..], convert(&operator.returns)));
        }
        lines.push(format!("local {} = {{}}", class.name));
        lines.extend(methods.iter().map(|(_, method)| function(method)));
    }
    for (global, functions) in api.globals() {
        let is_library = functions.iter().any(|(name, _)| !name.is_empty());
        if is_library && !is_standard_library(global) {
            lines.push(format!("\n---@class {global}_library"));
            for (_, own) in functions.iter().filter(|(name, _)| name.is_empty()) {
                lines.push(format!(
                    "---@overload {}",
                    convert(&format!("({}) -> ({})", own.params.join(", "), own.returns))
                ));
            }
            lines.push(format!("{global} = {{}}"));
        }
        lines
            .extend(functions.iter().filter(|(name, _)| is_library != name.is_empty()).map(|(_, each)| function(each)));
    }
    lines.join("\n") + "\n"
}

fn function(function: &Function) -> String {
    let mut lines = vec![format!("\n---{}", function.doc)];
    lines.extend(function.params().map(|(name, kind)| format!("---@param {name} {}", convert(kind))));
    lines.extend(split(&function.returns, ",").into_iter().map(|kind| format!("---@return {}", convert(kind))));
    let names: Vec<_> = function.params().map(|(name, _)| name).collect();
    lines.push(format!("function {}({}) end", function.name, names.join(", ")));
    lines.join("\n")
}

/// Respells a Luau type, or a `name: type`.
fn convert(kind: &str) -> String {
    let kind = kind.trim();
    let each = |list: &str, separator| split(list, separator).into_iter().map(convert).collect::<Vec<_>>();
    if let [name, kind] = split(kind, ":")[..] {
        return format!("{name}: {}", convert(kind));
    }
    if let [params, returns] = split(kind, "->")[..] {
        let bare = |list| inside(list, '(', ')').unwrap_or(list);
        let params = each(bare(params), ",").into_iter().enumerate();
        let params: Vec<_> =
            params.map(|(at, param)| if param.contains(": ") { param } else { format!("p{at}: {param}") }).collect();
        let returns = each(bare(returns), ",").join(", ");
        return format!("fun({}){}{returns}", params.join(", "), if returns.is_empty() { "" } else { ": " });
    }
    if split(kind, "|").len() > 1 {
        return each(kind, "|").join("|");
    }
    if let Some(required) = kind.strip_suffix('?') {
        return format!("{}?", convert(required));
    }
    match (inside(kind, '(', ')'), inside(kind, '{', '}')) {
        (Some(inner), _) => format!("({})", convert(inner)),
        (_, Some(inner)) if split(inner, ":").len() > 1 => format!("{{ {} }}", each(inner, ",").join(", ")),
        (_, Some(item)) if !item.trim().is_empty() => format!("({})[]", convert(item)),
        _ => kind.trim_start_matches("...").into(),
    }
}

fn inside(text: &str, open: char, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

/// Splits at each `separator` that is outside all brackets.
fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, character) in text.char_indices() {
        depth += i32::from("({[".contains(character)) - i32::from(")}]".contains(character));
        if depth == 0 && text[at..].starts_with(separator) {
            parts.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

#[cfg(test)]
mod tests {
    use super::convert;

    #[test]
    fn respells_lists_maps_and_functions() {
        assert_eq!(convert("{ vector }?"), "(vector)[]?");
        assert_eq!(convert("{ [string]: { number } }"), "{ [string]: (number)[] }");
        assert_eq!(convert("(number, dt: number) -> ()"), "fun(p0: number, dt: number)");
        assert_eq!(convert("(() -> boolean)?"), "(fun(): boolean)?");
        assert_eq!(convert(r#"("a" | "b")?"#), r#"("a"|"b")?"#);
    }
}

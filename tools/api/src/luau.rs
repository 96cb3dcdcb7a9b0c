//! Definitions for Luau's type checker and luau-lsp.

use crate::{Description, Function, GENERATED, is_standard_library};

pub fn definitions(api: &Description) -> String {
    let mut lines = vec![format!("-- {GENERATED}")];
    let field = |[name, kind, doc]: &[String; 3], end| format!("  --- {doc}\n  {name}: {kind}{end}");
    for kind in api.types() {
        lines.push(format!("\n--- {}", kind.doc));
        if let Some(alias) = &kind.alias {
            lines.push(format!("export type {} = {alias}", kind.name));
        } else {
            lines.push(format!("export type {} = {{", kind.name));
            lines.extend(kind.fields.iter().map(|each| field(each, ",")));
            lines.push("}".into());
        }
    }
    for class in api.classes() {
        lines.push(format!("\n--- {}\ndeclare class {}", class.doc, class.name));
        lines.extend(class.fields.iter().map(|each| field(each, "")));
        for (name, method) in api.methods(class) {
            let params = ["self".into()].into_iter().chain(method.params.clone()).collect::<Vec<_>>().join(", ");
            lines.push(format!("  --- {}\n  function {name}({params}): ({})", method.doc, method.returns));
        }
        lines.push("end".into());
    }
    for (global, functions) in api.globals() {
        let (own, members): (Vec<_>, Vec<_>) = functions.into_iter().partition(|(name, _)| name.is_empty());
        let mut parts = Vec::from_iter(is_standard_library(global).then(|| format!("typeof({global})")));
        lines.push(String::new());
        for (_, function) in own {
            lines.push(format!("--- {}", function.doc));
            parts.push(format!("({})", signature(function)));
        }
        if !members.is_empty() {
            let members =
                members.iter().map(|(name, each)| format!("  --- {}\n  {name}: {},\n", each.doc, signature(each)));
            parts.push(format!("{{\n{}}}", members.collect::<Vec<_>>().concat()));
        }
        lines.push(format!("declare {global}: {}", parts.join(" & ")));
    }
    lines.join("\n") + "\n"
}

fn signature(function: &Function) -> String {
    let params = function
        .params()
        .map(|(name, kind)| if name == "..." { format!("...{kind}") } else { format!("{name}: {kind}") });
    format!("({}) -> ({})", params.collect::<Vec<_>>().join(", "), function.returns)
}

//! The reference and the cheat sheet.

use crate::{Description, Function, GENERATED, Type};

const CONVENTIONS: &str = "\
A cart defines any of `_init()`, `_update(dt)`, which runs 60 times a second, and `_draw()`. Space is right-handed with \
Y up, in metres, radians and seconds, and models face +Z. The screen is 320×240 from the top left. Colours are \
`0xRRGGBB`. Lists and players count from 1.";

pub fn reference(api: &Description) -> String {
    let anchor = |title: &str| title.to_lowercase().replace(',', "").replace(' ', "-");
    let contents: Vec<_> = api.0.iter().map(|area| format!("[{}](#{})", area.title, anchor(&area.title))).collect();
    let mut blocks = vec![format!("<!-- {GENERATED} -->\n# Reference"), CONVENTIONS.into(), contents.join(" · ")];
    for area in &api.0 {
        blocks.push(format!("## {}\n\n{}", area.title, area.intro.trim()));
        for function in &area.functions {
            let returns =
                if function.returns.is_empty() { String::new() } else { format!(" → {}", function.returns) };
            blocks.push(format!(
                "**`{}`**`({}){returns}`\\\n{}",
                function.name,
                function.params.join(", "),
                function.doc
            ));
        }
        blocks.extend(area.classes.iter().chain(&area.types).map(type_section));
    }
    blocks.join("\n\n") + "\n"
}

fn type_section(kind: &Type) -> String {
    let mut lines = vec![format!("### {}\n\n{}", kind.name, kind.doc)];
    lines.extend(kind.alias.iter().map(|alias| format!("\n`{alias}`")));
    if !kind.fields.is_empty() {
        lines.push("\n| Field | Type | Meaning |\n|---|---|---|".into());
    }
    lines
        .extend(kind.fields.iter().map(|[name, kind, doc]| format!("| `{name}` | `{}` | {} |", cell(kind), cell(doc))));
    lines.join("\n")
}

pub fn cheat_sheet(api: &Description) -> String {
    let mut lines = vec![format!(
        "<!-- {GENERATED} -->\n# Cheat sheet\n\n{CONVENTIONS} The [reference](reference.md) has the details."
    )];
    for area in &api.0 {
        lines.push(format!("\n| {} | |\n|---|---|", area.title));
        for function in area.functions.iter().filter(|function| !function.name.contains(":__")) {
            let sentence = function.doc.split_inclusive(". ").next().unwrap_or_default().trim();
            lines.push(format!("| `{}` | {} |", short_call(api, function), cell(sentence)));
        }
    }
    lines.join("\n") + "\n"
}

/// The call with each table of options spelt out as its names.
fn short_call(api: &Description, function: &Function) -> String {
    let params = function.params().map(|(name, kind)| {
        match api.types().find(|each| each.name == kind.trim_end_matches('?') && !each.fields.is_empty()) {
            Some(table) if function.params().filter(|(_, other)| *other == kind).count() == 1 => {
                format!(
                    "{{{}}}",
                    table
                        .fields
                        .iter()
                        .map(|[field, ..]| field.replace("[number]", "…"))
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            _ => format!("{name}{}", if kind.ends_with('?') { "?" } else { "" }),
        }
    });
    format!("{}({})", function.name, params.collect::<Vec<_>>().join(", "))
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|").replace('\n', " ")
}

//! The manual says what the console does.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use polywob_api::Description;
use polywob_cart::Cart;

use crate::support::{Folder, Rig, repository};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([repository("README.md")])
        .collect()
}

#[test]
fn every_binding_is_described_and_every_description_is_bound() {
    let folder = Folder::new();
    let listing = "test('list', function() print('test') for name in next, test do print('test.' .. name) end end)";
    let listed = folder.write("main.lua", "").write("tests/a.lua", listing).polywob(&["test", "."]).ok().stdout;
    let rig = Rig::new("");
    let natives = rig.console.api_names();
    let bound: BTreeSet<_> =
        natives.chain(listed.lines().filter(|line| line.starts_with("test"))).map(String::from).collect();
    let described = BTreeSet::from_iter(Description::read(&repository("")).unwrap().names());
    let differences: (Vec<_>, Vec<_>) =
        (bound.difference(&described).collect(), described.difference(&bound).collect());
    assert_eq!(differences, (vec![], vec![]), "bound but not described, and described but not bound");
}

#[test]
fn the_reference_and_the_definitions_are_up_to_date() {
    for (path, text) in Description::read(&repository("")).unwrap().files() {
        assert!(fs::read_to_string(repository(path)).unwrap() == text, "{path} is stale: cargo run -p polywob-api");
    }
}

/// A block is a cart's `main.lua`. `cart=FOLDER` after its opening fence lends it that cart's files, and `file=PATH`
/// makes it another file: of that cart, of the block before given `with=previous`, or else of the next block.
#[test]
fn every_lua_example_runs() {
    let (mut ran, mut failures) = (0, Vec::new());
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let (mut waiting, mut previous) = (Vec::new(), Vec::new());
        for block in text.split("```lua").skip(1) {
            let (options, source) = block.split("```").next().unwrap().split_once('\n').unwrap();
            let option = |name| options.split(' ').find_map(|option| option.strip_prefix(name));
            if option("with=").is_some() {
                waiting = std::mem::take(&mut previous);
            }
            waiting.push((option("file=").unwrap_or("main.lua"), source));
            if option("file=").is_none() || option("cart=").or(option("with=")).is_some() {
                failures.extend(
                    run_example(option("cart="), &waiting).map(|fault| format!("{}:\n{source}{fault}", page.display())),
                );
                previous = std::mem::take(&mut waiting);
                ran += 1;
            }
        }
        assert!(waiting.is_empty(), "{}: no block uses {waiting:?}", page.display());
    }
    assert!(ran > 0 && failures.is_empty(), "{}", failures.join("\n\n"));
}

fn run_example(lender: Option<&str>, files: &[(&str, &str)]) -> Option<String> {
    let folder = Folder::new();
    if let Some(lender) = lender.map(|path| Cart::open(repository(path)).unwrap()) {
        for path in lender.files() {
            folder.write(&path, lender.read(&path).unwrap());
        }
    }
    for (path, source) in files {
        folder.write(path, source);
    }
    let is_test = files.iter().any(|(path, _)| path.starts_with("tests/"));
    let outcome = folder.polywob(if is_test { &["test", "."] } else { &["run", ".", "--headless", "--frames", "10"] });
    (outcome.status != 0).then_some(outcome.stderr)
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split('`').step_by(2).collect();
        for link in prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(link.contains("://") || page.with_file_name(link).exists(), "{}: {link}", page.display());
        }
    }
}

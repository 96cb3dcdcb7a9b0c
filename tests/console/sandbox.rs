//! What a stranger's cart cannot reach.

use crate::support::{Folder, assert_has, error, lua};

#[test]
fn there_is_no_way_to_the_computer() {
    let source =
        "print(io, package, dofile, loadfile, rom, os.execute, os.getenv, os.remove, debug.sethook, string.dump)";
    assert_eq!(lua(source), ["nil"; 10].join("\t"));
}

#[test]
fn the_consoles_own_functions_are_out_of_reach() {
    let source = "print(getfenv(require).rom, getfenv(0).rom, getmetatable(gfx), getmetatable(_G), table.isfrozen(getfenv(print)))";
    assert_eq!(lua(source), "nil\tnil\tlocked\tlocked\ttrue");
}

#[test]
fn bytecode_is_not_loaded() {
    assert_has(&lua(r"print(loadstring('\6\3\0\0\1\0'))"), "nil\t(string):1: ");
}

#[test]
fn paths_do_not_lead_out_of_the_cart() {
    let folder = Folder::new();
    folder.write("secret.lua", "print('secret')");
    let absolute = folder.path("secret.lua").display().to_string();
    for call in ["sys.read", "require"] {
        for path in ["../secret.lua", "a/../../secret.lua", r"..\\secret.lua", &absolute] {
            folder.write("cart/main.lua", format!("print({call}('{path}'))"));
            let outcome = folder.polywob(&["run", "cart", "--headless", "--frames", "1"]);
            assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""), "{call}('{path}')");
        }
    }
}

#[cfg(unix)]
#[test]
fn links_do_not_lead_out_of_the_cart() {
    let folder = Folder::new();
    folder.write("secret.lua", "print('secret')").write("cart/main.lua", "require('link')");
    std::os::unix::fs::symlink(folder.path("secret.lua"), folder.path("cart/link.lua")).unwrap();
    let outcome = folder.polywob(&["run", "cart", "--headless", "--frames", "1"]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""));
}

#[test]
fn a_cart_cannot_change_the_api() {
    assert_has(&error("sys.time = 1"), "hint: the console's libraries and frozen tables cannot be changed");
}

#[test]
fn no_code_runs_while_a_chunk_loads() {
    // Loading looks `_VERSION.x` up, and a collection at that moment would free the half-made chunk.
    let litter = "function() for _ = 1, 100 do buffer.create(2 ^ 20) end ran = true end";
    for index in [litter, "gfx.model", "collectgarbage"] {
        let source = format!(
            "getmetatable('').__index = {index}
            print(loadstring('if ... then return _VERSION.collect end return [[whole]]')(), ran)"
        );
        assert_eq!(lua(&source), "whole\tnil");
    }
}

#[test]
fn a_loaded_string_cannot_pass_for_a_file() {
    let source = "loadstring('', setmetatable({}, { __concat = function() return '@main.lua' end }))";
    assert_has(&error(source), "loadstring: `source` and `name` must be strings");
}

use crate::support::{Folder, assert_has};

#[test]
fn every_template_passes_its_own_tests_and_holds_60_hz() {
    for template in ["hello", "first-person", "platformer", "racer", "2d"] {
        let folder = Folder::new();
        folder.polywob(&["new", "game", "--template", template]).ok();
        assert_has(&folder.polywob(&["test", "game"]).ok().stdout, "passed, 0 failed");
        folder.polywob(&["run", "game", "--headless", "--frames", "30", "--stats", "stats.json"]).ok();
        assert_eq!(folder.json("stats.json")["slow_frames"], 0, "{template}");
    }
}

#[test]
fn a_new_cart_has_its_own_id_its_folders_name_and_what_editors_need() {
    let folder = Folder::new();
    let name = if cfg!(windows) { "Zoë's game" } else { "Zoë's \"big\" \\ game" };
    let ids = ["a", "b/c"].map(|parent| {
        let dir = format!("{parent}/{name}");
        folder.polywob(&["new", &dir]).ok();
        let settings = folder.json(&format!("{dir}/.vscode/settings.json"));
        let definitions = settings["luau-lsp.types.definitionFiles"]["@polywob"].as_str().unwrap();
        for file in [definitions, ".types/polywob.lua", ".types/sdk/car.lua", ".luarc.json", ".gitignore"] {
            assert!(folder.path(&dir).join(file).is_file(), "{file}");
        }
        let cart = polywob_cart::Cart::open(folder.path(&dir)).unwrap();
        assert_eq!(cart.manifest().title, name);
        cart.manifest().id.clone()
    });
    assert!(ids[0] != ids[1] && ids[0].len() == 32);
}

#[test]
fn an_empty_folder_is_filled() {
    let folder = Folder::new();
    folder.polywob(&["new", "."]).ok();
    assert!(folder.path("main.lua").is_file());
}

#[test]
fn someones_work_is_refused_with_nothing_changed() {
    let folder = Folder::new();
    folder.write("game/main.lua", "mine").write("notes/.todo", "mine");
    for (arguments, message) in [
        (&["new", "game"][..], "game already has files in it, so nothing was changed; name a new or empty folder"),
        (&["new", "notes"], "notes already has files in it"),
        (&["new", "game/main.lua"], "game/main.lua is a file"),
        (&["new", "game/main.lua/inner"], "cannot write game/main.lua/inner"),
        (&["new", "absent/../notes"], "cannot write"),
        (&["new", "other", "--template", "race"], "racer"),
    ] {
        let outcome = folder.polywob(arguments);
        assert_eq!(outcome.status, 2, "{arguments:?}");
        assert_has(&outcome.stderr, message);
    }
    let count = |path| std::fs::read_dir(folder.path(path)).unwrap().count();
    assert_eq!((folder.read("game/main.lua"), count("game"), count("notes"), count("")), (b"mine".into(), 1, 1, 2));
}

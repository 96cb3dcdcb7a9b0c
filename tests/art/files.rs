//! Finding a model's files, sharing its textures, and reloading it.

use polywob_cart::Cart;
use polywob_console::Config;

use super::samples::{Gltf, png};
use super::{CAMERA, drawn, fault, printed};
use crate::support::{Folder, Rig, assert_has};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];

fn plain(color: [u8; 4]) -> Vec<u8> {
    png(16, 16, |_, _| color)
}

#[test]
fn a_name_in_the_wrong_case_gives_one_error_packed_or_not() {
    let folder = Folder::new();
    folder.write("cart/main.lua", "gfx.texture('hero.png')").write("cart/Hero.png", plain(RED));
    let cart = Cart::open(folder.path("cart")).unwrap();
    let packed = Cart::from_archive("cart.zip", cart.pack(Vec::new()).unwrap()).unwrap();
    for cart in [cart, packed] {
        let fault = Rig::start(cart, Config::default()).fault_within(1);
        assert_has(&fault, "main.lua:1: gfx.texture: hero.png: no such file in the cart; did you mean \"Hero.png\"?");
    }
}

#[test]
fn every_spelling_of_a_path_gives_the_same_object_until_it_is_freed() {
    let files = [("art/HERO.PNG", plain(RED)), ("art/HERO.GLB", Gltf::textured_square(".\\HERO.PNG").glb())];
    let source = r"
        local texture, model = gfx.texture('art\\HERO.PNG'), gfx.model('art\\HERO.GLB')
        print(texture == gfx.texture('./art/HERO.PNG'), model == gfx.model('art/HERO.GLB', { scale = 1 }))
        print(texture == gfx.texture('art/HERO.PNG', { bits = 8 }))
        model:free()
        print(model == gfx.model('art/HERO.GLB'), (pcall(gfx.draw, model)))";
    assert_eq!(printed(source, &files), "true\ttrue\nfalse\nfalse\tfalse");
}

#[test]
fn a_models_uris_do_not_lead_out_of_the_cart() {
    let folder = Folder::new();
    folder
        .write("secret.png", plain(RED))
        .write("cart/main.lua", "gfx.model('art/a.glb')")
        .write("cart/inside.png", plain(RED));
    let start = |uri: &str| {
        folder.write("cart/art/a.glb", Gltf::textured_square(uri).glb());
        Rig::start(Cart::open(folder.path("cart")).unwrap(), Config::default())
    };
    start("../inside.png").step(1);
    let absolute = folder.path("secret.png").display().to_string();
    for uri in
        ["../../secret.png", "..%2F..%2Fsecret.png", "..\\..\\secret.png", &absolute, &format!("file://{absolute}")]
    {
        assert_has(&start(uri).fault_within(1), "this path leads outside the cart");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&absolute, folder.path("cart/art/link.png")).unwrap();
        assert_has(&start("link.png").fault_within(1), "art/a.glb needs another file: art/link.png");
    }

    let mut gltf = Gltf::square();
    gltf.json["buffers"][0]["uri"] = "../secret.bin".into();
    let obj = "mtllib a.mtl\nv 0 0 0\nusemtl a\nf 1 1 1";
    let files = [("a.glb", gltf.glb()), ("a.obj", obj.into()), ("a.mtl", "newmtl a\nmap_Kd ../secret.png".into())];
    for name in ["a.glb", "a.obj"] {
        assert_has(&fault(&format!("gfx.model('{name}')"), &files), "this path leads outside the cart");
    }
}

#[test]
fn a_kits_texture_is_packed_held_once_and_kept_apart_from_its_namesake() {
    let (folder, model) = (Folder::new(), Gltf::textured_square("Textures/colormap.png").glb());
    for name in ["red/a.glb", "red/b.glb", "green/a.glb"] {
        folder.write(&format!("cart/{name}"), &model);
    }
    folder.write("cart/red/Textures/colormap.png", plain(RED)).write("cart/green/Textures/colormap.png", plain(GREEN));
    let source = "
        local start = sys.stats().vram_free
        local function taken() print(start - sys.stats().vram_free) end
        local a, b = gfx.model('red/a.glb'), gfx.model('red/b.glb') taken()
        a:free() taken()
        b:free() taken()
        function _draw()
          gfx.draw(gfx.model('red/a.glb'), vec3(-1, 0, 0))
          gfx.draw(gfx.model('green/a.glb'), vec3(1, 0, 0))
        end";
    folder.write("cart/main.lua", format!("{CAMERA}{source}"));
    let packed = Cart::open(folder.path("cart")).unwrap().pack(Vec::new()).unwrap();
    let mut rig = Rig::start(Cart::from_archive("cart.zip", packed).unwrap(), Config::default());
    assert_eq!(rig.step(1).printed, "160\n160\n0\n");
    assert_eq!([rig.pixel(101, 120), rig.pixel(221, 120)], [[31, 0, 0], [0, 31, 0]]);
}

#[test]
fn a_model_reloaded_200_times_while_drawn_shows_each_change_and_does_not_creep() {
    let folder = Folder::new();
    let source = "
        local model, icon = gfx.model('a.glb'), gfx.texture('a.png')
        local pose = model:new_pose()
        pose:turn('square', 0.1)
        function _draw() gfx.draw(model, nil, { pose = pose }) gfx.sprite(icon, 0, 0) assert(#model.nodes > 0) end";
    folder.write("main.lua", format!("{CAMERA}{source}")).write("a.png", plain(RED));
    folder.write("a.glb", Gltf::textured_square("a.png").glb());
    let mut rig = Rig::start(Cart::open(folder.path("")).unwrap(), Config { developer: true, ..Config::default() });
    let before = rig.step(1).console.usage();
    for round in 1..=200 {
        // A different length each time, as two writes may fall in one tick of the file system's clock.
        let mut gltf = Gltf::textured_square("a.png");
        gltf.json["asset"]["generator"] = " ".repeat(round * 4).into();
        let level = (round % 32) as u8;
        folder.write("a.glb", gltf.glb()).write("a.png", [plain([level * 8, 0, 0, 255]), vec![0; round * 64]].concat());
        rig.console.reload();
        rig.step(1);
        assert_eq!(rig.pixel(0, 0)[0], level);
        assert!(rig.pixel(160, 120)[0].abs_diff(level) <= 1);
        let now = rig.console.usage();
        assert_eq!((now.vram, now.models), (before.vram, before.models));
    }
    assert!(rig.console.usage().lua.used < before.lua.used + (1 << 20));
}

#[test]
fn a_model_freed_after_it_is_drawn_still_shows() {
    let files = [("a.glb", Gltf::textured_square("a.png").glb()), ("a.png", plain(GREEN))];
    let rig = drawn("for _ = 1, 200 do local model = gfx.model('a.glb') gfx.draw(model) model:free() end", &files);
    assert_eq!((rig.pixel(161, 120), rig.console.usage().models.used), ([0, 31, 0], 0));
}

#[test]
fn a_bad_file_is_an_error_with_its_name_and_the_carts_line() {
    let whole = Gltf::square().glb();
    let files = [("a.glb", whole[..100].to_vec()), ("a.png", Vec::new())];
    let cut_off =
        format!("main.lua:1: gfx.model: a.glb: the file is damaged (it is cut off at 100 of {} bytes)", whole.len());
    assert_has(&fault("gfx.model('a.glb')", &files), &cut_off);
    assert_has(&fault("\ngfx.texture('a.png')", &files), "main.lua:2: gfx.texture: a.png: the file is empty");
}

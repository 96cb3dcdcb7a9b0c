//! What loaded files look like on the screen.

use serde_json::json;

use super::samples::{BYTE, Gltf, SHORT, png};
use super::{drawn, printed};
use crate::support::{assert_has, error, lua};

const BLUE: [u8; 3] = [0, 0, 31];

#[test]
fn black_stays_opaque_and_clear_stays_clear_at_every_depth_and_blend() {
    let pixels = [[0, 0, 0, 255], [7, 3, 5, 255], [255, 255, 255, 0], [0, 0, 0, 0]];
    let files = [("a.png", png(4, 1, |x, _| pixels[x as usize]))];
    for bits in [4, 8, 15] {
        for (blend, over_blue) in
            [("nil", 0), ("'average'", 15), ("'add'", 31), ("'subtract'", 31), ("'add_quarter'", 31)]
        {
            let rig = drawn(
                &format!("gfx.sprite(gfx.texture('a.png', {{ bits = {bits} }}), 0, 0, {{ blend = {blend} }})"),
                &files,
            );
            let row = [0, 1, 2, 3].map(|x| rig.pixel(x, 0));
            assert_eq!(row, [[0, 0, over_blue], [0, 0, over_blue], BLUE, BLUE], "{bits} bits, {blend}");
        }
        let mut gltf = Gltf::textured_square("a.png");
        gltf.json["materials"][0]["alphaMode"] = json!("MASK");
        let files = [files[0].clone(), ("a.glb", gltf.glb())];
        let rig = drawn(&format!("gfx.draw(gfx.model('a.glb', {{ bits = {bits} }}))"), &files);
        assert_eq!([115, 145, 175, 205].map(|x| rig.pixel(x, 120)), [[0; 3], [0; 3], BLUE, BLUE], "{bits} bits");
    }
}

#[test]
fn vertex_colours_look_the_same_in_all_six_forms() {
    let colors = [[255, 0, 0, 255], [0, 128, 0, 255], [10, 40, 200, 255]].repeat(2);
    let mut pictures = Vec::new();
    for (kind, width) in [("VEC3", 3), ("VEC4", 4)] {
        let bytes: Vec<u8> = colors.iter().flat_map(|color: &[u8; 4]| color[..width].to_vec()).collect();
        for form in 0..3 {
            let mut gltf = Gltf::square();
            gltf.unlit();
            let accessor = match form {
                0 => gltf.accessor(kind, BYTE, &bytes),
                1 => gltf.accessor(kind, SHORT, &bytes.iter().flat_map(|&byte| [byte; 2]).collect::<Vec<_>>()),
                _ => gltf.floats(kind, &bytes.iter().map(|&byte| f32::from(byte) / 255.0).collect::<Vec<_>>()),
            };
            gltf.json["accessors"][accessor]["normalized"] = json!(form < 2);
            gltf.primitive()["attributes"]["COLOR_0"] = json!(accessor);
            let rig = drawn("gfx.draw(gfx.model('a.glb'))", &[("a.glb", gltf.glb())]);
            assert!(rig.pixel(104, 178)[0] > 26 && rig.pixel(217, 177)[1] > 20);
            pictures.push(rig.pixels());
        }
    }
    assert!(pictures.iter().all(|picture| *picture == pictures[0]));
}

#[test]
fn a_large_image_draws_as_one_sprite_with_every_pixel() {
    let color = |x: u32, y: u32| [(x / 10 * 8) as u8, (y / 40 * 8) as u8, 0, 255];
    let rig = drawn("gfx.sprite(gfx.image('title.png'), 0, -30)", &[("title.png", png(320, 270, color))]);
    for (x, y) in [(0, 0), (255, 225), (256, 226), (319, 239)] {
        assert_eq!(rig.pixel(x, y), [(x / 10) as u8, ((y + 30) / 40) as u8, 0]);
    }
}

#[test]
fn a_new_model_shows_its_anticlockwise_side() {
    let triangle = |indices: &str| {
        let corners =
            "positions = { vec3(-1, -1, 0), vec3(1, -1, 0), vec3(0, 1, 0) }, colors = table.create(3, 0xff0000)";
        drawn(
            &format!("gfx.lights {{ {{ dir = vec3(0, 0, -1) }} }} gfx.draw(gfx.new_model {{ {corners}, {indices} }})"),
            &[],
        )
        .pixel(160, 120)
    };
    assert_eq!(triangle(""), [31, 0, 0], "lit from the front, by the normals that were made for it");
    assert_eq!(triangle("indices = { 1, 3, 2 }"), BLUE);
}

#[test]
fn a_new_model_checks_its_lists() {
    let made = |rest: &str| error(&format!("gfx.new_model {{ positions = table.create(3, vec3(0, 0, 0)), {rest} }}"));
    assert_has(&made("indices = { 0, 1, 2 }"), "`indices[1]`: it must be a whole number from 1 to 3, not 0");
    assert_has(&made("indices = { 1, 2 }"), "there are 2 indices, and each triangle takes three");
    assert_has(&made("uvs = { vec2(0, 0) }"), "there are 3 positions but 1 uvs; give one for each");
    assert_eq!(lua("print(gfx.new_model { positions = {} }.triangles)"), "0");
}

#[test]
fn nodes_give_their_place_properties_camera_and_light() {
    let mut gltf = Gltf::new();
    let extras = json!({ "lives": 3, "boss": true, "loot": ["key", { "gold": 2.5 }] });
    gltf.add(
        "nodes",
        json!({ "name": "room", "translation": [1, 0, 0], "rotation": [0, 1, 0, 0], "children": [1, 2] }),
    );
    gltf.add("nodes", json!({ "name": "spawn", "translation": [0, 0, 4], "extras": extras }));
    gltf.add("nodes", json!({ "name": "eye", "camera": 0, "extensions": { "KHR_lights_punctual": { "light": 0 } } }));
    gltf.add("cameras", json!({ "perspective": { "yfov": 0.5, "znear": 0.25 } }));
    gltf.json["extensions"] = json!({ "KHR_lights_punctual": { "lights": [{ "type": "spot", "color": [1, 0, 0] }] } });
    let source = "
        local level = gfx.model('a.glb', { scale = 2 })
        local spawn, eye = level:node('spawn'), level.nodes[3]
        local extras = spawn.properties
        assert(spawn.pos == vec3(2, 0, -8) and spawn.dir == vec3(0, 0, -1) and eye.dir == vec3(0, 0, 1))
        print(spawn.parent, extras.lives, extras.boss, extras.loot[1], extras.loot[2].gold)
        print(eye.camera.fov, eye.light.kind, eye.light.color == 0xff0000)
        gfx.camera(eye.camera)
        print(select(2, pcall(level.node, level, 'Spawn')))";
    let output = printed(source, &[("a.glb", gltf.glb())]);
    assert_has(&output, "room\t3\ttrue\tkey\t2.5\n0.5\tspot\ttrue\n");
    assert_has(&output, "a.glb has no node \"Spawn\". Did you mean \"spawn\"?");
}

#[test]
fn a_carts_font_prints_tinted_and_scaled_with_the_system_font_for_what_it_lacks() {
    let files = [("font.png", png(8, 4, |x, y| [0, 0, 0, if x == y + 4 { 255 } else { 0 }]))];
    let font = "local font = gfx.font('font.png', { cell = vec2(4, 4), characters = 'ab' })";
    let rig = drawn(&format!("{font} gfx.print('ab', 10, 20, {{ font = font, color = 0xff0000, scale = 2 }})"), &files);
    let inked: Vec<_> = rig
        .pixels()
        .iter()
        .enumerate()
        .filter(|&(_, &pixel)| pixel == 31)
        .map(|(at, _)| (at % 320, at / 320))
        .collect();
    assert_eq!((inked.len(), inked[0], inked[15]), (16, (18, 20), (25, 27)));
    let measures = format!("{font} print(gfx.measure('aZ', {{ font = font }}) - gfx.measure('Z'), font.line_height)");
    assert_eq!(printed(&measures, &files), "4\t4");
}

//! Clips and poses.

use serde_json::json;

use super::samples::{Gltf, png};
use super::{drawn, fault, printed};
use crate::support::{Rig, assert_has, fixture};

/// A square, with a "hand" a metre above it. "right" and "up" each take it 4 m that way in 2 s; "reach" lifts the hand.
fn mover() -> [(&'static str, Vec<u8>); 1] {
    let mut gltf = Gltf::square();
    gltf.json["nodes"][0]["children"] = json!([1]);
    gltf.add("nodes", json!({ "name": "hand", "translation": [0, 1, 0] }));
    gltf.clip(Some("right"), 0, "translation", &[0.0, 2.0], &[0., 0., 0., 4., 0., 0.]);
    gltf.clip(Some("up"), 0, "translation", &[0.0, 2.0], &[0., 0., 0., 0., 4., 0.]);
    gltf.clip(Some("reach"), 1, "translation", &[0.0], &[0., 3., 0.]);
    [("a.glb", gltf.glb())]
}

/// The place of the node "hand" every half second, while `update` runs in each field.
fn hand_path(update: &str, samples: u32) -> String {
    let source = format!(
        "local pose = gfx.model('a.glb'):new_pose()
        function _update()
          local frame = sys.frame()
          {update}
          local pos = pose:node('hand')
          if frame % 30 == 0 then print(string.format('%.4g,%.4g%s', pos.x, pos.y, if pose.finished then '!' else '')) end
        end"
    );
    Rig::with_files(&source, mover()).step(samples * 30).printed.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_clip_that_holds_the_rest_pose_draws_the_same_as_no_clip() {
    let picture = |options: &str| {
        drawn(&format!("gfx.draw(gfx.model('a.glb'), nil, {{ {options} }})"), &[("a.glb", Gltf::rig().glb())]).pixels()
    };
    let rest = picture("");
    assert!(rest.iter().filter(|&&pixel| pixel != rest[0]).count() > 2000);
    assert!(picture("clip = 'rest', time = 0.37") == rest);
    assert!(picture("clip = 'bend', time = 0.37") != rest);
}

#[test]
fn a_clip_that_moves_a_plain_node_has_no_name_or_lasts_no_time_plays() {
    let mut gltf = Gltf::square();
    gltf.clip(None, 0, "translation", &[0.0, 1.0], &[0., 0., 0., 1., 0., 0.]);
    gltf.clip(None, 0, "translation", &[0.0], &[0., 0.5, 0.]);
    let picture = |rest: &str| {
        drawn(&format!("local m = gfx.model('a.glb') gfx.draw(m, {rest})"), &[("a.glb", gltf.glb())]).pixels()
    };
    assert!(picture("nil, { clip = m.clips[1].name, time = 2.5 }") == picture("vec3(0.5, 0, 0)"));
    assert!(picture("nil, { clip = 1, time = 2.5, loop = false }") == picture("vec3(1, 0, 0)"));
    assert!(picture("nil, { clip = m.clips[2], time = 2.5 }") == picture("vec3(0, 0.5, 0)"));
    assert!(picture("vec3(0, 0.5, 0)") != picture("vec3(0.5, 0, 0)"));
}

#[test]
fn a_model_with_no_mesh_normals_or_uvs_loads_and_draws() {
    let mut bare = Gltf::textured_square("a.png");
    bare.primitive()["attributes"] = json!({ "POSITION": 0 });
    let files =
        [("empty.glb", Gltf::new().glb()), ("bare.glb", bare.glb()), ("a.png", png(1, 1, |_, _| [0, 255, 0, 255]))];
    let rig = drawn(
        "gfx.draw(gfx.model('empty.glb')) gfx.draw(gfx.model('bare.glb')) print(gfx.model('empty.glb').triangles)",
        &files,
    );
    assert_eq!((rig.pixel(161, 120), rig.printed.trim()), ([0, 31, 0], "0"));
}

#[test]
fn a_pose_loops_or_plays_once_at_its_speed() {
    assert_eq!(hand_path("pose:play('right')", 6), "0,1 1,1 2,1 3,1 0,1 1,1");
    assert_eq!(hand_path("pose:play('right', { loop = false, speed = 2 })", 4), "0,1 2,1 4,1! 4,1!");
    assert_eq!(hand_path("pose:play('right', { loop = false, speed = -2 })", 3), "4,1 2,1 0,1!");
}

#[test]
fn a_new_clip_fades_in_while_the_old_one_carries_on() {
    assert_eq!(hand_path("pose:play(if frame < 30 then 'right' else 'up', { fade = 1 })", 4), "0,1 1,1 1,1.5 0,3");
    assert_eq!(hand_path("pose:play(if frame < 30 then 'right' else nil, { fade = 1 })", 4), "0,1 1,1 1,1 0,1");
}

#[test]
fn a_blend_touches_only_what_its_clip_moves_under_its_node() {
    assert_eq!(hand_path("pose:play('right') pose:blend('reach', 0.5)", 2), "0,2 1,2");
    assert_eq!(hand_path("pose:play('right') pose:blend('up', 1, { node = 'hand' })", 2), "0,1 1,1");
}

#[test]
fn a_pose_tells_where_a_turned_node_is_in_the_world() {
    let source = "
        local pose = gfx.model('a.glb'):new_pose()
        pose:turn('square', vec3(0, 0, -math.pi / 2))
        local pos, rot = pose:node('hand', vec3(0, 0, 10), { rot = math.pi / 2, scale = 2 })
        print(vector.magnitude(pos - vec3(0, 0, 8)) < 1e-5, vector.magnitude(rot * vec3(0, 1, 0) - vec3(0, 0, -1)) < 1e-5)";
    assert_eq!(printed(source, &mover()), "true\ttrue");
}

#[test]
fn hiding_a_node_hides_what_hangs_from_it_in_that_draw_alone() {
    let mut gltf = Gltf::square();
    gltf.add("nodes", json!({ "name": "group", "children": [0] }));
    let shows = |draw: &str| {
        let source = format!("local m = gfx.model('a.glb') local pose = m:new_pose() {draw}");
        drawn(&source, &[("a.glb", gltf.glb())]).pixel(160, 120) != [0, 0, 31]
    };
    assert!(!shows("gfx.draw(m, nil, { hide = 'group' })"));
    assert!(!shows("gfx.draw(m, nil, { hide = { 'square' }, pose = pose })"));
    assert!(!shows("pose:hide('group') gfx.draw(m, nil, { pose = pose })"));
    assert!(shows("gfx.draw(m, nil, { hide = { 'group' } }) gfx.draw(m, nil, { hide = {} })"));
    assert!(shows("gfx.draw(m, nil, { pose = pose }) pose:hide('group')"), "a draw keeps the pose as it was");
}

#[test]
fn a_wrong_clip_or_pose_is_explained() {
    let drawing = |options: &str| fault(&format!("gfx.draw(gfx.model('a.glb'), nil, {{ {options} }})"), &mover());
    assert_has(&drawing("clip = 'Right'"), "a.glb has no clip \"Right\". Did you mean \"right\"?");
    assert_has(&drawing("clip = 'dance'"), "a.glb has no clip \"dance\". It has: right, up, reach");
    assert_has(&drawing("clip = 4"), "a.glb has no clip 4. It has 3, counted from 1");
    assert_has(&drawing("pose = gfx.model('a.glb', { scale = 2 }):new_pose()"), "`pose` belongs to another model");
}

#[test]
#[cfg_attr(not(fixtures), ignore = "needs POLYWOB_FIXTURES")]
fn an_aseprite_tag_plays_through_its_frames() {
    let files = [("a.ase", std::fs::read(fixture("assets/png/aseprite/layers_and_tags.aseprite")).unwrap())];
    let source = "
        local sheet = gfx.texture('a.ase')
        local tag, first = sheet.tags[1], sheet.frames[1]
        print(#sheet.frames, tag.name, tag.from, tag.to, first.duration)
        print(sheet:frame(tag.name, 0.15)[1], sheet:frame(tag.name, 0.25)[1], unpack(sheet:frame(4)))";
    assert_eq!(printed(source, &files), "4\tT1\t1\t2\t0.1\n16\t0\t48\t0\t16\t16");
}

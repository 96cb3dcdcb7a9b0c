//! OBJ and MTL.

use glam::{Vec2, Vec3};
use polywob_gpu::{Blend, Rgb, Vertex, Wrap};
use polywob_model::Model;

use crate::Loader;
use crate::more_samples::{MTL, OBJ};
use crate::samples::png;

fn load(obj: impl AsRef<[u8]>) -> Result<Model, String> {
    let picture = png(2, 2, |_, _| [255; 4]);
    let files = [("art/a.obj", obj.as_ref()), ("art/crate.mtl", MTL.as_bytes()), ("art/old wood.png", &picture)];
    Loader::new(files).model("art/a.obj").map_err(|error| error.to_string())
}

fn vertices(model: &Model) -> Vec<Vertex> {
    let data = model.data().unwrap();
    data.parts().iter().flat_map(|part| (0..part.mesh.vertex_count()).map(|index| part.mesh.vertex(index))).collect()
}

#[test]
fn objects_materials_colours_and_a_dented_face_load() {
    let model = load(OBJ).unwrap();
    let data = model.data().unwrap();
    assert_eq!([0, 1].map(|part| data.part_names(part)), [("Lid", Some("wood")), ("Pane", Some("glass"))]);
    let [wood, glass] = [0, 1].map(|part| &data.parts()[part].look);
    assert_eq!((wood.color, wood.wrap, wood.texture.is_some()), (Rgb::WHITE, [Wrap::Clamp; 2], true));
    assert_eq!((glass.color, glass.blend), (Rgb::hex(0x3366ff), Some(Blend::Average)));
    assert_eq!(data.parts()[1].lines.len(), 2);

    let lid = data.triangles().filter(|triangle| triangle.part == 0).map(|triangle| triangle.corners);
    assert_eq!(lid.map(|[a, b, c]| (b - a).cross(c - a).z.abs() / 2.0).sum::<f32>(), 2.5, "the dent is not filled in");
    let corner = vertices(&model).into_iter().find(|vertex| vertex.position == Vec3::X * 2.0).unwrap();
    assert_eq!((corner.uv, corner.color), (Vec2::new(2.0, 0.75), [0, 255, 0, 255]));
}

#[test]
fn smoothing_groups_decide_the_normals_that_a_file_lacks() {
    let normals = |smoothing: &str| {
        let roof = format!("v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\ns {smoothing}\nf 1 2 3\nf 2 1 4\n");
        let ridge = vertices(&load(roof).unwrap()).into_iter().filter(|vertex| vertex.position == Vec3::Y);
        ridge.map(|vertex| (vertex.normal.x * 10.0).round()).collect::<Vec<_>>()
    };
    assert_eq!(normals("off"), [7.0, -7.0]);
    assert_eq!(normals("1"), [0.0]);
}

#[test]
fn a_file_as_other_programs_save_it_gives_the_same_model() {
    let plain = vertices(&load(OBJ).unwrap());
    let variants = [
        format!("\u{feff}{}", OBJ.replace('\n', "\r\n")).into_bytes(),
        OBJ.replace('\n', "\r").into_bytes(),
        OBJ.replace(' ', " \t").replace("\nv", "\n\n  v").trim_end().into(),
        OBJ.replace("5/1/1 ", "5/1/1 \\\n").replace("0.25", "2.5E-1 0 # w").into_bytes(),
        OBJ.replace(" 1 0 0\n", " 255 0 0\n")
            .replace(" 0 1 0\n", " 0 255 0\n")
            .replace("0 0 0 1\n", "0 0 0 255\n")
            .replace(" 1 1 1\n", " 255 255 255\n")
            .into_bytes(),
        [b"# \xa9 1997\n", OBJ.as_bytes()].concat(),
    ];
    for variant in variants {
        assert_eq!(vertices(&load(&variant).unwrap()), plain, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn a_mistake_names_its_line() {
    let error = |from: &str, to: &str| load(OBJ.replace(from, to)).unwrap_err();
    assert_eq!(error("0.25", "0,25"), "art/a.obj:9: \"0,25\" is not a number; write numbers like -1.5");
    assert_eq!(error("f -5", "f 6"), "art/a.obj:16: there is no `v` 6: 5 come before this line");
    assert_eq!(error("f -5 ", "f "), "art/a.obj:16: `f` needs 3 to 1024 corners");
    assert_eq!(error("vn 0 0 1", "vn 0 0"), "art/a.obj:10: `vn` needs 3 numbers, and has 2");
    assert_eq!(error("o Lid", "Lid"), "art/a.obj:2: \"Lid\" is not part of OBJ; remove the line, or start it with #");
    assert!(error("crate.mtl", "Crate.mtl").starts_with("art/a.obj needs another file: art/Crate.mtl: no such file"));
}

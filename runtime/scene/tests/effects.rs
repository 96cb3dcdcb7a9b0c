//! Every shader in the SDK draws the same frame on every instruction set.

use glam::{Vec2, Vec3};
use polywob_gpu::{DepthMode, Fog, Mesh, Rgb, Rgb555, SimdLevel, Texels, Texture, TextureData, Vertex};
use polywob_scene::effects::{BUILT_IN_SHADERS, Filter, Filters, built_in_shader};
use polywob_scene::{Item, Material, PropertyValue, Scene};
use polywob_shader::PropertyKind;

/// A floor drawn with the shader, and then the same shader as a filter over the frame.
fn frames(level: SimdLevel, name: &str) -> [Vec<u16>; 2] {
    let mut scene = Scene::new(DepthMode::Buffer, 8);
    scene.set_level(level);
    scene.set_time(12.34);
    scene.set_fog(Some(Fog { color: Rgb::hex(0x405060), near: 3.0, far: 20.0 }));
    let mut random = fastrand::Rng::with_seed(1);
    let texels = Texels::Fifteen((0..24 * 16).map(|_| Rgb555(random.u16(..))).collect());
    let texture = Texture::new(scene.vram(), "noise", &TextureData { width: 24, height: 16, texels }).unwrap();

    let shader = built_in_shader(name).unwrap();
    let mut material =
        Material { texture: Some(Some(texture.clone())), shader: Some(shader.clone()), ..Material::default() };
    material.set_property("cover", PropertyValue::Number(0.5));
    for property in shader.get().properties().iter().filter(|property| property.kind == PropertyKind::Texture) {
        material.set_property(&property.name, PropertyValue::Texture(texture.clone()));
    }
    let corners = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(|uv| Vertex {
        position: Vec3::new(uv.x * 9.0 - 4.0, uv.x, uv.y * 9.0 - 6.0),
        uv,
        ..Vertex::default()
    });
    let floor = Mesh::new(&corners, vec![[0, 1, 2], [0, 2, 3]]).unwrap();
    scene.submit(&Item::new(floor.blocks(), floor.triangles(), &material));

    [None, Some(Filter::Custom(&material))].map(|filter| {
        filter.inspect(|filter| Filters::default().apply(&mut scene, filter).unwrap());
        let mut frame = vec![0; 320 * 240];
        scene.present();
        scene.read_frame(&mut frame);
        frame
    })
}

#[test]
fn shaded_frames_are_the_same_on_every_instruction_set() {
    for (name, _) in BUILT_IN_SHADERS {
        let expected = frames(SimdLevel::best(), name);
        assert!(expected[0].iter().filter(|&&pixel| pixel != 0).count() > 5000, "{name} draws too little");
        for level in SimdLevel::all() {
            assert!(frames(level, name) == expected, "{name} differs on {level:?}");
        }
    }
}

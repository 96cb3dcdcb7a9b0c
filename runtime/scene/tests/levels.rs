//! A scene that uses both fragment paths gives the same pixels and cost on every instruction set.

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3};
use polywob_gpu::{Bits, Blend, DepthMode, Fog, Light, Lights, Mesh, Rgb, SimdLevel, Snap, Texture, Ticks, Vertex};
use polywob_scene::{Item, Material, Scene, Shadow};
use polywob_shader::{Filtering, Lighting, Surface};

fn frame(level: SimdLevel, depth: DepthMode) -> (Vec<u16>, Ticks) {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut vector = move || Vec3::from([(); 3].map(|()| rng.f32() * 2.0 - 1.0));
    let mut scene = Scene::new(depth, 8);
    scene.set_level(level);
    let texture = Texture::blank(scene.vram(), "noise", 12, 8, Bits::Eight).unwrap();
    (0..90).for_each(|i| texture.set(i % 12, i / 12, Rgb::hex(i as u32 * 0x2b1d7).into()).unwrap());
    let lights =
        vec![Light::directional(vector(), Vec3::ONE), Light::point(Vec3::Y, 6.0, Vec3::X).aimed(Vec3::NEG_Y, 1.2, 0.5)];
    let shadow = Shadow { light: 0, size: 64, center: None, radius: 5.0, strength: 0.7 };
    scene.set_fog(Some(Fog { color: Rgb::hex(0x406080), near: 3.0, far: 9.0 }));
    for (index, lighting) in
        [Lighting::Gouraud, Lighting::Flat, Lighting::Pixel, Lighting::Texel].repeat(4).into_iter().enumerate()
    {
        scene
            .set_lights(Lights { ambient: Vec3::splat(0.3), lights: lights.clone() }, (index >= 8).then_some(shadow))
            .unwrap();
        let mut vertex = || Vertex {
            position: vector(),
            normal: vector(),
            uv: vector().truncate() * 3.0,
            color: [250, 200, 150, 255],
        };
        let vertices: Vec<_> = (0..40).map(|_| vertex()).collect();
        let mesh = Mesh::new(&vertices, (0..38).map(|i| [i, i + 1, i + 2]).collect()).unwrap();
        let fancy = Surface { filtering: Filtering::Bilinear, specular: Vec3::ONE, levels: 8, ..Surface::default() };
        let material = Material {
            texture: Some((index % 3 > 0).then(|| texture.clone())),
            lighting: Some(lighting),
            surface: if index % 5 == 4 { fancy } else { Surface::default() },
            blend: Some((index % 6 == 5).then_some(Blend::Average)),
            snap: if index % 7 == 1 { Snap::Screen(3.0) } else { Snap::Pixel },
            offset: Vec2::splat(index as f32),
            ..Material::default()
        };
        let (turn, scale) = (vector() * 3.0, Vec3::splat(if index == 3 { 6.0 } else { 1.0 }));
        let transform = &Affine3A::from_scale_rotation_translation(
            scale,
            Quat::from_euler(EulerRot::YXZ, turn.x, turn.y, turn.z),
            vector() * 3.0,
        );
        scene.submit(&Item { transform, ..Item::new(mesh.blocks(), mesh.triangles(), &material) });
    }
    let (ticks, mut pixels) = (scene.present().ticks, vec![0; 320 * 240]);
    scene.read_frame(&mut pixels);
    (pixels, ticks)
}

#[test]
fn every_level_draws_the_same_scene() {
    for depth in [DepthMode::Buffer, DepthMode::Sort] {
        let best = frame(SimdLevel::best(), depth);
        assert!(best.0.iter().filter(|&&pixel| pixel != 0).count() > 20_000);
        for level in SimdLevel::all() {
            assert!(frame(level, depth) == best, "{level:?}");
        }
    }
}

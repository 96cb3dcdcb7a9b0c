//! Times the effects that have a budget: the least of many frames for each.
//!
//! Run it with `cargo bench -p polywob-scene --bench effects`, and name some cases after `--` to run only those.

use std::time::{Duration, Instant};

use glam::{Vec2, Vec3};
use polywob_gpu::{DepthMode, Light, Lights, Mesh, Rgb555, Texels, Texture, TextureData, Vertex};
use polywob_scene::effects::{Curve, Filter, Filters, Palette, Sketch, Trail, TrailShape, draw_sky, sky_material};
use polywob_scene::{Camera, Item, Material, PropertyValue, Scene, Space};
use polywob_shader::Lighting;

const FRAMES: usize = 300;

/// Prints the least time that `draw` takes, with its flush, after `prepare` has made the frame.
fn time(name: &str, scene: &mut Scene, prepare: &dyn Fn(&mut Scene), draw: &mut dyn FnMut(&mut Scene)) {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if !wanted.is_empty() && !wanted.iter().any(|part| name.contains(part)) {
        return;
    }
    let (mut least, mut load) = (Duration::MAX, 0.0);
    for _ in 0..FRAMES {
        prepare(scene);
        scene.discard_time();
        let start = Instant::now();
        draw(scene);
        scene.flush();
        least = least.min(start.elapsed());
        let stats = scene.present();
        load = stats.ticks.0 as f64 / stats.budget.0 as f64;
    }
    println!("{name:<44} {:.3} ms  {:3.0}% of a field", least.as_secs_f64() * 1e3, load * 100.0);
}

/// 200 ribbons of 32 points, each about 100 pixels long and 4 wide, on circles of `radius` pixels.
fn trails(space: Space, radius: f32) -> Vec<Trail> {
    let make = |number: u16| {
        let mut shape = TrailShape::new(space);
        let scale = if space == Space::World { 0.025 } else { 1.0 };
        (shape.life, shape.spacing) = (32.0 / 60.0, 0.0);
        shape.width = Curve::flat(4.0 * scale);
        let mut trail = Trail::new(shape);
        let centre = Vec2::new(f32::from(number % 20) * 12.0 + 46.0, f32::from(number / 20) * 17.0 + 43.0);
        for field in 0..32_u8 {
            let at = centre + Vec2::from_angle(f32::from(number) + f32::from(field) * 3.2 / radius) * radius;
            let at = if space == Space::World { (at - Vec2::new(160.0, 120.0)) * scale } else { at };
            trail.add(at.extend(f32::from(number % 7) * -0.05), field.into());
        }
        trail
    };
    (0..200).map(make).collect()
}

fn main() {
    let scene = &mut Scene::new(DepthMode::Buffer, 8);
    scene.set_camera(Camera { pos: Vec3::Z * 5.0, ..Camera::default() });
    let mut random = fastrand::Rng::with_seed(1);
    let palette = (0..256).map(|_| Rgb555(random.u16(0x8000..))).collect();
    let texels = Texels::Eight { indices: (0..128 * 128).map(|_| random.u8(..)).collect(), palette };
    let texture = Texture::new(scene.vram(), "noise", &TextureData { width: 128, height: 128, texels }).unwrap();
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    let corners =
        corners.map(|uv| Vertex { position: (uv * 8.0 - 4.0).extend(0.0), normal: Vec3::Z, uv, ..Vertex::default() });
    let wall = Mesh::new(&corners, vec![[0, 1, 2], [0, 2, 3]]).unwrap();
    let spot = Light::point(Vec3::new(1.0, 1.0, 5.0), 20.0, Vec3::ONE).aimed(Vec3::NEG_Z, 0.8, 0.5);
    scene.set_lights(Lights { ambient: Vec3::splat(0.2), lights: vec![spot] }, None).unwrap();
    let material = Material { texture: Some(Some(texture)), lighting: Some(Lighting::Pixel), ..Material::default() };
    let lit_wall = |scene: &mut Scene| scene.submit(&Item::new(wall.blocks(), wall.triangles(), &material));
    let clear = |scene: &mut Scene| scene.clear(Rgb555::BLACK);
    time("a screen of textured, per-pixel spot light", scene, &clear, &mut { lit_wall });

    let mut sketch = Sketch::default();
    for (name, space, radius) in [
        ("200 trails of 32 points, in 3D", Space::World, 36.0),
        ("200 trails of 32 points, in 2D", Space::Overlay, 36.0),
        ("200 trails of 32 points, tightly curled", Space::World, 6.0),
    ] {
        let trails = trails(space, radius);
        time(name, scene, &clear, &mut |scene| trails.iter().for_each(|trail| trail.draw(scene, &mut sketch, 31)));
    }
    let mut cloudy = sky_material();
    cloudy.set_property("cover", PropertyValue::Number(0.5));
    for (name, sky) in [("a screen of sky", sky_material()), ("the same, half of it cloudy", cloudy)] {
        time(name, scene, &clear, &mut |scene| draw_sky(scene, &mut sketch, sky.clone(), None));
    }

    let named = |name| Palette::NAMES.iter().find(|(known, _)| *known == name).unwrap().1();
    for (name, filter) in [
        ("filter: pixelate", Filter::Pixelate { size: [160, 120], smooth: false }),
        ("filter: pixelate, smooth", Filter::Pixelate { size: [160, 120], smooth: true }),
        ("filter: pixelate, smooth, to 300x225", Filter::Pixelate { size: [300, 225], smooth: true }),
        ("filter: quantise, dithered", Filter::Quantise { levels: 6, dither: true }),
        ("filter: sharpen", Filter::Sharpen { amount: 1.0 }),
        ("filter: palette, genesis, dithered", Filter::Palette { palette: named("genesis"), dither: true }),
        ("filter: palette, nes, dithered", Filter::Palette { palette: named("nes"), dither: true }),
        ("filter: feedback, zoomed", Filter::Feedback { weight: 0.7, zoom: 1.03, covers_2d: false }),
    ] {
        let mut filters = Filters::default();
        time(name, scene, &lit_wall, &mut |scene| {
            filters.apply(scene, &filter).unwrap();
            filters.end_frame();
        });
    }
}

use std::rc::Rc;

use glam::{Mat4, Quat, Vec3, vec3};
use polywob_collide::{Filter, Kind, Shape};

use crate::levels::{Level, any_rotation, assert_near, terrain, within};

#[test]
fn rays_agree_with_testing_every_triangle_alone() {
    let mut rng = fastrand::Rng::with_seed(1);
    let place = Mat4::from_scale_rotation_translation(vec3(2.0, -0.5, 1.0), any_rotation(&mut rng), Vec3::ONE);
    let soup: Vec<[Vec3; 3]> = (0..600)
        .map(|_| {
            let centre = within(&mut rng, 8.0);
            [(); 3].map(|()| centre + within(&mut rng, 1.5))
        })
        .collect();
    let (mut one_body, mut many_bodies, mut hits) = (Level::empty(), Level::empty(), 0);
    one_body.mesh(soup.clone(), place);
    for &triangle in &soup {
        many_bodies.mesh(vec![triangle], place);
    }
    for _ in 0..300 {
        let (origin, direction) = (within(&mut rng, 4.0), within(&mut rng, 7.0));
        let distances = soup.iter().filter_map(|triangle| {
            let [a, b, c] = triangle.map(|corner| place.transform_point3(corner).as_dvec3());
            let solver = glam::DMat3::from_cols(b - a, c - a, -direction.as_dvec3().normalize()).inverse();
            let [u, v, t] = (solver * (origin.as_dvec3() - a)).to_array();
            (u >= 0.0 && v >= 0.0 && u + v <= 1.0 && (0.0..12.0).contains(&t)).then_some(t as f32)
        });
        let wanted = distances.reduce(f32::min);
        hits += usize::from(wanted.is_some());
        for level in [&mut one_body, &mut many_bodies] {
            let hit = level.world.ray(origin, direction, 12.0, 0.0, &Filter::SOLIDS).unwrap();
            assert!((hit.map_or(-1.0, |hit| hit.distance) - wanted.unwrap_or(-1.0)).abs() < 1e-3);
            assert!(hit.is_none_or(|hit| hit.normal.dot(direction) < 0.0 && hit.normal.is_normalized()));
        }
    }
    assert!(hits > 100);
}

#[test]
fn no_ray_slips_through_a_vertex_or_an_edge() {
    let mut level = Level::empty();
    level.mesh(terrain(16, |x, z| (x + z * 2.0).sin()), Mat4::IDENTITY);
    for index in 0..33 * 33 {
        let origin = vec3((index % 33) as f32 / 2.0, 5.0, (index / 33) as f32 / 2.0);
        assert!(
            level.world.ray(origin, Vec3::NEG_Y, f32::INFINITY, 0.0, &Filter::SOLIDS).unwrap().is_some(),
            "{origin}"
        );
    }
}

#[test]
fn a_ray_with_a_radius_stops_that_far_from_the_surface() {
    let mut level = Level::flat();
    let hit = level.world.ray(Vec3::Y * 3.0, vec3(0.0, -9.0, 0.0), 10.0, 0.5, &Filter::SOLIDS).unwrap().unwrap();
    assert_near(hit.pos, [0.0; 3], 1e-5);
    assert!((hit.distance - 2.5).abs() < 1e-4);
    assert_eq!(level.world.ray(Vec3::Y, Vec3::ZERO, 10.0, 0.0, &Filter::SOLIDS).unwrap(), None);
}

#[test]
fn overlaps_find_surfaces_and_the_insides_of_filled_shapes() {
    let mut level = Level::empty();
    let block = level.block([-2.0; 3], [2.0; 3]);
    let shape = Rc::new(Shape::ball(1.0, &level.memory).unwrap());
    let ball = level.world.add(shape, &Mat4::from_translation(Vec3::X * 6.0), Kind::Trigger).unwrap();
    let mut sphere = |centre, radius| level.world.overlap_sphere(centre, radius, &Filter::ALL).unwrap();
    assert_eq!(sphere(Vec3::ZERO, 0.1), [block]);
    assert_eq!(sphere(Vec3::X * 6.0, 0.0), [ball]);
    assert_eq!(sphere(Vec3::X * 3.5, 1.6), [block, ball]);
    assert_eq!(sphere(vec3(3.0, 3.0, 3.0), 1.7), []);
    let mut plank =
        |yaw| level.world.overlap_box(Vec3::X * 3.5, vec3(0.2, 0.2, 4.0), Quat::from_rotation_y(yaw), &Filter::ALL);
    assert_eq!(plank(0.0).unwrap(), []);
    assert_eq!(plank(1.5).unwrap(), [block, ball]);
}

#[test]
fn moved_and_removed_bodies_are_found_where_they_now_are() {
    let (mut level, mut rng) = (Level::empty(), fastrand::Rng::with_seed(2));
    let mut bodies: Vec<_> = (0..50).map(|_| (level.block([-0.1; 3], [0.1; 3]), Vec3::ZERO)).collect();
    for _ in 0..2000 {
        let (index, to) = (rng.usize(..50), within(&mut rng, 5.0));
        if rng.bool() {
            level.world.remove(bodies[index].0);
            let stale = std::mem::replace(&mut bodies[index].0, level.block([-0.1; 3], [0.1; 3]));
            assert!(level.world.place(stale, &Mat4::IDENTITY).is_err());
        }
        level.world.place(bodies[index].0, &Mat4::from_translation(to)).unwrap();
        bodies[index].1 = to;
        let (body, at) = bodies[rng.usize(..50)];
        let found = level.world.overlap_sphere(at, 0.01, &Filter::ALL).unwrap();
        assert_eq!(found.iter().filter(|&&id| id == body).count(), 1);
    }
}

#[test]
fn a_50_000_triangle_level_takes_under_2_mib_and_gives_it_back() {
    let mut level = Level::empty();
    let body = level.mesh(terrain(159, |x, z| (x * 0.2).sin() * (z * 0.3).cos()), Mat4::IDENTITY);
    assert!((1 << 20..2 << 20).contains(&level.memory.used()), "{}", level.memory.used());
    level.world.remove(body);
    assert!(level.memory.used() < 10_000);
    let _rest = level.memory.reserve("level.glb", level.memory.free()).unwrap();
    assert!(Shape::ball(1.0, &level.memory).is_err_and(|error| error.is_no_room()));
}

#[test]
fn heaps_of_equal_or_wildly_spread_triangles_make_a_usable_tree() {
    let at = |x: f32| [vec3(x, 0.0, 0.0), vec3(x, 0.0, 1.0), vec3(x, 1.0, 0.0)];
    let mut level = Level::empty();
    level.mesh((0..5000).map(|i| at(if i % 2 == 0 { 1.0 } else { 1.017_f32.powi(i) })).collect(), Mat4::IDENTITY);
    let hit = level.world.ray(vec3(0.0, 0.2, 0.2), Vec3::X, f32::INFINITY, 0.0, &Filter::SOLIDS).unwrap();
    assert_eq!(hit.unwrap().distance, 1.0);
}

#[test]
fn a_call_gives_up_among_millions_of_triangles_and_the_next_starts_afresh() {
    let mut level = Level::flat();
    let sheet = [Vec3::ZERO, Vec3::X, Vec3::Z].map(|corner| corner + Vec3::Y);
    let shape = Rc::new(Shape::new("heap", std::iter::repeat_n(sheet, 4000).zip(0..), &level.memory).unwrap());
    for _ in 0..2000 {
        level.world.add(shape.clone(), &Mat4::IDENTITY, Kind::Solid).unwrap();
    }
    let mut down_from = |x| level.world.ray(vec3(x, 2.0, 0.9), Vec3::NEG_Y, 9.0, 0.0, &Filter::SOLIDS);
    assert!(down_from(0.9).unwrap_err().to_string().starts_with("millions of triangles lie in the way"));
    assert_eq!(down_from(5.0).unwrap().unwrap().distance, 2.0);
}

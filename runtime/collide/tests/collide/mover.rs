use std::rc::Rc;

use glam::{Mat4, Quat, Vec3, vec3};
use polywob_collide::{Filter, Kind, Moved, Shape, Walker};

use crate::levels::{Level, any_rotation, assert_near, terrain, within};

fn end(moves: &[Moved]) -> Vec3 {
    moves.last().unwrap().pos
}

fn always_grounded(moves: &[Moved]) -> bool {
    moves.iter().all(|moved| moved.ground.is_some())
}

#[test]
fn a_fall_ends_with_the_feet_on_the_floor() {
    let mut level = Level::flat();
    let moved = level.walk(vec3(1.0, 30.0, 2.0), vec3(0.0, -500.0, 0.0));
    assert_near(moved.pos, [1.0, 0.0, 2.0], 1e-5);
    assert_eq!((moved.ground, moved.wall, moved.ceiling), (Some(Vec3::Y), None, false));
    assert_eq!(level.walk(moved.pos, Vec3::ZERO).ground, Some(Vec3::Y));
    assert_eq!(level.walk(moved.pos, Vec3::Y * 0.01).ground, None);
}

#[test]
fn walls_are_slid_along_and_corners_stop() {
    let mut level = Level::flat();
    level.block([2.0, 0.0, -9.0], [3.0, 3.0, 9.0]);
    level.block([-9.0, 0.0, 6.0], [9.0, 3.0, 7.0]);
    let moved = level.walk(Vec3::ZERO, vec3(4.0, -0.1, 4.0));
    assert_near(moved.pos, [1.65, 0.0, 4.0], 2e-3);
    assert_eq!(moved.wall, Some(Vec3::NEG_X));
    assert_near(level.walk(moved.pos, vec3(4.0, -0.1, 4.0)).pos, [1.65, 0.0, 5.65], 2e-3);
}

#[test]
fn a_jump_stops_at_the_ceiling() {
    let mut level = Level::flat();
    level.block([-5.0, 2.0, -5.0], [5.0, 3.0, 5.0]);
    let moved = level.walk(Vec3::ZERO, vec3(1.0, 1.0, 0.0));
    assert_near(moved.pos, [1.0, 0.3, 0.0], 2e-3);
    assert!(moved.ceiling && moved.ground.is_none() && moved.wall.is_none());
}

#[test]
fn seams_between_tiles_cost_no_speed() {
    let mut level = Level::empty();
    for index in 0..40 {
        let x = index as f32 * 0.5;
        level.block([x, -1.0, -1.0], [x + 0.5, 0.0, 1.0]);
        level.block([x, 0.0, 1.0], [x + 0.5, 3.0, 2.0]);
    }
    let moves = level.play(vec3(1.0, 0.0, 0.65), vec3(3.0, 0.0, 3.0), 300);
    assert!(always_grounded(&moves));
    assert_near(end(&moves), [16.0, 0.0, 0.65], 3e-3);
}

#[test]
fn a_ledge_is_climbed_only_if_it_is_no_higher_than_the_step() {
    for radius in [0.15, 0.35, 0.8] {
        for velocity in [vec3(0.08, 0.0, 0.0), vec3(3.0, 0.0, 0.0), vec3(40.0, 0.0, 0.0), vec3(0.3, 0.0, 3.0)] {
            for (height, climbs) in [(0.1, true), (0.4, true), (0.43, false), (1.0, false)] {
                let mut level = Level::flat();
                level.walker = Walker { radius, step: 0.4, ..level.walker };
                level.block([0.0, 0.0, -20.0], [20.0, height, 20.0]);
                let moves = level.play(vec3(-0.9, 0.0, -15.0), velocity, (90.0 / velocity.x) as usize + 1);
                let case = format!("radius {radius}, {velocity}, ledge {height}: {}", end(&moves));
                assert!((end(&moves).y - if climbs { height } else { 0.0 }).abs() < 5e-3, "{case}");
                assert!(always_grounded(&moves), "{case}");
            }
        }
    }
}

#[test]
fn stairs_are_walked_up_and_down_without_leaving_the_ground() {
    for (rise, tread, bevel) in [(0.18, 0.28, 0.0), (0.35, 0.3, 0.0), (0.38, 0.5, 0.06)] {
        let mut points = vec![(-20.0, 0.0)];
        for stair in 0..10 {
            let (x, y) = (stair as f32 * tread, stair as f32 * rise);
            points.extend([(x, y), (x, y + rise - 2.0 * bevel), (x + bevel, y + rise)]);
        }
        points.push((20.0, 10.0 * rise));
        for speed in [1.0, 4.0, 12.0, 420.0] {
            let mut level = Level::empty();
            level.profile(&points);
            let fields = (420.0 / speed) as usize;
            let up = level.play(vec3(-1.0, 0.0, 0.0), Vec3::X * speed, fields);
            assert_near(end(&up), [6.0, 10.0 * rise, 0.0], 0.1);
            let down = level.play(end(&up), Vec3::NEG_X * speed, fields);
            assert_near(end(&down), [-1.0, 0.0, 0.0], 0.1);
            assert!(always_grounded(&up) && always_grounded(&down), "rise {rise} at {speed}");
        }
    }
}

#[test]
fn gentle_slopes_are_held_and_steep_ones_slid_down() {
    for (degrees, walkable) in [(10.0_f32, true), (49.0, true), (52.0, false), (75.0, false)] {
        let gradient = degrees.to_radians().tan();
        let mut level = Level::empty();
        level.profile(&[(-20.0, 0.0), (0.0, 0.0), (20.0, 20.0 * gradient)]);
        let up = level.play(vec3(-1.0, 0.0, 0.0), Vec3::X * 5.0, 60);
        let dropped = level.play(vec3(3.0, 3.0 * gradient + 1.5, 0.0), Vec3::ZERO, 200);
        if walkable {
            assert!((end(&up).x - 4.0).abs() < 0.01 && (end(&dropped).x - 3.0).abs() < 1e-4, "{degrees}");
            assert!(always_grounded(&level.play(end(&up), Vec3::NEG_X * 30.0, 20)), "{degrees}");
        } else {
            assert!(end(&up).y < 0.01 && end(&dropped).y < 0.01, "{degrees}: {} {}", end(&up), end(&dropped));
        }
        assert!(always_grounded(&up));
    }
}

#[test]
fn a_cliff_is_fallen_from_and_not_snapped_down() {
    let mut level = Level::flat();
    level.block([-5.0, 0.0, -5.0], [0.0, 1.5, 5.0]);
    let moves = level.play(vec3(-1.0, 1.5, 0.0), Vec3::X * 4.0, 60);
    assert!(moves.iter().filter(|moved| moved.ground.is_none()).count() > 12);
    assert_near(end(&moves), [3.0, 0.0, 0.0], 0.02);
}

#[test]
fn the_bottom_of_a_steep_pit_is_ground() {
    let mut level = Level::empty();
    level.profile(&[(-2.0, 6.0), (0.0, 0.0), (2.0, 6.0)]);
    assert!(level.play(vec3(0.2, 5.0, 0.0), Vec3::ZERO, 120).last().unwrap().ground.is_some());
}

#[test]
fn rolling_ground_is_followed_at_full_speed() {
    let mut level = Level::empty();
    level.mesh(terrain(40, |x, z| (x * 0.7).sin() * 0.8 + (z * 0.5).cos()), Mat4::IDENTITY);
    let start = level.walk(vec3(2.0, 9.0, 2.0), Vec3::NEG_Y * 20.0).pos;
    let moves = level.play(start, vec3(7.0, 0.0, 5.0), 300);
    assert!(always_grounded(&moves));
    assert_near(end(&moves).with_y(0.0), [37.0, 0.0, 27.0], 0.01);
}

#[test]
fn platforms_carry_and_turn_their_riders() {
    for rise in [-0.8, 0.0, 0.9] {
        let mut level = Level::empty();
        let platform = level.block([-3.0, -0.2, -3.0], [3.0, 0.0, 3.0]);
        let mut riders = [vec3(2.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0)].map(|feet| level.walk(feet, Vec3::ZERO).pos);
        let (mut place, mut turned) = (Mat4::IDENTITY, 0.0);
        for field in 1..=50 {
            let t = field as f32;
            place = Mat4::from_rotation_translation(Quat::from_rotation_y(t * 0.02), vec3(0.3, rise, 0.0) * t);
            level.world.place(platform, &place).unwrap();
            for feet in &mut riders {
                // A second move in one field is not carried again.
                let first = level.walk(*feet, Vec3::NEG_Y * 0.01);
                let second = level.walk(first.pos, Vec3::NEG_Y * 0.01);
                assert_eq!(second.touched.map(|touched| touched.0), Some(platform));
                (*feet, turned) = (second.pos, turned + first.turned + second.turned);
            }
        }
        assert_near(place.inverse().transform_point3(riders[0]), [2.0, 0.0, 0.0], 2e-3);
        assert_near(place.inverse().transform_point3(riders[1]), [0.0, 0.0, 1.0], 2e-3);
        assert!((turned - 2.0).abs() < 1e-3);
    }
}

#[test]
fn a_moving_wall_pushes_but_never_through_another() {
    let mut level = Level::flat();
    level.profile(&[(3.0, 0.0), (3.0, 4.0)]);
    let pusher = level.block([-2.0, 0.0, -2.0], [-1.0, 3.0, 2.0]);
    let (mut feet, mut crushed) = (Vec3::ZERO, false);
    for field in 1..=100 {
        level.world.place(pusher, &Mat4::from_translation(Vec3::X * field as f32 * 0.05)).unwrap();
        let moved = level.walk(feet, Vec3::NEG_Y * 0.01);
        (feet, crushed) = (moved.pos, crushed || moved.crushed);
        assert!(feet.x < 2.7 && feet.y.abs() < 0.01, "{feet}");
        if field == 60 {
            assert_near(feet, [2.35, 0.0, 0.0], 5e-3);
            assert!(!crushed);
        }
    }
    assert!(crushed);
}

#[test]
fn a_start_inside_the_floor_comes_out_on_top() {
    let mut level = Level::empty();
    level.profile(&[(-5.0, 0.0), (5.0, 0.0)]);
    for depth in [0.05, 0.35, 0.7] {
        assert_near(level.walk(Vec3::NEG_Y * depth, Vec3::NEG_Y * 0.1).pos, [0.0; 3], 1e-4);
    }
}

#[test]
fn triggers_report_entering_leaving_and_passing_through() {
    let mut level = Level::flat();
    let shape = Rc::new(Shape::cuboid(vec3(2.0, -1.0, -3.0), vec3(6.0, 5.0, 3.0), &level.memory).unwrap());
    let zone = level.world.add(shape, &Mat4::IDENTITY, Kind::Trigger).unwrap();
    let mut feet = Vec3::ZERO;
    for (x, wanted) in [(1.0, [0, 0, 0]), (3.0, [1, 1, 0]), (0.1, [1, 0, 0]), (5.0, [1, 0, 1]), (-20.0, [1, 1, 1])] {
        let moved = level.walk(feet, Vec3::X * x);
        assert_eq!([moved.triggers, moved.entered, moved.left], wanted.map(|count| vec![zone; count]), "{x}");
        assert_near(moved.pos, [feet.x + x, 0.0, 0.0], 1e-4);
        feet = moved.pos;
    }
}

/// A lumpy closed shell of single triangles around `centre`, with slabs and spikes in it.
fn cave(rng: &mut fastrand::Rng, centre: Vec3) -> Level {
    let mut level = Level::empty();
    let radii: Vec<f32> = (0..9 * 12).map(|_| 7.0 + rng.f32() * 9.0).collect();
    let point = |ring: usize, spoke: usize| {
        let (a, b) = (ring as f32 * std::f32::consts::PI / 8.0, (spoke % 12) as f32 * std::f32::consts::PI / 6.0);
        match ring {
            0 | 8 => Vec3::Y * a.cos() * 12.0,
            _ => vec3(a.sin() * b.cos(), a.cos(), a.sin() * b.sin()) * radii[ring * 12 + spoke % 12],
        }
    };
    let quad = |r, s| {
        [[point(r, s), point(r + 1, s), point(r + 1, s + 1)], [point(r, s), point(r + 1, s + 1), point(r, s + 1)]]
    };
    level.mesh((0..96).flat_map(|face| quad(face / 12, face % 12)).collect(), Mat4::from_translation(centre));
    for _ in 0..30 {
        let slab = level.block([-0.5; 3], [0.5; 3]);
        let (scale, at) = (within(rng, 5.0).abs() + 0.01, within(rng, 1.0).normalize() * 10.0);
        level.world.place(slab, &Mat4::from_scale_rotation_translation(scale, any_rotation(rng), centre + at)).unwrap();
    }
    level
}

#[test]
fn random_walks_of_up_to_50_metres_a_step_never_leave_a_closed_level() {
    for seed in 0..24 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let centre = within(&mut rng, if seed % 3 == 0 { 3000.0 } else { 1.0 });
        let mut level = cave(&mut rng, centre);
        let radius = 0.05 + rng.f32() * 0.7;
        level.walker = Walker { radius, height: rng.f32() * 2.5, step: rng.f32(), slope: rng.f32() * 1.5 };
        let mut feet = centre;
        for step in 0..600 {
            let length = [0.05, 0.5, 5.0, 50.0][rng.usize(..4)] * rng.f32();
            let moved = level.walk(feet, (within(&mut rng, 1.0) - Vec3::Y * 0.3).normalize() * length);
            feet = moved.pos;
            let middle = feet + Vec3::Y * radius;
            let inside = level.world.ray(middle, middle - centre, 30.0, 0.0, &Filter::SOLIDS).unwrap().is_some();
            let touching = level.world.overlap_sphere(middle, radius * 0.97, &Filter::SOLIDS).unwrap();
            assert!(inside && touching.is_empty() && !moved.crushed, "seed {seed}, step {step}: {moved:?}");
        }
    }
}

#[test]
fn a_walker_can_always_back_out_of_a_wedge() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut level = Level::flat();
        for side in [-1.0, 1.0] {
            let (apex, mouth) = (vec3(10.0, 0.0, 0.0), vec3(0.0, 0.0, side * (1.0 + rng.f32() * 6.0)));
            let up = vec3(0.0, 4.0, (rng.f32() - 0.5) * 0.8);
            level.mesh(vec![[apex, mouth, mouth + up], [apex, mouth + up, apex + up]], Mat4::IDENTITY);
        }
        let stuck = level.play(Vec3::ZERO, Vec3::X * 9.0, 120);
        assert!(stuck[110].pos.distance(end(&stuck)) < 2e-3, "seed {seed} trembles");
        let free = end(&level.play(end(&stuck), Vec3::NEG_X * 6.0, 30));
        assert!((end(&stuck).x - free.x - 3.0).abs() < 0.02, "seed {seed}");
    }
}

#[test]
fn a_walker_can_back_down_a_ramp_that_meets_a_sloping_roof() {
    let mut level = Level::flat();
    level.profile(&[(0.0, 0.0), (10.0, 6.0)]);
    level.profile(&[(0.0, 3.2), (10.0, 6.2)]);
    let stuck = end(&level.play(Vec3::NEG_X, Vec3::X * 5.0, 120));
    let back = level.play(stuck, Vec3::NEG_X * 5.0, 30);
    assert!(always_grounded(&back) && (stuck.x - end(&back).x - 2.5).abs() < 0.02, "{stuck} to {}", end(&back));
}

#[test]
fn bad_numbers_are_named() {
    let mut level = Level::flat();
    let mut error = |motion, walker| level.world.walk(Vec3::ZERO, motion, &walker, &[]).unwrap_err().to_string();
    assert_eq!(
        error(Vec3::NAN, Walker::default()),
        "the motion is not a finite number; look for a division by zero, or a zero vector that was normalised"
    );
    assert_eq!(
        error(Vec3::X, Walker { slope: 45.0, ..Walker::default() }),
        "slope is 45, but must be from 0 to 1.57 radians; write math.rad(45) for 45 degrees"
    );
    assert!(level.walk(Vec3::ZERO, Vec3::splat(1e30)).pos.is_finite());
}

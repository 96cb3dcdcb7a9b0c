use super::run;
use crate::support::{assert_has, error, lua};

#[test]
fn quats_turn_as_rot_does() {
    run("local X, Y, Z, quarter = vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), math.pi / 2
        near(quat.angles(quarter) * Z, X)
        near(quat.angles(vec3(quarter, quarter, quarter)) * X, X) -- roll to Y, pitch to Z, yaw to X
        near(quat.angles(vec3(0.3, -2, 1)):angles(), vec3(0.3, -2, 1))
        near((quat.axis(Y * 9, quarter) * quat.axis(X, quarter)) * Y, X)
        near(quat.angles(1):inverse() * (quat.angles(1) * Z), Z)
        near(quat.angles(3):slerp(-3, 0.5) * Z, -Z)
        near(quat.angles(0.25):angle_to(1), 0.75)
        for _, dir in { X, Y, -Y, -Z, vector.normalize(vec3(1, 2, 3)) } do
          near(quat.look(dir * 5) * Z, dir)
          near(quat.between(Z, dir) * Z, dir)
        end
        assert(quat.look(vector.zero) == quat() and quat(0, 0, 0, 2).w == 1)");
    assert_eq!(lua("print(quat())"), "quat(0, 0, 0, 1)");
    assert_has(&error("local _ = vec3(1, 0, 0) * quat()"), "write quat * vec3 to turn a vector");
    assert_has(&error("quat.angles('left')"), "`angles` must be a yaw, a vec3 of angles or a quat");
}

#[test]
fn transforms_join_and_undo() {
    run("local parent = transform(vec3(10, 0, 0), { rot = math.pi / 2, scale = 2 })
        local both = parent * transform(vec3(0, 0, 1))
        near(both.pos, vec3(12, 0, 0))
        near(both.scale, vector.one * 2)
        near(both.rot:angles(), vec3(0, math.pi / 2, 0))
        near(both:direction(vec3(0, 0, 1)), vec3(2, 0, 0))
        near(both:inverse() * (both * vec3(1, 2, 3)), vec3(1, 2, 3))");
    assert_has(&error("transform(nil, { scale = 0 }):inverse()"), "is a scale zero?");
}

#[test]
fn noise_is_smooth_seeded_and_can_repeat() {
    run("for _, kind in { 'smooth', 'ridged', 'cells' } do
          local low, high, differs = 1, -1, 0
          for i = 1, 500 do
            local at, how = vec3(i % 25, i // 25 - 9, 0) * 0.375, { kind = kind, tile = 8, octaves = 2 }
            local value = noise(at, how)
            low, high = math.min(low, value), math.max(high, value)
            near(noise(at + vec3(8, -16, 0), how), value)
            near(noise(at + vec3(0.002, 0, 0), how), value, 0.03)
            how.seed = 1
            differs += if noise(at, how) ~= value then 1 else 0
          end
          assert(low >= -1 and high <= 1 and high - low > 0.8 and differs > 490, `{kind} {low} {high} {differs}`)
        end
        assert(noise(1) ~= noise(2) and math.abs(noise(1e30)) <= 1)");
}

#[test]
fn every_ease_runs_from_0_to_1_without_a_jump() {
    run("for _, curve in string.split('quad cubic quart quint sine expo circ back elastic bounce', ' ') do
          for _, form in { 'in_', 'out_', 'in_out_' } do
            assert(ease(form .. curve, -1) == 0 and ease(form .. curve, 1) == 1)
            for i = 1, 1000 do near(ease(form .. curve, i / 1000), ease(form .. curve, (i - 1) / 1000), 0.05) end
          end
        end
        near(ease('in_quad', 0.5), 0.25) near(ease('out_cubic', 0.5), 0.875) near(ease('out_bounce', 4 / 11), 1)");
    assert_has(&error("ease('out_bonce', 0)"), "did you mean `out_bounce`?");
}

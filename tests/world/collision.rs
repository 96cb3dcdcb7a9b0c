use super::run;
use crate::support::{assert_has, error};

#[test]
fn a_ray_tells_where_and_what_it_hit() {
    run("local world = collide.new_world()
        local model = gfx.new_model { positions = { vec3(-1, 0, -1), vec3(0, 0, 1), vec3(1, 0, -1) } }
        local body = world:add(model, vec3(5, 1, 0), { scale = 4, rot = math.pi, tag = 'ledge' })
        local hit = world:ray(vec3(8, 4, 3), vec3(0, -0.01, 0), 10)
        near(hit.pos, vec3(8, 1, 3)) near(hit.normal, vec3(0, 1, 0)) near(hit.distance, 3)
        assert(rawequal(hit.body, body) and body.tag == 'ledge')
        assert(not world:ray(vec3(8, 4, 3), vec3(0, -100, 0), 2.9))
        assert(not world:ray(vec3(8, 4, 3), vec3(0, -1, 0), math.huge, { ignore = body }))
        model:free()
        assert(world:ray(vec3(8, 4, 3), vec3(0, -1, 0)))");
}

#[test]
fn a_body_outlives_its_world_quietly() {
    run("local kept, freed = collide.new_world():add_sphere(vector.zero, 1), collide.new_world()
        local other = freed:add_sphere(vector.zero, 1)
        freed:free() freed:free() collectgarbage()
        for _, body in { kept, other } do body:set { pos = vector.one } assert(body.pos == vector.one) end");
}

#[test]
fn a_body_can_be_moved_turned_off_and_removed() {
    run("local world = collide.new_world()
        local body = world:add_sphere(vector.zero, 1)
        local function count(x) return #world:overlap_sphere(vec3(x, 0, 0), 0.1) end
        body:set { pos = vec3(5, 0, 0) }
        body:set { scale = 2 }
        assert(count(0) == 0 and count(6.5) == 1 and world:overlap_box(vec3(5, 2, 0), vector.one)[1] == body)
        body:set { enabled = false } assert(count(5) == 0)
        body:set { enabled = true } assert(count(5) == 1)
        body:remove() body:remove() assert(count(5) == 0)
        local ok, problem = pcall(body.set, body, { pos = vector.zero })
        assert(not ok and problem:find('this body was removed from its world'))");
}

#[test]
fn a_move_reports_ground_walls_and_triggers() {
    run("local world, ground = floor()
        world:add_box(vec3(3, 1, 0), vec3(1, 2, 9))
        local coin = world:add_sphere(vec3(1, 1, 0), 0.2, { trigger = true })
        local pos, hit = world:move(vector.zero, vec3(9, -1, 0), { radius = 0.5, height = 2, step = 0.3, slope = 0.7 })
        near(pos, vec3(2, 0, 0), 0.003) near(hit.ground_normal, vec3(0, 1, 0)) near(hit.wall_normal, vec3(-1, 0, 0))
        assert(hit.ground == true and hit.wall == true and hit.ceiling == false and hit.body == ground)
        assert(hit.entered[1] == coin and hit.left[1] == coin and #hit.triggers == 1)");
}

#[test]
fn worlds_give_their_memory_back_and_share_a_models_shape() {
    run("local model = require('sdk/shapes').sphere(1, { sides = 100 })
        local before, world = sys.stats().model_used, collide.new_world()
        world:add(model)
        local one = sys.stats().model_used
        for i = 1, 10 do world:add(model, vec3(i, 0, 0)) end
        assert(one - before > 300000 and sys.stats().model_used == one)
        world:free()
        assert(sys.stats().model_used == before)
        for _ = 1, 2000 do collide.new_world():add_box(vector.zero, vector.one) end");
    assert_has(
        &error("local world = collide.new_world() for i = 1, 1e6 do world:add_box(vector.zero, vector.one) end"),
        "no room in model memory",
    );
}

#[test]
fn a_flat_shaded_level_of_50_000_triangles_fits_beside_its_mesh() {
    run("local positions = {}
        for cell = 0, 24999 do
          for _, corner in { vec3(0, 0, 0), vec3(0, 0, 1), vec3(1, 0, 0), vec3(1, 0, 0), vec3(0, 0, 1), vec3(1, 0, 1) } do
            local at = corner + vec3(cell % 200, 0, cell // 200)
            table.insert(positions, at + vec3(0, math.sin(at.x) * math.cos(at.z), 0))
          end
        end
        local world, model = collide.new_world(), gfx.new_model { positions = positions }
        world:add(model)
        assert(model.triangles == 50000 and world:ray(vec3(150, 5, 100), vec3(0, -1, 0)))");
}

#[test]
fn a_body_follows_its_model_through_a_reload() {
    use polywob_console::Config;
    let (folder, floor) = (crate::support::Folder::new(), |y| format!("v -9 {y} -9\nv 0 {y} 9\nv 9 {y} -9\nf 1 2 3\n"));
    folder.write("floor.obj", floor(1)).write(
        "main.lua",
        "local world = collide.new_world() world:add(gfx.model('floor.obj'))
        function _update() print(world:ray(vec3(0, 50, 0), vec3(0, -1, 0)).pos.y) end",
    );
    let mut rig = crate::support::Rig::start(polywob_cart::Cart::open(folder.path("")).unwrap(), Config::default());
    rig.step(1);
    folder.write("floor.obj", floor(25));
    rig.console.reload();
    assert_eq!(rig.step(1).printed, "1\n25\n");
}

#[test]
fn mistakes_name_their_remedy() {
    let fault = |call: &str| error(&format!("local world, zero = collide.new_world(), vector.zero\nworld:{call}"));
    assert_has(&fault("move(zero, zero, { raduis = 1 })"), "main.lua:2: World:move: there is no option `raduis`; did");
    assert_has(&fault("move(zero, zero, { slope = 45 })"), "write math.rad(45) for 45 degrees");
    assert_has(&fault("move(zero, vector.normalize(zero))"), "`motion` must be a vec3 of finite numbers");
    assert_has(&fault("add('level.glb')"), "`model` must be a Model, not the string \"level.glb\"");
    assert_has(&fault("add_box(zero, vector.one, { scale = 0 })"), "a body's scale is zero");
}

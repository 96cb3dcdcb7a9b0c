//! The debug views show how a frame was drawn, and change neither its pixels nor its cost.

use glam::Vec3;
use polywob_gpu::{DebugView, DepthMode, Mesh, Rgb, Rgb555, Ticks, Vertex};
use polywob_scene::{Item, Material, Scene, Space};

/// The frame, its cost, and the debug view over it, for two triangles that overlap.
fn frame(view: Option<DebugView>) -> (Vec<u16>, Ticks, Vec<u16>) {
    let mut scene = Scene::new(DepthMode::Buffer, 8);
    scene.set_debug_view(view);
    let corners = [(0.0, 0.0), (100.0, 0.0), (0.0, 100.0), (50.0, 0.0), (0.0, 50.0)];
    let vertices = corners.map(|(x, y)| Vertex { position: Vec3::new(x, y, 0.0), ..Vertex::default() });
    let mesh = Mesh::new(&vertices, vec![[0, 1, 2], [0, 3, 4]]).unwrap();
    scene.submit(&Item { space: Space::Backdrop, ..Item::new(mesh.blocks(), mesh.triangles(), &Material::default()) });
    let (ticks, mut pixels) = (scene.present().ticks, vec![0; 320 * 240]);
    scene.read_frame(&mut pixels);
    let mut shown = pixels.clone();
    scene.show_debug_view(&mut shown);
    (pixels, ticks, shown)
}

#[test]
fn overdraw_counts_the_triangles_over_each_pixel() {
    let (plain, (pixels, ticks, shown)) = (frame(None), frame(Some(DebugView::Overdraw)));
    assert!(pixels == plain.0 && ticks == plain.1);
    let [once, twice] = [0, 1].map(|count| Rgb555::from(Rgb::hex(DebugView::HEAT[count])).0 & 0x7fff);
    assert_eq!([10, 40, 70].map(|at| shown[at * 320 + at]), [twice, once, 0]);
}

#[test]
fn a_wireframe_marks_edges_and_dims_the_rest() {
    let (.., shown) = frame(Some(DebugView::Wireframe));
    assert_eq!([10, 25, 40, 50].map(|at| Rgb555(shown[at * 320 + at]).channels()[1]), [15, 31, 15, 31]);
}

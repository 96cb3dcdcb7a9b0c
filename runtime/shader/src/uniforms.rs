//! The numbers that are the same for a whole draw, in the one order that both the compiler and the unit follow.

use glam::Vec3;

use crate::host::TEXTURE_SLOTS;
use crate::settings::{Dither, Filtering, Lighting, Scene, Shadows, Surface};

/// Receives the uniforms: their names when compiling, and their values when drawing.
pub trait Visitor {
    fn number(&mut self, name: &'static str, value: f32);
    fn flag(&mut self, name: &'static str, value: bool);
    fn vector(&mut self, name: &'static str, value: Vec3);
    /// Starts a table.
    fn open(&mut self) {}
    /// Ends a table. One with an empty name is the next item of a list.
    fn close(&mut self, _name: &'static str) {}
}

impl Visitor for Vec<f32> {
    fn number(&mut self, _: &'static str, value: f32) {
        self.push(value);
    }

    fn flag(&mut self, _: &'static str, value: bool) {
        self.push(u8::from(value).into());
    }

    fn vector(&mut self, _: &'static str, value: Vec3) {
        self.extend(value.to_array());
    }
}

/// Visits every uniform but the shader's own properties, which follow.
pub fn visit(to: &mut impl Visitor, scene: &Scene, surface: &Surface, sizes: &[Option<[u16; 2]>], filtering: bool) {
    to.number("time", scene.time);
    to.flag("filtering", filtering);
    visit_scene(to, scene);
    visit_surface(to, surface);

    to.open();
    for slot in 0..TEXTURE_SLOTS {
        let size = sizes.get(slot).copied().flatten();
        let [width, height] = size.unwrap_or([1, 1]);
        to.open();
        to.flag("present", size.is_some());
        to.number("width", width.into());
        to.number("height", height.into());
        to.close("");
    }
    to.close("textures");
}

fn visit_scene(to: &mut impl Visitor, scene: &Scene) {
    to.open();
    to.vector("position", scene.view.eye);
    to.vector("right", scene.view.right);
    to.vector("up", scene.view.up);
    to.vector("forward", scene.view.forward);
    to.vector("center", scene.view.center.extend(0.0));
    to.number("focal", scene.view.focal);
    to.close("camera");

    to.vector("ambient", scene.ambient);
    to.vector("fog_color", scene.fog_color);
    to.flag("shadows", scene.shadows);
}

fn visit_surface(to: &mut impl Visitor, surface: &Surface) {
    to.open();
    to.flag("unlit", surface.lighting == Lighting::Unlit);
    to.flag("lit_by_pixel", surface.lighting == Lighting::Pixel);
    to.flag("lit_by_texel", surface.lighting == Lighting::Texel);
    to.flag("bilinear", surface.filtering == Filtering::Bilinear);
    to.flag("three_point", surface.filtering == Filtering::ThreePoint);
    to.number("cap", surface.cap.into());
    to.flag("quantises", surface.quantises());
    to.number("levels", surface.levels.into());
    to.number("brighten", surface.brighten);
    to.flag("dithers", surface.dither != Dither::Off);
    to.flag("dithers_texels", surface.dither == Dither::Texel);
    to.number("cel", surface.cel.into());
    to.flag("shines", surface.specular != Vec3::ZERO);
    to.vector("specular", surface.specular);
    to.number("reflection", surface.reflection);
    to.flag("shadowed", surface.shadows != Shadows::Off);
    to.flag("shadowed_by_texel", surface.shadows == Shadows::Texel);
    to.close("material");
}

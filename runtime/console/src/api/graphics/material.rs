//! `gfx.new_material`, and changing a material.

use std::cell::{Ref, RefCell};
use std::ops::RangeInclusive;

use polywob_gpu::{DepthUse, HEIGHT, Rgb, Sides, Snap, Texture, Wrap};
use polywob_scene::{Material, Order, PropertyValue, ShaderHandle};
use polywob_shader::{Dither, Filtering, Lighting, PropertyKind, Shadows};

use super::{blend, pair, unless_off};
use crate::api::art::TextureObject;
use crate::bind::{Api, Call, Error, Field, Object, Result, Table, Value, remedy};
use crate::vm::Charge;

/// A material as carts hold it.
pub struct MaterialObject(Box<RefCell<Material>>, Charge);

impl Object for MaterialObject {
    const NAME: &'static str = "Material";
}

impl Object for ShaderHandle {
    const NAME: &'static str = "Shader";
}

impl MaterialObject {
    fn new(call: &Call, material: Material) -> Self {
        let charge = Charge::new(call, bytes(&material));
        Self(Box::new(material.into()), charge)
    }

    /// The material, unless it holds a texture that has been freed.
    pub fn usable(&self) -> Result<Ref<'_, Material>> {
        let material = self.0.borrow();
        material.textures().try_for_each(Texture::ensure_live)?;
        Ok(material)
    }
}

/// What a material takes outside Lua's heap.
fn bytes(material: &Material) -> usize {
    size_of::<Material>()
        + material.properties.iter().map(|property| size_of_val(property) + property.0.len()).sum::<usize>()
}

pub fn install(api: &mut Api) {
    api.function("gfx.new_material", |_, call| {
        call.ret(MaterialObject::new(call, changed(Material::default(), &call.arg(1, "options"))?))
    });
    api.class::<MaterialObject>()
        .method("set", |_, call| {
            let MaterialObject(material, charge) = call.this()?;
            let new = changed(material.borrow().clone(), &call.arg(2, "options"))?;
            charge.set(call, bytes(&new));
            material.replace(new);
            Ok(())
        })
        .method("copy", |_, call| {
            let material = call.this::<MaterialObject>()?.0.borrow().clone();
            call.ret(MaterialObject::new(call, changed(material, &call.arg(2, "options"))?))
        });
}

const WRAPS: [(&str, Wrap); 3] = [("repeat", Wrap::Repeat), ("clamp", Wrap::Clamp), ("mirror", Wrap::Mirror)];
const SIDES: [(&str, Sides); 3] = [("front", Sides::Front), ("back", Sides::Back), ("both", Sides::Both)];
const DEPTHS: [(&str, DepthUse); 3] = [("write", DepthUse::Write), ("test", DepthUse::Test), ("off", DepthUse::Ignore)];
const DITHERS: [(&str, Dither); 3] = [("screen", Dither::Screen), ("texel", Dither::Texel), ("off", Dither::Off)];
const SHADOWS: [(&str, Shadows); 3] = [("pixel", Shadows::Pixel), ("texel", Shadows::Texel), ("off", Shadows::Off)];
const FILTERS: [(&str, Filtering); 3] =
    [("nearest", Filtering::Nearest), ("bilinear", Filtering::Bilinear), ("three_point", Filtering::ThreePoint)];
const ORDERS: [(&str, Order); 4] =
    [("sky", Order::SKY), ("opaque", Order::OPAQUE), ("decal", Order::DECAL), ("blended", Order::BLENDED)];
const LIGHTINGS: [(&str, Lighting); 5] = [
    ("gouraud", Lighting::Gouraud),
    ("unlit", Lighting::Unlit),
    ("flat", Lighting::Flat),
    ("pixel", Lighting::Pixel),
    ("texel", Lighting::Texel),
];

/// Reads one option into a material.
type Setter = fn(&mut Material, &Field) -> Result;

macro_rules! options {
    ($material:ident, $field:ident; $($name:literal: $place:expr => $value:expr;)*) => {
        [$(($name, |$material, $field| {
            $place = $value;
            Ok(())
        })),*]
    };
}

/// Every option, in the order in which they are applied.
const OPTIONS: [(&str, Setter); 32] = options! {
    m, f;
    "texture": m.texture => Some(unless_off(f, texture)?);
    "color": m.color => Some(f.get()?);
    "emissive": m.emissive => Some(f.get()?);
    "wrap": m.wrap => Some(f.choice(&WRAPS)?);
    "tiling": m.tiling => pair(f)?.as_vec2();
    "offset": m.offset => f.get()?;
    "affine": m.affine => f.within(0.0..=1.0)?;
    "filter": m.surface.filtering => f.choice(&FILTERS)?;
    "max_size": m.surface.cap => count(f, 1..=256)? as u16;
    "snap": m.snap => unless_off(f, snap)?.unwrap_or_default();
    "levels": m.surface.levels => f.whole(2..=32)? as u8;
    "brighten": m.surface.brighten => f.within(0.0..=1.0)?;
    "dither": m.surface.dither => mode(f, &DITHERS)?;
    "lighting": m.lighting => Some(f.choice(&LIGHTINGS)?);
    "cel": m.surface.cel => count(f, 0..=32)? as u8;
    "specular": m.surface.specular => unless_off(f, Field::get)?.unwrap_or(Rgb::BLACK).to_vec3();
    "gloss": m.gloss => f.within(1.0..=1024.0)?;
    "cubemap": m.cubemap => unless_off(f, cubemap)?;
    "reflection": m.surface.reflection => f.within(0.0..=1.0)?;
    "shadows": m.surface.shadows => mode(f, &SHADOWS)?;
    "cast_shadow": m.casts_shadow => f.get()?;
    "fog": m.fog => f.get()?;
    "blend": m.blend => Some(blend(f)?);
    "opacity": m.opacity => Some(f.get::<f32>()?.clamp(0.0, 1.0));
    "sides": m.sides => Some(f.choice(&SIDES)?);
    "order": m.order => unless_off(f, order)?;
    "depth": m.depth => Some(mode(f, &DEPTHS)?);
    "depth_bias": m.depth_bias => f.within(-0.5..=1.0)?;
    "outline": m.outline.width => unless_off(f, |f| f.within(0.0..=1000.0))?.unwrap_or(0.0);
    "outline_color": m.outline.color => f.get()?;
    "shader": m.shader => unless_off(f, Field::get::<&ShaderHandle>)?.cloned();
    "properties": () => set_properties(m, *f)?;
};

/// The material with these options set.
fn changed(mut material: Material, options: &Field) -> Result<Material> {
    let had_cubemap = material.cubemap.is_some();
    let fields = options.options(OPTIONS.map(|(name, _)| name))?;
    let given = || fields.iter().zip(OPTIONS).filter(|(field, _)| !field.is_nil());
    given().try_for_each(|(field, (_, set))| set(&mut material, field))?;
    let strength_given = given().any(|(field, _)| field.name == "reflection");
    match (material.cubemap.is_some(), strength_given) {
        (true, false) if !had_cubemap => material.surface.reflection = 0.5,
        (false, true) if material.surface.reflection > 0.0 => {
            return Err(Error::new("`reflection` needs a `cubemap` to show"));
        }
        (false, _) => material.surface.reflection = 0.0,
        (true, _) => {}
    }
    Ok(material)
}

/// One of three choices, of which `true` is the first and `false` the last.
fn mode<T: Copy>(field: &Field, choices: &[(&str, T); 3]) -> Result<T> {
    if let Value::Bool(on) = field.value { Ok(choices[if on { 0 } else { 2 }].1) } else { field.choice(choices) }
}

/// A whole number, or 0 for `false`.
fn count(field: &Field, range: RangeInclusive<u32>) -> Result<u32> {
    Ok(unless_off(field, |field| field.whole(range))?.unwrap_or(0))
}

fn texture(field: &Field) -> Result<Texture> {
    Ok(field.get::<&TextureObject>()?.texture.clone())
}

fn cubemap(field: &Field) -> Result<Texture> {
    let texture = texture(field)?;
    let (width, height) = (texture.width(), texture.height());
    if width % 3 != 0 || height % 2 != 0 {
        return Err(
            field.error(&format!("is {width}x{height}, but must be three faces wide and two high, such as 192x128"))
        );
    }
    Ok(texture)
}

fn snap(field: &Field) -> Result<Snap> {
    let screen = |lines: &Field| Ok(Snap::Screen(HEIGHT as f32 / lines.within(4.0..=HEIGHT as f32)?));
    if let Value::Number(_) = field.value {
        return screen(field);
    }
    let density = |points: &Field| points.within(0.01..=4096.0);
    let spaces = field.options(["screen", "view", "world", "object"])?;
    match spaces.each_ref().map(|space| Some(space).filter(|space| !space.is_nil())) {
        [Some(lines), None, None, None] => screen(lines),
        [None, Some(points), None, None] => density(points).map(Snap::View),
        [None, None, Some(points), None] => density(points).map(Snap::World),
        [None, None, None, Some(points)] => density(points).map(Snap::Object),
        _ => Err(field.error("must name one grid: { screen = lines }, or { view, world or object = points a metre }")),
    }
}

fn order(field: &Field) -> Result<Order> {
    if let Value::Number(_) = field.value { field.get().map(Order) } else { field.choice(&ORDERS) }
}

/// Gives values to properties of the material's shader, from a table of them by name.
pub fn set_properties(material: &mut Material, field: Field) -> Result {
    let shader = material.shader.as_ref().map(ShaderHandle::get);
    let shader = shader.ok_or_else(|| field.error("are those of a shader, and this material has no `shader`"))?;
    field.get::<Table>()?.each_pair(|key, value| {
        let name: &str =
            Field { name: "", value: key }.get().map_err(|_| field.error("go by name, as in { speed = 2 }"))?;
        let Some(property) = shader.properties().iter().find(|property| property.name == name) else {
            let names: Vec<_> = shader.properties().iter().map(|property| property.name.as_str()).collect();
            let remedy = if names.is_empty() { "it has none".into() } else { remedy(name, &names) };
            return Err(Error::new(format!("the shader has no property `{name}`; {remedy}")));
        };
        let field = Field { name, value };
        let value = match (property.kind, value) {
            (PropertyKind::Number, _) => PropertyValue::Number(field.get()?),
            (PropertyKind::Switch, _) => PropertyValue::Number(u8::from(field.get::<bool>()?).into()),
            (PropertyKind::Vector, _) | (PropertyKind::Color, Value::Vector(_)) => PropertyValue::Vector(field.get()?),
            (PropertyKind::Color, _) => PropertyValue::Vector(field.get::<Rgb>()?.to_vec3()),
            (PropertyKind::Texture, _) => PropertyValue::Texture(texture(&field)?),
        };
        material.set_property(name, value);
        Ok(())
    })
}

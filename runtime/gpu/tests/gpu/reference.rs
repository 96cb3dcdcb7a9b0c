//! Random drawing at every SIMD level, against the original's rules worked out one pixel at a time.

use fastrand::Rng;
use glam::{DVec2, I64Vec2};
use polywob_gpu::{
    Bits, Blend, Corner, DepthMode, Painter, Rect, Rgb, Rgb555, SimdLevel, Sprite, Surface, Texels, Texture,
    TextureData, TriangleStyle, Vram,
};

const DITHER: [[i64; 4]; 4] = [[-4, 0, -3, 1], [2, -2, 3, -1], [-3, 1, -4, 0], [3, -1, 2, -2]];

fn random_rgb(rng: &mut Rng) -> Rgb {
    Rgb::hex(rng.u32(..1 << 24))
}

fn random_blend(rng: &mut Rng) -> Option<Blend> {
    Blend::NAMES.get(rng.usize(..6)).map(|named| named.1)
}

fn random_texture(rng: &mut Rng, vram: &Vram) -> Texture {
    let [width, height] = [(); 2].map(|()| if rng.bool() { 1 << rng.u32(..7) } else { rng.u32(1..60) });
    let bits = rng.choice([Bits::Four, Bits::Eight, Bits::Fifteen]).unwrap();
    let indices: Vec<u8> = (0..width * height).map(|_| rng.u8(..) >> if bits == Bits::Four { 4 } else { 0 }).collect();
    let palette: Vec<_> = (0..256).map(|_| Rgb555(if rng.u8(..8) == 0 { 0 } else { rng.u16(..) })).collect();
    let texels = match bits {
        Bits::Four => Texels::Four { indices, palette: palette[..16].into() },
        Bits::Eight => Texels::Eight { indices, palette },
        Bits::Fifteen => Texels::Fifteen(indices.into_iter().map(|index| palette[usize::from(index)]).collect()),
    };
    Texture::new(vram, "random", &TextureData { width, height, texels }).unwrap()
}

fn texel(texture: &Texture, u: i64, v: i64) -> Rgb555 {
    texture.get(u.rem_euclid(texture.width().into()) as i32, v.rem_euclid(texture.height().into()) as i32).unwrap()
}

fn pixel(back: u16, color: [i64; 3], texel: Option<Rgb555>, dither: i64, blend: Option<Blend>) -> u16 {
    if texel.is_some_and(Rgb555::is_transparent) {
        return back;
    }
    let [r, g, b] = [0, 1, 2].map(|channel| {
        let level = texel.map_or(color[channel], |texel| (i64::from(texel.channels()[channel]) * color[channel]) >> 4);
        let (front, back) = (((level + dither).clamp(0, 255) >> 3) as u8, Rgb555(back).channels()[channel]);
        match blend.filter(|_| texel.is_none_or(|texel| texel.0 >= 0x8000)) {
            None => front,
            Some(Blend::Average) => back.midpoint(front),
            Some(Blend::Add) => (back + front).min(31),
            Some(Blend::Subtract) => back.saturating_sub(front),
            Some(Blend::AddQuarter) => (back + front / 4).min(31),
        }
    });
    Rgb555::new(r, g, b).0
}

fn covers(corners: [I64Vec2; 3], at: I64Vec2) -> bool {
    let mut sorted = corners;
    sorted.sort_by_key(|corner| corner.y);
    let [top, middle, bottom] = sorted;
    if at.y < top.y || at.y >= bottom.y {
        return false;
    }
    let edge = |a: I64Vec2, b: I64Vec2| a.x - ((a.x - b.x) * (at.y - a.y)).div_euclid(b.y - a.y);
    let (long, short) = (edge(top, bottom), if at.y < middle.y { edge(top, middle) } else { edge(middle, bottom) });
    (long.min(short)..long.max(short)).contains(&at.x)
}

fn interpolate(p: [I64Vec2; 3], a: [i64; 3], at: I64Vec2) -> i64 {
    let (first, second) = (p[1] - p[0], p[2] - p[0]);
    let slope = (first.perp() * (a[2] - a[0]) - second.perp() * (a[1] - a[0])) * 4096 / first.perp_dot(second);
    let anchor = if p[1].x <= p[0].x { 1 + usize::from(p[2].x <= p[1].x) } else { 2 * usize::from(p[2].x < p[0].x) };
    (4096 * a[anchor] + 2048 + slope.dot(at - p[anchor])) >> 12
}

/// Draws on a surface of random size, pixels and clip, and compares each pixel in the clip with `expected`.
fn check(rng: &mut Rng, draw: impl Fn(&Painter), expected: impl Fn(I64Vec2, u16) -> u16) {
    let (width, height) = (rng.usize(1..90), rng.usize(1..50));
    let before: Vec<u16> = (0..width * height).map(|_| rng.u16(..)).collect();
    let clip = if rng.bool() {
        Rect::new(0, 0, 99, 99)
    } else {
        Rect::new(rng.i32(-9..30), rng.i32(-9..20), rng.i32(0..70), rng.i32(0..40))
    };
    let wanted = before.iter().enumerate().map(|(at, &back)| {
        let (x, y) = ((at % width) as i32, (at / width) as i32);
        if clip.contains(x, y) { expected(I64Vec2::new(x.into(), y.into()), back) } else { back }
    });
    let wanted: Vec<u16> = wanted.collect();
    for level in SimdLevel::all() {
        let mut pixels = before.clone();
        let mut painter = Painter::new(Surface::new(&mut pixels, width)).with_level(level);
        painter.set_clip(clip);
        draw(&painter);
        let wrong = pixels.iter().zip(&wanted).position(|(pixel, wanted)| pixel != wanted);
        assert_eq!(wrong.map(|at| (at % width, at / width)), None, "on {level:?}");
    }
}

#[test]
fn triangles_follow_the_rules() {
    let (mut rng, vram) = (Rng::with_seed(1), Vram::new(DepthMode::Buffer));
    for _ in 0..600 {
        let reach = rng.choice([6, 40, 250]).unwrap();
        let places = [(); 3].map(|()| I64Vec2::new(rng.i64(-reach..reach) + 20, rng.i64(-reach..reach) + 12));
        let corners = places.map(|place| Corner {
            pos: place.as_dvec2(),
            color: random_rgb(&mut rng),
            uv: DVec2::new(rng.u8(..).into(), rng.u8(..).into()),
        });
        let texture = rng.bool().then(|| random_texture(&mut rng, &vram));
        let style = TriangleStyle {
            texture: texture.as_ref(),
            blend: random_blend(&mut rng),
            dither: rng.bool(),
            gouraud: true,
        };
        check(
            &mut rng,
            |painter| painter.triangle(&corners, &style),
            |at, back| {
                if !covers(places, at) {
                    return back;
                }
                let color = [0, 1, 2]
                    .map(|channel| interpolate(places, corners.map(|c| c.color.channels()[channel].into()), at));
                let [u, v] = [0, 1].map(|axis| interpolate(places, corners.map(|c| c.uv[axis] as i64), at));
                let dither = DITHER[at.y as usize % 4][at.x as usize % 4] * i64::from(style.dither);
                pixel(back, color, style.texture.map(|texture| texel(texture, u, v)), dither, style.blend)
            },
        );
    }
}

#[test]
fn sprites_show_each_texel_of_their_source_at_any_whole_scale() {
    let (mut rng, vram) = (Rng::with_seed(2), Vram::new(DepthMode::Buffer));
    for _ in 0..600 {
        let texture = random_texture(&mut rng, &vram);
        let part = Rect::new(rng.i32(-2..9), rng.i32(-2..9), rng.i32(0..40), rng.i32(0..30));
        let src = if rng.bool() { Rect::new(0, 0, texture.width() as i32, texture.height() as i32) } else { part };
        let (corner, scale) =
            (I64Vec2::new(rng.i64(-20..40), rng.i64(-20..30)), rng.choice([1, 1, 1, 2, 3, 7]).unwrap());
        let sprite = Sprite {
            src: Some(src),
            scale: DVec2::splat(scale as f64),
            flip: [rng.bool(), rng.bool()],
            tint: if rng.bool() { Rgb::WHITE } else { random_rgb(&mut rng) }.as_tint(),
            blend: random_blend(&mut rng),
            ..Sprite::at(corner.x as f64, corner.y as f64)
        };
        check(
            &mut rng,
            |painter| painter.sprite(&texture, &sprite),
            |at, back| {
                let [i, j] = (at - corner).div_euclid(I64Vec2::splat(scale)).as_ivec2().to_array();
                let u = if sprite.flip[0] { src.right - 1 - i } else { src.left + i };
                let v = if sprite.flip[1] { src.bottom - 1 - j } else { src.top + j };
                let texel = if src.contains(u, v) { texel(&texture, u.into(), v.into()) } else { Rgb555::TRANSPARENT };
                pixel(back, sprite.tint.channels().map(i64::from), Some(texel), 0, sprite.blend)
            },
        );
    }
}

#[test]
fn glyphs_set_a_square_for_each_bit() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let (rows, scale) = ([(); 9].map(|()| rng.u16(..)), rng.i32(1..5));
        let (x, y) = (rng.i32(-40..40), rng.i32(-20..20));
        check(
            &mut rng,
            |painter| painter.glyph(x, y, &rows, scale, Rgb::WHITE),
            |at, back| {
                let (column, row) = ((at.x as i32 - x).div_euclid(scale), (at.y as i32 - y).div_euclid(scale));
                let set =
                    (0..16).contains(&column) && rows.get(row as usize).is_some_and(|bits| bits >> column & 1 != 0);
                if set { 0xffff } else { back }
            },
        );
    }
}

#[test]
fn textures_keep_their_texels_however_vram_is_churned() {
    let (mut rng, vram) = (Rng::with_seed(4), Vram::new(DepthMode::Buffer));
    let (capacity, mut held) = (vram.free_bytes(), Vec::<(Texture, Rgb555)>::new());
    for _ in 0..2000 {
        let (width, height, color) = (rng.u32(1..=256), rng.u32(1..=256), Rgb555::from(random_rgb(&mut rng)));
        let bits = rng.choice([Bits::Four, Bits::Eight, Bits::Fifteen]).unwrap();
        let fits =
            bits.bytes(width, height) <= capacity - held.iter().map(|(texture, _)| texture.bytes()).sum::<usize>();
        let made = Texture::blank(&vram, "churn", width, height, bits);
        assert_eq!(made.is_ok(), fits);
        if let Ok(texture) = made {
            texture.set_palette(1, &[color]);
            texture.set(width as i32 - 1, height as i32 - 1, color).unwrap();
            held.push((texture, color));
        } else {
            let (texture, color) = held.swap_remove(rng.usize(..held.len()));
            assert_eq!(texel(&texture, -1, -1), color);
        }
    }
    assert_eq!(vram.textures().len(), held.len());
    held.clear();
    assert_eq!(vram.free_bytes(), capacity);
}

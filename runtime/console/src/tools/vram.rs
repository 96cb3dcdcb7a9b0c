//! VRAM, texture by texture.

use glam::DVec2;
use polywob_gpu::{Painter, Rect, Rgb, Sprite, Texture, VRAM_BYTES, Vram};

use super::{BRIGHT, DIM, LINE, size, tail};
use crate::text::{Align, Style};

const LEFT: i32 = 14;
const WIDTH: i32 = 292;
const ROWS: usize = 15;
const PREVIEW: Rect = Rect::new(178, 48, 128, 128);

pub fn draw(painter: &mut Painter, vram: &Vram, selected: &mut usize) {
    painter.clear(Rgb::hex(0x101028).into());
    let mut textures = vram.textures();
    textures.sort_by_key(|texture| std::cmp::Reverse(texture.bytes()));
    *selected = (*selected).min(textures.len().saturating_sub(1));
    Style::new(BRIGHT).draw(painter, &format!("Textures in VRAM: {}", textures.len()), LEFT, 12);
    Style::new(DIM).aligned(Align::Right).draw(painter, &format!("{} free", size(vram.free_bytes())), LEFT + WIDTH, 12);
    draw_map(painter, vram, &textures, *selected);

    let first = selected.saturating_sub(ROWS / 2).min(textures.len().saturating_sub(ROWS));
    for ((index, texture), y) in
        textures.iter().enumerate().skip(first).take(ROWS).zip((PREVIEW.top..).step_by(LINE as usize))
    {
        let style = Style::new(if index == *selected { BRIGHT } else { Rgb::WHITE });
        style.aligned(Align::Right).draw(painter, &size(texture.bytes()), LEFT + 40, y);
        style.draw(painter, &tail(&texture.name(), 19), LEFT + 46, y);
    }
    if let Some(texture) = textures.get(*selected) {
        draw_preview(painter, texture);
    }
    Style::new(DIM).draw(painter, "↑↓ choose     F2 closes", LEFT, 218);
}

/// The whole arena as a bar: the screen's buffers, each texture, and what is free.
fn draw_map(painter: &mut Painter, vram: &Vram, textures: &[Texture], selected: usize) {
    let column = |bytes: usize| LEFT + (bytes * WIDTH as usize / VRAM_BYTES) as i32;
    let span = |from: usize, to: usize, color| {
        painter.rect(Rect::new(column(from), 26, (column(to) - column(from)).max(1), 13), color, None);
    };
    let mut used = vram.used_bytes() - textures.iter().map(Texture::bytes).sum::<usize>();
    span(0, VRAM_BYTES, Rgb::BLACK);
    span(0, used, Rgb::hex(0x484868));
    for (index, texture) in textures.iter().enumerate() {
        span(
            used,
            used + texture.bytes(),
            if index == selected { BRIGHT } else { Rgb::hex([0x3878c0, 0x58a0e0][index % 2]) },
        );
        used += texture.bytes();
    }
    Style::new(Rgb::WHITE).draw(painter, "screen buffers", LEFT + 3, 27);
}

fn draw_preview(painter: &mut Painter, texture: &Texture) {
    for (x, y) in (0..16).flat_map(|y| (0..16).map(move |x| (x, y))) {
        let color = Rgb::hex(if (x + y) % 2 == 0 { 0x303040 } else { 0x202030 });
        painter.rect(Rect::new(PREVIEW.left + x * 8, PREVIEW.top + y * 8, 8, 8), color, None);
    }
    let fit = f64::from(PREVIEW.width()) / f64::from(texture.width().max(texture.height()));
    let scale = DVec2::splat(if fit < 1.0 { fit } else { fit.floor() });
    painter.sprite(texture, &Sprite { scale, ..Sprite::at(PREVIEW.left.into(), PREVIEW.top.into()) });
    let facts = format!(
        "{}×{}, {} bits\n{}",
        texture.width(),
        texture.height(),
        texture.bits() as u32,
        tail(&texture.name(), 60)
    );
    Style { wrap: Some(PREVIEW.width()), ..Style::new(DIM) }.draw(painter, &facts, PREVIEW.left, PREVIEW.bottom + 3);
}

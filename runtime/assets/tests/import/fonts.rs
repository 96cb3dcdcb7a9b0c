//! TrueType and bitmap fonts.

use polywob_assets::{Font, FontOptions};

use crate::Loader;
use crate::more_samples::{BMFONT, nested_truetype, truetype};
use crate::samples::png;

/// The left, top, right and bottom of a character's ink from the pen, and its advance.
fn ink(font: &Font, character: char) -> ([i32; 4], i32) {
    let glyph = font.glyph(character).unwrap().unwrap();
    let places = (0..glyph.src.height()).flat_map(|y| (0..glyph.src.width()).map(move |x| (x, y)));
    let inked = places.filter(|&(x, y)| glyph.texture.get(glyph.src.left + x, glyph.src.top + y).unwrap().0 == 0xffff);
    let boxes = inked.map(|(x, y)| [x + glyph.offset.x, y + glyph.offset.y]).map(|[x, y]| [x, y, x + 1, y + 1]);
    let whole = boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    (whole.unwrap_or_default(), glyph.advance)
}

#[test]
fn a_truetype_font_is_drawn_at_its_size_and_gives_its_vram_back() {
    let mut loader = Loader::new([("a.ttf", truetype())]);
    let font = loader.font("a.ttf", FontOptions { size: Some(8.0), ..FontOptions::default() }).unwrap();
    assert_eq!((font.line_height(), ink(&font, 'A'), font.advance('B')), (8, ([1, 2, 5, 6], 6), None));
    assert!(loader.vram_taken() > 0);
    font.free();
    assert_eq!(loader.vram_taken(), 0);
}

#[test]
fn a_glyph_made_of_a_few_others_is_drawn_and_one_made_of_a_billion_is_left_out() {
    let font = |depth| Loader::new([("a.ttf", nested_truetype(depth))]).font("a.ttf", FontOptions::default()).unwrap();
    assert_eq!(ink(&font(3), 'A'), ([2, 4, 10, 12], 12));
    assert!(font(30).glyph('A').unwrap().is_none());
}

#[test]
fn a_grid_of_black_glyphs_on_white_becomes_white_glyphs_on_nothing() {
    let grid = png(16, 4, |x, y| if (x == 1 || (10..13).contains(&x)) && y > 0 { [0, 0, 0, 255] } else { [255; 4] });
    let mut loader = Loader::new([("a.png", grid)]);
    let options = FontOptions { cell: Some([8, 4]), characters: Some("ié".into()), ..FontOptions::default() };
    let fixed = loader.font("a.png", options.clone()).unwrap();
    assert_eq!([ink(&fixed, 'i'), ink(&fixed, 'é')], [([1, 1, 2, 4], 8), ([2, 1, 5, 4], 8)]);
    let tight = loader.font("a.png", FontOptions { proportional: true, ..options.clone() }).unwrap();
    assert_eq!([ink(&tight, 'i'), ink(&tight, 'é')], [([0, 1, 1, 4], 2), ([0, 1, 3, 4], 4)]);
    assert_eq!(
        loader.font("a.png", FontOptions { characters: Some("abc".into()), ..options }).err().unwrap().to_string(),
        "a.png: it has 2 cells of 8x4, for 3 characters; check `cell` and `characters`"
    );
}

#[test]
fn a_bmfont_loads_as_text_or_as_xml() {
    let tag = |line: &str| {
        let (name, fields) = line.split_once(' ').unwrap();
        let fields =
            if line.contains('"') { fields.into() } else { fields.replace('=', "=\"").replace(' ', "\" ") + "\"" };
        format!("<{name} {fields}/>")
    };
    for text in [BMFONT.to_owned(), format!("<font>{}</font>", BMFONT.lines().map(tag).collect::<String>())] {
        let page = png(4, 4, |x, _| [255, 255, 255, if x == 0 { 0 } else { 255 }]);
        let font = Loader::new([("a.fnt", text.into_bytes()), ("old wood.png", page)])
            .font("a.fnt", FontOptions::default())
            .unwrap();
        assert_eq!((font.line_height(), ink(&font, 'é'), ink(&font, ' ')), (9, ([1, 4, 4, 6], 5), ([0; 4], 3)));
    }
}

//! `gfx.print` and `gfx.measure` in the system font.

use crate::support::{Rig, lua};

/// The columns and rows that text covers.
fn ink(call: &str) -> [usize; 4] {
    let pixels = Rig::new(&format!("function _draw() {call} end")).step(1).pixels();
    let lit = || (0..pixels.len()).filter(|&at| pixels[at] != 0);
    let (columns, rows) = (|| lit().map(|at| at % 320), || lit().map(|at| at / 320));
    [columns().min(), columns().max(), rows().min(), rows().max()].map(Option::unwrap)
}

#[test]
fn text_is_drawn_where_it_is_measured() {
    assert_eq!(lua("print(gfx.measure('HH\\nH')) print(gfx.measure('HH', { scale = 2 }))"), "12\t22\n24\t22");
    assert_eq!(ink("gfx.print('HH', 100, 50)"), [100, 110, 52, 58]);
    assert_eq!(ink("gfx.print('HH', 100, 50, { align = 'center' })"), [94, 104, 52, 58]);
    assert_eq!(ink("gfx.print('HH', 100, 50, { align = 'right', scale = 2 })"), [76, 97, 54, 67]);
    assert_eq!(ink("gfx.print('Éj', 0, 50)")[2..], [50, 60]);
}

#[test]
fn lines_wrap_at_spaces_or_within_a_long_word() {
    assert_eq!(
        lua("print(gfx.measure('HH HH HHH', { wrap = 30 })) print(gfx.measure('HHHHHHH', { wrap = 20 }))"),
        "28\t22\n18\t33"
    );
}

#[test]
fn composed_and_decomposed_accents_look_the_same() {
    let picture = |text| Rig::new(&format!("function _draw() gfx.print('{text}', 9, 9) end")).step(1).pixels();
    assert!(picture("é й") == picture("e\u{301} и\u{306}"));
}

#[test]
fn text_far_off_the_screen_leaves_the_rest_right() {
    assert_eq!(
        ink("gfx.print('H', 1e10, -1e10, { scale = 64 }) gfx.print('H', -1e10, 0) gfx.print('HH', -6, 0)"),
        [0, 4, 2, 8]
    );
}

//! Puffin Point, the platformer.

use super::on_cart;
use crate::support::assert_has;

#[test]
fn a_bot_plays_it_to_its_ending() {
    assert_has(&on_cart("test", "puffin-point", &[]).stdout, "4 passed, 0 failed");
}

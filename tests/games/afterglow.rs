//! Afterglow, the racer.

use super::on_cart;
use crate::support::assert_has;

#[test]
fn a_bot_plays_it_to_its_ending() {
    assert_has(&on_cart("test", "afterglow", &[]).stdout, "5 passed, 0 failed");
}

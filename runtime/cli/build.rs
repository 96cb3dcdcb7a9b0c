//! Prepares what the program embeds.

#[path = "../fixtures.rs"]
mod fixtures;

fn main() {
    fixtures::main();
}

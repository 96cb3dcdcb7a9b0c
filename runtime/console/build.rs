//! Has cargo notice a change to the Lua library, which the console embeds.

fn main() {
    println!("cargo::rerun-if-changed=../../sdk/lib");
}

//! Live reload of Lua: an edit takes effect, and the game's state stays.
//!
//! A file is not run again as a whole, which would reset its variables and repeat its side effects. Instead:
//!
//! 1. As it first loads, [`rewrite::instrument`] has it hand `rom/reload.lua` a getter and a setter for each
//!    file-level local, and a snapshot of each variable's first value.
//! 2. After an edit, [`rewrite::patch`] makes a chunk of the functions, the statements that changed, and those that
//!    depend on something that changed. Its globals lead to those getters and setters, so that old closures and
//!    coroutines share their variables with the new code.
//! 3. A statement that is run again changes only what now comes out differently from its snapshot. So editing
//!    `speed` in `{ pos = start, speed = 5 }` leaves `pos` wherever the game has moved it.
//! 4. The collision bodies that a statement added are removed when it is run again or deleted.

mod outline;
mod rewrite;

use crate::bind::Api;

pub fn install(api: &mut Api) {
    api.function("rom.instrument", |_, call| call.ret(rewrite::instrument(call.get(1, "source")?)))
        .function("rom.patch", |_, call| call.ret(rewrite::patch(call.get(1, "before")?, call.get(2, "after")?)));
}

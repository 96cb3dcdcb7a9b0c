//! MOD and XM modules, through a player that uses only integers.

use std::rc::Rc;

use polywob_spu::{Frame, RATE};
use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

use super::{CUT_OFF, Decoder, Recording, Shape};

/// The share of each side that is heard on the other. Modules pan hard, which is tiring in headphones.
const CROSSFEED: f32 = 0.25;

self_cell::self_cell!(
    struct Player {
        owner: Rc<Module>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
);

struct Playing {
    player: Player,
    /// The length of one pass through the module, and how much of this one is left.
    frames: u64,
    left: u64,
}

pub fn open<E>(name: &str, module: Result<Module, E>) -> Result<Recording, String> {
    let module = Rc::new(module.map_err(|_| CUT_OFF)?);
    let frames = (XmrsPlayer::new(&module, RATE, 0).duration_seconds() * f64::from(RATE)).round() as u64;
    let start = move || -> Result<Box<dyn Decoder>, String> {
        let player = Player::new(module.clone(), |module| XmrsPlayer::new(module, RATE, 0));
        Ok(Box::new(Playing { player, frames, left: frames }))
    };
    Ok(Recording::new(name, Shape { rate: RATE, frames, stereo: true }, Rc::new(start)))
}

impl Decoder for Playing {
    /// The player goes round for ever, from where the module says, so its end is found by counting.
    fn decode(&mut self, out: &mut Vec<Frame>, repeat: Option<f32>) -> Result<bool, String> {
        if self.left == 0 && repeat.is_some() {
            self.left = self.frames;
        }
        let count = self.left.min(256);
        self.left -= count;
        self.player.with_dependent_mut(|_, player| {
            out.extend(std::iter::from_fn(|| player.sample(true)).take(count as usize).map(|(left, right)| {
                let [left, right] = [left, right].map(|sample| f32::from(sample) / 32768.0);
                [left + (right - left) * CROSSFEED, right + (left - right) * CROSSFEED]
            }));
        });
        Ok(!out.is_empty())
    }

    fn own_time(&self) -> Option<f64> {
        Some(self.player.with_dependent(|_, player| player.position_seconds()))
    }
}

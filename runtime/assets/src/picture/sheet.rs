//! The frames and tags of an animated picture.

use std::ops::RangeInclusive;

/// Where an animation's frames lie in its picture. Both lists are empty for a still picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// In order.
    pub frames: Vec<Frame>,
    /// Named runs of frames.
    pub tags: Vec<Tag>,
}

/// One frame of a [`Sheet`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Its left, top, width and height in pixels.
    pub area: [u32; 4],
    /// How long it shows.
    pub milliseconds: u32,
}

/// A named run of frames.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    /// Its name.
    pub name: String,
    /// Its frames, which the sheet has, counting from 0.
    pub frames: RangeInclusive<usize>,
    /// The order in which they play.
    pub direction: Direction,
    /// How many passes it makes before it holds its last frame, or 0 to go on for ever.
    pub repeats: u32,
}

/// The order in which a [`Tag`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// First to last.
    Forward,
    /// Last to first.
    Reverse,
    /// First to last and back.
    PingPong,
    /// Last to first and back.
    PingPongReverse,
}

impl Sheet {
    /// The frame that shows `seconds` into a tag, or into all frames if there is no tag.
    pub fn frame_at(&self, tag: Option<&Tag>, seconds: f64) -> Option<&Frame> {
        let frames = tag.map_or(&self.frames[..], |tag| &self.frames[tag.frames.clone()]);
        let (direction, repeats) = tag.map_or((Direction::Forward, 0), |tag| (tag.direction, tag.repeats));
        let mut cycle: Vec<&Frame> = frames.iter().collect();
        if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
            cycle.reverse();
        }
        // A pass that turns back does not show the frame at the turn again.
        let mut steps = frames.len() as u64 * u64::from(repeats);
        if matches!(direction, Direction::PingPong | Direction::PingPongReverse) && frames.len() > 1 {
            cycle.extend_from_within(1..frames.len() - 1);
            cycle[frames.len()..].reverse();
            steps -= u64::from(repeats.saturating_sub(1));
        }

        // Half a microsecond keeps a time such as 0.3, which is stored a little short, in the right frame.
        let now = (seconds * 1000.0 + 0.0005).max(0.0) as u64;
        let length: u64 = cycle.iter().map(|frame| u64::from(frame.milliseconds)).sum();
        let (rounds, into_round) = (now.checked_div(length)?, now % length);
        let mut end = 0;
        let within = cycle.iter().take_while(|frame| {
            end += u64::from(frame.milliseconds);
            end <= into_round
        });
        let step = rounds.saturating_mul(cycle.len() as u64).saturating_add(within.count() as u64);
        let step = if repeats == 0 { step } else { step.min(steps - 1) };
        Some(cycle[(step % cycle.len() as u64) as usize])
    }

    /// The same frames in the picture scaled from one size to another.
    pub(crate) fn scaled(&self, from: [u32; 2], to: [u32; 2]) -> Self {
        let scale = |frame: &Frame| {
            let [x, y, width, height] = frame.area;
            let [left, right] = [x, x + width].map(|x| x * to[0] / from[0]);
            let [top, bottom] = [y, y + height].map(|y| y * to[1] / from[1]);
            Frame { area: [left, top, right - left, bottom - top], ..*frame }
        };
        Self { frames: self.frames.iter().map(scale).collect(), tags: self.tags.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(direction: Direction, repeats: u32) -> Vec<u32> {
        let frames = (0..4).map(|x| Frame { area: [x, 0, 1, 1], milliseconds: 100 }).collect();
        let (sheet, tag) =
            (Sheet { frames, tags: Vec::new() }, Tag { name: "run".into(), frames: 1..=3, direction, repeats });
        (0..8).map(|step| sheet.frame_at(Some(&tag), f64::from(step) * 0.1).unwrap().area[0]).collect()
    }

    #[test]
    fn tags_play_in_their_direction_as_often_as_they_say() {
        assert_eq!(play(Direction::Forward, 0), [1, 2, 3, 1, 2, 3, 1, 2]);
        assert_eq!(play(Direction::Reverse, 2), [3, 2, 1, 3, 2, 1, 1, 1]);
        assert_eq!(play(Direction::PingPong, 0), [1, 2, 3, 2, 1, 2, 3, 2]);
        assert_eq!(play(Direction::PingPongReverse, 2), [3, 2, 1, 2, 3, 3, 3, 3]);
    }
}

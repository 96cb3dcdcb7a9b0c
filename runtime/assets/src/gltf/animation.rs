//! Animations, kept as their keys.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::rc::Rc;

use polywob_model::{Channel, Clip, Interpolation, Track};

use super::document::Document;
use super::schema::Animation;
use super::tree::Tree;
use crate::error::Result;

/// Reads the file's clips. Those that move something other than a node, such as a material, only take up time.
pub fn read(document: &Document, tree: &Tree) -> Result<Vec<Clip>> {
    let mut times = BTreeMap::new();
    document.root.animations.iter().map(|animation| clip(document, tree, animation, &mut times)).collect()
}

fn clip(
    document: &Document,
    tree: &Tree,
    animation: &Animation,
    all_times: &mut BTreeMap<usize, Rc<[f32]>>,
) -> Result<Clip> {
    let mut clip = Clip { name: animation.name.clone().unwrap_or_default(), duration: 0.0, tracks: Vec::new() };
    let name = clip.name.clone();
    let damaged = |problem: &str| document.damaged(format_args!("the clip \"{name}\" has {problem}"));
    for channel in &animation.channels {
        let keys = document.get(&animation.samplers, channel.sampler, "animation sampler")?;
        if let Entry::Vacant(entry) = all_times.entry(keys.input) {
            let times = document.numbers(keys.input, 1)?;
            if !times.is_sorted() {
                return Err(damaged("keys that go back in time"));
            }
            entry.insert(times.into());
        }
        let times = all_times[&keys.input].clone();
        let Some(&end) = times.last() else { continue };
        clip.duration = clip.duration.max(end);

        let Some(node) = channel.target.node else { continue };
        let node = *document.get(&tree.index_of, node, "node")?;
        let (channel, width) = match (channel.target.path.as_str(), tree.nodes[node].morphs.len()) {
            ("translation", _) => (Channel::Translation, 3),
            ("rotation", _) => (Channel::Rotation, 4),
            ("scale", _) => (Channel::Scale, 3),
            ("weights", count @ 1..) => (Channel::Weights(count), 1),
            _ => continue,
        };
        let interpolation = match keys.interpolation.as_str() {
            "STEP" => Interpolation::Step,
            "CUBICSPLINE" => Interpolation::Cubic,
            _ => Interpolation::Linear,
        };
        let track = Track::new(node, channel, interpolation, times, document.numbers(keys.output, width)?);
        clip.tracks.push(track.ok_or_else(|| damaged("a different number of times and values"))?);
    }
    Ok(clip)
}

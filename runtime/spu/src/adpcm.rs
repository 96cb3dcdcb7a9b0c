//! The chip's sample format: 28 samples in 16 bytes, as 4-bit corrections to one of five predictions.

/// Samples in a block.
pub const BLOCK_SAMPLES: usize = 28;
/// Bytes in a block: the shift and filter, a byte of flags, then the nibbles.
pub const BLOCK_BYTES: usize = 16;

/// The weights, in 64ths, of the previous sample and the one before it.
const FILTERS: [[i32; 2]; 5] = [[0, 0], [60, 0], [115, -52], [98, -55], [122, -60]];

type Block = [u8; BLOCK_BYTES];
/// The previous sample and the one before it.
type History = [i32; 2];

/// Replaces `samples` with what the chip plays after storing them.
pub fn round_trip(samples: &mut [i16]) {
    // Starting from the first sample, not from silence, spares a loop a burst of noise at its seam.
    let mut history = [samples.first().map_or(0, |&first| i32::from(first)); 2];
    for chunk in samples.chunks_mut(BLOCK_SAMPLES) {
        let decoded = decode(&encode(chunk, history), &mut history);
        chunk.copy_from_slice(&decoded[..chunk.len()]);
    }
}

fn predict(filter: usize, history: History) -> i32 {
    (FILTERS[filter][0] * history[0] + FILTERS[filter][1] * history[1] + 32) >> 6
}

fn correct(prediction: i32, nibble: i32, shift: u32) -> i32 {
    (prediction + (nibble << (12 - shift))).clamp(-32768, 32767)
}

fn decode(block: &Block, history: &mut History) -> [i16; BLOCK_SAMPLES] {
    let (shift, filter) = (u32::from(block[0] & 15), usize::from(block[0] >> 4));
    std::array::from_fn(|i| {
        let nibble = i32::from((block[2 + i / 2] << (4 - i % 2 * 4)) as i8 >> 4);
        *history = [correct(predict(filter, *history), nibble, shift), history[0]];
        history[0] as i16
    })
}

/// Picks the filter whose worst miss is least, then the better of the two shifts that come nearest to covering it.
fn encode(samples: &[i16], history: History) -> Block {
    let worst_miss = |filter| {
        let mut history = history;
        samples.iter().fold(0, |worst, &sample| {
            let miss = (i32::from(sample) - predict(filter, history)).unsigned_abs();
            history = [sample.into(), history[0]];
            miss.max(worst)
        })
    };
    let (miss, filter) = (0..FILTERS.len()).map(|filter| (worst_miss(filter), filter)).min().unwrap_or_default();
    let shift = (1..=12).rev().find(|shift| miss <= 7 << (12 - shift)).unwrap_or(0);
    let [coarse, fine] = [shift, (shift + 1).min(12)].map(|shift| quantise(samples, history, filter, shift));
    if fine.0 < coarse.0 { fine.1 } else { coarse.1 }
}

/// The block for one filter and shift, after its squared error.
fn quantise(samples: &[i16], mut history: History, filter: usize, shift: u32) -> (u64, Block) {
    let (mut error, mut block) = (0, [0; BLOCK_BYTES]);
    block[0] = (filter as u8) << 4 | shift as u8;
    for (i, &sample) in samples.iter().enumerate() {
        let prediction = predict(filter, history);
        let nibble = ((((i32::from(sample) - prediction) << shift) + 2048) >> 12).clamp(-8, 7);
        history = [correct(prediction, nibble, shift), history[0]];
        error += u64::from(history[0].abs_diff(sample.into())).pow(2);
        block[2 + i / 2] |= (nibble as u8 & 15) << (i % 2 * 4);
    }
    (error, block)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_decodes_low_nibble_first_through_its_filter() {
        let mut block = [0; BLOCK_BYTES];
        (block[0], block[2]) = (0x14, 0xf7);
        assert_eq!(decode(&block, &mut [0, 0])[..3], [1792, 1680 - 256, 1335]);
    }

    #[test]
    fn a_tone_comes_back_with_little_noise() {
        let tone: Vec<i16> = (0..5000).map(|i| (libm::sin(f64::from(i) * 0.125) * 30000.0) as i16).collect();
        let mut heard = tone.clone();
        round_trip(&mut heard);
        let noise: f64 = tone.iter().zip(&heard).map(|(&a, &b)| f64::from(a.abs_diff(b)).powi(2)).sum();
        let rms = (noise / 5000.0).sqrt();
        assert!(rms > 1.0 && rms < 80.0, "{rms}");
    }
}

//! The second half of pixelation: a small picture, stretched over the frame.
//!
//! This is not a shader, because a shader would read four texels for each pixel. Here each row is stretched once.

use polywob_gpu::Rgb555;
use polywob_shader::Picture;

/// The weights of columns and of rows add up to these, whose product with a 5-bit level just fits in 16 bits.
const WHOLE: [u16; 2] = [64, 32];

/// The two places of the small picture between which one of the large one lies, and the weight of the second.
fn between(at: usize, [small, large]: [usize; 2], smooth: bool, whole: u16) -> ([usize; 2], u16) {
    if !smooth {
        return ([(2 * at + 1) * small / (2 * large); 2], 0);
    }
    let whole = usize::from(whole);
    let place = (((2 * at + 1) * small * whole + large) / (2 * large)).saturating_sub(whole / 2);
    ([place / whole, (place / whole + 1).min(small - 1)], (place % whole) as u16)
}

/// Fills `target`, in rows of `width`, with the nearest pixels of `small`, or with a bilinear mix of them.
pub(super) fn enlarge(small: Picture, smooth: bool, target: &mut [u16], width: usize) {
    let heights = [small.pixels.len() / small.width, target.len() / width];
    let columns: Vec<_> = (0..width).map(|x| between(x, [small.width, width], smooth, WHOLE[0])).collect();
    let mut stretched = [(); 2].map(|()| Row { number: usize::MAX, channels: [(); 3].map(|()| vec![0; width]) });
    for (y, pixels) in target.chunks_exact_mut(width).enumerate() {
        let (numbers, weight) = between(y, heights, smooth, WHOLE[1]);
        for number in numbers {
            stretched[number % 2].stretch(small, number, &columns);
        }
        let [above, below] = numbers.map(|number| &stretched[number % 2].channels);
        pixels.fill(Rgb555::BLACK.0);
        for (shift, (above, below)) in [0, 5, 10].into_iter().zip(above.iter().zip(below)) {
            for ((pixel, above), below) in pixels.iter_mut().zip(above).zip(below) {
                let sum = above * (WHOLE[1] - weight) + below * weight;
                *pixel |= ((sum + WHOLE[0] * WHOLE[1] / 2) / (WHOLE[0] * WHOLE[1])) << shift;
            }
        }
    }
}

/// One row of the small picture at the large one's width.
struct Row {
    number: usize,
    channels: [Vec<u16>; 3],
}

impl Row {
    fn stretch(&mut self, small: Picture, number: usize, columns: &[([usize; 2], u16)]) {
        if std::mem::replace(&mut self.number, number) == number {
            return;
        }
        // With each channel in sixteen bits of its own, one multiplication weighs all three.
        let spread = |pixel: u16| {
            let word = u64::from(pixel);
            word & 0x1f | (word & 0x3e0) << 11 | (word & 0x7c00) << 22
        };
        let (pixels, [reds, greens, blues]) = (&small.pixels[number * small.width..], &mut self.channels);
        for (((&([left, right], weight), red), green), blue) in columns.iter().zip(reds).zip(greens).zip(blues) {
            let sum = spread(pixels[left]) * u64::from(WHOLE[0] - weight) + spread(pixels[right]) * u64::from(weight);
            (*red, *green, *blue) = (sum as u16, (sum >> 16) as u16, (sum >> 32) as u16);
        }
    }
}

//! The composite cable and the video tape.

use polywob_tv::{Settings, Wear};

use crate::photo::{CLEAN, Photo, WHITE, contrast, grey, mean, still};

const RED: u16 = 24;

fn photo(settings: Settings, fields: usize, paint: impl Fn(usize, usize) -> u16) -> Photo {
    Photo::of(&still(settings, fields, paint), [320, 240])
}

/// Settings with one of the tape's five faults.
fn worn(fault: usize, wear: Wear) -> Settings {
    let mut s = CLEAN;
    *[&mut s.tracking, &mut s.jitter, &mut s.warp, &mut s.color_damage, &mut s.noise][fault] = wear;
    s
}

/// How far each line has moved sideways, going by an upright edge.
fn slips(settings: Settings) -> Vec<f32> {
    let photo = photo(settings, 1, |x, _| if x < 160 { WHITE } else { 0 });
    (0..240).map(|y| (130..190).map(|x| f32::from(photo.rgb(x, y)[1]) / 255.0).sum::<f32>() - 30.0).collect()
}

#[test]
fn composite_melts_the_dither() {
    let dither = |x: usize, y: usize| grey(15 + ((x + y) % 2) as u16);
    let line = |bleed| {
        let photo = photo(Settings { bleed, ..CLEAN }, 1, dither);
        (100..140).map(|x| photo.light(x, 100)).collect::<Vec<_>>()
    };
    let (sharp, melted) = (line(0.0), line(1.0));
    assert!(contrast(&sharp) > 0.1 && contrast(&melted) < 0.02);
    assert!((mean(&melted) / mean(&sharp) - 1.0).abs() < 0.02);
}

#[test]
fn colour_bleeds_further_than_brightness() {
    let past_edge =
        |left| photo(Settings { bleed: 1.0, ..CLEAN }, 1, |x, _| if x < 160 { left } else { grey(8) }).rgb(162, 9);
    assert_eq!(past_edge(WHITE), past_edge(grey(8)));
    let [red, green, _] = past_edge(RED);
    assert!(red > green + 15);
}

#[test]
fn dots_crawl_along_coloured_edges_and_nowhere_else() {
    let [first, later] = [1, 9]
        .map(|fields| photo(Settings { dot_crawl: 1.0, ..CLEAN }, fields, |x, _| if x < 160 { RED } else { grey(8) }));
    assert!(contrast(&first.rows(160..161, 0..12)) > 0.3);
    assert_ne!(first.rows(160..161, 0..12), later.rows(160..161, 0..12));
    assert_eq!(first.rows(0..150, 0..12), later.rows(0..150, 0..12));
}

#[test]
fn tracking_tears_one_band_and_its_size_widens_it() {
    let torn = |size| slips(worn(0, Wear { size, ..Wear::new(1.0) })).iter().filter(|slip| slip.abs() > 1.0).count();
    assert!((10..30).contains(&torn(1.0)) && torn(2.0) > torn(1.0) * 3 / 2, "{} and {}", torn(1.0), torn(2.0));
}

#[test]
fn jitter_moves_lines_one_by_one_and_warp_moves_them_together() {
    let steps = |slips: &[f32]| slips.windows(2).map(|pair| (pair[1] - pair[0]).abs()).collect::<Vec<_>>();
    assert!(mean(&steps(&slips(worn(1, Wear::new(1.0))))) > 0.5);
    let in_fours = slips(worn(1, Wear { size: 4.0, ..Wear::new(1.0) }));
    assert!(in_fours.chunks(4).all(|lines| lines[0] == lines[3]));
    let warp = slips(worn(2, Wear::new(1.0)));
    assert!(warp.iter().any(|slip| slip.abs() > 2.0) && steps(&warp).iter().all(|&step| step < 0.6));
}

#[test]
fn colour_damage_stains_grey_and_noise_leaves_it_grey() {
    let tints = |fault| {
        let photo = photo(worn(fault, Wear::new(1.0)), 1, |_, _| grey(16));
        assert!(contrast(&photo.rows(9..10, 0..240)) > 0.05);
        (0..240).map(|y| photo.rgb(9, y)).filter(|[red, green, _]| red.abs_diff(*green) > 2).count()
    };
    assert!(tints(3) > 100);
    assert_eq!(tints(4), 0);
}

#[test]
fn each_fault_follows_its_strength_speed_and_size() {
    let bars = |x: usize, _| [RED, grey(20), 20 << 10][x / 9 % 3];
    let clean = photo(CLEAN, 1, bars);
    for fault in 0..5 {
        let shot = |strength, speed, size, fields| photo(worn(fault, Wear { strength, speed, size }), fields, bars);
        let harm = |photo: Photo| {
            (0..320 * 240)
                .map(|at| (photo.light(at % 320, at / 320) - clean.light(at % 320, at / 320)).abs())
                .sum::<f32>()
        };
        assert!(harm(shot(1.0, 1.0, 1.0, 1)) > 1.5 * harm(shot(0.25, 1.0, 1.0, 1)), "strength of fault {fault}");
        assert!(shot(1.0, 1.0, 1.0, 1) != shot(1.0, 1.0, 3.0, 1), "size of fault {fault}");
        assert!(shot(1.0, 1.0, 1.0, 15) != shot(1.0, 1.0, 1.0, 30), "fault {fault} moves");
        assert!(shot(1.0, 2.0, 1.0, 15) == shot(1.0, 1.0, 1.0, 30), "speed of fault {fault}");
        assert!(shot(1.0, 0.0, 1.0, 15) == shot(1.0, 0.0, 1.0, 30), "fault {fault} stands still");
    }
}

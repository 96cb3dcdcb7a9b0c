//! The flags of `run`, which the shelf and exported games take too.

use std::path::PathBuf;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct Flags {
    /// Run with no window, GPU or audio device, as fast as possible
    #[arg(long)]
    pub headless: bool,
    /// Stop after this many frames [headless default: when the replay ends or the cart quits]
    #[arg(long, value_name = "N")]
    pub frames: Option<u64>,
    /// Seed math.random [default: fresh each time, or 0 when headless]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write a replay of the run
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Take input from a replay
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Keep saves and settings here [default: your data folder, or nowhere when headless]
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// Write the last frame as a 320×240 PNG
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Write the last frame as the TV shows it; this needs a graphics adapter
    #[arg(long, value_name = "FILE")]
    pub tv_screenshot: Option<PathBuf>,
    /// Write the sound as a WAV file
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// Write the run's hash, times and use of the limits as JSON
    #[arg(long, value_name = "FILE")]
    pub stats: Option<PathBuf>,
}

//! Shows the TV in the window, through resizing and the loss of the surface or the device.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use polywob_tv::{Graphics, Renderer, Settings, Signal};
use wgpu::CurrentSurfaceTexture as Acquired;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::Error;

/// The wait between tries to get the graphics back.
const RETRY: Duration = Duration::from_secs(1);

/// The window's picture.
pub struct Display {
    window: Arc<Window>,
    desktop: OwnedDisplayHandle,
    /// `None` while the graphics are lost.
    output: Option<Output>,
    next_try: Instant,
    shown: (Settings, Vec<u16>),
}

impl Display {
    pub fn open(window: &Arc<Window>, desktop: OwnedDisplayHandle) -> Result<Self, Error> {
        let output = Some(Output::open(window, &desktop)?);
        Ok(Self { window: window.clone(), desktop, output, next_try: Instant::now(), shown: Default::default() })
    }

    /// The adapter in use, unless it is lost.
    pub fn graphics(&self) -> Option<&Graphics> {
        self.output.as_ref().map(|output| &output.graphics)
    }

    /// Whether the last drawing was of this picture, with these settings.
    pub fn shows(&self, signal: &Signal) -> bool {
        self.shown.0 == signal.settings() && self.shown.1 == signal.picture()
    }

    /// Draws the signal, if the window can take it now.
    pub fn draw(&mut self, signal: &Signal) {
        // The old surface must be gone before the window can have another.
        self.output.take_if(|output| output.is_lost.load(Ordering::Relaxed));
        if self.output.is_none() && Instant::now() >= self.next_try {
            self.output = Output::open(&self.window, &self.desktop).ok();
            self.next_try = Instant::now() + RETRY;
        }
        self.shown.1.clear();
        if self.output.as_mut().is_some_and(|output| output.draw(&self.window, signal)) {
            self.shown.0 = signal.settings();
            self.shown.1.extend_from_slice(signal.picture());
        }
    }
}

/// All that is made again after a loss.
struct Output {
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    graphics: Graphics,
    format: wgpu::TextureFormat,
    /// The size that the surface is configured for. `None` asks for that to be done again.
    size: Option<[u32; 2]>,
    is_lost: Arc<AtomicBool>,
}

impl Output {
    /// Starting OpenGL as well would slow every launch, so it is tried only when nothing newer works.
    fn open(window: &Arc<Window>, desktop: &OwnedDisplayHandle) -> Result<Self, Error> {
        Self::open_with(window, desktop, wgpu::Backends::PRIMARY)
            .or_else(|error| Self::open_with(window, desktop, wgpu::Backends::SECONDARY).map_err(|_| error))
    }

    fn open_with(window: &Arc<Window>, desktop: &OwnedDisplayHandle, backends: wgpu::Backends) -> Result<Self, Error> {
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(desktop.clone()));
        let instance = Graphics::instance(descriptor, backends);
        let surface = instance.create_surface(window.clone())?;
        let graphics = Graphics::open(&instance, Some(&surface))?;

        let is_lost = Arc::new(AtomicBool::new(false));
        let (on_loss, on_error) = (is_lost.clone(), is_lost.clone());
        graphics.device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        graphics.device.on_uncaptured_error(Arc::new(move |error| {
            if !on_error.swap(true, Ordering::Relaxed) {
                eprintln!("The graphics failed and will be started again: {error}");
            }
        }));

        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let offered = surface.get_capabilities(&graphics.adapter).formats;
        let format = offered.into_iter().find(|format| plain.contains(format)).unwrap_or(plain[0]);
        Ok(Self { renderer: Renderer::new(&graphics, format), surface, graphics, format, size: None, is_lost })
    }

    /// Returns whether a picture was shown.
    fn draw(&mut self, window: &Window, signal: &Signal) -> bool {
        let largest = self.graphics.device.limits().max_texture_dimension_2d;
        let size = <[u32; 2]>::from(window.inner_size()).map(|side| side.min(largest));
        if size.contains(&0) {
            return false;
        }
        if self.size.replace(size) != Some(size) {
            self.configure(size);
        }
        if self.is_lost.load(Ordering::Relaxed) {
            return false;
        }
        match self.surface.get_current_texture() {
            // Some drivers call every frame suboptimal. A change of size, the cause that matters, is seen above.
            Acquired::Success(frame) | Acquired::Suboptimal(frame) => {
                self.renderer.draw(signal, &frame.texture, None);
                window.pre_present_notify();
                self.graphics.queue.present(frame);
                return true;
            }
            Acquired::Outdated => self.size = None,
            Acquired::Lost | Acquired::Validation => self.is_lost.store(true, Ordering::Relaxed),
            Acquired::Timeout | Acquired::Occluded => {}
        }
        false
    }

    fn configure(&self, [width, height]: [u32; 2]) {
        let configuration = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            format: self.format,
            color_space: wgpu::SurfaceColorSpace::default(),
            width,
            height,
            present_mode: wgpu::PresentMode::Fifo,
            desired_maximum_frame_latency: 2,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        };
        self.surface.configure(&self.graphics.device, &configuration);
    }
}

//! Starts the graphics driver, which is the slowest part of a launch.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use polywob_tv::{Graphics, Renderer};
use wgpu::{InstanceDescriptor, TextureFormat};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::Error;

/// The formats that take the TV's encoded output as it is. Nearly every surface offers the first.
const FORMATS: [TextureFormat; 2] = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];

/// An adapter with the TV's passes built on it, and the window's surface.
pub struct Driver {
    pub renderer: Renderer,
    pub surface: wgpu::Surface<'static>,
    pub graphics: Graphics,
    pub format: TextureFormat,
}

impl Driver {
    /// Tries each kind of driver in turn.
    pub fn open(window: &Arc<Window>, desktop: &OwnedDisplayHandle) -> Result<Self, Error> {
        Graphics::first_that_works(|backends| {
            let descriptor = InstanceDescriptor::new_with_display_handle(Box::new(desktop.clone()));
            let instance = Graphics::instance(descriptor, backends);
            let surface = instance.create_surface(window.clone())?;
            let graphics = Graphics::open(&instance, Some(&surface))?;
            let offered = surface.get_capabilities(&graphics.adapter).formats;
            let format = FORMATS.into_iter().find(|format| offered.contains(format)).unwrap_or(FORMATS[0]);
            Ok(Self { renderer: Renderer::new(&graphics, format)?, surface, graphics, format })
        })
    }
}

/// The likeliest driver, starting on another thread while the cart loads and the window opens.
pub struct HeadStart(Option<JoinHandle<Option<(wgpu::Instance, Graphics, Renderer)>>>);

impl HeadStart {
    /// Begins. Call it as soon as it is known that there will be a window.
    pub fn begin() -> Self {
        Self(Some(thread::spawn(|| {
            let instance = Graphics::instance(InstanceDescriptor::new_without_display_handle(), Graphics::BACKENDS[0]);
            let graphics = Graphics::open(&instance, None).ok()?;
            let renderer = Renderer::new(&graphics, FORMATS[0]).ok()?;
            Some((instance, graphics, renderer))
        })))
    }

    /// Waits for the driver, and gives it if it suits the window.
    pub(crate) fn finish(mut self, window: &Arc<Window>) -> Option<Driver> {
        let (instance, graphics, renderer) = self.0.take()?.join().ok()??;
        let surface = instance.create_surface(window.clone()).ok()?;
        let suits = surface.get_capabilities(&graphics.adapter).formats.contains(&FORMATS[0]);
        suits.then_some(Driver { renderer, surface, graphics, format: FORMATS[0] })
    }
}

impl Drop for HeadStart {
    /// A driver may crash if the program ends while it is starting.
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            let _ = thread.join();
        }
    }
}

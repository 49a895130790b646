//! Puts frames in an X11 window from another thread, so that one frame's edges are smoothed while
//! the next is begun. OpenGL would need each copied back twice, and would show it on this thread.

#![expect(unsafe_code, reason = "the engine keeps the window, and lends only its number")]

use crate::render::EdgeFilter;
use crate::render::smoothing::Spared;
use fyrox::raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawWindowHandle, WindowHandle,
    XcbDisplayHandle, XlibWindowHandle,
};
use fyrox::window::Window;
use glam::UVec2;
use softbuffer::{Context, SoftBufferError, Surface};
use std::num::NonZeroU32;
use std::sync::mpsc::{self, Receiver};

pub struct Presenter {
    /// It comes back when the last frame is in the window.
    screen: Receiver<Result<Screen, String>>,
}

struct Screen {
    surface: Surface<X11Window, X11Window>,
    filter: EdgeFilter,
}

#[derive(Clone, Copy)]
struct X11Window(XlibWindowHandle);

impl Presenter {
    /// `None` where the window is not X11's, or does not hold its pixels as BGRA.
    pub fn of(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let window = X11Window(handle);
        let surface = Surface::new(&Context::new(window).ok()?, window).ok()?;
        Some(Self::holding(Ok(Screen { surface, filter: EdgeFilter::default() })))
    }

    /// `fetch` gives the frame's rows from the top, as BGRA. After an error it shows no more.
    pub fn show(
        &mut self,
        size: UVec2,
        fetch: impl FnOnce(&mut [u8]),
        spared: Vec<Spared>,
    ) -> Result<(), String> {
        let mut screen = self.take_screen()?;
        screen.fill(size, fetch).map_err(|error| error.to_string())?;
        let (shown, next) = mpsc::channel();
        self.screen = next;
        rayon::spawn(move || {
            let result = screen.present(&spared).map_err(|error| error.to_string());
            _ = shown.send(result.map(|()| screen));
        });
        Ok(())
    }

    /// Until the last frame is in the window, where it could otherwise land on a later one.
    pub fn wait(&mut self) {
        *self = Self::holding(self.take_screen());
    }

    fn holding(screen: Result<Screen, String>) -> Self {
        let (sender, receiver) = mpsc::channel();
        _ = sender.send(screen);
        Self { screen: receiver }
    }

    fn take_screen(&self) -> Result<Screen, String> {
        self.screen.recv().map_err(|error| error.to_string())?
    }
}

impl Screen {
    fn fill(&mut self, size: UVec2, fetch: impl FnOnce(&mut [u8])) -> Result<(), SoftBufferError> {
        let [width, height] =
            size.to_array().map(|side| side.try_into().unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height)?;
        fetch(bytemuck::cast_slice_mut(&mut self.surface.buffer_mut()?));
        Ok(())
    }

    fn present(&mut self, spared: &[Spared]) -> Result<(), SoftBufferError> {
        // On X11 there is one buffer, which still holds what `fill` put there.
        let mut pixels = self.surface.buffer_mut()?;
        let width = pixels.width().get() as usize;
        self.filter.smooth_in_place(bytemuck::cast_slice_mut(&mut pixels), width, spared);
        pixels.present()?;
        // Asking for it again waits until the server has read it.
        self.surface.buffer_mut().map(drop)
    }
}

impl HasDisplayHandle for X11Window {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        // SAFETY: it holds no pointer. With none, `softbuffer` makes a connection of its own.
        Ok(unsafe { DisplayHandle::borrow_raw(XcbDisplayHandle::new(None, 0).into()) })
    }
}

impl HasWindowHandle for X11Window {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: it is only a number. Once the window has closed, the server answers with an error.
        Ok(unsafe { WindowHandle::borrow_raw(self.0.into()) })
    }
}

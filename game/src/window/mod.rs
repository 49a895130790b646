//! The window, and the three things done in it: playing, taking pictures and measuring frames.

mod bench;
mod clock;
mod driver;
mod front;
mod hud;
mod menu;
mod player;
mod shot;
mod widgets;

pub use bench::Measurements;
pub use clock::Clock;
pub use front::Front;
pub use shot::Sheet;

use crate::error::without_panic;
use crate::{Error, Library, Run};
use driver::{Driver, Task};
use fyrox::dpi::PhysicalSize;
use fyrox::engine::{GraphicsContextParams, executor::Executor};
use fyrox::event_loop::EventLoop;
use fyrox::window::WindowAttributes;
use glam::UVec2;
use image::RgbImage;
use std::cell::RefCell;
use std::io::Write;
use std::rc::Rc;

/// How a run is shown.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    /// In pixels.
    pub size: UVec2,
    pub render_scale: f32,
    pub hud: bool,
    /// Whether the rig's points and the sweeps start out shown.
    pub overlay: bool,
}

/// Plays until the window is closed, and writes a trace if given somewhere to.
pub fn play(
    library: &Library,
    front: Front,
    display: Display,
    trace: Option<Box<dyn Write>>,
) -> Result<(), Error> {
    let player = open(library, display, display.size, true, player::Player::new(front, trace))?;
    player.take().map_or(Ok(()), player::Player::finish)
}

pub fn shot(
    library: &Library,
    run: Run,
    display: Display,
    sheet: Sheet,
) -> Result<RgbImage, Error> {
    // The picture has a buffer of its own, so the window need not fit it.
    let shot = open(
        library,
        display,
        UVec2::new(320, 180),
        false,
        shot::Shot::new(run, display.size, sheet)?,
    )?;
    shot.take().and_then(shot::Shot::finish).ok_or_else(closed_early)
}

/// Plays `ticks` in real time, or else to the end of the run's script.
pub fn bench(
    library: &Library,
    run: Run,
    display: Display,
    ticks: Option<u64>,
) -> Result<Measurements, Error> {
    let bench = open(library, display, display.size, false, bench::Bench::new(run, ticks))?;
    bench.take().and_then(bench::Bench::finish).ok_or_else(closed_early)
}

fn closed_early() -> Error {
    Error::Window("it closed before the frames were drawn".to_owned())
}

/// Runs a task until it or the player closes the window, and hands it back.
fn open<T: Task>(
    library: &Library,
    display: Display,
    size: UVec2,
    vsync: bool,
    task: T,
) -> Result<Rc<RefCell<Option<T>>>, Error> {
    let no_display =
        |_| Error::Window("there is no display, or its libraries are missing".to_owned());
    let event_loop = without_panic(EventLoop::new).map_err(Error::Window)?.map_err(no_display)?;
    let window_attributes = WindowAttributes::default()
        .with_title("Driftlight")
        .with_inner_size(PhysicalSize::new(size.x, size.y));
    let parameters =
        GraphicsContextParams { window_attributes, vsync, ..GraphicsContextParams::default() };

    let mut executor = Executor::from_params(Some(event_loop), parameters.clone());
    // The executor's own engine reads and writes the working directory.
    *executor = library.engine(parameters);
    executor.set_resource_hot_reloading_enabled(false);

    let task = Rc::new(RefCell::new(Some(task)));
    executor.add_plugin(Driver::new(library, display, task.clone())?);
    executor.run();
    Ok(task)
}

//! Opens the window, with the plugin in it.

use super::GamePlugin;
use crate::app::App;
use crate::error::Error;
use crate::level::Run;
use crate::platform::{IS_BROWSER, load_registry, log_to, page, without_panic};
use crate::render::Quality;
use crate::scene::Library;
use crate::window::{Bench, Display, Frames, Measurements, Play, Report, Sheet, Shot, Task};
use crate::{skate, sound};
use fyrox::dpi::{LogicalSize, PhysicalSize, Size};
use fyrox::engine::{GraphicsContextParams, executor::Executor};
use fyrox::event_loop::EventLoop;
use glam::UVec2;
use image::RgbImage;
use std::cell::Cell;
use std::io::Write;
use std::rc::Rc;

/// Plays until the window is closed, and writes a trace if given somewhere to.
pub fn play(
    library: &Library,
    app: App,
    display: Display,
    trace: Option<Box<dyn Write>>,
) -> Result<(), Error> {
    app.saves().data_path("driftlight.log").into_iter().for_each(log_to);
    let failure = Report::default();
    let size = if display.follows_screen_scale {
        LogicalSize::new(display.size.x, display.size.y).into()
    } else {
        in_pixels(display.size)
    };
    open(library, display, size, true, Play::new(app, display, trace, failure.clone()))?;
    failure.take().map_or(Ok(()), |cause| Err(Error::option("--trace", cause)))
}

pub fn shot(
    library: &Library,
    run: Run,
    display: Display,
    sheet: Sheet,
) -> Result<RgbImage, Error> {
    // A picture is the same on any machine.
    let display = Display {
        quality: display.quality.or(Some(Quality::Medium)),
        render_scale: display.render_scale.or(Some(1.0)),
        ..display
    };
    let picture = Report::default();
    let shot = Shot::new(run, display.size, sheet, picture.clone())?;
    // The picture has a buffer of its own, so the window need not fit it.
    open(library, display, in_pixels(UVec2::new(320, 180)), false, shot)?;
    picture.take().ok_or_else(closed_early)
}

/// Plays `ticks` in real time, or else to the end of the run's script. A `stock` run of the same
/// level is then played through the engine's own passes.
pub fn bench(
    library: &Library,
    run: Run,
    stock: Option<Run>,
    display: Display,
    ticks: Option<u64>,
) -> Result<Measurements, Error> {
    if stock.as_ref().is_some_and(|run| run.mode().about().name != skate::ABOUT.name) {
        return Err(Error::option("--stock", "it only applies to skating"));
    }
    let display = Display { render_scale: display.render_scale.or(Some(1.0)), ..display };
    let measurements = Report::default();
    open(
        library,
        display,
        in_pixels(display.size),
        false,
        Bench::new(run, stock, ticks, measurements.clone()),
    )?;
    measurements.take().ok_or_else(closed_early)
}

fn in_pixels(size: UVec2) -> Size {
    PhysicalSize::new(size.x, size.y).into()
}

fn closed_early() -> Error {
    Error::Window("it closed before the frames were drawn".to_owned())
}

/// Runs a task until it or the player closes the window.
fn open(
    library: &Library,
    display: Display,
    size: Size,
    vsync: bool,
    task: impl Task,
) -> Result<(), Error> {
    let no_display =
        |_| Error::Window("there is no display, or its libraries are missing".to_owned());
    let event_loop = without_panic(EventLoop::new).map_err(Error::Window)?.map_err(no_display)?;
    let window_attributes =
        page::window_attributes().with_title("Driftlight").with_inner_size(size);
    let parameters =
        GraphicsContextParams { window_attributes, vsync, ..GraphicsContextParams::default() };

    sound::keep_engine_off_the_device();
    let mut executor = Executor::from_params(Some(event_loop), parameters.clone());
    // The executor's own engine reads and writes the working directory.
    *executor = library.bare_engine(parameters);
    executor.set_resource_hot_reloading_enabled(false);

    let has_context = Rc::new(Cell::new(false));
    let frames = Frames::new(library, display, Box::new(task), has_context.clone())?;
    executor.add_plugin(GamePlugin { frames: Some(frames) });
    let resources = executor.resource_manager.clone();
    // The engine panics when it cannot have a context.
    match without_panic(|| executor.run()) {
        // There it has only begun, and waits for a registry that it cannot fetch.
        Ok(()) if IS_BROWSER => {
            load_registry(&resources);
            Ok(())
        }
        Ok(()) => Ok(()),
        Err(cause) if has_context.get() => Err(Error::Crash(cause)),
        Err(cause) => {
            Err(Error::Window(format!("the graphics driver does not offer OpenGL 3.3 ({cause})")))
        }
    }
}

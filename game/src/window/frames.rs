//! One frame: a task steps its run as far as is due, and the result goes to our render pass.

use super::{AutoQuality, Display, Driver};
use crate::error::Error;
use crate::level::Run;
use crate::render::{
    Caches, Capture, Delivery, DirectPass, Framing, Picture, Quality, Smoothing, StockScene,
    Target, discard_drawing,
};
use crate::scene::Library;
use crate::ui::{Content, Ui};
use fyrox::core::{log::Log, pool::Handle};
use fyrox::engine::GraphicsContext;
use fyrox::event::{Event, WindowEvent};
use fyrox::plugin::PluginContext;
use fyrox::renderer::QualitySettings;
use fyrox::scene::{Scene, SceneContainer};
use fyrox::window::Window;
use glam::UVec2;
use image::RgbaImage;
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use web_time::Instant;

/// Between frames that nobody can see. The clock can make up this much, so the game keeps time.
const HIDDEN_FRAME: Duration = Duration::from_millis(120);

/// Where a task leaves its result, because the engine's loop consumes its plugins.
pub(crate) type Report<Result> = Rc<Cell<Option<Result>>>;

/// What the window is open for.
pub(crate) trait Task: 'static {
    fn window_opened(&mut self, _window: &Window) {}

    fn handle(&mut self, _event: &WindowEvent, _ui: &Ui, _display: &mut Display) {}

    fn has_a_player(&self) -> bool {
        false
    }

    /// Whether drawing would be wasted.
    fn is_hidden(&self, _window: &Window) -> bool {
        false
    }

    /// Steps the run as far as this frame should show. `None` closes the window.
    fn advance(
        &mut self,
        last_frame: LastFrame,
        window: &Window,
        display: &mut Display,
    ) -> Option<NextFrame<'_>>;
}

pub(crate) struct LastFrame {
    /// As it is now, in pixels.
    pub window_size: UVec2,
    pub duration: Duration,
    pub draw_calls: usize,
    pub capture: Option<RgbaImage>,
    pub driver: Rc<Driver>,
    pub quality: Option<Quality>,
}

pub(crate) struct NextFrame<'a> {
    pub run: &'a mut Run,
    /// How far between the last two ticks to draw.
    pub share: f64,
    /// What to write over the picture, which is of its size.
    pub content: Content,
    pub output: Output,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Output {
    Window,
    Capture(Capture),
    /// To the window, through the engine's own passes.
    Stock,
}

pub(crate) struct Frames {
    task: Box<dyn Task>,
    display: Display,
    pass: DirectPass,
    caches: Option<Caches>,
    /// Of our last frame. The engine counts its own.
    draw_calls: usize,
    ui: Ui,
    last_frame: Option<Instant>,
    /// Kept until it changes, because asking X11 for it is a round trip.
    window_size: Option<UVec2>,
    quality: Option<Quality>,
    auto_quality: AutoQuality,
    driver: Rc<Driver>,
    /// The serial of the run last drawn.
    shown: u64,
    has_context: Rc<Cell<bool>>,
    stock: Option<(Handle<Scene>, StockScene)>,
    /// The engine's own, after a frame that we show ourselves. Without it, the engine swaps nothing.
    withheld: Option<GraphicsContext>,
}

impl<'a> NextFrame<'a> {
    /// Of a run with no player.
    pub fn scripted(
        run: &'a mut Run,
        share: f64,
        size: UVec2,
        with_hud: bool,
        output: Output,
    ) -> Self {
        let hud = with_hud.then(|| run.hud(size, &Default::default(), false));
        Self { content: Content { size, ..hud.unwrap_or_default() }, run, share, output }
    }
}

impl std::fmt::Debug for Frames {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Frames").finish_non_exhaustive()
    }
}

impl Frames {
    pub fn new(
        library: &Library,
        display: Display,
        task: Box<dyn Task>,
        has_context: Rc<Cell<bool>>,
    ) -> Result<Self, Error> {
        Ok(Self {
            task,
            display,
            pass: DirectPass::default(),
            caches: None,
            draw_calls: 0,
            ui: Ui::new(library)?,
            last_frame: None,
            window_size: None,
            quality: None,
            auto_quality: AutoQuality::default(),
            driver: Rc::default(),
            shown: 0,
            has_context,
            stock: None,
            withheld: None,
        })
    }

    /// Once there is a window.
    pub fn begin(&mut self, context: &mut PluginContext) {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            Log::verify(graphics.renderer.set_quality_settings(&QualitySettings::low()));
            // A browser that comes back to the page makes a new context, which has none of our buffers.
            (self.caches, self.window_size) = (None, None);
            let server = graphics.renderer.graphics_server();
            self.driver = Rc::new(Driver::of(server));
            self.pass = DirectPass::new(&graphics.window, server, self.driver.is_software());
            self.has_context.set(true);
            crate::platform::report_panics();
            self.task.window_opened(&graphics.window);
        }
    }

    pub fn handle(&mut self, event: &WindowEvent) {
        if matches!(event, WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. }) {
            self.window_size = None;
        }
        self.task.handle(event, &self.ui, &mut self.display);
    }

    pub fn draw(&mut self, context: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return };
        let (now, pass, renderer) = (Instant::now(), &mut self.pass, &mut graphics.renderer);
        discard_drawing(renderer.graphics_server(), false);
        let duration = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        let (is_software, is_hidden) =
            (self.driver.is_software(), self.task.is_hidden(&graphics.window));
        let window_size = *self.window_size.get_or_insert_with(|| size_of(&graphics.window));
        let last_frame = LastFrame {
            window_size,
            duration,
            draw_calls: std::mem::take(&mut self.draw_calls)
                + renderer.get_statistics().geometry.draw_calls,
            capture: pass.take_capture(),
            quality: self.quality,
            driver: self.driver.clone(),
        };
        let is_for_a_player = self.task.has_a_player();
        let Some(next) = self.task.advance(last_frame, &graphics.window, &mut self.display) else {
            return context.loop_controller.exit();
        };
        crate::platform::page::fit_canvas(window_size);
        if is_hidden {
            return crate::platform::rest(HIDDEN_FRAME);
        }
        if std::mem::replace(&mut self.shown, next.run.serial()) != self.shown {
            pass.forget_level();
        }

        let capture = if let Output::Capture(capture) = next.output { Some(capture) } else { None };
        // Frames that share the machine with a bake or an encoder say nothing of what it can do.
        let is_busy = capture.is_some() || next.run.mode().busy_with().is_some();
        let quality = self.display.quality.unwrap_or_else(|| {
            self.auto_quality.choose(if is_busy { Duration::ZERO } else { duration }, is_software)
        });
        let smoothing = Smoothing::of(quality, is_software);
        let (size, overlay) = (next.content.size, self.display.overlay);
        let picture = next.run.mode_mut().picture(Framing {
            share: next.share,
            size,
            overlay,
            quality,
            may_multisample: !is_software || matches!(smoothing, Smoothing::Samples(_)),
            is_for_a_player,
        });
        self.quality = Some(quality);
        if next.output == Output::Stock {
            self.caches = None;
            return show_stock(&mut self.stock, context.scenes, picture, size);
        }
        let render_scale = self.display.scale_for(size, is_software);
        let target = Target { size, render_scale, capture, smoothing };
        let caches = self.caches.get_or_insert_with(|| Caches::new(renderer.graphics_server()));
        let mut drawing =
            caches.context(renderer, context.resource_manager, duration.as_secs_f32(), is_software);
        let drawn = pass.draw(&mut drawing, &picture, self.ui.draw(next.content), target);
        let (drawn, delivery) = drawn.expect("the graphics driver draws what it is given");
        self.draw_calls = drawn.draw_calls;
        // The engine clears the window next, which would wipe out a frame that went there.
        discard_drawing(drawing.server, delivery == Delivery::ToSwap);
        if delivery == Delivery::Sent {
            // The engine does these two between frames, but only while it has its graphics.
            graphics.renderer.update_caches(context.resource_manager, duration.as_secs_f32());
            graphics.window.request_redraw();
            let absent = GraphicsContext::Uninitialized(Default::default());
            self.withheld = Some(std::mem::replace(context.graphics_context, absent));
        }
    }

    /// Before the engine handles any event but `AboutToWait`, where it would use them only to ask
    /// X11 for the window's size and to do what `draw` has done.
    pub fn give_back_graphics(&mut self, event: &Event<()>, graphics: &mut GraphicsContext) {
        if let Some(withheld) = self.withheld.take_if(|_| *event != Event::AboutToWait) {
            *graphics = withheld;
        }
    }
}

fn size_of(window: &Window) -> UVec2 {
    UVec2::from(<[u32; 2]>::from(window.inner_size())).max(UVec2::ONE)
}

fn show_stock(
    stock: &mut Option<(Handle<Scene>, StockScene)>,
    scenes: &mut SceneContainer,
    picture: Picture,
    size: UVec2,
) {
    let (scene, stock) = stock.get_or_insert_with(|| {
        let mut scene = Scene::new();
        let stock = StockScene::new(&mut scene);
        scenes.clear();
        (scenes.add(scene), stock)
    });
    stock.show(&mut scenes[*scene], picture, size);
}

//! The plugin that the engine's loop calls. It feeds a task its events and frames, and draws the result.

use super::Display;
use super::events::Translator;
use super::governor::Governor;
use super::hud::{Content, Hud};
use super::menu::Page;
use crate::controls::{DeviceEvent, Remaps};
use crate::draw::{DirectPass, StockScene, Target};
use crate::mode::{Moment, Status};
use crate::saves::Quality;
use crate::{Error, Library, Run};
use fyrox::core::log::Log;
use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::engine::GraphicsContext;
use fyrox::event::{Event, WindowEvent};
use fyrox::plugin::{Plugin, PluginContext, error::GameResult};
use fyrox::renderer::QualitySettings;
use fyrox::scene::Scene;
use fyrox::window::{Fullscreen, Window};
use glam::UVec2;
use image::RgbaImage;
use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The controls are shown for this long into a level, and then only under a menu.
const HINT_TICKS: u64 = 720;

/// What the window is open for.
pub(super) trait Task: 'static {
    fn window_opened(&self, _window: &Window) {}

    fn handle(&mut self, _event: DeviceEvent, _display: &mut Display) {}

    fn drop_file(&mut self, _file: PathBuf) {}

    /// Steps the run as far as this frame should show. `None` closes the window.
    fn advance(&mut self, last_frame: LastFrame, display: &mut Display) -> Option<NextFrame<'_>>;
}

pub(super) struct LastFrame {
    pub duration: Duration,
    pub draw_calls: usize,
    pub capture: Option<RgbaImage>,
    /// Where the menu's items were drawn.
    pub menu_items: Vec<Rect<f32>>,
    pub is_software: bool,
    pub quality: Option<Quality>,
}

pub(super) struct NextFrame<'a> {
    pub run: &'a mut Run,
    /// How far between the last two ticks to draw.
    pub share: f64,
    pub capture: bool,
    pub gamepad_in_use: bool,
    /// False while the run is only the title's backdrop.
    pub in_level: bool,
    pub page: Option<Page>,
    pub notice: Option<String>,
    pub remaps: Remaps,
    pub full_screen: bool,
    /// Through the engine's own passes.
    pub stock: bool,
}

impl<'a> NextFrame<'a> {
    pub fn of(run: &'a mut Run, share: f64) -> Self {
        Self {
            run,
            share,
            capture: false,
            gamepad_in_use: false,
            in_level: true,
            page: None,
            notice: None,
            remaps: Remaps::default(),
            full_screen: false,
            stock: false,
        }
    }
}

#[derive(Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
pub(super) struct Driver {
    #[visit(skip)]
    parts: Parts,
}

/// The task is shared with whoever opened the window, because the engine's loop consumes its plugins.
trait SharedTask {
    fn with(&self, call: &mut dyn FnMut(&mut dyn Task));
}

impl<T: Task> SharedTask for RefCell<Option<T>> {
    fn with(&self, call: &mut dyn FnMut(&mut dyn Task)) {
        if let Some(task) = self.borrow_mut().as_mut() {
            call(task);
        }
    }
}

struct Parts {
    task: Rc<dyn SharedTask>,
    display: Display,
    pass: Rc<RefCell<DirectPass>>,
    hud: Hud,
    last_frame: Option<Instant>,
    quality: Option<Quality>,
    governor: Governor,
    /// The serial of the run last drawn.
    shown: u64,
    full_screen: bool,
    events: Translator,
    has_context: Rc<Cell<bool>>,
    stock: Option<(Handle<Scene>, StockScene)>,
}

impl std::fmt::Debug for Driver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Driver").finish_non_exhaustive()
    }
}

impl Driver {
    pub fn new<T: Task>(
        library: &Library,
        display: Display,
        task: Rc<RefCell<Option<T>>>,
        has_context: Rc<Cell<bool>>,
    ) -> Result<Self, Error> {
        Ok(Self {
            parts: Parts {
                task,
                display,
                pass: Rc::default(),
                hud: Hud::new(library)?,
                last_frame: None,
                quality: None,
                governor: Governor::default(),
                shown: 0,
                full_screen: false,
                events: Translator::default(),
                has_context,
                stock: None,
            },
        })
    }
}

impl Plugin for Driver {
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            Log::verify(graphics.renderer.set_quality_settings(&QualitySettings::low()));
            graphics.renderer.add_render_pass(self.parts.pass.clone());
            context.scenes.add(DirectPass::host());
            self.parts.has_context.set(true);
            self.parts.task.with(&mut |task| task.window_opened(&graphics.window));
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        // The rules keep their own time, so the engine has nothing to catch up on.
        *context.lag = 0.0;
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _: PluginContext) -> GameResult {
        let (Parts { task, display, events, .. }, Event::WindowEvent { event, .. }) =
            (&mut self.parts, event)
        else {
            return Ok(());
        };
        match event {
            WindowEvent::DroppedFile(file) => task.with(&mut |task| task.drop_file(file.clone())),
            _ => events
                .translate(event)
                .into_iter()
                .for_each(|event| task.with(&mut |task| task.handle(event, display))),
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let Parts {
            task,
            display,
            pass,
            hud,
            last_frame,
            quality,
            governor,
            shown,
            full_screen,
            stock,
            ..
        } = &mut self.parts;
        let GraphicsContext::Initialized(graphics) = context.graphics_context else {
            return Ok(());
        };
        let (now, is_software) = (Instant::now(), pass.borrow().is_software().unwrap_or(true));
        let duration = last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        let mut last = Some(LastFrame {
            duration,
            draw_calls: graphics.renderer.get_statistics().geometry.draw_calls,
            capture: pass.borrow_mut().take_capture(),
            menu_items: hud.menu_items(),
            quality: *quality,
            is_software,
        });
        let window = UVec2::from(graphics.renderer.get_frame_size()).max(UVec2::ONE);
        task.with(&mut |task| {
            let Some(mut next) = last.take().and_then(|last| task.advance(last, display)) else {
                return context.loop_controller.exit();
            };
            if std::mem::replace(full_screen, next.full_screen) != next.full_screen {
                graphics
                    .window
                    .set_fullscreen(next.full_screen.then_some(Fullscreen::Borderless(None)));
            }
            if std::mem::replace(shown, next.run.serial()) != *shown {
                pass.borrow_mut().forget_level();
            }
            let size = if next.capture { display.size } else { window };
            let chosen = display.quality.unwrap_or_else(|| governor.choose(duration, is_software));
            let render_scale = display.scale_for(size, chosen, is_software);
            let picture = next.run.show().picture(Moment {
                share: next.share,
                size,
                overlay: display.overlay,
                quality: *quality.insert(chosen),
            });
            if next.stock {
                let (scene, stock) = stock.get_or_insert_with(|| {
                    let mut scene = Scene::new();
                    let stock = StockScene::new(&mut scene);
                    context.scenes.clear();
                    (context.scenes.add(scene), stock)
                });
                return stock.show(&mut context.scenes[*scene], picture, size);
            }
            graphics.renderer.set_backbuffer_clear_color(picture.backdrop);
            let target = Target { size, render_scale, capture: next.capture };
            pass.borrow_mut().draw_next(picture, target, hud.draw(next.content(size, display.hud)));
        });
        Ok(())
    }
}

impl NextFrame<'_> {
    fn content(&mut self, size: UVec2, with_hud: bool) -> Content {
        let mut content = Content {
            size,
            page: self.page.take(),
            notice: self.notice.take(),
            ..Content::default()
        };
        if with_hud && self.in_level {
            let (status, game) = (self.run.show().status(), self.run.game());
            let prompt = |text: &str| self.remaps.prompt(text, game.actions(), self.gamepad_in_use);
            content.status =
                status.map(|status| Status { prompt: prompt(&status.prompt), ..status });
            if self.run.tick() < HINT_TICKS || content.page.is_some() {
                content.hints =
                    game.hints().iter().map(|(keys, action)| (prompt(keys), *action)).collect();
            }
        }
        content
    }
}

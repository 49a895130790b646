//! The plugin that the engine's loop calls. It feeds a task its events and frames, and draws the result.

use super::Display;
use super::hud::{Content, Hud};
use super::menu::Page;
use crate::controls::DeviceEvent;
use crate::draw::{DirectPass, Target};
use crate::mode::Moment;
use crate::{Error, Library, Run};
use fyrox::core::log::Log;
use fyrox::core::math::Rect;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::engine::GraphicsContext;
use fyrox::event::{ElementState, Event, WindowEvent};
use fyrox::keyboard::PhysicalKey;
use fyrox::plugin::{Plugin, PluginContext, error::GameResult};
use fyrox::renderer::QualitySettings;
use glam::{DVec2, UVec2};
use image::RgbaImage;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The controls are shown for this long into a level, and then only under a menu.
const HINT_TICKS: u64 = 720;

/// What the window is open for.
pub(super) trait Task: 'static {
    fn handle(&mut self, _event: DeviceEvent, _display: &mut Display) {}

    /// Steps the run as far as this frame should show. `None` closes the window.
    fn advance(&mut self, last_frame: LastFrame, display: &mut Display) -> Option<NextFrame<'_>>;
}

pub(super) struct LastFrame {
    pub duration: Duration,
    pub draw_calls: usize,
    pub capture: Option<RgbaImage>,
    /// Where the menu's items were drawn.
    pub menu_items: Vec<Rect<f32>>,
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
}

impl<'a> NextFrame<'a> {
    pub fn of(run: &'a mut Run, share: f64) -> Self {
        Self { run, share, capture: false, gamepad_in_use: false, in_level: true, page: None }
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
    ) -> Result<Self, Error> {
        Ok(Self {
            parts: Parts {
                task,
                display,
                pass: Rc::default(),
                hud: Hud::new(library)?,
                last_frame: None,
            },
        })
    }
}

impl Plugin for Driver {
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            Log::verify(graphics.renderer.set_quality_settings(&QualitySettings::low()));
            graphics.renderer.add_render_pass(self.parts.pass.clone());
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        // The rules keep their own time, so the engine has nothing to catch up on.
        *context.lag = 0.0;
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _: PluginContext) -> GameResult {
        let Parts { task, display, .. } = &mut self.parts;
        if let Event::WindowEvent { event, .. } = event
            && let Some(event) = device_event(event)
        {
            task.with(&mut |task| task.handle(event, display));
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let Parts { task, display, pass, hud, last_frame } = &mut self.parts;
        let GraphicsContext::Initialized(graphics) = context.graphics_context else {
            return Ok(());
        };
        let now = Instant::now();
        let mut last = Some(LastFrame {
            duration: last_frame.replace(now).map_or(Duration::ZERO, |last| now - last),
            draw_calls: graphics.renderer.get_statistics().geometry.draw_calls,
            capture: pass.borrow_mut().take_capture(),
            menu_items: hud.menu_items(),
        });
        let window = UVec2::from(graphics.renderer.get_frame_size()).max(UVec2::ONE);

        task.with(&mut |task| {
            let Some(next) = last.take().and_then(|last| task.advance(last, display)) else {
                return context.loop_controller.exit();
            };
            if let Some(mut scene) = next.run.take_scene() {
                DirectPass::adopt(&mut scene);
                scene.graph.update_hierarchical_data();
                context.scenes.clear();
                context.scenes.add(scene);
            }
            let size = if next.capture { display.size } else { window };
            let is_new = next.run.tick() < HINT_TICKS;
            let game = next.run.game();
            let picture =
                game.picture(Moment { share: next.share, size, overlay: display.overlay });
            let mut content = Content {
                size,
                gamepad: next.gamepad_in_use,
                page: next.page,
                ..Content::default()
            };
            if display.hud && next.in_level {
                content.status = game.status();
                content.hints = if is_new || content.page.is_some() { game.hints() } else { &[] };
            }
            let target = Target { size, render_scale: display.render_scale, capture: next.capture };
            pass.borrow_mut().draw_next(picture, target, hud.draw(content));
        });
        Ok(())
    }
}

fn device_event(event: &WindowEvent) -> Option<DeviceEvent> {
    match event {
        WindowEvent::KeyboardInput { event, .. } => match event.physical_key {
            PhysicalKey::Code(code) => {
                Some(DeviceEvent::Key { code, down: event.state == ElementState::Pressed })
            }
            PhysicalKey::Unidentified(_) => None,
        },
        WindowEvent::MouseInput { state, .. } => {
            Some(DeviceEvent::MouseButton { down: state.is_pressed() })
        }
        WindowEvent::CursorMoved { position, .. } => {
            Some(DeviceEvent::Cursor(DVec2::new(position.x, position.y)))
        }
        WindowEvent::Focused(false) => Some(DeviceEvent::FocusLost),
        _ => None,
    }
}

//! Tongue: a frog pulls itself about by the tongue and bounces off surfaces.
//!
//! Distances are pixels of the canvas, with Y up. The tongue follows the talk "How I Made a Floppy
//! Tongue for My Game".

mod aim;
mod among_things;
mod frog;
mod grid;
mod lash;
mod layout;
mod linkage;
mod progress;
mod solids;
mod sprite;
mod stirring;
#[doc(hidden)]
pub mod thing;
mod trace;
mod tuning;

pub use aim::{Aim, Surface};
pub use frog::{FROG_SIZE, Footing, Frog};
pub use grid::{Bounds, Grid, TILE, Tile, cell_at};
pub use lash::{Shot, Tongue};
pub use layout::{Layout, Part};
pub use linkage::{Kind, Linkage};
pub use progress::Progress;
pub use sprite::{Anchors, Frame, Sprite};
pub use tuning::{FrogTuning, GrappleTuning, LinkTuning, TongueTuning, Tuning};
#[doc(hidden)]
pub use {
    sprite::Flourish,
    stirring::{Happening, Placed, Stirring},
};

use crate::Rules;
use crate::script::{Control, Controls};
use frog::Pull;
use glam::DVec2;
use solids::Solids;
use std::sync::Arc;

/// Ticks between being hurt and starting again.
const DAZE: u32 = 24;
/// A frog this far below the lowest tile has fallen out of the level.
const ABYSS: f64 = 2.0 * TILE;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub run: f64,
    /// A direction from the mouth. Zero aims up and ahead.
    pub aim: DVec2,
    pub jump: bool,
    pub grapple: bool,
    pub respawn: bool,
}

impl Controls for Input {
    const NAMED: &'static [(&'static str, Control<Self>)] = &[
        ("move_x", Control::Axis(|input| &mut input.run)),
        ("aim_x", Control::Axis(|input| &mut input.aim.x)),
        ("aim_y", Control::Axis(|input| &mut input.aim.y)),
        ("jump", Control::Button(|input| &mut input.jump)),
        ("grapple", Control::Button(|input| &mut input.grapple)),
        ("respawn", Control::Button(|input| &mut input.respawn)),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Jump,
    Land {
        pos: DVec2,
        speed: f64,
    },
    Bounce {
        pos: DVec2,
        normal: DVec2,
        speed: f64,
    },
    Shoot,
    /// The tip has got as far as it will.
    Strike(Aim),
    Release,
    Firefly {
        pos: DVec2,
    },
    Checkpoint {
        pos: DVec2,
    },
    Hurt {
        pos: DVec2,
    },
    Respawn,
    Finish,
}

/// One level being played.
#[derive(Clone)]
pub struct Climb {
    layout: Arc<Layout>,
    anchors: Arc<Anchors>,
    tuning: Tuning,
    /// The frog's position before any checkpoint.
    start: DVec2,
    frog: Frog,
    sprite: Sprite,
    tongue: Tongue,
    progress: Progress,
    /// Ticks until a hurt frog starts again.
    daze: u32,
    last_input: Input,
    events: Vec<Event>,
    stirring: Stirring,
    /// The thing that the tongue holds.
    held: Option<usize>,
    happenings: Vec<Happening>,
    /// Whether the loose tongue is moved. Only its picture depends on that.
    flops: bool,
}

impl Climb {
    /// `start` is the bottom left corner of the frog's collision box.
    pub fn new(layout: Arc<Layout>, anchors: Arc<Anchors>, tuning: Tuning, start: DVec2) -> Self {
        let (frog, sprite) = (Frog::at(start), Sprite::default());
        Self {
            tongue: Tongue::at(sprite.mouth(&frog, &anchors), sprite.facing),
            progress: Progress::new(&layout),
            daze: 0,
            stirring: Stirring::new(
                &layout.things,
                layout.start.map_or(0.0, |own| start.x - own.x),
            ),
            held: None,
            happenings: Vec::new(),
            flops: true,
            last_input: Input::default(),
            events: Vec::new(),
            layout,
            anchors,
            tuning,
            start,
            frog,
            sprite,
        }
    }

    /// It plays the same, and is several times cheaper to step.
    #[doc(hidden)]
    pub fn unseen(self) -> Self {
        Self { flops: false, ..self }
    }

    /// The same frog, at its start in another layout.
    #[doc(hidden)]
    pub fn begun_in(&self, layout: Layout) -> Self {
        Self::new(layout.into(), self.anchors.clone(), self.tuning.clone(), self.start)
    }

    #[doc(hidden)]
    pub fn stirring(&self) -> &Stirring {
        &self.stirring
    }

    /// What the things did in the last tick.
    #[doc(hidden)]
    pub fn happenings(&self) -> &[Happening] {
        &self.happenings
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn frog(&self) -> &Frog {
        &self.frog
    }

    pub fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    pub fn tongue(&self) -> &Tongue {
        &self.tongue
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// False while it is hurt, and once it has left by the exit.
    pub fn is_in_play(&self) -> bool {
        self.daze == 0 && !self.progress.finished
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What a shot would meet, aimed as in the last tick.
    pub fn aim(&self) -> Aim {
        let ahead = DVec2::new(self.sprite.facing, 1.0).normalize();
        // A mouth may be drawn outside the collision box, and so inside a wall.
        let Bounds { low, high } = self.frog.bounds();
        let from = self.sprite.muzzle(&self.frog, &self.anchors).clamp(low + 0.01, high - 0.01);
        let boxes: Vec<Bounds> = self.holds_near().map(|(_, own)| own).collect();
        let solids = Solids { grid: &self.layout.grid, boxes: &boxes };
        Aim::along(from, self.last_input.aim.normalize_or(ahead), solids, &self.tuning.grapple)
    }

    fn play(&mut self, input: &Input, before: &Input) {
        let hanging = self.tongue.hold().is_some() && self.tongue.draw_percent() == 1.0;
        let jumped =
            self.frog.jump(input.jump && !before.jump, input.jump, hanging, &self.tuning.frog);
        self.events.extend(jumped.then_some(Event::Jump));
        let is_spent = match self.tongue.hold() {
            Some(_) => !input.grapple || (jumped && hanging),
            None => self.tongue.draw_percent() == 1.0,
        };
        if self.tongue.shot().is_some() && is_spent {
            self.tongue.release();
            self.events.push(Event::Release);
        }
        if input.grapple && !before.grapple {
            let aim = self.aim();
            let tip = Bounds::sized(aim.pos, DVec2::ZERO).grown(stirring::ON);
            let held = self.holds_near().find(|(_, own)| own.overlaps(&tip));
            self.held = held.map(|(thing, _)| thing);
            self.tongue.shoot(self.sprite.muzzle(&self.frog, &self.anchors), aim, &self.tuning);
            self.events.push(Event::Shoot);
        }
        self.move_frog(input);
        self.move_tongue(input);
    }

    fn move_frog(&mut self, input: &Input) {
        let (is_crushed, boxes) = (self.stir(), self.boxes_near());
        let Self { frog, tongue, tuning, layout, events, stirring, .. } = self;
        let pull = tongue
            .hold()
            .filter(|_| !self.held.is_some_and(|thing| stirring.gives(&layout.things, thing)))
            .map(|hold| Pull { offset: hold - tongue.mouth(), strength: tongue.draw_percent() });
        if let Some(pull) = pull {
            frog.pull(pull, &tuning.grapple);
        }
        frog.steer(input, &tuning.frog);
        let from = frog.bounds();
        let spiked = frog.travel(
            pull.map_or(0.0, |pull| pull.strength),
            Solids { grid: &layout.grid, boxes: &boxes },
            &tuning.frog,
            events,
        );
        let to = frog.bounds();
        let (path, is_stung) =
            (from.with(&to), stirring.act_on(layout, frog, from.with(&to), &mut self.happenings));
        if spiked || is_stung || is_crushed || to.high.y < layout.grid.bounds().low.y - ABYSS {
            events.push(Event::Hurt { pos: to.center() });
            self.daze = DAZE;
        } else {
            self.progress.touch(layout, &path, events);
        }
    }

    fn move_tongue(&mut self, input: &Input) {
        let aim = self.tongue.shot().map(|shot| shot.aim);
        self.sprite.step(&self.frog, input.run, aim.map(|aim| aim.pos), &self.events);
        self.sprite.flourish(
            &self.frog,
            input.run,
            (&self.events, &self.happenings),
            &self.anchors,
        );
        let (mouth, was_out) =
            (self.sprite.mouth(&self.frog, &self.anchors), self.tongue.draw_percent());
        self.tongue.step(mouth, self.flops.then_some(&self.layout.grid), &self.tuning);
        if let Some(aim) = aim {
            let out = self.tongue.draw_percent();
            self.progress.lick(&self.layout, mouth, mouth.lerp(aim.pos, out), &mut self.events);
            self.sprite.relish(&self.events);
            self.events.extend((was_out < 1.0 && out == 1.0).then_some(Event::Strike(aim)));
        }
    }

    fn respawn(&mut self) {
        let checkpoint = self
            .progress
            .checkpoint
            .map(|index| self.layout.frog_on(self.layout.checkpoints[index]).low);
        (self.frog, self.sprite) = (Frog::at(checkpoint.unwrap_or(self.start)), Sprite::default());
        self.tongue = Tongue::at(self.sprite.mouth(&self.frog, &self.anchors), self.sprite.facing);
        self.stirring = Stirring::new(
            &self.layout.things,
            self.layout.start.map_or(0.0, |own| self.frog.position.x - own.x),
        );
        (self.daze, self.held) = (0, None);
        self.events.push(Event::Respawn);
    }
}

impl Rules for Climb {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        self.events.clear();
        self.happenings.clear();
        let before = std::mem::replace(&mut self.last_input, *input);
        let asked = input.respawn && !before.respawn;
        if self.progress.finished {
            if asked {
                self.progress = Progress::new(&self.layout);
                self.respawn();
            }
            return;
        }
        self.progress.ticks += 1;
        match self.daze {
            _ if asked => self.respawn(),
            0 => self.play(input, &before),
            1 => self.respawn(),
            _ => self.daze -= 1,
        }
    }

    fn trace(&self) -> impl serde::Serialize {
        trace::Line::of(self)
    }
}

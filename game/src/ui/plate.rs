//! A rounded patch of colour behind its children. The engine's `Border` is a fan of long slivers
//! from its middle, and a software renderer pays for the whole length of each.

use fyrox::core::algebra::{UnitComplex, Vector2};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext};
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::Widget;
use fyrox::gui::{Control, UiNode, UserInterface, define_widget_deref};
use std::f32::consts::FRAC_PI_2;

/// How many sides each corner has.
const SIDES: u8 = 4;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7c592bfb-e62e-48eb-896c-a871ba6e8981")]
#[reflect(derived_type = "UiNode")]
pub(super) struct Plate {
    pub widget: Widget,
    /// In pixels.
    pub radius: f32,
}

define_widget_deref!(Plate);

impl Control for Plate {
    fn draw(&self, context: &mut DrawingContext) {
        let size = self.actual_local_size();
        let radius = self.radius.min(size.min() / 2.0);
        // Clockwise from the bottom right, as Y runs down.
        let [bottom_right, bottom_left, top_left, top_right] = [0_u8, 1, 2, 3].map(|corner| {
            let x = if matches!(corner, 1 | 2) { radius } else { size.x - radius };
            let y = if corner < 2 { size.y - radius } else { radius };
            let point = |side: u8| {
                let turn = FRAC_PI_2 * (f32::from(corner) + f32::from(side) / f32::from(SIDES));
                Vector2::new(x, y) + UnitComplex::new(turn) * Vector2::new(radius, 0.0)
            };
            (0..=SIDES).map(point).collect::<Vec<_>>()
        });
        let (left, right) = ([bottom_left, top_left].concat(), [top_right, bottom_right].concat());
        let middle = [left[0], left[left.len() - 1], right[0], right[right.len() - 1]];
        for outline in [&left[..], &middle, &right] {
            for pair in outline[1..].windows(2) {
                context.push_triangle_filled([outline[0], pair[0], pair[1]]);
            }
        }
        let brush = self.background();
        context.commit(self.clip_bounds(), brush, CommandTexture::None, &self.material, None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

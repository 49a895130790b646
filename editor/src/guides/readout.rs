//! The lines of text in the corner of the view.

use driftlight_game::convert::to_glam;
use driftlight_game::skate::{Dressing, ParkFeature, Piece};
use fyrox::core::{color::Color, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::border::BorderBuilder;
use fyrox::gui::brush::Brush;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::TextBuilder;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{HorizontalAlignment, Orientation, Thickness, UiNode, VerticalAlignment};
use fyrox::scene::{graph::Graph, mesh::Mesh, node::Node, terrain::Terrain};
use fyroxed_base::Editor;
use glam::{Mat4, Vec3};

#[derive(Default)]
pub(super) struct Readout {
    lines: Vec<(String, Color)>,
    panel: Option<Handle<UiNode>>,
}

impl Readout {
    pub fn show(&mut self, editor: &mut Editor, lines: Vec<(String, Color)>) {
        if lines == self.lines {
            return;
        }
        let ui = editor.engine.user_interfaces.first_mut();
        self.panel.take().into_iter().for_each(|panel| ui.send(panel, WidgetMessage::Remove));
        self.lines = lines;
        if self.lines.is_empty() {
            return;
        }
        let context = &mut ui.build_ctx();
        let plain = || WidgetBuilder::new().with_hit_test_visibility(false);
        let row = |(text, color): &(String, Color)| {
            TextBuilder::new(plain().with_foreground(Brush::Solid(*color).into()))
                .with_text(text)
                .build(context)
                .to_base()
        };
        let rows =
            plain().with_margin(Thickness::uniform(6.0)).with_children(self.lines.iter().map(row));
        // Text takes all the width that it is offered, and a row offers it none.
        let row = plain().with_child(StackPanelBuilder::new(rows).build(context));
        let backing = plain()
            .with_child(
                StackPanelBuilder::new(row)
                    .with_orientation(Orientation::Horizontal)
                    .build(context),
            )
            .with_background(Brush::Solid(Color::from_rgba(20, 16, 46, 215)).into())
            .with_margin(Thickness::uniform(6.0))
            .with_horizontal_alignment(HorizontalAlignment::Left)
            .with_vertical_alignment(VerticalAlignment::Bottom);
        let panel = BorderBuilder::new(backing)
            .with_stroke_thickness(Thickness::zero().into())
            .build(context)
            .to_base();
        ui.send(panel, WidgetMessage::link_with(editor.scene_viewer.frame()));
        self.panel = Some(panel);
    }
}

/// Of the nodes with all that is below them, along the first one's own axes.
pub fn size_in_words(graph: &Graph, nodes: &[Handle<Node>]) -> Option<String> {
    let first = graph.try_get_node(*nodes.first()?).ok()?;
    let (_, turn, _) = to_glam(&first.global_transform()).to_scale_rotation_translation();
    let has_size = |node: &&Node| {
        node.cast::<Piece>().is_some()
            || node.cast::<Dressing>().is_some()
            || node.cast::<ParkFeature>().is_some()
            || node.cast::<Mesh>().is_some()
            || node.cast::<Terrain>().is_some()
    };
    let corners = |node: &Node| {
        let transform = Mat4::from_quat(turn.inverse()) * to_glam(&node.global_transform());
        node.local_bounding_box()
            .corners()
            .map(|corner| transform.transform_point3(Vec3::from_slice(corner.as_slice())))
    };
    let present = nodes.iter().filter(|node| graph.is_valid_handle(**node));
    let all = present.flat_map(|node| graph.traverse_iter(*node)).map(|(_, node)| node);
    let boxes = all.filter(has_size).flat_map(corners).map(|corner| [corner; 2]);
    let [low, high] =
        boxes.reduce(|[low, high], [corner, _]| [low.min(corner), high.max(corner)])?;
    let Vec3 { x, y, z } = Some(high - low).filter(|size| size.is_finite())?;
    let name = if nodes.len() == 1 { first.name_owned() } else { format!("{} nodes", nodes.len()) };
    Some(format!("{name}: {x:.1} m wide, {z:.1} m long, {y:.1} m high"))
}

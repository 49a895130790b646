//! Makes a park of a model that was opened as the level. It may need ground, and it has no start
//! and no goals of its own.

use super::solids::Solids;
use super::{Park, SLIPPERY_START};
use crate::error::{Error, Fault};
use crate::mode::Options;
use crate::platform::Progress;
use crate::scene::Library;
use crate::scene::convert::to_vector;
use crate::skate::import::{Asset, Files};
use crate::skate::{Atmosphere, Climate, ParkFeature};
use driftlight_sim::skate::feature::{Beacon, Feature, Goal, Letter};
use driftlight_sim::skate::outing::Way;
use driftlight_sim::skate::sizing::Misfit;
use driftlight_sim::skate::survey::Errands;
use driftlight_sim::skate::{Start, Tuning};
use driftlight_sim::terrain::Terrain;
use fyrox::graph::SceneGraph;
use fyrox::scene::{base::BaseBuilder, graph::Graph, node::Node, transform::TransformBuilder};
use glam::{DVec3, Vec3};
use std::path::Path;

/// In metres: a model with no level floor this wide gets ground this far out, this far below it.
const FLOOR_ENOUGH: f64 = 10.0;
const GROUND_REACH: f32 = 40.0;
const GROUND_DROP: f32 = 0.004;
/// In metres: a floor of its own that is no higher than this is as good to start on as that ground.
const LOW_FLOOR: f64 = 0.5;
/// Linear.
const GROUND_COLOR: Vec3 = Vec3::new(0.52, 0.5, 0.66);
const WORD: &str = "DRIFT";
/// In metres over the ground.
const LETTER_HEIGHT: f64 = 0.9;
/// Each goal's id, and its points in a park that is full of things to ride.
const SCORES: [(&str, f64); 3] =
    [("low-score", 2000.0), ("middle-score", 8000.0), ("high-score", 25000.0)];
/// In metres.
const BEACON_REACH: f64 = 45.0;
/// The hour that a run begins at, from 0 at night to 1 at dawn.
const DUSK: f32 = 0.55;

/// The ids of the goals that every model has.
pub(crate) const MODEL_GOALS: [&str; 4] = [SCORES[0].0, SCORES[1].0, SCORES[2].0, "letters"];

impl Park {
    pub(crate) fn from_model(
        library: &Library,
        path: &Path,
        options: &Options,
        progress: &Progress,
    ) -> Result<Self, Error> {
        progress.report("Reading the file", 0.0);
        let scale = options.scale.unwrap_or(1.0);
        let asset = Asset::read(Files::on_disk(path), scale, progress)
            .map_err(|cause| Error::file(path, cause))?;
        let (mut warnings, mut model, mut scene) =
            (asset.warnings_as_a_park(), asset.still(), asset.moving_scene());
        drop(asset);
        progress.report("Sorting triangles", 0.5);
        let (mut solids, mut terrain) = Solids::read(&scene.graph, model.clone());
        let seen = crate::render::scenery::box_round(model.all_triangles().flatten());
        let bounds = terrain.bounds().map(|(low, high)| [low, high].map(|corner| corner.as_vec3()));
        let [low, high] = bounds
            .or(Some(seen).filter(|[low, high]| low.cmplt(*high).any()))
            .ok_or_else(|| Error::file(path, "the model has no triangles to ride on"))?;
        let misfit = Misfit::of(&terrain);
        warnings.extend(misfit.map(|misfit| size_hint(misfit, scale)));

        progress.report("Finding a start", 0.8);
        let needs_ground = options.spawn.is_none() && !Start::has_floor(&terrain, FLOOR_ENOUGH);
        // A half-pipe is still begun in its flat.
        let own_start = Start::find(&terrain).filter(|start| {
            let is_low = start.position.y < f64::from(low.y) + LOW_FLOOR;
            !needs_ground || (is_low && !start.rolls_into_the_void(&terrain))
        });
        if needs_ground {
            let reach = Vec3::new(GROUND_REACH, 0.0, GROUND_REACH);
            let [low, high] =
                [low - reach, high + reach].map(|corner| corner.with_y(low.y - GROUND_DROP));
            model.add_floor(low, high, GROUND_COLOR);
            (solids, terrain) = Solids::read(&scene.graph, model);
        }
        let chosen = options
            .model_start
            .map(|start| start.at_scale(scale))
            .filter(|start| start.fault(&terrain).is_none());
        let start = chosen.or(own_start).or_else(|| {
            needs_ground
                .then(|| Start::beside(&terrain, [low, high].map(|corner| corner.as_dvec3())))
        });
        if start.is_some_and(|start| start.rolls_into_the_void(&terrain)) {
            warnings.push(SLIPPERY_START.to_owned());
        }
        if options.way == Way::Run {
            progress.report("Placing goals", 0.9);
            let spawn = options
                .spawn("X,Y,Z")?
                .map(|place| Start { position: place.into(), ..Start::default() });
            spawn.or(start).inspect(|start| add_goals(&mut scene.graph, &terrain, *start));
        }
        Ok(Self {
            start: start
                .ok_or_else(|| Fault::in_file(path, "there is no open surface to start on")),
            warnings: warnings.iter().map(|cause| Fault::in_file(path, cause)).collect(),
            better_scale: misfit.map(|misfit| suggestion(misfit, scale)),
            ..Self::assemble(library, path, scene, solids, terrain)?
        })
    }
}

fn suggestion(misfit: Misfit, scale: f64) -> f64 {
    // Through text, or a hundredth of a tenth would be shown with sixteen digits.
    format!("{:.6e}", misfit.factor * scale).parse().unwrap_or(scale)
}

fn size_hint(misfit: Misfit, scale: f64) -> String {
    let Misfit { subject, metres, measure, .. } = misfit;
    format!(
        "{subject} {metres:.2} m {measure}; if it is not in metres, use Scale in the pause menu or try --scale {}",
        suggestion(misfit, scale)
    )
}

fn add_goals(graph: &mut Graph, terrain: &Terrain, start: Start) {
    let errands =
        Errands::around(terrain, &Tuning::default(), start, [WORD.len(), MODEL_GOALS.len()]);
    let mut add = |name: String, place: DVec3, feature: Feature| {
        let transform = TransformBuilder::new().with_local_position(to_vector(place.as_vec3()));
        let base = BaseBuilder::new().with_name(name).with_local_transform(transform.build());
        let mut node = ParkFeature::new(base.build_base(), feature);
        node.solid = false;
        graph.add_node(Node::new(node));
    };
    for (letter, place) in WORD.chars().zip(errands.far) {
        add(
            format!("Letter {letter}"),
            place + DVec3::Y * LETTER_HEIGHT,
            Feature::Letter(Letter { letter: letter.into() }),
        );
    }
    // A bare floor asks for half as many points.
    let share = (0.5 + 2.0 * errands.richness).min(1.0);
    let scores = SCORES.map(|(_, points)| 500 * (points * share / 500.0).round() as u32);
    let scores = scores.map(|points| {
        (format!("Score {}", crate::ui::format_points(points.into())), Goal::Score, points)
    });
    let goals = scores.into_iter().chain([("Collect D-R-I-F-T".to_owned(), Goal::Letters, 1)]);
    for (((name, goal, amount), id), place) in goals.zip(MODEL_GOALS).zip(errands.near) {
        let beacon =
            Beacon { goal, amount, id: id.to_owned(), radius: BEACON_REACH, ..Beacon::default() };
        add(name, place, Feature::Beacon(beacon));
    }
    // The night is meant for parks that have lamps.
    let climate = Climate { night: Climate::default().at(DUSK), ..Climate::default() };
    graph.add_node(Node::new(Atmosphere::new(BaseBuilder::new().build_base(), climate)));
    graph.update_hierarchical_data();
}

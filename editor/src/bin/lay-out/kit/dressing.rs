//! Adding what is there only to be seen.

use super::*;
use driftlight_editor::catalogue::fresh_name;
use glam::Vec2;

/// X, Z and a heading.
pub type Stand = [f32; 3];

impl Group<'_> {
    pub fn dress(&mut self, form: Form, paint: Color, level: f32, [x, z, heading]: Stand) {
        let mut dressing = Dressing::new(
            base(&fresh_name(self.graph, form.decor.as_ref()), [x, level, z], heading),
            form.decor,
        );
        (*dressing.form, *dressing.paint, *dressing.solid) =
            (Form { seed: self.graph.node_count(), ..form }, paint, false);
        let node = self.graph.add_node(Node::new(dressing));
        self.graph.link_nodes(node, self.parent);
    }

    /// Each at its usual size, and in its usual colour.
    pub fn scatter(&mut self, decor: Decor, level: f32, spots: &[Stand]) {
        spots.iter().for_each(|spot| self.dress(decor.into(), decor.paint(), level, *spot));
    }

    pub fn sized(
        &mut self,
        decor: Decor,
        [width, height, length]: [f64; 3],
        paint: Color,
        level: f32,
        spot: Stand,
    ) {
        self.dress(Form { width, height, length, ..decor.into() }, paint, level, spot);
    }

    pub fn lay(
        &mut self,
        name: &str,
        position: [f32; 3],
        paint: Color,
        material: Surfacing,
        shape: Shape,
    ) {
        self.finish(paint, material);
        self.put(name, position, 0.0, shape);
    }

    /// Turf with a meadow on it.
    pub fn verge(&mut self, level: f32, [x, z]: [f32; 2], [width, length]: [f64; 2]) {
        self.lay("Verge", [x, level + 0.004, z], GRASS, Surfacing::Grass, paving(width, length));
        self.meadow(level, [x, z], [width, length]);
    }

    pub fn meadow(&mut self, level: f32, [x, z]: [f32; 2], [width, length]: [f64; 2]) {
        self.sized(Decor::Meadow, [width, 0.36, length], Decor::Meadow.paint(), level, [x, z, 0.0]);
    }

    pub fn pond(&mut self, level: f32, [x, z]: [f32; 2], radius: f64) {
        self.lay("Pond", [x, level + 0.012, z], WATER, Surfacing::Water, ring(radius, radius));
        self.lay(
            "Pond's rim",
            [x, level + 0.012, z],
            CHALK,
            Surfacing::Tile,
            ring(radius + 0.35, 0.35),
        );
    }

    pub fn crowd(&mut self, level: f32, spots: &[Stand]) {
        for (spot, paint) in spots.iter().zip([SKY, HONEY, ROSE, MINT].into_iter().cycle()) {
            self.dress(Decor::Watcher.into(), paint, level, *spot);
        }
    }

    /// Makes the dressing that was added last stop the board.
    pub fn harden(&mut self) {
        self.last().cast_mut::<Dressing>().into_iter().for_each(|dressing| *dressing.solid = true);
    }

    /// Each is its X, its height, its Z and its width.
    pub fn clouds(&mut self, paint: Color, clouds: &[[f32; 4]]) {
        for &[x, level, z, width] in clouds {
            let size = [1.0, 0.27, 0.5].map(|share| share * f64::from(width));
            self.sized(Decor::Cloud, size, paint, level, [x, z, x.atan2(z).to_degrees()]);
        }
    }
}

/// The top of an island's parapet.
pub struct Parapet {
    half: Vec2,
    radius: f32,
    pub level: f32,
    /// Of the deck at its foot.
    deck: f32,
}

impl Group<'_> {
    /// A prow on the deck at each bearing. It sheds whoever is scraping along the parapet back
    /// over the coping.
    pub fn buttresses(&mut self, parapet: &Parapet, bearings: &[f32]) {
        // Thick enough to leave no pit behind the prow, and just under the parapet's top.
        let (length, thickness, slant, drop) = (3.4, 1.1, 17_f32, 0.02);
        for bearing in bearings {
            let [x, z, heading] = parapet.stand(*bearing, -0.72);
            for side in [-1.0, 1.0] {
                let along = Vec2::from_angle(-heading.to_radians())
                    * side
                    * slant.to_radians().cos()
                    * length
                    / 2.0;
                let inward = Vec2::from_angle(-(heading + side * slant).to_radians()).perp();
                let offset = along - inward * (thickness - 0.3) / 2.0;
                let wall = Wall {
                    height: f64::from(parapet.level - parapet.deck - drop),
                    length: length.into(),
                    thickness: thickness.into(),
                };
                self.put(
                    "Buttress",
                    [x + offset.x, parapet.deck, z + offset.y],
                    heading + 90.0 + side * slant,
                    Shape::Wall(wall),
                );
            }
        }
    }

    /// An unseen wall behind the parapet, so that nobody falls through the scenery beyond it.
    pub fn fence(&mut self, island: &Island) {
        // To the centimetre, as the Inspector shows it.
        let (out, depth) = ((100.0 * island.to_parapet()).round() / 100.0 + 0.4, 4.0);
        let fence = Island {
            width: island.width + 2.0 * out,
            length: island.length + 2.0 * out,
            corner_radius: island.corner_radius + out,
            depth: 1.0,
            rim: Rim::Walled,
            rim_height: depth + island.rim_height + island.parapet + 5.0,
            ..Island::default()
        };
        self.put("Unseen fence", [0.0, -depth as f32, 0.0], 0.0, Shape::Island(fence));
        self.last().set_visibility(false);
    }
}

impl Parapet {
    pub fn of(island: &Island) -> Self {
        let out = island.to_parapet() as f32;
        Self {
            half: Vec2::new(island.width as f32, island.length as f32) / 2.0
                - island.corner_radius as f32,
            radius: island.corner_radius as f32 + out,
            level: (island.rim_height + island.parapet) as f32,
            deck: island.rim_height as f32,
        }
    }

    /// At a bearing in degrees from the island's middle, so many metres further out, and facing in.
    pub fn stand(&self, bearing: f32, beyond: f32) -> Stand {
        let way = Vec2::from_angle(bearing.to_radians());
        let way = Vec2::new(way.y, way.x);
        let outward = |place: Vec2| place - place.clamp(-self.half, self.half);
        let places = (0_u16..).map(|step| way * 0.02 * f32::from(step));
        let place = places
            .take_while(|place| outward(*place).length() < self.radius + beyond)
            .last()
            .unwrap_or_default();
        let inward = -outward(place);
        [place.x, place.y, inward.x.atan2(inward.y).to_degrees()]
            .map(|number| (number * 10.0).round() / 10.0)
    }
}

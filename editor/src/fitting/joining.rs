//! Picks the edges by which a piece meets its neighbours, and brings them together.

use super::Standing;
use driftlight_sim::terrain::shape::{Joint, JointKind, Shape};
use glam::{Quat, Vec3, Vec3Swizzles};

/// In metres: edges further apart in height are left alone, unless a deck can be resized by that much.
const STEP: f32 = 0.3;
const RESIZING: f32 = 2.5;
/// The lowest deck, and the least length that two edges share.
const LOWEST: f32 = 0.15;
const SHARED: f32 = 0.25;
/// Profiles side by side are lined up from this many metres out.
const PROFILES: f32 = 2.5;

#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// In metres: the widest gap to close, and the deepest overlap to undo.
    gap: f32,
    overlap: f32,
    /// Ends or middles this near are lined up.
    slide: f32,
    /// In radians.
    turn: f32,
}

impl Reach {
    pub const SNAP: Self = Self { gap: 1.0, overlap: 1.0, slide: 0.6, turn: 0.35 };
    pub const JOIN: Self = Self { gap: 20.0, overlap: 4.0, slide: 1.5, turn: 0.8 };
    /// For a second neighbour, round a corner from the first.
    const CORNER: Self = Self { turn: 0.005, ..Self::SNAP };
}

struct Meeting<'a> {
    /// Its place among the piece's own joints.
    index: usize,
    own: Joint,
    other: Joint,
    neighbour: &'a Standing,
    turn: f32,
    /// Roughly the metres that the piece must move.
    cost: f32,
}

pub(super) fn join(piece: &Standing, neighbours: &[Standing], reach: Reach) -> Option<Standing> {
    let meeting = nearest(piece, neighbours, reach, |_| true)?;
    let (other, piece) = (meeting.other, meeting.suited(piece));
    let piece = piece.turned(meeting.turn, meeting.own.middle());
    let apart = other.middle() - piece.joints().get(meeting.index)?.middle();
    let piece = piece.shifted(apart.project_onto(other.outward) + Vec3::Y * apart.y);

    let own = piece.joints()[meeting.index];
    let is_round_a_corner = |joint: &Joint| joint.outward.dot(other.outward).abs() < 0.005;
    let corner = || {
        let second = nearest(&piece, neighbours, Reach::CORNER, is_round_a_corner)?;
        Some((second.other.middle() - second.own.middle()).dot(along(&other)))
    };
    let [starts, ends] = offsets(&own, &other);
    let tidy = || least([starts, ends, starts.midpoint(ends)], reach.slide);
    let slide = meeting.profile_offset(&piece, &own).or_else(corner).or_else(tidy);
    // One that would only touch at a corner is brought right alongside.
    let alongside = || least([starts, ends], f32::MAX).filter(|_| shortfall(&own, &other) > 0.0);
    Some(piece.clone().shifted(along(&other) * slide.or_else(alongside).unwrap_or(0.0)))
}

fn nearest<'a>(
    piece: &Standing,
    neighbours: &'a [Standing],
    reach: Reach,
    is_wanted: impl Fn(&Joint) -> bool,
) -> Option<Meeting<'a>> {
    let joints = piece.joints();
    let with = |neighbour: &'a Standing| {
        let others = neighbour.joints().into_iter().filter(&is_wanted);
        let pairs = others.flat_map(|other| {
            joints.iter().enumerate().map(move |(index, own)| (index, *own, other))
        });
        pairs.filter_map(move |(index, own, other)| {
            let turn = (-other.outward).xz().angle_to(own.outward.xz());
            let meeting = Meeting { index, own, other, neighbour, turn, cost: 0.0 };
            Some(Meeting { cost: meeting.cost(piece, reach)?, ..meeting })
        })
    };
    neighbours.iter().flat_map(with).min_by(|a, b| a.cost.total_cmp(&b.cost))
}

impl Meeting<'_> {
    /// `None` if they do not suit each other, or are out of reach.
    fn cost(&self, piece: &Standing, reach: Reach) -> Option<f32> {
        use JointKind::{Brink, Foot, Side, Toe, Top};
        let (own, other) = (self.own, self.other);
        let rise = (other.middle().y - own.middle().y).abs();
        // Of edges that lie together, those that are ridden over come first.
        let reluctance = match (own.kind, other.kind) {
            (Top, Top)
                if rise <= RESIZING
                    && (self.raised(piece).is_some() || self.is_ground(piece) || rise <= STEP) =>
            {
                0.0
            }
            _ if rise > STEP => return None,
            (Side, Side) => 0.05,
            (Toe, Toe | Side | Foot | Top) | (Side | Foot | Top, Toe) => 0.1,
            (Side | Foot, Side | Foot) => 0.3,
            (Side | Foot, Brink) => 0.4 * reach.gap,
            _ => return None,
        };
        let turned = Quat::from_rotation_y(self.turn) * (own.ends[0] - own.middle());
        let square = Joint { ends: [own.middle() + turned, own.middle() - turned], ..own };
        let gap = (own.middle() - other.middle()).dot(other.outward);
        let distance = gap.hypot(shortfall(&square, &other).max(0.0));
        let is_in_reach =
            self.turn.abs() <= reach.turn && gap >= -reach.overlap && distance <= reach.gap;
        is_in_reach.then_some(distance + reluctance + self.turn.abs())
    }

    /// An island, or a ramp down from an island's edge, is moved up or down to suit.
    fn is_ground(&self, piece: &Standing) -> bool {
        [piece, self.neighbour].iter().any(|one| matches!(one.shape, Some(Shape::Island(_))))
    }

    fn raised(&self, piece: &Standing) -> Option<Shape> {
        let height = (self.other.middle().y - piece.origin().y) / piece.transform.y_axis.y;
        // A whole number of millimetres, as it would be typed.
        piece
            .shape
            .as_ref()
            .filter(|_| height >= LOWEST)?
            .raised_to((f64::from(height) * 1e3).round() / 1e3)
    }

    /// With the height or the profile that the neighbour calls for.
    fn suited(&self, piece: &Standing) -> Standing {
        let is_level = (self.other.middle().y - self.own.middle().y).abs() < 1e-3;
        let mut suited = piece.clone();
        if (self.own.kind, self.other.kind) == (JointKind::Top, JointKind::Top) && !is_level {
            suited.shape = self.raised(piece).or(suited.shape);
        }
        if let (true, Some(shape), Some(its)) =
            (self.is_side_by_side(), &suited.shape, &self.neighbour.shape)
        {
            suited.shape = Some(shape.matched_to(its));
        }
        suited
    }

    fn is_side_by_side(&self) -> bool {
        (self.own.kind, self.other.kind) == (JointKind::Side, JointKind::Side)
    }

    /// The slide that makes two ramps side by side begin together.
    fn profile_offset(&self, piece: &Standing, own: &Joint) -> Option<f32> {
        let (own, others) = (toes(piece, own), toes(self.neighbour, &self.other));
        let pairs = own.iter().flat_map(|own| others.iter().map(move |other| (own, other)));
        let facing_alike =
            pairs.filter(|(own, other)| self.is_side_by_side() && own.1.dot(other.1) > 0.0);
        least(facing_alike.map(|(own, other)| (other.0 - own.0).dot(along(&self.other))), PROFILES)
    }
}

/// The lowest end of a side, or both if they are as low, each with the way to the other.
fn toes(piece: &Standing, side: &Joint) -> Vec<(Vec3, Vec3)> {
    let surface =
        piece.shape.as_ref().map(Shape::surface).unwrap_or_default().transformed(piece.transform);
    let heights = side.ends.map(|end| {
        let over =
            surface.corners().flatten().filter(|corner| corner.xz().distance(end.xz()) < 0.05);
        over.map(|corner| corner.y).fold(end.y, f32::max)
    });
    let lowest = (0..2).filter(|end| heights[*end] < heights[1 - end] + 0.01);
    lowest.map(|end| (side.ends[end], side.ends[1 - end] - side.ends[end])).collect()
}

fn along(joint: &Joint) -> Vec3 {
    Vec3::Y.cross(joint.outward)
}

/// From and to, in metres along `other`.
fn span(joint: &Joint, other: &Joint) -> [f32; 2] {
    let [a, b] = joint.ends.map(|end| end.dot(along(other)));
    [a.min(b), a.max(b)]
}

/// The slides that line up their starts, and their ends.
fn offsets(own: &Joint, other: &Joint) -> [f32; 2] {
    [0, 1].map(|end| span(other, other)[end] - span(own, other)[end])
}

/// The slide that they would need to share any length worth the name. Negative if they do.
fn shortfall(own: &Joint, other: &Joint) -> f32 {
    let (own, other) = (span(own, other), span(other, other));
    SHARED - (own[1].min(other[1]) - own[0].max(other[0]))
}

fn least(slides: impl IntoIterator<Item = f32>, most: f32) -> Option<f32> {
    slides
        .into_iter()
        .filter(|slide| slide.abs() <= most)
        .min_by(|a, b| a.abs().total_cmp(&b.abs()))
}

//! Finds bones whose names say nothing. Limbs are the two largest pairs of matching chains that
//! leave a common bone, and the legs are the pair nearer the root.

use super::{ARMS, Flesh, HEAD, LEGS, PELVIS, Roles, Skeleton};
use glam::DVec3;

/// Two chains match if their bones' lengths differ by no more than this share of a whole chain.
const LIKENESS: f64 = 0.08;
/// The cosine of the angle from straight down within which a bone is part of a leg, not of a foot.
const DOWNWARD: f64 = 0.8;
/// An ankle is lower than this share of the hip's height.
const HIGHEST_ANKLE: f64 = 0.35;
/// A shoulder is further out than this share of a hip. A collar bone starts nearer the middle.
const NARROWEST_SHOULDER: f64 = 0.7;
/// A bone of an arm is at least this share of its longest. Those of a hand are not.
const SHORTEST_ARM_BONE: f64 = 0.45;
/// Of a bone's children, only this many with the most flesh are looked at.
const MOST_BRANCHES: usize = 16;

struct Tree<'a> {
    skeleton: &'a Skeleton,
    below: Vec<Flesh>,
    /// Those that are joints or lead to one, and have flesh on or below them. The most flesh is first.
    children: Vec<Vec<usize>>,
    /// From each bone to the furthest below it, along the bones.
    reach: Vec<f64>,
}

struct Pair {
    fork: usize,
    chains: [Vec<usize>; 2],
    size: f64,
}

/// Which side is the left is not settled here.
pub(super) fn roles(skeleton: &Skeleton) -> Roles {
    let (tree, mut roles) = (Tree::of(skeleton), Roles::default());
    let Some([legs, arms]) = tree.limbs() else { return roles };
    let middle =
        |pair: &Pair| tree.place(pair.chains[0][0]).midpoint(tree.place(pair.chains[1][0]));
    let up = nearest_axis(middle(&arms) - middle(&legs));
    for side in 0..2 {
        roles[LEGS][3 * side..][..3].copy_from_slice(&tree.leg(&legs.chains[side], up));
    }
    let hips =
        [LEGS.start, LEGS.start + 3].map(|role| tree.place(roles[role].unwrap_or(legs.fork)));
    for side in 0..2 {
        roles[ARMS][3 * side..][..3].copy_from_slice(&tree.arm(&arms.chains[side], hips));
    }
    (roles[PELVIS], roles[HEAD]) = (Some(legs.fork), tree.head(&arms, up));
    roles
}

pub(super) fn nearest_axis(way: DVec3) -> DVec3 {
    let axis = way.abs().max_position();
    DVec3::AXES[axis] * way[axis].signum()
}

impl<'a> Tree<'a> {
    fn of(skeleton: &'a Skeleton) -> Self {
        let (below, count) = (skeleton.flesh_below(), skeleton.bones.len());
        let mut tree =
            Self { skeleton, below, children: vec![Vec::new(); count], reach: vec![0.0; count] };
        for (index, bone) in skeleton.bones.iter().enumerate().rev() {
            let weight = |bone: &usize| tree.below[*bone].weight;
            tree.children[index].sort_by(|a, b| weight(b).total_cmp(&weight(a)));
            tree.children[index].truncate(MOST_BRANCHES);
            let counts =
                weight(&index) > 0.0 && (bone.is_joint || !tree.children[index].is_empty());
            if let Some(parent) = bone.parent.filter(|_| counts) {
                tree.children[parent].push(index);
                tree.reach[parent] = tree.reach[parent].max(tree.reach_through(parent, index));
            }
        }
        tree
    }

    fn place(&self, bone: usize) -> DVec3 {
        self.skeleton.bones[bone].place
    }

    fn reach_through(&self, parent: usize, child: usize) -> f64 {
        self.place(parent).distance(self.place(child)) + self.reach[child]
    }

    fn chain(&self, first: usize) -> Vec<usize> {
        let next = |bone: &usize| {
            let reach = |child: &&usize| self.reach_through(*bone, **child);
            self.children[*bone].iter().max_by(|a, b| reach(a).total_cmp(&reach(b))).copied()
        };
        std::iter::successors(Some(first), next).collect()
    }

    fn lengths(&self, chain: &[usize]) -> Vec<f64> {
        chain.windows(2).map(|bone| self.place(bone[0]).distance(self.place(bone[1]))).collect()
    }

    /// The legs, and then the arms.
    fn limbs(&self) -> Option<[Pair; 2]> {
        let mut pairs: Vec<Pair> =
            (0..self.children.len()).flat_map(|fork| self.pairs_at(fork)).collect();
        pairs.sort_by(|a, b| b.size.total_cmp(&a.size));
        let (mut pairs, is_in) = (pairs.into_iter(), |bone: usize, pair: &Pair| {
            self.skeleton
                .lineage(bone)
                .any(|above| pair.chains.iter().any(|chain| chain[0] == above))
        });
        let first = pairs.next()?;
        let second = pairs.find(|pair| pair.chains.iter().all(|chain| !is_in(chain[0], &first)))?;
        let rank = |pair: &Pair| {
            (self.skeleton.lineage(pair.fork).count(), self.place(pair.chains[0][0]).y)
        };
        Some(if rank(&first) < rank(&second) { [first, second] } else { [second, first] })
    }

    fn pairs_at(&self, fork: usize) -> Vec<Pair> {
        let children = Some(&self.children[fork]).filter(|children| children.len() > 1);
        let chains: Vec<_> =
            children.into_iter().flatten().map(|child| self.chain(*child)).collect();
        let pair = |one: &Vec<usize>, other: &Vec<usize>| {
            let (length, lengths) =
                (self.reach[one[0]], [one, other].map(|chain| self.lengths(chain)));
            let difference: f64 =
                lengths[0].iter().zip(&lengths[1]).map(|(a, b)| (a - b).abs()).sum();
            let matches = difference + (length - self.reach[other[0]]).abs() < LIKENESS * length;
            // Hair and skirts have long chains too, but little on each.
            let size = length * self.below[one[0]].weight.min(self.below[other[0]].weight).sqrt();
            matches.then(|| Pair { fork, chains: [one.clone(), other.clone()], size })
        };
        let places = (0..chains.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        places.filter_map(|(one, other)| pair(&chains[one], &chains[other])).collect()
    }

    fn leg(&self, chain: &[usize], up: DVec3) -> [Option<usize>; 3] {
        let falls = |at: &usize| {
            let bone = chain.get(at + 1).map(|next| self.place(*next) - self.place(chain[*at]));
            bone.is_some_and(|bone| bone.normalize_or_zero().dot(-up) > DOWNWARD)
        };
        let Some(hip) = (0..chain.len()).find(falls) else { return [Some(chain[0]), None, None] };
        let mut leg = chain[hip..=(hip..chain.len()).find(|at| !falls(at)).unwrap_or(hip)].to_vec();
        let fleshed = self.skeleton.bones.iter().filter(|bone| bone.flesh.middle().is_some());
        let floor = fleshed
            .flat_map(|bone| [bone.flesh.low, bone.flesh.high])
            .map(|corner| corner.dot(up))
            .fold(f64::MAX, f64::min);
        let is_low = |bone: usize| {
            self.place(bone).dot(up) - floor
                < HIGHEST_ANKLE * (self.place(chain[hip]).dot(up) - floor)
        };
        let last = leg[leg.len() - 1];
        if !is_low(last) {
            // The foot is not the shin's child.
            let feet = (0..self.below.len()).filter(|bone| {
                is_low(*bone)
                    && self.skeleton.bones[*bone].flesh.weight > 0.0
                    && self.skeleton.bones[*bone].is_joint
            });
            let away = |bone: &usize| self.place(*bone).distance(self.place(last));
            let Some(foot) = feet.min_by(|a, b| away(a).total_cmp(&away(b))) else {
                return [Some(leg[0]), Some(last), None];
            };
            leg.push(foot);
        }
        self.bent_in_the_middle(&leg)
    }

    fn arm(&self, chain: &[usize], [one_hip, other_hip]: [DVec3; 2]) -> [Option<usize>; 3] {
        let across = (one_hip - other_hip) / 2.0;
        let out = |bone: &usize| {
            (self.place(*bone) - one_hip.midpoint(other_hip)).dot(across).abs()
                / across.length_squared()
        };
        let shoulder = chain.iter().position(|bone| out(bone) > NARROWEST_SHOULDER).unwrap_or(0);
        let (chain, lengths) = (&chain[shoulder..], self.lengths(&chain[shoulder..]));
        let longest = lengths.iter().copied().fold(0.0, f64::max);
        let by_length = lengths
            .iter()
            .rposition(|length| *length > SHORTEST_ARM_BONE * longest)
            .map_or(0, |last| last + 1);
        let has_fingers = |bone: &usize| {
            self.children[*bone].iter().filter(|child| self.reach[**child] > 0.0).count() > 1
        };
        let palm = (2..by_length).find(|at| has_fingers(&chain[*at]));
        self.bent_in_the_middle(&chain[..=palm.unwrap_or(by_length)])
    }

    /// A limb may be split into twist bones.
    fn bent_in_the_middle(&self, limb: &[usize]) -> [Option<usize>; 3] {
        let [root, between @ .., end] = limb else { return [limb.first().copied(), None, None] };
        let unevenness = |bone: &&usize| {
            (self.place(**bone).distance(self.place(*root))
                - self.place(**bone).distance(self.place(*end)))
            .abs()
        };
        [
            Some(*root),
            between.iter().min_by(|a, b| unevenness(a).total_cmp(&unevenness(b))).copied(),
            Some(*end),
        ]
    }

    /// The bone with the most on it, of those that grow up from between the arms.
    fn head(&self, arms: &Pair, up: DVec3) -> Option<usize> {
        let is_neck = |bone: &usize| {
            let is_an_arm = arms.chains.iter().any(|chain| chain[0] == *bone);
            !is_an_arm && (self.place(*bone) - self.place(arms.fork)).dot(up) > 0.0
        };
        let neck = self.children[arms.fork].iter().copied().find(is_neck)?;
        let upward =
            std::iter::successors(Some(neck), |bone| self.children[*bone].first().copied());
        let weight = |bone: &usize| self.skeleton.bones[*bone].flesh.weight;
        upward.max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }
}

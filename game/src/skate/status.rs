//! What the HUD says about an outing.

use super::combo_line::ComboWatch;
use crate::ui::{GoalLine, Status, format_points};
use driftlight_sim::skate::Event;
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::coach::Tip;
use driftlight_sim::skate::feature::{Feature, Gate, Goal, Placed};
use driftlight_sim::skate::outing::{Lesson, Outing, Way};
use glam::Vec3Swizzles;

/// Ticks for which a piece of news stays on screen.
const NEWS_LINGER: u32 = 210;
const MOST_NEWS: usize = 3;
/// In radians to either side of where the camera looks.
const IN_VIEW: f64 = 0.65;

/// What outlasts the tick that it happened in, each with its ticks left.
#[derive(Default)]
pub(super) struct Announcements {
    combo: ComboWatch,
    /// The goals just met. Those after the first `MOST_NEWS` wait their turn.
    news: Vec<(String, u32)>,
    marked: u32,
    /// What each goal had reached when something last happened.
    reached: Vec<u64>,
}

impl Announcements {
    pub fn step(&mut self, outing: &Outing) {
        let ride = outing.ride();
        self.combo.step(ride.skater());
        self.news.iter_mut().take(MOST_NEWS).for_each(|(_, left)| *left -= 1);
        self.news.retain(|(_, left)| *left > 0);
        self.marked = self.marked.saturating_sub(1);
        if !ride.events().is_empty() {
            self.note_progress(outing);
        }
        for event in ride.events() {
            match *event {
                Event::Goal { feature } => self
                    .news
                    .push((format!("Goal met: {}", ride.features()[feature].name), NEWS_LINGER)),
                Event::Penalty => {
                    self.news.push(("No trick: 3 seconds more".to_owned(), NEWS_LINGER / 2))
                }
                Event::Mark => self.marked = NEWS_LINGER / 2,
                _ => {}
            }
        }
    }

    /// Of the goals that are met a step at a time, and have no tally of their own.
    fn note_progress(&mut self, outing: &Outing) {
        for (place, goal) in outing.goals().enumerate() {
            let placed = &outing.ride().features()[goal.feature];
            let is_stepwise = matches!(&placed.feature, Feature::Beacon(beacon) if matches!(beacon.goal, Goal::Touch | Goal::Collectables | Goal::Line));
            self.reached.resize(self.reached.len().max(place + 1), 0);
            let has_risen =
                std::mem::replace(&mut self.reached[place], goal.reached) < goal.reached;
            if is_stepwise && has_risen && !outing.outcome(0).lit.contains(&goal.feature) {
                self.news.push((
                    format!("{}: {} of {}", placed.name, goal.reached, goal.needed),
                    NEWS_LINGER / 2,
                ));
            }
        }
    }

    pub fn status(&self, outing: &Outing, tip: Option<Tip>) -> Status {
        let (ride, own) = (outing.ride(), self.combo.status(outing.ride().skater()));
        let goal = |goal: driftlight_sim::skate::outing::Standing| {
            let is_met = goal.is_met() || outing.outcome(0).lit.contains(&goal.feature);
            let progress = if !is_met && !goal.counts {
                "In a run".to_owned()
            } else if is_met || goal.reached == 0 {
                String::new()
            } else {
                format!("{} / {}", format_points(goal.reached), format_points(goal.needed))
            };
            GoalLine { name: ride.features()[goal.feature].name.clone(), progress, is_met }
        };
        let prompt = (self.marked > 0)
            .then_some("Marker set. {respawn} returns to it.")
            .or(outing.lesson().map(teach))
            .or(about_the_clock(outing))
            .or(outing
                .gates()
                .next()
                .and_then(|gate| point_to_gate(&ride.features()[gate], ride.view())))
            .or(tip.map(advise));
        Status {
            tally: tally(outing),
            seconds: outing.seconds(),
            score: own.score.filter(|_| outing.way() != Way::Trial),
            banners: self.news.iter().take(MOST_NEWS).map(|(text, _)| text.clone()).collect(),
            prompt: prompt.filter(|_| self.news.is_empty()).unwrap_or_default(),
            is_news: !self.news.is_empty() || self.marked > 0 || outing.is_finished(),
            special: own.special.filter(|_| outing.way() != Way::Trial),
            goals: outing.goals().map(goal).collect(),
            ..own
        }
    }
}

fn about_the_clock(outing: &Outing) -> Option<&'static str> {
    match (outing.way(), outing.seconds()) {
        (Way::Run, _) if outing.is_finished() => Some("Time's up"),
        _ if outing.is_finished() => Some("Finished"),
        (_, Some(_)) if outing.ticks() == 0 => {
            Some("The clock starts when you push off with {push}")
        }
        (Way::Run, Some(0.0)) => Some("Land it!"),
        (Way::Run, Some(8.0..10.0)) => Some("Ten seconds left"),
        _ => None,
    }
}

/// The way to it while it is out of view, and then what it asks for.
pub(super) fn point_to_gate(gate: &Placed, view: View) -> Option<&'static str> {
    let turn = (view.target - view.position).xz().angle_to((gate.position - view.position).xz());
    let needs_trick = matches!(gate.feature, Feature::Gate(Gate { needs_trick: true, .. }));
    let way = if turn < 0.0 { "‹‹  Next gate" } else { "Next gate  ››" };
    (turn.abs() > IN_VIEW)
        .then_some(way)
        .or(needs_trick.then_some("Do a trick through the pink gate"))
}

fn tally(outing: &Outing) -> String {
    let features = || outing.ride().features().iter().enumerate();
    match outing.way() {
        Way::Run => {
            let letter = |(index, placed): (usize, &Placed)| match &placed.feature {
                Feature::Letter(letter) if outing.ride().feature_frame(index).is_none() => {
                    Some(letter.letter.trim().to_uppercase())
                }
                Feature::Letter(_) => Some("_".to_owned()),
                _ => None,
            };
            let letters: Vec<String> = features().filter_map(letter).collect();
            if letters.is_empty() {
                String::new()
            } else {
                format!("Letters  {}", letters.join(" "))
            }
        }
        Way::Trial => {
            let all =
                features().filter(|(_, placed)| matches!(placed.feature, Feature::Gate(_))).count();
            Status::tally(all - outing.gates().len(), all, "gates")
        }
        Way::Tutorial => Status::tally(
            Lesson::ALL
                .iter()
                .position(|lesson| Some(*lesson) == outing.lesson())
                .unwrap_or(Lesson::ALL.len()),
            Lesson::ALL.len(),
            "lessons",
        ),
        _ => String::new(),
    }
}

fn teach(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Push => "Hold {push} to push. To skip the lessons, press {menu}.",
        Lesson::Steer => "Steer with {left right}, and brake with {brake}",
        Lesson::Ollie => "Hold {ollie} to crouch, and let go to ollie",
        Lesson::Flip => "Ollie, then tap {flip} to flip the board",
        Lesson::Grab => "Ollie, hold {grab} to grab, and let go before you land",
        Lesson::Manual => "Roll along, hold {manual} for a manual, and let go before you tip over",
        Lesson::Grind => {
            "Ollie along a glowing rail or ledge and hold {grind}. Balance with {left right}."
        }
        _ => "Hold {manual} as you land a trick, then let go to bank the combo",
    }
}

fn advise(tip: Tip) -> &'static str {
    match tip {
        Tip::Special => "Special! Hold {revert} and {grab} in a big air for a showpiece.",
        Tip::Wallride => "Ollie at a wall from an angle and hold {grind} to ride it",
        Tip::Pump => "Hold {push} through a ramp's curve to pump for speed",
        Tip::Vert => "Let go of {ollie} at the lip to go higher. A steep ramp brings you back.",
        Tip::Revert => "Tap {revert} as you land on a ramp, then hold {manual} to keep the combo",
        Tip::Transfer => {
            "Ollie off a lip and press {transfer} to cross to the next ramp, or get out"
        }
        Tip::Directions => {
            "Hold a direction as you press {flip}, {grab} or {grind} for other tricks. The trick book, under {menu}, has them all."
        }
        Tip::Spin => "Hold {left right} in the air to spin. It makes any trick worth more.",
    }
}

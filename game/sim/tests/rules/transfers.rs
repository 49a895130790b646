//! Crossing between ramps, lips that bring the rider back, and grinds through kinks.

use crate::course::{Course, GRAVITY, Tick, clean_and, grid, last, names, sweep, transition};
use driftlight_sim::skate::Event;
use driftlight_sim::terrain::shape::{Bowl, QuarterPipe, Rail, Shape};
use glam::Vec3;

/// From its foot at Z = 6 up to a lip of so many degrees.
fn curve(radius: f32, degrees: f32, facets: u32) -> Vec<(f32, f32)> {
    let angles = (0..=facets).map(|facet| degrees.to_radians() * facet as f32 / facets as f32);
    angles.map(|angle| (6.0 + radius * angle.sin(), radius * (1.0 - angle.cos()))).collect()
}

fn with_deck(mut profile: Vec<(f32, f32)>) -> Course {
    let lip = profile[profile.len() - 1];
    profile.push((lip.0 + 40.0, lip.1));
    profile.insert(0, (-90.0, 0.0));
    Course::default().strip(&profile).frictionless()
}

fn spine(degrees: f32, deck: f32) -> Course {
    let near = curve(2.2, degrees, 12);
    let across = 2.0 * near[12].0 + deck;
    let far = near.iter().rev().map(|(z, y)| (across - z, *y));
    let profile: Vec<_> =
        [(-90.0, 0.0)].into_iter().chain(near.clone()).chain(far).chain([(90.0, 0.0)]).collect();
    Course::default().strip(&profile).frictionless()
}

/// With transfer tapped so many ticks after the lip, or held from before it.
fn transferring(course: &Course, late: i32) -> Vec<Tick> {
    let lip = course.ride("", 120).iter().position(Tick::in_air).expect("it flies") as i32;
    course.ride(&format!("{} transfer=1\n{} transfer=0", lip + late, lip + late.max(0) + 3), 220)
}

#[test]
fn a_spine_is_crossed_when_asked_with_its_speed_kept() {
    for (lip, deck) in [(90.0, 0.0), (90.0, 0.3), (90.0, 2.0), (75.0, 0.2)] {
        sweep(grid(&[0.0, 15.0, -30.0], &[10.0, 13.0], &[-8, 1, 10]), |&(degrees, speed, late)| {
            let course =
                spine(lip, deck).moving(speed / f64::cos(f64::to_radians(degrees)), degrees);
            let (ticks, unasked) = (transferring(&course, late), course.ride("", 220));
            let is_kept = (last(&ticks).speed() / course.start.speed - 1.0).abs() < 0.05;
            let has_crossed =
                last(&ticks).board.velocity().z > 0.0 && last(&unasked).board.velocity().z < 0.0;
            clean_and(names(&ticks) == ["Spine Transfer"] && is_kept && has_crossed, &ticks)
                .map_err(|cause| format!("{lip}°, {deck} m: {cause}"))
        });
    }
}

fn ramp(deck: f64, width: f64) -> Course {
    let transition =
        driftlight_sim::terrain::shape::Transition { deck, ..transition(2.2, 2.2, 14) };
    Course::default().with(Shape::QuarterPipe(QuarterPipe { transition, width }), [0.0; 3])
}

fn with_ramp(mut course: Course, ramp: Course, degrees: f64, at: [f32; 3]) -> Course {
    let placed = ramp.turned(degrees).triangles.into_iter();
    course.triangles.extend(placed.map(|corners| corners.map(|corner| corner + Vec3::from(at))));
    course
}

#[test]
fn a_hip_and_a_channel_are_crossed_by_a_rider_who_heads_their_way() {
    let first = with_ramp(Course::flat().frictionless(), ramp(6.0, 12.0), 0.0, [6.0, 0.0, 6.0]);
    let hip = with_ramp(first.clone(), ramp(1.0, 6.0), 90.0, [-2.2, 0.0, 11.2]);
    let channel = with_ramp(first, ramp(1.0, 10.0), 0.0, [-7.0, 0.0, 6.0]);
    for (course, name) in [(hip, "Hip Transfer"), (channel, "Channel Transfer")] {
        sweep(grid(&[15.0, 22.0, 30.0], &[11.5, 13.0], &[-5, 4]), |&(degrees, speed, late)| {
            // It leaves the lip about a metre from the end.
            let from = 1.2 + 9.0 * f64::tan(f64::to_radians(degrees));
            let ticks =
                transferring(&course.clone().at([from, 0.0, 0.0]).moving(speed, -degrees), late);
            clean_and(names(&ticks) == [name] && last(&ticks).speed() > 0.9 * speed, &ticks)
        });
    }
}

#[test]
fn with_no_ramp_beyond_a_transfer_lands_on_the_deck_even_from_a_bowl() {
    sweep(grid(&[72.0, 90.0], &[0.0, 25.0], &[-8, 1, 8]), |&(lip, degrees, late)| {
        let ticks = transferring(&with_deck(curve(2.4, lip, 12)).moving(11.0, degrees), late);
        clean_and(last(&ticks).position().z > 9.0 && names(&ticks).is_empty(), &ticks)
    });
    let bowl = Bowl {
        transition: transition(2.2, 2.4, 12),
        width: 12.0,
        length: 12.0,
        corner_radius: 4.0,
        opening: 0.0,
    };
    sweep([0.0, 20.0, 45.0], |&degrees| {
        let ticks = transferring(
            &Course::default().with(Shape::Bowl(bowl.clone()), [0.0; 3]).moving(10.0, degrees),
            0,
        );
        let landing = ticks.iter().find(|tick| tick.landed()).ok_or("it does not land")?;
        (landing.position().y > 2.39)
            .then_some(())
            .ok_or(format!("it lands at {}", landing.position()))
    });
}

#[test]
fn a_channel_is_crossed_down_to_a_lower_ramp() {
    let lower = QuarterPipe { transition: transition(2.0, 1.6, 14), width: 10.0 };
    let course = with_ramp(Course::flat().frictionless(), ramp(1.0, 12.0), 0.0, [6.0, 0.0, 6.0])
        .with(Shape::QuarterPipe(lower), [-7.0, 0.0, 6.0]);
    sweep([22.0, 30.0], |&degrees| {
        let from = 1.2 + 9.0 * f64::tan(f64::to_radians(degrees));
        let ticks = transferring(&course.clone().at([from, 0.0, 0.0]).moving(11.5, -degrees), 1);
        clean_and(names(&ticks) == ["Channel Transfer"], &ticks)
    });
}

#[test]
fn a_transfer_stops_on_a_deck_that_has_the_void_behind_it() {
    let mut profile = [vec![(-90.0, 0.0)], curve(2.4, 90.0, 12)].concat();
    profile.push((9.9, 2.4));
    sweep([0.0, 15.0], |&degrees| {
        let ticks = transferring(&Course::default().strip(&profile).moving(11.0, degrees), 1);
        clean_and(last(&ticks).position().y > 2.39 && last(&ticks).speed() < 0.1, &ticks)
    });
}

#[test]
fn an_acid_drop_finds_the_ramp_ahead() {
    sweep(
        grid(&[0.0, 30.0], &[3.0, 6.0, 9.0], &[0.25, 0.5, 0.9]),
        |&(degrees, speed, seconds_short)| {
            let course =
                with_deck(curve(2.6, 90.0, 14)).at([0.0, 2.6, 8.6 + speed * (0.5 + seconds_short)]);
            let ticks = course
                .moving(speed / f64::cos(f64::to_radians(degrees)), 180.0 + degrees)
                .ride("0 ollie=1\n30 ollie=0\n34 transfer=1", 160);
            let is_fast =
                last(&ticks).speed() > 0.95 * (speed * speed + 2.0 * GRAVITY * 2.6).sqrt();
            clean_and(names(&ticks) == ["Acid Drop"] && is_fast, &ticks)
        },
    );
}

fn comes_back(course: &Course) -> Result<(), String> {
    let ticks = course.ride("0 lean=1\n30 lean=0", 240);
    clean_and(
        last(&ticks).board.velocity().z < 0.0 && last(&ticks).speed() > 0.93 * course.start.speed,
        &ticks,
    )
}

#[test]
fn a_curved_lip_from_70_degrees_brings_the_rider_back_and_a_straight_bank_does_not() {
    for facets in [6, 16] {
        sweep(
            grid(&[70.0, 75.0, 82.0], &[0.0, 20.0, 35.0], &[10.0, 13.0]),
            |&(lip, degrees, speed)| {
                comes_back(&with_deck(curve(2.6, lip, facets)).moving(speed, degrees))
            },
        );
    }
    let mut bank = curve(1.5, 68.0, 8);
    bank.push((bank[8].0 + 0.6, bank[8].1 + 1.485));
    assert!(last(&with_deck(bank).moving(11.0, 0.0).ride("", 200)).position().z > 9.0);
}

#[test]
fn a_coping_that_juts_up_to_8_cm_is_ridden_past_both_ways() {
    for (lip, radius) in [(90.0, 0.05), (90.0, 0.08), (78.0, 0.05)] {
        sweep(
            grid(&[0.02, 0.05, 0.08], &[0.0, 20.0], &[10.0, 11.3, 13.0]),
            |&(jut, degrees, speed)| {
                let profile = curve(2.6, lip, 14);
                let (z, y) = (profile[14].0 + radius - jut, profile[14].1 - 0.8 * radius);
                let tube: Vec<_> = (0..=12)
                    .map(|side| (side as f32 * 30.0).to_radians().sin_cos())
                    .map(|(sin, cos)| (z + radius * cos, y + radius * sin))
                    .collect();
                comes_back(&with_deck(profile).strip(&tube).moving(speed, degrees))
                    .map_err(|cause| format!("{lip}°, {radius} m: {cause}"))
            },
        );
    }
}

#[test]
fn a_handrail_is_one_grind_through_both_of_its_kinks() {
    sweep(
        grid(&[15.0, 25.0, 33.0, 40.0_f32], &[3.5, 5.0, 7.3, 11.0], &[0.0, 37.0]),
        |&(slope, speed, turn)| {
            let low = 3.0 - 2.4 * slope.to_radians().tan();
            let points =
                [(0.0, 3.0), (4.0, 3.0), (6.4, low), (9.0, low)].map(|(z, y)| Vec3::new(0.0, y, z));
            let course = Course::flat()
                .with(Shape::Rail(Rail { points: points.into(), radius: 0.035 }), [0.0; 3])
                .steady();
            let ticks =
                course.at([0.05, 3.2, 0.5]).moving(speed, 0.0).turned(turn).ride("0 grind=1", 220);
            let end = ticks
                .iter()
                .rfind(|tick| tick.is_grinding())
                .map_or(0.0, |tick| tick.position().with_y(0.0).length());
            let catches = ticks.iter().filter(|tick| tick.has(Event::Catch)).count();
            clean_and(catches == 1 && names(&ticks).len() == 1 && end > 8.7, &ticks)
        },
    );
}

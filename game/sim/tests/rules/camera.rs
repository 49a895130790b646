use crate::course::{Course, Tick, transition};
use driftlight_sim::skate::Event;
use driftlight_sim::terrain::shape::{HalfPipe, Shape};
use glam::DVec3;

#[test]
fn the_camera_follows_behind_the_way_of_travel_even_fakie() {
    for speed in [6.0, -6.0] {
        let last =
            Course::flat().moving(speed, 30.0).ride("0 steer=1\n40 steer=0", 160).remove(159);
        let toward_rider = (last.position() - last.view.position).with_y(0.0).normalize();
        assert!(toward_rider.dot(last.board.velocity().normalize()) > 0.99);
    }
}

#[test]
fn the_camera_goes_round_to_the_chest_for_a_high_trick_and_comes_back() {
    let toward_chest = |script: &str| -> Vec<f64> {
        let ticks = Course::flat().at([0.0, 6.0, 0.0]).moving(6.0, 0.0).ride(script, 200);
        ticks.iter().map(|tick| tick.position().x - tick.view.position.x).collect()
    };
    let (grab, plain) = (toward_chest("5 grab=1\n40 grab=0"), toward_chest(""));
    assert!(plain[40].abs() < 0.3 && grab[40] > 1.0, "{} against {}", grab[40], plain[40]);
    assert!((grab[199] - plain[199]).abs() < 0.02, "{} against {}", grab[199], plain[199]);
}

#[test]
fn with_a_wall_behind_the_rider_the_camera_stays_on_the_rider_s_side() {
    let ticks = Course::flat().strip(&[(-1.0, 0.0), (-1.0, 20.0)]).ride("30 look_x=1", 200);
    assert!(ticks.iter().all(|tick| tick.view.position.z > -0.85));
}

#[test]
fn the_camera_moves_smoothly_and_seldom_loses_sight_of_the_rider() {
    let course = Course::crowded();
    let (terrain, ticks) = (course.terrain(), course.mash(2, 6000));
    for pair in ticks.windows(2).filter(|pair| !pair[1].has(Event::Respawn)) {
        assert!(pair[0].view.position.distance(pair[1].view.position) < 0.9);
    }
    let hidden = ticks.iter().filter(|tick| !tick.is_down()).filter(|tick| {
        terrain.ray(tick.view.position, tick.pose.head.position - tick.view.position).is_some()
    });
    let hidden = hidden.count();
    assert!(hidden < ticks.len() / 100, "{hidden} ticks");
}

#[test]
fn a_vert_air_keeps_the_rider_and_the_coping_in_the_picture() {
    let shape = HalfPipe { transition: transition(2.8, 3.1, 16), width: 30.0, flat: 5.0 };
    let ticks =
        Course::default().with(Shape::HalfPipe(shape), [0.0; 3]).moving(12.5, 8.0).ride("", 130);
    let flying: Vec<_> = ticks.iter().filter(|tick| tick.in_air()).collect();
    assert!(flying.len() > 50);
    for tick in flying {
        let (view, coping) = (tick.view, DVec3::new(tick.position().x, 3.1, 5.3));
        for point in [tick.pose.head.position, tick.pose.deck.position, coping] {
            let rise = |toward: DVec3| (toward - view.position).normalize().y.asin();
            assert!(
                (rise(point) - rise(view.target)).abs() < view.field_of_view / 2.0,
                "{point} is out of view"
            );
        }
    }
}

#[test]
fn in_tight_places_the_camera_keeps_out_of_the_rider_and_never_cuts() {
    let walls = |half: f32| {
        Course::flat()
            .block([-3.0, 0.0, 2.0], [-half, 5.0, 14.0])
            .block([half, 0.0, 2.0], [3.0, 5.0, 14.0])
            .block([-3.0, 0.0, 14.0], [3.0, 5.0, 15.0])
    };
    let tunnel = walls(0.9).block([-3.0, 1.5, 2.0], [3.0, 1.7, 15.0]);
    for (place, course) in
        [walls(0.45), walls(1.2), tunnel, Course::crowded()].into_iter().enumerate()
    {
        let (terrain, ticks) = (course.terrain(), course.moving(8.0, 0.0).mash(3, 1500));
        let sight = |tick: &Tick| (tick.view.target - tick.view.position).normalize();
        for pair in ticks.windows(2).filter(|pair| !pair[1].has(Event::Respawn)) {
            let (pose, eye) = (pair[1].pose, pair[1].view.position);
            assert!(
                eye.distance(pose.head.position).min(eye.distance(pose.pelvis.position)) > 0.8,
                "place {place}"
            );
            let [from, to] = [&pair[0], &pair[1]].map(sight);
            assert!(
                from.angle_between(to).max(from.with_y(0.0).angle_between(to.with_y(0.0))) < 0.3,
                "place {place}"
            );
        }
        let hidden = ticks
            .iter()
            .filter(|tick| {
                terrain
                    .ray(tick.view.position, tick.pose.head.position - tick.view.position)
                    .is_some()
            })
            .count();
        assert!(hidden < ticks.len() / 30, "place {place}: the head is hidden for {hidden} ticks");
    }
}

#[test]
fn with_a_wall_at_its_back_the_camera_goes_to_the_side_and_not_overhead() {
    let ticks = Course::flat().block([-9.0, 0.0, -3.0], [9.0, 4.0, -0.5]).ride("", 120);
    let view = ticks[119].view;
    assert!((view.target - view.position).normalize().y > -0.75, "{view:?}");
}

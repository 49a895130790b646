use driftlight_sim::Rules;
use driftlight_sim::skate::rig::{RestPose, RigTuning};
use driftlight_sim::skate::tricks::book::{self, Demo};
use driftlight_sim::skate::world::World;
use driftlight_sim::skate::{Event, Ride};
use driftlight_sim::terrain::Terrain;
use glam::{Affine3A, Quat};

#[test]
fn every_demonstration_lands_its_own_trick_in_either_stance() {
    let terrain = Terrain::new(book::pieces().into_iter().flat_map(|(shape, place, heading)| {
        let transform = Affine3A::from_rotation_translation(
            Quat::from_rotation_y(heading as f32),
            place.as_vec3(),
        );
        let corners = shape.surface().corners().collect::<Vec<_>>();
        corners
            .into_iter()
            .map(move |corners| corners.map(|corner| transform.transform_point3(corner)))
    }));
    let mut missed = Vec::new();
    for (entry, rest) in book::entries()
        .flat_map(|entry| [(entry, RestPose::default()), (entry, RestPose::default().mirrored())])
    {
        let mut demo = Demo::new(entry);
        let skater = demo.skater(&terrain, rest, RigTuning::default());
        let (mut ride, mut events) = (
            Ride::of(World::new(terrain.clone(), Default::default(), Default::default()), skater),
            Vec::new(),
        );
        while !demo.is_over() {
            ride.step(&demo.steer(ride.skater()));
            events.extend_from_slice(ride.events());
        }
        let is_it =
            |event: &Event| matches!(event, Event::Trick { trick, .. } if *trick == entry.trick);
        if !events.iter().any(is_it)
            || events.iter().any(|event| matches!(event, Event::Bail | Event::Wobble))
        {
            missed.push(format!(
                "{}: {events:?}, and then {:.2}",
                entry.name,
                ride.board().position()
            ));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
    assert_eq!(book::entries().count(), 48);
}

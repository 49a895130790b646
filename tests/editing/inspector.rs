use crate::workbench::{PARK_TEMPLATE, RIDER, Workbench};
use driftlight_editor::catalogue::entries;
use driftlight_editor::commands::Create;
use driftlight_editor::gap_list::GapList;
use driftlight_game::GamePlugin;
use driftlight_game::skate::ParkFeature;
use driftlight_sim::skate::feature::{Beacon, Feature, Goal};
use driftlight_sim::{blob, skate, tongue, tuning};
use fyrox::core::reflect::Reflect;
use fyrox::graph::SceneGraph;
use fyrox::gui::inspector::{InspectorContext, InspectorContextArgs};
use fyrox::gui::text::Text;
use fyrox::gui::{UiNode, UserInterface};
use fyrox::plugin::Plugin;
use fyrox::scene::base::Base;
use fyroxed_base::plugins::inspector::editors::make_property_editors_container;
use std::sync::Arc;

/// Every piece of text that the inspector shows for an object.
fn shown(bench: &Workbench, object: &dyn Reflect) -> Vec<String> {
    let editors = Arc::new(make_property_editors_container(
        Default::default(),
        bench.library.resources().clone(),
    ));
    GamePlugin::default().register_property_editors(editors.clone());
    driftlight_editor::numbers::register(&editors);
    GapList::register(&editors).read(&bench.scene.graph);
    let mut ui = UserInterface::new([100.0, 100.0].into());
    // The engine's own fields, and its pickers of textures, need the whole editor round them.
    let is_ours = |value: &dyn Reflect| {
        let mut is_base = false;
        value.as_any(&mut |any| is_base = any.is::<Base>());
        !is_base && !value.type_name().contains("Resource")
    };
    InspectorContext::from_object(InspectorContextArgs {
        object,
        ctx: &mut ui.build_ctx(),
        definition_container: editors,
        environment: None,
        layer_index: 0,
        generate_property_string_values: false,
        filter: fyrox::gui::inspector::PropertyFilter::new(is_ours),
        name_column_width: 150.0,
        base_path: String::new(),
        has_parent_object: false,
    });
    let is_shown = |node: &&UiNode| {
        std::iter::successors(Some(*node), |node| ui.try_get_node(node.parent()).ok())
            .all(|node| node.visibility())
    };
    ui.nodes()
        .iter()
        .filter(is_shown)
        .filter_map(|node| node.cast::<Text>())
        .map(Text::text)
        .collect()
}

#[test]
fn no_field_of_any_of_our_nodes_lacks_an_editor() {
    let mut all = Workbench::open(PARK_TEMPLATE);
    entries().into_iter().for_each(|entry| all.run(Create::new(entry, Default::default())));
    let others =
        [RIDER, "data/frogs/frog.rgs", "data/templates/blob.rgs", "data/templates/tongue.rgs"]
            .map(Workbench::open);
    for bench in others.iter().chain([&all]) {
        for node in bench
            .scene
            .graph
            .linear_iter()
            .filter(|node| node.type_name().starts_with("driftlight"))
        {
            let texts = shown(bench, node);
            let broken = texts.iter().find(|text| {
                text.contains("Is Missing") || text.contains("Unable to") || *text == "0"
            });
            assert_eq!(broken, None, "in {}", node.name());
        }
    }
}

#[test]
fn every_tuning_value_is_shown_with_its_description_and_range() {
    let modes: [(&str, &str, &dyn Reflect); 3] = [
        (RIDER, "Rider", &skate::Tuning::default()),
        ("data/templates/blob.rgs", "Room", &blob::Tuning::default()),
        ("data/frogs/frog.rgs", "Frog", &tongue::Tuning::default()),
    ];
    for (path, node, tuning) in modes {
        let bench = Workbench::open(path);
        let mut texts = shown(&bench, bench.node(node));
        for value in tuning::values(tuning) {
            let range = format!(". From {} to {}.", value.range.start(), value.range.end());
            let caption = texts
                .iter()
                .position(|text| text.ends_with(&range))
                .unwrap_or_else(|| panic!("{} has no caption", value.name));
            texts.remove(caption);
        }
    }
}

#[test]
fn every_field_of_the_mover_has_an_editor() {
    let texts = shown(&Workbench::open(PARK_TEMPLATE), &driftlight_game::skate::Mover::default());
    assert!(
        ["Points", "Speed", "Pause", "Turn"]
            .iter()
            .all(|field| texts.contains(&(*field).to_owned())),
        "{texts:?}"
    );
    assert!(!texts.iter().any(|text| text.contains("Is Missing") || text.contains("Unable to")));
}

#[test]
fn a_beacon_shows_only_the_fields_of_its_goal_and_lists_the_gaps() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    ["Gap", "Gap", "Beacon"].into_iter().for_each(|label| bench.create(label, [0.0; 3]));
    for (goal, expected) in
        [(Goal::Gap, [false, true]), (Goal::Score, [true, false]), (Goal::Letters, [false; 2])]
    {
        bench.change("Beacon", |node: &mut ParkFeature| {
            node.feature =
                Feature::Beacon(Beacon { goal, gap: "Gap 2".to_owned(), ..Beacon::default() })
        });
        let texts = shown(&bench, bench.node("Beacon"));
        assert_eq!(
            ["Amount", "Gap 2"].map(|text| texts.contains(&text.to_owned())),
            expected,
            "{goal:?}: {texts:?}"
        );
    }
}

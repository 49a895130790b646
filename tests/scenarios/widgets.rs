//! The HUD's widgets last from tick to tick.

use crate::player::Home;
use driftlight_game::app::Ui;
use driftlight_game::{Way, input::KeyCode};
use driftlight_tests::library;
use fyrox::gui::text::Text;
use glam::UVec2;

#[test]
fn a_running_clock_changes_its_text_and_no_widget_is_made_or_removed() {
    let (home, mut ui) = (Home::new(), Ui::new(&library()).expect("the font loads"));
    let mut player = home.play("park", Way::Run);
    let [(first, _), (second, texts)] = [(); 2].map(|()| {
        player.hold(KeyCode::KeyW, 30);
        ui.draw(player.app.content(UVec2::new(1280, 720), true));
        let nodes = ui.widgets().nodes();
        let texts: Vec<String> =
            nodes.iter().filter_map(|node| Some(node.cast::<Text>()?.text())).collect();
        (nodes.pair_iter().map(|(handle, _)| handle).collect::<Vec<_>>(), texts)
    });
    assert_eq!(first, second);
    assert!(texts.contains(&"1:59.00".to_owned()), "{texts:?}");
}

//! How the window answers fast and slow frames.

use driftlight_game::Quality;
use driftlight_game::window::{AutoQuality, Clock, Driver};
use std::time::Duration;

#[test]
fn ten_seconds_are_the_same_ticks_at_any_frame_rate() {
    for rate in [15, 24, 60, 144, 1000] {
        let mut clock = Clock::default();
        let ticks: u32 = (0..10 * rate).map(|_| clock.advance(Duration::from_secs(1) / rate)).sum();
        assert!(
            (f64::from(ticks) + clock.share() - 600.0).abs() < 1e-3,
            "{ticks} ticks at {rate} frames a second"
        );
    }
}

#[test]
fn a_long_stall_slows_the_game_instead_of_skipping_it_ahead() {
    let mut clock = Clock::default();
    assert_eq!((clock.advance(Duration::from_secs(5)), clock.advance(Duration::ZERO)), (8, 0));
}

#[test]
fn only_steadily_slow_frames_lower_the_quality_and_it_stays_lowered() {
    let after = |milliseconds: &[u64], is_software| {
        let mut automatic = AutoQuality::default();
        let chosen: Vec<_> = milliseconds
            .iter()
            .map(|time| automatic.choose(Duration::from_millis(*time), is_software))
            .collect();
        chosen[chosen.len() - 1]
    };
    assert_eq!(after(&[16; 200], false), Quality::High);
    assert_eq!(after(&[28; 200], false), Quality::Medium);
    assert_eq!(after(&[28, 900].repeat(100), true), Quality::Medium);
    assert_eq!(after(&[[40; 60], [10; 60], [10; 60]].concat(), true), Quality::Low);
}

#[test]
fn a_software_renderer_is_known_by_its_name() {
    let is_software = |name: &str| Driver { name: name.to_owned() }.is_software();
    let software = [
        "llvmpipe (LLVM 15.0.6, 256 bits)",
        "Apple Software Renderer",
        "D3D12 (Microsoft Basic Render Driver)",
    ];
    let hardware = [
        "AMD Radeon RX 6600 (radeonsi, navi23, LLVM 15.0.7)",
        "Mesa Intel(R) UHD Graphics 620",
        "Apple M1",
        "",
    ];
    assert_eq!((software.map(is_software), hardware.map(is_software)), ([true; 3], [false; 4]));
}

//! What the keys type on the player's layout, before any has been pressed.

use super::DeviceEvent;

/// The window's library tells only of a key that is pressed, so this asks the X server, which
/// Wayland desktops run too. `display` is `None` for the usual one.
#[cfg(target_os = "linux")]
pub fn keyboard_layout(display: Option<&str>) -> Option<Vec<DeviceEvent>> {
    use fyrox::keyboard::PhysicalKey;
    use fyrox::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xproto::ConnectionExt;

    /// X numbers the keys from here, and the letters are among this many.
    const FIRST_KEY: u8 = 8;
    const KEYS: u8 = 128;

    let (server, _) = x11rb::connect(display).ok()?;
    let map = server.get_keyboard_mapping(FIRST_KEY, KEYS).ok()?.reply().ok()?;
    let named = |(scan, symbols): (u32, &[u32])| {
        let PhysicalKey::Code(code) = PhysicalKey::from_scancode(scan) else { return None };
        Some(DeviceEvent::KeyNamed { code, letter: letter_of(symbols[0])? })
    };
    let keys = map.keysyms.chunks(usize::from(map.keysyms_per_keycode).max(1));
    Some((0..).zip(keys).filter_map(named).collect())
}

#[cfg(target_os = "linux")]
fn letter_of(symbol: u32) -> Option<char> {
    use xkeysym::key::{dead_acute, dead_circumflex, dead_diaeresis, dead_grave, dead_tilde};
    // A dead key types nothing by itself, and is marked with its accent.
    let accents = [
        (dead_acute, '´'),
        (dead_circumflex, '^'),
        (dead_diaeresis, '¨'),
        (dead_grave, '`'),
        (dead_tilde, '~'),
    ];
    let accent = accents.into_iter().find(|(dead, _)| *dead == symbol).map(|(_, accent)| accent);
    accent.or(xkeysym::Keysym::new(symbol).key_char())
}

/// Each key's name is learnt when it is first pressed.
#[cfg(not(target_os = "linux"))]
pub fn keyboard_layout(_display: Option<&str>) -> Option<Vec<DeviceEvent>> {
    None
}

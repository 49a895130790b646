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
        Some(DeviceEvent::KeyNamed { code, letter: xkeysym::Keysym::new(symbols[0]).key_char()? })
    };
    let keys = map.keysyms.chunks(usize::from(map.keysyms_per_keycode).max(1));
    Some((0..).zip(keys).filter_map(named).collect())
}

/// Each key's name is learnt when it is first pressed.
#[cfg(not(target_os = "linux"))]
pub fn keyboard_layout(_display: Option<&str>) -> Option<Vec<DeviceEvent>> {
    None
}

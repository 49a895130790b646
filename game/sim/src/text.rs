//! Text as people save it.

use std::borrow::Cow;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("it is not text in UTF-8, or in UTF-16 with a byte order mark")]
pub struct NotText;

/// Drops any byte order mark. Letters of a legacy code page are replaced, not refused, because
/// they are only ever in comments and names.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        _ if bytes.contains(&0) => return Err(NotText),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return Ok(String::from_utf8_lossy(rest)),
    };
    let (pairs, []) = rest.as_chunks::<2>() else { return Err(NotText) };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    Ok(String::from_utf16_lossy(&units).trim_start_matches('\u{feff}').to_owned().into())
}

/// The one of `known` that `name` means: itself, or else one that differs only in letter case.
#[doc(hidden)]
pub fn find_name<'a, Name: AsRef<str> + ?Sized + 'a>(
    known: impl IntoIterator<Item = &'a Name, IntoIter: Clone>,
    name: &str,
) -> Option<&'a Name> {
    let (mut known, lower) = (known.into_iter(), name.to_lowercase());
    let exact = known.clone().find(|known| known.as_ref() == name);
    exact.or_else(|| known.find(|known| known.as_ref().to_lowercase() == lower))
}

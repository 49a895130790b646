//! A browser, which has one thread and no disk. The page stands in for both, as `driftlightHost` in
//! `executor/web/page`. `desktop.rs` has the same items, and says what each is for.

use super::files::{Listing, UserFolders, too_large};
use fyrox::asset::{manager::ResourceManager, registry::ResourceRegistry};
use fyrox::core::futures::FutureExt;
use fyrox::event::KeyEvent;
use fyrox::keyboard::{Key, KeyCode};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;
use wasm_bindgen::prelude::*;

pub(crate) const IS_BROWSER: bool = true;

#[wasm_bindgen(js_namespace = driftlightHost)]
extern "C" {
    #[wasm_bindgen(catch, js_name = read)]
    fn host_read(path: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch, js_name = write)]
    fn host_write(path: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = remove)]
    fn host_remove(path: &str);
    /// Of every file.
    #[wasm_bindgen(js_name = paths)]
    fn host_paths() -> Vec<String>;
    #[wasm_bindgen(js_name = keepAmongLatest)]
    fn host_keep(path: &str, most: usize);
}

pub(crate) trait Sendable: 'static {}

impl<Any: 'static> Sendable for Any {}

/// It is done when it is first asked for, and the frames wait.
pub(crate) struct Job<Output>(Box<dyn FnOnce() -> Output>);

impl<Output: Sendable> Job<Output> {
    pub fn start(work: impl FnOnce() -> Output + Sendable) -> Self {
        Self(Box::new(work))
    }

    pub fn is_done(&self) -> bool {
        true
    }

    pub fn finish(self) -> Option<Output> {
        Some(self.0())
    }
}

/// The page throws its causes as text.
fn refusal(cause: JsValue) -> io::Error {
    io::Error::other(cause.as_string().unwrap_or_else(|| format!("{cause:?}")))
}

fn paths() -> impl Iterator<Item = PathBuf> {
    host_paths().into_iter().map(PathBuf::from)
}

pub(crate) fn read_plain_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let read = |path: &Path| host_read(&path.to_string_lossy()).map_err(refusal);
    let bytes = match (read(path)?, path.file_name()) {
        (Some(bytes), _) => bytes,
        // A file chooser gives files without their folders.
        (None, Some(name)) if path.starts_with(first_folder()) => {
            let advice = "the page has not been given it; choose or drop it with the model";
            read(&first_folder().join(name))?.ok_or(io::Error::new(ErrorKind::NotFound, advice))?
        }
        (None, _) => return Err(ErrorKind::NotFound.into()),
    };
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub(crate) use read_plain_file as read_file_or_pipe;

pub(crate) fn list_folder(folder: &Path) -> io::Result<Listing> {
    let inside = paths()
        .filter_map(|path| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?)));
    Ok(Listing::of(std::collections::BTreeSet::from_iter(inside).into_iter()))
}

pub(crate) fn is_file(path: &Path) -> bool {
    paths().any(|own| own == path)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    paths().any(|own| own != path && own.starts_with(path))
}

pub(crate) use is_file as is_taken;

pub(crate) fn whole_path(path: &Path) -> io::Result<PathBuf> {
    Ok(first_folder().join(path))
}

pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host_write(&path.to_string_lossy(), bytes).map_err(refusal)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_whole(to, &read_plain_file(from, u64::MAX)?)
        .map(|()| host_remove(&from.to_string_lossy()))
}

pub(crate) fn keep_among_latest(path: &Path, most: usize) -> io::Result<()> {
    host_keep(&path.to_string_lossy(), most);
    Ok(())
}

pub(crate) fn user_folders() -> Option<UserFolders> {
    Some(UserFolders { settings: "/saves".into(), data: "/saves".into(), cache: "/cache".into() })
}

pub(crate) fn saved_as(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().display();
    if is_file(path) {
        format!("Saved as {name}. Saves, at the page's corner, downloads it.")
    } else {
        format!("Downloaded as {name}")
    }
}

pub(crate) fn first_folder() -> PathBuf {
    "/files".into()
}

/// The engine logs to the console.
pub(crate) fn log_to(_: PathBuf) {}

/// Nothing else runs while it waits, so only what has been loaded already can be had.
pub(crate) fn wait_for<Output>(future: impl Future<Output = Output>) -> Option<Output> {
    future.now_or_never()
}

/// A hidden page is given no frames.
pub(crate) fn rest(_: Duration) {}

/// The engine would fetch a list of them, but they are all in memory.
pub(crate) fn load_registry(resources: &ResourceManager) {
    let (registry, loaders) = {
        let state = resources.state();
        (state.resource_registry.clone(), state.loaders.clone())
    };
    let path = registry.lock().path().to_owned();
    let found = wait_for(ResourceRegistry::scan(
        resources.resource_io(),
        loaders,
        path,
        Default::default(),
    ));
    registry.lock().modify().set_container(found.unwrap_or_default());
    registry.lock().status_flag().mark_as_loaded();
}

/// There are no scan codes here, so settings must name a key in its exact case.
pub(crate) fn ordinary_keys() -> impl Iterator<Item = KeyCode> {
    std::iter::empty()
}

/// A browser tells only what it typed.
pub(crate) fn bare_key(event: &KeyEvent) -> Key {
    event.logical_key.clone()
}

pub(crate) mod page {
    use fyrox::core::web_sys::HtmlCanvasElement;
    use fyrox::platform::web::WindowAttributesExtWebSys;
    use fyrox::window::WindowAttributes;
    use std::path::PathBuf;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = driftlightHost)]
    extern "C" {
        fn canvas() -> HtmlCanvasElement;
        /// WebGL itself gives one name for every renderer.
        #[wasm_bindgen(js_name = rendererName)]
        pub fn renderer_name() -> Option<String>;
        /// Opens the browser's file chooser.
        #[wasm_bindgen(js_name = askForAFile)]
        pub fn ask_for_a_file();
        /// Has a worker bake a park's light into the cache. In that worker, it returns false.
        #[wasm_bindgen(js_name = orderLight)]
        pub fn order_light(order: &str) -> bool;
        #[wasm_bindgen(js_name = isBaking)]
        pub fn is_baking() -> bool;
        #[wasm_bindgen(js_name = nextGivenFile)]
        fn next_given() -> Option<String>;
        #[wasm_bindgen(js_name = fitCanvas)]
        fn fit(width: u32, height: u32);
    }

    /// The page has made its context, as the engine would make a multisampled one that nothing can be copied to.
    pub fn window_attributes() -> WindowAttributes {
        WindowAttributes::default().with_canvas(Some(canvas()))
    }

    /// One that was chosen, or dropped on the page.
    pub fn next_given_file() -> Option<PathBuf> {
        next_given().map(PathBuf::from)
    }

    /// The page's style sizes the canvas, and nothing else gives it as many pixels.
    pub fn fit_canvas(size: glam::UVec2) {
        fit(size.x, size.y);
    }
}

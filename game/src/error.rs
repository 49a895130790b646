//! What can go wrong, in words that name the file and the cause.

use fyrox::core::pool::Handle;
use fyrox::scene::{base::Base, node::Node};
use std::cell::Cell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Once;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("there is no level `{name}`; give the path of a .rgs, .glb or .gltf file, or one of: {}", shipped.join(", "))]
    UnknownLevel { name: String, shipped: Vec<String> },
    #[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
    Unplayable(Vec<Fault>),
    #[error("{option}: {cause}")]
    Option { option: &'static str, cause: String },
    #[error("cannot open a window: {0}\n`driftlight sim` runs a level without one.")]
    Window(String),
    #[error("the game stopped on a fault of its own: {0}")]
    Crash(String),
}

/// Something that makes a scene unplayable, though it loads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fault {
    pub file: PathBuf,
    /// The name of the node at fault, where there is one.
    pub node: Option<String>,
    pub cause: String,
    /// That node, or for a missing one its parent, in the graph of `file`.
    pub handle: Handle<Node>,
}

impl Error {
    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::File { path: path.to_owned(), cause: cause.to_string() }
    }

    pub(crate) fn option(option: &'static str, cause: impl Display) -> Self {
        Self::Option { option, cause: cause.to_string() }
    }
}

impl Fault {
    pub(crate) fn in_file(file: &Path, cause: impl Display) -> Self {
        Self { file: file.to_owned(), node: None, cause: cause.to_string(), handle: Handle::NONE }
    }

    pub(crate) fn at_node(file: &Path, node: &Base, cause: impl Display) -> Self {
        Self { node: Some(node.name_owned()), handle: node.handle(), ..Self::in_file(file, cause) }
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}: ", self.file.display())?;
        if let Some(node) = &self.node {
            write!(formatter, "node `{node}`: ")?;
        }
        formatter.write_str(&self.cause)
    }
}

/// What is wrong with where a node is, if anything.
pub(crate) fn transform_fault(node: &Base) -> Option<&'static str> {
    let transform = crate::convert::to_glam(&node.global_transform());
    if !transform.is_finite() {
        Some("its position, rotation or scale is not a number")
    } else {
        (transform.determinant().abs() < 1e-12).then_some("its scale is zero")
    }
}

thread_local! {
    static EXPECTING_PANIC: Cell<bool> = const { Cell::new(false) };
}

/// Runs a library call that panics on bad input, and returns the panic's message instead.
pub(crate) fn without_panic<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !EXPECTING_PANIC.get() {
                report(panic);
            }
        }));
    });
    let outer = EXPECTING_PANIC.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    EXPECTING_PANIC.set(outer);
    result.map_err(|panic| {
        let text = panic.downcast_ref::<&str>().map(|text| (*text).to_owned());
        text.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}

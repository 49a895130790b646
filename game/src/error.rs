//! What can go wrong, in words that name the file and the cause.

use fyrox::core::pool::Handle;
use fyrox::scene::{base::Base, node::Node};
use std::fmt::Display;
use std::path::{Path, PathBuf};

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

/// What `check` finds beyond what stops a level from opening.
#[derive(Clone, Debug, Default)]
pub struct Review {
    /// They leave a level that can be begun and never finished.
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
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

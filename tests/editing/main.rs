//! FyroxEd's side of the game. It belongs to the `editor` package, because only that package's
//! tests are told where the editor's binary is.

mod check;
mod commands;
mod fitting;
mod guides;
mod inspector;
mod parks;
mod riders;
mod window;
mod workbench;

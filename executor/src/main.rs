//! The `driftlight` binary: its commands, and nothing else.

#![cfg_attr(windows, windows_subsystem = "windows")]

mod arguments;
#[cfg(windows)]
mod console;
mod loading;
mod memory;

use arguments::{Arguments, Command, DEFAULT_SIZE, RunArguments};
use clap::Parser;
use driftlight_game::app::App;
use driftlight_game::saves::Saves;
use driftlight_game::skate::{Replay, SurveyMap, rig_report};
use driftlight_game::window::{Display, Sheet};
use driftlight_game::{Data, Error, Fault, Library, Listing, Options, Review, Run, plugin, sound};
use glam::UVec2;
use include_dir::{Dir, include_dir};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

const SHEET_CELL: UVec2 = UVec2::new(480, 360);
/// A level can read such files without their being named on the command line.
const LEVEL_FILES: [&str; 11] =
    ["bin", "glb", "gltf", "jpeg", "jpg", "png", "replay", "rgs", "tileset", "vrm", "webp"];
/// A level that cannot be played, or a broken rig.
const AT_FAULT: u8 = 1;
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    #[cfg(windows)]
    console::join_the_callers();
    memory::return_large_blocks();
    let arguments = Arguments::parse();
    execute(arguments, &Library::new(Data::find(&DATA))).unwrap_or_else(|error| {
        eprintln!("driftlight: {error}");
        ExitCode::from(BAD_INPUT)
    })
}

fn execute(arguments: Arguments, library: &Library) -> Result<ExitCode, Error> {
    let start_with = |run: &RunArguments, options: Options| -> Result<Run, Error> {
        loading::open(library, &run.level.path, &options)?.start(&options)
    };
    let start = |run: &RunArguments| start_with(run, run.options()?);
    match arguments.command {
        None => {
            let trace = arguments
                .trace
                .map(|path| create_trace(&path, &[arguments.override_scene.as_deref()]))
                .transpose()?;
            let app = match &arguments.override_scene {
                Some(scene) => {
                    let (spawn, heading) = (arguments.spawn, arguments.heading);
                    in_level(library, scene, Options { spawn, heading, ..Options::default() })
                }
                None => Ok(App::at_title(library, Saves::of_player())),
            };
            let play = |app| plugin::play(library, app, Display::sized(DEFAULT_SIZE), trace);
            match app {
                Ok(app) => play(app)?,
                // Whoever pressed Play has no terminal to read the cause in.
                Err(refusal) => {
                    _ = play(App::refusing(library, Saves::of_player(), &refusal));
                    return Err(refusal);
                }
            }
        }
        Some(Command::Play { run, display, trace }) => {
            let app = in_level(library, &run.level.path, run.options()?)?;
            let trace = trace.map(|path| create_trace(&path, &run.sources())).transpose()?;
            plugin::play(library, app, display.display(DEFAULT_SIZE), trace)?;
        }
        Some(Command::Replay { file, display }) => {
            let saves = Saves::of_player();
            let replay = Replay::open(&saves.find_replay(file))?.watch(library)?;
            let app = App::watching(library, saves, replay);
            plugin::play(library, app, display.display(DEFAULT_SIZE), None)?;
        }
        Some(Command::Levels) => print_json(&Listing::all(library))?,
        Some(Command::Sounds { folder }) => sound::save_all(&folder)?,
        Some(Command::Sim { run, ticks, trace }) => {
            let mut started = start(&run)?;
            let path = trace.as_deref();
            let mut out = path
                .map_or(Ok(Box::new(io::sink()) as _), |path| create_trace(path, &run.sources()))?;
            let summary = started.simulate(ticks, &mut out);
            loading::warn(&started.take_warnings());
            print_json(
                &summary.map_err(|cause| Error::file(path.unwrap_or(&run.level.path), cause))?,
            )?;
        }
        Some(Command::Shot { run, display, ticks, every, from, camera, out }) => {
            require_extension(&out, "png")?;

            let sheet = Sheet {
                first: from.or(every.map(|every| every.min(ticks))).unwrap_or(0),
                last: ticks,
                every,
            };
            let display = display.display(if every.is_some() { SHEET_CELL } else { DEFAULT_SIZE });
            let run = start_with(&run, Options { vantage: camera, ..run.options()? })?;
            save_png(plugin::shot(library, run, display, sheet)?, &out)?;
        }
        Some(Command::Survey { level, out, lines, seed }) => {
            require_extension(&out, "png")?;
            let (_, park) = loading::open(library, &level.path, &level.options())?.into_park()?;
            let map = SurveyMap::of(library, &park, lines, seed)?;
            let shares = map.shares();
            save_png(map.picture, &out)?;
            print_line(shares)?;
        }
        Some(Command::Check { level }) => {
            let Review { faults, warnings } =
                loading::open(library, &level.path, &level.options())?.review();
            loading::warn(&Vec::from_iter(warnings.iter().map(Fault::to_string)));
            if !faults.is_empty() {
                print_line(Error::Unplayable(faults))?;
                return Ok(ExitCode::from(AT_FAULT));
            }
            print_line(format_args!("{} is playable", level.path.display()))?;
        }
        Some(Command::Rig { rider, goofy, set, plot, json }) => {
            plot.iter().try_for_each(|path| require_extension(path, "svg"))?;
            let options = Options { rider, goofy, tuning: set, ..Options::default() };
            let test = rig_report::test(library, &options)?;
            if let Some(path) = plot {
                fs::write(&path, rig_report::plot(&test))
                    .map_err(|cause| Error::file(&path, cause))?;
            }
            if json {
                print_json(&test)?
            } else {
                print_line(rig_report::table(&test))?
            }
            if !test.faults.is_empty() {
                return Ok(ExitCode::from(AT_FAULT));
            }
        }
        Some(Command::Bench { run, stock: true, .. }) if run.input.len() > 1 => {
            return Err(Error::Option {
                option: "--stock",
                cause: "it draws only one view".to_owned(),
            });
        }
        Some(Command::Bench { run, display, ticks, stock }) => {
            print_json(&plugin::bench(
                library,
                start(&run)?,
                stock.then(|| start(&run)).transpose()?,
                display.display(DEFAULT_SIZE),
                ticks,
            )?)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn save_png(picture: impl Into<image::DynamicImage>, path: &Path) -> Result<(), Error> {
    picture
        .into()
        .save_with_format(path, image::ImageFormat::Png)
        .map_err(|cause| Error::file(path, cause))
}

fn in_level(library: &Library, level: &Path, options: Options) -> Result<App, Error> {
    App::in_level(library, Saves::of_player(), level, options, |options| {
        loading::open(library, level, options)
    })
}

fn require_extension(path: &Path, kind: &str) -> Result<(), Error> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind)) {
        return Ok(());
    }
    let format = kind.to_uppercase();
    Err(Error::file(
        path,
        format!("pictures are saved as {format}; give a name that ends in .{kind}"),
    ))
}

/// `sources` are the files that the run reads.
fn create_trace(path: &Path, sources: &[Option<&Path>]) -> Result<Box<dyn Write>, Error> {
    let mut sources = sources.iter().flatten();
    if fs::canonicalize(path).is_ok_and(|path| {
        sources.any(|source| fs::canonicalize(source).is_ok_and(|source| source == path))
    }) {
        return Err(Error::file(path, "the trace would overwrite a file that this run reads"));
    }
    let is_kind = |kind: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
    if path.is_file() && LEVEL_FILES.iter().any(is_kind) {
        return Err(Error::file(path, "the trace would overwrite what may be part of a level"));
    }
    Ok(Box::new(BufWriter::new(File::create(path).map_err(|cause| Error::file(path, cause))?)))
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Error> {
    print_line(serde_json::to_string(value).expect("summaries hold only text and numbers"))
}

/// `println!` would panic if the reader has gone away.
fn print_line(line: impl std::fmt::Display) -> Result<(), Error> {
    writeln!(io::stdout(), "{line}")
        .map_err(|cause| Error::file(Path::new("standard output"), cause))
}

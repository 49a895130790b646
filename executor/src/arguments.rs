//! The command line.

use clap::{Args, Parser, Subcommand};
use driftlight_game::Quality;
use driftlight_game::skate::SurveyMap;
use driftlight_game::window::Display;
use driftlight_game::{Error, Gathering};
use driftlight_game::{Lit, Options, Vantage, Way};
use glam::UVec2;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const SIDES: RangeInclusive<u32> = 16..=8192;
const RENDER_SCALES: RangeInclusive<f64> = 0.25..=2.0;
/// 19 days of play.
const MOST_TICKS: u64 = 100_000_000;
const MOST_LINES: u64 = 20_000;
pub const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);

/// Skate a park that floats in the void. With no command, opens the game.
#[derive(Parser)]
#[command(name = "driftlight", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Example: driftlight play park\n`driftlight help COMMAND` has an example of each command."
)]
pub struct Arguments {
    /// Plays this scene at once, as FyroxEd's Play button does
    #[arg(long, value_name = "PATH")]
    pub override_scene: Option<PathBuf>,
    /// Starts that scene from here, as FyroxEd's Play from here does
    #[arg(long, value_name = "X,Y,Z", requires = "override_scene", value_parser = finite, value_delimiter = ',', allow_hyphen_values = true, action = clap::ArgAction::Set)]
    pub spawn: Option<Vec<f64>>,
    /// Starts it facing this way: 0 faces +Z and 90 faces +X
    #[arg(long, value_name = "DEG", requires = "override_scene", value_parser = finite, allow_negative_numbers = true)]
    pub heading: Option<f64>,
    /// Writes the state after each tick of whatever is played, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Plays a level in a window
    #[command(after_help = "Example: driftlight play my-park.glb --size 1920x1080")]
    Play {
        #[command(flatten)]
        run: RunArguments,
        #[command(flatten)]
        display: DisplayArguments,
        /// Writes the state after each tick, as JSON Lines
        #[arg(long, value_name = "FILE")]
        trace: Option<PathBuf>,
    },
    /// Runs a level with no window, as fast as it can, and prints a summary as JSON
    #[command(after_help = "Example: driftlight sim park --input ride.txt --trace ride.jsonl")]
    Sim {
        #[command(flatten)]
        run: RunArguments,
        /// How many ticks of 1/60 s to run
        #[arg(long, value_name = "N", default_value_t = 600, value_parser = ticks())]
        ticks: u64,
        /// Writes the state after each tick, as JSON Lines
        #[arg(long, value_name = "FILE")]
        trace: Option<PathBuf>,
    },
    /// Saves a picture, or a contact sheet. Needs a display
    #[command(
        after_help = "Example: driftlight shot park --speed=6 --ticks 60 --every 10 --out sheet.png"
    )]
    Shot {
        #[command(flatten)]
        run: RunArguments,
        #[command(flatten)]
        display: DisplayArguments,
        /// Takes the picture after this many ticks
        #[arg(long, value_name = "N", default_value_t = 600, value_parser = ticks())]
        ticks: u64,
        /// Saves a contact sheet of every Kth tick
        #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
        every: Option<u64>,
        /// Starts the sheet at this tick [default: K]
        #[arg(long, value_name = "TICK", requires = "every")]
        from: Option<u64>,
        /// Looks at the rider from this many degrees round to its right, this many above it [default: 5], and this many metres away [default: 4.5]
        #[arg(long, value_name = "YAW[,PITCH[,METRES]]", value_parser = vantage, allow_hyphen_values = true)]
        camera: Option<Vantage>,
        /// Where to save it
        #[arg(long, value_name = "FILE.png")]
        out: PathBuf,
    },
    /// Lists what is wrong with a level. Exits 0 if it is playable and 1 if not
    #[command(after_help = "Example: driftlight check my-park.rgs")]
    Check {
        #[command(flatten)]
        level: LevelArguments,
    },
    /// Rides hundreds of lines through a park with no window, maps how they end, and prints the shares
    #[command(after_help = "Example: driftlight survey my-park.glb --out map.png")]
    Survey {
        #[command(flatten)]
        level: LevelArguments,
        /// Where to save the map
        #[arg(long, value_name = "MAP.png")]
        out: PathBuf,
        /// How many lines to ride
        #[arg(long, value_name = "N", default_value_t = SurveyMap::USUAL_LINES, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=MOST_LINES))]
        lines: usize,
        /// Picks other lines
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Takes a rider through a few moves with no window, and measures them. Exits 1 if its rig is broken
    #[command(after_help = "Example: driftlight rig --rider my-rider.rgs --plot my-rider.svg")]
    Rig {
        /// Who skates: ember, boulder, a rigged .glb, .gltf or .vrm model, or a .rgs prefab [default: ember]
        #[arg(long, value_name = "RIDER")]
        rider: Option<PathBuf>,
        /// Rides right foot forward
        #[arg(long)]
        goofy: bool,
        /// Overrides a tuning value; repeatable. `sim` lists the names
        #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
        set: Vec<(String, f64)>,
        /// Saves the curves, with strips of stick figures
        #[arg(long, value_name = "FILE.svg")]
        plot: Option<PathBuf>,
        /// Prints JSON instead of the table
        #[arg(long)]
        json: bool,
    },
    /// Plays with vsync off and prints frame times as JSON
    #[command(after_help = "Example: driftlight bench park --input data/scripts/park-lap.txt")]
    Bench {
        #[command(flatten)]
        run: RunArguments,
        #[command(flatten)]
        display: DisplayArguments,
        /// How many ticks to play [default: to the script's last line, and at least 600]
        #[arg(long, value_name = "N", value_parser = ticks())]
        ticks: Option<u64>,
        /// Then plays it again through the engine's own passes, to compare
        #[arg(long)]
        stock: bool,
    },
    /// Watches a saved replay
    #[command(after_help = "Example: driftlight replay park-1.replay")]
    Replay {
        /// Its path, or its name in the folder that the game saves replays in
        file: PathBuf,
        #[command(flatten)]
        display: DisplayArguments,
    },
    /// Prints the shipped levels in playing order, as JSON
    #[command(after_help = "Example: driftlight levels")]
    Levels,
    /// Saves every sound and piece of music as a WAV file
    #[command(after_help = "Example: driftlight sounds my-sounds")]
    Sounds {
        /// It is made if it is missing
        folder: PathBuf,
    },
}

#[derive(Args)]
pub struct LevelArguments {
    /// A shipped name, or the path of a .rgs scene or a .glb or .gltf model
    #[arg(value_name = "LEVEL")]
    pub path: PathBuf,
    /// Who skates: ember, boulder, a rigged .glb, .gltf or .vrm model, or a .rgs prefab [default: ember; `play` uses your setting]
    #[arg(long, value_name = "RIDER")]
    rider: Option<PathBuf>,
    /// Metres in each of a model's units: 0.01 for centimetres
    #[arg(long, value_name = "FACTOR", value_parser = positive, allow_negative_numbers = true)]
    scale: Option<f64>,
}

#[derive(Args)]
pub struct RunArguments {
    #[command(flatten)]
    pub level: LevelArguments,
    /// An input script to play by. Given up to four times, it adds a rider for each
    #[arg(long, value_name = "FILE")]
    pub input: Vec<PathBuf>,
    /// Where the wheels start, in metres; X,Y in pixels in the 2D modes
    #[arg(long, value_name = "X,Y,Z", value_parser = finite, value_delimiter = ',', allow_hyphen_values = true, action = clap::ArgAction::Set)]
    spawn: Option<Vec<f64>>,
    /// 0 faces +Z and 90 faces +X
    #[arg(long, value_name = "DEG", value_parser = finite, allow_negative_numbers = true)]
    heading: Option<f64>,
    /// Starting speed toward the nose
    #[arg(long, value_name = "M_PER_S", value_parser = finite, allow_negative_numbers = true)]
    speed: Option<f64>,
    /// How to skate: free, tutorial, run or trial
    #[arg(long, value_name = "WAY", default_value = "free", value_parser = way)]
    way: Way,
    /// Rides right foot forward
    #[arg(long)]
    goofy: bool,
    /// Starts with every beacon lit
    #[arg(long)]
    lit: bool,
    /// Seeds all randomness
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Overrides a tuning value; repeatable. `sim` lists the names
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    set: Vec<(String, f64)>,
}

#[derive(Args, Default)]
pub struct DisplayArguments {
    /// In pixels [default: 1280x720, which `play` and `replay` scale as the screen is; 480x360 for each picture of `shot --every`]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
    /// Draws the scene this many times as large: 2 smooths edges, 0.5 is faster
    #[arg(long, value_name = "SCALE", value_parser = render_scale)]
    render_scale: Option<f64>,
    /// low, medium or high [default: as set, or chosen for the machine]
    #[arg(long, value_name = "QUALITY", value_parser = quality)]
    quality: Option<Quality>,
    /// Leaves out the HUD
    #[arg(long)]
    no_hud: bool,
    /// Shows the workings, as F3 does
    #[arg(long)]
    overlay: bool,
}

impl LevelArguments {
    pub fn options(&self) -> Options {
        Options { rider: self.rider.clone(), scale: self.scale, ..Options::default() }
    }
}

impl RunArguments {
    pub fn sources(&self) -> Vec<Option<&Path>> {
        let scripts = self.input.iter().map(|script| Some(&**script));
        scripts.chain([Some(&*self.level.path), self.level.rider.as_deref()]).collect()
    }

    pub fn options(&self) -> Result<Options, Error> {
        let party = (self.input.len() > 1)
            .then(|| Gathering::of_scripts(&self.input, self.way, self.goofy))
            .transpose()?;
        Ok(Options {
            party,
            spawn: self.spawn.clone(),
            heading: self.heading,
            speed: self.speed,
            seed: self.seed,
            tuning: self.set.clone(),
            script: self.input.first().cloned(),
            way: self.way,
            goofy: self.goofy,
            lit: if self.lit { Lit::All } else { Lit::None },
            ..self.level.options()
        })
    }
}

impl DisplayArguments {
    pub fn display(&self, default_size: UVec2) -> Display {
        let mut display = Display::sized(self.size.unwrap_or(default_size));
        (display.render_scale, display.quality) =
            (self.render_scale.map(|scale| scale as f32), self.quality);
        display.follows_screen_scale = self.size.is_none();
        (display.hud, display.overlay) = (!self.no_hud, self.overlay);
        display
    }
}

fn way(text: &str) -> Result<Way, &'static str> {
    text.parse().map_err(|_| "expected free, tutorial, run or trial")
}

fn quality(text: &str) -> Result<Quality, &'static str> {
    serde_json::from_value(text.to_lowercase().into()).map_err(|_| "expected low, medium or high")
}

fn finite(text: &str) -> Result<f64, String> {
    let number = text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    number.ok_or_else(|| format!("`{text}` is not a finite number"))
}

fn positive(text: &str) -> Result<f64, String> {
    Some(finite(text)?)
        .filter(|number| *number > 0.0)
        .ok_or_else(|| "expected a number above 0".to_owned())
}

fn vantage(text: &str) -> Result<Vantage, String> {
    let numbers: Vec<f64> = text.split(',').map(finite).collect::<Result<_, _>>()?;
    let (pitch, distance) = (*numbers.get(1).unwrap_or(&5.0), *numbers.get(2).unwrap_or(&4.5));
    if numbers.len() > 3 {
        Err("expected no more than three numbers".to_owned())
    } else if pitch.abs() > 90.0 {
        Err("expected a pitch from -90 to 90 degrees".to_owned())
    } else if !(0.5..=1000.0).contains(&distance) {
        Err("expected a distance from 0.5 to 1000 metres".to_owned())
    } else {
        Ok(Vantage { yaw: numbers[0], pitch, distance })
    }
}

fn ticks() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(..=MOST_TICKS)
}

fn assignment(text: &str) -> Result<(String, f64), String> {
    let (name, value) = text.split_once('=').ok_or("expected a name, `=` and a number")?;
    Ok((name.trim().to_owned(), finite(value)?))
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!(
            "expected a size such as 1280x720, from {} to {} a side",
            SIDES.start(),
            SIDES.end()
        )
    })
}

fn render_scale(text: &str) -> Result<f64, String> {
    let scale = Some(finite(text)?).filter(|scale| RENDER_SCALES.contains(scale));
    scale.ok_or_else(|| format!("expected {} to {}", RENDER_SCALES.start(), RENDER_SCALES.end()))
}

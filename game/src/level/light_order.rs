//! What a browser's worker needs to open the same park as the page, and bake its light.

use super::Level;
use crate::error::Error;
use crate::mode::Options;
use crate::platform::Progress;
use crate::render::{Framing, Quality};
use crate::saves::ModelStart;
use crate::scene::Library;
use driftlight_sim::skate::outing::Way;
use glam::UVec2;
use std::path::{Path, PathBuf};

#[derive(serde::Serialize, serde::Deserialize)]
pub struct LightOrder {
    level: PathBuf,
    scale: Option<f64>,
    spawn: Option<Vec<f64>>,
    model_start: Option<ModelStart>,
    /// A model has beacons only then.
    is_timed: bool,
}

impl LightOrder {
    pub(super) fn text(level: &Path, options: &Options) -> String {
        let Options { scale, spawn, model_start, way, .. } = options.clone();
        let order =
            Self { level: level.to_owned(), scale, spawn, model_start, is_timed: way == Way::Run };
        serde_json::to_string(&order).unwrap_or_default()
    }

    pub fn carry_out(text: &str, library: &Library) -> Result<(), Error> {
        let order = serde_json::from_str(text)
            .map_err(|cause| Error::option("the order for light", cause))?;
        let Self { level, scale, spawn, model_start, is_timed } = order;
        let options = Options {
            scale,
            spawn,
            model_start,
            way: if is_timed { Way::Run } else { Way::Free },
            ..Options::default()
        };
        let mut run =
            Level::open_with(library, &level, &options, &Progress::default())?.start(&options)?;
        // A park is baked for its first picture.
        run.mode_mut().picture(Framing {
            may_multisample: false,
            share: 1.0,
            size: UVec2::ONE,
            overlay: false,
            quality: Quality::Low,
            is_for_a_player: true,
        });
        Ok(())
    }
}

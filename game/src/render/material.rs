//! Our materials. Each shader is one GLSL file holding both stages, compiled once for each pass.

use super::{Layer, pixels};
use fnv::FnvHashMap;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::{Uuid, color::Color, parking_lot::Mutex};
use fyrox::graphics::{
    BlendFactor, BlendFunc, BlendParameters, CompareFunc, DrawParameters, StencilAction,
    StencilFunc, StencilOp,
};
use fyrox::material::shader::{RenderPassDefinition, Shader, ShaderResource, ShaderSourceCode};
use fyrox::material::{Material, MaterialResource};
use fyrox::renderer::bundle::RenderContext;
use fyrox::resource::texture::{
    TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
    TextureResourceExtension, TextureWrapMode,
};
use glam::UVec2;
use std::sync::LazyLock;

/// The game's own pass, which writes sRGB.
pub const DIRECT_PASS: &str = "Direct";
/// The engine's pass, which FyroxEd shows. It wants linear colour, and tone-maps it.
const EDITOR_PASS: &str = "Forward";

const SHEET: &str =
    r#"(name: "sheet", binding: 0, kind: Texture(kind: Sampler2D, fallback: White))"#;

/// How many capsules make up the rider's shadow. Each takes one of the 15 vectors that every driver
/// passes to a pixel, and the shader needs the other two.
pub const SHADOW_CAPSULES: usize = 13;

/// How many of a scene's lights shine at once.
pub const MOST_LIGHTS: usize = 6;

/// The kinds of solid surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Solid {
    /// For trees, lamps and rails, whose triangles are so small that light is worked out per vertex.
    Fine,
    /// The same, for blades and petals: seen from both sides, and only from near by.
    Tufts,
    Water,
    Park,
    /// The same, where it has no grain, rivets or bevels.
    Plain,
    /// For models and mirrored pieces, whose triangles may face either way.
    BothSides,
    /// The same, over a model's own texture.
    Textured,
    /// The same, giving off light.
    Glowing,
    /// The same again, cut away where it is less opaque than its cutoff.
    Masked,
    /// The same, blended over what is behind it.
    Sheer,
    /// For a model that the rider wears, which the night does not dim.
    Worn,
    /// For the rider and what is to be found. It and the next do not take a `SceneryVertex`.
    Body,
    /// For a rider's own model, over its texture.
    Figure,
}

/// A kind of surface, with the pictures that a model gives it.
#[derive(Clone)]
pub struct Finish {
    pub solid: Solid,
    pub picture: Option<TextureResource>,
    /// Of the light that it gives off.
    pub glow: Option<TextureResource>,
}

/// The same for finishes that can be drawn in one call.
pub type FinishKey = (Solid, [Option<u64>; 2]);

/// What a solid surface's shader does besides. A software renderer pays for each even where it
/// comes to nothing, so there are shaders without them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extras {
    /// Takes the light of the scene's own lights.
    pub lights: bool,
    /// Thins out where it is between the eye and the rider.
    pub fading: bool,
    /// Keeps to its own part of the light map at a multisampled edge.
    pub multisampling: bool,
}

impl From<Solid> for Finish {
    fn from(solid: Solid) -> Self {
        Self { solid, picture: None, glow: None }
    }
}

impl Finish {
    pub fn key(&self) -> FinishKey {
        (self.solid, [&self.picture, &self.glow].map(|own| own.as_ref().map(TextureResource::key)))
    }

    /// With a picture, it is a new material each time.
    pub fn material(&self, extras: Extras) -> MaterialResource {
        let shared = self.solid.material(extras);
        if self.picture.is_none() && self.glow.is_none() {
            return shared;
        }
        let mut material = shared.data_ref().clone();
        material.bind("picture", self.picture.clone());
        material.bind("glowPicture", self.glow.clone());
        MaterialResource::new_embedded(material)
    }
}

impl Solid {
    /// For something small that is made of it.
    pub fn layer(self) -> Layer {
        if self == Self::Sheer { Layer::Sheer } else { Layer::Pieces }
    }

    pub fn is_one_sided(self) -> bool {
        matches!(self, Self::Fine | Self::Park | Self::Plain | Self::Worn | Self::Body)
    }

    /// Whether it hides all that is behind it, and is drawn just where its vertices are.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Park | Self::Plain | Self::BothSides | Self::Textured | Self::Glowing)
    }

    pub fn material(self, extras: Extras) -> MaterialResource {
        static BUILT: LazyLock<Mutex<FnvHashMap<(Solid, Extras), MaterialResource>>> =
            LazyLock::new(Mutex::default);
        // These read no light map, and so need no second shader.
        let is_unmapped =
            matches!(self, Self::Fine | Self::Tufts | Self::Worn | Self::Body | Self::Figure);
        let extras = Extras { multisampling: extras.multisampling && !is_unmapped, ..extras };
        BUILT.lock().entry((self, extras)).or_insert_with(|| self.build(extras)).clone()
    }

    fn build(self, extras: Extras) -> MaterialResource {
        let parameters = match self {
            Self::Sheer => {
                DrawParameters { depth_test: Some(CompareFunc::LessOrEqual), ..see_through() }
            }
            _ if self.is_one_sided() => DrawParameters::default(),
            _ => both_sides(),
        };
        let own = match self {
            Self::Fine => "SCENERY FINE",
            Self::Tufts => "SCENERY FINE TUFTS",
            Self::Water => "SCENERY WATER",
            Self::Plain => "SCENERY PLAIN",
            Self::Park | Self::Worn => "SCENERY",
            Self::BothSides => "SCENERY BOTH_SIDES",
            Self::Textured => "SCENERY BOTH_SIDES TEXTURED",
            Self::Glowing => "SCENERY BOTH_SIDES TEXTURED GLOWING",
            Self::Masked => "SCENERY BOTH_SIDES TEXTURED GLOWING MASKED",
            Self::Sheer => "SCENERY BOTH_SIDES TEXTURED GLOWING SHEER",
            Self::Figure => "TEXTURED",
            Self::Body => "",
        };
        let Extras { lights, fading, multisampling } = extras;
        let besides = [(lights, "LIGHTS"), (fading, "FADING"), (multisampling, "MULTISAMPLING")];
        let names = own.split_whitespace().chain(besides.iter().filter(|it| it.0).map(|it| it.1));
        let defines: String = names.flat_map(|name| ["#define ", name, "\n"]).collect();
        let shader = if matches!(self, Self::Worn | Self::Body | Self::Figure) {
            include_str!("shaders/body.glsl")
        } else {
            include_str!("shaders/park.glsl")
        };
        let source =
            [include_str!("shaders/lights.glsl"), include_str!("shaders/fading.glsl"), shader];
        let resources = solid_resources(extras, own.contains("TEXTURED"));
        build_with(&defines, &source.concat(), &resources, parameters)
    }
}

pub static BODY: LazyLock<MaterialResource> =
    LazyLock::new(|| Solid::Body.material(Extras::default()));
pub static SKY: LazyLock<MaterialResource> = LazyLock::new(|| {
    let parameters = DrawParameters { depth_write: false, ..both_sides() };
    build(include_str!("shaders/sky.glsl"), "", parameters)
});

pub static STARS: LazyLock<MaterialResource> = LazyLock::new(|| {
    let parameters = DrawParameters { depth_test: Some(CompareFunc::Less), ..see_through() };
    build(include_str!("shaders/sky.glsl"), "", parameters)
});

/// Plain colour that is hidden by what is solid, and hides nothing.
pub static GLOW: LazyLock<MaterialResource> = LazyLock::new(|| {
    let parameters = DrawParameters { depth_test: Some(CompareFunc::Less), ..see_through() };
    build(include_str!("shaders/flat.glsl"), "", parameters)
});
/// Plain colour over everything.
pub static OVERLAY: LazyLock<MaterialResource> =
    LazyLock::new(|| build(include_str!("shaders/flat.glsl"), "", see_through()));

pub static SHAPES: LazyLock<MaterialResource> =
    LazyLock::new(|| build(include_str!("shaders/shape.glsl"), "", see_through()));

pub static TONGUE: LazyLock<MaterialResource> = LazyLock::new(|| {
    let material = build(include_str!("shaders/tongue.glsl"), SHEET, see_through());
    material.data_ref().bind("sheet", pixels::LAYER.clone());
    material
});

pub static RIDER_SHADOW: LazyLock<MaterialResource> = LazyLock::new(|| {
    let capsules = format!(
        r#"(name: "properties", binding: 2, kind: PropertyGroup([
            (name: "rows", kind: Vector4Array(value: [], max_len: {}))]))"#,
        2 * SHADOW_CAPSULES
    );
    let parameters = DrawParameters {
        depth_test: Some(CompareFunc::LessOrEqual),
        blend: blending(BlendFactor::DstColor, BlendFactor::Zero),
        // Where two surfaces share a plane, the stencil stops the shadow from falling twice.
        stencil_test: Some(StencilFunc { func: CompareFunc::NotEqual, ref_value: 1, mask: 1 }),
        stencil_op: StencilOp { zpass: StencilAction::Replace, ..StencilOp::default() },
        ..see_through()
    };
    let count = format!("#define CAPSULES {SHADOW_CAPSULES}\n");
    build_with(&count, include_str!("shaders/rider_shadow.glsl"), &capsules, parameters)
});

pub fn sprites(sheet: &TextureResource) -> MaterialResource {
    static BLANK: LazyLock<MaterialResource> =
        LazyLock::new(|| build(include_str!("shaders/sprite.glsl"), SHEET, see_through()));
    let mut material = BLANK.data_ref().clone();
    material.bind("sheet", sheet.clone());
    MaterialResource::new_embedded(material)
}

/// For a sprite or particles. With no picture, each is a soft spot.
pub fn billboards(picture: Option<&TextureResource>) -> MaterialResource {
    fn blank(defines: &str) -> MaterialResource {
        let parameters = DrawParameters { depth_test: Some(CompareFunc::Less), ..see_through() };
        build(&format!("{defines}\n{}", include_str!("shaders/billboard.glsl")), SHEET, parameters)
    }
    static SPOTS: LazyLock<MaterialResource> = LazyLock::new(|| blank("#define SPOT"));
    static PICTURES: LazyLock<MaterialResource> = LazyLock::new(|| blank(""));
    let Some(picture) = picture else { return SPOTS.clone() };
    // It faces the eye, so filtering for a slant would only be slow.
    if let Some(texture) = picture.state().data() {
        texture.set_anisotropy_level(1.0);
    }
    let mut material = PICTURES.data_ref().clone();
    material.bind("sheet", picture.clone());
    MaterialResource::new_embedded(material)
}

/// A map that is blended between texels, and no more. The engine's default, anisotropic filtering,
/// is slow in software. `bytes` are its rows.
pub fn plain_map(
    size: UVec2,
    kind: TexturePixelKind,
    wrap: TextureWrapMode,
    bytes: Vec<u8>,
) -> TextureResource {
    let shape = TextureKind::Rectangle { width: size.x, height: size.y };
    let map =
        TextureResource::from_bytes(Uuid::new_v4(), shape, kind, bytes, ResourceKind::Embedded)
            .expect("there are bytes for each texel");
    let mut texture = map.data_ref();
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    texture.set_s_wrap_mode(wrap);
    texture.set_t_wrap_mode(wrap);
    drop(texture);
    map
}

pub fn is_picking(context: &RenderContext) -> bool {
    context.render_pass_name.is_empty()
}

pub fn with_alpha(color: Color, alpha: f32) -> Color {
    color.with_new_alpha((alpha.clamp(0.0, 1.0) * 255.0) as u8)
}

fn both_sides() -> DrawParameters {
    DrawParameters { cull_face: None, ..DrawParameters::default() }
}

fn see_through() -> DrawParameters {
    let blend = blending(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
    DrawParameters { depth_test: None, depth_write: false, blend, ..both_sides() }
}

fn blending(source: BlendFactor, destination: BlendFactor) -> Option<BlendParameters> {
    let func = BlendFunc::new_separate(
        source,
        destination,
        BlendFactor::One,
        BlendFactor::OneMinusSrcAlpha,
    );
    Some(BlendParameters { func, ..BlendParameters::default() })
}

/// The values are the light of FyroxEd. The game sets them all for each picture. The engine sends
/// all that is named here with every call, so what a shader does not read is left out.
fn solid_resources(extras: Extras, is_textured: bool) -> String {
    let always = r#"
        (name: "lightMap", binding: 0, kind: Texture(kind: Sampler2D, fallback: White)),
        (name: "wokenMap", binding: 2, kind: Texture(kind: Sampler2D, fallback: White)),
        (name: "properties", binding: 2, kind: PropertyGroup([
            (name: "toSun", kind: Vector4(value: (0.55, 0.44, 0.71, 0.0))),
            (name: "nightLight", kind: Vector4()), (name: "nightShade", kind: Vector4()),
            (name: "dayLight", kind: Vector4(value: (1.0, 0.95, 0.88, 0.0))),
            (name: "dayShade", kind: Vector4(value: (0.68, 0.62, 0.9, 0.0))),
            (name: "lamplight", kind: Vector4()), (name: "glare", kind: Vector4()),
            (name: "horizon", kind: Vector4(value: (1.0, 0.74, 0.62, 0.0))),
            (name: "haze", kind: Vector4()), (name: "toWokenMap", kind: Vector4()),
            (name: "everywhere", kind: Float(value: 1.0)), (name: "seconds", kind: Float()),
            (name: "pixel", kind: Float()), (name: "tuftReach", kind: Float(value: 1000.0))])),"#;
    let pictures = r#"
        (name: "picture", binding: 1, kind: Texture(kind: Sampler2D, fallback: White)),
        (name: "glowPicture", binding: 3, kind: Texture(kind: Sampler2D, fallback: White)),"#;
    let lights = format!(
        r#"(name: "lights", binding: 3, kind: PropertyGroup([
            (name: "count", kind: Int()), (name: "rows", kind: Vector4Array(value: [], max_len: {}))])),"#,
        3 * MOST_LIGHTS
    );
    let sight =
        r#"(name: "sight", binding: 4, kind: PropertyGroup([(name: "rider", kind: Vector4())])),"#;
    let groups =
        [(true, always), (is_textured, pictures), (extras.lights, &lights), (extras.fading, sight)];
    groups.into_iter().filter_map(|(is_read, group)| is_read.then_some(group)).collect()
}

fn build(source: &str, resources: &str, parameters: DrawParameters) -> MaterialResource {
    build_with("", source, resources, parameters)
}

/// `defines` come before `common.glsl`.
fn build_with(
    defines: &str,
    source: &str,
    resources: &str,
    parameters: DrawParameters,
) -> MaterialResource {
    let definition = format!(
        r#"(name: "Driftlight", passes: [],
            disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
            resources: [
                (name: "fyrox_instanceData", binding: 0, kind: PropertyGroup([])),
                (name: "fyrox_cameraData", binding: 1, kind: PropertyGroup([])),
                {resources}])"#
    );
    let mut shader =
        Shader::from_string(&definition).expect("the definitions in this file are valid");
    let pass = |name: &str| {
        let common = include_str!("shaders/common.glsl");
        let stage = |stage: &str| {
            ShaderSourceCode(format!(
                "#define {stage}\n#define PASS_{name}\n{defines}{common}\n{source}"
            ))
        };
        RenderPassDefinition {
            name: name.to_owned(),
            draw_parameters: parameters.clone(),
            vertex_shader: stage("VERTEX"),
            fragment_shader: stage("FRAGMENT"),
            ..RenderPassDefinition::default()
        }
    };
    shader.definition.passes.extend([DIRECT_PASS, EDITOR_PASS].map(pass));
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
}

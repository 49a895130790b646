//! Something from the dressing kit: a node that derives its mesh from its form.

use super::sketch::Sketch;
use crate::scene::{bounded_by_mesh, scene_node};
use crate::skate::look::{Decor, Form, Recipe};
use fyrox::core::color::Color;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};

#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "9d27c5b8-3e14-4f70-8a6b-c04e5d91f2a7")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Dressing {
    /// What it is, and its size.
    pub form: InheritableVariable<Form>,
    /// Its main colour.
    pub paint: InheritableVariable<Color>,
    /// Off for one that the board passes through. Grass, water, paint, clouds and creatures never stop it.
    pub solid: InheritableVariable<bool>,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Sketch,
    base: Base,
}

scene_node!(Dressing, "Dressing");

impl Default for Dressing {
    fn default() -> Self {
        Self::new(Base::default(), Decor::default())
    }
}

impl Dressing {
    /// At its usual size, and in its usual colour.
    pub fn new(base: Base, decor: Decor) -> Self {
        Self {
            base,
            form: Form::from(decor).into(),
            paint: decor.paint().into(),
            solid: decor.can_be_solid().into(),
            mesh: Sketch::default(),
        }
    }

    pub(in crate::skate) fn recipe(&self) -> Recipe {
        Recipe::Dressing { form: (*self.form).clone(), paint: *self.paint }
    }

    pub(in crate::skate) fn is_solid(&self) -> bool {
        *self.solid && self.form.decor.can_be_solid()
    }
}

impl NodeTrait for Dressing {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        self.mesh.show_in_editor(self.recipe(), self, context)
    }
}

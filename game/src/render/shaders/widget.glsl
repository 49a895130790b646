// A plate of one colour, or with LETTERS, text.

#ifdef VERTEX
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 cornerOnSheet;
layout(location = 2) in vec4 tint;
flat out vec4 ink;
out vec2 onSheet;

void main() {
    ink = fyrox_widgetData.solidColor * tint;
    ink.a *= fyrox_widgetData.opacity;
    onSheet = cornerOnSheet;
    vec2 onScreen = (fyrox_widgetData.worldMatrix * vec3(corner, 1.0)).xy;
    gl_Position = fyrox_widgetData.projectionMatrix * vec4(onScreen, 0.0, 1.0);
}
#else
flat in vec4 ink;
in vec2 onSheet;
out vec4 painted;

void main() {
    painted = ink;
#ifdef LETTERS
    // Letters lie on whole pixels. The engine's anisotropic filter would blur them, and slowly.
    ivec2 texel = ivec2(onSheet * vec2(textureSize(fyrox_widgetTexture, 0)));
    painted.a *= texelFetch(fyrox_widgetTexture, texel, 0).r;
#endif
}
#endif

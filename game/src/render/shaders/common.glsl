// Shared by every shader. `material.rs` defines VERTEX or FRAGMENT, and the pass.

// Shade shifts to violet instead of grey.
const vec3 SHADE = vec3(0.68, 0.62, 0.92);

#ifdef VERTEX
#define varying out
layout(location = 0) in vec3 vertexPosition;
#ifdef SCENERY
layout(location = 1) in vec4 packedNormal;
#define vertexNormal (packedNormal.xyz * 255.0 - 128.0)
#else
layout(location = 1) in vec3 vertexNormal;
#endif
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 vertexColor;
// Glow, pattern, crease, precedence.
layout(location = 4) in vec4 vertexFinish;

vec4 clipPosition() {
    return fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
}

vec3 worldPosition() {
    return (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
}

vec3 worldNormal() {
    // The cofactors turn a normal as the inverse would, without its division.
    mat3 axes = mat3(fyrox_instanceData.worldMatrix);
    mat3 turn = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    return normalize(turn * vertexNormal * dot(axes[0], turn[0]));
}

// Draws a surface a little nearer than it is, without moving it on the screen.
vec4 withPrecedence(vec4 clip, float steps) {
    return vec4(clip.xy, clip.z - steps * 1e-5 * clip.w, clip.w);
}
#else
#define varying in
out vec4 fragmentColor;

void paint(vec3 srgb, float alpha) {
#ifdef PASS_Forward
    // The engine's tone mapping brightens mid-tones, which this roughly undoes.
    srgb = 0.8 * pow(srgb, vec3(2.4));
#endif
    fragmentColor = vec4(srgb, alpha);
}
#endif

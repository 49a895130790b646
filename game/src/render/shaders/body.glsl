// The rider: soft light from the sun and the sky, and a warm rim that lifts it off the park.

varying vec4 color;
// How far it faces the light, the eye and the sun.
varying vec3 facings;
#ifdef TEXTURED
// Its place on the picture, its opacity, and the opacity below which it is cut away.
varying vec4 texel;
#endif
#ifdef LIGHTS
varying vec3 lamplight;
#endif

#ifdef VERTEX
void main() {
    fade();
    color = vec4(vertexColor.rgb, vertexFinish.x);
    vec3 normal = worldNormal();
    vec3 toEye = normalize(fyrox_cameraData.position - worldPosition());
    // Some light comes from the camera's side, so the rider is never a silhouette.
    vec3 toLight = normalize(properties.toSun.xyz + 0.8 * toEye + vec3(0.0, 0.5, 0.0));
    facings = normal * mat3(toLight, toEye, properties.toSun.xyz);
    gl_Position = clipPosition();
#ifdef TEXTURED
    texel = vec4(vertexUv, vertexColor.a, vertexFinish.y);
#endif
#ifdef LIGHTS
    lamplight = lightAt(worldPosition(), normal);
#endif
}
#else
void main() {
    fade();
    vec3 own = color.rgb;
#ifdef TEXTURED
    vec4 painted = texture(picture, texel.xy);
    if (painted.a * texel.z < texel.w) discard;
    own *= painted.rgb;
#endif
    vec3 facing = gl_FrontFacing ? facings : -facings;
    float light = smoothstep(-0.1, 0.55, facing.x);
#ifdef TEXTURED
    // A model's form is in its small slopes, which two tones would flatten.
    light = mix(light, facing.x, 0.4);
#endif
    float grazing = 1.0 - clamp(facing.y, 0.0, 1.0);
    float rim = grazing * grazing * grazing * smoothstep(-0.4, 0.6, facing.z);
    vec3 shaded = own * mix(SHADE * 1.08, vec3(1.0), light) + rim * vec3(0.45, 0.33, 0.22);
#ifdef LIGHTS
    shaded = underLights(shaded, own, 0.5 * lamplight);
#endif
    paint(mix(shaded, own, color.a), 1.0);
}
#endif

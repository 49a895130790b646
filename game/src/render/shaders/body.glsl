// The rider: soft light from the sun and the sky, and a warm rim that lifts it off the park.

varying vec4 color;
varying vec3 normal;
varying vec3 toEye;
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
    normal = worldNormal();
    toEye = normalize(fyrox_cameraData.position - worldPosition());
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
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
    // Some light comes from the camera's side, so the rider is never a silhouette.
    float toward = dot(facing, normalize(properties.toSun.xyz + 0.8 * toEye + vec3(0.0, 0.5, 0.0)));
    float light = smoothstep(-0.1, 0.55, toward);
#ifdef TEXTURED
    // A model's form is in its small slopes, which two tones would flatten.
    light = mix(light, toward, 0.4);
#endif
    float rim = pow(1.0 - clamp(dot(facing, toEye), 0.0, 1.0), 3.0) * smoothstep(-0.4, 0.6, dot(facing, properties.toSun.xyz));
    vec3 shaded = own * mix(SHADE * 1.08, vec3(1.0), light) + rim * vec3(0.45, 0.33, 0.22);
#ifdef LIGHTS
    shaded = underLights(shaded, own, 0.5 * lamplight);
#endif
    paint(mix(shaded, own, color.a), 1.0);
}
#endif

// The rider: soft light from the sun and the sky, and a warm rim that lifts it off the park.

varying vec4 color;
varying vec3 normal;
varying vec3 toEye;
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
#ifdef LIGHTS
    lamplight = lightAt(worldPosition(), normal);
#endif
}
#else
void main() {
    fade();
    vec3 facing = normalize(normal);
    // Some light comes from the camera's side, so the rider is never a silhouette.
    float light = smoothstep(-0.1, 0.55, dot(facing, normalize(properties.toSun.xyz + 0.8 * toEye + vec3(0.0, 0.5, 0.0))));
    float rim = pow(1.0 - clamp(dot(facing, toEye), 0.0, 1.0), 3.0) * smoothstep(-0.4, 0.6, dot(facing, properties.toSun.xyz));
    vec3 shaded = color.rgb * mix(SHADE * 1.08, vec3(1.0), light) + rim * vec3(0.45, 0.33, 0.22);
#ifdef LIGHTS
    shaded = underLights(shaded, color.rgb, 0.5 * lamplight);
#endif
    paint(mix(shaded, color.rgb, color.a), 1.0);
}
#endif

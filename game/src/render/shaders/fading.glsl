// What the camera passes through thins to a fine mesh where it would hide the rider. Dropping
// pixels needs no sorting, as blending would.

#ifdef FADING
// The way out from the line of sight to the rider, in clear radii; and the share of the way along it.
varying vec4 bySight;

#ifdef VERTEX
// `sight.rider` is its middle, and the radius that is kept clear there.
void fade() {
    vec3 seenAt = worldPosition() - fyrox_cameraData.position;
    vec3 rider = sight.rider.xyz - fyrox_cameraData.position;
    float along = dot(seenAt, rider) / (dot(rider, rider) + 1e-6);
    bySight = vec4((seenAt - along * rider) / (sight.rider.w + 1e-4), along);
}
#else
void fade() {
    float aside = length(bySight.xyz) / (0.35 + 0.65 * bySight.w);
    float thinness = smoothstep(1.3, 0.8, aside) * smoothstep(1.0, 0.85, bySight.w);
    if (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) < 0.82 * thinness) discard;
}
#endif
#else
void fade() {}
#endif

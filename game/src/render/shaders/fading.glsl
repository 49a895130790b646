// What the camera passes through thins to a fine mesh where it would hide the rider. Dropping
// pixels needs no sorting, as blending would.

#ifdef FADING
varying vec3 seenAt;

#ifdef VERTEX
void fade() {
    seenAt = worldPosition() - fyrox_cameraData.position;
}
#else
// `sight.rider` is its middle, and the radius that is kept clear there.
void fade() {
    vec3 rider = sight.rider.xyz - fyrox_cameraData.position;
    float along = dot(seenAt, rider) / dot(rider, rider);
    float aside = length(seenAt - along * rider) / (sight.rider.w * (0.35 + 0.65 * along) + 1e-4);
    float thinness = smoothstep(1.3, 0.8, aside) * smoothstep(1.0, 0.85, along);
    if (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) < 0.82 * thinness) discard;
}
#endif
#else
void fade() {}
#endif

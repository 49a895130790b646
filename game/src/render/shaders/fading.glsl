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
// A pixel's turn to go, from 0 to 1, in Bayer's order. That leaves an even mesh, with no streaks.
float turnOf(ivec2 pixel) {
    int across = pixel.x ^ pixel.y;
    return (float(8 * (across & 1) + 4 * (pixel.y & 1) + (across & 2) + ((pixel.y & 2) >> 1)) + 0.5) / 16.0;
}

void fade() {
    float aside = length(bySight.xyz) / (0.35 + 0.65 * bySight.w);
    float thinness = smoothstep(1.3, 0.8, aside) * smoothstep(1.0, 0.85, bySight.w);
    if (turnOf(ivec2(gl_FragCoord.xy)) < 0.82 * thinness) discard;
}
#endif
#else
void fade() {}
#endif

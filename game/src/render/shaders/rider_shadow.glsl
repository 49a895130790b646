// The rider's shadow: the outline of a few capsules, multiplied over the ground under them.

// Across the shadow, and along the way that it falls. It arrives in place of a normal.
varying vec3 place;

#ifdef VERTEX
void main() {
    place = vertexNormal;
    gl_Position = withPrecedence(clipPosition(), 4.0);
}
#else
void main() {
    float darkness = 0.0;
    for (int end = 0; end < properties.ends.length(); end += 2) {
        vec4 a = properties.ends[end];
        vec4 b = properties.ends[end + 1];
        vec2 span = b.xy - a.xy;
        vec4 nearest = mix(a, b, clamp(dot(place.xy - a.xy, span) / (dot(span, span) + 1e-6), 0.0, 1.0));
        float height = nearest.z - place.z;
        float blur = end == 0 ? 0.05 : 0.14;
        float cover = 1.0 - smoothstep(-blur, blur, distance(place.xy, nearest.xy) - nearest.w - 0.3 * blur);
        // The first is the board, which stays dark at any height: it marks the landing.
        darkness = max(darkness, cover * step(-0.1, height) * (end == 0 ? 0.95 : 0.45));
    }
    // It multiplies what is there, so white must stay white in either pass.
    fragmentColor = vec4(mix(vec3(1.0), SHADE * vec3(0.68, 0.66, 0.82), darkness), 1.0);
}
#endif

// The rider's shadow: the outline of a few capsules, multiplied over the ground under them.
// Each has two rows: one end and the span to the other; and that span over its length squared, one
// over its blurred radius squared, and its height. The first is the board.

// Across the shadow, and along the way that it falls. It arrives in place of a normal.
varying vec3 place;
varying float bodyStrength;

#ifdef VERTEX
void main() {
    place = vertexNormal;
    bodyStrength = 0.45 * vertexColor.a;
    gl_Position = withPrecedence(clipPosition(), 4.0);
}
#else
// The square of the share of the way from its middle to its rim. Above it, that is past the rim.
float outFrom(int row) {
    vec4 line = properties.rows[row];
    vec4 scales = properties.rows[row + 1];
    vec2 fromEnd = place.xy - line.xy;
    vec2 aside = fromEnd - line.zw * clamp(dot(fromEnd, scales.xy), 0.0, 1.0);
    return dot(aside, aside) * scales.z + step(scales.w + 0.1, place.z);
}

void main() {
    float body = 1.0;
    for (int row = 2; row < properties.rows.length(); row += 2) body = min(body, outFrom(row));
    // The board's stays dark at any height: it marks the landing.
    float board = 1.0 - smoothstep(0.29, 1.0, outFrom(0));
    float darkness = max(0.95 * board, bodyStrength * (1.0 - smoothstep(0.0, 1.0, sqrt(body))));
    // It multiplies what is there, so white must stay white in either pass.
    fragmentColor = vec4(mix(vec3(1.0), SHADE * vec3(0.68, 0.66, 0.82), darkness), 1.0);
}
#endif

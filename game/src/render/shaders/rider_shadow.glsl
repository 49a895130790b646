// The rider's shadow: the outline of a few capsules, multiplied over the ground under them.
// Each has two rows: one end and the span to the other; and its blurred radius and its height. The
// first is the board.

// Across the shadow, and along the way that it falls, in millimetres. It arrives in place of a normal.
varying vec3 place;
varying float bodyStrength;
// llvmpipe would fetch each uniform again for each pixel, so the rows go with the triangle instead.
// They are in millimetres, two numbers to an integer, so that each capsule takes one vector.
flat varying ivec3 capsules[CAPSULES];

#ifdef VERTEX
int packedPair(vec2 metres) {
    ivec2 both = ivec2(round(clamp(1000.0 * metres, -32767.0, 32767.0)));
    return (both.x << 16) | (both.y & 0xffff);
}

void main() {
    place = 1000.0 * vertexNormal;
    bodyStrength = 0.45 * vertexColor.a;
    for (int capsule = 0; capsule < CAPSULES; capsule++) {
        vec4 line = properties.rows[2 * capsule];
        capsules[capsule] = ivec3(packedPair(line.xy), packedPair(line.zw), packedPair(properties.rows[2 * capsule + 1].xy));
    }
    gl_Position = withPrecedence(clipPosition(), 4.0);
}
#else
vec2 unpackedPair(int both) {
    return vec2(both >> 16, (both << 16) >> 16);
}

// The square of the share of the way from its middle to its rim. Above it, that is past the rim.
float outFrom(ivec3 capsule) {
    vec2 fromEnd = place.xy - unpackedPair(capsule.x);
    vec2 span = unpackedPair(capsule.y);
    float radius = unpackedPair(capsule.z).x;
    float height = unpackedPair(capsule.z).y;
    vec2 aside = fromEnd - span * clamp(dot(fromEnd, span) / (dot(span, span) + 1.0), 0.0, 1.0);
    return dot(aside, aside) / (radius * radius) + step(height, place.z - 100.0);
}

void main() {
    float body = 1.0;
    for (int capsule = 1; capsule < CAPSULES; capsule++) body = min(body, outFrom(capsules[capsule]));
    // The board's stays dark at any height: it marks the landing.
    float board = 1.0 - smoothstep(0.29, 1.0, outFrom(capsules[0]));
    float darkness = max(0.95 * board, bodyStrength * (1.0 - smoothstep(0.0, 1.0, sqrt(body))));
    // It multiplies what is there, so white must stay white in either pass.
    fragmentColor = vec4(mix(vec3(1.0), SHADE * vec3(0.68, 0.66, 0.82), darkness), 1.0);
}
#endif

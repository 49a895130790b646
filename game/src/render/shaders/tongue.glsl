// Colours the tongue's layer, in which red is how far along the tongue a pixel is and green is
// how taut. Only here is the whole shape known, so the outline and the shine are found here too.

varying vec2 texel;

#ifdef VERTEX
void main() {
    texel = vertexUv;
    gl_Position = clipPosition();
}
#else
vec4 layer(int right, int up) {
    return texelFetch(sheet, clamp(ivec2(texel) + ivec2(right, up), ivec2(0), textureSize(sheet, 0) - 1), 0);
}

void main() {
    vec4 here = layer(0, 0);
    vec4 beside = max(max(layer(1, 0), layer(-1, 0)), max(layer(0, 1), layer(0, -1)));
    if (here.a < 0.5) {
        // No outline at the root, which would cut the tongue off from the mouth.
        paint(vec3(0.106, 0.07, 0.25), step(0.5, beside.a) * step(0.03, beside.r));
        return;
    }
    float along = floor(here.r * 3.99) / 3.0;
    vec3 flesh = mix(vec3(0.9, 0.2, 0.38), vec3(1.0, 0.45, 0.48), along) + here.g * vec3(0.1, 0.1, 0.02);
    float shine = 1.0 - layer(0, 1).a * layer(-1, 0).a;
    paint(mix(flesh, vec3(1.0, 0.78, 0.72), 0.42 * shine), 1.0);
}
#endif

// A sprite or a particle: a picture, or with SPOT a soft round patch of colour.

varying vec4 color;
varying vec2 place;

#ifdef VERTEX
void main() {
    color = vertexColor;
    place = vertexUv;
    gl_Position = clipPosition();
}
#else
void main() {
#ifdef SPOT
    vec4 art = vec4(color.rgb, color.a * (1.0 - smoothstep(0.15, 0.5, distance(place, vec2(0.5)))));
#else
    vec4 art = color * texture(sheet, place);
#endif
    paint(art.rgb, art.a);
}
#endif

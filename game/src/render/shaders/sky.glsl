// Plain colour behind everything, however large the level.

varying vec4 color;

#ifdef VERTEX
void main() {
    color = vertexColor;
    vec4 clip = clipPosition();
    gl_Position = vec4(clip.xy, 0.999999 * clip.w, clip.w);
}
#else
void main() {
    paint(color.rgb, color.a);
}
#endif

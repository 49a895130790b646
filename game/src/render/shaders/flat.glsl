// Plain colour.

varying vec4 color;

#ifdef VERTEX
void main() {
    color = vertexColor;
    gl_Position = clipPosition();
}
#else
void main() {
    paint(color.rgb, color.a);
}
#endif

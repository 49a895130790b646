// Pixel art, one texel at a time, whatever filter its texture was imported with.

varying vec4 color;
varying vec2 texel;

#ifdef VERTEX
void main() {
    color = vertexColor;
    texel = vertexUv;
    gl_Position = clipPosition();
}
#else
void main() {
    vec4 art = color * texelFetch(sheet, clamp(ivec2(texel), ivec2(0), textureSize(sheet, 0) - 1), 0);
    paint(art.rgb, art.a);
}
#endif

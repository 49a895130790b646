// A rounded box, solid or in outline, with edges smoothed over one pixel. See `shapes.rs`.

varying vec4 color;
varying vec2 place;
varying vec4 shape;     // Half the width and height, the corner radius, the outline's width.

#ifdef VERTEX
void main() {
    color = vertexColor;
    place = vertexUv;
    shape = vec4(vertexNormal, vertexFinish.z * 16.0);
    gl_Position = clipPosition();
}
#else
void main() {
    vec2 beyond = abs(place) - shape.xy + shape.z;
    float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    if (shape.w > 0.0) edge = abs(edge + 0.5 * shape.w) - 0.5 * shape.w;
    float pixel = length(vec2(dFdx(place.x), dFdy(place.x)));
    paint(color.rgb, color.a * clamp(0.5 - edge / pixel, 0.0, 1.0));
}
#endif

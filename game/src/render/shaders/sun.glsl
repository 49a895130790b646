// The shadow map: depth from the sun, and its square.

#ifdef VERTEX
void main() {
    gl_Position = clipPosition();
}
#else
void main() {
    fragmentColor = vec4(gl_FragCoord.z, gl_FragCoord.z * gl_FragCoord.z, 0.0, 1.0);
}
#endif

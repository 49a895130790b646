// The park: two-tone light, the sun's shadows, panel lines and fog.
// A software renderer pays for every pixel, and for both sides of a branch, so as much as possible
// is worked out per vertex. With FINE, for meshes of small triangles, everything is.

#ifdef FINE
varying vec3 finished;
#define passed
#else
#define passed varying
#endif

passed vec4 lit;        // The colour in sunlight, and how squarely the sun falls.
passed vec4 shaded;     // The colour in shade, and the strength of the panel lines.
passed vec2 panel;
passed vec3 fromEye;
passed vec3 sunPlace;
passed vec3 lightPlace; // On the map of what has been lit, and the least light that it has.

#ifdef LIGHTS
passed vec3 surfaceNormal;
#endif

const float PANEL_METRES = 2.0;
const float LIGHT_MAP_SIZE = 768.0;

vec3 inSunlight() {
    float sunlight = clamp(lit.a * 4.0, 0.0, 1.0);
#ifdef PASS_Direct
    // The map holds depth and its square. Their variance gives a soft edge from one sample.
    vec2 moments = textureLod(sunMap, sunPlace.xy, 0.0).rg;
    float behind = max(min(sunPlace.z, 1.0) - moments.x, 0.0);
    float variance = max(moments.y - moments.x * moments.x, 2e-5);
    sunlight *= clamp(1.25 * variance / (variance + behind * behind) - 0.2, 0.0, 1.0);
#endif
    return mix(shaded.rgb, lit.rgb, sunlight);
}

// `dither` moves the look-up by up to half a texel, which hides the texels' edges.
vec3 inNightAndFog(vec3 color, vec2 dither) {
    vec3 byDay = color;
#ifndef PASS_Forward
    // Where no beacon shines, colour drains toward moonlight.
    vec3 dim = mix(color, vec3(color.g), 0.45) * vec3(0.47, 0.47, 0.74);
    float light = max(textureLod(lightMap, lightPlace.xy + dither / LIGHT_MAP_SIZE, 0.0).r, lightPlace.z);
    // A pool of light is amber toward its rim.
    color = mix(dim, color * mix(vec3(1.3, 0.95, 0.55), vec3(1.0), light), light);
#endif
#ifdef LIGHTS
    vec3 position = fromEye + fyrox_cameraData.position;
    color = underLights(color, byDay * max(lit.rgb, 1e-3) / max(inSunlight(), 1e-3), lightAt(position, surfaceNormal));
#endif
    float nearness = inversesqrt(dot(fromEye, fromEye));
    vec3 sky = mix(properties.horizon.rgb, properties.haze.rgb, min(abs(fromEye.y) * nearness * 5.5, 1.0));
    return mix(color, sky, max(1.0 - 25.0 * nearness, 0.0) / (1.0 + 150.0 * nearness));
}

#ifdef VERTEX
void main() {
    fade();
    vec3 position = worldPosition();
    vec3 normal = worldNormal();
    fromEye = position - fyrox_cameraData.position;
#ifdef BOTH_SIDES
    if (dot(normal, fromEye) > 0.0) normal = -normal;
#endif
    vec3 color = vertexColor.rgb * mix(vec3(1.0), vec3(0.56, 0.48, 0.74), vertexFinish.z);
    // The sky and the horizon's glow keep forms readable inside a shadow.
    vec3 shade = SHADE * (0.9 + 0.12 * normal.y + 0.07 * normal.x - 0.03 * normal.z);
    float facing = dot(normal, TO_SUN);
    vec3 light = mix(vec3(0.86, 0.82, 0.96), vec3(1.1, 1.07, 1.0), facing);
    lit = vec4(color * mix(light, vec3(1.0), vertexFinish.x), facing);
    shaded = vec4(color * mix(shade, vec3(1.0), vertexFinish.x), vertexFinish.y);
    panel = vertexUv / PANEL_METRES;
#ifdef LIGHTS
    surfaceNormal = normal;
#endif
    // Looking the shadow up from just off the surface keeps a surface from shading itself.
    sunPlace = (properties.toSunMap * vec4(position + 0.14 * normal, 1.0)).xyz;
    lightPlace = vec3(position.xz * properties.toLightMap.xy + properties.toLightMap.zw, max(vertexFinish.x, properties.everywhere));
#ifdef FINE
    finished = inNightAndFog(inSunlight(), vec2(0.0));
#endif
    gl_Position = withPrecedence(clipPosition(), 4.0 * vertexFinish.w - 2.0);
}
#elif defined(FINE)
void main() {
    fade();
    paint(finished, 1.0);
}
#else
void main() {
    fade();
    vec3 color = inSunlight();
#ifdef TEXTURED
    color *= texture(picture, panel * PANEL_METRES).rgb;
#endif
    // Lines fade as they become thinner than a pixel, instead of shimmering.
    vec2 pixels = 1.0 / (fwidth(panel) + 1e-5);
    vec2 line = clamp((0.005 - abs(fract(panel + 0.5) - 0.5)) * pixels + 0.7, 0.0, 1.0) * min(0.012 * pixels, 1.0);
    color *= 1.0 - max(line.x, line.y) * shaded.a * vec3(0.3, 0.36, 0.18);
    vec2 dither = fract(gl_FragCoord.x * vec2(0.7549, 0.5698) + gl_FragCoord.y * vec2(0.5698, 0.3820)) - 0.5;
    paint(inNightAndFog(color, dither), 1.0);
}
#endif

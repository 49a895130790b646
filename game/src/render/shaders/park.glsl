// The scenery: baked light, each material's pattern, bevelled edges and haze.
// A software renderer pays for every pixel, most of all for look-ups, so a pixel makes just one, and
// the rest is worked out per vertex. With FINE, for meshes of small triangles, everything is.

#ifdef FINE
varying vec3 finished;
#define passed
#define passedFlat
#else
#define passed varying
#define passedFlat flat varying
#ifdef MULTISAMPLING
// At an edge, a pixel's middle may be outside the triangle and its part of the map.
// llvmpipe gets a centroid's perspective wrong, which dividing by a third part cancels.
centroid varying vec3 onMap;
#else
varying vec2 onMap;
#endif
#endif

// What each channel of the light map adds to the colour.
passed vec3 bySun;
passed vec3 bySky;
passed vec4 byLamps; // With how strong the beacons' pools are beside the lamps'.
passed vec3 added;   // Haze and glow, which nothing shades.
passed vec2 cell;
passed vec3 edges;
// Half a line's width each way, in cells; how dark lines are; and how much cells differ.
passedFlat vec4 joints;
// How far each column is shifted; stripes of grain to a cell, and their strength; rivets.
passedFlat vec4 grain;

#ifdef GLOWING
// The light that it gives off, and its opacity.
passed vec4 given;
passedFlat float cutoff;
#endif

#ifdef LIGHTS
passed vec3 place;
passed vec3 surfaceNormal;
passed vec3 surfaceColor;
#endif

// Even the deepest corner keeps this much of the sky's light.
const vec3 CORNER = vec3(0.56, 0.5, 0.72);
// In metres.
const float BEVEL = 0.05;

vec3 inLight(vec4 baked) {
    return bySun * baked.r + bySky * mix(CORNER, vec3(1.0), baked.g) + byLamps.rgb * (baked.b + baked.a * byLamps.a);
}

vec3 underSceneLights(vec3 color) {
#ifdef LIGHTS
    return underLights(color, surfaceColor, lightAt(place, surfaceNormal));
#else
    return color;
#endif
}

#ifdef VERTEX
layout(location = 5) in vec3 vertexEdges;
// The pattern's number, sway, girth and a mask's cutoff.
layout(location = 6) in vec4 vertexTraits;
layout(location = 7) in vec2 vertexOnMap;
layout(location = 8) in vec4 vertexLight;
layout(location = 9) in vec4 vertexBounce;

const float TRAIT_RANGE = 0.5;

// In the order of `Surfacing`. A software renderer would copy an array for every vertex.
vec4 byPattern(vec4 none, vec4 concrete, vec4 wood, vec4 steel, vec4 tile, vec4 grass) {
    float pattern = vertexTraits.x * 255.0;
    return pattern < 0.5 ? none : pattern < 1.5 ? concrete : pattern < 2.5 ? wood : pattern < 3.5 ? steel : pattern < 4.5 ? tile : grass;
}

// A triangle wave, rounded. It is cheaper than a sine.
vec2 wave(vec2 turns) {
    vec2 ramp = abs(2.0 * fract(turns) - 1.0);
    return 2.0 * ramp * ramp * (3.0 - 2.0 * ramp) - 1.0;
}

vec3 moved(vec3 position, vec3 normal) {
#ifdef FINE
    float away = distance(position, fyrox_cameraData.position);
    float sway = vertexTraits.y * TRAIT_RANGE;
    float girth = vertexTraits.z * TRAIT_RANGE;
    vec2 gust = wave(vec2(0.31, 0.83) * properties.seconds + vec2(0.07, 0.41) * position.x + vec2(0.05, 0.33) * position.z);
    position += sway * vec3(0.7 * gust.x + 0.3 * gust.y, 0.15 * gust.y, 0.3 * gust.x + 0.7 * gust.y);
    // A rod thinner than a pixel would break into dashes.
    position += normal * max(0.68 * properties.pixel * away - girth, 0.0) * step(1e-3, girth);
#ifdef TUFTS
    // They sink before they are no longer drawn. A blade sways by a fifth of its height.
    position.y -= 5.0 * sway * smoothstep(0.75, 1.0, away / properties.tuftReach);
#endif
#endif
    return position;
}

void main() {
    fade();
    vec3 normal = worldNormal();
    vec3 position = moved(worldPosition(), normal);
    vec3 fromEye = position - fyrox_cameraData.position;
    float away = length(fromEye) + 1e-4;
    vec3 gaze = fromEye / away;
#ifdef BOTH_SIDES
    if (dot(normal, gaze) > 0.0) normal = -normal;
#endif
    // A cell's size in metres, half a joint's width, and gloss.
    vec4 cells = byPattern(
        vec4(2.0, 2.0, 0.0, 0.0), vec4(2.0, 2.0, 0.012, 0.1), vec4(0.34, 2.4, 0.007, 0.1),
        vec4(1.2, 1.8, 0.012, 0.6), vec4(0.5, 0.5, 0.012, 0.25), vec4(1.3, 900.0, 0.0, 0.0));
    vec3 color = vertexColor.rgb * mix(vec3(1.0), vec3(0.74, 0.66, 0.88), vertexFinish.z);

    // Where light has come back, and where a beacon that shines is near.
    vec2 woken = textureLod(wokenMap, position.xz * properties.toWokenMap.xy + properties.toWokenMap.zw, 0.0).rg;
    float day = max(woken.r, properties.everywhere);
    // It is amber at its rim.
    vec3 light = mix(properties.nightLight.rgb, properties.dayLight.rgb, day) + day * (1.0 - day) * vec3(0.45, 0.05, -0.45);
    vec3 shade = mix(properties.nightShade.rgb, properties.dayShade.rgb, day);

    vec3 toSun = properties.toSun.xyz;
    float facing = dot(normal, toSun);
    float slope = sqrt(max(1.0 - normal.y * normal.y, 0.0));
    // The horizon's glow falls on what is steep, so that a ramp differs from the floor in any light.
    vec3 sky = shade * (0.9 + 0.1 * normal.y + 0.1 * facing + 0.05 * normal.x)
        + properties.horizon.rgb * sqrt(slope) * mix(0.36, 0.09, day) + 0.3 * vertexBounce.rgb * vertexBounce.rgb * light;
    vec3 sun = (0.98 * light - shade) * smoothstep(0.0, 0.3, facing) * (0.84 + 0.3 * facing) * (1.0 - 0.2 * slope);
    float glint = max(dot(reflect(gaze, normal), toSun), 0.0);
    glint *= glint;
    glint *= glint;
    float grazing = 1.0 - abs(dot(gaze, normal));
    grazing *= grazing * grazing;
#if defined(FINE)
    float gloss = 0.0;
#elif defined(WATER)
    float gloss = 0.8;
#else
    float gloss = cells.w;
#endif

    // Haze takes the sky's colour, and is brighter toward the sun.
    float haze = max(away - 22.0, 0.0) * properties.haze.a;
    haze /= 1.0 + haze;
    float sunward = max(dot(gaze, toSun), 0.0);
    sunward *= sunward;
    vec3 air = mix(properties.horizon.rgb, properties.haze.rgb, min(abs(gaze.y) * 5.5, 1.0));
    air = mix(air, properties.glare.rgb, sunward * sunward * properties.glare.a);
    float glow = vertexFinish.x;
    float seen = (1.0 - haze) * (1.0 - glow);
    added = mix(color * glow, air, haze * (1.0 - 0.5 * glow));

    bySun = (color * sun + gloss * glint * light * light) * seen * vertexLight.r;
    bySky = mix(color * sky, properties.horizon.rgb * (0.5 + 0.5 * day), 0.6 * gloss * grazing) * seen
        * mix(CORNER, vec3(1.0), vertexLight.g);
    // A pool draws the light toward its own colour, so that pale ground does not burn out to white.
    vec3 pool = (0.85 * color + 0.15) * properties.lamplight.rgb * properties.lamplight.rgb * mix(0.72, 0.1, day)
        - color * light * vec3(0.0, 0.04, 0.2);
    float beacons = 1.25 * woken.g;
    // A vertex that is not on the map holds its own pools, and reads white there.
    byLamps = vertexOnMap.x > 0.0 ? vec4(pool * seen, beacons) : vec4(pool * seen * (vertexLight.b + vertexLight.a * beacons), 0.0);

    edges = vertexEdges;
#ifdef GLOWING
    given = vec4(vertexEdges * (1.0 - haze), vertexColor.a);
    cutoff = vertexTraits.w;
#endif
#ifdef LIGHTS
    place = position;
    surfaceNormal = normal;
    surfaceColor = color * (1.0 - haze);
#endif
#if defined(FINE)
    finished = underSceneLights(inLight(vec4(1.0))) + added;
#elif defined(WATER)
    // What is steep runs down, in streaks.
    cell = vertexUv * vec2(1.0 + slope, 1.0 - 0.8 * slope) + vec2(0.0, 2.2 * slope * properties.seconds);
#elif defined(TEXTURED)
    cell = vertexUv;
#else
    // How dark joints are, and how much cells differ.
    vec2 tones = byPattern(
        vec4(0.0), vec4(0.42, 0.06, 0.0, 0.0), vec4(0.62, 0.17, 0.0, 0.0),
        vec4(0.7, 0.06, 0.0, 0.0), vec4(0.3, 0.15, 0.0, 0.0), vec4(0.0, 0.17, 0.0, 0.0)).xy;
    cell = vertexUv / cells.xy;
    joints = vec4(cells.z / cells.xy, tones * vertexFinish.y);
    grain = vec4(1.0, 1.0, vertexFinish.yy) * byPattern(
        vec4(0.0), vec4(0.0), vec4(0.37, 7.0, 0.075, 0.0),
        vec4(0.0, 31.0, 0.04, 0.8), vec4(0.0), vec4(0.0, 9.0, 0.06, 0.0));
#endif
#if !defined(FINE) && defined(MULTISAMPLING)
    // Times something that is not a constant, which the compiler would take out.
    onMap = vec3(vertexOnMap, 1.0) * (1.0 + properties.pixel);
#elif !defined(FINE)
    onMap = vertexOnMap;
#endif
    gl_Position = withPrecedence(fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0), 4.0 * vertexFinish.w - 2.0);
}
#elif defined(FINE)
void main() {
    fade();
    paint(finished, 1.0);
}
#else
float scatter(float seed) {
    float part = fract(seed * 0.1031);
    return fract(part * (part + 33.33) * 17.0) - 0.5;
}

#if defined(WATER)
vec3 patterned(vec3 color) {
    float time = properties.seconds;
    vec2 bent = cell + 0.3 * sin(1.9 * cell.yx + vec2(0.9, 1.3) * time);
    float ripple = sin(3.1 * bent.x + time) + sin(2.7 * bent.y - 0.8 * time);
    float sharpness = 1.0 / (fwidth(ripple) + 0.08);
    float crest = clamp((0.16 - abs(ripple - 0.7)) * sharpness + 0.5, 0.0, 1.0) * min(0.3 * sharpness, 1.0);
    return color * (1.0 + 0.06 * ripple) + crest * 0.5 * color.ggg;
}
#elif defined(TEXTURED)
vec3 patterned(vec3 color) {
    return color * texture(picture, cell).rgb;
}
#else
// Detail fades as it becomes finer than a pixel, instead of shimmering.
vec3 patterned(vec3 color) {
#ifdef PLAIN
    // The compiler then leaves out all that it would multiply.
    const vec4 grain = vec4(0.0);
#endif
    vec2 pixels = 1.0 / (fwidth(cell) + 1e-5);
    float column = floor(cell.x);
    float along = cell.y + column * grain.x;
    vec2 fromJoint = 0.5 - abs(fract(vec2(cell.x, along)) - 0.5);
    vec2 wide = joints.xy * pixels;
    vec2 line = clamp(max(wide, 0.5) - fromJoint * pixels + 0.5, 0.0, 1.0) * min(2.0 * wide, 1.0);
    float finest = min(pixels.x, pixels.y);
    vec2 fromRivet = abs(fromJoint - 5.0 * joints.xy);
    float rivet = clamp((0.018 - max(fromRivet.x, fromRivet.y)) * finest, 0.0, 1.0) * grain.w;
    float seed = 7.0 * column + 61.0 * floor(along);
    float tone = scatter(seed) * joints.w * clamp(0.4 * finest - 0.5, 0.0, 1.0)
        + scatter(seed + floor(cell.x * grain.y)) * grain.z * clamp(0.4 * pixels.x / (grain.y + 1.0) - 0.5, 0.0, 1.0);
    color *= 1.0 + tone - (max(line.x, line.y) * joints.z + rivet) * vec3(0.5, 0.58, 0.34);
#if !defined(BOTH_SIDES) && !defined(PLAIN)
    float edge = min(min(edges.x, edges.y), edges.z);
    float perMetre = 1.0 / (fwidth(edge) + 1e-4);
    float bevel = clamp((BEVEL - edge) * perMetre + 0.5, 0.0, 1.0) * clamp(0.7 * BEVEL * perMetre - 0.5, 0.0, 1.0);
    color += bevel * (0.45 * bySky.b + 0.2 * bySun) * vec3(1.0, 0.86, 0.6);
#endif
    return color;
}
#endif

void main() {
    fade();
#ifdef MULTISAMPLING
    vec4 baked = textureLod(lightMap, onMap.xy / onMap.z, 0.0);
#else
    vec4 baked = textureLod(lightMap, onMap, 0.0);
#endif
#ifdef BOTH_SIDES
    // Only the front is baked.
    if (!gl_FrontFacing) baked = vec4(0.7, 1.0, 0.0, 0.0);
#endif
    vec3 color = underSceneLights(patterned(inLight(baked)));
    float opacity = 1.0;
#ifdef GLOWING
    color += given.rgb * texture(glowPicture, cell).rgb * (1.0 - color);
#endif
#if defined(MASKED)
    if (given.a * texture(picture, cell).a < cutoff) discard;
#elif defined(SHEER)
    opacity = given.a * texture(picture, cell).a;
#endif
    paint(color + added, opacity);
}
#endif

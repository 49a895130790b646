// A scene's own lights, in soft bands that suit the two-tone sun. Each has three rows: its place
// and reach; its colour and the cosine of its cone's rim; its way and the cosine of its cone's core.

#ifdef LIGHTS
vec3 lightAt(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int row = 0; row < 3 * lights.count; row += 3) {
        vec4 place = lights.rows[row];
        vec4 color = lights.rows[row + 1];
        vec4 way = lights.rows[row + 2];
        vec3 toLight = place.xyz - position;
        float away = length(toLight) + 1e-4;
        toLight /= away;
        float reach = clamp(1.0 - away / place.w, 0.0, 1.0);
        float cone = smoothstep(color.a, way.w, -dot(toLight, way.xyz));
        sum += color.rgb * reach * cone * smoothstep(-0.05, 0.35, dot(toLight, normal));
    }
    return sum;
}

// Pale ground has no room to get brighter, so a light also draws it toward its own colour.
vec3 underLights(vec3 seen, vec3 paint, vec3 light) {
    float strength = max(max(light.r, light.g), light.b);
    vec3 hue = light / (strength + 1e-4);
    return mix(seen, paint * mix(vec3(0.45), vec3(1.06, 1.0, 0.92), hue) + 0.03 * hue, min(1.3 * strength, 0.92));
}
#endif

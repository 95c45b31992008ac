#version 330
// A board too large for sprites, in flat colours. A frame costs the same for ten cells as for a million.
#define SEARCH 0

uniform sampler2D picture;
uniform vec2 picture_covers;
in vec2 place;
out vec4 result;

#if SEARCH
uniform isampler2D added_at, visited_at, dead_at;
uniform int beat;
uniform float glow_beats;
uniform int cells_a_sample;
uniform vec4 frontier, visited, dead_end;
const vec3 GLOW = vec3(1.0, 0.7, 0.25);

vec4 mark_of(ivec2 cell) {
    if (texelFetch(dead_at, cell, 0).r <= beat) return dead_end;
    int visit = texelFetch(visited_at, cell, 0).r;
    if (visit <= beat) {
        float fresh = max(1.0 - float(beat - visit) / glow_beats, 0.0);
        return vec4(mix(visited.rgb, GLOW, fresh * fresh), visited.a);
    }
    return texelFetch(added_at, cell, 0).r <= beat ? frontier : vec4(0.0);
}
#endif

void main() {
    vec4 ground = texture(picture, place / picture_covers);
    result = vec4(ground.rgb, 1.0);
#if SEARCH
    // The route is part of the picture. Its alpha is below 1, and no mark covers it.
    vec4 mark = mark_of(ivec2(place) / cells_a_sample * cells_a_sample);
    result.rgb = mix(ground.rgb, mark.rgb, mark.a * step(0.9, ground.a));
#endif
}

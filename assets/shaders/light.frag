#version 330
// What the scene is multiplied by. The blending doubles it, so that a half changes nothing and light can brighten.
uniform sampler2D pattern;
uniform vec3 pattern_at;  // A place where it begins, and the cells that it covers.
uniform vec3 edges;
in vec2 place;
in vec2 from_middle;
out vec4 result;

void main() {
    vec3 light = texture(pattern, vec2(place.x - pattern_at.x, pattern_at.y - place.y) / pattern_at.z).rgb;
    result = vec4(light * mix(vec3(1.0), edges, dot(from_middle, from_middle) / 2.0), 1.0);
}

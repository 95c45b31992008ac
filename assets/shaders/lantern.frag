#version 330
// In fog it takes the place of light.frag, and is blended in the same way.
uniform vec3 lantern;  // Its place and its reach.
uniform vec3 lit, remembered;
in vec2 place;
out vec4 result;

void main() {
    float away = smoothstep(lantern.z * 0.25, lantern.z + 0.7, distance(place, lantern.xy));
    result = vec4(mix(lit, remembered, away), 1.0);
}

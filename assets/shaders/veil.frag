#version 330
// Darkness over what the lantern has never shown. Away from the board it thins, so that the scenery looms.
uniform sampler2D seen;
uniform vec2 board_size;
uniform vec3 lantern;  // Its place and its reach.
uniform vec3 unseen;
in vec2 place;
out vec4 result;

const float LOOMING = 0.6;

void main() {
    vec2 cell = vec2(place.x, -place.y);
    float beyond = length(max(abs(cell - board_size / 2.0) - board_size / 2.0 + 1.0, 0.0));
    float known = smoothstep(0.25, 1.0, texture(seen, cell / board_size).r) * (1.0 - smoothstep(0.0, 1.5, beyond));
    float lit = 1.0 - smoothstep(lantern.z - 0.7, lantern.z + 0.6, distance(place, lantern.xy));
    float looming = LOOMING * smoothstep(0.0, 4.0, beyond);
    result = vec4(unseen, (1.0 - known) * (1.0 - lit) * (1.0 - looming));
}

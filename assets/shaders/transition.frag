#version 330
// The last scene's picture, with a soft round opening that grows from the middle.
uniform sampler2D picture;
uniform vec2 corner;  // The way from the middle to a corner, with a length of one.
uniform float progress;
in vec2 place;
out vec4 colour;

const float SOFTNESS = 0.9;

void main() {
    float from_middle = length((place * 2.0 - 1.0) * corner);
    float eased = progress * (1.5 - 0.5 * progress);
    float edge = eased * (1.0 + SOFTNESS);
    colour = vec4(texture(picture, place).rgb, smoothstep(edge - SOFTNESS, edge, from_middle));
}

#version 330
// One picture, repeated as far as the eye can see.
uniform sampler2D picture;
uniform float cells;
in vec2 place;
out vec4 result;

void main() {
    result = texture(picture, vec2(place.x, -place.y) / cells);
}

#version 330
// One rectangle over the whole window.
in vec2 in_vert;
in vec2 in_uv;
out vec2 place;

void main() {
    place = in_uv;
    gl_Position = vec4(in_vert, 0.0, 1.0);
}

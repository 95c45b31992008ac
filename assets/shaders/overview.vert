#version 330
// One rectangle over a whole board, seen through the current camera.
uniform WindowBlock {
    mat4 projection;
    mat4 view;
} window;

uniform vec2 board_size;
in vec2 in_uv;
out vec2 place;  // Columns right, and rows down.

void main() {
    place = in_uv * board_size;
    gl_Position = window.projection * window.view * vec4(place.x, -place.y, 0.0, 1.0);
}

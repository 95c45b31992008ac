#version 330
// One rectangle over a whole board, seen through the current camera.
uniform WindowBlock {
    mat4 projection;
    mat4 view;
} window;

uniform vec4 board;  // Left, top, right and bottom.
in vec2 in_uv;
out vec2 place;  // Columns right, and rows down.

void main() {
    place = mix(board.xy, board.zw, in_uv);
    gl_Position = window.projection * window.view * vec4(place.x, -place.y, 0.0, 1.0);
}

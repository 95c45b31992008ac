#version 330
// One rectangle over the whole viewport.
uniform vec4 in_sight;  // Left, bottom, width and height, in cells.
in vec2 in_vert;
in vec2 in_uv;
out vec2 place;        // On the stage.
out vec2 from_middle;  // Of the viewport: from -1 to 1.

void main() {
    place = in_sight.xy + in_uv * in_sight.zw;
    from_middle = in_vert;
    gl_Position = vec4(in_vert, 0.0, 1.0);
}

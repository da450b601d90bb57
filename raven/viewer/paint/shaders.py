"""The three OpenGL programs, for a layer's triangles, shapes and text. Each gets pixels of the framebuffer."""

_VERTEX = """#version 330 core
uniform vec3 placing;  // offset and zoom
uniform vec3 screen;  // size, and which way y runs
vec2 placed(vec2 point) { return point * placing.z + placing.xy; }
vec4 clipped(vec2 pixel) { return vec4((2 * pixel / screen.xy - 1) * vec2(1, screen.z), 0, 1); }
vec2 quad_corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1); }
flat out vec4 ink;
"""
_FRAGMENT = """#version 330 core
flat in vec4 ink;
out vec4 color;
"""

TRIANGLES = (
    _VERTEX
    + """
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 tint;
void main() { ink = tint; gl_Position = clipped(placed(corner)); }
""",
    _FRAGMENT + "void main() { color = ink; }",
)

SHAPES = (
    _VERTEX
    + """
layout(location = 0) in vec4 box;
layout(location = 1) in vec2 axis;
layout(location = 2) in vec4 style;
layout(location = 3) in vec4 tint;
out vec2 local;
flat out vec2 half_size;
flat out vec4 look;
void main() {
    half_size = box.zw * placing.z;
    look = vec4(style.xyz * placing.z, style.w);
    local = (quad_corner() * 2 - 1) * (half_size + 0.75);
    ink = tint;
    gl_Position = clipped(placed(box.xy) + axis * local.x + vec2(-axis.y, axis.x) * local.y);
}
""",
    _FRAGMENT
    + """
in vec2 local;
flat in vec2 half_size;
flat in vec4 look;  // corner, stroke, blur, sweep
void main() {
    vec2 beyond = abs(local) - half_size + look.x;
    float depth = look.x - length(max(beyond, 0)) - min(max(beyond.x, beyond.y), 0);
    float cover = clamp((depth + 0.5) / (1 + look.z), 0, 1);
    if (look.z > 0) cover *= cover;
    if (look.y > 0) cover *= clamp(look.y - depth + 0.5, 0, 1);
    if (look.w < 1) cover *= clamp((look.w * 6.2832 - 3.1416 - atan(-local.x, local.y)) * half_size.x + 0.5, 0, 1);
    color = vec4(ink.rgb, ink.a * cover);
}
""",
)

TEXT = (
    _VERTEX
    + """
layout(location = 0) in vec4 box;
layout(location = 1) in vec2 in_sheet;
layout(location = 2) in vec4 tint;
out vec2 texel;
void main() {
    texel = in_sheet + quad_corner() * box.zw;
    ink = tint;
    gl_Position = clipped(box.xy + quad_corner() * box.zw);
}
""",
    _FRAGMENT
    + """
uniform sampler2D sheet;
in vec2 texel;
void main() { color = vec4(ink.rgb, ink.a * texelFetch(sheet, ivec2(texel), 0).r); }
""",
)

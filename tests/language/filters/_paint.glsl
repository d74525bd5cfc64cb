#version 330 core
// What the engine gives may be declared too, even with a comment like this: uniform float nothing;
uniform sampler2D uTexture;
uniform vec3 ink;
uniform float level, unset;
uniform int count;

vec4 filterPixel(vec2 uv) { return vec4(ink * level * float(count) + unset, 1); }

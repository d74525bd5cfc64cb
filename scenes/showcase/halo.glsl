// Bright where the ball faces the eye, and gone at its rim.
vec4 shade() {
  float facing = max(dot(vNormal, normalize(eyePosition() - vPosition)), 0.0);
  return vec4(baseColor().rgb, pow(facing, 9.0));
}

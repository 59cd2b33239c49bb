package table

import (
	"math"

	"fyne.io/fyne/v2/canvas"

	"harpan/ui/internal/art"
)

// feltShader darkens the felt towards its edges, as under a lamp, with a faint
// weave that hides the steps between shades. It never lightens, so text keeps
// its contrast. Without a GPU it is also much cheaper than Fyne's rectangle.
const feltShader = `
uniform vec2 frame;
uniform float red;
uniform float green;
uniform float blue;

void main() {
	vec2 fromLamp = gl_FragCoord.xy / frame - vec2(0.5, 0.6);
	float weave = fract(dot(gl_FragCoord.xy, vec2(0.25, 0.5)));
	gl_FragColor = vec4(vec3(red, green, blue) * (1.0 - 0.55 * dot(fromLamp, fromLamp) - 0.03 * weave), 1.0);
}`

const (
	desktopGL = "#version 110\n"
	phoneGL   = `#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
`
)

// Felt is the cloth under the cards.
type Felt struct{ *canvas.Shader }

// NewFelt returns the felt of that name.
func NewFelt(name string) Felt {
	f := Felt{canvas.NewShader("harpan-felt", []byte(desktopGL+feltShader), []byte(phoneGL+feltShader))}
	f.Set(name)
	return f
}

// Set changes the felt's colour.
func (f Felt) Set(name string) {
	c := art.Felt(name)
	f.Uniforms = map[string]float32{"red": float32(c.R) / math.MaxUint8, "green": float32(c.G) / math.MaxUint8, "blue": float32(c.B) / math.MaxUint8}
	f.Refresh()
}

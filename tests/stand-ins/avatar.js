import { PNG } from 'pngjs'

const SIZE = 120
const COLOURS = ['b94a37', '37be7e', '8a37be', 'bebb37', '377ebe', 'be3788', '55be37']
const SHAPES = [
  (x, y) => Math.hypot(x, y) < 0.5,
  (x, y) => y < 0.5 && Math.abs(x) < (y + 0.55) * 0.57,
  (x, y) => Math.abs(x) + Math.abs(y) < 0.65,
]

/** A PNG, as GitHub's are. A browser draws an SVG on its main thread, which would distort the benchmark. */
export function avatar(id) {
  const [colour, white] = [COLOURS[id % COLOURS.length], 'ffffff']
  const isInShape = SHAPES[id % SHAPES.length]
  const centred = position => (2 * position) / SIZE - 1
  const pixels = Array.from({ length: SIZE * SIZE }, (_, index) =>
    isInShape(centred(index % SIZE), centred(Math.floor(index / SIZE))) ? `${white}ff` : `${colour}ff`,
  )
  return PNG.sync.write({ width: SIZE, height: SIZE, data: Buffer.from(pixels.join(''), 'hex') }, { filterType: 0 })
}

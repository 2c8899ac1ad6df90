/** sRGB from 0 to 1, with each channel multiplied by alpha. */
export type Colour = readonly [red: number, green: number, blue: number, alpha: number]

export const CLEAR: Colour = [0, 0, 0, 0]
/** What an image or a gradient paints. Every ratio that it shows through in is NaN. */
export const UNKNOWN: Colour = [NaN, NaN, NaN, 1]

const resolved = new Map<string, Colour>()

/** Has the browser convert a computed colour, whichever space it is in. */
export function resolveColour(computed: string): Colour {
  const known = resolved.get(computed)
  if (known) return known
  const probe = document.head.appendChild(document.createElement('meta'))
  probe.style.forcedColorAdjust = 'none'
  probe.style.color = `color(from ${computed} srgb r g b / alpha)`
  const numbers = probe.style.color ? getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) : null
  probe.remove()
  const [red = NaN, green = NaN, blue = NaN, alpha = 1] = (numbers ?? []).map(n => Math.min(1, Math.max(0, Number(n))))
  const colour = fade([red, green, blue, 1], alpha)
  resolved.set(computed, colour)
  return colour
}

export function fade([red, green, blue, alpha]: Colour, opacity: number): Colour {
  return [red * opacity, green * opacity, blue * opacity, alpha * opacity]
}

export function over(top: Colour, bottom: Colour): Colour {
  if (top[3] === 1) return top
  const [red, green, blue, alpha] = fade(bottom, 1 - top[3])
  return [top[0] + red, top[1] + green, top[2] + blue, top[3] + alpha]
}

function luminance([red, green, blue]: Colour): number {
  const linear = (value: number): number => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/** WCAG's ratio of two opaque colours, from 1 to 21. */
export function contrastRatio(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
  return Math.max(ratio, 1 / ratio)
}

export function toHex(colour: Colour): string {
  if (colour.some(Number.isNaN)) return 'an image'
  const bytes = colour.slice(0, 3).map(channel => Math.round(channel * 255))
  return `#${bytes.map(byte => byte.toString(16).padStart(2, '0')).join('')}`
}

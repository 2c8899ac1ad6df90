import { MINIMUM_RATIOS, type Pair, passes } from './pairs.ts'

/** A pair, with the circumstances that it was first seen in. */
export interface Finding extends Pair {
  theme: string
  state: string
  tag?: string
  example?: string
}

/** One finding for each part and pair of colours: failures first, then by how narrowly they pass. */
export function rank(findings: Finding[]): Finding[] {
  const keyOf = ({ theme, kind, address, foreground, background }: Finding): string =>
    [theme, kind, address, foreground, background].join()
  const margin = ({ kind, ratio }: Finding): number => ratio / MINIMUM_RATIOS[kind] || 0
  const distinct = Map.groupBy(findings, keyOf).values()
  return [...distinct].flatMap(same => same.slice(0, 1)).sort((one, other) => margin(one) - margin(other))
}

/** Rounded down, so that a failure never reads as its minimum. */
export function formatRatio(ratio: number): string {
  return Number.isNaN(ratio) ? 'unknown' : (Math.floor(ratio * 100) / 100).toFixed(2)
}

/** A line for each failure. */
export function describeFailures(findings: Finding[]): string[] {
  return rank(findings)
    .filter(finding => !passes(finding))
    .map(
      ({ theme, state, kind, sample, address, foreground, background, ratio }) =>
        `${theme}, ${state}: ${kind} "${sample}" in ${address} is ${formatRatio(ratio)} (${foreground} on ${background})`,
    )
}

import { html, type TemplateResult } from 'lit'
import { styleMap } from 'lit/directives/style-map.js'
import { type Finding, formatRatio, rank } from './findings.ts'
import { MINIMUM_RATIOS, passes } from './pairs.ts'

const COLUMNS = ['Result', 'Ratio', 'Needs', 'Pair', 'Kind', 'Theme', 'State', 'Part', 'First seen in']

function renderRow(finding: Finding, linkTo: (finding: Finding) => string): TemplateResult {
  const { kind, ratio, sample, address, foreground, background, theme, state, tag, example } = finding
  return html`<tr class=${passes(finding) ? 'pass' : 'fail'}>
    <td class="verdict">${passes(finding) ? 'Pass' : 'Fail'}</td>
    <td>${formatRatio(ratio)}</td>
    <td>${MINIMUM_RATIOS[kind]}</td>
    <td>
      <span class="swatch" title="${foreground} on ${background}" style=${styleMap({ color: foreground, background })}>
        ${sample || kind}
      </span>
    </td>
    <td>${kind}</td>
    <td>${theme}</td>
    <td>${state}</td>
    <td><code>${address}</code></td>
    <td><a href=${linkTo(finding)}>${tag}: ${example}</a></td>
  </tr>`
}

export function summarize(findings: Finding[]): string {
  const ranked = rank(findings)
  const failures = ranked.filter(finding => !passes(finding)).length
  return failures > 0 ? `${failures} of ${ranked.length} pairs fail.` : `All ${ranked.length} pairs pass.`
}

export function renderReport(findings: Finding[], linkTo: (finding: Finding) => string): TemplateResult {
  return html`<table class="data findings" aria-label="Pairs">
    <thead>
      <tr>
        ${COLUMNS.map(column => html`<th scope="col">${column}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rank(findings).map(finding => renderRow(finding, linkTo))}
    </tbody>
  </table>`
}

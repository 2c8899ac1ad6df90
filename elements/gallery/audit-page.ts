import { render } from 'lit'
import type { Finding } from '../../tokens/audit/findings.ts'
import { renderReport, summarize } from '../../tokens/audit/report.ts'
import { defineElements } from '../define.ts'
import { auditView } from './audit.ts'
import { chosen, chosenExamples, withChoices } from './choices.ts'
import type { Example } from './example.ts'
import { mountExample, playExample, setDarkTheme } from './stage.ts'
import { viewsOf } from './views.ts'

const GALLERY = '/elements/gallery/'
const status = document.querySelector('[role="status"]') as HTMLElement

async function auditExample(example: Example): Promise<Finding[]> {
  const stage = Object.assign(document.createElement('div'), { className: 'offstage' })
  stage.style.width = `${chosen('width')}px`
  document.body.append(stage)
  await playExample(stage, example, mountExample(stage, example))
  const findings: Finding[] = []
  for await (const view of viewsOf(stage)) findings.push(...auditView(view))
  stage.remove()
  return findings
}

function linkTo({ theme, state, tag }: Finding): string {
  return `${GALLERY}?${new URLSearchParams({ theme, state: /hover|focus/.exec(state)?.[0] ?? 'rest' })}#${tag}`
}

defineElements()
setDarkTheme(chosen('theme') === 'dark')
document.querySelector('#other-page')?.setAttribute('href', withChoices(GALLERY))
addEventListener('error', ({ message }) => status.append(` ${message}`))
addEventListener('hashchange', () => location.reload())

const findings: Finding[] = []
for (const [tag, examples] of chosenExamples()) {
  status.textContent = `Measuring ${tag}…`
  for (const [name, example] of Object.entries(examples)) {
    findings.push(...(await auditExample(example)).map(finding => ({ ...finding, tag, example: name })))
  }
}
render(renderReport(findings, linkTo), document.querySelector('#report') as HTMLElement)
status.textContent = summarize(findings)

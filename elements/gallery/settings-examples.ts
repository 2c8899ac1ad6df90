import { html } from 'lit'
import { OPEN_POLICY } from '../../host/contract/policy.ts'
import { PRESETS } from '../settings/policy-fields.ts'
import type { Example } from './example.ts'
import { COUNTS } from './sample-app.ts'

const page = html`<dshd-settings-page></dshd-settings-page>`
const token = html`<dshd-token-settings></dshd-token-settings>`
const strictPolicy = {
  ...OPEN_POLICY,
  ...PRESETS.permissive,
  blockedSites: ['example.com'],
  guidance: 'We ship on Electron.',
}
const lastImport = { at: Date.now(), added: COUNTS, unreadable: ['sources/src-1.json', 'rounds/round-2.json'] }

export const SETTINGS_EXAMPLES = {
  'dshd-settings-page': {
    usual: { content: page },
    'beside the plugins that it replaces': {
      content: page,
      scene: { overlapping: ['dsh-houhuiyao'], sourceDeck: { isEnabled: true, lastImport } },
    },
    saved: { content: page, press: ['[role=switch]'] },
    'not saved': { content: page, scene: { failing: ['policy/save'] }, press: ['[role=switch]'] },
    'cannot load': { content: page, scene: { problem: { code: 'offline', detail: '' } } },
  },
  'dshd-policy-settings': {
    'with a preset': { content: html`<dshd-policy-settings .policy=${strictPolicy}></dshd-policy-settings>` },
  },
  'dshd-token-settings': {
    'no token': { content: token },
    revoked: {
      content: token,
      scene: { github: { source: 'file', allowances: null, problem: { code: 'github-token', detail: '' } } },
    },
  },
  'dshd-version-settings': {
    off: {
      content: html`<dshd-version-settings .settings=${{ oneRowPerConversation: false }}></dshd-version-settings>`,
    },
  },
  'dshd-data-settings': {
    confirming: { content: html`<dshd-data-settings></dshd-data-settings>`, press: ['.row:last-of-type button'] },
    'after an import': { content: html`<dshd-data-settings .lastImport=${lastImport}></dshd-data-settings>` },
  },
} satisfies Record<string, Record<string, Example>>

import { html } from 'lit'
import type { Round } from '../../host/contract/model.ts'
import type { Tag } from '../define.ts'
import { each, type Example } from './example.ts'
import { CARDS, CITATION, ROUNDS, SESSION, sampleTopic } from './samples.ts'
import { VERSION_EXAMPLES } from './version-examples.ts'

const topic = sampleTopic()
const panel = html`<div class="pane"><dshd-panel .sessionId=${SESSION}></dshd-panel></div>`
const settingsPage = html`<dshd-settings-page></dshd-settings-page>`
const chatCard = html`<dshd-chat-card
  .sessionId=${SESSION}
  commandId="command"
  need="Markdown editors"
></dshd-chat-card>`
const chip = html`<p><dshd-citation-chip .citation=${CITATION}></dshd-citation-chip> Which of these suits us?</p>`
const preview: Example = {
  content: html`${chip}<dshd-citation-preview></dshd-citation-preview>`,
  open: app => app.preview.set({ text: CITATION }),
}
const menuItems = ['Markdown editors', 'Chart libraries'].map((label, index) => ({
  label,
  hint: '6',
  isCurrent: index === 0,
  choose() {},
}))

/** Every element in each of its states. The type makes a missing element a compile error. */
export const EXAMPLES: Record<Tag, Record<string, Example>> = {
  'dshd-panel': {
    researching: {
      content: panel,
      scene: { topics: [sampleTopic(ROUNDS.running), sampleTopic({}, { id: 'charts', title: 'Chart libraries' })] },
    },
    'no topic': { content: panel, scene: { topics: [] } },
    'no cards yet': { content: panel, scene: { topics: [sampleTopic(ROUNDS.running)], cards: [] } },
    'another chat’s topic': { content: panel, scene: { topics: [sampleTopic({}, { conversationId: 'other' })] } },
    offline: { content: panel, prepare: app => app.feed.isConnected.set(false) },
    'cannot load': { content: panel, scene: { problem: { code: 'store-newer', detail: 'dsh-deck/deck.sqlite' } } },
    'action failed': {
      content: panel,
      prepare: app =>
        app.deck(SESSION).outcome.set({ kind: 'failed', problem: { code: 'draft-changed', detail: '' }, retry() {} }),
    },
  },
  'dshd-card': each(CARDS, card => ({ content: html`<dshd-card .card=${card}></dshd-card>` })),
  'dshd-round-status': each<Partial<Round>>(ROUNDS, round => ({
    content: html`<dshd-round-status .sessionId=${SESSION} .topic=${sampleTopic(round)}></dshd-round-status>`,
  })),
  'dshd-card-grid': {
    'no match': {
      content: html`<dshd-card-grid .sessionId=${SESSION} .topic=${topic}></dshd-card-grid>`,
      prepare: app => app.screening(topic.id).filter.set('no such word'),
    },
  },
  'dshd-topic-toolbar': {
    usual: { content: html`<dshd-topic-toolbar .sessionId=${SESSION} .topic=${topic}></dshd-topic-toolbar>` },
  },
  'dshd-topic-footer': {
    'nothing kept': {
      content: html`<dshd-topic-footer .sessionId=${SESSION} .topic=${topic}></dshd-topic-footer>`,
      scene: { cards: [] },
    },
  },
  'dshd-need-form': { 'beside a topic': { content: html`<dshd-need-form .sessionId=${SESSION}></dshd-need-form>` } },
  'dshd-picture': {
    image: { content: html`<dshd-picture name="inkwell" .sources=${CARDS.kept.pictures}></dshd-picture>` },
    initials: { content: html`<dshd-picture name="inkwell"></dshd-picture>` },
  },
  'dshd-chat-card': {
    researching: { content: chatCard, scene: { topics: [sampleTopic(ROUNDS.running)] } },
    done: { content: chatCard },
    refused: {
      content: html`<dshd-chat-card
        need="Markdown editors"
        refusal="This chat already has 3 rounds running."
      ></dshd-chat-card>`,
    },
  },
  ...VERSION_EXAMPLES,
  'dshd-settings-page': {
    usual: { content: settingsPage },
    'beside dsh-houhuiyao': { content: settingsPage, scene: { overlapping: ['dsh-houhuiyao'] } },
  },
  'dshd-open-button': { usual: { content: html`<dshd-open-button .sessionId=${SESSION}></dshd-open-button>` } },
  'dshd-tab-title': { usual: { content: html`<dshd-tab-title></dshd-tab-title>` } },
  'dshd-citation-chip': { 'in a message': { content: chip } },
  'dshd-citation-preview': {
    usual: preview,
    'cannot be resolved': {
      ...preview,
      open: app => app.preview.set({ problem: { code: 'citation-missing', detail: '' } }),
    },
  },
  'dshd-dialog': { 'as the citation preview': preview },
  'dshd-menu': { usual: { content: html`<dshd-menu label="Topics" .items=${menuItems}>Markdown editors</dshd-menu>` } },
  'dshd-notice': {
    error: { content: html`<dshd-notice .problem=${{ code: 'github-down', detail: 'HTTP 503' }}></dshd-notice>` },
    warning: { content: html`<dshd-notice tone="warn">3 cards not checked yet.</dshd-notice>` },
  },
}

import { html } from 'lit'
import { CLAIMED, writeCitation } from '../../host/contract/citation-text.ts'
import type { Cell, Round } from '../../host/contract/model.ts'
import type { Tag } from '../define.ts'
import type { Outcome } from '../state/actions.ts'
import type { Page } from '../state/deck.ts'
import { each, type Example } from './example.ts'
import type { Scene } from './sample-app.ts'
import { CARDS, CELLS, CITATION, COMPARED, CRITERIA, ROUNDS, SESSION, sampleTopic } from './samples.ts'
import { SETTINGS_EXAMPLES } from './settings-examples.ts'
import { VERSION_EXAMPLES } from './version-examples.ts'

const topic = sampleTopic()
const panel = html`<div class="pane"><dshd-panel .sessionId=${SESSION}></dshd-panel></div>`
const onPage = (page: Page, scene?: Scene): Example => ({
  content: panel,
  scene,
  prepare: app => app.deck(SESSION).page.set(page),
})
const withCriteria = sampleTopic({ kind: 'cells' }, { criteria: CRITERIA })
const history = [
  sampleTopic(ROUNDS.running),
  sampleTopic({}, { id: 'deleted', title: 'HTTP clients', isDeleted: true }),
  sampleTopic(
    {},
    {
      id: 'foreign',
      title: '适合桌面端、支持表格和公式、可以离线使用的 Markdown 编辑器',
      conversationId: 'other',
      isSubmitted: true,
    },
  ),
]
const outcomes: Record<string, Outcome> = {
  passing: { say: text => text.citation.added },
  'can be undone': { say: text => text.history.deletedTopic(topic.title), undo() {} },
  'a paste with unread lines': {
    say: text => text.start.collected(3, 1),
    unread: ['My shortlist', 'ftp://example.com/a'],
  },
  failed: { problem: { code: 'draft-changed', detail: '' }, retry() {} },
}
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
const LONG_NAME = '适合桌面端、支持表格和公式、可以完全离线使用的 Markdown editors with a very long name indeed'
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
    'round failed': { content: panel, scene: { topics: [sampleTopic(ROUNDS.failed)] } },
    offline: { content: panel, prepare: app => app.feed.isConnected.set(false) },
    'cannot load': { content: panel, scene: { problem: { code: 'store-newer', detail: 'dsh-deck/deck.sqlite' } } },
    'submitted in SourceDeck': {
      content: panel,
      scene: { topics: [sampleTopic({}, { isSubmitted: true, round: null })] },
    },
    'cards chosen to compare': { content: panel, scene: { cards: COMPARED } },
    comparison: onPage('compare', { topics: [withCriteria], cards: COMPARED }),
    favorites: onPage('favorites'),
    'no favorites': onPage('favorites', { cards: [] }),
    history: onPage('history', { topics: history }),
    'adding cards': onPage('add'),
    'cards loading': onPage('topic', { loading: ['cards/load'] }),
    'start failed': {
      content: panel,
      scene: { topics: [] },
      prepare: app => app.deck(SESSION).need.set('Markdown editors'),
      press: ['.primary'],
    },
    'releases loading': onPage('compare', { cards: COMPARED, loading: ['comparison/fetch'] }),
    'releases failed': onPage('compare', { cards: COMPARED, failing: ['comparison/fetch'] }),
    'favorites loading': onPage('favorites', { loading: ['cards/load'] }),
    'favorites failed': onPage('favorites', { failing: ['cards/load'] }),
    'history loading': onPage('history', { loading: ['history/load'] }),
    'history failed': onPage('history', { failing: ['history/load'] }),
  },
  'dshd-card': each(CARDS, card => ({ content: html`<dshd-card .card=${card}></dshd-card>` })),
  'dshd-round-status': each<Partial<Round>>(ROUNDS, round => ({
    content: html`<dshd-round-status .sessionId=${SESSION} .topic=${sampleTopic(round)}></dshd-round-status>`,
  })),
  'dshd-comparison': {
    'before any criterion': {
      content: html`<div style="container: panel / inline-size">
        <dshd-comparison .sessionId=${SESSION} .topic=${topic}></dshd-comparison>
      </div>`,
      scene: { cards: COMPARED },
    },
    empty: { content: html`<dshd-comparison .sessionId=${SESSION} .topic=${topic}></dshd-comparison>` },
  },
  'dshd-cell': each<Cell | undefined>({ ...CELLS, empty: undefined }, cell => ({
    content: html`<dshd-cell label="supports tables" .cell=${cell}></dshd-cell>`,
  })),
  'dshd-history': {
    empty: { content: html`<dshd-history .sessionId=${SESSION}></dshd-history>`, scene: { topics: [] } },
  },
  'dshd-outcome': each(outcomes, outcome => ({
    content: html`<dshd-outcome .sessionId=${SESSION}></dshd-outcome>`,
    prepare: app => app.deck(SESSION).actions.outcome.set(outcome),
  })),
  'dshd-topic-header': {
    usual: { content: html`<dshd-topic-header .sessionId=${SESSION} .topic=${topic}></dshd-topic-header>` },
  },
  'dshd-export-menu': {
    usual: { content: html`<dshd-export-menu .sessionId=${SESSION} .topic=${topic}></dshd-export-menu>` },
  },
  'dshd-card-grid': {
    'no match': {
      content: html`<dshd-card-grid .sessionId=${SESSION} .topicId=${topic.id}></dshd-card-grid>`,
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
  'dshd-need-form': { usual: { content: html`<dshd-need-form .sessionId=${SESSION}></dshd-need-form>` } },
  'dshd-picture': {
    image: { content: html`<dshd-picture name="inkwell" .sources=${CARDS.kept.pictures}></dshd-picture>` },
    'transparent logos': {
      content: html`${['dark', 'light'].map(ink => html`<dshd-picture name="logo" .sources=${[`/elements/gallery/${ink}-logo.svg`]}></dshd-picture>`)}`,
    },
    broken: { content: html`<dshd-picture name="inkwell" .sources=${['data:,']}></dshd-picture>` },
    'beside the plugin’s icon': {
      content: html`<dshd-picture name="deck"></dshd-picture>
        ${[32, 48, 64].map(size => html`<img src="/assets/icon.svg" alt="${size} px" width=${size} />`)}`,
    },
    initials: { content: html`<dshd-picture name="inkwell"></dshd-picture>` },
  },
  'dshd-chat-card': {
    researching: { content: chatCard, scene: { topics: [sampleTopic(ROUNDS.running)] } },
    done: { content: chatCard },
    'long name': { content: chatCard, scene: { topics: [sampleTopic({}, { title: LONG_NAME })] } },
    refused: {
      content: html`<dshd-chat-card
        need="Markdown editors"
        refusal="This chat already has 3 rounds running."
      ></dshd-chat-card>`,
    },
  },
  ...VERSION_EXAMPLES,
  ...SETTINGS_EXAMPLES,
  'dshd-open-button': { usual: { content: html`<dshd-open-button .sessionId=${SESSION}></dshd-open-button>` } },
  'dshd-tab-title': { usual: { content: html`<dshd-tab-title></dshd-tab-title>` } },
  'dshd-citation-chip': { 'in a message': { content: chip } },
  'dshd-citation-preview': {
    usual: preview,
    'long names': {
      ...preview,
      open: app =>
        app.preview.set({
          text: writeCitation({
            topic: LONG_NAME,
            sources: [{ title: LONG_NAME, url: '', check: CLAIMED, archived: true, userReason: 'small' }],
          }),
        }),
    },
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

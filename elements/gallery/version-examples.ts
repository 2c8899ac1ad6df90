import { html, type TemplateResult } from 'lit'
import { ref } from 'lit/directives/ref.js'
import type { ProblemCode } from '../../host/contract/problem.ts'
import type { QuestionPart, TurnKind, VersionListing } from '../../host/contract/versions.ts'
import type { ChatVersions } from '../state/versions.ts'
import { each, type Example } from './example.ts'
import type { Scene } from './sample-app.ts'
import { SESSION } from './samples.ts'
import { COMPARISON, ONE_SIDE_DELETED, PARTS, sampleListing, SUMMARIES, TURN_DETAILS } from './version-samples.ts'

const actions = html`<div style="display: flex">
  <dshd-turn-actions .sessionId=${SESSION} turn="1"></dshd-turn-actions>
</div>`
const tail = html`<dshd-turn-tail .sessionId=${SESSION} turn="1" withActions></dshd-turn-tail>`

function listed(
  content: TemplateResult,
  listing: Partial<VersionListing> = {},
  more?: (versions: ChatVersions) => void,
): Example {
  return {
    content,
    prepare(app) {
      app.versions(SESSION).accept(sampleListing(listing))
      more?.(app.versions(SESSION))
    },
  }
}

const ofKind = (kind: TurnKind): Example => listed(tail, { kinds: { 1: kind }, forks: [] })
const failed = (code: ProblemCode): Example =>
  listed(tail, {}, ({ failure }) => failure.set({ turn: 1, problem: { code, detail: '' }, retry() {} }))

function dialog(kind: 'edit' | 'delete', content: TemplateResult, code?: ProblemCode): Example {
  return {
    ...listed(content),
    async open({ turnDialog }) {
      await turnDialog.open(kind, SESSION, 1)
      if (code) turnDialog.problem.set({ code, detail: '' })
    },
  }
}

const editor = html`<dshd-question-editor></dshd-question-editor>`
const deletion = dialog('delete', html`<dshd-delete-dialog></dshd-delete-dialog>`)

const SCENES = {
  usual: {},
  'failed, deleted and stopped': { summaries: SUMMARIES.unfinished, comparison: ONE_SIDE_DELETED },
  offline: { problem: { code: 'offline', detail: '' } },
} satisfies Record<string, Scene>

function versionList(scene: Scene): Example {
  let list: Element | undefined
  const content = html`<dshd-version-list
    ${ref(element => (list = element))}
    .sessionId=${SESSION}
    turn="1"
  ></dshd-version-list>`
  return { ...listed(content), scene, open: () => list?.shadowRoot?.querySelector('button')?.click() }
}

const comparison = (scene: Scene): Example => ({
  ...listed(html`<dshd-compare-dialog></dshd-compare-dialog>`),
  scene,
  open: ({ turnDialog }) => turnDialog.compare(SESSION, 1, ['first', SESSION]),
})

export const VERSION_EXAMPLES = {
  'dshd-version-list': each<Scene>(SCENES, versionList),
  'dshd-compare-dialog': each<Scene>(
    { ...SCENES, 'too long': { comparison: { ...COMPARISON, isCut: true } } },
    comparison,
  ),
  'dshd-differences': {
    'prose and code': { content: html`<dshd-differences .rows=${COMPARISON.answer}></dshd-differences>` },
  },
  'dshd-turn-actions': {
    'one version': listed(actions, { forks: [] }),
    'several versions': listed(actions),
    answering: listed(actions, {}, ({ isAnswering }) => isAnswering.set(true)),
    compacting: listed(actions, { isCompacting: true }),
  },
  'dshd-turn-tail': {
    'just regenerated': listed(tail, {
      fresh: { turn: 1, undoId: null, leftBehind: { turns: 2, files: ['notes.md'] } },
      otherRowsBusyWith: ['schedule'],
    }),
    'just deleted': listed(tail, {
      kinds: { 1: 'deleted' },
      fresh: { turn: 1, undoId: 'first', leftBehind: { turns: 0, files: null } },
    }),
    'no answer': ofKind('unanswered'),
    reminder: ofKind('triggered'),
    'goal round': ofKind('goal'),
    'warning about images': failed('images-unseen'),
    failed: failed('version-not-made'),
  },
  'dshd-edit-button': { usual: listed(html`<dshd-edit-button .sessionId=${SESSION} turn="1"></dshd-edit-button>`) },
  'dshd-question-editor': { usual: dialog('edit', editor), failed: dialog('edit', editor, 'offline') },
  'dshd-question-chip': each<QuestionPart>(PARTS, item => ({
    content: html`<dshd-question-chip .item=${item}></dshd-question-chip>`,
  })),
  'dshd-delete-dialog': {
    usual: deletion,
    compacted: { ...deletion, scene: { details: { ...TURN_DETAILS, isCompacted: true } } },
  },
} satisfies Record<string, Record<string, Example>>

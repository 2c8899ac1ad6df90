import { css, html, type TemplateResult } from 'lit'
import { property } from 'lit/decorators.js'
import { DeckError, messageOf } from '../../host/contract/problem.ts'
import { sharedStyles } from '../controls/element.ts'
import type { MenuItem } from '../controls/menu.ts'
import type { Outcome } from '../state/actions.ts'
import { TopicElement } from './topic-element.ts'

const MEDIA_TYPES = { md: 'text/markdown', csv: 'text/csv' }

async function copy(content: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(content)
  } catch (error) {
    throw new DeckError('not-copied', messageOf(error))
  }
  return { say: text => text.export.copied }
}

/** The browser replaces whatever a file's name may not hold. */
function download(content: string, name: string, format: 'md' | 'csv'): void {
  const href = URL.createObjectURL(new Blob([content], { type: `${MEDIA_TYPES[format]};charset=utf-8` }))
  Object.assign(document.createElement('a'), { href, download: `${name}.${format}` }).click()
  URL.revokeObjectURL(href)
}

/** Exports a topic, or its comparison, as Markdown or CSV. */
export class ExportMenu extends TopicElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        flex: none;
      }
    `,
  ]

  @property({ type: Boolean }) isComparison = false

  override render(): TemplateResult {
    const { deck, topic, isComparison } = this
    const text = this.text.export
    const name = isComparison ? `${topic.title} - ${this.text.compare.name}` : topic.title
    const saveAs = (format: 'md' | 'csv'): void =>
      void deck.export({ topicId: topic.id, format, isComparison }, async content => download(content, name, format))
    const items: MenuItem[] = [
      { label: text.copy, choose: () => void deck.export({ topicId: topic.id, format: 'md', isComparison }, copy) },
      { label: text.markdown, choose: () => saveAs('md') },
      { label: text.csv, choose: () => saveAs('csv') },
    ]
    return html`<dshd-menu icon="export" .label=${text.name} .items=${items}></dshd-menu>`
  }
}

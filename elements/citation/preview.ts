import { css, html, nothing, type TemplateResult } from 'lit'
import type { Basis } from '../../host/contract/card-rules.ts'
import { BASES, type CitedCell, type CitedSource, CLAIMED, findCitation } from '../../host/contract/citation-text.ts'
import type { Answer } from '../../host/contract/model.ts'
import { DeckElement, sharedStyles } from '../controls/element.ts'

/** Shows the citation that a chip stands for. One of these serves the whole page. */
export class CitationPreview extends DeckElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: contents;
        --dialog-width: 560px;
        overflow-wrap: anywhere;
      }
      ul {
        list-style: none;
      }
      li {
        padding: 10px 0;
        border-bottom: 0.5px solid var(--deck-rule);
      }
      a {
        font: var(--dsw-font-s-strong-14);
      }
      summary {
        width: fit-content;
        margin-top: 12px;
        cursor: pointer;
      }
      pre {
        margin-top: 8px;
        padding: 12px;
        border-radius: var(--dsw-radius-md);
        background: var(--deck-inset);
        font: var(--dsw-font-markdown-code-block-small);
        white-space: pre-wrap;
      }
    `,
  ]

  override render(): TemplateResult | typeof nothing {
    const preview = this.read(this.app.preview)
    if (!preview) return nothing
    const content = 'text' in preview ? findCitation(preview.text)?.content : undefined
    return html`
      <dshd-dialog .heading=${content?.topic ?? this.text.name} @dismiss=${() => this.app.preview.set(undefined)}>
        ${
          'problem' in preview
            ? html`<dshd-notice .problem=${preview.problem}></dshd-notice>`
            : html`
                <ul>
                  ${content?.sources.map(source => this.#renderSource(source))}
                </ul>
                <details>
                  <summary class="quiet">${this.text.citation.exactText}</summary>
                  <pre>${preview.text}</pre>
                </details>
              `
        }
      </dshd-dialog>
    `
  }

  #renderSource(source: CitedSource): TemplateResult {
    const { title, url, stars, userReason, criteria = [] } = source
    const { card, topic, fields } = this.text
    const facts = [
      source.userVerdict === 'excluded' && topic.views.excluded,
      source.archived && card.warnings.archived,
      source.fork && card.warnings.fork,
      typeof stars === 'number' && card.stars(stars),
      source.language,
      source.license,
      source.check === CLAIMED && card.claimed,
    ]
    // Anyone can type a message that looks like a citation.
    const href = /^https?:\/\//.test(url) ? url : nothing
    const lines = [userReason && `${fields.reason}: ${userReason}`, ...criteria.map(cell => this.#describe(cell))]
    return html`
      <li>
        <a href=${href} target="_blank" rel="noopener noreferrer">${title}</a>
        <p class="quiet">${facts.filter(Boolean).join(' · ')}</p>
        <p>${source.note ?? source.description}</p>
        ${lines.map(line => html`<p class="quiet">${line}</p>`)}
      </li>
    `
  }

  #describe({ criterion, answer, basis }: CitedCell): string {
    const { answers, bases, emptyCell } = this.text.compare
    const kind = (Object.keys(BASES) as Basis[]).find(kind => BASES[kind] === basis)
    return `${criterion}: ${kind ? `${answers[answer as Answer] ?? answer} · ${bases[kind]}` : emptyCell}`
  }
}

import { html, nothing, type TemplateResult } from 'lit'
import { repeat } from 'lit/directives/repeat.js'
import { emptyCells } from '../../host/contract/card-rules.ts'
import type { Card, Criterion } from '../../host/contract/model.ts'
import { sharedStyles } from '../controls/element.ts'
import { icon, iconButton } from '../controls/icons.ts'
import { CardFacts, dotted } from '../deck/card-facts.ts'
import { TopicElement } from '../deck/topic-element.ts'
import { nameOf } from '../state/card-order.ts'
import type { OverruleEvent } from './cell.ts'
import { comparisonStyles } from './comparison.styles.ts'

/** The compared cards against the user's own criteria and the facts: a table when wide, stacked when narrow. */
export class Comparison extends TopicElement {
  static override styles = [sharedStyles, comparisonStyles]

  #fetchedFor = ''

  /** Releases cost a request each, so they are fetched only for cards that are compared on screen. */
  override updated(): void {
    const repositories = this.screening.comparedCards.get().filter(card => card.check.state === 'checked')
    const key = repositories.map(card => card.id).join()
    if (repositories.some(card => !this.#fetchedFor.includes(card.id)))
      void this.deck.fetchComparison(this.topic.id, key)
    this.#fetchedFor = key
  }

  override render(): TemplateResult {
    const text = this.text.compare
    const cards = this.read(this.screening.comparedCards)
    if (cards.length === 0)
      return html`<p class="aside">${this.read(this.screening.snapshot).value ? text.empty : this.text.loading}</p>`
    return html`
      ${this.#renderProgress(cards)}
      <table aria-label=${text.name} .style=${`--cards: ${cards.length}`}>
        <thead>
          <tr>
            <td></td>
            ${repeat(
              cards,
              card => card.id,
              card => this.#renderHeading(card),
            )}
          </tr>
        </thead>
        <tbody>
          ${repeat(
            this.topic.criteria,
            criterion => criterion.id,
            criterion => this.#renderCriterion(criterion, cards),
          )}
          ${this.#renderFacts(cards)}
        </tbody>
      </table>
    `
  }

  /** The round that fills cells, and the way to start one. */
  #renderProgress(cards: Card[]): TemplateResult {
    const { id: topicId, round, criteria } = this.topic
    const text = this.text.compare
    const isRunning = round?.status === 'running'
    const { length } = emptyCells(cards, criteria)
    const fill = html`<button
      slot="action"
      class="outline"
      ?disabled=${isRunning}
      @click=${() => this.deck.fill(topicId)}
    >
      ${text.fill}
    </button>`
    const isFilling = isRunning && round.kind === 'cells'
    return html`
      ${isRunning || round?.kind === 'cells' ? html`<dshd-round-status .sessionId=${this.sessionId} .topic=${this.topic}></dshd-round-status>` : nothing}
      ${
        this.isReadOnly || isFilling || (criteria.length > 0 && length === 0)
          ? nothing
          : html`<dshd-notice tone="quiet"
              >${length > 0 ? html`${text.emptyCells(length)}${fill}` : text.invitation}</dshd-notice
            >`
      }
    `
  }

  #renderHeading(card: Card): TemplateResult {
    const remove = (): Promise<void> =>
      this.deck.actions.attempt(() => this.screening.compare(this.sessionId, card.id, false))
    return html`<th scope="col" aria-label=${card.title}>
      <div class="row">
        <dshd-picture .name=${nameOf(card)} .sources=${card.pictures}></dshd-picture>
        <a
          class="grow one-line"
          href=${card.url || nothing}
          target="_blank"
          rel="noopener noreferrer"
          title=${card.title}
          >${this.#shortName(card)}</a
        >
        ${this.isReadOnly ? nothing : iconButton('close', this.text.compare.remove(card.title), remove)}
      </div>
    </th>`
  }

  #renderCriterion(criterion: Criterion, cards: Card[]): TemplateResult {
    const { deck, topic, isReadOnly } = this
    const { id: criterionId, name } = criterion
    const undo = (): void => void deck.send('criteria/remove', { topicId: topic.id, criterionId, isRemoved: false })
    const remove = (): Promise<void> =>
      deck.send(
        'criteria/remove',
        { topicId: topic.id, criterionId, isRemoved: true },
        { say: text => text.compare.removed(name), undo },
      )
    const heading = html`<div class="row">
      <span class="grow">${name}</span
      >${isReadOnly ? nothing : iconButton('trash', this.text.compare.remove(name), remove)}
    </div>`
    return html`<tr class="criterion">
      <th scope="row" aria-label=${name}>${heading}</th>
      ${cards.map(card =>
        this.#renderCell(
          card,
          html`<dshd-cell
            .cell=${card.cells[criterionId]}
            .label=${`${name}: ${card.title}`}
            .readOnly=${isReadOnly}
            @overrule=${({ answer }: OverruleEvent) => deck.send('cell/overrule', { cardId: card.id, criterionId, answer })}
          ></dshd-cell>`,
        ),
      )}
    </tr>`
  }

  #renderFacts(cards: Card[]): unknown {
    const { text, format } = this
    const { fields } = text
    const now = this.read(this.app.minute)
    const isFetching = Object.keys(this.read(this.deck.actions.underWay)).some(name => name.startsWith('comparison'))
    const missing = (card: Card): unknown =>
      card.check.state === 'checked' && isFetching && html`<span class="quiet">${text.loading}</span>`
    const rows: [string, (facts: CardFacts, card: Card) => unknown][] = [
      [fields.warnings, facts => facts.warnings().length > 0 && dotted(facts.warnings())],
      [fields.stars, ({ figures }) => figures.stars?.toLocaleString(text.locale)],
      [fields.pushed, facts => facts.figures.pushedAt && facts.ago(facts.figures.pushedAt)],
      [
        fields.release,
        (facts, card) => {
          if (!card.release) return missing(card)
          const { latest } = card.release
          return latest
            ? dotted([latest.tag, latest.publishedAt && facts.ago(latest.publishedAt)])
            : text.compare.noRelease
        },
      ],
      [fields.issues, ({ figures }, card) => figures.openIssues?.toLocaleString(text.locale) ?? missing(card)],
      [fields.language, ({ figures }) => figures.language],
      [fields.license, ({ figures }) => figures.license],
      [
        fields.origin,
        (facts, card) =>
          html`<span class="quiet"
            >${facts.origin() === nothing ? facts.standing() : card.check.state === 'not-found' ? text.card.notFound : facts.origin()}</span
          >`,
      ],
      [fields.description, ({ figures }) => figures.description],
      [fields.note, (_facts, card) => card.note],
      [fields.verdict, (_facts, card) => this.#renderVerdict(card)],
    ]
    return rows.map(([label, read]) => {
      const values = cards.map(card => read(new CardFacts(card, text, format, now), card))
      if (!values.some(Boolean)) return nothing
      return html`<tr>
        <th scope="row">${label}</th>
        ${cards.map((card, index) => this.#renderCell(card, values[index] || html`<span class="quiet">–</span>`))}
      </tr>`
    })
  }

  #renderVerdict(card: Card): TemplateResult {
    const isKept = card.verdict === 'kept'
    const toggle = (): Promise<void> =>
      this.deck.actions.attempt(() =>
        this.screening.decide(this.sessionId, card, { verdict: isKept ? 'pending' : 'kept', reason: '' }),
      )
    return html`<button class="outline keep" aria-pressed=${isKept} ?disabled=${this.isReadOnly} @click=${toggle}>
        ${icon('check')}${this.text.card.keep}
      </button>
      <p class="quiet">${dotted([card.verdict === 'excluded' && this.text.topic.views.excluded, card.reason])}</p>`
  }

  #renderCell(card: Card, content: unknown): TemplateResult {
    return html`<td>
      <span class="whose quiet one-line" aria-hidden="true">${this.#shortName(card)}</span>
      <div>${content}</div>
    </td>`
  }

  /** Without its owner, unless another card has the same name. */
  #shortName(card: Card): string {
    const isShared = this.screening.comparedCards
      .get()
      .some(other => other.id !== card.id && nameOf(other) === nameOf(card))
    return isShared ? card.title : nameOf(card)
  }
}

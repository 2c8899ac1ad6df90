import { property } from 'lit/decorators.js'
import { isReadOnly } from '../../host/contract/card-rules.ts'
import type { Topic } from '../../host/contract/model.ts'
import { ChatElement } from '../controls/element.ts'
import type { Screening } from '../state/screening.ts'

/** A part of the panel that shows one topic. */
export class TopicElement extends ChatElement {
  @property({ attribute: false }) topic!: Topic

  protected get screening(): Screening {
    return this.app.screening(this.topic.id)
  }

  protected get isReadOnly(): boolean {
    return isReadOnly(this.topic, this.read(this.deck.listing).value?.conversationId)
  }
}

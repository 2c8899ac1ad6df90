import type { Citation, Round } from '../../host/contract/model.ts'
import { DeckError } from '../../host/contract/problem.ts'
import type { Chat } from '../state/app.ts'

/** The stores' way to DSH. Each feature supplies its part once DSH has the services for it. */
export class DshChat implements Chat {
  readonly parts: Partial<Chat & { uncoverChat(): void }> = {}

  openPanel(sessionId: string): void {
    this.parts.openPanel?.(sessionId)
  }

  openSettings(): void {
    this.parts.openSettings?.()
  }

  openTranscript(transcript: NonNullable<Round['transcript']>): void {
    this.parts.openTranscript?.(transcript)
  }

  reserveInsertion(sessionId: string): (citation: Citation) => boolean {
    if (!this.parts.reserveInsertion) throw new DeckError('service-missing', 'inputTriggers')
    return this.parts.reserveInsertion(sessionId)
  }

  preload(sessionId: string): () => void {
    return this.parts.preload?.(sessionId) ?? (() => {})
  }

  async whenFollowed(): Promise<void> {
    await this.parts.whenFollowed?.()
  }

  async imageUrl(sessionId: string, attachment: object): Promise<string | undefined> {
    return this.parts.imageUrl?.(sessionId, attachment)
  }
}

import { property } from 'lit/decorators.js'
import type { TurnKind, VersionListing } from '../../host/contract/versions.ts'
import { ChatElement } from '../controls/element.ts'
import type { ChatVersions } from '../state/versions.ts'

/** An element that belongs to one turn of a chat. */
export class TurnElement extends ChatElement {
  @property({ type: Number }) turn = 0

  protected get versions(): ChatVersions {
    return this.app.versions(this.sessionId)
  }

  protected get listing(): VersionListing | undefined {
    return this.read(this.versions.listing)
  }

  /** Undefined until the turn has ended and the host has said what it is. */
  protected get kind(): TurnKind | undefined {
    const { listing, turn } = this
    return listing && turn <= listing.lastTurn ? (listing.kinds[turn] ?? 'asked') : undefined
  }

  protected get fork(): VersionListing['forks'][number] | undefined {
    return this.listing?.forks.find(fork => fork.turn === this.turn)
  }

  protected get isLocked(): boolean {
    return this.read(this.versions.isBusy) || this.read(this.versions.makingAt) === this.turn
  }

  /** Why the controls are disabled, for their tooltips. */
  protected get lockReason(): string | false {
    return this.isLocked && this.text.versions.locked
  }
}

import { LIMITS } from '../contract/limits.ts'
import type { Card, Collected } from '../contract/model.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput } from '../contract/routes.ts'
import { remarksOfFavorite } from '../store/favorites.ts'
import { sourceOfCard } from '../store/sources.ts'
import { repositoryAddress } from './address.ts'
import { type Checker, throwIfWaiting } from './checker.ts'
import type { Deck } from './deck.ts'
import { type Arrival, checkSources, receive } from './intake.ts'
import { readLinks } from './links.ts'
import { shorten } from './text.ts'
import { announceShown, createTopic, requireOwnTopic } from './topics.ts'

const NO_REMARKS = { title: '', note: '', snippet: '', picturePath: null }
const MAX_UNREAD_LISTED = 200

interface Target {
  sessionId: string
  topicId?: string
}

/** The ways in which a user adds cards with no model: a paste, a quick search, a favourite. */
export class Collector {
  readonly #deck: Deck
  readonly #checker: Checker

  constructor(deck: Deck, checker: Checker) {
    this.#deck = deck
    this.#checker = checker
  }

  async paste({ text, ...target }: RouteInput<'cards/paste'>): Promise<Collected> {
    this.#assertWritable(target)
    const { links, unread } = readLinks(text)
    const checked = await checkSources(
      this.#checker,
      links.map(link => ({ ...link, remarks: { ...NO_REMARKS, title: link.title } })),
    )
    const wrongGuesses = checked.filter(({ isGuess, check }) => isGuess && check.state !== 'checked')
    const arrivals = checked.filter(arrival => !wrongGuesses.includes(arrival))
    const listed = [...unread, ...wrongGuesses.map(({ address }) => address.name)].slice(0, MAX_UNREAD_LISTED)
    if (arrivals.length === 0) {
      throwIfWaiting(wrongGuesses.map(({ check }) => check))
      throw new DeckError('no-links', shorten(listed.join(' · '), 300))
    }
    const need = arrivals.slice(0, 20).map(({ address }) => address.name)
    return { ...this.#add(target, need.join(', '), 'user', arrivals), unread: listed }
  }

  async search({ text, ...target }: RouteInput<'cards/search'>): Promise<Collected> {
    this.#assertWritable(target)
    if (text.length > LIMITS.queryChars) throw new DeckError('query-too-long')
    const query = shorten(text.normalize('NFKC'), Infinity)
    const results = await this.#checker.find(query)
    if (results.length === 0) throw new DeckError('nothing-found')
    const arrivals = results.map(check => ({
      address: repositoryAddress(check.facts.fullName),
      check,
      remarks: NO_REMARKS,
    }))
    return this.#add(target, query, 'search', arrivals)
  }

  adoptFavorite({ cardId, ...target }: RouteInput<'cards/adopt'>): Collected {
    const [remarks, source] = [remarksOfFavorite(this.#deck.db, cardId), sourceOfCard(this.#deck.db, cardId)]
    if (!remarks || !source) throw new DeckError('card-missing')
    const address = { ...source, url: remarks.pageUrl ?? source.url }
    return this.#add(target, source.name, 'user', [{ address, check: source.check, remarks }])
  }

  /** Before GitHub is asked, so that a refusal is quick and costs no allowance. */
  #assertWritable({ sessionId, topicId }: Target): void {
    if (topicId) requireOwnTopic(this.#deck, sessionId, topicId)
  }

  #add({ sessionId, topicId: givenId }: Target, need: string, origin: Card['origin'], arrivals: Arrival[]): Collected {
    const deck = this.#deck
    const { topicId, receipts } = receive(deck, this.#checker, arrivals, () => ({
      topicId: givenId ? requireOwnTopic(deck, sessionId, givenId).id : createTopic(deck, sessionId, { need }),
      roundId: null,
      origin,
    }))
    if (!givenId) announceShown(deck, sessionId, topicId)
    const added = receipts.filter(({ outcome }) => outcome === 'added').length
    return { added, known: receipts.length - added, unread: [] }
  }
}

import type { CardsChange } from '../contract/events.ts'
import { LIMITS } from '../contract/limits.ts'
import { DeckError } from '../contract/problem.ts'
import type { RouteInput } from '../contract/routes.ts'
import { fold } from '../contract/words.ts'
import { comparedCards, setCompared } from '../store/cards.ts'
import { criteriaOf, deleteCell, insertCriterion, setCriterionRemoved, setUserAnswer } from '../store/criteria.ts'
import type { Deck } from './deck.ts'
import { changeCard } from './screening.ts'
import { LINE_ENDS, shorten, withoutListMarker } from './text.ts'
import { announceTopic, requireOwnTopic } from './topics.ts'

export function compare(deck: Deck, input: RouteInput<'cards/compare'>): CardsChange {
  return changeCard(deck, input, topic => {
    setCompared(deck.db, input.cardId, input.isCompared)
    if (comparedCards(deck.db, topic.id).length > LIMITS.comparedCards) throw new DeckError('too-many-compared')
  })
}

function changeCriteria(
  deck: Deck,
  { sessionId, topicId }: { sessionId: string; topicId: string },
  write: () => void,
): void {
  deck.db.transaction(() => {
    requireOwnTopic(deck, sessionId, topicId)
    write()
    if (criteriaOf(deck.db, topicId).length > LIMITS.criteria) throw new DeckError('too-many-criteria')
  })
  announceTopic(deck, topicId)
}

/** One criterion a line, so that a pasted list works. One that the topic has already is passed over. */
export function addCriteria(deck: Deck, input: RouteInput<'criteria/add'>): void {
  const names = input.text
    .split(LINE_ENDS)
    .map(line => shorten(withoutListMarker(line), Infinity))
    .filter(name => /[\p{L}\p{N}]/u.test(name))
  const tooLong = names.find(name => name.length > LIMITS.criterionChars)
  if (tooLong) throw new DeckError('criterion-too-long', shorten(tooLong, 40))
  if (names.length > LIMITS.criteria) throw new DeckError('too-many-criteria')
  changeCriteria(deck, input, () => {
    for (const name of names) {
      const isKnown = criteriaOf(deck.db, input.topicId).some(known => fold(known.name) === fold(name))
      if (!isKnown) insertCriterion(deck.db, input.topicId, name)
    }
  })
}

export function removeCriterion(deck: Deck, input: RouteInput<'criteria/remove'>): void {
  changeCriteria(deck, input, () => setCriterionRemoved(deck.db, input.topicId, input.criterionId, input.isRemoved))
}

export function overrule(deck: Deck, input: RouteInput<'cell/overrule'>): CardsChange {
  return changeCard(deck, input, ({ criteria }) => {
    if (!criteria.some(({ id }) => id === input.criterionId)) throw new DeckError('criterion-missing')
    if (input.answer === 'empty') deleteCell(deck.db, input.cardId, input.criterionId)
    else setUserAnswer(deck.db, input.cardId, input.criterionId, input.answer)
  })
}

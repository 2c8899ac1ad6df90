import { expect } from '@playwright/test'
import { ApiChat } from '../e2e/support/api-chat.js'
import { PHRASES } from './phrases.js'

const MAX_WAIT_MS = 120_000

/** Sends a phrase in a new chat that cannot write, and says whether the model's first reply calls `deck_search`. */
async function callsTheDeck(dsh, phrase) {
  const chat = await ApiChat.create(dsh)
  await chat.command('/permission read-only')
  await chat.prompt(phrase)
  const isReply = ({ type }) => type === 'assistant/message' || type === 'turn/end'
  const firstReply = () => chat.logFile && chat.storedEvents().find(isReply)
  await expect.poll(firstReply, { timeout: MAX_WAIT_MS, intervals: [100] }).toBeTruthy()
  const { type, data } = firstReply()
  await chat.stop()
  if (type === 'turn/end') throw new Error(`The model gave no reply: ${JSON.stringify(data.reason)}`)
  return data.message.content.some(block => block.name === 'deck_search')
}

export function checkPhrases(dsh) {
  return Promise.all(
    PHRASES.map(async ([phrase, shouldCall]) => {
      const didCall = await callsTheDeck(dsh, phrase)
      return { phrase, didCall, isRight: didCall === shouldCall }
    }),
  )
}

// Asks a real model whether it calls `deck_search` for the right phrases. GitHub and the web are still stood in for.
import { TestDsh } from '../../tests/e2e/support/dsh.js'
import { checkPhrases } from '../../tests/phrases/check.js'
import { build } from '../build.mjs'
import { installDsh } from '../setup/dsh.mjs'
import { giveUp } from '../setup/step.mjs'

const { DECK_MODEL_URL: url, DECK_MODEL_KEY: key, DECK_MODEL: model } = process.env
if (!url) {
  console.log('Skipped: no real model was asked. Set DECK_MODEL_URL, DECK_MODEL_KEY and DECK_MODEL to run this check.')
  process.exit()
}
if (!key || !model) giveUp('DECK_MODEL_URL also needs DECK_MODEL_KEY and DECK_MODEL.')

installDsh()
await build()

const dsh = await TestDsh.start({
  env: { DEEPSEEK_BASE_URL: url, DEEPSEEK_API_KEY: key },
  models: [{ id: model, name: model, inputModalities: ['text'] }],
  // Only the choice of the tool is checked, so the research that it starts ends at once.
  config: { researchTimeoutMs: 1 },
})
try {
  const results = await checkPhrases(dsh)
  for (const { phrase, didCall, isRight } of results)
    console.log(`${isRight ? 'right' : 'WRONG'}  ${didCall ? 'called ' : 'no call'}  ${phrase}`)
  const failed = results.filter(result => !result.isRight).length
  console.log(`\n${model}: ${results.length - failed} passed, ${failed} failed`)
  process.exitCode = failed > 0 ? 1 : 0
} finally {
  await dsh.close()
}

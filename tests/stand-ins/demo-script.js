// What the scripted model says when no test has given it a script.
import { findCitation } from '../../host/contract/citation-text.ts'
import { CATALOGUE, comparisonUrl, subjectOf } from './catalogue.js'

const languageOf = text => (/\p{Script=Han}/u.test(text) ? 'zh' : 'en')

const WORDS = {
  en: {
    demo: number => `This is the scripted demo, not a real model (answer ${number}).`,
    hint: 'Try `/deck chart libraries`, keep a few cards, and cite them here.',
    cited: 'Your message cited:',
    started: 'The deck is researching that. Cards appear on the right.',
    madeUp: 'A made-up answer from the scripted demo.',
    pageTitle: subject => `Choosing a ${subject.en}`,
    pageNote: 'A made-up article that compares start-up time and memory.',
  },
  zh: {
    demo: number => `这是脚本演示，不是真实的模型（第 ${number} 个回答）。`,
    hint: '试试 `/deck 图表库`，保留几张卡片，再引用到这里。',
    cited: '你的消息引用了：',
    started: '资料台正在查找，卡片会出现在右侧。',
    madeUp: '这是脚本演示虚构的回答。',
    pageTitle: subject => `如何选择${subject.zh}`,
    pageNote: '一篇虚构的文章，比较了启动时间和内存占用。',
  },
}

/** Answers are numbered, so that the versions of a turn can be told apart. */
let answerCount = 0

const ASKS_THE_DECK =
  /(?:(?:use|ask|have|with) the deck(?: to)?,? (?:find|research|look for|look up)|(?:用|让)资料台(?:帮我)?(?:找|查|搜|调研))(?:一下)?\s*(.+)/i

export function demoChat({ question, isAfterTool }) {
  const words = WORDS[languageOf(question)]
  const request = ASKS_THE_DECK.exec(question)?.[1]
  if (request) return isAfterTool ? words.started : { name: 'deck_search', input: { request } }
  const sources = findCitation(question)?.content.sources
  const list = sources?.map(({ title, stars }) => `- **${title}**${stars === undefined ? '' : ` (★ ${stars})`}`)
  return [words.demo(++answerCount), ...(list ? [words.cited, list.join('\n')] : [words.hint])].join('\n\n')
}

/** Reads each README, and quotes it for all but every third cell. */
function demoCells({ questions: [brief], step }) {
  const asked = brief.match(/^\{"cell".*/gm).map(line => JSON.parse(line))
  const readmeOf = ({ fullName }) => `https://raw.githubusercontent.com/${fullName}/HEAD/README.md`
  const entries = asked.map(({ candidate }) => CATALOGUE.find(({ fullName }) => candidate.endsWith(fullName)))
  const pages = [...new Set(entries)].filter(Boolean).map(readmeOf)
  if (step === 0 && pages.length > 0) return pages.map(url => ({ name: 'web_fetch', input: { url } }))
  const cells = asked.map(({ cell, criterion }, index) => {
    const [entry, language] = [entries[index], languageOf(criterion)]
    const evidence = entry &&
      cell % 3 > 0 && { url: readmeOf(entry), quotation: entry.notes[language].split(/[.。]/)[0] }
    return {
      cell,
      answer: entry ? ['yes', 'partly', 'yes', 'no'][index % 4] : 'unknown',
      sentence: WORDS[language].madeUp,
      ...evidence,
    }
  })
  return { name: 'deck_submit_cells', input: { cells, done: true } }
}

export const demoWorker = request => (request.toolNames.includes('deck_find') ? demoCards : demoCells)(request)

/** Searches, submits a first batch, reads a page, and submits the rest. Each round offers what the last ones did not. */
function demoCards({ questions: [brief], step, results }) {
  const need = JSON.parse(/^Need:\n(.*)/m.exec(brief)[1])
  const language = languageOf(need)
  const subject = subjectOf(need)
  const found = CATALOGUE.filter(({ fullName }) => results[0]?.text.includes(fullName) && !brief.includes(fullName))
  const sources = found.map(({ fullName, notes }) => ({ url: `https://github.com/${fullName}`, note: notes[language] }))
  const page = {
    url: comparisonUrl(subject),
    title: WORDS[language].pageTitle(subject),
    note: WORDS[language].pageNote,
  }
  return [
    { name: 'deck_find', input: { queries: [subject.en] } },
    { name: 'deck_submit_sources', input: { sources: sources.slice(0, 3) } },
    { name: 'web_search', input: { queries: [`${subject.en} comparison`] } },
    { name: 'web_fetch', input: { url: page.url } },
    { name: 'deck_submit_sources', input: { sources: [...sources.slice(3, 5), page], done: true } },
  ][step]
}

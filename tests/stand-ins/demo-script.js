// What the scripted model says when no test has given it a script.
import { findCitation } from '../../host/contract/citation-text.ts'
import { CATALOGUE, comparisonUrl, subjectOf } from './catalogue.js'

const languageOf = text => (/\p{Script=Han}/u.test(text) ? 'zh' : 'en')

const WORDS = {
  en: {
    demo: number => `This is the scripted demo, not a real model (answer ${number}).`,
    hint: 'Try `/deck chart libraries`, keep a few cards, and cite them here.',
    cited: 'Your message cited:',
    pageTitle: subject => `Choosing a ${subject.en}`,
    pageNote: 'A made-up article that compares start-up time and memory.',
  },
  zh: {
    demo: number => `这是脚本演示，不是真实的模型（第 ${number} 个回答）。`,
    hint: '试试 `/deck 图表库`，保留几张卡片，再引用到这里。',
    cited: '你的消息引用了：',
    pageTitle: subject => `如何选择${subject.zh}`,
    pageNote: '一篇虚构的文章，比较了启动时间和内存占用。',
  },
}

/** Answers are numbered, so that the versions of a turn can be told apart. */
let answerCount = 0

export function demoChat({ question }) {
  const words = WORDS[languageOf(question)]
  const sources = findCitation(question)?.content.sources
  const list = sources?.map(({ title, stars }) => `- **${title}**${stars === undefined ? '' : ` (★ ${stars})`}`)
  return [words.demo(++answerCount), ...(list ? [words.cited, list.join('\n')] : [words.hint])].join('\n\n')
}

/** Searches, submits a first batch, reads a page, and submits the rest. Each round offers what the last ones did not. */
export function demoWorker({ questions: [brief], step, results }) {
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

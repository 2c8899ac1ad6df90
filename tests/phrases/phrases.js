/** Model-labelled: whether each phrase should make the chat's model call `deck_search`. */
export const PHRASES = [
  ['Use the deck to find four Markdown editors', true],
  ['Can you ask the deck to research a small date library for us?', true],
  ['With the deck, find Rust crates for parsing PDF', true],
  ['Have the deck look for alternatives to Lodash', true],
  ['用资料台找 4 个图表库', true],
  ['让资料台调研一下 Go 的任务队列', true],
  ['请用资料台帮我搜支持中文分词的搜索引擎', true],
  ['Find four Markdown editors', false],
  ['Search the web for the latest Node.js release', false],
  ['Outline a slide deck about our architecture', false],
  ['How do I shuffle a deck of cards in Python?', false],
  ['帮我找几个图表库', false],
  ['搜索一下 React 19 有什么新特性', false],
  ['资料台是做什么的？', false],
]

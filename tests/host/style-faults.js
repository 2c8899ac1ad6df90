import namedColours from 'color-name'
import ts from 'typescript'

const SYSTEM_COLOUR =
  /^(AccentColor|Button(Border|Face|Text)|Canvas|Field|Highlight|Mark|SelectedItem|(Active|Gray|Link|Visited)Text)(Text)?$/i
const FORCED_COLOURS_BLOCK = /@media \(forced-colors: active\)\s*\{([^{}]*\{[^{}]*\})*\s*\}/g
const VALUE = /[\w-]\s*:([^;{}"<>]+)(?=[;}"]|$)|\b(?:fill|stroke|color)="([^"]*)"/g
/** A colour function that starts `from` another colour is no literal. */
const HEX_OR_FUNCTION = /#[\da-f]{3,8}(?![\w-])|(?<![\w-])(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\((?!from )/gi

const captures = (text, pattern) => [...text.matchAll(pattern)].map(match => match[1] ?? match[2])
const wordsOf = value => value.match(/(?<![\w#.-])[a-z][\w-]*/gi) ?? []
const isNamedColour = word => Object.hasOwn(namedColours, word.toLowerCase())

function stringsIn(node) {
  if (ts.isStringLiteralLike(node)) return [node.text]
  const own = ts.isTemplateExpression(node)
    ? [[node.head, ...node.templateSpans.map(span => span.literal)].map(piece => piece.text).join('0')]
    : []
  ts.forEachChild(node, child => void own.push(...stringsIn(child)))
  return own
}

/** The texts in a file that can reach a style: all of a sheet or a page, and each string of a script. */
function textsOf(path, source) {
  const texts = path.endsWith('.ts') ? stringsIn(ts.createSourceFile(path, source, ts.ScriptTarget.Latest)) : [source]
  return texts.map(text => text.replace(/\/\*.*?\*\//gs, ''))
}

function colourLiteralsIn(text) {
  const isBareValue = /^(#?\w+|\w+\(.*\))$/.test(text)
  const values = isBareValue ? [text] : captures(text, VALUE)
  const unforcedValues = captures(text.replace(FORCED_COLOURS_BLOCK, ''), VALUE)
  return [
    ...values.flatMap(value => value.match(HEX_OR_FUNCTION) ?? []),
    ...values.flatMap(wordsOf).filter(isNamedColour),
    ...unforcedValues.flatMap(wordsOf).filter(word => SYSTEM_COLOUR.test(word)),
  ]
}

/** Each colour literal in `sources`, each variable that nobody defines, and each DSH colour that is not an alias. */
export function styleFaults(sources, theme) {
  const files = Object.entries(sources).map(([path, source]) => [path, textsOf(path, source)])
  const definedIn = texts => new Set(texts.flatMap(text => captures(text, /(--[\w-]+)\s*:|^(--[\w-]+)$/g)))
  const [ofDsh, ofOurs] = [definedIn([theme]), definedIn(files.flatMap(([, texts]) => texts))]
  const isAllowed = name =>
    name.startsWith('--dsw-') ? ofDsh.has(name) && !/^--dsw-(static|specific)-/.test(name) : ofOurs.has(name)
  return files.flatMap(([path, texts]) =>
    texts
      .flatMap(text => [
        ...colourLiteralsIn(text),
        ...captures(text, /var\(\s*(--[\w-]+)/g).filter(name => !isAllowed(name)),
      ])
      .map(fault => `${path}: ${fault}`),
  )
}

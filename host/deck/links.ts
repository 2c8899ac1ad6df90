import { LinkifyIt } from 'linkify-it'
import { LIMITS } from '../contract/limits.ts'
import { DeckError } from '../contract/problem.ts'
import type { Address } from '../store/sources.ts'
import { parseAddress } from './address.ts'
import { LINE_ENDS, shorten, withoutListMarker } from './text.ts'

export interface Link {
  address: Address
  /** A Markdown link's own words. */
  title: string
  /** An `owner/name` amid other words, which may be no repository at all. */
  isGuess: boolean
}

const linkify = new LinkifyIt({ fuzzyLink: true, fuzzyIP: false, urlAuth: true }).tlds(
  ['dev', 'app', 'tech', 'site'],
  true,
)

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`
/** Chinese puts no space around a link. After a slash or an equals sign, its characters may be the link's own. */
const SCRIPT_BORDER = new RegExp(String.raw`(?<=[a-z\d]|[a-z\d][.,:!?)])(?=[${CJK}])|(?<=[${CJK}]:?)(?=[a-z\d])`, 'giu')
const WRAPPING =
  /[，。；、！（）【】「」『』《》〈〉“”‘’…—`"<>|]|：(?![/／]{2})|？(?!\w+[=＝])|\*\*|~~|[,;](?=https?:)/g
const UNDERSCORED = /(?<!\S)_+([^\s_]\S*?)_+(?=[.,]?(?!\S))/g
const MARKDOWN_IMAGE = /!\[[^[\]]*\]\([^()]*\)/g
const MARKDOWN_LINK = /\[([^[\]]*)\]\(\s*<?((?:[^\s()<>]|\([^\s()]*\))+)>?(?:\s+"[^"]*")?\s*\)/g
const CLONE_ADDRESS =
  /(?<![\w@/.-])(?:(?:git\+)?(?:ssh|git):\/\/(?:git@)?|git@|git\+https:\/\/)github\.com[:/][\w./-]*\w/gi
const BARE_NAME =
  /(?<![\w./@\\-])(?:github:)?([a-z\d][\w-]{0,38}\/[\w.-]{0,99}[\w-])(?:\/(?:tree|blob|issues|pull|releases|wiki)\b\S*|(?![\w-]|[./]\w))/gi
const NO_NAME =
  /^(?:(?:src|lib|docs?|tests?|dist|bin|packages)\/.+|[A-Z]+\/[A-Z]+|[\d.]+\/[\d.]+|\w\/\w|[Aa]nd\/or|either\/or|yes\/no|on\/off|read\/write|input\/output|client\/server)$/
const OTHER_SCHEME = /(?<![\w+.-])[a-z][a-z\d+.-]{0,20}:\/\/\S*/gi
/** Without a scheme or a path, `README.md` and `setup.py` would be sites. */
const SURELY_A_SITE = /^www\.|\/|\.(?:com|org|net|io|dev|app|cn|ai)$/i
/** What linkify keeps of the sentence around a link. */
const TRAILING = /(?:'s|[:*~]){1,3}$/
const REPOSITORY_END = /[,;:'](?<=github\.com\/[\w-]+\/[\w.-]+.)/gi
const MAYBE_AN_ADDRESS = /(?<![\w.-])(?:[a-z][\w.-]*(?:\/[\w.-]+){2,}|[\w-]+\.(?:sh|rs|me|so|co|fyi)\b)/gi

/** Takes each kind of link out of one line in turn, so that no part of it is read twice. */
function readLine(line: string): { links: Link[]; unread: string[] } {
  const found: (Link & { at: number })[] = []
  const unread: string[] = []
  function take(written: string, at: number, address: string, title = '', isGuess = false): string {
    const parsed = parseAddress(address)
    if (parsed) found.push({ address: parsed, title: shorten(title, 160), isGuess, at })
    else unread.push(written)
    return ' '.repeat(written.length)
  }

  // Alone on its line, a search or an encyclopedia's article may end in Chinese of its own.
  const isOneAddress = /^\s*https?:\/\/(?!(?:www\.)?github\.com)[^\s/]+\/(?=\S*(?:wiki\/|item\/|=))\S*\s*$/i.test(line)
  let rest = withoutListMarker(line)
    .replace(MARKDOWN_IMAGE, ' ')
    .replace(MARKDOWN_LINK, (written, title, address, at) =>
      // A relative link would pass for `owner/name`.
      take(written, at, /^[\w-]+[:.]/.test(address) ? address : '', title.replace(/[*`]/g, '')),
    )
    .replace(UNDERSCORED, ' $1 ')
    .replace(WRAPPING, ' ')
    .normalize('NFKC')
    .replace(SCRIPT_BORDER, isOneAddress ? '' : ' ')
    .replace(REPOSITORY_END, ' ')
    .replace(CLONE_ADDRESS, (written, at) => take(written, at, written))
  for (const { schema, raw, index, lastIndex } of linkify.match(rest) ?? []) {
    const isLink = /^https?:/.test(schema) || (schema === '' && SURELY_A_SITE.test(raw))
    if (isLink) rest = rest.slice(0, index) + take(raw, index, raw.replace(TRAILING, '')) + rest.slice(lastIndex)
  }
  rest = rest.replace(OTHER_SCHEME, (written, at) => take(written, at, written))

  const isOnlyNames = !/\p{L}/u.test(rest.replace(BARE_NAME, ''))
  for (const { 0: written, 1: name = '', index } of rest.matchAll(BARE_NAME)) {
    if (isOnlyNames ? /[a-z]/i.test(name) : !NO_NAME.test(name)) take(written, index, name, '', !isOnlyNames)
  }
  unread.push(...(rest.replace(BARE_NAME, ' ').match(MAYBE_AN_ADDRESS) ?? []))
  const isAllUnread = found.length === 0 && /[\p{L}\p{N}]/u.test(line)
  return { links: found.toSorted((a, b) => a.at - b.at), unread: isAllUnread ? [line] : unread }
}

/** The links in pasted text, each once and in order, and the lines or addresses that hold none. */
export function readLinks(text: string): { links: Link[]; unread: string[] } {
  if (text.length > LIMITS.pasteChars) throw new DeckError('too-many-links')
  const links = new Map<string, Link>()
  const unread = new Set<string>()
  for (const line of text.replace(/\p{Cf}/gu, '').split(LINE_ENDS)) {
    const read = readLine(line)
    for (const link of read.links) if (links.get(link.address.key)?.isGuess ?? true) links.set(link.address.key, link)
    for (const piece of read.unread) unread.add(shorten(piece, 200))
    if (links.size > LIMITS.linksPerPaste) throw new DeckError('too-many-links')
  }
  return { links: [...links.values()], unread: [...unread] }
}

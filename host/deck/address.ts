import { unescape } from 'node:querystring'
import normalizeUrl from 'normalize-url'
import type { Address } from '../store/sources.ts'

const MAX_ADDRESS_CHARS = 2000
const REPOSITORY_HOSTS = new Set(['github.com', 'www.github.com', 'raw.githubusercontent.com'])
const REPOSITORY_PATH = /^\/+([a-z\d][\w-]{0,38})\/+([\w.-]{1,100}?)(?:\.git)?(?:\/|$)/i
const OWNER_AND_NAME = /^[\w-]+\/[\w.-]+\/?$/
const CLONE_PREFIX = /^(?:git\+)?(?:(?:ssh|git|https?):\/\/)?(?:git@)?github\.com[:/](?:(?:22|80|443)\/(?=.+\/.))?/i
const BARE_HOST = /^[\w-]+(?:\.[\w-]+)+(?:[/?#]|$)/

/** Sites wrap outgoing links in these pages. One of `TARGET_PARAMETERS` has the real address. */
const REDIRECTS = new Set([
  'link.zhihu.com/',
  'link.juejin.cn/',
  'link.csdn.net/',
  'gitee.com/link',
  'www.google.com/url',
])
const TARGET_PARAMETERS = ['target', 'url', 'q']

/** First path segments on github.com that are pages of the site, not owners. */
const SITE_SECTIONS = new Set(
  `about account advisories apps codespaces collections customer-stories enterprise events explore features login
   marketplace notifications organizations orgs readme resources search security settings site solutions sponsors
   stars topics trending user-attachments users`.split(/\s+/),
)

export function repositoryAddress(fullName: string): Address {
  return {
    kind: 'repository',
    key: `github:${fullName.toLowerCase()}`,
    url: `https://github.com/${fullName}`,
    name: fullName,
  }
}

function withScheme(text: string): string {
  if (OWNER_AND_NAME.test(text)) return `https://github.com/${text}`
  if (CLONE_PREFIX.test(text)) return text.replace(CLONE_PREFIX, 'https://github.com/')
  return BARE_HOST.test(text) ? `https://${text}` : text
}

function repositoryAt(url: URL): Address | undefined {
  if (!REPOSITORY_HOSTS.has(url.hostname)) return undefined
  const [, owner, name] = REPOSITORY_PATH.exec(url.pathname) ?? []
  if (!owner || !name || /^\.+$/.test(name) || SITE_SECTIONS.has(owner.toLowerCase())) return undefined
  return repositoryAddress(`${owner}/${name}`)
}

/** Shows the letters of other scripts. Whatever could hide or reorder text stays escaped. */
const readable = (name: string): string =>
  name.replace(/(?:%[89a-f][\da-f])+/gi, run =>
    /^(?:(?!\p{DI})[\p{L}\p{M}\p{N}\p{P}])+$/u.test(unescape(run)) ? unescape(run) : run,
  )

function pageAt(url: URL): Address {
  url.username = url.password = ''
  // A fragment is a place on the page, unless a single-page site routes by it.
  const name = normalizeUrl(url.href, { stripProtocol: true, stripHash: !/^#[!/]/.test(url.hash) })
  return { kind: 'page', key: `web:${name}`, url: url.href, name: readable(name) }
}

function parseUrl(text: string): URL | undefined {
  const url = text.length > MAX_ADDRESS_CHARS ? null : URL.parse(withScheme(text.trim()))
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return undefined
  // Some hosts parse once but not twice, and changing such a URL aborts Node 24.16 outright.
  return URL.canParse(url.href) ? url : undefined
}

/** Reads an address as the one page that it names, even if that is inside a repository. */
export function parsePage(text: string): Address | undefined {
  const url = parseUrl(text)
  return url && pageAt(url)
}

function targetOf(url: URL): Address | undefined {
  if (!REDIRECTS.has(url.host + url.pathname)) return undefined
  const target = TARGET_PARAMETERS.map(name => url.searchParams.get(name) ?? '').find(value => /^https?:/.test(value))
  return parseAddress(target ?? '')
}

/** Reads one address, however it is spelled. Anything but a GitHub repository or an http(s) page is `undefined`. */
export function parseAddress(text: string): Address | undefined {
  const url = parseUrl(text)
  return url && (targetOf(url) ?? repositoryAt(url) ?? pageAt(url))
}

const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i
const FILE_IN_REPOSITORY = /^\/[^/]+\/[^/]+\/(?:blob\/|raw\/)?(?:refs\/heads\/)?[^/]+\//

/** The URL-encoded path of an image inside `repository`, from a path or from that file's own address. */
export function picturePathIn(repository: Address, picture: string): string | null {
  // Resolving against a root removes every `..`, so the path cannot lead to another repository.
  const root = 'https://repository.invalid'
  const url = picture.length > MAX_ADDRESS_CHARS ? null : URL.parse(picture.trim(), root)
  if (!url || repository.kind !== 'repository' || !IMAGE_FILE.test(url.pathname)) return null
  if (/%2f|%5c/i.test(url.pathname)) return null
  if (url.origin === root) return url.pathname.slice(1)
  if (repositoryAt(url)?.key !== repository.key || !FILE_IN_REPOSITORY.test(url.pathname)) return null
  return url.pathname.replace(FILE_IN_REPOSITORY, '')
}

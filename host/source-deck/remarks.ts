import { Claims } from '../contract/model.ts'
import { parsePage, picturePathIn } from '../deck/address.ts'
import type { Remarks } from '../store/cards.ts'
import type { Address } from '../store/sources.ts'
import { definedOnly, joinLines } from './lists.ts'
import type { Described } from './records.ts'

/** The same for two links that lead to one place on one page. */
function placeOf(link: string): string {
  const page = parsePage(link)
  return page ? page.key.toLowerCase().replace(/\.git$/, '') + new URL(page.url).hash : link
}

/** Deep links, home pages, and addresses that a browser must not follow. */
function otherLinks(address: Address, sources: Described[]): string[] {
  const links = new Set(sources.flatMap(({ url, meta }) => [url, meta.repo, meta.homepage]))
  return [...links]
    .filter(link => link && link !== address.url && link !== address.name && placeOf(link) !== placeOf(address.url))
    .map(link => parsePage(link)?.url ?? link)
}

/** A repository's card shows its name, so a title is left over unless it only repeats that. */
function otherTitles(address: Address, shownTitle: string, sources: Described[]): string[] {
  const shown = address.kind === 'repository' ? [address.name, ...address.name.split('/')] : [shownTitle]
  const isShown = (title: string): boolean => shown.some(name => name.toLowerCase() === title.toLowerCase())
  return sources.flatMap(({ title, url }) => (title === url || isShown(title) ? [] : title))
}

/** The later source's figure wins. */
function claimsOf(sources: Described[]): Claims | undefined {
  const claims = Claims.parse(Object.assign({}, ...sources.map(({ meta }) => definedOnly(meta))))
  return Object.keys(claims).length > 0 ? claims : undefined
}

/** What one or more of SourceDeck's sources say of an address. What a card has no field for follows its note. */
export function remarksOf(address: Address, sources: Described[]): Remarks {
  const title = sources.find(source => source.title)?.title ?? ''
  return {
    pageUrl: address.kind === 'page' ? address.url : null,
    title,
    note: joinLines([
      ...sources.map(source => source.note),
      ...otherTitles(address, title, sources),
      ...otherLinks(address, sources),
    ]),
    snippet: joinLines(sources.map(source => source.snippet)),
    picturePath: sources.map(({ meta }) => picturePathIn(address, meta.image)).find(Boolean) ?? null,
    claims: claimsOf(sources),
  }
}

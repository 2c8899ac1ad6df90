import { findCitation } from '../../host/contract/citation-text.ts'
import type { Text } from '../../locale/texts.ts'

/** A chip names a single source, so that two in one sentence can be told apart. */
export function chipLabel(text: Text, citation: string): string {
  const sources = findCitation(citation)?.content.sources ?? []
  const title = sources.length === 1 && sources[0]?.title
  return title ? `${text.name} · ${title.replace(/^(.{40}).+/su, '$1…')}` : text.citation.chip(sources.length)
}

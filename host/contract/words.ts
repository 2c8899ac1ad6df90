/** Text as searches compare it: in any case, and in full or half width. */
export const fold = (text: string): string => text.normalize('NFKC').toLowerCase()

export const wordsOf = (query: string): string[] => fold(query).split(/\s+/).filter(Boolean)

/** The parts of the custom-elements manifest that the gallery shows. */

export interface Entry {
  name: string
  description?: string
  type?: { text: string }
  default?: string
  attribute?: string
}

interface Declaration {
  tagName?: string
  description?: string
  members?: (Entry & { kind: string; static?: boolean; privacy?: string })[]
  events?: Entry[]
  slots?: Entry[]
  cssParts?: Entry[]
  cssProperties?: Entry[]
}

export interface ElementDoc extends Declaration {
  path: string
}

/** Each element's documentation, by its tag. */
export async function loadManifest(): Promise<Map<string, ElementDoc>> {
  // eslint-disable-next-line no-restricted-globals -- This asks the gallery's own server, not the host.
  const response = await fetch('/.tools/custom-elements.json')
  const { modules } = (await response.json()) as { modules: { path: string; declarations: Declaration[] }[] }
  return new Map(
    modules.flatMap(({ path, declarations }) =>
      declarations.flatMap(declaration =>
        declaration.tagName ? [[declaration.tagName, { ...declaration, path }]] : [],
      ),
    ),
  )
}

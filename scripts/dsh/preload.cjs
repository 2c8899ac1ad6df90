// DSH's wheel holds one peer dependency only inside another package, so its web profile cannot load without this.

// The agent's shell would inherit it.
delete process.env.NODE_OPTIONS

const SCOPE = 'node_modules/@deepseek-ai'
const NESTED_COPY = `file:///snapshot/node/${SCOPE}/dsh/${SCOPE}/dsh-host-directory-picker-browse/${SCOPE}/dsh-host-directory-picker/lib/index.js`

require('node:module').registerHooks({
  resolve(specifier, context, next) {
    const isMissingPeer =
      specifier === '@deepseek-ai/dsh-host-directory-picker' &&
      context.parentURL?.includes('/dsh-api-workspace-controller/')
    return isMissingPeer ? { url: NESTED_COPY, format: 'module', shortCircuit: true } : next(specifier, context)
  },
})

import { build } from '../build.mjs'

const rebuilt = await build()
console.log(rebuilt.length > 0 ? `Wrote ${rebuilt.join(' and ')}` : 'lib/ is current')

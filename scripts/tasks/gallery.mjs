import { startDevServer } from '@web/dev-server'
import { extractTheme } from '../dsh/theme.mjs'
import { writeManifest } from '../manifest.mjs'
import { serveSource } from '../serve-source.mjs'
import { installDsh } from '../setup/dsh.mjs'

installDsh()
extractTheme()
writeManifest()

const { config, server } = await startDevServer({
  config: { ...serveSource, port: Number(process.env.PORT ?? 4312), watch: true },
  readCliArgs: false,
  readFileConfig: false,
  logStartMessage: false,
})
console.log(`Open http://${config.hostname}:${server.address().port}/elements/gallery/`)

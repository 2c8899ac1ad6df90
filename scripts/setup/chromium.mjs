import { existsSync } from 'node:fs'
import { findOnPath, giveUp, run } from './step.mjs'

function findChromium() {
  const chosen = process.env.DECK_CHROMIUM
  if (chosen) return existsSync(chosen) ? chosen : giveUp(`DECK_CHROMIUM names ${chosen}, which does not exist.`)
  return findOnPath('chromium', 'chromium-browser', 'google-chrome')
}

export function installChromium() {
  if (findChromium()) return
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    giveUp(
      'This needs Chromium or Chrome. Put it on PATH (Debian: sudo apt-get install chromium), or set DECK_CHROMIUM to its executable.',
    )
  }
  run('apt-get', ['update', '-qq'])
  run('apt-get', ['install', '-qq', '--yes', 'chromium', 'fonts-noto-cjk'])
}

/** Playwright's launch options for a browser that can reach loopback only. */
export function chromiumOptions() {
  return {
    executablePath: findChromium(),
    args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1 , EXCLUDE localhost'],
  }
}

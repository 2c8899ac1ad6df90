const percentile = (samples, share) => samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]

export const median = samples => percentile(samples, 0.5)

/** Prints one row of the table. `against` names a baseline and gives its median. */
export function report(measure, samples, against) {
  const ratio = against ? `${(median(samples) / against.median).toFixed(2)} × ${against.name}` : ''
  console.log(`| ${measure} | ${median(samples).toFixed(1)} | ${percentile(samples, 0.95).toFixed(1)} | ${ratio} |`)
}

/** Runs `sample` once to warm up, then `count` times. */
export async function repeat(count, sample) {
  const samples = []
  for (let index = 0; index <= count; index++) samples.push(await sample(index))
  return samples.slice(1)
}

/** Waits until the page has finished what the last action began. */
export const settle = page =>
  page.evaluate(() => new Promise(resolve => setTimeout(requestIdleCallback, 300, resolve, { timeout: 700 })))

/**
 * Milliseconds, on the page's own clock, from the first key or click of `act` until a frame is painted in which an
 * element matches `selector` and holds `text`.
 */
export async function timeUntilPainted(page, act, { selector, text = '' }) {
  await settle(page)
  await page.evaluate(
    ({ selector, text }) => {
      const matches = root =>
        [...root.querySelectorAll(selector)].some(
          element => element.textContent.includes(text) && element.checkVisibility(),
        )
      const inOurRoots = root =>
        [...root.querySelectorAll(':defined')].some(
          ({ shadowRoot }) => shadowRoot && (matches(shadowRoot) || inOurRoots(shadowRoot)),
        )
      window.measured = new Promise(resolve => {
        const inputs = new AbortController()
        const start = ({ timeStamp }) => {
          inputs.abort()
          const look = () =>
            matches(document) || inOurRoots(document)
              ? setTimeout(() => resolve(performance.now() - timeStamp))
              : requestAnimationFrame(look)
          requestAnimationFrame(look)
        }
        for (const type of ['keydown', 'click']) addEventListener(type, start, { capture: true, signal: inputs.signal })
      })
    },
    { selector, text },
  )
  await act()
  return page.evaluate(() => window.measured)
}

/** Main-thread milliseconds of one frame in which `act(element, value)` runs: script, layout and paint. */
export async function timeOneFrame(locator, act, value) {
  await locator.page().evaluate(() => new Promise(resolve => requestIdleCallback(resolve, { timeout: 700 })))
  return locator.evaluate(
    (element, [source, value]) =>
      new Promise(resolve =>
        requestAnimationFrame(() => {
          const start = performance.now()
          new Function(`return ${source}`)()(element, value)
          setTimeout(() => resolve(performance.now() - start))
        }),
      ),
    [String(act), value],
  )
}

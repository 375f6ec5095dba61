import { execFileSync } from 'node:child_process'
import { build } from 'esbuild'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { created, serve } from '../test/server.ts'
import { deriveKey } from './index.ts'

let browser: import('playwright-core').Browser
let script: string

beforeAll(async () => {
  // A build for the browser fails on any import from Node.
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/index.ts`],
    platform: 'browser',
    globalName: 'engang',
    bundle: true,
    write: false,
  })
  script = outputFiles[0].text
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
    ],
  })
})
afterAll(() => browser?.close())

async function open(handler) {
  // Chromium itself resends a request that fails on a reused connection, which would hide the client's retry.
  function home(req, res, next) {
    res.set('connection', 'close')
    if (req.method !== 'GET') return next()
    res.send(`<!doctype html><link rel="icon" href="data:,"><script>${script}</script>`)
  }
  const server = await serve(handler, { before: [home] })
  const page = await browser.newPage()
  onTestFinished(() => page.close())
  await page.goto(server.url)
  return { ...server, page }
}

test('in Chromium, deriveKey gives the key that it gives in Node', async () => {
  const { page } = await open()
  expect(await page.evaluate(() => engang.deriveKey('order-1', { to: 'Århus' }))).toBe(
    await deriveKey('order-1', { to: 'Århus' }),
  )
})

test('in Chromium, a form in a Request is resent byte for byte after a failure and a lost response', async () => {
  const { page, proxy, sent, runs } = await open(created)
  await page.exposeFunction('heal', () => {
    proxy.heal()
    proxy.dropNextReply('POST')
  })
  proxy.refuse()
  const outcome = await page.evaluate(async () => {
    const body = new FormData()
    body.set('label', new File(['%PDF'], 'label.pdf'))
    const onRetry = ({ attempt }) => attempt === 1 && heal()
    window.fetch = engang.createIdempotentFetch({ onRetry })
    const response = await fetch(new Request('/labels', { method: 'POST', body }))
    return [await response.json(), response.headers.get('idempotency-replayed'), response.idempotencyKey]
  })
  expect(outcome).toEqual([{ run: 1 }, 'true', sent[0].key])
  expect(sent[0].body).toContain('%PDF')
  expect(sent).toEqual([sent[0], sent[0]])
  expect(runs).toHaveLength(1)
})

test('in Chromium, a time-out is retried, and an abort ends the back-off', async () => {
  const { page, proxy } = await open()
  proxy.hang()
  const names = await page.evaluate(async () => {
    const controller = new AbortController()
    const names = []
    function onRetry({ error }) {
      names.push(error.name)
      setTimeout(() => controller.abort())
    }
    const send = engang.createIdempotentFetch({ timeoutMs: 50, baseDelayMs: 1e7, maxDelayMs: 1e7, onRetry })
    await send('/labels', { method: 'POST', signal: controller.signal }).catch(({ name }) => names.push(name))
    return names
  })
  expect(names).toEqual(['TimeoutError', 'AbortError'])
})

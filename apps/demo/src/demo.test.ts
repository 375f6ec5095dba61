import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { clientOf, ORDER } from '../test/client.ts'
import { launchChromium, visit } from '../test/visitor.ts'
import { type Demo, startDemo } from './demo.ts'
import { BINDING_NAMES, STORE_NAMES } from './protocol.ts'
import { cellLines } from './report.ts'

// A fifth of the contract in each cell, laid out so that every case runs on every binding and on every store.
const select = (names, binding, store) =>
  names.filter((_, index) => (index + BINDING_NAMES.indexOf(binding) + STORE_NAMES.indexOf(store)) % 5 === 0)

// One demo serves the whole file, since each builds Next.js.
let demo: Demo
beforeAll(async () => {
  demo = await startDemo({ carrierLatencyMs: 0, select })
  await Promise.all([...STORE_NAMES, 'next'].map((member) => demo.lineup.settled(member)))
})
afterAll(() => demo?.stop())

const tally = ({ account }) => demo.playground.carrier.tally(account)

it('the contract holds in all 25 cells', { timeout: 600_000 }, async () => {
  const cells = await demo.matrix.run()
  expect(
    cells
      .filter(({ status }) => status !== 'passed')
      .map(cellLines)
      .join('\n'),
  ).toBe('')
  expect(cells.filter(({ passed, total }) => passed === total && total > 0)).toHaveLength(25)
})

describe('the parcel API', { timeout: 120_000 }, () => {
  it.for(STORE_NAMES)(
    'a key first used through one binding replays through all, to the byte, on %s',
    async (store) => {
      const client = clientOf(demo.url, store)
      async function everywhere(origin, draft) {
        const call = { ...draft, key: randomUUID() }
        const first = await client.send(origin, call)
        expect(first.replayed).toBe(false)
        for (const binding of BINDING_NAMES)
          expect(await client.send(binding, call), `${origin}, then ${binding}`).toEqual({
            ...first,
            replayed: true,
          })
        return first
      }

      for (const origin of BINDING_NAMES) {
        const { status, location } = await everywhere(origin, { body: ORDER })
        expect(status).toBe(201)
        const label = await everywhere(origin, { path: `${location}/label` })
        expect([label.status, label.type]).toEqual([201, 'application/pdf'])
        expect(label.bytes.toString('latin1')).toMatch(/^%PDF.*Tromsø/s)
        const cancelled = await everywhere(origin, { method: 'DELETE', path: location })
        expect(JSON.parse(cancelled.bytes)).toMatchObject({ ...ORDER, status: 'cancelled' })
      }
      expect(tally(client)).toMatchObject({ bookings: 5, labels: 5 })
    },
  )

  describe.for(BINDING_NAMES)('on %s', (binding) => {
    it('a refusal frees the key', async () => {
      const { send } = clientOf(demo.url, 'memory')
      const statusOf = async (call) => (await send(binding, { key: 'one-key-for-them-all', ...call })).status
      expect(await statusOf({ body: ORDER, headers: { authorization: '' } })).toBe(401)
      expect(await statusOf({ body: { ...ORDER, weightKg: -1 } })).toBe(400)
      expect(await statusOf({ path: '/api/parcels/PK0/label' })).toBe(404)
      expect(await statusOf({ method: 'DELETE', path: '/api/parcels/PK0' })).toBe(404)
      expect(await statusOf({ body: ORDER })).toBe(201)
    })

    it('a retry reconciles a booking whose reply the carrier lost', async () => {
      const client = clientOf(demo.url, 'memory')
      const call = { key: randomUUID(), body: ORDER }
      const lost = await client.send(binding, { ...call, headers: { 'demo-fault': 'lose-carrier-reply' } })
      const retry = await client.send(binding, call)
      expect([lost.status, retry.status, tally(client).bookings]).toEqual([500, 201, 1])
      expect(JSON.parse(retry.bytes)).toMatchObject(ORDER)
    })

    it('a webhook delivered three times is handled once, and a forged one never', async () => {
      const client = clientOf(demo.url, 'memory')
      const { account } = client
      const event = randomUUID()
      const forgery = { path: '/api/webhooks/carrier', key: '', body: { id: event, account } }
      expect(JSON.parse((await client.send(binding, forgery)).bytes).code).toBe('signature-invalid')
      const url = `${demo.url}/control/webhook?${new URLSearchParams({ account, binding, store: 'memory', event })}`
      for (const _ of [1, 2, 3]) expect((await fetch(url, { method: 'POST' })).status).toBe(204)
      expect(tally(client).texts).toBe(1)
    })
  })

  it('a store that does not exist is refused, with the names of those that do', async () => {
    const { status, bytes } = await clientOf(demo.url, 'toString').send('koa', {
      key: randomUUID(),
      body: ORDER,
    })
    expect([status, JSON.parse(bytes).error]).toEqual([
      400,
      `Demo-Store must be one of ${STORE_NAMES.join(', ')}.`,
    ])
  })

  it.for([
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
    { host: 'rebound.test', origin: 'http://rebound.test' },
  ])('nothing can be driven by a request with %o', async (headers) => {
    const operator = await demo.playground.hostOf('memory').urlOf('operator')
    const paths = ['/control/skip-day', '/api/parcels', '/carrier/acme/texts']
    for (const url of [...paths.map((path) => demo.url + path), `${operator}/clock`]) {
      const [response] = await once(request(url, { method: 'POST', headers, agent: false }).end(), 'response')
      expect(response.resume().statusCode).toBe(403)
    }
  })
})

describe('the page', { timeout: 120_000 }, () => {
  let browser: Browser
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser?.close())

  it('shows each state that a retry can meet, and books once', async () => {
    const { page, press, sees, seesState, seesBookings } = await visit(browser, demo.url, 'Koa', 'PostgreSQL')
    await press('Send an invalid one')
    await sees('#timeline .status', /^400$/)
    await seesState('new')
    await press('Retry')
    await seesState('completed')
    await page.getByRole('radio', { name: 'Next.js' }).check()
    await press('Retry')
    await sees('#timeline li:first-child summary', /^201.*Next\.js.*idempotency-replayed: true/)
    await press('Change the payload')
    await seesState('mismatch')
    await seesBookings(1, 3)
    await press('Buy the PDF label')
    await sees('#timeline a', /Download the label/)
    await press('Cancel it')
    await sees('#timeline li:first-child', /"status":"cancelled"/)
    await press('Deliver a webhook')
    await sees('.tally small', /1 text\|.*3 texts/)
    await press('Skip 24 hours')
    await seesState('expired')
    await press('Retry')
    await seesBookings(2, 4)
    await press('Lose the response')
    await sees('#timeline .status', /^201\|lost/)
    await seesBookings(3, 6)
    await press('Fire 50 at once')
    await seesBookings(4, 56)
    await page.close()
  })

  it('lists the booking that a kill -9 left in doubt, and a retry reconciles it', async () => {
    const { page, press, sees, seesState, seesBookings } = await visit(
      browser,
      demo.url,
      'Fastify',
      'DynamoDB',
    )
    await sees('#server', /pid/)
    const pid = Number((await page.textContent('#server')).match(/\d+/)[0])
    await press('Crash the server')
    await sees('#doubt-list', /A-1001.*vanished/)
    expect(() => process.kill(pid, 0)).toThrow('ESRCH')
    await seesState('in-doubt')
    await press('Retry')
    await seesState('completed')
    await sees('#doubt-list', /^$/)
    await seesBookings(1, 2)
    await page.close()
  })

  it('says that the memory store does not survive a crash, and shows the second booking', async () => {
    const { page, press, seesBookings } = await visit(browser, demo.url, 'Hono', 'Memory')
    expect(await page.getByText('The memory store dies with its process').isVisible()).toBe(true)
    await press('Crash the server')
    await press('Retry')
    await seesBookings(2, 2)
    await page.close()
  })

  it('shows the matrix, and fits a phone', async () => {
    const { page, sees } = await visit(browser, demo.url, 'Express', 'Redis')
    await page.setViewportSize({ width: 360, height: 740 })
    await sees('#matrix td[data-status]', /^([^|]+\|){24}[^|]+$/)
    expect(await page.locator('[data-status=passed]').count()).toBe(
      demo.matrix.cells.filter(({ status }) => status === 'passed').length,
    )
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    await page.close()
  })
})

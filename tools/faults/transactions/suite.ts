import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { order, startServer } from './fleet.ts'

const SEED = Number(process.env.FAULT_SEED ?? 1)
const WAVES = 10
const ORDERS_PER_WAVE = 100
const CLIENTS_PER_WAVE = 20
const STAGES = ['inserted', 'recorded', 'committed']

/** Short, so that keys change hands soon. On a busy machine live owners lose them too, which must be as safe. */
const leaseMs = 1500

const byReference = (orders) => orders.toSorted((a, b) => a.reference.localeCompare(b.reference))

async function sendWave(wave, victim, survivor) {
  const references = Array.from({ length: ORDERS_PER_WAVE }, (_, index) => `order-reference-${wave}-${index}`)
  const answers = []
  async function client() {
    while (references.length > 0) answers.push(await order(references.pop(), victim, survivor))
  }
  await Promise.all(Array.from({ length: CLIENTS_PER_WAVE }, client))
  return answers
}

/**
 * Shows that a transactional step happens exactly once. `entry` is a script that calls `serveOrders`.
 * `open(limitMs)` makes an empty table of orders with no unique index, on a database that ends an abandoned
 * transaction after `limitMs`, and gives `{ settings, orders() }`.
 */
export function exactlyOnceSuite(name, entry, open) {
  async function shop(limitMs) {
    const { settings, orders } = await open(limitMs)
    return {
      start: () => startServer(entry, { ...settings, leaseMs }),
      async expectOneRowEach(answers) {
        expect(answers.filter(({ status }) => status !== 201)).toEqual([])
        expect(byReference(await orders())).toEqual(byReference(answers.map(({ body }) => body)))
      },
    }
  }

  describe(`exactly once on ${name}`, { timeout: 240_000 }, () => {
    it(`gives each of 1,000 orders one row and a 201, through 8 kills and 2 pauses (seed ${SEED})`, async () => {
      const { start, expectOneRowEach } = await shop(2000)
      // A fault strikes when a wave has passed this many of its 300 stages, so some of its orders are in flight.
      const moments = fc.sample(fc.noBias(fc.integer({ min: 1, max: ORDERS_PER_WAVE * 2 })), {
        seed: SEED,
        numRuns: WAVES,
      })
      const survivor = await start()
      const waves = []
      const awakenings = []
      let next = start()
      for (const [wave, moment] of moments.entries()) {
        const victim = await next
        if (wave < WAVES - 1) next = start()
        // At most two waves overlap, or on a slow machine retries would pile up faster than they succeed.
        await waves.at(-2)
        const reached = victim.passed(moment)
        const answers = sendWave(wave, victim, survivor)
        waves.push(answers)
        await Promise.race([reached, answers])
        if (wave % 5 === 0) {
          victim.pause()
          awakenings.push(answers.then(victim.finish).then(victim.kill))
        } else await victim.kill()
      }
      const answers = (await Promise.all(waves)).flat()
      await Promise.all([...awakenings, survivor.finish()])
      expect(new Set(answers.map(({ body }) => body.reference)).size).toBe(1000)
      await expectOneRowEach(answers)
    })

    // Paused at "inserted", its transaction outlives the takeover, and only the ownership check stops its commit.
    // Paused at "recorded", it holds the key's row, and the takeover waits for the database to end it.
    it.each(STAGES)(
      'keeps one row when an owner is paused at "%s", replaced, and then wakes',
      async (stage) => {
        const { start, expectOneRowEach } = await shop(stage === 'recorded' ? 2000 : 200_000)
        const [former, successor] = await Promise.all([start(), start()])
        const reached = former.passed(1, stage)
        const answer = order('order-reference-paused', former, successor, { 'x-pause-at': stage })
        await reached
        former.pause()
        const first = await answer
        await former.finish()
        await expectOneRowEach([first])
        expect(await successor.post('order-reference-paused')).toEqual(first)
      },
    )
  })
}

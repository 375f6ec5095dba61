import { type Entry, lineUp, UNGUARDED } from '../contestants/entry.ts'
import { contest, type Settings } from '../harness/contest.ts'
import { freshPass } from '../harness/pass.ts'
import { type Measure, measure, printComparison } from '../report/comparison.ts'
import { withDatabase } from './databases.ts'

/** Long enough that every pass has its share of full garbage collections, which are a large part of the CPU. */
const LOAD = { count: 6000 }
/** This peer replays a few hundred requests a second, and would take up most of the run. */
const SLOW_REPLAYS = { name: 'express-idempotency', count: 250 }

/** Engang and every peer that guards Express with Redis. */
export function expressGuards(url: string): Entry[] {
  return lineUp(['node-idempotency', 'steadykey', 'express-idempotency'], 'express', url)
}

/** The same app with no middleware. */
export const BARE_EXPRESS: Entry = {
  name: UNGUARDED,
  module: 'engang',
  setUp: 'express',
  url: '',
  unguarded: true,
}

/** Express with Redis over real HTTP: first requests, replays, and requests with no key. */
export async function compareExpress(settings: Settings): Promise<Measure[]> {
  const results = await withDatabase('redis', (url) =>
    contest([...expressGuards(url), BARE_EXPRESS], settings, async ({ entry, time }) => {
      const pass = freshPass(LOAD)
      const { count } = entry.name === SLOW_REPLAYS.name ? SLOW_REPLAYS : LOAD
      return {
        first: await time(pass),
        replay: await time({ ...pass, count, kind: entry.unguarded ? 'first' : 'replay' }),
        keyless: await time({ ...freshPass(LOAD), kind: 'keyless' }),
      }
    }),
  )
  const bare = results.get(UNGUARDED) ?? []
  const firsts = measure(
    'Express + Redis, first requests a second',
    results,
    ({ first }) => 1e6 / first.micros,
  )
  const replays = measure('Express + Redis, replays a second', results, ({ replay }) => 1e6 / replay.micros, {
    atLeast: 1.25,
  })
  printComparison('Express + Redis', [
    measure(
      'Server CPU added to a first request, µs',
      results,
      ({ first }, round) => first.cpuMicros - Number(bare[round]?.first.cpuMicros),
      { atMost: 0.5 },
    ),
    firsts,
    replays,
    measure('Server CPU for a request with no key, µs', results, ({ keyless }) => keyless.cpuMicros, {
      atMost: 1.02,
      rival: UNGUARDED,
    }),
  ])
  return [firsts, replays]
}

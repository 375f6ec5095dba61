import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Coverage } from './coverage.ts'
import { scenarios } from './scenario.ts'
import { play, simulate } from './simulate.ts'

test('no invariant breaks, in scenarios that reach every situation', { timeout: 180_000 }, async () => {
  const { failure, coverage } = await simulate({ seed: 1, runs: 800 })
  expect(failure).toBeUndefined()
  expect([...coverage.counts].filter(([, count]) => count === 0)).toEqual([])
})

test.for([
  [
    'revision check',
    /a stored (result|failure) never changes|a result is stored only over a claim|no second run|a stored step/,
  ],
  ['renewal', /a healthy attempt keeps its key/],
  ['tombstone', /a key is in doubt only if something may have happened/],
  ['copy of expired doubt', /doubt stays listed until it is settled/],
])('without the %s, an invariant breaks', { timeout: 180_000 }, async ([without, invariant]) => {
  const { failure } = await simulate({ seed: 1, runs: 2_000, without })
  expect(failure?.violations.join('\n')).toMatch(invariant)
  expect((await play(failure.scenario, new Coverage())).history.violations).toEqual([])
})

test('a scenario plays the same way every time', async () => {
  async function trace(scenario) {
    const { history } = await play(scenario, new Coverage())
    return history.actors.map(({ outcome }) => outcome)
  }
  for (const scenario of fc.sample(scenarios, { seed: 1, numRuns: 10, unbiased: true })) {
    expect(await trace(scenario)).toEqual(await trace(scenario))
  }
})

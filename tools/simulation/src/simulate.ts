import fc from 'fast-check'
import { Coverage } from './coverage.ts'
import type { Removal } from './database.ts'
import { doubtHasACause, judge } from './invariants.ts'
import { type Scenario, scenarios } from './scenario.ts'
import { settle } from './settling.ts'
import { World } from './world.ts'

export interface SimulationOptions {
  readonly seed: number
  readonly runs: number
  /** Cancels one of core's safeguards. A failure is then expected, and is not shrunk. */
  readonly without?: Removal | undefined
}

export interface Simulation {
  /** How many scenarios were played, up to and including the first that failed. */
  readonly runs: number
  readonly coverage: Coverage
  readonly failure?: { readonly scenario: Scenario; readonly violations: readonly string[] }
}

/** Plays one scenario. The same scenario always plays the same way. */
export async function play(scenario: Scenario, coverage: Coverage, without?: Removal): Promise<World> {
  const world = new World(scenario, coverage, without)
  await world.play()
  doubtHasACause(world)
  await settle(world)
  judge(world)
  return world
}

/** Plays seeded scenarios until one breaks an invariant, and shrinks that one. */
export async function simulate({ seed, runs, without }: SimulationOptions): Promise<Simulation> {
  const coverage = new Coverage()
  const violationsOf = async (scenario: Scenario): Promise<string[]> =>
    (await play(scenario, coverage, without)).history.violations
  const { numRuns, counterexample } = await fc.check(
    fc.asyncProperty(scenarios, async (scenario) => (await violationsOf(scenario)).length === 0),
    { seed, numRuns: runs, endOnFailure: without !== undefined, unbiased: true },
  )
  if (!counterexample) return { runs: numRuns, coverage }
  const [scenario] = counterexample
  return { runs: numRuns, coverage, failure: { scenario, violations: await violationsOf(scenario) } }
}

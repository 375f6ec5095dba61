import { IdempotencyError, type Once } from '@engang/core'
import { call } from './caller.ts'
import type { Actor } from './history.ts'
import { doubtStaysListed } from './listing.ts'
import { operate } from './operator.ts'
import { type Action, type CallPlan, LEASE_MS, NAMES, type OperatorPlan } from './scenario.ts'
import type { World } from './world.ts'

const RETRY: CallPlan = {
  type: 'call',
  payload: 'x',
  recover: 'finds',
  lookUpMs: 0,
  waitMs: 0,
  workMs: 0,
  steps: [],
  ending: 'succeed',
  rendering: 'returned',
}

const RESOLVE_ALL: OperatorPlan = { type: 'resolve-listed' }

type Task = (world: World, once: Once, actor: Actor) => Promise<void>

/** Once all is quiet: nothing is left in progress or to drain, and `recover` and `resolve` settle the rest. */
export async function settle(world: World): Promise<void> {
  const { host, once } = world.boot(0)

  /** With no fault left to excuse it, even a refusal by Engang is a violation. */
  function start(task: Task, name: number, plan: Action['plan'], inMs: number): void {
    world.start(host, name, plan, inMs, (actor) =>
      task(world, once, actor).catch((error: unknown) =>
        world.history.expect(false, `once faults stop, no call fails with ${error}`, actor),
      ),
    )
  }

  for (const name of NAMES.keys()) start(retry, name, RETRY, LEASE_MS + world.scenario.skewMs)
  await world.runOut()
  start(clearUp, 0, RESOLVE_ALL, 0)
  await world.runOut()
}

async function retry(world: World, once: Once, actor: Actor): Promise<void> {
  const { state } = await once.inspect(actor.id)
  world.history.expect(state !== 'in-progress', 'once faults stop, no key stays in progress', actor)
  await call(world, once, actor, RETRY).catch((error: unknown) => {
    // The key may be in use for the other payload.
    if (!(error instanceof IdempotencyError && error.code === 'mismatch')) throw error
  })
}

async function clearUp(world: World, once: Once, actor: Actor): Promise<void> {
  const { history } = world
  await doubtStaysListed(world, once)
  await operate(world, once, actor, RESOLVE_ALL)
  for await (const _ of once.inDoubt()) history.expect(false, 'what is resolved leaves the list', actor)
  for (const process of world.processes) {
    const unfinished = await process.once.drain({ timeoutMs: 0 })
    history.expect(unfinished.length === 0, 'once faults stop, nothing is left to drain', actor)
  }
}

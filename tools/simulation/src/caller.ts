import type { Once, Recover } from '@engang/core'
import { Failure, Refusal } from './errors.ts'
import { handle } from './handler.ts'
import type { Actor, Value } from './history.ts'
import { post, type Use } from './http.ts'
import { type CallPlan, MAX_RUN_MS } from './scenario.ts'
import type { World } from './world.ts'

/** Makes the planned call, with `run` or as an HTTP request, and notes what came of it. */
export async function call(world: World, once: Once, actor: Actor, plan: CallPlan): Promise<void> {
  const { id, serial } = actor
  const { payload, waitMs } = plan
  const value: Value = { id, payload, serial }
  const use: Use = {
    work: (attempt) => handle(world, actor, plan, attempt, value),
    recover: recoverOf(world, actor, plan, value),
    options: {
      ttlMs: world.scenario.ttlMs,
      maxRunMs: MAX_RUN_MS,
      waitMs,
      meta: value,
      releaseOn: (error) => error instanceof Refusal,
    },
  }
  world.coverage.saw('calls')
  const result = await (id.kind === 'http'
    ? post(once, value, plan.rendering, use)
    : once.run({ ...id, payload }, use.work, { ...use.options, recover: use.recover }))
  actor.outcome = { at: world.clock.now, ...result }
}

function recoverOf(world: World, actor: Actor, plan: CallPlan, value: Value): Recover<Value> | undefined {
  if (plan.recover === 'none') return undefined
  if (plan.recover === 'rerun') return 'rerun'
  return async ({ number }) => {
    world.coverage.saw('look-ups')
    await world.clock.sleep(plan.lookUpMs)
    if (plan.recover === 'throws') throw new Failure()
    if (plan.recover === 'unknown') return 'unknown'
    if (plan.recover === 'finds') return { value }
    actor.cleared = number
    return 'rerun'
  }
}

import type { Once } from '@engang/core'
import type { Actor, Value } from './history.ts'
import { created } from './http.ts'
import type { OperatorPlan } from './scenario.ts'
import type { World } from './world.ts'

/** An operator reads the list, and acts on it this much later. */
const THINKING_MS = 300

/** Does what an operator would, with no regard for what else goes on. */
export async function operate(world: World, once: Once, actor: Actor, { type }: OperatorPlan): Promise<void> {
  const { id, serial } = actor
  if (type === 'forget') return once.forget(id)
  if (type === 'resolve-rerun') return once.resolve(id, 'rerun')
  if (type === 'resolve-value') return once.resolve(id, verdictOf({ id, payload: undefined, serial }))
  for await (const doubt of once.inDoubt()) {
    const meta = doubt.meta as Value
    const same = meta.id.scope === doubt.scope && meta.id.key === doubt.key
    world.history.expect(same, 'no record crosses a scope', actor)
    await world.clock.sleep(THINKING_MS)
    await once.resolve(doubt, verdictOf({ ...meta, serial }))
  }
}

function verdictOf(value: Value): { readonly value: unknown } {
  return { value: value.id.kind === 'http' ? created(value) : value }
}

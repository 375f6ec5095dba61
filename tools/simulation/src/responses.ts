import type { Operation, Run, Write } from './history.ts'
import { STATUS } from './http.ts'
import { storedIn } from './stored.ts'
import type { World } from './world.ts'

/** Judges what an HTTP operation stored of the responses that were no success. */
export function judgeResponses(world: World, operation: Operation): void {
  for (const write of operation.writes) storesByStatus(world, write)
  keepsFailures(world, operation)
  for (const run of operation.runs) countUndoing(world, run)
}

function storesByStatus({ history, coverage }: World, { after, actor }: Write): void {
  const value = storedIn(after, 'http')
  if (!value) return
  const inDoubt = after?.status === 'open'
  history.expect(inDoubt === (value.status === STATUS.failed), 'a 5xx is doubt, and a 4xx is not', actor)
  if (value.status !== STATUS.refused) return
  coverage.saw('HTTP refusals stored after a step or downstream key')
  history.expect(!history.actors[value.serial]?.run?.idle, 'a refusal that did nothing is not stored', actor)
}

/** An attempt's failure outlasts look-ups, verdicts, late steps and refused reruns. */
function keepsFailures({ history, coverage }: World, { writes }: Operation): void {
  const answers = new Map<string, string>()
  for (const { after, actor } of writes) {
    if (after?.status !== 'open') continue
    const known = answers.get(after.owner)
    if (known !== undefined) {
      history.expect(after.answer === known, 'a stored failure never changes', actor)
    } else if (after.answer !== undefined) {
      coverage.saw('HTTP failures stored')
      answers.set(after.owner, after.answer)
    }
  }
}

/** The invariants that hold for every kind judge a release. These counts show that a 4xx makes both sorts. */
function countUndoing({ coverage }: World, { actor, operation, number, idle }: Run): void {
  const { outcome } = actor
  if (!idle || outcome?.replayed || outcome?.value?.status !== STATUS.refused) return
  const last = [...operation.writes, operation.end].findLast((write) => write?.actor === actor)?.after
  if (last?.status === 'freed') coverage.saw('HTTP refusals that freed a key')
  if (last?.status === 'open' && last.number < number)
    coverage.saw('HTTP refusals that put earlier doubt back')
}

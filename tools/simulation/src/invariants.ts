import { withSteps } from '../../../packages/core/src/record/record.ts'
import { isKept } from '../../../packages/core/src/record/result.ts'
import { expiryOf, latest, type Operation, ownerOf, type Run, type Write } from './history.ts'
import { judgeOutcome } from './outcomes.ts'
import { judgeResponses } from './responses.ts'
import { LEASE_MS, MAX_RUN_MS } from './scenario.ts'
import type { World } from './world.ts'

/** Judges a finished scenario. The invariants of steps and of settling are checked where those happen. */
export function judge(world: World): void {
  const { history } = world
  for (const operation of history.operations) {
    rerunsHavePermission(world, operation)
    endsWithPermission(world, operation)
    if (world.scenario.kind === 'http') judgeResponses(world, operation)
    for (const write of operation.writes.slice(1)) {
      keepsWhatIsStored(world, write)
      respectsTheLease(world, operation, write)
    }
  }
  downstreamKeysNameOperations(world)
  for (const actor of history.actors) {
    history.expect(actor.outcome || actor.host.crashed, 'every call is answered', actor)
    judgeOutcome(world, actor)
  }
}

/** A key that was only refused, released or answered with `store-unavailable` is not left in doubt. */
export function doubtHasACause({ history }: World): void {
  for (const operation of history.operations) {
    const { actor } = operation.writes[0]
    if (operation.end || latest(operation)?.status !== 'open' || operation.afterPurge) continue
    const caused = effectsOf(operation).length > 0 || actor?.host.crashed
    const contested = operation.writes.some((write) => write.actor !== actor)
    history.expect(caused || contested, 'a key is in doubt only if something may have happened', actor)
  }
}

function effectsOf({ runs }: Operation): Run[] {
  return runs.filter(({ idle }) => !idle)
}

function rerunsHavePermission({ history }: World, operation: Operation): void {
  const numbers = new Set<number>()
  for (const { actor, number } of effectsOf(operation)) {
    const allowedByOperator = operation.writes.some(
      (write) =>
        write.actor?.plan.type === 'resolve-rerun' &&
        write.after?.status === 'open' &&
        write.after.number === number - 1,
    )
    const safeToRepeat = actor.plan.type === 'call' && actor.plan.recover === 'rerun'
    const allowed = number === 1 || safeToRepeat || actor.cleared === number - 1 || allowedByOperator
    history.expect(allowed && !numbers.has(number), 'no second run without permission', actor)
    numbers.add(number)
  }
}

/** Once an operation ends, its key runs again, so that needs permission too. */
function endsWithPermission({ history, coverage, scenario }: World, operation: Operation): void {
  const { end } = operation
  if (!end) return
  if (end.actor?.plan.type === 'forget') {
    coverage.saw('operations forgotten')
    const forgotten = history.operations.filter((other) => other.end?.actor === end.actor)
    history.expect(forgotten.length === 1, 'one forget frees a key once', end.actor)
  } else if (effectsOf(operation).length > 0) {
    coverage.saw('operations expired')
    const mayExpire = end.before?.status === 'completed' || scenario.kind !== 'run'
    history.expect(
      mayExpire && end.at >= expiryOf(operation, scenario),
      'no second run without permission',
      end.actor,
    )
  }
}

function keepsWhatIsStored({ history, coverage }: World, { before, after, actor }: Write): void {
  if (actor?.plan.type.startsWith('resolve')) coverage.saw('operations resolved')
  history.expect(after?.status !== 'completed' || isKept(after.result), 'no result is dropped', actor)
  history.expect(before?.status !== 'completed', 'a stored result never changes', actor)
  if (before?.status !== 'open' || after?.status !== 'open') return
  history.expect(withSteps(after, before.steps) === after, 'a stored step is never lost', actor)
}

function respectsTheLease({ history, coverage, scenario }: World, operation: Operation, write: Write): void {
  const { before, after, actor, at } = write
  if (before?.status !== 'open') return
  const owner = ownerOf(operation, before)
  if (!owner?.run) return
  if (owner === actor) {
    const touched = operation.writes[operation.writes.indexOf(write) - 1]?.actor !== actor
    if (touched && after?.status === 'completed') coverage.saw('late results accepted')
    return
  }
  if ((owner.run.endedAt ?? Number.POSITIVE_INFINITY) <= at || owner.host.crashed) return
  coverage.saw('takeovers from a running attempt')
  const troubled = owner.host.troubledUntil >= owner.calledAt || scenario.skewMs > LEASE_MS / 4
  const overran = at >= owner.calledAt + MAX_RUN_MS
  history.expect(troubled || overran, 'a healthy attempt keeps its key', owner)
}

function downstreamKeysNameOperations({ history }: World): void {
  const runs = history.operations.flatMap((operation) => operation.runs)
  const named = new Map(runs.map((run) => [run.downstreamKey(), run.operation.token]))
  const oneToOne =
    named.size === new Set(runs.map((run) => run.operation.token)).size &&
    runs.every((run) => named.get(run.downstreamKey()) === run.operation.token)
  history.expect(oneToOne, 'a downstream key names one operation')
}

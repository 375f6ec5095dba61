import { isDeepStrictEqual } from 'node:util'
import type { OperationRecord } from '../../../packages/core/src/record/record.ts'
import { type Actor, expiryOf, type History, type Outcome, type Value } from './history.ts'
import { STATUS } from './http.ts'
import type { CallPlan } from './scenario.ts'
import { storedIn } from './stored.ts'
import type { World } from './world.ts'

/** Judges what a caller was told by what its key held meanwhile. */
export function judgeOutcome(world: World, actor: Actor): void {
  const { outcome, plan } = actor
  if (!outcome || plan.type !== 'call') return
  const { value, replayed } = outcome
  const held = heldDuring(world.history, actor, outcome)
  if (outcome.code === 'in-doubt' && !actor.run) {
    const unanswered = held.some((record) => record.status === 'open' && record.answer === undefined)
    world.history.expect(unanswered, 'a stored failure replays while the key is in doubt', actor)
  }
  if (!value) return
  fitsTheRequest(world, actor, plan, value)
  if (replayed) replaysWithoutVerdict(world, actor, plan, value)
  if (!held.some((record) => isDeepStrictEqual(storedIn(record, actor.id.kind), value)))
    mayGoUnstored(world, actor, outcome)
}

/** The records that the caller's key had at some time between the call and its answer. */
function heldDuring({ operations }: History, { id, calledAt }: Actor, { at }: Outcome): OperationRecord[] {
  return operations
    .filter(({ writes }) => isDeepStrictEqual(writes[0].actor?.id, id))
    .flatMap(({ writes, end }) =>
      writes.filter((write, index) => write.at <= at && ((writes[index + 1] ?? end)?.at ?? at) >= calledAt),
    )
    .flatMap(({ after }) => after ?? [])
}

function fitsTheRequest({ history }: World, actor: Actor, { payload }: CallPlan, value: Value): void {
  history.expect(isDeepStrictEqual(value.id, actor.id), 'no record crosses a scope', actor)
  history.expect((value.payload ?? payload) === payload, 'no result is given for another payload', actor)
}

function replaysWithoutVerdict(
  { history, coverage }: World,
  actor: Actor,
  { recover }: CallPlan,
  { status }: Value,
): void {
  coverage.saw('replays')
  if (status !== STATUS.failed) return
  coverage.saw('HTTP failures replayed in doubt')
  history.expect(recover !== 'rerun' && recover !== 'finds', 'a failure replays only with no verdict', actor)
}

/** Only a handler's own caller may have an answer that is not stored: if the handler did nothing, or in two cases. */
function mayGoUnstored(
  { history, coverage, scenario }: World,
  actor: Actor,
  { at, replayed }: Outcome,
): void {
  const own = replayed ? undefined : actor.run
  if (own?.idle) return
  const movedOn =
    own &&
    at >= Math.min(own.operation.end?.at ?? Number.POSITIVE_INFINITY, expiryOf(own.operation, scenario))
  if (own && actor.delayed) coverage.saw('results given before they were stored')
  else if (movedOn) coverage.saw('results given after the key had moved on')
  else history.expect(false, 'all callers that get a result get the same one', actor)
}

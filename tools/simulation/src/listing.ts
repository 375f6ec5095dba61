import type { Once } from '@engang/core'
import { type History, latest, type Operation } from './history.ts'
import type { World } from './world.ts'

/** Once all is quiet, `inDoubt()` has every unsettled operation, even one that expired and lost its key to the next. */
export async function doubtStaysListed({ database, history, coverage }: World, once: Once): Promise<void> {
  const listed = new Set<string>()
  for await (const doubt of once.inDoubt()) {
    const record = database.recordAt(doubt.listed.row)
    if (record?.status === 'open') listed.add(record.operation)
  }
  for (const operation of history.operations) {
    if (!isUnsettled(history, operation)) continue
    if (operation.end) coverage.saw('expired doubts found listed after reuse of the key')
    const { actor } = operation.writes[0]
    history.expect(listed.has(operation.token), 'doubt stays listed until it is settled', actor)
  }
}

/** It has no result, was neither freed nor forgotten, and no operator has resolved its copy. */
function isUnsettled({ copyWrites }: History, operation: Operation): boolean {
  const { token, end } = operation
  const freed = end?.actor !== undefined && end.after?.status !== 'open'
  const resolved = copyWrites.some(
    ({ before, actor }) =>
      actor?.plan.type === 'resolve-listed' && before?.status === 'open' && before.operation === token,
  )
  return latest(operation)?.status === 'open' && !freed && !resolved
}

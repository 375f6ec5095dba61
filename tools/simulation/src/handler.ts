import type { Attempt } from '@engang/core'
import { stepResult } from '../../../packages/core/src/record/record.ts'
import { Failure, isExpected, Refusal } from './errors.ts'
import { type Actor, latest, ownerOf, type Run, type Value } from './history.ts'
import type { CallPlan, StepPlan } from './scenario.ts'
import type { World } from './world.ts'

/** The application's work: it takes the planned steps, and gives `value` or throws. */
export async function handle(
  world: World,
  actor: Actor,
  plan: CallPlan,
  attempt: Attempt,
  value: Value,
): Promise<Value> {
  const { clock, history, coverage } = world
  const operation = history.operationOf(actor)
  history.expect(operation && !actor.run, 'a handler runs once, and only after its claim is stored', actor)
  if (!operation) return value
  const idle = plan.ending.startsWith('idle')
  const downstreamKey = (): string => attempt.downstreamKey('carrier')
  const run: Run = { actor, operation, number: attempt.number, idle, downstreamKey }
  actor.run = run
  operation.runs.push(run)
  coverage.saw(run.number > 1 ? 'reruns' : 'runs')
  try {
    await clock.sleep(plan.workMs)
    if (plan.ending === 'idle-refuse') throw new Refusal()
    if (plan.ending === 'idle-release') {
      attempt.release()
      throw new Failure()
    }
    for (const [index, step] of plan.steps.entries()) {
      const taken = takeStep(world, run, attempt, `step ${index}`, step, value)
      if (!step.background) await taken
      else taken.catch((error) => history.expect(isExpected(error), `no step fails with ${error}`, actor))
    }
    if (plan.ending === 'succeed') return value
    if (plan.ending === 'throw') throw new Failure()
    if (plan.steps.length === 0) downstreamKey()
    throw new Refusal()
  } finally {
    run.endedAt = clock.now
  }
}

async function takeStep(
  { clock, history, coverage, network }: World,
  { actor, operation }: Run,
  attempt: Attempt,
  name: string,
  plan: StepPlan,
  value: Value,
): Promise<void> {
  const storedAlready = operation.writes.some(
    ({ after }) => after?.status === 'open' && stepResult(after, name) !== undefined,
  )
  const wasOwner = isOwner()
  const failures = actor.storeFailures
  let ran = false

  function isOwner(): boolean {
    const record = latest(operation)
    if (operation.end && record?.status === 'open') return false
    return (record?.status === 'open' ? ownerOf(operation, record) : operation.writes.at(-1)?.actor) === actor
  }

  async function work(): Promise<Value> {
    ran = true
    history.expect(!storedAlready, 'a finished step never repeats', actor)
    history.expect(wasOwner || isOwner(), 'only the owner starts a step', actor)
    // Renewal waits for a transaction.
    if (plan.kind === 'transaction') actor.host.troubledUntil = Math.max(actor.host.troubledUntil, clock.now)
    await clock.sleep(plan.ms)
    if (plan.kind === 'throwing') throw new Failure()
    return value
  }

  function onCommit(): void {
    coverage.saw('transactions committed')
    history.expect(!operation.commits.includes(name), 'a transaction commits once', actor)
    operation.commits.push(name)
  }

  const result = await attempt.step(
    name,
    plan.kind === 'transaction' ? network.transaction(actor, work, onCommit) : work,
  )
  if (!ran) coverage.saw('steps skipped on a rerun')
  const from = history.actors[result.serial]?.run?.operation
  history.expect(from === operation, "a step's result comes from its own operation", actor)
  const stored = operation.writes.some(
    ({ after }) => after?.status === 'completed' || (after?.status === 'open' && stepResult(after, name)),
  )
  const excused = attempt.signal.aborted || actor.storeFailures > failures
  history.expect(stored || excused, 'a step is stored before it returns', actor)
}

import { createOnce, IdempotencyError, type Once, type OnceEvent } from '@engang/core'
import { call } from './caller.ts'
import { Clock, type Host, newHost } from './clock.ts'
import type { Coverage } from './coverage.ts'
import { Database, type Removal } from './database.ts'
import { isExpected } from './errors.ts'
import { type Actor, History } from './history.ts'
import { Network } from './network.ts'
import { operate } from './operator.ts'
import { type Action, type FaultPlan, HOSTS, LEASE_MS, NAMES, type Scenario } from './scenario.ts'

interface Process {
  readonly host: Host
  readonly once: Once
}

/** Longer than any handler with all its steps, and far shorter than core goes on with a write. */
const QUIET_WITHIN_MS = 120_000

/** Several engines on one faulty store, playing one scenario. */
export class World {
  readonly clock = new Clock()
  readonly history = new History()
  readonly database: Database
  readonly network: Network
  readonly processes: Process[]

  constructor(
    readonly scenario: Scenario,
    readonly coverage: Coverage,
    removal: Removal | undefined,
  ) {
    this.database = new Database(this.clock, this.history, coverage, removal)
    this.network = new Network(this.database, scenario)
    this.processes = Array.from({ length: HOSTS }, (_, index) => this.boot((index - 1) * scenario.skewMs))
  }

  /** Plays the actions, then stops the faults and waits until nothing more happens. */
  async play(): Promise<void> {
    let at = 0
    for (const action of this.scenario.actions) {
      at += action.gapMs
      this.clock.after(at, undefined, () => this.#act(action))
    }
    this.clock.after(at + LEASE_MS, undefined, () => {
      this.network.faultRate = 0
    })
    await this.runOut(at)
  }

  /** Lets time pass until nothing more happens. The actions still to come take `ms`. */
  async runOut(ms = 0): Promise<void> {
    this.history.expect(await this.clock.runOut(ms + QUIET_WITHIN_MS), 'once faults stop, no timer is left')
  }

  /** Starts an engine on a new host. */
  boot(skewMs: number): Process {
    const { storeTimeoutMs } = this.scenario
    const onEvent = (event: OnceEvent): void => this.#hear(event)
    return {
      host: newHost(skewMs),
      once: createOnce({ store: this.network.store(), leaseMs: LEASE_MS, storeTimeoutMs, onEvent }),
    }
  }

  #hear({ type }: OnceEvent): void {
    const { acting } = this.clock
    if (type === 'store-failed') acting.storeFailures++
    if (type === 'write-delayed') acting.delayed = true
    if (type === 'released') this.coverage.saw('releases')
    if (type === 'expired-in-doubt') this.coverage.saw('operations expired in doubt')
  }

  #act({ host: index, name, plan }: Action): void {
    const process = this.processes[index]
    if (!process) return
    const { host, once } = process
    if ('ms' in plan) this.#strike(index, host, plan)
    else if (plan.type === 'call') this.start(host, name, plan, 0, (actor) => call(this, once, actor, plan))
    else this.start(host, name, plan, 0, (actor) => operate(this, once, actor, plan))
  }

  #strike(index: number, host: Host, { type, ms }: FaultPlan): void {
    const until = this.clock.now + ms
    host.troubledUntil = Math.max(host.troubledUntil, until)
    switch (type) {
      case 'crash':
        this.coverage.saw('crashes')
        host.crashed = true
        this.processes[index] = this.boot(host.skewMs)
        break
      case 'pause':
        this.coverage.saw('pauses')
        host.pausedUntil = Math.max(host.pausedUntil, until)
        break
      case 'partition':
        this.coverage.saw('partitions')
        this.network.partition(host, until)
    }
  }

  /** Has a new actor do `act` in `inMs`. It may fail as the plans and the network make it, and in no other way. */
  start(
    host: Host,
    name: number,
    plan: Action['plan'],
    inMs: number,
    act: (actor: Actor) => Promise<void>,
  ): void {
    const { clock, history } = this
    const id = { kind: this.scenario.kind, ...(NAMES[name] ?? NAMES[0]) }
    const actor: Actor = {
      serial: history.actors.length,
      plan,
      id,
      host,
      calledAt: clock.now + inMs,
      storeFailures: 0,
    }
    history.actors.push(actor)
    clock.after(inMs, actor, async () => {
      await act(actor).catch((error: unknown) => {
        history.expect(isExpected(error), `no call fails with ${error}`, actor)
        if (error instanceof IdempotencyError) actor.outcome = { at: clock.now, code: error.code }
      })
      actor.outcome ??= { at: clock.now }
    })
  }
}

import { createOnce } from '@engang/core'
import { startProxy } from '@engang/servers'
import { type Audit, audit } from './audit.ts'
import { Clients } from './clients.ts'
import { CONNECT, type StoreName } from './connect.ts'
import { type Database, START } from './databases.ts'
import { faultsOf } from './faults.ts'
import { Fleet, type Seat } from './fleet.ts'
import { startLedger } from './ledger.ts'

export interface Trial {
  readonly store: StoreName
  /** At least this many are sent. */
  readonly requests: number
  /** How many orders are under way at once. */
  readonly clients: number
  readonly faults: number
  /** The trial fails if it takes longer. */
  readonly timeoutMs: number
  /** Reruns without a look-up, to show that the ledger catches a double effect. Default: false. */
  readonly careless?: boolean
}

export interface Report extends Audit {
  readonly requests: number
  readonly keys: number
  readonly faults: ReadonlyMap<string, number>
  readonly bindings: readonly string[]
  /** How many keys each event was heard of. */
  readonly events: ReadonlyMap<string, number>
  readonly crashes: number
}

const SERVERS = 3

/** Sends orders to three servers on one store while faults strike, asks for each again, and audits. */
export async function runTrial(trial: Trial): Promise<Report> {
  const { store, careless = false } = trial
  const cleanUps: (() => unknown)[] = []
  try {
    const database = await START[store]()
    cleanUps.push(database.stop)
    const ledger = await startLedger()
    cleanUps.push(ledger.stop)
    const direct = await CONNECT[store](database.url)
    cleanUps.push(direct.close)
    await direct.store.setup?.()

    const seats: Seat[] = []
    const fleet = new Fleet(seats, { store, ledgerPort: ledger.port, careless })
    while (seats.length < SERVERS) {
      const link = await startProxy(database.port)
      const seat = { link, url: database.urlThrough(link) }
      seats.push(seat)
      cleanUps.push(link.stop, () => fleet.end(seat, 'SIGKILL'))
    }
    await Promise.all(seats.map((seat) => fleet.start(seat)))

    const over = new AbortController()
    const deadline = setTimeout(
      () => over.abort(new Error(`The ${store} trial took too long.`)),
      trial.timeoutMs,
    )
    cleanUps.push(
      () => clearTimeout(deadline),
      () => over.abort(),
    )
    const clients = new Clients(fleet, trial.clients, over.signal)
    const faults = await strikeUnderLoad(trial, clients, fleet, database)
    await clients.askAgain()
    await Promise.all(seats.map((seat) => fleet.end(seat, 'SIGTERM')))

    const inDoubt: string[] = []
    for await (const { key } of createOnce({ store: direct.store }).inDoubt()) inDoubt.push(key)
    return {
      ...audit(ledger, clients, fleet, inDoubt),
      requests: clients.requests,
      keys: clients.confirmations.size,
      faults,
      bindings: [...fleet.bindings],
      events: new Map([...fleet.events].map(([type, keys]) => [type, keys.size])),
      crashes: fleet.crashes,
    }
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp()
  }
}

/** Each fault has its share of the orders, and strikes when a third of those have begun. */
async function strikeUnderLoad(
  trial: Trial,
  clients: Clients,
  fleet: Fleet,
  database: Database,
): Promise<Map<string, number>> {
  const faults = faultsOf(fleet, database)
  const struck = new Map<string, number>()
  // Every order is sent at least twice.
  const third = Math.ceil(trial.requests / 2 / trial.faults / 3)
  for (let round = 0; round < trial.faults; round++) {
    const [name, strike] = faults[round % faults.length] as (typeof faults)[number]
    await clients.order(third)
    const striking = strike(fleet.seats[round % SERVERS] as Seat)
    // A fault is seen through even if the clients give up, so that it starts no process after the clean-up.
    await Promise.all([striking, clients.order(2 * third)]).finally(() => striking)
    struck.set(name, (struck.get(name) ?? 0) + 1)
  }
  return struck
}
